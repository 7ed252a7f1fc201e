"""A debrief's charts."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle
from typing import TYPE_CHECKING, Any, NamedTuple

import htpy as h

from kitchen_core.errors import BadInput, quoted
from kitchen_core.formats.replays import Record
from kitchen_core.game import Game
from kitchen_core.teaching import Debrief, Span
from kitchen_core.words import numeral
from kitchen_ui.charts import bars as bar_charts
from kitchen_ui.charts import grids
from kitchen_ui.charts.frame import Frame
from kitchen_ui.charts.lines import Line, lines
from kitchen_ui.charts.marks import MARKERS, Look, Reading
from kitchen_ui.charts.scale import CLOCK, WHOLE, Axis
from kitchen_ui.drawing import palette
from kitchen_ui.drawing.area import Area
from kitchen_ui.page.markup import action, picture
from kitchen_ui.words import WORDS

if TYPE_CHECKING:
    from bokeh.plotting import figure

say = WORDS.under("debrief").say

_WIDE, _CARD, _NARROW = 1300, 420, 350
_FILLS = ("#3f9467", palette.COIN, "#e88a74", "#8db8de", "#e6dccb", "#c4a3d3")
_STATES = [Look(f, "", hatch) for f, hatch in zip(_FILLS, ("", *".x/|\\"), strict=True)]
_SEATS = list(map(Look, palette.SEATS, MARKERS))
_GAIN, _LOSS = Look(palette.LINK), Look(palette.ACCENT)


class Chart(NamedTuple):
    title: str
    frame: Frame
    #: Of a timeline: each span, and where it was drawn.
    stretches: Sequence[tuple[Span, Area]] = ()


def charts_of(
    debrief: Debrief, game: Game[Any], narrow: bool = False, page_width: int = _WIDE
) -> Iterator[Chart]:
    """The one list of a debrief's charts, for its tab and for `figures`."""
    width, round_name = _NARROW if narrow else _CARD, game.words.get("game.round") or say("round")
    if debrief.timeline:
        yield _timeline(
            say("timeline"), debrief.timeline, max(_NARROW, min(_WIDE, page_width - 60))
        )
    for title, amounts in debrief.bars.items():
        if amounts:
            yield _bars(title, amounts, width)
    for title, series in debrief.curves.items():
        if any(len(values) > 1 for values in series.values()):
            yield _curves(title, series, round_name, width)


def figures(game: Game[Any] | Record, seat: int = 0) -> dict[str, "figure"]:
    """Each chart of a seat's debrief as a new Bokeh figure, by title."""
    from kitchen_core.lab.game_tables import debrief_of, game_of
    from kitchen_ui.charts import plots

    played = game_of(game)
    if type(seat) is not int or seat not in range(played.players):
        raise BadInput(say("no_seat", given=quoted(seat)))
    charts = charts_of(debrief_of(played, seat), played)
    return plots.figures_of(note for chart in charts for note in chart.frame.notes)


def tappable(chart: Chart, step_at: Callable[[float], int]) -> h.Node:
    """A timeline. Tapping a bar calls `on_timeline` with the step at which it began."""
    scene = chart.frame.finish()
    width = scene.width
    # Not buttons: there can be hundreds, and keyboards have the replay's slider.
    taps = (
        h.span(
            ".spot",
            style=f"left:{area.x / width:.2%};top:{area.y / scene.height:.2%};border-radius:0;"
            f"width:{area.w / width:.2%};height:{area.h / scene.height:.2%}",
            data_do=action("timeline", step_at(span.start)),
        )
        for span, area in chart.stretches
    )
    style = f"position:relative;width:100%;max-width:{width}px;margin:0 auto"
    return h.div(".timeline", style=style)[picture(scene), list(taps)]


def _timeline(title: str, spans: Sequence[Span], width: int) -> Chart:
    states = dict.fromkeys([*WORDS.lines("debrief.states"), *(span.state for span in spans)])
    looks = dict(zip(states, cycle(_STATES)))
    whole = sum(span.end - span.start for span in spans) or 1
    shares = {
        f"{state} {numeral(sum(lengths) / whole, '.0%')}": look
        for state, look in looks.items()
        if (lengths := [span.end - span.start for span in spans if span.state == state])
    }
    frame = Frame(width, say("timeline_label", shares=list(shares)), title=title)
    frame.legend(shares)
    rows = list(dict.fromkeys(span.row for span in spans))
    stretches = [
        grids.Stretch(span.row, span.start, span.end, looks[span.state], state=span.state)
        for span in spans
    ]
    axis = Axis(say("minutes"), label=_clock, steps=CLOCK, most_steps=width // 60, slack=0)
    areas = grids.timeline(frame, rows, stretches, axis)
    return Chart(title, frame, list(zip(spans, areas, strict=True)))


def _curves(
    title: str, series: Mapping[str, Sequence[float]], round_name: str, width: int
) -> Chart:
    ends = [f"{name} {numeral(values[-1], 'g')}" for name, values in series.items() if values]
    frame = Frame(width, say("curves_label", title=title, ends=ends), title=title)
    looks = dict(zip(series, cycle(_SEATS)))
    frame.legend(looks)
    drawn = [
        Line(list(enumerate(map(Reading, series[name]))), looks[name], name=name) for name in series
    ]
    lines(frame, drawn, Axis(say("after", round=round_name), steps=WHOLE), Axis())
    return Chart(title, frame)


def _bars(title: str, amounts: Mapping[str, float], width: int) -> Chart:
    rows = [
        (
            name,
            Reading(
                n, text=numeral(round(n, 1), "g").replace("-", "−"), look=_LOSS if n < 0 else _GAIN
            ),
        )
        for name, n in amounts.items()
    ]
    amounts_said = [f"{name} {each.text}" for name, each in rows]
    frame = Frame(width, say("bars_label", title=title, figures=amounts_said), title=title)
    bar_charts.bars(frame, rows, Axis())
    return Chart(title, frame)


def _clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"
