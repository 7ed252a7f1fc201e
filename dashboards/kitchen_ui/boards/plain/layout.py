"""Where each part goes: in order, row by row, with the small ones beside a grid if there is one."""

from collections.abc import Sequence
from typing import NamedTuple

from kitchen_core.sketch import Dice, Grid, Network, Part, Tile
from kitchen_ui.boards.plain.sizes import GAP, height_of, wanted_width
from kitchen_ui.drawing.area import Area

_WIDE, _NARROW, _HIGH = 1024, 390, 650
_SIDE, _MOST_AT_THE_SIDE = 220, 4
#: A grid gives way to the other parts until its panel is this low.
_LOWEST_GRID = 330


class Layout(NamedTuple):
    width: float
    height: float
    scale: float
    panels: list[tuple[Part, Area]]


class _Stack(NamedTuple):
    """Parts one above another, in a row of such stacks."""

    parts: list[Part]
    width: float


def lay_out(parts: Sequence[Part], narrow: bool) -> Layout:
    if narrow:
        return _at_scale(parts, True, 0.85)
    for scale in (1.0, 0.8) if any(map(_is_big, parts)) else (1.35, 1.15, 1.0, 0.8):
        layout = _at_scale(parts, False, scale)
        if layout.height <= _HIGH:
            break
    return layout


def _at_scale(parts: Sequence[Part], narrow: bool, scale: float) -> Layout:
    width = _NARROW if narrow else _WIDE
    rows = _rows(parts, width - 2 * GAP, narrow, scale)
    needs = [[[height_of(p, s.width, scale, narrow) for p in s.parts] for s in row] for row in rows]
    heights = [max(map(_stacked, row)) for row in needs]
    giving = [n for n, row in enumerate(rows) if any(_is_big(stack.parts[0]) for stack in row)]
    fixed = sum(height for n, height in enumerate(heights) if n not in giving)
    for n in giving:
        share = (_HIGH - fixed - GAP * (len(rows) + 1)) // len(giving)
        stacks = zip(rows[n], needs[n], strict=True)
        beside = [_stacked(need) for stack, need in stacks if not _is_big(stack.parts[0])]
        heights[n] = max([min(heights[n], max(share, _LOWEST_GRID)), *beside])
    panels, y = [], float(GAP)
    for row, row_needs, height in zip(rows, needs, heights, strict=True):
        x = float(GAP)
        for stack, need in zip(row, row_needs, strict=True):
            top, spare = y, (height - _stacked(need)) / len(need)
            for part, own in zip(stack.parts, need, strict=True):
                panels.append((part, Area(x, top, stack.width, own + spare)))
                top += own + spare + GAP
            x += stack.width + GAP
        y += height + GAP
    return Layout(width, round(y), scale, panels)


def _rows(parts: Sequence[Part], full: float, narrow: bool, scale: float) -> list[list[_Stack]]:
    bigs = [part for part in parts if _is_big(part)]
    side: list[Part] = []
    if len(bigs) == 1 and not narrow:
        small = (p for p in parts if isinstance(p, Tile | Dice))
        side += [p for p in small if wanted_width(p, full, scale) <= full / 2][:_MOST_AT_THE_SIDE]
    rows: list[list[_Stack]] = []
    for part in parts:
        if any(part is each for each in side):
            continue
        if len(bigs) == 1 and part is bigs[0]:
            beside = [_Stack(side, _SIDE)] if side else []
            rows.append([_Stack([part], full - (_SIDE + GAP) * bool(side)), *beside])
            continue
        stack = _Stack([part], wanted_width(part, full, scale))
        if rows and sum(each.width + GAP for each in rows[-1]) + stack.width <= full:
            rows[-1].append(stack)
        else:
            rows.append([stack])
    return [_stretched(row, full) for row in rows]


def _stretched(row: list[_Stack], full: float) -> list[_Stack]:
    stretch = (full - GAP * (len(row) - 1)) / sum(stack.width for stack in row)
    return [_Stack(stack.parts, stack.width * stretch) for stack in row]


def _stacked(heights: Sequence[float]) -> float:
    return sum(heights) + GAP * (len(heights) - 1)


def _is_big(part: Part) -> bool:
    return isinstance(part, Grid | Network)
