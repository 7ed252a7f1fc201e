"""Campaign pieces: where each kind may stand, and whom it reaches."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from kitchen_core.chain.rules.grid import (
    SIDES,
    TILE,
    Need,
    Shape,
    Shapes,
    Site,
    around,
    inside,
    mask_of,
    rectangle,
    tiles_under,
    turned,
)
from kitchen_core.chain.rules.roads import Squares
from kitchen_core.chain.rules.town import House, Town
from kitchen_core.copying import Fixed


@dataclass(frozen=True)
class Piece(Fixed):
    #: Campaigns run in this order.
    number: int
    medium: str
    #: Given the piece's squares and its turn, the houses that it reaches.
    reaches: Callable[[Town, Squares, int], list[House]]
    #: None for a piece that needs no place on the map.
    size: tuple[int, int] | None = None
    flies: bool = False
    eternal: bool = False


@dataclass(slots=True, eq=False)
class Posting:
    """A busy marketeer."""

    card: str
    #: How many more campaigns it may launch this round.
    spare: int = 0


@dataclass(slots=True)
class Campaign:
    piece: Piece
    seat: int
    #: What it advertises; empty until that is chosen.
    items: tuple[str, ...] = ()
    #: Rounds left. None is eternal.
    rounds: int | None = 1
    squares: Squares = ()
    #: For an airplane, the index in `SIDES` of the way that it flies.
    turn: int = 0
    #: None for a campaign that a milestone gave.
    posting: Posting | None = None


def _billboard(town: Town, squares: Squares, turn: int) -> list[House]:
    return town.houses_in(around(mask_of(squares)))


def _mailbox(town: Town, squares: Squares, turn: int) -> list[House]:
    return town.houses_in(town.block(squares))


def _airplane(town: Town, squares: Squares, turn: int) -> list[House]:
    axis = 1 if SIDES[turn][0] else 0
    lines = {square[axis] for square in squares}
    houses = town.houses_in(town.land)
    return [house for house in houses if any(square[axis] in lines for square in house.squares)]


def _radio(town: Town, squares: Squares, turn: int) -> list[House]:
    ((x, y),) = squares
    nine = ((x + dx * TILE, y + dy * TILE) for dx, dy in rectangle(3, 3, -1, -1))
    return town.houses_in(tiles_under(nine))


_MAILBOXES = {7: (2, 2), 8: (2, 2), 9: (1, 1), 10: (1, 1)}
_BILLBOARDS = {11: (3, 2), 12: (2, 2), 13: (3, 1), 14: (2, 1), 15: (1, 1), 16: (1, 1)}
PIECES = (
    *(Piece(number, "radio", _radio, (1, 1)) for number in (1, 2, 3)),
    *(Piece(n, "airplane", _airplane, (w, 2), flies=True) for n, w in ((4, 1), (5, 3), (6, 5))),
    *(Piece(number, "mailbox", _mailbox, size) for number, size in _MAILBOXES.items()),
    *(Piece(number, "billboard", _billboard, size) for number, size in _BILLBOARDS.items()),
)


def reach(town: Town, piece: Piece, squares: Squares = (), turn: int = 0) -> list[House]:
    """The houses that this piece reaches, or would reach, from these squares."""
    key = piece.number, squares, turn
    if (houses := town.reached.get(key)) is None:
        houses = town.reached[key] = piece.reaches(town, squares, turn)
    return houses


@cache
def shapes_of(size: tuple[int, int], flies: bool = False) -> Shapes:
    if not flies:
        return turned(rectangle(*size))
    shapes = []
    for dx, dy in SIDES:
        cells = rectangle(*(size[::-1] if dx else size))
        ahead = tuple((x + dx, y + dy) for x, y in cells if (x + dx, y + dy) not in cells)
        shapes.append(Shape(cells, ahead))
    return tuple(shapes)


@cache
def _noses(shapes: Shapes) -> Shapes:
    return tuple(Shape(shape.keys, ()) for shape in shapes)


def site_for(town: Town, piece: Piece, starts: Squares, limit: int | None) -> Site | None:
    """Where a marketeer with this range may put the piece; None if it needs no place."""
    if piece.size is None:
        return None
    shapes = shapes_of(piece.size, piece.flies)
    if piece.flies:
        facing = Need("not_facing", inside(_noses(shapes), town.land))
        return Site(shapes, Need("not_outside", inside(shapes, town.outside)), facing)
    if limit is None:
        return town.roadside(shapes)
    return town.roadside(shapes, town.within(shapes, starts, limit))
