"""Charts of blocks in rows: the heat map and the timeline."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kitchen_ui.charts.frame import Frame
from kitchen_ui.charts.marks import Look, Reading, blend
from kitchen_ui.charts.scale import Axis, categories
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.lettering import width_of
from kitchen_ui.drawing.palette import INK, PAPER, SOFT_INK, WHITE
from kitchen_ui.words import WORDS

say = WORDS.under("charts").say


class Stretch(NamedTuple):
    row: str
    start: float
    end: float
    look: Look
    text: str = ""
    state: str = ""


def timeline(
    frame: Frame, rows: Sequence[str], stretches: Sequence[Stretch], axis: Axis
) -> list[Area]:
    """Returns where each stretch was drawn."""
    frame.note("timeline", rows=rows, stretches=stretches, axis=axis)
    left, middles = frame.rows(rows, 28)
    scale = axis.scale([0, *(each.end for each in stretches)], left, frame.right - 8)
    frame.axis_across(scale, 28 * len(rows))
    areas = []
    for row, start, end, look, text, _ in stretches:
        area = Area(scale(start), middles[rows.index(row)] - 11, scale(end) - scale(start), 22)
        look.block(frame.scene, *area, edge=WHITE)
        if text and area.w > 20:
            frame.scene.text(*area.centre, text, 12, align="center", width=area.w - 2)
        areas.append(area)
    return areas


def heat_map(
    frame: Frame,
    across: tuple[str, Sequence[str]],
    down: tuple[str, Sequence[str]],
    cells: Mapping[tuple[int, int], Reading],
    axis: Axis,
) -> None:
    """Each side has a name and labels. `cells` are the known readings, by column and row.

    Where there is room a cell says its text, whose second line is in smaller type. `axis` is what
    the shades measure.
    """
    frame.note("heat_map", across=across, down=down, cells=cells, axis=axis)
    scene, height = frame.scene, max(16, min(48, 400 // len(down[1])))
    frame.write(say("down", name=down[0]), 13, bold=True)
    left, middles = frame.rows(down[1], height)
    scale = categories(say("across", name=across[0]), across[1]).scale((), left, frame.right)
    values = [each.value for each in cells.values()] or [0.0]
    low, spread, width = min(values), max(values) - min(values), scale(0.5) - scale(-0.5)
    for row, y in enumerate(middles):
        for column in range(len(across[1])):
            x, cell = scale(column), cells.get((column, row))
            area = Area(x - width / 2, y - height / 2, width, height)
            along = (cell.value - low) / spread if cell and spread else 0.3
            fill, ink = shade(along) if cell else (PAPER, SOFT_INK)
            scene.box(*area.inset(1, 1, 1, 1), 3, fill=fill)
            text, _, small = (cell.text if cell else "–").partition("\n")
            two_lines = bool(small) and height >= 40
            if width_of(text, 13, True) < width - 2:
                scene.text(x, y - 7 * two_lines, text, 13, ink, bold=bool(cell), align="center")
                scene.text(x, y + 9, small if two_lines else "", 11, ink, align="center")
            if cell and cell.spot:
                scene.spot(*area, *cell.spot)
    frame.y += height * len(middles)
    frame.axis_across(scale)


def shade(along: float) -> tuple[str, str]:
    """A fill from pale to deep blue, and an ink that can be read on it."""
    # The middle of the ramp is skipped: neither ink is readable there.
    mix, ink = (0.6 + 0.4 * along, WHITE) if along > 0.5 else (0.9 * along, INK)
    return blend("#f0f6fb", "#0e467a", mix), ink
