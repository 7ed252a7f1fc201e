"""Draws a map, its three stops and the lines on it, at any size."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from kitchen_core.rally import Map, Race
from kitchen_core.rally.rules.floor import TILE
from kitchen_core.rally.words import WORDS
from kitchen_ui.boards.rally import art
from kitchen_ui.drawing.palette import GOOD, INK, LINK, WHITE
from kitchen_ui.drawing.scene import Point, Scene

STOP_COLOURS = (GOOD, LINK, INK)
#: Below this size a square has no room for words.
_ROOMY = 28


@dataclass(frozen=True)
class Ground:
    """A map's place in a scene."""

    floor: Map
    x: float
    y: float
    cell: float

    @classmethod
    def fitted(cls, floor: Map, x: float, y: float, w: float, h: float) -> "Ground":
        """As large as fits, in the middle of this area."""
        cell = int(min(w / floor.width, h / floor.height, 110))
        return cls(
            floor, x + (w - cell * floor.width) // 2, y + (h - cell * floor.height) // 2, cell
        )

    @property
    def area(self) -> tuple[float, float, float, float]:
        return self.x, self.y, self.cell * self.floor.width, self.cell * self.floor.height

    def centre(self, square: int) -> Point:
        column, row = self.floor.xy(square)
        return self.x + (column + 0.5) * self.cell, self.y + (row + 0.5) * self.cell

    def box(self, square: int, share: float = 1) -> tuple[float, float, float, float]:
        (x, y), side = self.centre(square), self.cell * share
        return x - side / 2, y - side / 2, side, side

    def draw(self, scene: Scene, rim: float = 6) -> None:
        """The floor and the things that lie on it, without the locations."""
        floor, cell = self.floor, self.cell
        x, y, w, h = self.area
        scene.box(x - rim, y - rim, w + 2 * rim, h + 2 * rim, rim * 1.5, fill=art.FRAME)
        scene.box(x, y, w, h, fill=art.TEXTURE_COLOURS[TILE][0])
        for texture, outline in _patches(floor):
            fill, edge = art.TEXTURE_COLOURS[texture]
            points = [(round(x + a * cell, 1), round(y + b * cell, 1)) for a, b in outline]
            scene.shape(points, fill=fill, stroke=edge, width=max(1, round(cell / 28, 1)))
        for column in range(1, floor.width):
            scene.line([(x + column * cell, y), (x + column * cell, y + h)], alpha=0.28, width=1)
        for row in range(1, floor.height):
            scene.line([(x, y + row * cell), (x + w, y + row * cell)], alpha=0.28, width=1)
        for square, texture in enumerate(floor.textures):
            scene.icon(art.TEXTURES[texture], *self.centre(square), round(cell * 0.9))
        for square, thing in enumerate(floor.things):
            if thing in art.THINGS:
                scene.icon(art.THINGS[thing], *self.centre(square), round(cell * 0.74))

    def locations(self, scene: Scene, race: Race | None = None) -> None:
        """All locations by letter; or a race's three stops, with the rest faded."""
        cell = self.cell
        for letter, square in self.floor.locations.items():
            x, y = self.centre(square)
            if race is None:
                scene.icon(art.LOCATIONS[letter], x, y, round(cell * 0.7))
                tag = x + cell * 0.28, y + cell * 0.28
                scene.disc(*tag, max(7.5, cell * 0.19), fill=INK)
                scene.text(*tag, letter, max(12, cell * 0.27), WHITE, bold=True, align="center")
            elif letter not in race.course:
                scene.icon(art.LOCATIONS[letter], x, y, round(cell * 0.5), alpha=0.5)
        for stop, letter in enumerate(race.course if race else ""):
            token(scene, stop, letter, *self.centre(self.floor.locations[letter]), cell * 0.84)

    def signposts(self, scene: Scene, race: Race) -> None:
        """Each stop's name, on the edge of its square so that it hides no terrain."""
        if self.cell < _ROOMY:
            return
        left, _, width, _ = self.area
        for (stop, letter), colour in zip(race.stops.items(), STOP_COLOURS, strict=True):
            x, y = self.centre(self.floor.locations[letter])
            name = WORDS.say(f"stops.{stop}.name" if self.cell > 45 else f"stops.{stop}.short")
            half = 3.5 * len(name) + 4
            x = min(max(x, left + half - 5), left + width - half + 5)
            y -= self.cell / 2 + (2 if self.cell < 45 else 0)
            scene.box(x - half, y - 7, 2 * half, 14, 7, fill=colour, stroke=WHITE)
            scene.text(x, y, name, 12, WHITE, bold=True, align="center")

    def line(
        self, scene: Scene, squares: Sequence[int], colour: str, weight: float = 0.16,
        casing: str = WHITE,
    ) -> None:  # fmt: skip
        width = max(2.5, self.cell * weight)
        runs = list(self._runs(squares))
        for before, after in pairwise(runs):
            scene.line([before[-1], after[0]], stroke=colour, width=width / 2, dashed=True)
        for stroke, extra in (casing, width * 0.6), (colour, 0):
            for run in runs if stroke else ():
                # A line of one square is a dot.
                points = run if len(run) > 1 else [run[0], (run[0][0] + 0.1, run[0][1])]
                scene.line(points, stroke=stroke, width=width + extra)

    def highlight(self, scene: Scene, squares: Sequence[int]) -> None:
        """A wide, see-through line that another can be laid over."""
        for run in self._runs(squares):
            scene.line(run, stroke=art.HIGHLIGHTER, width=self.cell * 0.5, alpha=0.42)

    def _runs(self, squares: Sequence[int]) -> Iterator[list[Point]]:
        """The stretches between mouse holes."""
        run: list[Point] = []
        for at, square in enumerate(squares):
            if at and self.floor.tunnels.get(squares[at - 1]) == square:
                yield run
                run = []
            run.append(self.centre(square))
        if run:
            yield run


def token(scene: Scene, stop: int, letter: str, x: float, y: float, size: float) -> None:
    """A stop's marker: round for the Start, a diamond for the Checkpoint, chequers to Finish."""
    half, colour = size / 2, STOP_COLOURS[stop]
    if stop == 0:
        scene.disc(x, y, half * 0.92, fill=WHITE, stroke=colour, width=size * 0.12)
    elif stop == 1:
        points = [
            (x, y - half * 1.1),
            (x + half * 1.1, y),
            (x, y + half * 1.1),
            (x - half * 1.1, y),
        ]
        scene.shape(points, fill=WHITE, stroke=colour, width=size * 0.11)
    else:
        scene.icon(art.CHEQUERS, x, y, round(size * 0.9))
        scene.disc(x, y, half * 0.62, fill=WHITE)
    scene.icon(art.LOCATIONS[letter], x, y, round(size * (0.54 if stop else 0.62)))


@lru_cache(maxsize=32)
def _patches(floor: Map) -> list[tuple[str, list[Point]]]:
    """Each patch of one texture as an outline, the largest first so that none is painted over."""
    left = {floor.xy(square): texture for square, texture in enumerate(floor.textures)}
    patches = []
    while left:
        cells = [next(iter(left))]
        texture = left.pop(cells[0])
        for x, y in cells:
            for beside in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
                if left.get(beside) == texture:
                    del left[beside]
                    cells.append(beside)
        xs, ys = zip(*cells, strict=True)
        extent = (max(xs) - min(xs) + 1) * (max(ys) - min(ys) + 1)
        patches.append((extent, texture, _rounded(_corners(cells), 0 if texture == TILE else 0.2)))
    return [patch[1:] for patch in sorted(patches, key=lambda patch: -patch[0])]


def _corners(cells: list[tuple[int, int]]) -> list[Point]:
    """Walks clockwise around a patch, from the top left corner of its first square."""
    inside = set(cells)
    (x, y), (dx, dy) = cells[0], (1, 0)
    corners: list[Point] = [(x, y)]
    while (x + dx, y + dy) != cells[0]:
        x, y = x + dx, y + dy
        right = x + (dx - dy - 1) // 2, y + (dx + dy - 1) // 2
        left = x + (dx + dy - 1) // 2, y + (dy - dx - 1) // 2
        if right not in inside or left in inside:
            dx, dy = (-dy, dx) if right not in inside else (dy, -dx)
            corners.append((x, y))
    return corners


def _rounded(corners: list[Point], radius: float) -> list[Point]:
    if not radius:
        return corners
    points = []
    for at, (x, y) in enumerate(corners):
        (ax, ay), (bx, by) = (
            ((px > x) - (px < x), (py > y) - (py < y))
            for px, py in (corners[at - 1], corners[(at + 1) % len(corners)])
        )
        for a, b in (1, 0), (0.5, 0.134), (0.134, 0.5), (0, 1):
            points.append((x + radius * (a * ax + b * bx), y + radius * (a * ay + b * by)))
    return points
