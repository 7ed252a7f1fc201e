"""The Exercise step. Check, hints and solution are three separate buttons."""

from collections.abc import Mapping

import htpy as h

from kitchen_ui.curriculum import blocks
from kitchen_ui.curriculum.answers import Blank
from kitchen_ui.curriculum.findings import Findings
from kitchen_ui.curriculum.marking import examination
from kitchen_ui.curriculum.steps.base import StudyScreen
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.page.markup import action, button, card

say = SHARED.under("exercise").say


class ExerciseScreen(StudyScreen):
    #: The answers as they were when Check was pressed.
    _checked: Mapping[str, str] = {}

    def render(self) -> h.Node:
        lesson, work = self.lesson, self.desk.work
        hints = lesson.lines("exercise.hints")
        return h.div(".pair")[
            h.div(".stack")[
                self.prose("exercise.text"),
                h.form(".card", data_submit=action("check"))[
                    [self._blank(blank) for blank in lesson.blanks],
                    h.div(".row")[
                        blocks.submit(say("check"), disabled=self.run is not None),
                        bool(hints)
                        and button(
                            say("another_hint" if work.hints else "hint"),
                            "hint",
                            disabled=work.hints >= len(hints),
                            once=True,
                        ),
                        button(say("solution"), "solution", disabled=work.saw_solution),
                    ],
                ],
            ],
            h.div(".stack", aria_live="polite")[
                self.run is not None and blocks.progress(self.run),
                work.has_done("exercise") and h.div(".note.good")[h.strong[say("all_right")]],
                [
                    h.div(".note")[h.strong[say("nth_hint", n=n)], hint]
                    for n, hint in enumerate(hints[: work.hints], 1)
                ],
                work.saw_solution
                and card(say("solution"), blocks.paragraphs(lesson.lines("exercise.solution"))),
            ],
        ]

    def on_check(self, form: Mapping[str, str]) -> None:
        self.desk.write(form)
        self._checked = dict(self.desk.work.texts)
        if self.lesson.examine:
            self.run = examination(self.lesson, self._checked, self.desk.bench)
        else:
            self.take(None)
            self.desk.save()

    def on_hint(self) -> None:
        work = self.desk.work
        work.hints = min(work.hints + 1, len(self.lesson.lines("exercise.hints")))
        self.desk.save()

    def on_solution(self) -> None:
        self.desk.work.saw_solution = True
        self.desk.save()

    def take(self, found: Findings | None) -> None:
        work = self.desk.work
        if work.texts == self._checked:
            work.marks = self.lesson.mark(work.texts, found)
        right = sum(mark.state == "right" for mark in work.marks.values())
        self.visit.announce(say("score", right=right, blanks=len(self.lesson.blanks)))

    def _blank(self, blank: Blank) -> h.Node:
        key, label = f"answer.{blank.key}", self.lesson.blank_label(blank)
        text = self.desk.text(key)
        return h.div(".blank", data_key=key)[
            blocks.menu(key, label, self.lesson.blank_options(blank), text)
            if blank.options
            else blocks.box(key, label, text, blank.percent and "%"),
            blocks.mark_note(self.desk.work.marks.get(blank.key)),
        ]
