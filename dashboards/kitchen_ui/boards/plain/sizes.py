"""How much room each part takes. `scale` shrinks cards, dice and lanes on a crowded board."""

from math import dist
from typing import Any, NamedTuple

from kitchen_core.sketch import Dice, Grid, Hand, Network, Part, Tile, Track
from kitchen_ui.boards.plain.canvas import piece_of
from kitchen_ui.boards.plain.facts import is_list, text_of
from kitchen_ui.drawing import lettering
from kitchen_ui.drawing.area import Area

#: A panel's margin, and the room for its label.
PAD, HEAD = 12, 36
GAP = 8
#: The browser's work grows with the square of the marks, so a huge part shows only this much.
MOST_CARDS, MOST_CHIPS, MOST_PLACES, MOST_LANES = 40, 18, 400, 12
_MOST_ROWS, _MOST_COLUMNS, _MOST_COLUMNS_NARROW = 21, 32, 21
BIGGEST_CELL = 140
_TALLEST = 560


class Row(NamedTuple):
    """Things of one size, which wrap."""

    items: int
    w: float
    h: float
    across: int

    @property
    def height(self) -> float:
        return max(1, -(-self.items // self.across)) * (self.h + GAP) - GAP

    def places(self, area: Area) -> list[Area]:
        top = area.y + (area.h - self.height) / 2
        return [
            place
            for line, first in enumerate(range(0, self.items, self.across))
            for place in Area(area.x, top + line * (self.h + GAP), area.w, self.h).row(
                min(self.across, self.items - first), self.w, GAP
            )
        ]


def row_of(part: Hand | Dice | Tile, width: float, scale: float) -> Row:
    """One more than the most is counted, for the piece that says how many are left out."""
    if isinstance(part, Tile):
        values = values_of(part)
        longest = _widest_chip(values)
        count = min(len(values), MOST_CHIPS + 1)
        if not is_list(part.value):
            lines = min(5, longest // width + 1)
            return Row(1, width, max(56 * scale, lines * 19), 1)
        grown = max(1, scale)
        w, h = min(width, longest * grown), 38 * grown
    elif isinstance(part, Dice):
        count = min(len(part.faces), MOST_CARDS + 1)
        w = h = _shrunk(84 * scale, 46, count, width)
    else:
        count = min(len(part.cards), MOST_CARDS + 1)
        words = (word for card in part.cards[:count] for word in _text(card).split())
        longest = max((lettering.width_of(word, 12, True) for word in words), default=0)
        least = min(110, max(46, longest + 14))
        w = _shrunk(max(least, 80 * scale), least, count, width)
        h = min(w * 1.4, 112 * scale)
    return Row(count, w, h, max(1, int((width + GAP + 0.01) // (w + GAP))))


def values_of(tile: Tile) -> list[Any]:
    return list(tile.value) if is_list(tile.value) else [tile.value]


def window_of(grid: Grid, narrow: bool) -> tuple[int, int]:
    """The rows and columns that are shown."""
    columns = max(map(len, grid.rows), default=0)
    most = _MOST_COLUMNS_NARROW if narrow else _MOST_COLUMNS
    return max(1, min(len(grid.rows), _MOST_ROWS)), max(1, min(columns, most))


def spread_of(network: Network) -> tuple[Area, float]:
    """The bounds of its places with room for their discs, and the least distance between two."""
    points = list(network.places)[:MOST_PLACES] or [(0, 0)]
    apart = min((dist(a, b) for n, a in enumerate(points) for b in points[:n]), default=1) or 1
    xs, ys = zip(*points, strict=True)
    w, h = max(xs) - min(xs), max(ys) - min(ys)
    # Two places that nearly touch must not shrink all the others to nothing.
    apart = max(apart, max(w, h) / 30)
    return Area(min(xs) - apart / 2, min(ys) - apart / 2, w + apart, h + apart), apart


def lane_height(scale: float) -> float:
    return 52 * scale


def wanted_width(part: Part, full: float, scale: float) -> float:
    """In shares of the board, so that a card more or less seldom moves the panels about."""
    narrow = full < 500
    match part:
        case Tile():
            values = values_of(part)[:MOST_CHIPS]
            needed = len(values) * (_widest_chip(values) * max(1, scale) + GAP) - GAP
        case Dice():
            needed = len(part.faces) * (70 * scale + GAP)
        case Hand() if len(part.cards) > 1 and scale > 1:
            return full
        case Hand():
            needed = max(1, len(part.cards)) * (72 * scale + GAP)
        case Track():
            return full
        case _:
            return full if narrow else full / 2 - GAP
    needed = max(needed, lettering.width_of(text_of(part.label), 15, True)) + 2 * PAD
    shares = (3, 2) if narrow else (6, 4, 3, 2)
    return next((w for n in shares if (w := (full + GAP) / n - GAP - 0.01) >= needed), full)


def height_of(part: Part, width: float, scale: float, narrow: bool) -> float:
    """With its label. For a grid or a network this is the most that it can use."""
    width -= 2 * PAD
    match part:
        case Grid():
            rows, columns = window_of(part, narrow)
            inner = min(_TALLEST, rows * min(BIGGEST_CELL, (width - 12) / columns) + 12)
        case Network():
            bounds, apart = spread_of(part)
            inner = min(_TALLEST, bounds.h * min(BIGGEST_CELL / apart, width / bounds.w))
        case Track():
            inner = len(part.places[:MOST_LANES]) * lane_height(scale) + 18
        case _:
            inner = row_of(part, width, scale).height
    return HEAD + inner + PAD


def _shrunk(size: float, least: float, count: int, width: float) -> float:
    return min(size, max(least, (width + GAP) / max(1, count) - GAP))


def _text(value: Any) -> str:
    return text_of(piece_of(value).text)


def _widest_chip(values: list[Any]) -> float:
    return max([52, *map(_chip_width, values[:MOST_CHIPS])])


def _chip_width(value: Any) -> float:
    return lettering.width_of(_text(value), 17, True) + (20 if piece_of(value).seat is None else 50)
