"""Someone who does only what a board points at."""

from kitchen_core import Move


def glowing_spots(scene):
    """The spot on top at the middle of each glow. A glow with none is a fault."""
    found = []
    for left, top, wide, high in scene.glows:
        # The middle of a big piece is on the edge between two squares.
        x, y = left + wide / 2 + 1, top + high / 2 + 1
        areas = ((spot, *spot.area) for spot in reversed(scene.spots))
        under = [s for s, a, b, w, h in areas if a <= x <= a + w and b <= y <= b + h]
        assert under, f"Nothing can be tapped under the glow at {x}, {y}"
        found.append(under[0])
    return found


def follow(board, sight, which=0):
    """The moves made by tapping the glow again and again, or else the hint's own button."""
    for _ in range(4):
        spots = glowing_spots(board.draw(sight))
        if not spots:
            return [c.does for c in board.prompt(sight).choices if c.does == sight.hint]
        if meant := board.tap(sight, *spots[which].tap):
            return [meant] if isinstance(meant, Move) else list(meant)
    return []
