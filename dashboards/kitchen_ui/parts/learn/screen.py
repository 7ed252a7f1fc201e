"""The Learn tab: a chapter's drills and quizzes in order, its mixed check, then on to Play."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import htpy as h

from kitchen_core.chance import Stream
from kitchen_core.teaching import Drill
from kitchen_core.tutor import syllabus
from kitchen_core.tutor.progress import PASS_MARK, Progress
from kitchen_core.tutor.syllabus import Exercise
from kitchen_ui.page.markup import action, card, gadget, link
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.stars import changing, progress_of, star_row, stars_label
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.drill_links import drill_address
from kitchen_ui.parts.learn import layout
from kitchen_ui.parts.learn.check import Check, ending
from kitchen_ui.parts.learn.drill import DrillTask
from kitchen_ui.parts.learn.kept_check import load_check, save_check
from kitchen_ui.parts.learn.quiz import QuizTask
from kitchen_ui.parts.learn.task import Result, Task
from kitchen_ui.words import WORDS

say = WORDS.under("learn").say

_TO_TOP = Path(__file__).with_name("to_top.js")

#: Hears a drill's or quiz's id, a rule, and whether it was passed. A refused move is heard too, as
#: a miss under the rule that refused it.
Listener = Callable[[str, str, bool], None]


class LearnScreen(Screen):
    def __init__(self, visit: Visit, listener: Listener | None = None) -> None:
        super().__init__(visit)
        self._listener = listener
        self.spec = spec = visit.place.spec
        asked = visit.address.get("drill")
        named = None if asked is None else syllabus.find_exercise(spec, asked)
        if named and syllabus.chapter_setting(spec, named) != visit.place.chapter:
            moved = drill_address(visit.place, named)
            stale = {name: None for name in visit.address if not name.startswith("_")}
            visit.amend(**stale | moved)
        self.place = visit.place
        self.exercises = syllabus.exercises(spec, self.place.chapter)
        seed = secrets.randbelow(10**9) if self.place.seed is None else self.place.seed
        self._chance = Stream(seed, "learn")
        self.task: Task | None = None
        self.current: Exercise | None = None
        self.check: Check | None = None
        self._passed_already = False
        #: True for a drill of the check that was marked before this page opened it.
        self._marked_already = False
        part = visit.address.get("_part")
        if named:
            self._open(named)
        elif part == "checked" and (last := load_check(visit.things, self.place)):
            self._show(last)
        elif part == "check":
            self.on_check()
        else:
            self._open_next(self.exercises)

    def parts(self) -> Sequence[Screen]:
        return [self.task] if self.task else []

    def render(self) -> h.Node:
        # Another tab may have gone on with the same check.
        latest = self.check and load_check(self.visit.things, self.place)
        if latest and latest != self.check:
            self._show(latest)
        if self.task is None:
            main, side = ending(self.place, self.check, bool(self.exercises)), None
        else:
            main, side = layout.halves(self.task, self._position(), self._returning())
        to_top = h.div(hidden=True)[gadget(_TO_TOP, self.current and self.current.id)]
        return layout.columns(main, [side, self._steps()], to_top)

    def on_open(self, exercise_id: str) -> None:
        exercise = syllabus.find_exercise(self.spec, exercise_id)
        if exercise in self.exercises:
            self._open(exercise)

    def on_next(self) -> None:
        # The second click of a double click arrives when the next exercise is already open.
        if self.task is None or not self.task.decided:
            return
        if self.check is not None:
            self.on_skip_question()
        elif self.current is not None:
            following = self.exercises[self.exercises.index(self.current) + 1 :]
            # Someone who goes through a finished chapter again wants each drill in turn.
            if following and self._passed_already:
                self._open(following[0])
            else:
                self._open_next(following)

    def on_skip_question(self) -> None:
        if self.check is not None and not self.check.finished:
            self.check.at, self.check.chosen = self.check.at + 1, None
            self._go_on_with(self.check)

    def on_check(self) -> None:
        """Go on with the chapter's check, or begin one if the last is finished."""
        last = load_check(self.visit.things, self.place)
        if last and not last.finished:
            self._show(last)
            return
        shaky = progress_of(self.visit).shaky(self.spec)
        asked = syllabus.mixed_check(self.spec, self.place.chapter, shaky, self._chance)
        self.check = self.task = self.current = None
        if asked and self.exercises:
            self._go_on_with(Check(asked, shaky, self._chance.below(10**9)))

    def _open(self, exercise: Exercise) -> None:
        self.check = None
        self._passed_already = progress_of(self.visit).stars(self.spec, exercise) > 0
        self._set(exercise)
        self.visit.amend(drill=exercise.id, _part=None)

    def _open_next(self, candidates: Sequence[Exercise]) -> None:
        progress = progress_of(self.visit)
        waiting = [each for each in candidates if not progress.stars(self.spec, each)]
        if waiting:
            self._open(waiting[0])
        elif progress.check_stars(self.spec, self.place.chapter) < PASS_MARK:
            self.on_check()
        else:
            self._finish()

    def _go_on_with(self, check: Check) -> None:
        save_check(self.visit.things, self.place, check)
        if check.finished:
            with changing(self.visit) as progress:
                progress.note_check(self.spec, self.place.chapter, check.stars)
        self._show(check)

    def _show(self, check: Check) -> None:
        self.check = check
        if check.finished:
            self._finish("checked")
        else:
            self._set(check.exercises[check.at])
            self.visit.amend(drill=None, _part="check")

    def _finish(self, part: str | None = None) -> None:
        self.task = self.current = None
        self.visit.amend(drill=None, _part=part)

    def _set(self, exercise: Exercise) -> None:
        self.current = exercise
        tell, check = partial(self._hear, exercise), self.check
        self._marked_already = False
        if isinstance(exercise, Drill):
            self.task = DrillTask(self.visit, self.spec, exercise, tell, check is not None)
            self._marked_already = check is not None and check.at in check.marks
        elif check is None:
            self.task = QuizTask(self.visit, self.spec, exercise, self._chance, tell)
        else:
            chance = Stream(check.seed, str(check.at))
            self.task = QuizTask(self.visit, self.spec, exercise, chance, tell, True, check.chosen)

    def _hear(self, exercise: Exercise, result: Result) -> None:
        passed, check = result.stars > 0, self.check
        with changing(self.visit) as progress:
            progress.note_drill(self.spec, exercise, result.stars)
            if not passed:
                progress.note_slip(self.spec, result.rule)
            if check is not None and check.marks.setdefault(check.at, passed) and passed:
                progress.note_mended(self.spec, exercise.rule)
        if check is not None:
            check.chosen = result.chosen
            save_check(self.visit.things, self.place, check)
        if self._listener is not None:
            self._listener(exercise.id, result.rule, passed)

    def _position(self) -> h.Node:
        if self.check is not None:
            text = say("check.position", number=self.check.at + 1, count=len(self.check.exercises))
        else:
            number = 1 + [each is self.current for each in self.exercises].index(True)
            text = say("position", number=number, count=len(self.exercises))
        return h.span(".tag")[text]

    def _returning(self) -> h.Node:
        if self.check and self._marked_already:
            right = self.check.marks[self.check.at]
            return h.p(".small.soft")[say("check.was_right" if right else "check.was_missed")]
        back = self.check and self.current and self.current.rule in self.check.returning
        return bool(back) and h.p(".small.soft")[say("check.again")]

    def _steps(self) -> h.Node:
        if not self.exercises:
            return None
        progress = progress_of(self.visit)
        by_rule: dict[str, list[Exercise]] = {}
        for exercise in self.exercises:
            by_rule.setdefault(exercise.rule, []).append(exercise)
        checked = progress.check_stars(self.spec, self.place.chapter)
        blurb = f"chapters.{self.place.chapter.id}.blurb"
        checking = self.check is not None and not self.check.finished
        return card(
            say("steps"),
            h.p(".small.soft")[self.spec.words.say(blurb, rules=self.place.rules)],
            h.ul[
                (self._rule_steps(progress, rule, listed) for rule, listed in by_rule.items()),
                h.li[
                    h.span[say("check.name")],
                    _step(say("check.name"), checked, checking, action("check")),
                ],
            ],
            h.div(".row.spread")[
                link(say("skip_to_play"), self.place.address("play")),
                link(say("all_stars"), {"tab": "progress"}),
            ],
            look="steps",
        )

    def _rule_steps(self, progress: Progress, rule: str, listed: list[Exercise]) -> h.Node:
        title = self.spec.words.rule(rule, self.place.rules).title
        return h.li[
            h.span[title],
            (
                _step(
                    say("step", title=title, number=number),
                    progress.stars(self.spec, each),
                    each is self.current and self.check is None,
                    action("open", each.id),
                )
                for number, each in enumerate(listed, 1)
            ),
        ]


def _step(name: str, stars: int, current: bool, does: str) -> h.Node:
    label = say("step_stars", name=name, stars=stars_label(stars))
    return h.button(
        type="button", data_do=does, aria_label=label, title=label, aria_current=current and "step"
    )[star_row(stars)]
