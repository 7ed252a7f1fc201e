"""A student's page: who is there, and then whatever the teacher has set."""

from collections.abc import Sequence
from pathlib import Path

import htpy as h

from kitchen_core import BadInput
from kitchen_ui.hosts.classroom.classes import Classes
from kitchen_ui.hosts.classroom.entrance import Entrance
from kitchen_ui.hosts.classroom.laptop import Laptop, Person
from kitchen_ui.hosts.classroom.roll import personal_code
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.hosts.classroom.store import Student
from kitchen_ui.hosts.classroom.work_screen import WorkScreen, own_buttons, owner_now
from kitchen_ui.page import keeping, languages
from kitchen_ui.page.markup import action, button, card, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things.store import Things
from kitchen_ui.page.visit import Visit
from kitchen_ui.shell import frame
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.student").say

STYLES = Path(__file__).with_name("classroom.css")


class StudentScreen(Screen):
    """The browser keeps only tokens. The student's work is kept with the class."""

    def __init__(self, visit: Visit, classes: Classes, network_address: str) -> None:
        super().__init__(visit)
        self.person: Person | None = None
        self._classes, self._network_address = classes, network_address
        self._laptop = Laptop(visit.browser, classes)
        self._entrance = Entrance(visit, classes, network_address, self._sit)
        self._work: WorkScreen | None = None
        #: The screen that the teacher last took away.
        self._former: WorkScreen | None = None
        self._shows_me = False
        if found := self._laptop.person:
            room, student = found
            # A reload has an address, and a second tab has the first. Anyone else may be new.
            is_afresh = visit.address.keys() <= {"code"} and not room.online.get(student.id)
            if is_afresh or classes.by_code(visit.address.get("code", "")) not in (None, room):
                self._laptop.stand_up()

    def parts(self) -> Sequence[Screen]:
        is_on = self.person and self._is_still_here() and not self.person[0].paused
        work = [self._work] if self._work and is_on and self._work.is_current else []
        return [self._entrance, *work]

    def render(self) -> h.Node:
        self._entrance.hear_the_teacher()
        self._follow_the_laptop()
        if self.person is None:
            return [styles(STYLES), self._door()]
        room, student = self.person
        room.stale.discard(student.id)
        body = self._body(room, student)
        # The work is on the disk before a screen shows it.
        keeping.save_with_host(self.visit)
        room.save()
        owner = owner_now(room, student)
        return [
            styles(STYLES),
            room.trouble and h.p(".trouble", role="alert")[room.trouble],
            # No box may carry one student's words, or one task's, into the next.
            h.div(data_key=owner, data_owner=owner)[body],
            self._shows_me and self._me_drawer(room, student),
        ]

    def close(self) -> None:
        if self.person:
            keeping.save_with_host(self.visit)
            room, student = self.person
            room.online[student.id] -= 1
        self.person = None

    def on_write(self, key: str, text: str) -> None:
        """It reaches the screen that it was typed on, even if the teacher has just covered that."""
        visit, work = self.visit, self._work
        if visit.typed_for:
            screens = filter(None, [work, self._former])
            work = next((each for each in screens if each.owner == visit.typed_for), None)
        if work is None or not (writers := work.handlers("write")):
            return
        if work is self._work:
            writers[0](key, text)
            return
        now = visit.things, visit.address, visit.showing, list(visit.effects)
        visit.things = work.things
        try:
            writers[0](key, text)
            visit.storage.flush()
        finally:
            visit.things, visit.address, visit.showing, visit.effects = now

    def on_it_is_me(self, who: str, alone: bool = False) -> None:
        for room, student in self._laptop.known:
            if self.person is None and _label(room, student) == who:
                if alone:
                    room.split(student.id)
                self._sit(room, student)

    def on_not_me(self) -> None:
        self._laptop.stand_up()
        self._leave()
        self._former = None

    def on_forget_me(self) -> None:
        if self.person:
            self._laptop.forget(self.person[1])
            self.on_not_me()

    def on_me(self, shown: bool) -> None:
        self._shows_me = bool(shown) and self.person is not None
        for pause in self._work.handlers("hidden") if self._work else ():
            pause()

    def on_work_alone(self) -> None:
        if self.person:
            self.person[0].split(self.person[1].id)

    def _is_still_here(self) -> bool:
        if self.person is None:
            return False
        room, student = self.person
        is_enrolled = student.id in room.roll.students and not room.settings.archived
        return is_enrolled and self._laptop.has(room, student)

    def _follow_the_laptop(self) -> None:
        """The teacher may have ended the hour, or another tab may have somebody else at it."""
        if self.person and not self._is_still_here():
            room, student = self.person
            self._leave()
            if student.id not in room.roll.students:
                self._entrance.problem, self._former = say("removed"), None
        if self.person is None and (found := self._laptop.person):
            self._enter(*found)

    def _sit(self, room: Room, student: Student) -> None:
        self._laptop.sit(room, student)
        self.visit.amend(**dict.fromkeys(self.visit.address))
        self._former = None
        self._enter(room, student)

    def _enter(self, room: Room, student: Student) -> None:
        self.person = room, student
        room.online[student.id] = room.online.get(student.id, 0) + 1
        self.visit.things = room.things_of(student.id)
        self._entrance = Entrance(
            self.visit, self._classes, self._network_address, self._pair, room
        )

    def _leave(self) -> None:
        self._put_work_away()
        self.close()
        self.visit.things, self.visit.given_place = Things(self.visit.browser), None
        self.visit.amend(**dict.fromkeys(self.visit.address))
        self._entrance = Entrance(self.visit, self._classes, self._network_address, self._sit)
        self._shows_me = False

    def _pair(self, room: Room, partner: Student) -> None:
        if self.person is None or partner == self.person[1]:
            raise BadInput(say("own_partner"))
        room.pair(self.person[1].id, partner.id)
        self._laptop.remember(partner)

    def _put_work_away(self) -> None:
        if self._work:
            for part in list(self._work.family()):
                part.close()
            self._former = self._work
        self._work = None

    def _body(self, room: Room, student: Student) -> h.Node:
        name = room.roll.name(student.id)
        if not room.task.kind:
            room.where[student.id] = WORDS.later("classroom.where.waiting")
            if "tab" not in self.visit.address:
                self.visit.amend(tab="home")
            me = card(None, self._me(room, student), h.div(".row")[button(say("not_me"), "not_me")])
            return _notice(say("hello", nickname=name), say("soon", name=room.name), after=me)
        if self._work is None or not self._work.is_current:
            self._put_work_away()
            self._work = WorkScreen(self.visit, room, student)
        if not room.paused:
            return self._work.render()
        for stop_its_clock in self._work.handlers("hidden"):
            stop_its_clock()
        lines = say("eyes_front", nickname=name), self._work.company()
        return _notice(say("paused"), *lines, after=h.div(".row")[own_buttons(name)])

    def _me(self, room: Room, student: Student) -> h.Node:
        partner = room.roll.partner(student.id)
        return [
            h.p[
                say("code_is", nickname=student.nickname),
                " ",
                h.strong(".personal")[personal_code(student)],
            ],
            h.p(".small.soft")[say("about_code")],
            h.details(
                data_key="partner", open=self._entrance.is_asking or bool(self._entrance.problem)
            )[h.summary[say("work_together")], self._entrance.render()]
            if partner is None
            else h.div(".row.spread")[
                say("working_with", nickname=room.roll.students[partner].nickname),
                button(say("work_alone"), "work_alone"),
            ],
            languages.labelled_menu(),
            button(say("forget_me"), "forget_me", look="quiet"),
        ]

    def _me_drawer(self, room: Room, student: Student) -> h.Node:
        close = h.button(
            ".button",
            type="button",
            data_do=action("me", False),
            aria_keyshortcuts="Escape",
            data_focus=True,
        )
        name = room.roll.name(student.id)
        return h.div(".drawer.me", role="dialog", aria_label=name)[
            styles(frame.STYLES),
            h.div(".row.spread")[h.h2[name], close[WORDS.say("shell.close")]],
            h.p(".soft")[room.name],
            self._me(room, student),
        ]

    def _door(self) -> h.Node:
        known = [] if self._entrance.is_asking else self._laptop.known
        now = self._classes.by_code(self.visit.address.get("code", "")) or self._classes.current
        ours = _choices([each for each in known if each[0] is now])
        others = _choices([each for each in known if each[0] is not now])
        self._entrance.leads = not ours
        lead = now.name if known else WORDS.say("classroom.brand")
        return h.main(".page.door")[
            h.div[h.p(".lead")[lead], h.h1[say("who" if known else "title")]],
            ours,
            card(bool(ours) and say("somebody_else"), self._entrance.render()),
            bool(others) and h.details[h.summary[say("other_classes")], h.div(".stack")[others]],
            h.p(".small.soft")[say("privacy")],
            languages.labelled_menu(),
        ]


def _label(room: Room, student: Student) -> str:
    return f"{room.store.number}/{student.id}"


def _choices(known: list[Person]) -> list[h.Node]:
    """A pair may say that both are there, or only one."""
    pairs, alone = dict[object, h.Node](), list[h.Node]()
    for room, student in known:
        who, partner = _label(room, student), room.roll.partner(student.id)
        if partner is None:
            alone.append(
                button(say("i_am", nickname=student.nickname), "it_is_me", who, look="main")
            )
            continue
        both = say("we_are", one=student.nickname, other=room.roll.students[partner].nickname)
        pairs.setdefault(
            (room, min(student.id, partner)), button(both, "it_is_me", who, look="main")
        )
        alone.append(button(say("only", nickname=student.nickname), "it_is_me", who, True))
    return [*pairs.values(), *alone]


def _notice(heading: str, *lines: str, after: h.Node) -> h.Node:
    return h.main(".page.door")[
        h.div(".stack", role="status")[
            h.h1[heading], (h.p(".lead")[line] for line in lines if line)
        ],
        after,
    ]
