"""The steps in which bots play: Measure and Change."""

from collections.abc import Mapping

import htpy as h

from kitchen_ui.course import parts
from kitchen_ui.course.catalogue import say
from kitchen_ui.course.findings import Findings
from kitchen_ui.course.steps.base import StudyScreen
from kitchen_ui.course.studies import Run
from kitchen_ui.course.work import MOST_TRIALS, Trial
from kitchen_ui.page.markup import action, button, link


class MeasureScreen(StudyScreen):
    def render(self) -> h.Node:
        lesson, work, narrow = self.lesson, self.desk.work, self.visit.narrow
        intro = h.div(".stack")[parts.paragraphs(lesson.lines("measure.text"))]
        if self.run:
            return [intro, parts.progress(self.run)]
        if work.measured is None:
            return [intro, h.div(".row")[button("Measure it", "measure", look="main")]]
        return [
            intro,
            h.h2["Your prediction, beside the result"],
            parts.guesses_beside_results(lesson, work, narrow),
            h.h2["What was measured"],
            parts.findings(work.measured, narrow),
            h.p(".small.soft")[
                say("intervals"), " ", button("Measure again", "measure", look="quiet")
            ],
        ]

    def on_measure(self) -> None:
        self.run = Run(self.lesson.measure(self.desk.bench, dict(self.desk.work.texts)))

    def take(self, found: Findings) -> None:
        self.desk.work.measured = found


class ChangeScreen(StudyScreen):
    _setting = ""

    def render(self) -> h.Node:
        lesson, desk, texts = self.lesson, self.desk, self.desk.work.texts
        newest_first = desk.work.trials[::-1]
        tinker = {"game": lesson.spec.id, **lesson.rules.settings(), "tab": "tinker"}
        return [
            h.div(".stack")[parts.paragraphs(lesson.lines("change.text"))],
            h.form(".card.dials", data_submit=action("try_it"))[
                parts.dials(lesson, texts), parts.submit("Try it", disabled=self.run is not None)
            ],
            parts.progress(self.run)
            if self.run
            else [[h.h2[each.setting], self._findings(each)] for each in newest_first[:1]],
            [
                h.details(data_key=each.setting)[
                    h.summary[f"Earlier. {each.setting}"], h.div(".stack")[self._findings(each)]
                ]
                for each in newest_first[1:]
            ],
            h.div(".card.form")[parts.writing("note", lesson.say("change.ask"), desk.text("note"))],
            h.p(".small.soft")["Finished early? ", link("Turn any knob in the lab", tinker), "."],
        ]

    def on_try_it(self, form: Mapping[str, str]) -> None:
        self.desk.write(form)
        texts = dict(self.desk.work.texts)
        self._setting = self.lesson.setting(texts)
        self.run = Run(self.lesson.change(self.desk.bench, texts))

    def take(self, found: Findings) -> None:
        work = self.desk.work
        others = [trial for trial in work.trials if trial.setting != self._setting]
        work.trials = [*others, Trial(self._setting, found)][-MOST_TRIALS:]

    def _findings(self, trial: Trial) -> h.Node:
        return parts.findings(trial.findings, self.visit.narrow)
