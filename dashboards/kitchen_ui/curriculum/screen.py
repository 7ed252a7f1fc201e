"""The course's page: the list of lessons, one lesson, or the teacher's pages."""

from collections.abc import Sequence

import htpy as h

from kitchen_core import BadInput, registry
from kitchen_ui.curriculum import blocks, catalogue
from kitchen_ui.curriculum.desk import Listener
from kitchen_ui.curriculum.lesson_screen import LessonScreen
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.model import STEPS
from kitchen_ui.curriculum.teacher_screen import PlanScreen, TeacherScreen
from kitchen_ui.curriculum.words import COURSE, SHARED
from kitchen_ui.curriculum.work import attempts, read_work
from kitchen_ui.page.markup import link, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit

say = SHARED.under("list").say


class CourseScreen(Screen):
    """`lesson=N` opens a lesson. With `_for=teacher` it opens its teacher's page, or the plan."""

    def __init__(
        self, visit: Visit, listener: Listener | None = None, most_games: int | None = None
    ) -> None:
        super().__init__(visit)
        number = visit.address.get("lesson")
        self.inner: Screen
        teaching = visit.address.get("_for") == "teacher"
        if number is None:
            self.inner = PlanScreen(visit) if teaching else ListScreen(visit)
        elif teaching:
            self.inner = TeacherScreen(visit, number, most_games)
        elif "_card" in visit.address and (page := _card_page(visit, number)):
            self.inner = page
        else:
            self.inner = LessonScreen(visit, number, listener, most_games)

    def parts(self) -> Sequence[Screen]:
        return (self.inner,)

    def render(self) -> h.Node:
        return self.inner.render()


def _card_page(visit: Visit, number: str) -> Screen | None:
    lesson = load(number)
    if lesson.card_page:
        return lesson.card_page(visit, lesson)
    return None


class ListScreen(Screen):
    def render(self) -> h.Node:
        entries = catalogue.entries()
        parts = {say("teachers_own"): [each for each in entries if not each.is_ours]} | {
            part["title"]: [each for each in entries if each.number in part["lessons"]]
            for part in COURSE.get("course.parts")
        }
        return h.div(".course")[
            styles(blocks.STYLES),
            h.div(".page")[
                h.div(".row.spread")[
                    h.div[
                        h.h1[COURSE.say("course.title")], h.p(".lead")[COURSE.say("course.blurb")]
                    ],
                    self.visit.storage.in_browser
                    and link(say("for_teachers"), {"tab": "course", "_for": "teacher"}, "button"),
                ],
                [
                    [
                        h.h2[title],
                        h.div(".grid.lessons", style="--least:250px")[map(self._lesson, part)],
                    ]
                    for title, part in parts.items()
                    if part
                ],
            ],
        ]

    def _lesson(self, entry: catalogue.Entry) -> h.Node:
        done = self._steps_done(entry.number)
        return link(
            [
                h.div(".row")[h.span(".number")[entry.number], h.h3[entry.title]],
                h.p[entry.puzzle],
                h.p(".small.soft")[
                    registry.find(entry.game).title,
                    bool(done) and [" · ", say("steps_done", done=done, steps=len(STEPS))],
                ],
            ],
            {"tab": "course", "lesson": entry.number},
            "card",
        )

    def _steps_done(self, number: int) -> int:
        try:
            work = read_work(next(iter(attempts(self.visit.things, number)), ""))
        except BadInput:
            return 0
        return sum(map(work.has_done, STEPS))
