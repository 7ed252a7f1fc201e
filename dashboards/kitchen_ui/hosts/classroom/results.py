"""What the class has found in its task, for the projector."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import accumulate
from math import inf

import htpy as h

from kitchen_core import lab
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.model import STEPS, Lesson, step_name
from kitchen_ui.hosts.classroom.room import MOST_GAMES, Room
from kitchen_ui.page.markup import button, card, stage
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.shell.results import charts
from kitchen_ui.shell.results.codes import Report
from kitchen_ui.shell.results.pooled import PooledLesson
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.teacher").say

_BOT_GAMES = 60


class Results(Screen):
    def __init__(self, visit: Visit, room: Room) -> None:
        super().__init__(visit)
        self.room = room
        self._pooled: PooledLesson | None = None
        self._bots: tuple[int, lab.Simulation] | None = None

    def parts(self) -> Sequence[Screen]:
        return [self._pooled] if self._pooled and self.room.settings.revealed else []

    def wake_in(self) -> float | None:
        return 0.0 if self._bots and not self._bots[1].done else None

    def on_wake(self) -> None:
        if self._bots:
            self._bots[1].step(self.visit.slice_seconds)

    def on_reveal(self, revealed: bool) -> None:
        self.room.reveal(bool(revealed))

    def render(self) -> h.Node:
        room = self.room
        if room.task.lesson is None:
            self._pooled = None
            return self._scores()
        lesson = room.task.lesson.number
        if self._pooled is None or self._pooled.lesson != lesson:
            self._pooled = PooledLesson(self.visit, lesson, MOST_GAMES)
        reports = room.lessons.reports(lesson, room.is_here)
        locked = sum(any(key.startswith("guess.") for key in report) for report in reports)
        reveal = button(
            say("hide" if room.settings.revealed else "reveal"),
            "reveal",
            not room.settings.revealed,
            look="plain" if room.settings.revealed else "main",
        )
        status = say("locked_in", count=locked, students=len(reports))
        hidden = not room.settings.revealed and [" ", say("hidden")]
        return [
            card(
                None,
                _steps(load(lesson), reports),
                h.div(".row.spread")[h.p[status, hidden], reveal],
            ),
            room.settings.revealed and self._pooled.show(reports),
        ]

    def _scores(self) -> h.Node:
        room = self.room
        tables = room.tables.all if room.tables else []
        scores = [score for table in tables for score in table.final_scores]
        if self._bots and self._bots[0] != room.task.number:
            self._bots = None
        if not scores:
            return None
        place, waiting = (
            room.task.place,
            not (room.paused or all(t.match.game.over for t in tables)),
        )
        if self._bots is None and not waiting:
            run = lab.Simulation(place.rules, players=place.players, games=_BOT_GAMES, workers=1)
            self._bots = room.task.number, run
        bots = self._bots[1].estimate("score") if self._bots and self._bots[1].done else None
        title = say("scores.title", unit=place.spec.words.get("game.score") or say("scores.points"))
        width = 360 if self.visit.narrow else 760
        scene = charts.dots(
            title, {say("scores.class"): scores}, bots, False, width, lambda row: (0, inf)
        )
        source = say("scores.bots", games=_BOT_GAMES, bot=place.spec.lab_bot)
        return card(
            title,
            stage(scene),
            h.p(".small.soft")[source if bots else say("scores.bots_wait")],
        )


def _steps(lesson: Lesson, reports: Collection[Report]) -> h.Node:
    """How many are at each step, and the minutes of the lesson in which it is planned."""
    counts = Counter(report.get("step") for report in reports)
    return h.ol(".tally", aria_label=say("steps"))[
        (
            h.li(class_={"busy": counts[step] > 0})[
                h.strong[step_name(step)],
                " ",
                h.span(".count")[counts[step]],
                " ",
                h.span(".small")[say("minutes", start=end - length, end=end)],
            ]
            for step, length, end in zip(
                STEPS, lesson.minutes, accumulate(lesson.minutes), strict=True
            )
        )
    ]
