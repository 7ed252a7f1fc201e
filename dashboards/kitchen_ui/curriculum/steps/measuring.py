"""The steps in which bots play: Measure and Change."""

from collections.abc import Mapping

import htpy as h

from kitchen_ui.curriculum import blocks
from kitchen_ui.curriculum.findings import Findings
from kitchen_ui.curriculum.steps.base import BoardStep, StepMatch, StudyScreen
from kitchen_ui.curriculum.studies import Run
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.curriculum.work import MOST_TRIALS, Trial
from kitchen_ui.page.markup import action, button, link
from kitchen_ui.parts.play.match import Match

say = SHARED.under("measuring").say


class MeasureScreen(StudyScreen):
    def render(self) -> h.Node:
        lesson, work, narrow = self.lesson, self.desk.work, self.visit.narrow
        intro = self.prose("measure.text")
        if self.run:
            return [intro, blocks.progress(self.run)]
        if work.measured is None:
            return [intro, h.div(".row")[button(say("measure"), "measure", look="main")]]
        return [
            intro,
            h.h2[say("beside")],
            blocks.guesses_beside_results(lesson, work, narrow),
            h.h2[say("measured")],
            blocks.findings(work.measured, narrow),
            h.p(".small.soft")[
                lesson.say("measure.footnote") or say("intervals"),
                " ",
                button(say("again"), "measure", look="quiet"),
            ],
        ]

    def on_measure(self) -> None:
        self.run = Run(self.lesson.measure(self.desk.bench, dict(self.desk.work.texts)))

    def take(self, found: Findings) -> None:
        self.desk.work.measured = found


class ChangeScreen(StudyScreen, BoardStep):
    _setting = ""

    def render(self) -> h.Node:
        if self.playing:
            return self.with_board(say("your_version"), self.lesson.setting(self.desk.work.texts))
        lesson, desk, texts = self.lesson, self.desk, self.desk.work.texts
        newest_first = desk.work.trials[::-1]
        tinker = {"game": lesson.spec.id, **lesson.rules.settings(), "tab": "tinker"}
        return [
            self.prose("change.text"),
            h.form(".card.dials", data_submit=action("try_it"))[
                blocks.dials(lesson, texts),
                blocks.submit(
                    lesson.say("change.button") or say("try_it"),
                    disabled=self.run is not None,
                ),
                lesson.changed_game is not None
                and button(say("play_it"), "play_changed", disabled=self.run is not None),
            ],
            blocks.progress(self.run)
            if self.run
            else [[h.h2[each.setting], self._findings(each)] for each in newest_first[:1]],
            [
                h.details(data_key=each.setting)[
                    h.summary[say("earlier", setting=each.setting)],
                    h.div(".stack")[self._findings(each)],
                ]
                for each in newest_first[1:]
            ],
            self._measured(),
            h.div(".card.form")[
                blocks.writing("note", lesson.say("change.ask"), desk.text("note"))
            ],
            self.visit.owns_page
            and h.p(".small.soft")[say("finished_early"), " ", link(say("tinker"), tinker), "."],
        ]

    def on_try_it(self, form: Mapping[str, str]) -> None:
        self.desk.write(form)
        texts = dict(self.desk.work.texts)
        self._setting = self.lesson.setting(texts)
        self.run = Run(self.lesson.change(self.desk.bench, texts))

    def on_play_changed(self) -> None:
        if self.lesson.changed_game:
            seated = self.lesson.changed_game(self.desk.work.texts)
            # It counts for nothing, so it is not saved.
            self.playing = StepMatch(self.visit, Match(self.lesson.spec, *seated))

    def take(self, found: Findings) -> None:
        work = self.desk.work
        others = [trial for trial in work.trials if trial.setting != self._setting]
        work.trials = [*others, Trial(self._setting, found)][-MOST_TRIALS:]

    def _measured(self) -> h.Node:
        """The evidence for choosing a change. It folds away once there is a result to look at."""
        work = self.desk.work
        if work.measured is None:
            return None
        fresh = not (work.trials or self.run)
        return h.details(open=fresh, data_key=f"measured {fresh}")[
            h.summary[say("showed")],
            h.div(".stack")[blocks.findings(work.measured, self.visit.narrow)],
        ]

    def _findings(self, trial: Trial) -> h.Node:
        return blocks.findings(trial.findings, self.visit.narrow)
