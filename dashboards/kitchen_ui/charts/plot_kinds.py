"""Each kind of chart as glyphs on a Bokeh figure. It takes what its namesake noted on a frame."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import isfinite, pi
from typing import Any

from bokeh.models import ColorBar, ColumnDataSource, CustomJS, LinearColorMapper
from bokeh.plotting import figure

from kitchen_ui.charts import plot_frame as around
from kitchen_ui.charts.bars import Rows
from kitchen_ui.charts.grids import Stretch, shade
from kitchen_ui.charts.lines import Line
from kitchen_ui.charts.marks import Flag, Look, Reading, extent
from kitchen_ui.charts.plot_data import hover_rows, shown, source_of
from kitchen_ui.charts.plot_frame import LETTERING, name_of, plain, say
from kitchen_ui.charts.scale import WHOLE, Axis, categories
from kitchen_ui.drawing.lettering import width_of
from kitchen_ui.drawing.palette import ACCENT, DASHES, FONT, INK, PAPER, WHITE
from kitchen_ui.drawing.scene import Point

#: Bokeh's names for the markers that it calls something else.
_MARKERS = {
    "": "circle",
    "disc": "circle",
    "up": "triangle",
    "down": "inverted_triangle",
    "dash": "plus",
}
_BOLD: dict[str, Any] = {
    **LETTERING,
    "text_font": {"value": FONT},
    "text_font_style": "bold",
    "text_baseline": "middle",
}
#: An even number, so that each shade has one ink.
_SHADES = 8


def bars(plot: figure, rows: Rows, axis: Axis, flag: Flag | None) -> None:
    readings = [each for _, each in rows]
    around.rows_down(plot, [name for name, _ in rows], 36, 18 if flag else 0)
    around.axis_across(plot, axis, [0, *extent(readings, flag)], room=(0, 0.3))
    # A bar's figure stands clear of both it and its whisker.
    ends = [max(filter(isfinite, (0, each.value, each.high))) for each in readings]
    source = _rows_source(rows, axis, text_x=ends)
    alpha = 0.35 if any(each.has_interval for each in readings) else 0.9
    plot.hbar("y", 0.62, "value", source=source, name="bars", color="color", fill_alpha=alpha)
    _whiskers(plot, source, INK)
    plot.text(
        "text_x",
        "y",
        "text",
        source=source,
        name="labels",
        x_offset=6,
        text_color=INK,
        background_fill_color=WHITE,
        **_BOLD,
    )
    around.point_out(plot, flag, upright=True)
    # The whole row answers the hover, since a bar of nothing has no width.
    span = plot.x_range
    whole = plot.hbar("y", 0.98, span.end, span.start, source=source, name="hover_area", alpha=0)
    around.hover(plot, [whole], (say("row"), "name"), *hover_rows(readings, axis))
    around.say_if_empty(plot, extent(readings))


def intervals(plot: figure, rows: Rows, axis: Axis, flag: Flag | None) -> None:
    readings = [each for _, each in rows]
    around.rows_down(plot, [name for name, _ in rows], 48, 26)
    around.axis_across(plot, axis, [0, *extent(readings, flag)], room=(0.25, 0.25))
    source = _rows_source(rows, axis, marker=[_marker(each.look) for each in readings])
    plot.hbar("y", 0.3, "value", source=source, name="bars", color="color", alpha=0.16)
    _whiskers(plot, source, "color")
    points = plot.scatter(
        "value",
        "y",
        source=source,
        name="points",
        marker="marker",
        size=13,
        color="color",
        hit_dilation=2,
    )
    plot.text(
        "value", "y", "text", source=source, name="labels", y_offset=-18, text_align="center",
        text_color="color", background_fill_color=WHITE, **_BOLD,
    )  # fmt: skip
    around.point_out(plot, flag, upright=True)
    around.hover(plot, [points], *hover_rows(readings, axis))
    around.say_if_empty(plot, extent(readings))


def columns(
    plot: figure,
    groups: Sequence[Sequence[Reading]],
    joined: bool,
    across: str,
    up: str,
    names: Sequence[str],
) -> None:
    axis, everything = Axis(up), [each for group in groups for each in group]
    numbers = range(1, len(groups) + 1)
    around.axis_across(
        plot, Axis(across, (0.5, len(groups) + 0.5), steps=WHOLE, slack=0), (), (0.02, 0.02)
    )
    plot.xaxis.bounds = (0.5, len(groups) + 0.5)
    around.axis_up(plot, axis, extent(everything), 180)
    # A group's dots stand side by side, so that none hides another.
    shifts = [0.4 * (side - (len(names) - 1) / 2) for side in range(len(names))]
    if joined:
        xs = [[number + shift for shift in shifts] for number in numbers]
        ys = [[each.value for each in group] for group in groups]
        plot.multi_line(xs, ys, name="pairs", color=DASHES, line_width=1.5)
    drawn: dict[str, list[Any]] = {}
    for name, shift, readings in zip(names, shifts, zip(*groups, strict=True), strict=True):
        look, floor = readings[0].look, plot.y_range.start * 0.96 + plot.y_range.end * 0.04
        source = source_of(
            readings,
            axis,
            x=[number + shift for number in numbers],
            y=[each.value if each.known else floor for each in readings],
            name=[each.about for each in readings],
            fill=[WHITE if each.look.hollow else look.colour for each in readings],
            marker=[_marker(look) if each.known else "x" for each in readings],
        )
        points = plot.scatter(
            "x", "y", source=source, name="points", marker="marker",
            size=_size(look), fill_color="fill", line_color=look.colour, line_width=1.5,
        )  # fmt: skip
        drawn[name] = [points]
    around.legend(plot, drawn)
    around.hover(plot, plot.select(name="points"), (across, "name"), (up, "shown"))


def lines(
    plot: figure,
    series: Sequence[Line],
    across: Axis,
    up: Axis,
    flag: Flag | None,
    named: Mapping[str, Point],
) -> None:
    points = [point for line in series for point in line.points]
    points += [(x, Reading(y)) for x, y in named.values()]
    readings = [each for _, each in points]
    around.axis_across(plot, replace(across, slack=0), [x for x, _ in points])
    around.axis_up(plot, up, extent(readings, flag))
    around.legend(plot, {line.name: _line(plot, line, across, up) for line in series})
    if named:
        xs, ys = zip(*named.values(), strict=True)
        plot.scatter(xs, ys, name="named", marker="diamond", size=11, color=ACCENT)
        plot.text(xs, ys, list(named), name="labels", y_offset=-13, text_align="center", **_BOLD)
    around.point_out(plot, flag, upright=False)
    whose = [(say("line"), "name")] * any(line.name for line in series)
    where = name_of(across), "place"
    around.hover(plot, plot.select(name="points"), *whose, where, *hover_rows(readings, up))
    around.say_if_empty(plot, extent(readings))


def heat_map(
    plot: figure,
    across: tuple[str, Sequence[str]],
    down: tuple[str, Sequence[str]],
    cells: Mapping[tuple[int, int], Reading],
    axis: Axis,
) -> None:
    readings, pitch = list(cells.values()), max(18, min(52, 400 // len(down[1])))
    around.rows_down(plot, down[1], pitch, name=down[0])
    around.axis_across(plot, categories(*across), (), room=(0, 0))
    plot.update(background_fill_color=PAPER)
    plot.xgrid.visible = False
    values = [each.value for each in readings] or [0]
    low, high = min(values), max(values)
    if low == high:
        ends = axis.scale(values, 0, 1)
        low, high = ends.low, ends.high
    shades = [shade((n + 0.5) / _SHADES) for n in range(_SHADES)]
    colours, inks = (
        LinearColorMapper(each, low=low, high=high) for each in zip(*shades, strict=True)
    )
    texts = [each.text if pitch >= 36 else each.text.partition("\n")[0] for each in readings]
    source = source_of(
        readings,
        axis,
        x=[x for x, _ in cells],
        y=[y for _, y in cells],
        column=[across[1][x] for x, _ in cells],
        row=[down[1][y] for _, y in cells],
        text=texts,
    )
    drawn = plot.rect(
        "x", "y", 1, 1, source=source, name="cells", line_color=WHITE, line_width=2,
        fill_color={"field": "value", "transform": colours},
    )  # fmt: skip
    labels = plot.text(
        "x", "y", "text", source=source, name="labels", text_align="center",
        text_color={"field": "value", "transform": inks}, **_BOLD,
    )  # fmt: skip
    # Only the browser knows whether the cells are wide enough for their figures.
    widest = max((width_of(line, 12) for text in texts for line in text.split("\n")), default=0)
    needs = {"labels": labels, "need": (widest + 2) * len(across[1])}
    fit = CustomJS(args=needs, code="labels.visible = cb_obj.inner_width >= need")
    plot.js_on_change("inner_width", fit)
    if cells:
        key = ColorBar(name="key", color_mapper=colours, title=plain(name_of(axis)), height=10)
        key.update(formatter=around.formatter(axis), major_label_text_font=FONT, padding=4)
        key.update(
            title_text_font=FONT, title_text_font_size="12px", title_text_font_style="normal"
        )
        plot.add_layout(key, "below")
    around.hover(
        plot, [drawn], (down[0], "row"), (across[0], "column"), *hover_rows(readings, axis)
    )
    around.say_if_empty(plot, extent(readings))


def timeline(plot: figure, rows: Sequence[str], stretches: Sequence[Stretch], axis: Axis) -> None:
    around.rows_down(plot, rows, 30)
    around.axis_across(plot, axis, [0, *(each.end for each in stretches)], room=(0, 0.01))
    drawn: dict[str, list[Any]] = {}
    for state, look in {each.state: each.look for each in stretches}.items():
        own = [each for each in stretches if each.state == state]
        data = {
            "y": [rows.index(each.row) for each in own],
            "row": [each.row for each in own],
            "state": [state] * len(own),
            "start": [each.start for each in own],
            "end": [each.end for each in own],
            "when": [
                say("span", low=shown(each.start, axis), high=shown(each.end, axis)) for each in own
            ],
        }
        blocks = plot.hbar(
            "y", 0.76, "end", "start", source=ColumnDataSource(data), name="stretches",
            fill_color=look.colour, line_color=WHITE, line_width=0.5,
            hatch_pattern=look.hatch or " ", hatch_color=INK, hatch_alpha=0.3, hatch_scale=12,
        )  # fmt: skip
        drawn[state] = [blocks]
    around.legend(plot, drawn)
    told = (say("row"), "row"), (say("state"), "state"), (say("when"), "when")
    around.hover(plot, plot.select(name="stretches"), *told)


def _rows_source(rows: Rows, axis: Axis, **more: Sequence[object]) -> ColumnDataSource:
    return source_of(
        [each for _, each in rows],
        axis,
        y=range(len(rows)),
        name=[name for name, _ in rows],
        text=[each.text for _, each in rows],
        color=[each.look.colour for _, each in rows],
        **more,
    )


def _whiskers(plot: figure, source: ColumnDataSource, colour: str) -> None:
    pen = {"source": source, "line_color": colour, "line_width": 2}
    plot.segment("low", "y", "high", "y", name="whiskers", **pen)
    for end in "low", "high":
        plot.scatter(end, "y", name="caps", marker="dash", angle=pi / 2, size=10, **pen)


def _line(plot: figure, line: Line, across: Axis, up: Axis) -> list[Any]:
    """Returns its renderers."""
    known, look = [(x, each) for x, each in line.points if each.known], line.look
    readings, ticks = [each for _, each in known], across.ticks or {}
    source = source_of(
        readings,
        up,
        x=[x for x, _ in known],
        name=[line.name] * len(known),
        place=[each.about or ticks.get(x) or shown(x, across) for x, each in known],
    )
    own, drawn = {"source": source, "color": look.colour}, []
    if not line.joined or len(known) == 1:
        drawn.append(plot.segment("x", "low", "x", "high", name="whiskers", line_width=3, **own))
    elif any(each.low < each.high for each in readings):
        drawn.append(plot.varea("x", "low", "high", name="band", alpha=0.17, **own))
    if line.joined:
        drawn.append(plot.line("x", "value", name="line", line_width=2.5, **own))
    # Where markers would crowd, they are small, and only there for the hover.
    size = _size(look) if look.marker and len(known) <= 25 else 4
    marks = {"marker": _marker(look), "size": size, "hit_dilation": 18 / size}
    return [*drawn, plot.scatter("x", "value", name="points", **marks, **own)]


def _marker(look: Look) -> str:
    return _MARKERS.get(look.marker, look.marker)


def _size(look: Look) -> int:
    """Bokeh's pointed markers look smaller than its round ones."""
    return 8 if _marker(look) in ("circle", "square") else 11
