"""A class's work on the lessons: what pairs share, and what the teacher reads of it."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from kitchen_core import BadInput
from kitchen_ui.curriculum.desk import report_of
from kitchen_ui.curriculum.model import STEPS
from kitchen_ui.curriculum.work import Work, address_of, read_work
from kitchen_ui.hosts.classroom.roll import STORAGE, Roll
from kitchen_ui.page.things.thing import LESSON, PREFIX, Thing
from kitchen_ui.shell.results.codes import Report

# The teacher's page asks every second, and most of it has not changed.
_read = lru_cache(maxsize=1024)(read_work)


class Attempt(NamedTuple):
    thing: Thing
    #: None if it cannot be read.
    work: Work | None


class LessonWork:
    """`revealed` holds the lessons whose results this class has been shown."""

    def __init__(self, roll: Roll, revealed: set[int]) -> None:
        self._roll = roll
        self.revealed = revealed

    def attempts(self, student: int, lesson: int) -> list[Attempt]:
        """The latest first."""
        found = []
        for thing in self._roll.things(student).own_first(LESSON):
            if thing.address.get("lesson") == str(lesson):
                found.append(Attempt(thing, None))
                with suppress(BadInput):
                    found[-1] = Attempt(thing, _read(thing.body))
        return found

    def lessons_begun(self, student: int) -> set[int]:
        named = [
            thing.address.get("lesson", "") for thing in self._roll.things(student).listed(LESSON)
        ]
        named += [key.partition("/")[0] for key in self._roll.notes(student, "result")]
        return {int(name) for name in named if name.isdecimal()}

    def report(self, student: int, lesson: int) -> Report:
        """Of their present attempt, but with what they had predicted before Reveal."""
        attempts = self.attempts(student, lesson)
        if not attempts:
            # Older class files kept the results apart from the work, which may since have gone.
            prefix, notes = f"{lesson}/", self._roll.notes(student, "result")
            return {k.removeprefix(prefix): v for k, v in notes.items() if k.startswith(prefix)}
        work = attempts[0].work or Work(lesson)
        first = self._before_reveal(student, lesson) if work.guesses else {}
        return report_of(work) | {f"guess.{key}": value for key, value in first.items()}

    def reports(self, lesson: int, is_here: Callable[[int], bool]) -> list[Report]:
        """One for each piece of work, so that a pair counts once, and for each yet to begin."""
        found: dict[object, Report] = {}
        for student in self._roll.students:
            attempts = self.attempts(student, lesson)
            work = attempts[0].work if attempts else None
            whose = attempts[0].thing.id if work else min(self._roll.team(student))
            if (report := self.report(student, lesson)) or is_here(student):
                found[whose, work and repr((work.guesses, work.hand))] = report or {
                    "step": STEPS[0]
                }
        return list(found.values())

    def predicted_late(self, student: int, lesson: int) -> bool:
        """True if their prediction is not one that they had locked in before Reveal."""
        attempts = self.attempts(student, lesson) if lesson in self.revealed else []
        work = attempts[0].work if attempts else None
        return bool(work and work.guesses and work.guesses != self._before_reveal(student, lesson))

    def note_reveal(self, lesson: int) -> None:
        if lesson not in self.revealed:
            self.revealed.add(lesson)
            for student in self._roll.students:
                if works := [
                    a.work for a in self.attempts(student, lesson) if a.work and a.work.guesses
                ]:
                    self._roll.note(student, "revealed", str(lesson), dict(works[0].guesses))

    def share(self, student: int, lesson: int) -> None:
        """Give a pair one piece of work: this student's, or if they have none the partner's."""
        team = self._roll.team(student)
        team.sort(key=lambda each: not self.attempts(each, lesson))
        if len(team) == 1 or not (attempts := self.attempts(team[0], lesson)):
            return
        ours, theirs = (self._roll.things(each) for each in team)
        work = attempts[0].thing
        if (twin := theirs.get(work.id)) and twin.body != work.body:
            theirs.copy(twin)
        # It must be the latest for both of them.
        ours.put(theirs.save(work))
        ours.storage.flush()
        theirs.storage.flush()
        for thing in work, *ours.within(work):
            self._roll.note(team[1], STORAGE, thing.key, ours.storage[thing.key])

    def is_shared(self, student: int, key: str, before: str | None, set_lesson: int | None) -> bool:
        """Whether an entry that was just written, and held `before`, is the partner's too."""
        partner = self._roll.partner(student)
        thing = self._roll.things(student).get(key.removeprefix(PREFIX))
        if partner is None or thing is None or thing.binned:
            return False
        theirs = self._roll.things(partner)
        if before is not None:
            return theirs.storage.get(key) == before
        if thing.kind != LESSON:
            return theirs.get(thing.within) is not None
        # A look at an old lesson must not cover what the partner did on it with somebody else.
        is_set = set_lesson is not None and thing.address == address_of(set_lesson)
        return is_set or theirs.latest(LESSON, thing.address) is None

    def _before_reveal(self, student: int, lesson: int) -> dict[str, float | str]:
        return dict(self._roll.notes(student, "revealed").get(str(lesson), {}))
