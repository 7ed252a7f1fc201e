"""One lesson's pooled results, beside what the bots measure."""

from collections.abc import Collection

import htpy as h

from kitchen_core.lab import Estimate
from kitchen_ui.curriculum import pooling
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.page.markup import card, stage
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.shell.results import charts
from kitchen_ui.shell.results.codes import Report
from kitchen_ui.words import WORDS

say = WORDS.under("results").say


class PooledLesson(Screen):
    def __init__(self, visit: Visit, lesson: int, most_games: int | None = None) -> None:
        super().__init__(visit)
        self.lesson = lesson
        self._meanings = {k: m for k, m in pooling.meanings(lesson).items() if m.source}
        own_designs = load(lesson).exhibit is not None
        self._bots = None if own_designs else pooling.bots_run(lesson, most_games)

    @property
    def _playing(self) -> bool:
        return self._bots is not None and self._bots.findings is None

    def wake_in(self) -> float | None:
        return 0.0 if self._playing else None

    def on_wake(self) -> None:
        if self._bots:
            self._bots.step(min(0.05, self.visit.slice_seconds))

    def show(self, reports: Collection[Report]) -> h.Node:
        quantities = dict.fromkeys(meaning.quantity for meaning in self._meanings.values())
        drawn = [chart for quantity in quantities if (chart := self._chart(quantity, reports))]
        return [
            drawn or h.p(".soft")[say("none_yet")],
            self._playing and h.p(".soft")[say("bots_playing")],
        ]

    def _chart(self, quantity: str, reports: Collection[Report]) -> h.Node:
        keys = {k: m for k, m in self._meanings.items() if m.quantity == quantity}
        rows = {
            meaning.source: [r[key] for r in reports if meaning.allows(r.get(key))]
            for key, meaning in keys.items()
            if not key.startswith("bots.")
        }
        if not any(rows.values()):
            return None
        (key, meaning), *_ = keys.items()
        findings, width = self._bots and self._bots.findings, 360 if self.visit.narrow else 760
        bots = pooling.bots_figure(findings, key) if findings else None
        legend = ""

        def possible(row: str) -> tuple[float, float]:
            return next(
                (m for m in keys.values() if m.source == row), [*keys.values()][-1]
            ).possible

        if meaning.kind == "choice":
            chosen = {name: list(map(str, values)) for name, values in rows.items()}
            verdict = bots if isinstance(bots, str) else None
            scene = charts.votes(meaning.label, meaning.options, chosen, verdict, width)
        else:
            numbers = {name: list(map(float, values)) for name, values in rows.items()}
            figure = bots if isinstance(bots, Estimate) else None
            if figure is None and meaning.spans_magnitudes:
                scene = charts.magnitudes(meaning.label, numbers, width)
                legend = say("key_middle")
            else:
                scene = charts.dots(
                    meaning.label, numbers, figure, meaning.kind == "share", width, possible
                )
                legend = say("key_average")
        return card(
            meaning.label, stage(scene, name=quantity), legend and h.p(".small.soft")[legend]
        )
