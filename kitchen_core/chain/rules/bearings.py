"""Where something is on the map, in words: by its tile, and by the nearest house."""

from collections.abc import Sequence

from kitchen_core.chain.rules.grid import Shape, Square, beside, bounds, tile_of
from kitchen_core.chain.rules.town import RESTAURANT, Town
from kitchen_core.chain.words import WORDS, house_name

say = WORDS.under("bearings").say

#: In the order of `SIDES`.
_SIDES = ("top", "right", "bottom", "left")
#: The low and the high end of each axis.
_ENDS = (("left", "right"), ("top", "bottom"))


def side(index: int) -> str:
    return _side(_SIDES[index])


def where(town: Town, squares: Sequence[Square]) -> list[str]:
    """Such as "on the left tile" and "just right of house 1". No two places read alike."""
    tile, box = tile_of(squares[0]), bounds(tuple(squares))
    found = [say("on", tile=_tile_name(town, tile)) if tile in town.tiles else say("outside")]
    marks = {bounds(h.squares): h.name for h in town.houses.values() if h.on_map}
    mark = min(marks, key=lambda each: _steps(box, each), default=(0, 0, 1, 1))
    ways, shifts = [], []
    for axis in 1, 0:
        low, high = _ENDS[axis]
        shift = box[axis] - mark[axis]
        end = low if shift < 0 else high
        if (gap := _gap(box, mark, axis)) >= 0:
            ways.append(say(f"gap.{end}", count=gap))
        elif shift:
            shifts.append(say(f"shift.{end}", count=abs(shift)))
    landmark = house_name(marks[mark]) if marks else say("origin")
    return [*found, say("from", ways=ways or [say("around")], landmark=landmark), *shifts]


def beside_tile(town: Town, place: Square) -> str:
    """Where a new tile would go."""
    index, tile = next((i, tile) for i, tile in enumerate(beside(place)) if tile in town.tiles)
    way = say(f"gap.{_SIDES[index - 2]}", count=0)
    return say("from", ways=[way], landmark=_tile_name(town, tile))


def lie(shape: Shape) -> list[str]:
    """Which way round a piece is. A plain square needs no words."""
    cells = shape.cells
    _, _, wide, tall = bounds(cells)
    if shape in RESTAURANT:
        return [say("entrance", corner=_corner(shape.keys[0]))]
    found = [] if wide == tall else [say("flat" if wide > tall else "upright")]
    if len(cells) == wide * tall:
        return found
    row = next(y for y in range(tall) if all((x, y) in cells for x in range(wide)))
    column = next(x for x in range(wide) if all((x, y) in cells for y in range(tall)))
    if 0 < column < wide - 1:
        return [say("bar", side=_side(_ENDS[1][row > 0]))]
    if 0 < row < tall - 1:
        return [say("bar", side=_side(_ENDS[0][column > 0]))]
    return [*found, say("bend", corner=_corner((column, row)))]


def _side(name: str) -> str:
    return say(f"sides.{name}")


def _corner(offset: Square) -> str:
    return say("corner", row=_side(_ENDS[1][offset[1] > 0]), column=_side(_ENDS[0][offset[0] > 0]))


def _gap(a: Sequence[int], b: Sequence[int], axis: int) -> int:
    """The squares between two boxes along an axis; less than 0 if they overlap on it."""
    return max(a[axis] - b[axis] - b[axis + 2], b[axis] - a[axis] - a[axis + 2])


def _steps(a: Sequence[int], b: Sequence[int]) -> int:
    return sum(max(0, _gap(a, b, axis) + 1) for axis in (0, 1))


def _rank(line: Sequence[int], at: int) -> str:
    """Its place in a line of tiles: "first", "last", "middle", "only", or none of those."""
    if len(line) == 1:
        return "only"
    return {line[0]: "first", line[-1]: "last"}.get(at, "middle" if len(line) == 3 else "")


def _tile_name(town: Town, tile: Square) -> str:
    x, y = tile
    rows = sorted({b for _, b in town.tiles})
    columns = sorted(a for a, b in town.tiles if b == y)
    down, across, count = _rank(rows, y), _rank(columns, x), columns.index(x) + 1
    column = say(f"columns.{across}") if across not in ("", "only") else ""
    if down == "only":
        if across == "only":
            return say("only_tile")
        return say("tile", place=column) if column else say("counted_tile", count=count)
    row = say(f"rows.{down}") if down else say("counted_rows", count=rows.index(y) + 1)
    if across == "only" or down == across == "middle":
        return say("tile", place=row)
    if not column:
        return say("counted_in_row", count=count, row=row)
    return say("tile_at" if down else "tile_in_row", row=row, column=column)
