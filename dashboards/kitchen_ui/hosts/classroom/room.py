"""The class as a whole: its task, whether it is paused, and whose screen is out of date."""

import secrets
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Annotated

from pydantic import Field

from kitchen_core import BadInput
from kitchen_core.formats import stored
from kitchen_ui.hosts.classroom.plan import Plan
from kitchen_ui.hosts.classroom.roll import Caller, Roll, new_join_code
from kitchen_ui.hosts.classroom.store import NotSaved, Store, Student
from kitchen_ui.hosts.classroom.tables import ClassTable, Tables
from kitchen_ui.hosts.classroom.task import ALONE, TOGETHER, Task
from kitchen_ui.words import WORDS

say = WORDS.under("classroom").say

#: For each run of the lab that a student starts.
MOST_GAMES = 200


@dataclass(frozen=True)
class _Settings:
    secret: Annotated[str, Field(min_length=1)]
    code: Annotated[str, Field(min_length=1, max_length=20)]
    task: Task = field(default_factory=Task)
    revealed: bool = False
    door: str = ""


class Room:
    def __init__(self, store: Store, now: Callable[[], float] = time.monotonic) -> None:
        self.store = store
        #: A class always comes back from a restart paused.
        self.paused = True
        #: Why the latest work is not on disk; empty when all of it is.
        self.trouble = ""
        #: The students whose screens must be drawn again.
        self.stale: set[int] = set()
        #: How many pages each student has open, and what the latest one shows.
        self.online: dict[int, int] = {}
        self.where: dict[int, str] = {}
        self.tables: Tables | None = None
        try:
            fresh = {"secret": secrets.token_urlsafe(18), "code": new_join_code()}
            kept = store.settings()
            settings = stored.parsed(_Settings, fresh | kept, say("store.a_setting"))
            self.secret, self.code = settings.secret, settings.code
            self.task, self.revealed = settings.task, settings.revealed
            self.door_choice = settings.door
            self.roll = Roll(store, now)
            # Only the export needs the earlier games, but damage should show before the lesson.
            store.games()
            self._lay_tables()
        except BadInput as problem:
            store.close()
            raise store.damaged(problem) from None
        if missing := {name: value for name, value in fresh.items() if name not in kept}:
            store.set(**missing)
        #: The next task, and why the stored one could not be read, if it could not.
        self.plan, self.lost_plan = Plan(), ""
        try:
            self.plan = Plan.from_data(kept["plan"]) if "plan" in kept else self.plan
        except BadInput as problem:
            self.lost_plan = say("chooser.lost_plan", problem=problem.plain)
        self._saved_plan = self.plan

    def is_teacher(self, secret: str) -> bool:
        return secrets.compare_digest(secret.encode(), self.secret.encode())

    def join(self, code: str, nickname: str, caller: Caller) -> Student:
        student = self.roll.admit(code, self.code, nickname, caller)
        if self.tables:
            self.tables.seat(student.id).match.pause(self.paused)
        return student

    def remove(self, student: int) -> None:
        self.roll.remove(student)
        if self.tables:
            self.tables.unseat(student)
        self.stale.add(student)

    def set_task(self, task: Task) -> None:
        """Everybody sees it at once. Games wait for the teacher's Start."""
        task = replace(task, number=self.task.number + 1)
        self.pause(True)
        if task.has_own_parts:
            self.store.note_own_parts()
        self.store.set(task=asdict(task), revealed=False)
        self.task, self.revealed = task, False
        self._lay_tables()
        self.pause(self.tables is not None)

    def pause(self, paused: bool) -> None:
        self.paused = paused
        for table in self.tables.all if self.tables else ():
            table.match.pause(paused)
        self.stale.update(self.roll.students)
        self.save()

    def reveal(self, revealed: bool) -> None:
        self.store.set(revealed=revealed)
        self.revealed = revealed

    def delete(self) -> None:
        """Start afresh with no students and a new join code. The teacher's link stays."""
        self.store.clear()
        self.stale.update(self.roll.students)
        for student in list(self.roll.students):
            self.roll.remove(student)
        # The plan may hold a student's rules.
        self.tables, self.code, self.plan = None, new_join_code(), Plan()
        self.store.set(code=self.code)
        self.set_task(Task())

    def save(self) -> None:
        """Write all that is new. Screens call this before they show it."""
        trouble = ""
        try:
            self.roll.write()
            for table in self.tables.all if self.tables else ():
                table.save(self.store, self.task.number)
            if self.plan is not self._saved_plan:
                self.store.set(plan=self.plan.to_data())
                self._saved_plan, self.lost_plan = self.plan, ""
        except NotSaved as problem:
            trouble = say("store.not_saved", problem=problem)
        if trouble != self.trouble:
            self.trouble = trouble
            self.stale.update(self.roll.students)

    def _lay_tables(self) -> None:
        self.tables = None
        if self.task.kind not in (ALONE, TOGETHER):
            return
        tables = Tables(
            self.task.place, self.task.kind == TOGETHER, self.roll.students, self._changed
        )
        for task, _, students, replay in self.store.games():
            if task == self.task.number:
                tables.restore(students, replay)
        for student in self.roll.students:
            tables.seat(student)
        self.tables = tables

    def _changed(self, table: ClassTable) -> None:
        self.stale.update(student for student in table.students if student is not None)
