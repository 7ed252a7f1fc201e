"""What stands round a Bokeh figure's marks: its axes, legend, flag and hover."""

import re
from collections.abc import Iterable, Mapping, Sequence
from math import isfinite
from typing import Any

from bokeh.models import (
    BasicTicker,
    FixedTicker,
    HoverTool,
    Label,
    Legend,
    LegendItem,
    NoOverlap,
    NumeralTickFormatter,
    Range1d,
    Span,
)
from bokeh.plotting import figure

from kitchen_ui.charts.marks import Flag
from kitchen_ui.charts.scale import Axis
from kitchen_ui.drawing.lettering import width_of, wrapped
from kitchen_ui.drawing.palette import DASHES, EDGE, FONT, INK, SOFT_INK, WHITE
from kitchen_ui.words import WORDS

say = WORDS.under("charts.plot").say

#: The room for a row's name, and that for an upright axis with its label.
_NAME_WIDTH, _GUTTER = 116, 68
#: The width that is left beside the gutter on a phone.
_PHONE_ROOM = 260
LETTERING: dict[str, Any] = {"text_font": FONT, "text_font_size": "12px"}


def plain(text: str) -> str:
    """Bokeh reads what is between TeX's delimiters as a formula, so they are split invisibly."""
    return re.sub(r"\$(?=\$)|\\(?=[(\[])", "\\g<0>\N{WORD JOINER}", text)


def folded(text: str, width: float, size: int, bold: bool = False, most: int = 99) -> str:
    return plain("\n".join(wrapped(text, width, size, bold, most)))


def name_of(axis: Axis) -> str:
    return axis.name or axis.quantity or say("amount")


def formatter(axis: Axis) -> NumeralTickFormatter:
    return NumeralTickFormatter(format="0.[00]%" if axis.share else "0,0.[0000]")


def axis_across(
    plot: figure, axis: Axis, values: Iterable[float], room: tuple[float, float] = (0.04, 0.04)
) -> None:
    """`room` is left bare at each end, as a part of the range."""
    plot.x_range = _fit(plot.xaxis[0], axis, values, room)
    plot.xaxis.axis_label = folded(name_of(axis), 200, 12, bold=True, most=2)


def axis_up(plot: figure, axis: Axis, values: Iterable[float], height: int = 240) -> None:
    plot.y_range = _fit(plot.yaxis[0], axis, values, (0.04, 0.06))
    plot.yaxis.axis_label = folded(name_of(axis), height, 12, bold=True, most=1)
    plot.update(frame_height=height, min_border_left=_GUTTER)
    plot.xgrid.visible = False


def rows_down(
    plot: figure, names: Sequence[str], pitch: int, above: int = 0, name: str = ""
) -> None:
    """A row for each name, at 0, 1, 2 and so on downwards, under `above` bare pixels."""
    labels = [folded(each, _NAME_WIDTH, 12, most=3) for each in names]
    lines = [label.split("\n") for label in labels] or [[""]]
    pitch = max(pitch, 14 * max(map(len, lines)) + 6)
    widest = max(width_of(line, 12) for label in lines for line in label)
    plot.y_range = Range1d(len(lines) - 0.5, -0.5 - above / pitch)
    plot.update(
        frame_height=pitch * len(lines) + above,
        min_border_left=round(widest) + 16 + 26 * bool(name),
    )
    _own_ticks(plot.yaxis[0], dict(enumerate(labels)))
    plot.yaxis[0].update(axis_label=plain(name), major_tick_out=0, visible=any(names))
    plot.ygrid.visible = False


def point_out(plot: figure, flag: Flag | None, upright: bool) -> None:
    if flag is None:
        return
    line = {"line_color": flag.colour, "line_width": 1.5, "line_dash": "dashed"}
    dimension = "height" if upright else "width"
    plot.add_layout(
        Span(name="flag", location=flag.value, dimension=dimension, level="underlay", **line)
    )
    label = Label(name="flag_label", text=plain(flag.name), text_color=flag.colour, **LETTERING)
    label.update(text_font_style="bold", background_fill_color=WHITE)
    if upright:
        along = (flag.value - plot.x_range.start) / (plot.x_range.end - plot.x_range.start)
        align = "left" if along < 0.2 else "right" if along > 0.8 else "center"
        label.update(x=flag.value, y=plot.y_range.end, text_align=align, text_baseline="top")
    else:
        label.update(x=6, x_units="screen", y=flag.value, y_offset=3)
    plot.add_layout(label)


def legend(plot: figure, renderers: Mapping[str, Sequence[Any]]) -> None:
    """Under the axis, where it covers no marks. A name tags its renderers, and a tap hides them."""
    for name, drawn in renderers.items():
        for each in drawn:
            each.tags = [name] if name else []
    items = [
        LegendItem(label={"value": plain(name)}, renderers=list(drawn))
        for name, drawn in renderers.items()
        if name
    ]
    if items:
        widest = max(width_of(name, 12) for name in renderers) + 34
        key = Legend(name="legend", items=items, location="left", click_policy="hide")
        key.update(ncols=max(1, min(len(items), int(_PHONE_ROOM // widest))), spacing=6)
        key.update(border_line_color=None, margin=0, padding=2)
        key.update(label_text_font=FONT, label_text_font_size="12px", label_text_color=INK)
        plot.add_layout(key, "below")


def hover(plot: figure, renderers: Sequence[Any], *rows: tuple[str, str]) -> None:
    """Each row is a label and a column. Bokeh shows both as text, never as HTML."""
    tooltips = [(label, f"@{column}") for label, column in rows]
    plot.add_tools(
        HoverTool(
            name="hover",
            renderers=list(renderers),
            tooltips=tooltips,
            point_policy="follow_mouse",
            visible=False,
        )
    )


def say_if_empty(plot: figure, values: Iterable[float]) -> None:
    if not any(map(isfinite, values)):
        place = {"x": 24, "y": plot.frame_height // 2, "x_units": "screen", "y_units": "screen"}
        plot.add_layout(
            Label(
                name="empty",
                text=say("nothing"),
                text_color=SOFT_INK,
                background_fill_color=WHITE,
                **place,
                **LETTERING,
            )
        )


def style(plot: figure) -> None:
    plot.update(outline_line_color=None, min_border_right=18)
    plot.xaxis.major_label_policy = NoOverlap(min_distance=8)
    plot.grid.grid_line_color = EDGE
    for axis in plot.axis:
        axis.update(axis_line_color=DASHES, major_tick_line_color=DASHES, major_tick_in=0)
        axis.update(minor_tick_line_color=None)
        axis.update(major_label_text_font=FONT, major_label_text_font_size="12px")
        axis.update(axis_label_text_font=FONT, axis_label_text_font_size="12px")
        axis.update(major_label_text_color=SOFT_INK, axis_label_text_color=INK)
        axis.axis_label_text_font_style = "bold"


def _fit(side: Any, axis: Axis, values: Iterable[float], room: tuple[float, float]) -> Range1d:
    """Gives one of the figure's axes its ticks, and returns its range."""
    scale = axis.scale(values, 0, 800)
    if axis.ticks is not None:
        width = max(56, _PHONE_ROOM / max(1, len(axis.ticks)) - 18)
        _own_ticks(side, {at: folded(text, width, 12, most=3) for at, text in axis.ticks.items()})
    elif axis.label:
        _own_ticks(side, scale.ticks)
    else:
        side.ticker = BasicTicker(desired_num_ticks=5, min_interval=min(axis.steps, default=0))
        side.formatter = formatter(axis)
    if axis.share and not axis.label:
        # The bare room past the end is no place for "120%".
        side.bounds = (scale.low - 1, max(1, scale.high))
    spread = scale.high - scale.low
    return Range1d(scale.low - room[0] * spread, scale.high + room[1] * spread)


def _own_ticks(side: Any, labels: Mapping[float, str]) -> None:
    side.ticker = FixedTicker(ticks=list(labels))
    side.major_label_overrides = dict(labels)
