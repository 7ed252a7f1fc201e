"""A student's page: the join form, then whatever the teacher has set."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import htpy as h

from kitchen_core import BadInput
from kitchen_ui.hosts.classroom.roll import LONGEST_NICKNAME, MOST_STORED, Caller
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.hosts.classroom.store import Student
from kitchen_ui.hosts.classroom.work_screen import WorkScreen
from kitchen_ui.page import keeping
from kitchen_ui.page.markup import action, card, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.storage import Storage
from kitchen_ui.page.things.released import migrate
from kitchen_ui.page.things.store import Things
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.student").say

STYLES = Path(__file__).with_name("classroom.css")
_TOKEN = "class/student"
#: Tells a browser that has been refused from the others at its network address.
_MARK = "class/browser"


class StudentScreen(Screen):
    """The browser keeps only a token. The student's work is kept with the class."""

    def __init__(self, visit: Visit, room: Room, network_address: str) -> None:
        super().__init__(visit)
        self.room = room
        self.student: Student | None = None
        self._network_address = network_address
        self._work: WorkScreen | None = None
        self._problem = ""
        if student := room.roll.by_token(visit.browser.get(_TOKEN, "")):
            self._enter(student)

    def parts(self) -> Sequence[Screen]:
        return [self._work] if self._work and self._is_current() and not self.room.paused else []

    def render(self) -> h.Node:
        room = self.room
        if self.student and self.student.id not in room.roll.students:
            self.close()
            self._problem = say("removed")
        if self.student is None:
            return [styles(STYLES), self._join_form()]
        room.stale.discard(self.student.id)
        body = self._body(self.student)
        # The work is on the disk before a screen shows it.
        keeping.save_with_host(self.visit)
        room.save()
        return [styles(STYLES), room.trouble and h.p(".trouble", role="alert")[room.trouble], body]

    def close(self) -> None:
        if self.student:
            self.room.online[self.student.id] -= 1
        self.student = self._work = None

    def on_join(self, form: dict[str, Any]) -> None:
        if self.student:
            return
        code, nickname = (str(form.get(name, ""))[:200] for name in ("code", "nickname"))
        mark = self.visit.browser.get(_MARK, "")[:16] or secrets.token_hex(8)
        try:
            student = self.room.join(code, nickname, Caller(self._network_address, mark))
        except BadInput as problem:
            self.visit.browser.keep(_MARK, mark)
            self._problem = str(problem)
            return
        self.visit.browser.keep(_TOKEN, student.token)
        self._enter(student)

    def _enter(self, student: Student) -> None:
        self.student, self._problem = student, ""
        self.room.online[student.id] = self.room.online.get(student.id, 0) + 1
        roll = self.room.roll

        def write(key: str, text: str | None) -> None:
            roll.note(student.id, "storage", key, text)
            if self.room.online[student.id] > 1:
                self.room.stale.add(student.id)

        self.visit.things = Things(Storage(roll.notes(student.id, "storage"), write, MOST_STORED))
        migrate(self.visit.things)

    def _is_current(self) -> bool:
        enrolled = self.student is not None and self.student.id in self.room.roll.students
        return enrolled and self._work is not None and self._work.task == self.room.task

    def _body(self, student: Student) -> h.Node:
        room = self.room
        if not room.task.kind:
            room.where[student.id] = WORDS.say("classroom.where.waiting")
            return _notice(say("hello", nickname=student.nickname), say("soon"))
        if self._work is None or not self._is_current():
            for part in list(self._work.family()) if self._work else ():
                part.close()
            self._work = WorkScreen(self.visit, room, student)
        if not room.paused:
            return self._work.render()
        for stop_its_clock in self._work.handlers("hidden"):
            stop_its_clock()
        return _notice(
            say("paused"), say("eyes_front", nickname=student.nickname), self._work.company()
        )

    def _join_form(self) -> h.Node:
        code = self.visit.address.get("code", "")
        form = h.form(".stack", data_submit=action("join"))[
            h.label(".stack")[
                say("code"),
                h.input(
                    name="code",
                    value=code,
                    required=True,
                    autocomplete="off",
                    autocapitalize="characters",
                    spellcheck="false",
                    data_focus=not code,
                ),
            ],
            h.label(".stack")[
                say("nickname"),
                h.input(
                    name="nickname",
                    required=True,
                    autocomplete="off",
                    maxlength=LONGEST_NICKNAME,
                    data_focus=bool(code),
                ),
            ],
            self._problem and h.p(".note.bad", role="alert")[self._problem],
            h.button(".button.main.big", type="submit")[say("join")],
        ]
        return h.main(".page.door")[
            h.div[h.p(".lead")[WORDS.say("classroom.brand")], h.h1[say("title")]],
            card(None, form),
            h.p(".small.soft")[say("privacy")],
        ]


def _notice(heading: str, *lines: str) -> h.Node:
    return h.main(".page.door")[
        h.div(".stack", role="status")[
            h.h1[heading], (h.p(".lead")[line] for line in lines if line)
        ]
    ]
