"""One step of a lesson, as a notebook's cell shows it."""

from collections.abc import Callable

import htpy as h

from kitchen_ui.curriculum.lesson_screen import LessonScreen
from kitchen_ui.curriculum.work import address_of
from kitchen_ui.page.markup import link
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.shell.frame import Shell
from kitchen_ui.words import WORDS

say = WORDS.under("hosts").say


class StepShell(Shell):
    """It has a bar only where a link has led away from the step, such as to a debrief."""

    def __init__(self, visit: Visit, lesson: int, step: str) -> None:
        super().__init__(visit)
        self._lesson, self._step = lesson, step

    def build(self, usual: Callable[[Visit], Screen]) -> Screen:
        if self._is_home():
            return LessonScreen(self.visit, self._lesson, only=self._step)
        return usual(self.visit)

    def bar(self, title: str) -> h.Node:
        back = link(say("back_to_step"), address_of(self._lesson), "button")
        return not self._is_home() and [super().bar(title), h.div(".row.back-to-step")[back]]

    def _is_home(self) -> bool:
        address = self.visit.address
        is_here = address_of(self._lesson).items() <= address.items()
        return is_here and address.keys().isdisjoint({"_card", "_for"})
