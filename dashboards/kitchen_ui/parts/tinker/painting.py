"""An experiment outside the app: under a notebook's cell, as an image, a page or figures."""

from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING

import htpy as h
from markupsafe import Markup

from kitchen_core import BadInput, lab
from kitchen_core.lab.checkup import Finding
from kitchen_core.words import capital, numeral
from kitchen_ui.charts.frame import Note
from kitchen_ui.drawing import palette
from kitchen_ui.drawing.svg import to_image, to_svg
from kitchen_ui.page.markup import card, picture, printable, styles
from kitchen_ui.parts.tinker.charts import WIDE, chart_of, chart_of_finding, notes_of
from kitchen_ui.parts.tinker.standings import standings_page, standings_picture
from kitchen_ui.words import WORDS

if TYPE_CHECKING:
    from bokeh.plotting import figure

say = WORDS.under("tinker.page").say

STYLES = Path(__file__).with_name("tinker.css")
_FRAME = (
    f"max-width:{WIDE + 26}px;padding:12px;border:1px solid {palette.EDGE};border-radius:12px;"
    f"background:#fff;color:{palette.INK};font:15px/1.4 {palette.FONT}"
)


def paint(experiment: lab.Experiment, kind: str) -> str:
    """`kind` is "html" for a notebook, "svg" for an image, or "page"."""
    if isinstance(experiment, lab.Arena) and kind != "svg":
        return (standings_page if kind == "page" else standings_picture)(experiment)
    if kind == "page":
        return _page(experiment)
    # An image travels without the sentence, so it must itself say that it is partial.
    scene = chart_of(experiment, caption=experiment.shortfall if kind == "svg" else "")
    if kind == "svg":
        return to_image(scene)
    sentence = h.p(style="margin:0 0 8px")[experiment.sentence]
    return str(h.div(style=_FRAME)[sentence, Markup(to_svg(scene))])


def main_figure(experiment: lab.Experiment) -> "figure":
    from kitchen_ui.charts import plots

    return plots.figure_of(_notes(experiment)[0])


def all_figures(experiment: lab.Experiment) -> dict[str, "figure"]:
    from kitchen_ui.charts import plots

    return plots.figures_of(_notes(experiment))


def _notes(experiment: lab.Experiment) -> list[Note]:
    notes = notes_of(experiment) if experiment.played else []
    if not notes:
        raise BadInput(WORDS.say("charts.plot.no_chart"))
    # A figure travels without the sentence, so it must itself say that it is partial.
    partial = [experiment.shortfall] if experiment.shortfall else []
    return [note._replace(captions=[*note.captions, *partial]) for note in notes]


def findings(health: lab.Health, narrow: bool = False) -> h.Node:
    return h.div(".findings")[(_finding(finding, narrow) for finding in health.findings)]


def _finding(finding: Finding, narrow: bool) -> h.Node:
    return card(
        finding.title,
        finding.sentence and h.p[finding.sentence],
        bool(finding.bars or finding.curves) and picture(chart_of_finding(finding, narrow)),
        (
            h.p[
                h.strong[say("figure", name=capital(name), value=found.show(found.value)), " "],
                h.span(".small.soft")[say("figure_help", interval=found.span, help=help)],
            ]
            for name, (found, help) in finding.figures.items()
        ),
        h.p(".small.soft.meaning")[finding.meaning],
    )


def _page(experiment: lab.Experiment) -> str:
    rows, words = experiment.summary_rows(), experiment.spec.words
    numbers = h.table[
        h.tr[(h.th[name] for row in rows[:1] for name in row)],
        (h.tr[(h.td[_cell(value)] for value in row.values())] for row in rows),
    ]
    health = isinstance(experiment, lab.Health) and findings(experiment)
    return printable(
        experiment.title,
        styles(STYLES),
        h.h1[experiment.title],
        h.p(".lead")[experiment.sentence],
        experiment.shortfall and h.p(".note")[experiment.shortfall],
        health or picture(chart_of(experiment)),
        h.h2[say("python")],
        h.pre[experiment.code],
        h.h2[say("numbers")],
        h.div(".scroll")[numbers],
        h.p(".small.soft")[say("by_bots"), " ", words.get("game.own")],
    )


def _cell(value: object) -> str:
    if isinstance(value, float):
        return numeral(value, ".4g") if isfinite(value) else "–"
    return "" if value is None else str(value)
