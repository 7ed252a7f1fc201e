"""How somebody says who they are: a new nickname, or an old one with its code or the nod."""

import secrets
from collections.abc import Callable
from typing import Any

import htpy as h

from kitchen_core import BadInput
from kitchen_ui.hosts.classroom.classes import Classes
from kitchen_ui.hosts.classroom.gate import Caller, Knock, as_code
from kitchen_ui.hosts.classroom.roll import LONGEST_NICKNAME, personal_code
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.hosts.classroom.store import Student
from kitchen_ui.page.markup import action, button
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.student").say

#: Tells a browser that has been refused, or that knocks, from the others at its network address.
_MARK = "class/browser"


class Entrance(Screen):
    """`admitted` hears of whoever gets in. With `room`, it is for a partner in that class."""

    def __init__(
        self,
        visit: Visit,
        classes: Classes,
        network_address: str,
        admitted: Callable[[Room, Student], object],
        room: Room | None = None,
    ) -> None:
        super().__init__(visit)
        self._classes, self._address = classes, network_address
        self._admitted, self._room = admitted, room
        self.problem = ""
        #: False where the page offers names above it, which a phone's keyboard must not cover.
        self.leads = True
        #: The token of the student whom they say they are.
        self._claim = ""

    @property
    def is_asking(self) -> bool:
        """True from the moment that they give a nickname which the class has."""
        return self._claimed() is not None

    def wake_in(self) -> float | None:
        return 1.0 if self._knock() else None

    def hear_the_teacher(self) -> None:
        if (knock := self._knock()) and knock.granted is not None:
            claimed = self._claimed()
            self.on_start_over()
            if knock.granted and claimed:
                self._admitted(*claimed)
            else:
                self.problem = say("turned_away")

    def render(self) -> h.Node:
        claimed, problem = (
            self._claimed(),
            self.problem and h.p(".note.bad", role="alert")[self.problem],
        )
        if claimed is None:
            return self._form(problem)
        nickname, back = claimed[1].nickname, button(say("start_over"), "start_over", look="quiet")
        if knock := self._knock():
            return h.div(".stack", role="status")[
                h.p[say("knocking", nickname=nickname)], h.p(".code")[knock.number], back
            ]
        is_own = self._room is None
        return h.form(".stack", data_submit=action("prove"), data_key="prove")[
            h.p[h.strong[say("is_that_you" if is_own else "partner_proves", nickname=nickname)]],
            _box(
                say("personal_code" if is_own else "partners_code"),
                "personal",
                data_focus=True,
                autocapitalize="characters",
            ),
            problem,
            h.button(".button.main.big", type="submit")[
                say("come_back" if is_own else "add_partner")
            ],
            button(say("knock"), "knock"),
            back,
        ]

    def on_join(self, form: dict[str, Any]) -> None:
        code, nickname = (str(form.get(name, ""))[:200] for name in ("code", "nickname"))
        room, self.problem = self._room or self._classes.by_code(code), ""
        try:
            self._classes.gate.check(
                self._caller(room is None), room is not None, say("wrong_code")
            )
            assert room is not None
            if known := room.roll.by_nickname(nickname):
                self._claim = known.token
            else:
                student = room.roll.admit(nickname)
                self._admitted(room, student)
                # Until there is a task, a student's own code is on their page.
                if room.task.kind or self._room:
                    code = personal_code(student)
                    self.visit.notice(say("your_code", nickname=student.nickname, code=code))
        except BadInput as problem:
            self.problem = str(problem)

    def on_prove(self, form: dict[str, Any]) -> None:
        if (claimed := self._claimed()) is None:
            return
        is_right = as_code(str(form.get("personal", ""))[:200]) == personal_code(claimed[1])
        try:
            wrong = say("wrong_personal", nickname=claimed[1].nickname)
            self._classes.gate.check(self._caller(not is_right), is_right, wrong)
            self.on_start_over()
            self._admitted(*claimed)
        except BadInput as problem:
            self.problem = str(problem)

    def on_knock(self) -> None:
        if claimed := self._claimed():
            self._classes.gate.knock(self._caller(True), claimed[1].token)

    def on_start_over(self) -> None:
        self._classes.gate.knocks.pop(self._caller(False).browser, None)
        self._claim = self.problem = ""

    def _caller(self, must_be_marked: bool) -> Caller:
        mark = self.visit.browser.get(_MARK, "")[:16] or secrets.token_hex(8)
        if must_be_marked:
            self.visit.browser.keep(_MARK, mark)
        return Caller(self._address, mark)

    def _knock(self) -> Knock | None:
        return self._classes.gate.knocks.get(self.visit.browser.get(_MARK, "")[:16])

    def _claimed(self) -> tuple[Room, Student] | None:
        knock = self._knock()
        found = self._classes.by_token(knock.token if knock else self._claim)
        return found if found and self._room in (None, found[0]) else None

    def _form(self, problem: h.Node) -> h.Node:
        code = self.visit.address.get("code", "")
        return h.form(".stack", data_submit=action("join"), data_key="join")[
            self._room is None
            and _box(
                say("code"),
                "code",
                value=code,
                autocapitalize="characters",
                data_focus=self.leads and not code,
            ),
            _box(
                say("nickname" if self._room is None else "partners_nickname"),
                "nickname",
                maxlength=LONGEST_NICKNAME,
                data_focus=self.leads and bool(code),
            ),
            problem,
            h.button(".button.main.big", type="submit")[
                say("join" if self._room is None else "add_partner")
            ],
        ]


def _box(label: str, name: str, **more: Any) -> h.Node:
    field = h.input(name=name, required=True, autocomplete="off", spellcheck="false", **more)
    return h.label(".stack")[label, field]
