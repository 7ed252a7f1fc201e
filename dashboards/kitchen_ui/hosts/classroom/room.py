"""One class: its task, who is there, whether it is paused, and whose screen is out of date."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from itertools import filterfalse
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from kitchen_core import BadInput
from kitchen_core.formats import stored
from kitchen_ui.hosts.classroom.lesson_work import LessonWork
from kitchen_ui.hosts.classroom.plan import Plan
from kitchen_ui.hosts.classroom.playtest.dealing import DealtTables
from kitchen_ui.hosts.classroom.playtest.shelf import Shelf
from kitchen_ui.hosts.classroom.roll import STORAGE, Roll, new_join_code
from kitchen_ui.hosts.classroom.store import NotSaved, Store
from kitchen_ui.hosts.classroom.tables import ClassTable, Tables
from kitchen_ui.hosts.classroom.task import ALONE, PLAYTEST, TOGETHER, Task
from kitchen_ui.page.storage import Storage
from kitchen_ui.page.things.store import Things
from kitchen_ui.words import WORDS

say = WORDS.under("classroom").say

#: For each run of the lab that a student starts.
MOST_GAMES = 200


@dataclass(frozen=True)
class Settings:
    secret: Annotated[str, Field(min_length=1)]
    code: Annotated[str, Field(min_length=1, max_length=20)]
    name: str = ""
    archived: bool = False
    #: The class with the highest is the one being taught.
    taught: int = 0
    #: How often it has been dismissed.
    hours: int = 0
    revealed: bool = False
    lessons_revealed: list[int] = field(default_factory=list)
    #: The students who are there, but whose seats the teacher has handed to bots.
    resting: list[int] = field(default_factory=list)
    door: str = ""


class Given(NamedTuple):
    """A task of the class's history."""

    number: int
    #: Empty if it is not known.
    day: str
    #: None if it cannot be read here.
    task: Task | None


class Room:
    settings: Settings
    task: Task
    roll: Roll
    lessons: LessonWork
    shelf: Shelf

    def __init__(self, store: Store) -> None:
        self.store = store
        #: A class always comes back from a restart paused.
        self.paused = True
        #: Why the latest work is not on disk; empty when all of it is.
        self.trouble = ""
        #: The students whose screens must be drawn again.
        self.stale: set[int] = set()
        #: How many pages each student has open, and what the latest one shows.
        self.online: dict[int, int] = {}
        self.where: dict[int, Callable[[], str]] = {}
        self.tables: Tables | None = None
        self._history: dict[str, Given] = {}
        kept = dict(store.settings)
        fresh = {"secret": secrets.token_urlsafe(18), "code": new_join_code()}
        try:
            self._open(fresh | kept)
        except BadInput:
            store.close()
            raise
        store.set({name: value for name, value in fresh.items() if name not in kept})
        #: The next task, and why the stored one could not be read, if it could not.
        self.plan, self.lost_plan = Plan(), ""
        try:
            self.plan = Plan.from_data(kept["plan"]) if "plan" in kept else self.plan
        except BadInput as problem:
            self.lost_plan = say("chooser.lost_plan", problem=problem.plain)
        self._saved_plan = self.plan
        self.save()

    @property
    def name(self) -> str:
        return self.settings.name or say("classes.unnamed", number=self.store.number)

    @property
    def sitting(self) -> str:
        """Names this hour of the class. When it changes, every laptop asks who is there."""
        return f"{date.today()}/{self.settings.hours}"

    @property
    def warnings(self) -> list[str]:
        """What could not be read, and is still in the file."""
        rows = [say("store.rows_left_out", name=name) for name in sorted(self.store.damaged_tables)]
        return [
            *filter(None, [self._lost_task]),
            *rows,
            *(self.tables.faults if self.tables else ()),
        ]

    @property
    def running_games(self) -> int:
        return self.tables.count_running() if self.tables else 0

    def change(self, **settings: Any) -> None:
        self.settings = replace(self.settings, **settings)
        self.store.set(settings)

    def is_here(self, student: int) -> bool:
        return any(self.online.get(each) for each in self.roll.team(student))

    def take_a_seat(self, student: int) -> None:
        is_resting = any(each in self.settings.resting for each in self.roll.team(student))
        if self.tables and not is_resting:
            self.tables.seat(student)

    def hand_to_a_bot(self, student: int) -> None:
        """Whoever is away gets the seat back when they return."""
        if self.is_here(student):
            self.change(resting=[*self.settings.resting, student])
        if self.tables:
            self.tables.unseat(student)
        self.stale.update(self.roll.team(student))

    def end_rest(self, student: int) -> None:
        team = self.roll.team(student)
        self.change(resting=[each for each in self.settings.resting if each not in team])
        self.stale.update(team)

    def things_of(self, student: int) -> Things:
        """For one of their pages. What a pair does in a lesson is written for both."""
        self.roll.things(student)

        def write(key: str, text: str | None, before: str | None) -> None:
            self.roll.note(student, STORAGE, key, text)
            set_lesson = self.task.lesson.number if self.task.lesson else None
            if self.lessons.pass_on(student, key, before, set_lesson):
                self.stale.update(self.roll.team(student)[1:])
            if self.online.get(student, 0) > 1:
                self.stale.add(student)

        return Things(Storage(self.roll.notes(student, STORAGE), write))

    def pair(self, student: int, other: int) -> None:
        """They have the first one's seat."""
        for each in student, other:
            self.split(each)
        if self.tables and self.tables.table_of(student):
            self.tables.unseat(other)
        self.roll.note(student, "partner", "now", other)
        self.roll.note(other, "partner", "now", student)
        if self.task.lesson:
            self.lessons.share(student, self.task.lesson.number)
        self._regroup(student, other)

    def split(self, student: int) -> None:
        if len(team := self.roll.team(student)) > 1:
            for each in team:
                self.roll.note(each, "partner", "now", None)
            self._regroup(*team)

    def remove(self, student: int) -> None:
        self.split(student)
        self.shelf.forget(student)
        self.roll.remove(student)
        if self.tables:
            self.tables.unseat(student)
        if isinstance(self.tables, DealtTables):
            self.tables.clear_hidden()
        self.stale.add(student)

    def set_task(self, task: Task) -> None:
        """Everybody sees it at once. Games wait for the teacher's Start."""
        task = replace(task, number=self.task.number + 1)
        if task.kind in (ALONE, TOGETHER):
            task.place.new_game()
        self.pause(True)
        if self.task.kind and f"task/{self.task.number}" not in self.store.settings:
            self.store.set({f"task/{self.task.number}": {"day": "", "task": asdict(self.task)}})
        self.store.need_version(task.version)
        given = {"day": str(date.today()), "task": asdict(task)}
        self.store.set({"task": asdict(task), f"task/{task.number}": given})
        self.change(revealed=False, resting=[])
        self.task, self._lost_task = task, ""
        for student in self.roll.students:
            # Where both have work on it, each keeps their own until they change one together.
            if task.lesson and not self.lessons.attempts(student, task.lesson.number):
                self.lessons.share(student, task.lesson.number)
        self._lay_tables()
        if self.tables:
            self.tables.seat_all(list(filter(self.is_here, self.roll.students)))
        self.pause(task.kind in (ALONE, TOGETHER))

    def history(self) -> list[Given]:
        """The latest first."""
        for number, kept in self.store.under("task/").items():
            if number not in self._history and number.isdecimal() and isinstance(kept, dict):
                day = str(kept.get("day", ""))
                self._history[number] = Given(int(number), day, None)
                with suppress(BadInput):
                    self._history[number] = Given(int(number), day, _task(kept.get("task")))
        now = (
            {str(self.task.number): Given(self.task.number, "", self.task)}
            if self.task.kind
            else {}
        )
        return sorted((now | self._history).values(), key=lambda each: -each.number)

    def lessons_given(self) -> list[int]:
        """The latest first."""
        return [g.task.lesson.number for g in self.history() if g.task and g.task.lesson]

    def pause(self, paused: bool) -> None:
        self.paused = paused
        if tables := self.tables:
            # Whoever has left since the task was set would stall their table.
            waiting = [s for table in tables.all if not table.has_begun for s in table.people]
            for student in () if paused else filterfalse(self.is_here, waiting):
                tables.unseat(student)
            tables.pause(paused)
        self.stale.update(self.roll.students)
        self.save()

    def dismiss(self) -> None:
        """The hour is over. Its games wait, and its laptops ask who is there."""
        self.change(hours=self.settings.hours + 1)
        self.pause(self.paused or self.tables is not None)

    def reveal(self, revealed: bool) -> None:
        if revealed and self.task.lesson:
            self.lessons.note_reveal(self.task.lesson.number)
        self.change(revealed=revealed, lessons_revealed=sorted(self.lessons.revealed))

    def erase(self) -> None:
        self.store.erase()
        self.roll.students.clear()
        self.tables = None

    def save(self) -> None:
        """Write all that is new. Screens call this before they show it."""
        trouble = ""
        if self.tables:
            self.tables.save()
        if self.plan is not self._saved_plan:
            self.store.set({"plan": self.plan.to_data()})
            self._saved_plan, self.lost_plan = self.plan, ""
        try:
            self.store.flush()
        except NotSaved as problem:
            trouble = say("store.not_saved", problem=problem)
        if trouble != self.trouble:
            self.trouble = trouble
            self.stale.update(self.roll.students)

    def _open(self, kept: dict[str, Any]) -> None:
        store = self.store
        if "settings" in store.damaged_tables and "secret" not in store.settings:
            raise store.damaged(say("store.damaged_rows", name="settings"))
        try:
            self.settings = stored.parsed(Settings, kept, say("store.a_setting"))
        except BadInput as problem:
            raise store.damaged(problem) from None
        self.roll = Roll(store)
        self.lessons = LessonWork(self.roll, set(self.settings.lessons_revealed))
        self.shelf = Shelf(store, self.roll)
        try:
            self.task, self._lost_task = _task(kept.get("task", {})), ""
        except BadInput as problem:
            self._lost_task = say("store.lost_task", problem=problem)
            used = [each.task for each in store.games()]
            used += [int(number) for number in store.under("task/") if number.isdecimal()]
            self.task = Task(max(used, default=0))
        self._lay_tables()

    def _lay_tables(self) -> None:
        given = self.store, self.roll, self.task, self._changed
        self.tables = Tables(*given) if self.task.kind in (ALONE, TOGETHER) else None
        if self.task.kind == PLAYTEST:
            self.tables = DealtTables(self.shelf, self.is_here, *given)

    def _regroup(self, *students: int) -> None:
        self.stale.update(students)
        if self.tables:
            self.tables.rename()

    def _changed(self, table: ClassTable) -> None:
        self.stale.update(each for student in table.people for each in self.roll.team(student))


def _task(data: Any) -> Task:
    return stored.parsed(Task, data, say("store.the_task"))
