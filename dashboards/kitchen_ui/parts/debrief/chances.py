"""A review's chart: the chance of winning, with costly choices and swings of luck marked."""

from typing import TYPE_CHECKING

import htpy as h
from markupsafe import Markup

from kitchen_core import lab
from kitchen_core.game import SECOND
from kitchen_core.words import numeral
from kitchen_ui.charts.frame import Frame
from kitchen_ui.charts.lines import Line, lines
from kitchen_ui.charts.marks import Look, Reading
from kitchen_ui.charts.scale import WHOLE, Axis
from kitchen_ui.drawing import palette
from kitchen_ui.drawing.svg import to_svg
from kitchen_ui.words import WORDS

if TYPE_CHECKING:
    from bokeh.plotting import figure

say = WORDS.under("debrief.review").say

_LINE = Look(marker="")
_CHOICE, _LUCK = Look(palette.ACCENT, "diamond"), Look(palette.GOOD, "square")
_IN_A_NOTEBOOK = 640


def chart(review: lab.Review, width: int, height: int = 130) -> Frame:
    chances = review.chances
    figures = [numeral(each.value, ".0%") for each in chances.values()]
    frame = Frame(width, say("label", figures=figures), title=say("chance"))
    points = [(step, Reading(each.value, each.low, each.high)) for step, each in chances.items()]
    series = [Line(points, _LINE, name=say("chance"))]
    for swing in review.swings:
        ends = [(step, Reading(chances[step].value)) for step in swing.span]
        series.append(Line(ends, _LUCK, name=say("luck")))
    named = {}
    for number, each in enumerate(review.mistakes, 1):
        if each.clear:
            top = each.left_with + each.cost.value
            start = each.span[0]
            fall = [(start, Reading(top)), (start, Reading(each.left_with))]
            series.append(Line(fall, _CHOICE, name=say("choice")))
            named[str(number)] = start, top
    game = review.game
    unit, last = ("seconds", game.clock / SECOND) if game.realtime else ("moves", len(game.history))
    across = Axis(say(unit), holds=[0, last], steps=WHOLE, slack=0)
    up = Axis(share=True, holds=[0, 1], most_steps=4, quantity=say("chance"))
    lines(frame, series, across, up, height, named=named)
    if keys := {line.name: line.look for line in series[1:]}:
        frame.legend(keys)
    return frame


def paint(review: lab.Review) -> str:
    """For a notebook's cell."""
    style = f"max-width:{_IN_A_NOTEBOOK}px;padding:12px;background:#fff;color:{palette.INK}"
    return str(
        h.div(style=style)[
            h.strong[say("chance")],
            Markup(to_svg(chart(review, _IN_A_NOTEBOOK, 180).finish())),
            h.p[review.sentence],
            h.ol[(h.li[review.about(each)] for each in review.mistakes)],
            (h.p[review.about(each)] for each in review.swings),
        ]
    )


def figure_of(review: lab.Review) -> "figure":
    from kitchen_ui.charts import plots

    return plots.figure_of(chart(review, _IN_A_NOTEBOOK).notes[0])
