"""A debrief's charts. Dashes, markers and hatching say all that their colours do."""

from collections.abc import Callable, Mapping, Sequence
from itertools import cycle
from typing import Any

import htpy as h
from bokeh import models
from bokeh.plotting import figure

from kitchen_core.teaching import Span
from kitchen_core.tutor.wording import WORDS, say
from kitchen_ui.drawing import palette
from kitchen_ui.page.markup import chart

_DASHES = ("solid", "dashed", "dotted", "dashdot")
_MARKERS = ("circle", "square", "triangle", "diamond", "inverted_triangle", "hex")
_STATES = ("#3f9467", palette.COIN, "#e88a74", "#8db8de", "#e6dccb", "#c4a3d3")
_HATCHES = (" ", ".", "x", "/", "|", "\\")
_MARKED_POINTS = 25


def timeline(spans: Sequence[Span], step_at: Callable[[float], int]) -> h.Node:
    """Tapping a bar calls `on_timeline` with the step at which it began."""
    rows = list(dict.fromkeys(span.row for span in spans))
    end = max(span.end for span in spans)
    plot = _plot(110 + 30 * len(rows), y_range=rows[::-1], x_range=(0, end or 1))
    shares = []
    states = dict.fromkeys([*WORDS.lines("debrief.states"), *(span.state for span in spans)])
    whole = sum(span.end - span.start for span in spans) or 1
    for state, colour, hatch in zip(states, cycle(_STATES), cycle(_HATCHES)):
        own = [span for span in spans if span.state == state]
        if not own:
            continue
        shares.append(f"{state} {sum(span.end - span.start for span in own) / whole:.0%}")
        data = {
            "row": [span.row for span in own],
            "start": [span.start for span in own],
            "end": [span.end for span in own],
            "pick": [step_at(span.start) for span in own],
        }
        bars = plot.hbar(
            y="row", left="start", right="end", height=0.72, source=models.ColumnDataSource(data),
            fill_color=colour, line_color=palette.WHITE, hatch_pattern=hatch, hatch_alpha=0.35,
            hatch_color=palette.INK, hatch_scale=7, legend_label=shares[-1],
        )  # fmt: skip
        bars.nonselection_glyph = None
    plot.add_tools(models.TapTool())
    plot.xaxis.ticker = models.AdaptiveTicker(base=60, mantissas=[1, 2, 5, 10, 15, 30])
    plot.xaxis.formatter = models.CustomJSTickFormatter(
        code="return `${Math.floor(tick / 60)}:${String(tick % 60).padStart(2, '0')}`"
    )
    plot.xaxis.axis_label = say("debrief.minutes")
    plot.ygrid.visible = False
    _legend_above(plot)
    return chart(
        plot, say("debrief.timeline_label", shares=", ".join(shares)), "timeline", "timeline"
    )


def curves(title: str, lines: Mapping[str, Sequence[float]], round_name: str) -> h.Node:
    plot = _plot(250)
    looks = zip(lines.items(), cycle(palette.SEATS), cycle(_DASHES), cycle(_MARKERS))
    for (name, values), colour, dash, marker in looks:
        points = list(range(len(values))), list(values)
        plot.line(*points, color=colour, line_dash=dash, line_width=2.5, legend_label=name)
        if len(values) <= _MARKED_POINTS:
            plot.scatter(*points, color=colour, marker=marker, size=8, legend_label=name)
    if all(value >= 0 for values in lines.values() for value in values):
        plot.y_range.start = 0
    plot.xaxis.ticker = models.BasicTicker(min_interval=1, num_minor_ticks=0)
    plot.xaxis.axis_label = say("debrief.after", round=round_name)
    _legend_above(plot)
    ends = ", ".join(f"{name} {values[-1]:g}" for name, values in lines.items() if values)
    return chart(plot, say("debrief.curves_label", title=title, ends=ends), title)


def bars(title: str, amounts: Mapping[str, float]) -> h.Node:
    names, values = list(amounts), list(amounts.values())
    low, high = min(0, *values), max(0, *values)
    room = 0.16 * (high - low or 1)
    plot = _plot(
        44 + 30 * len(names), y_range=names[::-1], x_range=(low - room * (low < 0), high + room)
    )
    colours = [palette.ACCENT if value < 0 else palette.LINK for value in values]
    plot.hbar(y=names, right=values, height=0.7, color=colours)
    figures = [f"{round(value, 1):g}".replace("-", "−") for value in values]
    plot.text(
        x=[max(0, value) for value in values], y=names, text=figures, x_offset=5,
        text_baseline="middle", text_font_size="13px", text_font_style="bold",
        text_color=palette.INK,
    )  # fmt: skip
    plot.ygrid.visible = False
    listed = ", ".join(f"{name} {text}" for name, text in zip(names, figures, strict=True))
    return chart(plot, f"{title}: {listed}", title)


def _plot(height: int, **ranges: Any) -> Any:
    plot = figure(
        height=height, sizing_mode="stretch_width", tools="", toolbar_location=None,
        outline_line_color=None, **ranges,
    )  # fmt: skip
    for axis in plot.axis:
        axis.update(
            major_label_text_font_size="12px", major_label_text_color=palette.INK,
            axis_label_text_font_size="12px", axis_label_text_font_style="normal",
            axis_line_color=palette.DASHES, major_tick_line_color=None, minor_tick_line_color=None,
        )  # fmt: skip
    return plot


def _legend_above(plot: Any) -> None:
    legend = plot.legend[0]
    legend.update(
        ncols=min(3, len(legend.items)), location="left", border_line_color=None, padding=0,
        margin=4, spacing=12, label_text_font_size="12px", label_text_color=palette.INK,
    )  # fmt: skip
    plot.center.remove(legend)
    plot.add_layout(legend, "above")
