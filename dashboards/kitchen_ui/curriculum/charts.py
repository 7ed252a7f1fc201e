"""Findings as still pictures, which look the same on a screen and on paper."""

from collections.abc import Mapping
from itertools import cycle

from kitchen_core.lab import Estimate
from kitchen_ui.charts import grids
from kitchen_ui.charts.bars import intervals
from kitchen_ui.charts.frame import Frame
from kitchen_ui.charts.lines import Line, lines
from kitchen_ui.charts.marks import MARKERS, Flag, Look, Reading
from kitchen_ui.charts.scale import WHOLE, Axis
from kitchen_ui.curriculum.findings import Curves, Dots, Timeline, shown
from kitchen_ui.drawing.palette import ACCENT, GOOD, LINK
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.words import WORDS

say = WORDS.under("charts.lesson").say

WIDE, NARROW = 520, 340
_LOOKS = list(map(Look, (LINK, ACCENT, GOOD, "#7d3f98", "#96690a"), MARKERS))
BOTS, GUESS, HAND = range(3)


def dots(chart: Dots, width: int, marks: Mapping[str, int] | None = None) -> Scene:
    """`marks` gives some rows the mark of a guess or of a game played by hand."""
    rows = [(k, _reading(each, (marks or {}).get(k, BOTS))) for k, each in chart.rows.items()]
    said = "; ".join(say("row", name=name, figure=each.text) for name, each in rows)
    frame = Frame(width, say("dots", title=chart.title, rows=said))
    share = any(each.share for each in chart.rows.values() if each.known)
    axis = Axis(holds=[1] if share else [], share=share, most_steps=5, slack=1)
    intervals(frame, rows, axis, Flag(*chart.line) if chart.line else None)
    return frame.finish()


def curves(chart: Curves, width: int) -> Scene:
    said = " ".join(
        say("line", name=name, first=shown(a), start=start, last=shown(b), end=end)
        for name, line in chart.series.items()
        if line
        for (start, a), (end, b) in [(line[0], line[-1])]
    )
    frame = Frame(width, say("curves", title=chart.title, across=chart.x_label, lines=said))
    looks = dict(zip(chart.series, cycle(_LOOKS)))
    frame.legend(looks)
    series = [_line(chart.series[name], look) for name, look in looks.items()]
    points = [point for line in chart.series.values() for point in line]
    whole = all(x == round(x) for x, _ in [*points, *chart.points.values()])
    across = Axis(chart.x_label, steps=WHOLE if whole else (), most_steps=9)
    up = Axis(holds=[0], share=any(each.share for _, each in points), most_steps=5)
    flag = Flag(*chart.line) if chart.line else None
    lines(frame, series, across, up, flag=flag, named=chart.points)
    return frame.finish()


def timeline(chart: Timeline, width: int) -> Scene:
    frame = Frame(width, chart.title)
    stretches = [
        grids.Stretch(name, start, end, Look(hollow=True), word)
        for name, row in chart.rows.items()
        for start, end, word in row
    ]
    axis = Axis(holds=[chart.seconds], slack=0, label=lambda tick: say("seconds", n=tick))
    grids.timeline(frame, list(chart.rows), stretches, axis)
    return frame.finish()


def _line(points: list[tuple[float, Estimate]], look: Look) -> Line:
    known = [(x, _reading(each)) for x, each in points if each.known]
    # A straight line that was worked out has no measured points to mark.
    straight = len(known) <= 2 and not any(each.games for _, each in points)
    return Line(known, look._replace(marker="") if straight else look)


def _reading(found: Estimate, mark: int = BOTS) -> Reading:
    return Reading(found.value, found.low, found.high, shown(found), _LOOKS[mark])
