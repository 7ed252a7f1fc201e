"""The teacher's list of classes."""

import htpy as h

from kitchen_ui.hosts.classroom.classes import LONGEST_NAME, Classes
from kitchen_ui.hosts.classroom.room import Given, Room
from kitchen_ui.page.markup import action, button, card, link
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.classes").say


class ClassList(Screen):
    def __init__(self, visit: Visit, classes: Classes) -> None:
        super().__init__(visit)
        self._classes = classes
        self._deleting: int | None = None
        #: Part of each box's key, so that it shows what is kept once it has been answered.
        self._edits = 0

    def render(self) -> h.Node:
        rooms = self._classes.rooms.values()
        name = h.input(
            name="name",
            required=True,
            maxlength=LONGEST_NAME,
            autocomplete="off",
            placeholder=say("example"),
        )
        add = h.form(".row", data_submit=action("add_class"), data_key=f"add {len(rooms)}")[
            h.label(".field")[say("new"), name], h.button(".button.main", type="submit")[say("add")]
        ]
        archived = [self._class(room) for room in rooms if room.settings.archived]
        return [
            card(None, add, h.p(".small.soft")[say("about")]),
            h.div(".grid", style="--least:380px")[map(self._class, self._classes.open)],
            bool(archived)
            and [h.h2[say("archived")], h.div(".grid", style="--least:380px")[archived]],
        ]

    def on_add_class(self, form: dict[str, str]) -> None:
        room = self._classes.add(str(form.get("name", "")))
        self.visit.notice(say("added", name=room.name, code=room.settings.code))

    def on_rename_class(self, number: int, name: str) -> None:
        if room := self._classes.rooms.get(number):
            self._edits += 1
            self._classes.rename(room, str(name))
            self._edits -= 1

    def on_archive(self, number: int, archived: bool) -> None:
        if room := self._classes.rooms.get(number):
            self._classes.archive(room, bool(archived))

    def on_delete_class(self, number: int | None, sure: bool = False) -> None:
        if sure and number == self._deleting and number in self._classes.rooms:
            self._classes.delete(self._classes.rooms[number])
        self._deleting = None if sure else number

    def _class(self, room: Room) -> h.Node:
        number, archived, named = room.store.number, room.settings.archived, {"name": room.name}
        name = h.input(
            ".class-name",
            value=room.name,
            maxlength=LONGEST_NAME,
            aria_label=say("name_of", **named),
            data_change=action("rename_class", number),
            data_key=f"name {self._edits}",
        )
        is_current = room is self._classes.current
        teach = button(
            say("teach"), "teach", number, look="main", title=say("teach_named", **named)
        )
        tools = [
            not archived and teach,
            link(say("marks"), {"teacher": "", "view": "marks", "class": number}, "button"),
            button(
                say("restore" if archived else "archive"),
                "archive",
                number,
                not archived,
                title=say("restore_named" if archived else "archive_named", **named),
            ),
            button(
                say("delete"),
                "delete_class",
                number,
                look="quiet",
                title=say("delete_named", **named),
            ),
        ]
        question = h.div(".note.bad", role="alert")[
            h.strong[say("sure", **named)],
            h.div(".row")[
                button(say("yes"), "delete_class", number, True),
                button(say("no"), "delete_class", None),
            ],
        ]
        exports = (
            button(
                say(kind), "export", kind, number, look="quiet", title=say(f"{kind}_named", **named)
            )
            for kind in ("xlsx", "csv")
        )
        history = room.history()
        return h.section(".card", data_key=str(number), aria_label=room.name)[
            h.div(".row.spread")[name, is_current and h.span(".tag.new")[say("current")]],
            h.p[say("facts", code=room.settings.code, count=len(room.roll.students))],
            question if self._deleting == number else h.div(".row")[tools],
            h.details[h.summary[say("history", count=len(history))], history_of(history)]
            if history
            else None,
            h.div(".row.small")[say("work"), exports],
        ]


def history_of(history: list[Given]) -> h.Node:
    return h.ol(".history", reversed=True)[
        (
            h.li[
                each.task.heading if each.task else say("unreadable"),
                " ",
                h.span(".small.soft")[each.day],
            ]
            for each in history
        )
    ]
