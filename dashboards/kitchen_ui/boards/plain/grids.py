"""Finding a grid in a value, and reading what its cells mean."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import replace
from math import isqrt
from typing import Any, NamedTuple

from kitchen_core.sketch import COLOURS, Grid, Piece
from kitchen_ui.boards.plain import ties
from kitchen_ui.boards.plain.facts import (
    CARDS,
    PLAYING_CARD,
    Fact,
    is_list,
    is_pair,
    is_single,
    is_whole,
)
from kitchen_ui.boards.plain.ties import CellTie, Kind

#: The last word of a name that holds a grid.
GRIDS = {"board", "grid", "cells", "squares", "map", "maze", "field", "bar", "columns", "pits"}
_HEAPS = {"heaps", "piles", "rows", "stacks"}
_BLANKS = (None, "", " ", ".", "_", "-", "·")
_SOLID = Piece(colour="brown")
_COUNTER = Piece("●")
_MOST_IN_A_HEAP = 30
#: Keys that lie further apart than this would make a grid of nearly nothing.
_WIDEST = 200
_USUAL_HEIGHT = 6

Rows = list[list[Any]]


class Found(NamedTuple):
    """A grid as it is and as it began, and how a kind of move would name its cells."""

    rows: Rows
    opening: Rows
    tie: Callable[[Kind], CellTie | None]


def find(fact: Fact, opening: Any, kinds: Sequence[Kind], sizes: Mapping[str, Any]) -> Found | None:
    """`opening` is its value in a new game. `sizes` holds the view's and the rules' numbers."""
    if fact.noun in CARDS:
        return None
    if found := _keyed(fact, opening, kinds) or _heaps(fact, opening, kinds):
        return found
    rows = _stacked(fact, opening, kinds, sizes) or _rows(fact, sizes)
    first = fact._replace(value=opening)
    began = _stacked(first, opening, kinds, sizes) or _rows(first, sizes)
    # A list that only happens to be square for a move or two is no grid.
    if not rows or not (began or fact.noun in GRIDS):
        return None
    height, width = len(rows), max(map(len, rows))
    return Found(rows, began or rows, lambda kind: ties.cell_tie(kind, height, width))


def grid_of(label: str, found: Found, players: int, tie: CellTie | None) -> Grid:
    read = _reader(found, players)

    def piece(row: int, column: int, value: Any) -> Any:
        cell, move = read(value), tie(row, column) if tie else None
        if move is None:
            return cell
        return replace(cell, move=move) if isinstance(cell, Piece) else Piece(cell, move=move)

    rows = enumerate(found.rows)
    return Grid(label, [[piece(r, c, each) for c, each in enumerate(row)] for r, row in rows])


def _rows(fact: Fact, sizes: Mapping[str, Any]) -> Rows | None:
    value, is_named = fact.value, fact.noun in GRIDS
    if isinstance(value, str):
        is_picture = "\n" in value or (is_named and len(set(value)) <= 4)
        if not is_picture:
            return None
        value = value.strip("\n").split("\n") if "\n" in value else list(value)
    if not (is_list(value) and value):
        return None
    if all(isinstance(each, str) and PLAYING_CARD.fullmatch(each) for each in value):
        return None
    if all(map(is_list, value)):
        is_even = len(set(map(len, value))) == 1 and len(value) > 1
        is_grid = is_named or (is_even and not all(isinstance(row, tuple) for row in value))
        is_grid = is_grid or (is_even and len(value[0]) > 2)
        return [list(row) for row in value] if is_grid and any(map(len, value)) else None
    if all(isinstance(row, str) and len(row) == len(value[0]) > 1 for row in value):
        is_drawn = len(value) > 2 and len(set("".join(value))) <= 4
        return [list(row) for row in value] if is_named or is_drawn else None
    side = isqrt(len(value))
    is_square = side > 2 and side * side == len(value)
    if not (is_named or (is_square and all(map(is_single, value)) and len(set(value)) <= 4)):
        return None
    width = _size(sizes, "width", "columns", "cols")
    if not width or len(value) % width:
        width = side if is_square else len(value)
    return [value[start : start + width] for start in range(0, len(value), width)]


def _stacked(
    fact: Fact, opening: Any, kinds: Sequence[Kind], sizes: Mapping[str, Any]
) -> Rows | None:
    """Columns that begin empty and fill from the bottom."""
    columns = fact.value
    begins_empty = is_list(opening) and opening and all(is_list(c) and not c for c in opening)
    if not (begins_empty and is_list(columns) and columns and all(map(is_list, columns))):
        return None
    if not any(len(set(k.values(k.only))) == len(columns) for k in kinds if k.only in ties.COLUMN):
        return None
    height = max(_size(sizes, "height", "rows") or _USUAL_HEIGHT, *map(len, columns))
    return [[c[n] if n < len(c) else None for c in columns] for n in reversed(range(height))]


def _keyed(fact: Fact, opening: Any, kinds: Sequence[Kind]) -> Found | None:
    """A dict or a set of (row, column). It keeps the size that it began with."""
    now, began = _cells(fact.value), _cells(opening) or {}
    if now is None:
        return None
    named = [cell for kind in kinds for cell in kind.cells()]
    # Where a move says (x, y), so do the keys.
    flips = any(kind.names == ["x", "y"] for kind in kinds)
    if flips:
        now, began = ({key[::-1]: cells[key] for key in cells} for cells in (now, began))
    keys = [*now, *began, *named]
    if not keys or not (now or began or fact.noun in GRIDS or fact.noun in ("marks", "stones")):
        return None
    down, across = (range(min(axis), max(axis) + 1) for axis in zip(*keys, strict=True))
    if max(len(down), len(across)) > _WIDEST:
        return None

    def tie(kind: Kind) -> CellTie | None:
        return (lambda row, column: kind.at(down[row], across[column])) if kind.cells() else None

    rows, first = ([[cells.get((r, c)) for c in across] for r in down] for cells in (now, began))
    return Found(rows, first, tie)


def _cells(value: Any) -> dict[Any, Any] | None:
    if not (isinstance(value, Mapping | Set) and all(map(is_pair, value))):
        return None
    return dict(value) if isinstance(value, Mapping) else dict.fromkeys(value, True)


def _heaps(fact: Fact, opening: Any, kinds: Sequence[Kind]) -> Found | None:
    """Numbers that are rows of counters, as in Nim, or the lengths of a grid's rows."""
    heaps = fact.value
    if not (_are_heaps(heaps) and _are_heaps(opening) and len(heaps) == len(opening)):
        return None
    # A flat grid of zeros, or of noughts and ones, is not a set of heaps.
    if max(opening) < 2 or not (fact.noun in _HEAPS or fact.noun in GRIDS):
        return None
    height, width = len(heaps), max(*heaps, *opening)
    has_cells = any(ties.cell_tie(kind, height, width) for kind in kinds if kind.cells())
    if not (has_cells or fact.noun in _HEAPS or any(ties.heap_tie(k, heaps) for k in kinds)):
        return None
    counter = _SOLID if has_cells else _COUNTER
    rows: Rows = [
        [counter] * heap + [None] * (began - heap)
        for heap, began in zip(heaps, opening, strict=True)
    ]

    def tie(kind: Kind) -> CellTie | None:
        return ties.cell_tie(kind, height, width) if kind.cells() else ties.heap_tie(kind, heaps)

    return Found(rows, rows, tie)


def _are_heaps(value: Any) -> bool:
    fits = is_list(value) and all(is_whole(n) and 0 <= n <= _MOST_IN_A_HEAP for n in value)
    return fits and len(value) > 0


def _reader(found: Found, players: int) -> Callable[[Any], Any]:
    """What a cell's value stands for. A 1 may be a seat, a square of chocolate or just a 1."""
    began = Counter(each for row in found.opening for each in row if is_single(each))
    values = {each for row in found.rows for each in row if is_single(each)} | began.keys()
    numbers = {each for each in values if is_whole(each)}
    usual = began.most_common(1)[0][0] if began else None
    seats = set(range(players)) if players > 1 else set()
    meanings: dict[Any, Any] = {}
    begins_solid = began[1] > 0.7 * began.total()
    if begins_solid or any(isinstance(each, bool) for each in values):
        meanings = {1: _SOLID, 0: None}
    elif (usual in _BLANKS or usual == -1) and numbers - {usual} <= seats:
        meanings = {usual: None} | {seat: Piece(seat=seat) for seat in seats}
    elif usual == 0 and players == 2 and -1 in numbers and numbers <= {-1, 0, 1}:
        meanings = {0: None, 1: Piece(seat=0), -1: Piece(seat=1)}
    elif usual == 0 and seats and numbers <= set(range(players + 1)):
        meanings = {0: None} | {seat + 1: Piece(seat=seat) for seat in seats}
    elif usual == 0:
        meanings = {0: None}
    meanings |= dict.fromkeys(_BLANKS) | {"#": _SOLID}
    meanings |= {name: Piece(name[0].upper(), colour=name) for name in COLOURS}
    return lambda value: meanings.get(value, value) if is_single(value) else value


def _size(sizes: Mapping[str, Any], *names: str) -> int:
    found = (sizes.get(name) for name in names)
    return next((size for size in found if is_whole(size) and 0 < size <= _WIDEST), 0)
