"""A student at the class's task: the app's own screens, reporting to the teacher."""

from collections.abc import Callable
from dataclasses import replace

import htpy as h

from kitchen_core import BadInput
from kitchen_ui.curriculum.model import STEPS
from kitchen_ui.curriculum.screen import CourseScreen
from kitchen_ui.hosts.classroom.room import MOST_GAMES, Room
from kitchen_ui.hosts.classroom.store import Student
from kitchen_ui.hosts.classroom.tables import ClassTable
from kitchen_ui.hosts.classroom.task import LESSON
from kitchen_ui.page.markup import button, link
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.learn.screen import LearnScreen
from kitchen_ui.parts.play.match_screen import MatchScreen
from kitchen_ui.parts.tinker.screen import TinkerScreen
from kitchen_ui.shell.frame import Shell
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.work").say


class WorkScreen(Shell):
    def __init__(self, visit: Visit, room: Room, student: Student) -> None:
        super().__init__(visit)
        self.task = room.task
        self._room = room
        self._student = student
        self._table = room.tables.seat(student.id) if room.tables else None
        # Whoever knew a table's seed could work out its hidden cards.
        self._home = {**self.task.address, "seed": None} if self._table else dict(self.task.address)
        visit.given_place = replace(self.task.place, seed=None) if self._table else None
        if (
            self._table
            or visit.storage.get("task") != str(self.task.number)
            or "tab" not in visit.address
        ):
            visit.storage.keep("task", str(self.task.number))
            visit.amend(**dict.fromkeys(visit.address) | self._home)

    def company(self) -> str:
        if self._table is None:
            return ""
        return say("company", number=self._table.number, names=self._table.match.names)

    def build(self, usual: Callable[[Visit], Screen]) -> Screen:
        if self._table:
            return SeatScreen(self.visit, self._room, self._table, self._student)
        if self.tab == "course":
            if "_for" in self.visit.address:
                raise BadInput(say("not_for_students"))
            return CourseScreen(self.visit, self._note_result, MOST_GAMES)
        if self.tab == "learn":
            return LearnScreen(self.visit, self._note_attempt)
        return TinkerScreen(self.visit, MOST_GAMES) if self.tab == "tinker" else usual(self.visit)

    def bar(self, title: str) -> h.Node:
        address, task = self.visit.address, self.task.address
        astray = not self._table and any(address.get(k) != task.get(k) for k in ("tab", "lesson"))
        self._room.where[self._student.id] = self._whereabouts()
        crumb = self._student.nickname
        if self._table:
            crumb = say("at_table", nickname=crumb, number=self._table.number)
        return h.header(".bar", data_title=title)[
            h.span(".brand")[WORDS.say("classroom.brand")],
            h.div(".crumb")[crumb],
            h.div(".tools")[
                astray and link(say("back"), self._home, "button"),
                button(say("rules"), "drawer", "Rules", key="?"),
            ],
        ]

    def on_drawer(self, name: str = "") -> None:
        super().on_drawer(name if name == "Rules" else "")

    def _whereabouts(self) -> str:
        address = self.visit.address
        if self.task.kind == LESSON and "lesson" in address:
            step = self._room.roll.notes(self._student.id, "result").get(
                f"{address['lesson']}/step"
            )
            name = WORDS.say(f"classroom.steps.{step if step in STEPS else STEPS[0]}")
            return WORDS.say("classroom.where.lesson", number=address["lesson"][:2], step=name)
        return self.tab[:20].capitalize()

    def _note_result(self, lesson: int, key: str, value: float | str) -> None:
        self._room.roll.note(self._student.id, "result", f"{lesson}/{key}", value)

    def _note_attempt(self, drill: str, rule: str, passed: bool) -> None:
        roll, game = self._room.roll, self.visit.place.spec.id
        if passed:
            roll.note(self._student.id, "drill", f"{game}/{drill}", True)
        else:
            roll.note_miss(self._student.id, game, rule)


class SeatScreen(MatchScreen):
    """One seat of a shared table. The server runs its clock, so the page need not."""

    def __init__(self, visit: Visit, room: Room, table: ClassTable, student: Student) -> None:
        super().__init__(visit, table.match, table.students.index(student.id), in_charge=False)
        self._room = room
        self._student = student

    def render(self) -> h.Node:
        while self.slips:
            # The class's list of missed rules outlasts a task, and so its house rules.
            if (rule := self.slips.pop()) not in self.match.game.rules.house_book():
                self._room.roll.note_miss(self._student.id, self.match.spec.id, rule)
        return super().render()

    def wake_in(self) -> float | None:
        return 0.0 if self.advice_is_due else None
