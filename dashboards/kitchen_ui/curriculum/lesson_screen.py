"""One lesson: its seven steps along the top, and the step that the pair has reached."""

from collections.abc import Callable, Sequence

import htpy as h

from kitchen_core import BadInput
from kitchen_ui.curriculum import blocks, catalogue
from kitchen_ui.curriculum.desk import Desk, Listener
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.model import STEPS, step_name
from kitchen_ui.curriculum.steps.base import BoardStep, StepScreen
from kitchen_ui.curriculum.steps.exercise import ExerciseScreen
from kitchen_ui.curriculum.steps.measuring import ChangeScreen, MeasureScreen
from kitchen_ui.curriculum.steps.playing import PlayStep
from kitchen_ui.curriculum.steps.thinking import DiscussScreen, OpeningScreen, PredictScreen
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.curriculum.work import Work, read_games, read_work
from kitchen_ui.page import keeping
from kitchen_ui.page.markup import Look, action, button, card, gadget, link, styles, upload
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit

say = SHARED.under("lesson_screen").say

_SCREENS: dict[str, Callable[[Desk], StepScreen]] = {
    "question": OpeningScreen,
    "predict": PredictScreen,
    "play": PlayStep,
    "measure": MeasureScreen,
    "change": ChangeScreen,
    "exercise": ExerciseScreen,
    "discuss": DiscussScreen,
}
_TO_THE_TOP = blocks.STYLES.with_name("top.js")
#: The steps that would give the answer away.
_AFTER_PREDICTING = ("play", "measure", "change")


class _PredictFirst(StepScreen):
    def render(self) -> h.Node:
        return card(
            say("predict_first"),
            h.p[say("locked_out")],
            not self.desk.in_cells
            and h.div(".row")[button(say("go_predict"), "step", "predict", look="main")],
        )


class LessonScreen(Screen):
    """`listener` hears the pair's progress and results. No run has over `most_games` games.

    With `only`, it is that one step, for a notebook.
    """

    def __init__(
        self,
        visit: Visit,
        number: object,
        listener: Listener | None = None,
        most_games: int | None = None,
        only: str | None = None,
    ) -> None:
        super().__init__(visit)
        self.lesson = load(number)
        self.subject = self._place = self.lesson.place
        self.desk = Desk(visit, self.lesson, listener, most_games, in_cells=only is not None)
        self._only = only
        self._clearing = self._has_moved = False
        self._open("play" if "_play" in visit.address else self.desk.work.step)

    def parts(self) -> Sequence[Screen]:
        return (self.body,)

    def render(self) -> h.Node:
        was_waiting = isinstance(self.body, _PredictFirst)
        if self.desk.follow() or (was_waiting and self.desk.work.guesses):
            self._open(self.step)
        body = self.body.render()
        playing = self.body.playing if isinstance(self.body, BoardStep) else None
        self.subject = Place.of(playing.match.game) if playing else self._place
        if self._only:
            footer = self._only in (STEPS[0], STEPS[-1]) and self._footer()
            page = h.section(".page", aria_label=step_name(self.step))[body, footer]
            return h.div(".course.in-cell")[
                styles(blocks.STYLES), h.div(".at-table")[body] if self.body.fills_page else page
            ]
        later = STEPS[STEPS.index(self.step) + 1 :]
        onward = later and button(
            say("next_step", step=step_name(later[0])), "step", later[0], look=self._look()
        )
        return h.div(".course")[
            styles(blocks.STYLES),
            gadget(_TO_THE_TOP, [self.step, self.body.fills_page]),
            h.div(".heading")[h.h1[self.lesson.heading], self._steps()],
            h.div(".at-table", data_key="table")[body]
            if self.body.fills_page
            else h.section(".page", self._landing(), data_key=self.step)[
                body, h.div(".row.onward")[onward or self._next_lesson()], self._footer()
            ],
        ]

    def on_step(self, step: str) -> None:
        if step not in STEPS:
            raise BadInput(say("no_such_step"))
        self.desk.work.step = step
        self.desk.save()
        self._has_moved = True
        self._move_to(step)

    def on_write(self, key: str, text: str) -> None:
        if not (self.desk.work.guesses and (key == "reason" or key.startswith("guess."))):
            self.desk.write({str(key): text})

    def on_clear(self, sure: bool | None) -> None:
        self._clearing = sure is None
        if sure:
            self.desk.start(Work(self.lesson.number))
            self._move_to(STEPS[0])

    def on_open_work(self, _: str, content: bytes) -> None:
        self.desk.start(read_work(content), read_games(content))
        self._move_to(self.desk.work.step)
        self.visit.notice(say("work_is_back"))

    def _move_to(self, step: str) -> None:
        if "_play" in self.visit.address:
            self.visit.amend(_play=None)
        self._open(step)

    def _open(self, step: str) -> None:
        step = self._only or step
        build = _SCREENS[step]
        if step == "play" and self.lesson.activity:
            build = self.lesson.activity
        locked_out = step in _AFTER_PREDICTING and not self.desk.work.guesses
        self.step, self.body = step, (_PredictFirst if locked_out else build)(self.desk)

    def _landing(self) -> dict[str, str | bool]:
        """A keyboard or a screen reader starts each new step from its top."""
        return {"aria-label": step_name(self.step), "tabindex": "-1", "data-focus": self._has_moved}

    def _look(self) -> Look:
        ready = self.step == STEPS[0] or self.desk.work.has_done(self.step)
        return "main" if ready else "plain"

    def _steps(self) -> h.Node:
        work = self.desk.work
        return h.nav(".steps", aria_label=say("steps"))[
            [
                h.button(
                    type="button",
                    data_do=action("step", step),
                    aria_current=step == self.step and "step",
                    class_={"done": work.has_done(step)},
                )[
                    h.strong[work.has_done(step) and "✓ ", step_name(step)],
                    " ",
                    h.span[say("minutes", minutes=minutes)],
                ]
                for step, minutes in zip(STEPS, self.lesson.minutes, strict=True)
            ]
        ]

    def _next_lesson(self) -> h.Node:
        later = [each for each in catalogue.entries() if each.number > self.lesson.number]
        return [
            link(
                say("next_lesson", title=each.title),
                {"tab": "course", "lesson": each.number},
                "button",
            )
            for each in later[:1]
        ]

    def _footer(self) -> h.Node:
        if self._clearing:
            return h.div(".note.bad", role="alert")[
                h.strong[say("wipe" if self.visit.storage.in_browser else "wipe_in_class")],
                h.div(".row")[
                    button(say("wipe_yes"), "clear", True), button(say("wipe_no"), "clear", False)
                ],
            ]
        kept = say("in_browser" if self.visit.storage.in_browser else "with_class")
        return h.div(".row.footer.small.soft")[
            h.span[kept],
            keeping.reminder(self.visit),
            not self._only and link(say("all_lessons"), {"tab": "course"}),
            link(say("my_things"), {"tab": "things"}),
            button(say("start_again"), "clear", None, look="quiet"),
            upload(say("open_work"), "open_work", ".html,text/html"),
        ]
