"""A class's work on the lessons: what pairs share, and what the teacher reads of it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from kitchen_core import BadInput
from kitchen_ui.curriculum.desk import report_of
from kitchen_ui.curriculum.model import STEPS
from kitchen_ui.curriculum.work import Work, address_of, read_work
from kitchen_ui.hosts.classroom.roll import STORAGE, Roll
from kitchen_ui.page.things.store import Things
from kitchen_ui.page.things.thing import LESSON, PREFIX, Thing
from kitchen_ui.shell.results.codes import Report

# The teacher's page asks every second, and most of it has not changed.
_read = lru_cache(maxsize=1024)(read_work)
#: Kinds of note: a partner in a lesson, and work that made way for a partner's.
_WITH, _ASIDE = "with", "aside"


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
        """One for each piece of work, so that a pair counts once. Only those here have a step."""
        found: dict[object, Report] = {}
        for student in self._roll.students:
            attempts = self.attempts(student, lesson)
            work = attempts[0].work if attempts else None
            whose = attempts[0].thing.id if work else min(self._roll.team(student))
            report = dict(self.report(student, lesson))
            step = report.pop("step", STEPS[0])
            report |= {"step": step} if is_here(student) else {}
            key = whose, work and repr((work.guesses, work.hand))
            found[key] = {**found.get(key, {}), **report}
        return list(filter(None, found.values()))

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

    def attempts_begun(self, student: int, lesson: int) -> int:
        """Not counting those that were put aside for a partner's work."""
        aside = self._roll.notes(student, _ASIDE)
        return sum(each.thing.id not in aside for each in self.attempts(student, lesson))

    def partners(self, student: int, lesson: int) -> list[int]:
        """Those with whom they have worked on it."""
        return [
            int(other)
            for where in self._roll.notes(student, _WITH)
            for number, _, other in [where.partition("/")]
            if number == str(lesson) and other in map(str, self._roll.students)
        ]

    def share(self, student: int, lesson: int) -> None:
        """Give a pair one piece of work: whichever of theirs has got further."""
        team = sorted(self._roll.team(student), key=lambda each: self._progress(each, lesson))
        if len(team) == 1 or not (attempts := self.attempts(team[1], lesson)):
            return
        (taker, giver), work = team, attempts[0].thing
        ours, theirs = self._roll.things(giver), self._roll.things(taker)
        self._make_way(giver, taker, work)
        # It must be the latest for both of them.
        ours.put(theirs.save(work))
        ours.storage.flush()
        theirs.storage.flush()
        for thing in work, *ours.within(work):
            self._roll.note(taker, STORAGE, thing.key, ours.storage[thing.key])

    def pass_on(self, student: int, key: str, before: str | None, set_lesson: int | None) -> bool:
        """Give the partner an entry that held `before` until now, if it is their work too."""
        partner, ours = self._roll.partner(student), self._roll.things(student)
        thing = ours.get(key.removeprefix(PREFIX))
        if partner is None or thing is None or thing.binned:
            return False
        theirs = self._roll.things(partner)
        is_in_step = before is not None and theirs.storage.get(key) == before
        if thing.kind != LESSON:
            is_theirs = is_in_step or (before is None and theirs.get(thing.within) is not None)
        elif is_theirs := is_in_step or _is_joint(thing, before, theirs, set_lesson):
            self._make_way(student, partner, thing, is_in_step)
        if is_theirs:
            self._roll.note(partner, STORAGE, key, ours.storage[key])
        return is_theirs

    def _make_way(self, giver: int, taker: int, work: Thing, is_in_step: bool = False) -> None:
        """What the taker had is kept, as an earlier attempt."""
        roll, lesson = self._roll, work.address.get("lesson", "")
        for one, other in (giver, taker), (taker, giver):
            if f"{lesson}/{other}" not in roll.notes(one, _WITH):
                roll.note(one, _WITH, f"{lesson}/{other}", True)
        if is_in_step:
            return
        theirs = roll.things(taker)
        former = theirs.latest(LESSON, work.address)
        is_a_restart = (
            former and roll.things(giver).get(former.id) == former and former.id != work.id
        )
        if (twin := theirs.get(work.id)) and twin.body != work.body:
            roll.note(taker, _ASIDE, theirs.copy(twin).id, True)
            theirs.storage.flush()
        if former and former.id != work.id and not is_a_restart:
            roll.note(taker, _ASIDE, former.id, True)
        if first := roll.notes(giver, "revealed").get(lesson):
            roll.note(taker, "revealed", lesson, first)

    def _progress(self, student: int, lesson: int) -> tuple[int, ...]:
        attempts = self.attempts(student, lesson)
        if not attempts or (work := attempts[0].work) is None:
            return (bool(attempts),)
        return 1, sum(map(work.has_done, STEPS[1:])), sum(map(bool, work.texts.values()))

    def _before_reveal(self, student: int, lesson: int) -> dict[str, float | str]:
        return dict(self._roll.notes(student, "revealed").get(str(lesson), {}))


def _is_joint(work: Thing, before: str | None, theirs: Things, set_lesson: int | None) -> bool:
    """A look at old work must not cover what the partner did alone, or with somebody else."""
    is_set = set_lesson is not None and work.address == address_of(set_lesson)
    if before is None:
        return is_set or theirs.latest(LESSON, work.address) is None
    with suppress(BadInput):
        old, new = _read(Thing.read(work.key, before).body), _read(work.body)
        return is_set and replace(old, step=new.step) != new
    return False
