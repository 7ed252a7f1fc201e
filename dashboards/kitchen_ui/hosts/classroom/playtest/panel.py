"""The teacher's side of playtest day: deal the designs, read the results, and hide what must go."""

from collections.abc import Sequence
from dataclasses import replace

import htpy as h

from kitchen_core import BadInput
from kitchen_core.words import listed
from kitchen_ui.hosts.classroom.chooser import Giving
from kitchen_ui.hosts.classroom.playtest.dealing import DealtTables
from kitchen_ui.hosts.classroom.playtest.evidence import STYLES, Evidence, answers_on
from kitchen_ui.hosts.classroom.playtest.shelf import Design, Said
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.hosts.classroom.task import DESIGN, PLAYTEST
from kitchen_ui.page.markup import button, card, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.playtest.panel").say


class PlaytestPanel(Screen):
    def __init__(self, visit: Visit, room: Room, giving: Giving) -> None:
        super().__init__(visit)
        self._room, self._giving = room, giving
        self._evidence = Evidence(visit, room)
        self._open: int | None = None

    def parts(self) -> Sequence[Screen]:
        return [] if self._open is None else [self._evidence]

    def render(self) -> h.Node:
        designs, is_designing = self._room.shelf.designs.values(), self._room.task.kind == DESIGN
        onward = (
            button(say("deal"), "playtest", True, look="main", once=True, disabled=not designs)
            if is_designing
            else [
                button(say("ask_now"), "ask_now"),
                button(say("revise"), "playtest", False, look="main", once=True),
            ]
        )
        return card(
            say("title", count=len(designs)),
            styles(STYLES),
            h.div(".row.spread")[
                h.p[say("designing" if is_designing else "testing")], h.div(".row")[onward]
            ],
            (self._design(each) for each in designs),
        )

    def on_playtest(self, dealing: bool) -> None:
        room = self._room
        if room.task.kind != (DESIGN if dealing else PLAYTEST):
            return
        if dealing and all(design.hidden for design in room.shelf.designs.values()):
            raise BadInput(say("nothing_to_deal"))
        self._giving.give(replace(room.task, kind=PLAYTEST if dealing else DESIGN))

    def on_ask_now(self) -> None:
        room = self._room
        for key, answers in room.shelf.said():
            if key.startswith(f"{room.task.number}/"):
                room.shelf.answer(key, replace(answers, stopped=True))
        if isinstance(tables := room.tables, DealtTables):
            reading = [room.roll.name(each) for t in tables.all for each in tables.not_ready(t)]
            self.visit.notice(say("asked", count=len(reading), names=reading))
        room.stale.update(room.roll.students)

    def on_open_design(self, design: int | None) -> None:
        self._open = design

    def on_hide_design(self, design: int, hidden: bool) -> None:
        room = self._room
        room.shelf.hide(design, bool(hidden))
        if isinstance(room.tables, DealtTables):
            room.tables.clear_hidden()
            for student in filter(room.is_here, room.roll.students):
                room.take_a_seat(student)
        room.stale.update(room.roll.students)

    def on_hide_comment(self, student: int, key: str, hidden: bool) -> None:
        shelf = self._room.shelf
        for said in shelf.said():
            if said.key == key and student in said.answers.by:
                shelf.answer(key, replace(said.answers, hidden=bool(hidden)))
                self._room.stale.update(shelf.authors_of(said.answers))

    def _design(self, design: Design) -> h.Node:
        room, latest = self._room, design.versions[-1].place
        said = [said for edition in design.editions for said in answers_on(room, edition)]
        authors = listed(room.roll.students[each].nickname for each in design.authors)
        # This page may be on the projector.
        title, is_open = (
            say("hidden_design") if design.hidden else latest.title,
            self._open == design.id,
        )
        facts = {"game": latest.spec.title, "number": len(design.versions), "count": len(said)}
        named = {"title": title, "authors": authors}
        return h.div(".design.stack", data_key=str(design.id))[
            h.div(".row.spread")[
                h.p[
                    h.strong[title],
                    " ",
                    h.span(".small.soft")[say("about", authors=authors, **facts)],
                ],
                h.div(".row")[
                    button(
                        say("close" if is_open else "read"),
                        "open_design",
                        None if is_open else design.id,
                        title=say("close_named" if is_open else "read_named", **named),
                    ),
                    button(
                        say("show" if design.hidden else "hide"),
                        "hide_design",
                        design.id,
                        not design.hidden,
                        title=say("show_named" if design.hidden else "hide_named", **named),
                    ),
                ],
            ],
            is_open and self._evidence.show(design, self._comment),
        ]

    def _comment(self, said: Said) -> h.Node:
        answers, students = said.answers, self._room.roll.students
        name = listed(students[each].nickname for each in answers.by if each in students)
        toggle = button(
            say("show" if answers.hidden else "hide"),
            "hide_comment",
            answers.by[0],
            said.key,
            not answers.hidden,
            look="quiet",
            title=say("show_comment" if answers.hidden else "hide_comment", nickname=name),
        )
        text = h.em[say("hidden_comment")] if answers.hidden else answers.comment
        return h.li[text, " ", h.span(".small.soft")[say("by", nickname=name)], " ", toggle]
