"""A student at the class's task: the app's own screens, reporting to the teacher."""

from collections.abc import Callable

import htpy as h

from kitchen_core import BadInput
from kitchen_ui.curriculum.lesson_screen import LessonScreen
from kitchen_ui.curriculum.model import step_name
from kitchen_ui.curriculum.screen import CourseScreen
from kitchen_ui.hosts.classroom.playtest.studio import Studio, take_up
from kitchen_ui.hosts.classroom.playtest.testing import Testing
from kitchen_ui.hosts.classroom.room import MOST_GAMES, Room
from kitchen_ui.hosts.classroom.seat import SeatScreen
from kitchen_ui.hosts.classroom.store import Student
from kitchen_ui.hosts.classroom.tables import ClassTable
from kitchen_ui.hosts.classroom.task import DESIGN, PLAYTEST
from kitchen_ui.page.markup import button, href, remembered
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.learn.screen import LearnScreen
from kitchen_ui.parts.tinker.screen import TinkerScreen
from kitchen_ui.shell import routes
from kitchen_ui.shell.frame import Shell
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.work").say

#: Says which task an address belongs to, so that a reload keeps it only within that task.
_TASK = "_task"


def own_buttons(name: str) -> h.Node:
    return [
        button(name, "me", True, title=say("about_me", nickname=name)),
        button(WORDS.say("classroom.student.not_me"), "not_me"),
    ]


@remembered
def _bar(title: str, crumb: str, name: str, back: str, is_designing: bool) -> h.Node:
    return h.header(".bar.in-class", data_title=title)[
        h.span(".brand")[WORDS.say("classroom.brand")],
        h.div(".crumb")[crumb],
        h.div(".tools")[
            is_designing and button(say("take_up"), "take_up"),
            back and h.a(".button", href=back, data_go=True)[say("back")],
            button(say("rules"), "drawer", "Rules", key="?"),
            own_buttons(name),
        ],
    ]


class _Unseated(Screen):
    def render(self) -> h.Node:
        return h.div(".page.door", role="status")[h.h1[say("unseated")], h.p(".lead")[say("ask")]]


def owner_now(room: Room, student: Student) -> str:
    """Differs for each class, student and task."""
    return f"{room.store.number} {student.id} {room.task.number}"


class WorkScreen(Shell):
    def __init__(self, visit: Visit, room: Room, student: Student) -> None:
        super().__init__(visit)
        self.task, self.things = room.task, visit.things
        self.owner = owner_now(room, student)
        self._room, self._student = room, student
        room.take_a_seat(student.id)
        self._state = self._present_state()
        self._seat = self._state[0]
        self._home: dict[str, object] = dict(self.task.address)
        visit.given_place = self._seat[0].place if self._seat else None
        if visit.given_place:
            self._home = visit.given_place.address("play", deck=None)
        elif room.tables or self.task.kind == DESIGN:
            self._home = {"tab": "home"}
        if self._seat or visit.address.get(_TASK) != str(self.task.number):
            visit.amend(**dict.fromkeys(visit.address) | self._home)

    @property
    def is_current(self) -> bool:
        return self.task == self._room.task and self._state == self._present_state()

    def company(self) -> str:
        if self._seat is None:
            return ""
        return say("company", number=self._seat[0].number, names=self._seat[0].match.names)

    def render(self) -> h.Node:
        page = super().render()
        # Whichever way they leave the cards, their edits are in the design.
        if self.task.kind == DESIGN and self.tab == "cards" and self._place:
            take_up(self._room, self._student, self.visit.place)
        if _TASK not in self.visit.address:
            self.visit.amend(**{_TASK: self.task.number})
        return page

    def build(self, usual: Callable[[Visit], Screen]) -> Screen:
        visit, room, student, kind = self.visit, self._room, self._student, self.task.kind
        if self._seat:
            return (Testing if kind == PLAYTEST else SeatScreen)(visit, room, student, self._seat)
        if kind in (DESIGN, PLAYTEST) and self.tab == "home":
            return Studio(visit, room, student)
        if room.tables and kind != PLAYTEST:
            return _Unseated(visit)
        if self.tab == "course":
            if "_for" in visit.address:
                raise BadInput(say("not_for_students"))
            return CourseScreen(visit, most_games=MOST_GAMES)
        if self.tab == "learn":
            return LearnScreen(visit, self._note_attempt)
        return TinkerScreen(visit, MOST_GAMES) if self.tab == "tinker" else usual(visit)

    def bar(self, title: str) -> h.Node:
        address, room, student = self.visit.address, self._room, self._student.id
        astray = not self._seat and any(
            address.get(k) != self._home.get(k) for k in ("tab", "lesson")
        )
        is_designing = self.task.kind == DESIGN and "game" in address and self.tab == "tinker"
        room.where[student] = self._whereabouts
        crumb = room.name
        if self._seat:
            crumb = say(
                "at_table", number=self._seat[0].number, title=self._seat[0].place.title or crumb
            )
        back = href(self._home) if astray else ""
        return _bar(title, crumb, room.roll.name(student), back, is_designing)

    def on_drawer(self, name: str = "") -> None:
        super().on_drawer(name if name == "Rules" else "")

    def on_take_up(self) -> None:
        if self.task.kind == DESIGN:
            take_up(self._room, self._student, self.visit.place)
            self.visit.go(self._home)

    def _present_state(self) -> tuple[tuple[ClassTable, int] | None, object]:
        """Where they sit; or, with no seat, what might have kept them from one."""
        room, student = self._room, self._student.id
        if seat := room.tables and room.tables.seat_of(student):
            return seat, None
        return None, room.tables and (room.roll.team(student), student in room.settings.resting)

    def _whereabouts(self) -> str:
        """Worded when the teacher reads it, in the teacher's language."""
        if self.task.kind in (DESIGN, PLAYTEST) and self.tab == "home":
            return WORDS.say("classroom.where.designing")
        if self._room.tables:
            return WORDS.say("classroom.where.unseated")
        for part in self.family():
            if isinstance(part, LessonScreen):
                number, step = part.lesson.number, step_name(part.step)
                return WORDS.say("classroom.where.lesson", number=number, step=step)
        page = (routes.GAME_TABS | routes.PAGES).get(self.tab)
        return page.title if page else self.tab[:20].capitalize()

    def _note_attempt(self, drill: str, rule: str, passed: bool) -> None:
        roll, game = self._room.roll, self.visit.place.spec.id
        for student in roll.team(self._student.id):
            if passed:
                roll.note(student, "drill", f"{game}/{drill}", True)
            else:
                roll.note_miss(student, game, rule)
