"""The teacher's page. The server builds it only for a browser that shows the secret."""

from collections.abc import Sequence

import htpy as h

from kitchen_core import BadInput
from kitchen_core.formats import sheets
from kitchen_ui.hosts.classroom import overview
from kitchen_ui.hosts.classroom.chooser import Chooser, Giving, kind_name
from kitchen_ui.hosts.classroom.class_list import ClassList
from kitchen_ui.hosts.classroom.classes import Classes
from kitchen_ui.hosts.classroom.door import Door
from kitchen_ui.hosts.classroom.door_card import DoorCard
from kitchen_ui.hosts.classroom.export import export
from kitchen_ui.hosts.classroom.marks_screen import MarksScreen
from kitchen_ui.hosts.classroom.playtest.panel import PlaytestPanel
from kitchen_ui.hosts.classroom.register import Register
from kitchen_ui.hosts.classroom.results import Results
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.hosts.classroom.student import STYLES
from kitchen_ui.hosts.classroom.task import DESIGN, PLAYTEST
from kitchen_ui.page import languages
from kitchen_ui.page.markup import button, card, href, select, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.teacher").say

TODAY, MARKS, CLASSES = VIEWS = ("today", "marks", "classes")


class TeacherScreen(Screen):
    """The address's `view` is one of `VIEWS`. Marks may be those of another `class`."""

    def __init__(self, visit: Visit, classes: Classes, door: Door) -> None:
        super().__init__(visit)
        self._classes, self._door = classes, door
        self._shown: tuple[str, Room, Screen] | None = None

    @property
    def view(self) -> str:
        view = self.visit.address.get("view")
        return view if view in VIEWS else TODAY

    def parts(self) -> Sequence[Screen]:
        # A tap is for the class that was on the page, whichever another tab has since moved to.
        is_there = self._shown and self._shown[1] in self._classes.rooms.values()
        return [self._shown[2]] if self._shown and is_there else []

    def render(self) -> h.Node:
        classes, view = self._classes, self.view
        asked = (r for n, r in classes.rooms.items() if str(n) == self.visit.address.get("class"))
        room = next(asked, classes.current) if view == MARKS else classes.current
        if self._shown is None or self._shown[:2] != (view, room):
            self._shown = view, room, self._open(view, room)
        for each in classes.rooms.values():
            each.save()
        body = self._shown[2].render()
        troubles = dict.fromkeys(each.trouble for each in classes.rooms.values() if each.trouble)
        return h.main(".page.teacher", data_title=say("page_title"))[
            styles(STYLES),
            styles(STYLES.with_name("teacher.css")),
            (h.p(".trouble", role="alert")[trouble] for trouble in troubles),
            self._bar(room),
            (h.p(".note.bad.small")[warning] for warning in (*classes.faults, *room.warnings)),
            self._knocks(),
            view != TODAY
            and h.h1[say("marks_of", name=room.name) if view == MARKS else say("your_classes")],
            h.div(".stack.view", data_key=f"{view} {room.store.number}")[body],
        ]

    def on_teach(self, number: int | str) -> None:
        for each, room in self._classes.rooms.items():
            if str(each) == str(number):
                self._classes.switch(room)
                self.visit.go({"teacher": ""})

    def on_marks_of(self, number: str) -> None:
        self.visit.go({"teacher": "", "view": MARKS, "class": str(number)[:5]})

    def on_nod(self, number: int, granted: bool) -> None:
        for knock in self._classes.gate.knocks.values():
            if knock.number == number:
                knock.granted = bool(granted)

    def on_export(self, kind: str, number: int | None = None) -> None:
        rows = export(self._classes.rooms.get(number or 0) or self._classes.current)
        sheet = WORDS.say("classroom.export.sheet")
        content = sheets.to_csv(rows) if kind == "csv" else sheets.to_xlsx({sheet: rows})
        self.visit.download(f"class.{'csv' if kind == 'csv' else 'xlsx'}", content)

    def _open(self, view: str, room: Room) -> Screen:
        if view == TODAY:
            return Today(self.visit, self._classes, self._door)
        return (
            MarksScreen(self.visit, room) if view == MARKS else ClassList(self.visit, self._classes)
        )

    def _bar(self, room: Room) -> h.Node:
        is_marking = self.view == MARKS
        rooms = self._classes.rooms.values() if is_marking else self._classes.open
        names = {each.store.number: each.name for each in rooms}
        menu = select(
            say("marks_for" if is_marking else "teaching"),
            names,
            room.store.number,
            "marks_of" if is_marking else "teach",
        )
        views = (
            h.a(
                href=href({"teacher": "", "view": view}),
                data_go=True,
                aria_current=view == self.view and "page",
            )[say(f"views.{view}")]
            for view in VIEWS
        )
        return h.div(".row.spread.views")[
            h.nav(".row", aria_label=say("pages"))[views],
            h.div(".row")[menu if len(names) > 1 else h.strong[room.name], languages.menu()],
        ]

    def _knocks(self) -> h.Node:
        notes = []
        for knock in self._classes.gate.knocks.values():
            if knock.granted is None and (found := self._classes.by_token(knock.token)):
                facts = {
                    "nickname": found[1].nickname,
                    "name": found[0].name,
                    "number": knock.number,
                }
                notes.append(
                    h.div(".note.knock", role="alert", data_key=str(knock.number))[
                        h.p[say("knock.asks", **facts)],
                        button(
                            say("knock.yes"),
                            "nod",
                            knock.number,
                            True,
                            look="main",
                            title=say("knock.yes_named", **facts),
                        ),
                        button(
                            say("knock.no"),
                            "nod",
                            knock.number,
                            False,
                            title=say("knock.no_named", **facts),
                        ),
                    ]
                )
        return notes


class Today(Screen):
    """The class that is being taught."""

    def __init__(self, visit: Visit, classes: Classes, door: Door) -> None:
        super().__init__(visit)
        self._room = room = classes.current
        self._giving = Giving(room)
        self._door = DoorCard(visit, classes, door)
        self._chooser = Chooser(visit, room, self._giving)
        self._results, self._register = Results(visit, room), Register(visit, room)
        self._playtest = PlaytestPanel(visit, room, self._giving)

    def parts(self) -> Sequence[Screen]:
        return self._door, self._chooser, self._register, self._findings

    @property
    def _findings(self) -> Screen:
        return self._playtest if self._room.task.kind in (DESIGN, PLAYTEST) else self._results

    def render(self) -> h.Node:
        task = self._room.task
        return [
            h.div(".row.spread")[
                h.h1[task.heading if task.kind else say("no_task")], h.div(".row")[self._controls()]
            ],
            self._giving.render(),
            h.div(".columns")[
                h.div(".stack")[
                    self._render_findings() if task.kind else self._door.render(),
                    self._register.render(),
                    self._hard_rules(),
                ],
                h.div(".stack")[
                    task.kind and self._door.render(),
                    card(say("next_task" if task.kind else "first_task"), self._chooser.render()),
                    card(
                        say("records.title"),
                        h.div(".row")[
                            button(say("records.xlsx"), "export", "xlsx", self._room.store.number),
                            button(say("records.csv"), "export", "csv", self._room.store.number),
                        ],
                    ),
                ],
            ],
        ]

    def on_pause(self, paused: bool) -> None:
        self._room.pause(bool(paused))

    def on_abandon(self, yes: bool) -> None:
        self._giving.answer(bool(yes))

    def on_dismiss(self) -> None:
        self._room.dismiss()
        self.visit.notice(say("dismissed"))

    def _render_findings(self) -> h.Node:
        try:
            return self._findings.render()
        except BadInput as problem:
            # The teacher may be in the middle of editing the lesson's file.
            return h.p(".note.bad", role="alert")[str(problem)]

    def _controls(self) -> h.Node:
        room = self._room
        return room.task.kind and [
            h.span(".tag")[say("paused") if room.paused else kind_name(room.task.kind)],
            button(say("dismiss"), "dismiss"),
            button(say("start" if room.paused else "pause"), "pause", not room.paused, look="main"),
        ]

    def _hard_rules(self) -> h.Node:
        rules, size = overview.hard_rules(self._room), len(self._room.roll.students)
        items = [
            h.li[say("hard_rules.item", rule=title, missed=missed, count=size)]
            for title, missed in rules
        ]
        return bool(rules) and card(say("hard_rules.title"), h.ol[items])
