"""What a game's `board` function returns: what lies on the table. The screens lay it out.

Each part checks its arguments when it is made, so that a mistake fails on the author's own line.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from math import isfinite
from numbers import Integral, Real
from typing import Any, get_args

from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.game import Move
from kitchen_core.words import WORDS

say = WORDS.under("sketch").say

COLOURS = {
    "red": "#c23d22", "orange": "#f09a3e", "yellow": "#f6cf55", "green": "#23764a",
    "blue": "#1c66a8", "purple": "#7d3f98", "pink": "#f2a9c0", "brown": "#74492b",
    "black": "#2b2622", "grey": "#b5aea5", "white": "#ffffff",
}  # fmt: skip


@dataclass(frozen=True)
class Piece:
    """A cell, a card, a die or a place. Wherever one is wanted, a plain value is its `text`."""

    text: Any = ""
    _: KW_ONLY
    #: A name from `COLOURS`, or such as "#74492b".
    colour: str | None = None
    #: Whose it is. It gets that seat's colour and mark.
    seat: int | None = None
    #: What a tap on it tries. If that is illegal, the rules say why.
    move: Move | None = None

    def __post_init__(self) -> None:
        colour, seat = self.colour, self.seat
        if not (colour is None or _is_colour(colour)):
            raise unknown(say("colour"), colour, COLOURS)
        if not (seat is None or (isinstance(seat, Integral) and int(seat) >= 0)):
            raise BadInput(say("seat", given=quoted(seat)))
        if not (self.move is None or isinstance(self.move, Move)):
            raise BadInput(say("move", given=quoted(getattr(self.move, "__name__", self.move))))


@dataclass(frozen=True)
class Grid:
    """Rows of cells, from the top. None is an empty cell, and a short row ends early."""

    label: str
    rows: Any

    def __post_init__(self) -> None:
        rows = _listed(self, "rows", self.rows)
        object.__setattr__(self, "rows", tuple(_listed(self, "row", row) for row in rows))


@dataclass(frozen=True)
class Hand:
    """Cards side by side. None is a card that lies face down."""

    label: str
    cards: Any

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", _listed(self, "cards", self.cards))


@dataclass(frozen=True)
class Dice:
    """Faces from 1 to 6 have pips. None is a die that has not been rolled."""

    label: str
    faces: Any

    def __post_init__(self) -> None:
        object.__setattr__(self, "faces", _listed(self, "faces", self.faces))


@dataclass(frozen=True)
class Track:
    """A race from 0 to `length`. `places` has a number for each seat."""

    label: str
    length: float
    places: Any

    def __post_init__(self) -> None:
        if not (is_number(self.length) and self.length > 0):
            raise BadInput(say("length", label=quoted(self.label), given=quoted(self.length)))
        places = _listed(self, "places", self.places)
        if not all(map(is_number, places)):
            raise BadInput(say("places", label=quoted(self.label), given=quoted(self.places)))
        object.__setattr__(self, "places", places)


@dataclass(frozen=True)
class Tile:
    """One value under its name, or a short list of them."""

    label: str
    value: Any


@dataclass(frozen=True)
class Network:
    """Places by their (x, y), in any unit and with y downwards. A line is a pair of them."""

    label: str
    places: Mapping[Any, Any]
    lines: Any = ()

    def __post_init__(self) -> None:
        label = quoted(self.label)
        if not (isinstance(self.places, Mapping) and all(map(_is_point, self.places))):
            raise BadInput(say("points", label=label, given=quoted(self.places)))
        lines = tuple(_listed(self, "line", each) for each in _listed(self, "lines", self.lines))
        for line in lines:
            if len(line) != 2 or not all(_is_point(end) and end in self.places for end in line):
                raise BadInput(say("ends", label=label, given=quoted(line)))
        object.__setattr__(self, "lines", lines)


Part = Grid | Hand | Dice | Track | Tile | Network


def parts_in(returned: object) -> list[Part]:
    """What a board function returned, or `BadInput` if it is anything but parts."""
    kinds = [kind.__name__ for kind in get_args(Part)]
    if isinstance(returned, Part):
        return [returned]
    if returned is None:
        raise BadInput(say("returned_nothing", kinds=kinds))
    if isinstance(returned, str | Mapping) or not isinstance(returned, Iterable):
        raise BadInput(say("returned", kinds=kinds, given=quoted(returned)))
    parts = list(returned)
    for number, part in enumerate(parts, 1):
        if not isinstance(part, Part):
            raise BadInput(say("returned_item", kinds=kinds, number=number, given=quoted(part)))
    return parts


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and isfinite(value)


def _is_colour(value: object) -> bool:
    return isinstance(value, str) and bool(
        value in COLOURS or re.fullmatch("#[0-9a-fA-F]{6}", value)
    )


def _is_point(value: object) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and all(map(is_number, value))


def _listed(part: Part, what: str, values: object) -> tuple[Any, ...]:
    if isinstance(values, Mapping) or not isinstance(values, Iterable):
        kind, label = type(part).__name__, quoted(part.label)
        raise BadInput(say("list", kind=kind, label=label, what=what, given=quoted(values)))
    return tuple(values)
