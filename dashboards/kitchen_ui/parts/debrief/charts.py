"""A debrief's charts."""

from collections.abc import Callable, Mapping, Sequence
from itertools import cycle

import htpy as h

from kitchen_core.teaching import Span
from kitchen_ui.charts import bars as bar_charts
from kitchen_ui.charts import grids
from kitchen_ui.charts.frame import Frame
from kitchen_ui.charts.lines import Line, lines
from kitchen_ui.charts.marks import MARKERS, Look, Reading
from kitchen_ui.charts.scale import CLOCK, WHOLE, Axis
from kitchen_ui.drawing import palette
from kitchen_ui.page.markup import action, picture
from kitchen_ui.words import WORDS

say = WORDS.under("debrief").say

_WIDE, _CARD, _NARROW = 1300, 420, 350
_FILLS = ("#3f9467", palette.COIN, "#e88a74", "#8db8de", "#e6dccb", "#c4a3d3")
_STATES = [Look(f, "", hatch) for f, hatch in zip(_FILLS, ("", *".x/|\\"), strict=True)]
_SEATS = list(map(Look, palette.SEATS, MARKERS))
_GAIN, _LOSS = Look(palette.LINK), Look(palette.ACCENT)


def timeline(spans: Sequence[Span], step_at: Callable[[float], int], page_width: int) -> h.Node:
    """Tapping a bar calls `on_timeline` with the step at which it began."""
    states = dict.fromkeys([*WORDS.lines("debrief.states"), *(span.state for span in spans)])
    looks = dict(zip(states, cycle(_STATES)))
    whole = sum(span.end - span.start for span in spans) or 1
    shares = {
        f"{state} {sum(lengths) / whole:.0%}": look
        for state, look in looks.items()
        if (lengths := [span.end - span.start for span in spans if span.state == state])
    }
    width = max(_NARROW, min(_WIDE, page_width - 60))
    frame = Frame(width, say("timeline_label", shares=list(shares)))
    frame.legend(shares)
    rows = list(dict.fromkeys(span.row for span in spans))
    stretches = [grids.Stretch(span.row, span.start, span.end, looks[span.state]) for span in spans]
    axis = Axis(say("minutes"), label=_clock, steps=CLOCK, most_steps=width // 60, slack=0)
    areas, scene = grids.timeline(frame, rows, stretches, axis), frame.finish()
    # Not buttons: there can be hundreds, and keyboards have the replay's slider.
    taps = (
        h.span(
            ".spot",
            style=f"left:{area.x / width:.2%};top:{area.y / scene.height:.2%};border-radius:0;"
            f"width:{area.w / width:.2%};height:{area.h / scene.height:.2%}",
            data_do=action("timeline", step_at(span.start)),
        )
        for span, area in zip(spans, areas, strict=True)
    )
    style = f"position:relative;width:100%;max-width:{width}px;margin:0 auto"
    return h.div(".timeline", style=style)[picture(scene), list(taps)]


def curves(
    title: str, series: Mapping[str, Sequence[float]], round_name: str, narrow: bool
) -> h.Node:
    ends = [f"{name} {values[-1]:g}" for name, values in series.items() if values]
    frame = Frame(_NARROW if narrow else _CARD, say("curves_label", title=title, ends=ends))
    looks = dict(zip(series, cycle(_SEATS)))
    frame.legend(looks)
    drawn = [Line(list(enumerate(map(Reading, series[name]))), looks[name]) for name in series]
    lines(frame, drawn, Axis(say("after", round=round_name), steps=WHOLE), Axis())
    return picture(frame.finish())


def bars(title: str, amounts: Mapping[str, float], narrow: bool) -> h.Node:
    rows = [
        (
            name,
            Reading(n, text=f"{round(n, 1):g}".replace("-", "−"), look=_LOSS if n < 0 else _GAIN),
        )
        for name, n in amounts.items()
    ]
    figures = [f"{name} {each.text}" for name, each in rows]
    frame = Frame(_NARROW if narrow else _CARD, say("bars_label", title=title, figures=figures))
    bar_charts.bars(frame, rows, Axis())
    return picture(frame.finish())


def _clock(seconds: float) -> str:
    return f"{seconds // 60:.0f}:{seconds % 60:02.0f}"
