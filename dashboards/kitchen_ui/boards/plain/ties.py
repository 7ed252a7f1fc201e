"""Which cell, column, card or die a move names. A move that is not plain about it gets no tie.

A tie makes the move for any place, legal or not, so that a wrong tap hears the rule against it.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from typing import Any

from kitchen_core import Move
from kitchen_ui.boards.plain.facts import is_pair, is_whole

ROW = {"row", "r", "y", "i"}
COLUMN = {"col", "column", "c", "x", "j"}
HEAP = {"heap", "pile", "stack", "row"}
_COUNT = {"count", "n", "number", "amount", "take", "many", "stones", "sticks", "matches"}
_INDEX = {"index", "i", "slot", "position", "pos"}
_CELL = _INDEX | {"cell", "square", "place", "space", "spot", "at", "pit", "hole"}
_VALUE = {"card", "tile", "value", "number", "face", "rank"}

CellTie = Callable[[int, int], Move | None]


class Kind:
    """One class of move, with the examples of it that have been seen."""

    def __init__(self, kind: type[Move], legal: Sequence[Move], earlier: Sequence[Move]) -> None:
        self.make: Callable[..., Move] = kind
        self.names = [each.name for each in fields(kind) if each.init]
        self.legal = [move for move in legal if type(move) is kind]
        self.seen = self.legal + [move for move in earlier if type(move) is kind]

    def values(self, name: str) -> list[Any]:
        return [getattr(move, name) for move in self.seen]

    def pair(self, first: set[str], second: set[str]) -> tuple[str, str] | None:
        """Its two fields in this order, if it has just one from each set."""
        for one, other in (self.names, self.names[::-1]) if len(self.names) == 2 else ():
            if one in first and other in second:
                return one, other
        return None

    @property
    def only(self) -> str:
        """Its field, if it has just one."""
        return self.names[0] if len(self.names) == 1 else ""

    def cells(self) -> list[tuple[int, int]]:
        """The (row, column) of each example, if it names both."""
        found = self.values(self.only) if self.only else []
        if names := self.pair(ROW, COLUMN):
            found = list(zip(*map(self.values, names), strict=True))
        return found if all(map(is_pair, found)) else []

    def at(self, row: int, column: int) -> Move:
        if names := self.pair(ROW, COLUMN):
            return self.make(**dict(zip(names, (row, column), strict=True)))
        return self.of((row, column))

    def of(self, value: Any) -> Move:
        return self.make(**{self.only: value})


def kinds_of(
    types: Iterable[type[Move]], legal: Sequence[Move], earlier: Sequence[Move]
) -> list[Kind]:
    """Those that can be played now come first, and so get the first pick of places."""
    every = dict.fromkeys([*types, *map(type, legal)])
    return sorted((Kind(each, legal, earlier) for each in every), key=lambda kind: not kind.legal)


def cell_tie(kind: Kind, height: int, width: int) -> CellTie | None:
    if cells := kind.cells():
        rows, columns = zip(*cells, strict=True)
        # Rows and columns are counted alike: both from 0, or both from 1.
        for n in (0, 1):
            if n <= min(rows + columns) and max(rows) < height + n and max(columns) < width + n:
                return _counted_from(n, kind)
        return None
    if kind.only in _CELL:
        first = _first(kind.values(kind.only), height * width)
        return None if first is None else lambda row, column: kind.of(row * width + column + first)
    if kind.only in COLUMN:
        left = _first(kind.values(kind.only), width)
        return None if left is None else lambda _, column: kind.of(column + left)
    return None


def heap_tie(kind: Kind, heaps: Sequence[int]) -> CellTie | None:
    """A tap on a counter takes it and all to its right."""
    names = kind.pair(HEAP, _COUNT)
    first = _first(kind.values(names[0]), len(heaps)) if names else None
    if names is None or first is None:
        return None
    return lambda heap, at: (
        kind.make(**{names[0]: heap + first, names[1]: heaps[heap] - at})
        if at < heaps[heap]
        else None
    )


def item_moves(kind: Kind, items: Sequence[Any], noun: str, own: bool) -> list[Move] | None:
    """A move for each card or die. `own` marks the list that an unnamed index would mean."""
    name = kind.only
    if not (name and items):
        return None
    values = [getattr(move, name) for move in kind.legal]
    is_named = name == noun.removesuffix("s") or (own and name in _VALUE)
    counts = bool(kind.seen) and all(map(is_whole, kind.values(name)))
    if name in _INDEX or name == "die" or (counts and not any(map(is_whole, items))):
        first = _first(values, len(items)) if values and own else None
        fits = name in _INDEX or is_named
        if first is None or not fits or (name == "die") != (name == noun):
            return None
        return [kind.of(index + first) for index in range(len(items))]
    # A number could be a bid or a seat, so it is a card only where the field's name says so.
    if is_named or (values and not counts):
        return [kind.of(item) for item in items] if all(v in items for v in values) else None
    return None


def _counted_from(first: int, kind: Kind) -> CellTie:
    return lambda row, column: kind.at(row + first, column + first)


def _first(values: Sequence[Any], size: int) -> int | None:
    """Whether these places are counted from 0 or from 1. None if they do not fit either way."""
    if not (values and all(map(is_whole, values))):
        return None
    return next((n for n in (0, 1) if n <= min(values) and max(values) < size + n), None)
