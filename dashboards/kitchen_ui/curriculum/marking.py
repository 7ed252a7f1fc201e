"""Marks worked out again from a pair's answers, whether or not they pressed Check."""

from math import inf

from kitchen_ui.curriculum.answers import Mark
from kitchen_ui.curriculum.model import Lesson, Texts
from kitchen_ui.curriculum.studies import FEWEST_GAMES, Bench, Run

Marks = dict[str, Mark]
#: The boxes that say what bots play, where they do the marking.
MARKED_BY_BOTS = ("answer.", "guess.", "dial.", "house_")


def examination(lesson: Lesson, texts: Texts, bench: Bench) -> Run:
    """A mark must not depend on the computer, so only a rehearsal plays fewer games for it."""
    assert lesson.examine is not None
    whole = bench if bench.most_games == FEWEST_GAMES else Bench()
    return Run(lesson.examine(whole, texts), patience=inf)


class Marker:
    """Where bots must play for a mark, it has none until `step` has played their games."""

    def __init__(self) -> None:
        self._runs: dict[object, Run] = {}

    @property
    def busy(self) -> bool:
        return any(run.findings is None for run in self._runs.values())

    def marks(self, lesson: Lesson, texts: Texts) -> Marks | None:
        if lesson.examine is None:
            return lesson.mark(texts)
        counted = {k: v for k, v in texts.items() if k.startswith(MARKED_BY_BOTS)}
        key = lesson, frozenset(counted.items())
        if key not in self._runs:
            self._runs[key] = examination(lesson, counted, Bench())
        found = self._runs[key].findings
        return None if found is None else lesson.mark(texts, found)

    def step(self, seconds: float = 0.2) -> None:
        if run := next((run for run in self._runs.values() if run.findings is None), None):
            run.step(seconds)
