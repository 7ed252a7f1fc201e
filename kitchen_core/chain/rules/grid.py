"""Squares, sets of squares as the bits of a number, and where a piece fits among them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from kitchen_core.copying import Fixed

#: x runs east and y south, from the top left of the map as it was first laid.
Square = tuple[int, int]

TILE = 5
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
#: How many tiles a map can grow by on each side.
GROWTH = 3
_MARGIN = GROWTH * TILE + 2
_STRIDE = 64
#: Every square that can be named.
EVERYWHERE = (1 << _STRIDE * _STRIDE) - 1


def tile_of(square: Square) -> Square:
    return square[0] // TILE, square[1] // TILE


def beside(square: Square) -> list[Square]:
    return [(square[0] + dx, square[1] + dy) for dx, dy in SIDES]


def rectangle(width: int, height: int, x: int = 0, y: int = 0) -> tuple[Square, ...]:
    return tuple((x + dx, y + dy) for dy in range(height) for dx in range(width))


@lru_cache(maxsize=512)
def bounds(squares: tuple[Square, ...]) -> tuple[int, int, int, int]:
    """The left, top, width and height of the box round these squares."""
    xs, ys = [x for x, _ in squares], [y for _, y in squares]
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def bit(x: int, y: int) -> int:
    """The set of this one square; the empty set for a square far off the map."""
    x, y = x + _MARGIN, y + _MARGIN
    return 1 << y * _STRIDE + x if 0 <= x < _STRIDE and 0 <= y < _STRIDE else 0


def mask_of(squares: Iterable[Square]) -> int:
    mask = 0
    for x, y in squares:
        mask |= bit(x, y)
    return mask


#: `mask_of`, remembered: for the squares of a piece that is asked about again and again.
plot = lru_cache(maxsize=512)(mask_of)


def squares_of(mask: int) -> list[Square]:
    """The squares of a set, in reading order."""
    found = []
    while mask:
        index = mask.bit_length() - 1
        mask ^= 1 << index
        found.append((index % _STRIDE - _MARGIN, index // _STRIDE - _MARGIN))
    return found[::-1]


@cache
def tile_mask(tile: Square) -> int:
    return mask_of(rectangle(TILE, TILE, tile[0] * TILE, tile[1] * TILE))


def tiles_under(squares: Iterable[Square]) -> int:
    """All the squares of each tile that holds one of these."""
    mask = 0
    for square in squares:
        mask |= tile_mask(tile_of(square))
    return mask


def around(mask: int) -> int:
    """The squares that share a side with one of these."""
    return mask << 1 | mask >> 1 | mask << _STRIDE | mask >> _STRIDE


def seen_from(mask: int, offset: Square) -> int:
    """The squares from which `offset` leads into `mask`."""
    shift = offset[1] * _STRIDE + offset[0]
    return mask >> shift if shift >= 0 else mask << -shift


@dataclass(frozen=True, eq=False)
class Shape(Fixed):
    """One way round for a piece, as offsets from its top left square."""

    cells: tuple[Square, ...]
    #: The offsets that matter for touching: an entrance, a road's arrows, or all of the piece.
    keys: tuple[Square, ...]

    def at(self, x: int, y: int) -> tuple[Square, ...]:
        return tuple([(x + dx, y + dy) for dx, dy in self.cells])

    def keys_at(self, x: int, y: int) -> tuple[Square, ...]:
        return tuple([(x + dx, y + dy) for dx, dy in self.keys])


Shapes = tuple[Shape, ...]


@cache
def turned(cells: tuple[Square, ...], keys: tuple[Square, ...] | None = None) -> Shapes:
    """Every different way to turn or flip a piece."""
    found: dict[tuple[tuple[Square, ...], tuple[Square, ...]], None] = {}
    both = [cells, cells if keys is None else keys]
    for step in range(8):
        left, top = min(x for x, _ in both[0]), min(y for _, y in both[0])
        body, tips = (tuple(sorted((x - left, y - top) for x, y in part)) for part in both)
        found[body, tips] = None
        both = [tuple((y, x) if step == 3 else (-y, x) for x, y in part) for part in both]
    return tuple(Shape(body, tips) for body, tips in found)


@lru_cache(maxsize=256)
def inside(shapes: Shapes, mask: int) -> tuple[int, ...]:
    """For each shape, the places at which all of it lies in `mask`."""
    found = []
    for shape in shapes:
        places = -1
        for cell in shape.cells:
            places &= seen_from(mask, cell)
        found.append(places)
    return tuple(found)


@lru_cache(maxsize=256)
def touching(shapes: Shapes, mask: int) -> tuple[int, ...]:
    """For each shape, the places at which one of its keys lies in `mask`."""
    found = []
    for shape in shapes:
        places = 0
        for key in shape.keys:
            places |= seen_from(mask, key)
        found.append(places)
    return tuple(found)


class Need(NamedTuple):
    """One condition on a piece's place: the refusal's name, and the places that meet it."""

    reason: str
    places: tuple[int, ...]


class Site(Fixed):
    """Where a piece may go. A move's `turn` is an index into `shapes`."""

    __slots__ = ("needs", "places", "shapes")

    def __init__(self, shapes: Shapes, *needs: Need) -> None:
        self.shapes = shapes
        self.needs = needs
        self.places = list(needs[0].places)
        for need in needs[1:]:
            for turn, places in enumerate(need.places):
                self.places[turn] &= places

    def __bool__(self) -> bool:
        return any(self.places)

    def fault(self, x: int, y: int, turn: int) -> str | None:
        """The first condition that this place fails."""
        if not 0 <= turn < len(self.shapes):
            return "no_turn"
        square = bit(x, y)
        return next((need.reason for need in self.needs if not need.places[turn] & square), None)
