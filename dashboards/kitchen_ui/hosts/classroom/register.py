"""The teacher's list of students, from which they are let in, paired, reseated and removed."""

import htpy as h

from kitchen_ui.hosts.classroom import overview
from kitchen_ui.hosts.classroom.roll import personal_code
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.hosts.classroom.store import Student
from kitchen_ui.hosts.classroom.task import ALONE
from kitchen_ui.page.markup import button, card, remembered, select
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.teacher.students").say


class Register(Screen):
    def __init__(self, visit: Visit, room: Room) -> None:
        super().__init__(visit)
        self._room = room
        #: The student whose row is open, and whether the teacher is about to remove them.
        self._open: int | None = None
        self._removing = False

    def render(self) -> h.Node:
        room, progress, rows = self._room, overview.progress(self._room), list[h.Node]()
        for student in room.roll.students.values():
            partner, is_open = room.roll.partner(student.id), student.id == self._open
            table = room.tables and room.tables.table_of(student.id)
            stalls = bool(
                table
                and table.is_running
                and len(table.people) > 1
                and not room.is_here(student.id)
            )
            mate = "" if partner is None else room.roll.students[partner].nickname
            where, so_far = overview.whereabouts(room, student.id), progress.get(student.id, "")
            rows.append(_row(student.id, student.nickname, mate, where, so_far, stalls, is_open))
            if is_open:
                rows.append(
                    h.tr(".more", data_key=f"more {student.id}")[
                        h.td(colspan=4)[self._more(student)]
                    ]
                )
        names = say("nickname"), say("where"), say("progress"), h.span(".unseen")[say("more")]
        head = h.tr[(h.th(scope="col")[name] for name in names)]
        here = sum(map(room.is_here, room.roll.students))
        return card(
            say("title", count=len(room.roll.students), here=here),
            h.div(".scroll")[h.table[h.thead[head], h.tbody[rows]]]
            if rows
            else h.p(".soft")[say("nobody")],
        )

    def on_open_student(self, student: int | None) -> None:
        self._open, self._removing = student, False

    def on_partner(self, student: int, other: str) -> None:
        students = self._room.roll.students
        if student in students and str(other) in map(str, students.keys() - {student}):
            self._room.pair(student, int(other))
        elif student in students:
            self._room.split(student)

    def on_reseat(self, student: int, where: str) -> None:
        """`where` is "bot", "back", "new", "table N" or "swap N"."""
        room, (kind, _, number) = self._room, str(where).partition(" ")
        if (tables := room.tables) is None or student not in room.roll.students:
            return
        if kind == "bot":
            room.hand_to_a_bot(student)
            return
        if kind == "swap" and number in map(str, room.roll.students):
            tables.swap(student, int(number))
        elif kind in ("table", "new"):
            tables.move(student, next((t for t in tables.all if str(t.number) == number), None))
        elif kind == "back":
            tables.seat(student)
        room.end_rest(student)

    def on_remove(self, sure: bool | None) -> None:
        if sure and self._removing and self._open in self._room.roll.students:
            self._room.remove(self._open)
        self._removing = sure is None

    def _more(self, student: Student) -> h.Node:
        roll = self._room.roll
        others = {str(s.id): s.nickname for s in roll.students.values() if s is not student}
        partner = str(roll.partner(student.id) or "")
        remove: h.Node = button(
            say("remove_named", nickname=student.nickname), "remove", None, look="quiet"
        )
        if self._removing:
            remove = [
                say("warning"),
                button(say("yes"), "remove", True),
                button(say("no"), "remove", False),
            ]
        return h.div(".row")[
            h.span[say("code"), " ", h.strong(".personal")[personal_code(student)]],
            select(say("partner"), {"": say("alone")} | others, partner, "partner", student.id),
            self._seats(student.id),
            h.span(".row")[remove],
        ]

    def _seats(self, student: int) -> h.Node:
        room = self._room
        if (tables := room.tables) is None:
            return None
        own, shared = tables.table_of(student), room.task.kind != ALONE
        options = {"": say("at_table", number=own.number) if own else say("no_seat")}
        options |= (
            {"bot": say("bot"), "new": say("new_table")} if own else {"back": say("seat_them")}
        )
        for table in (each for each in tables.all if shared and each is not own and each.people):
            if table.has_room:
                options[f"table {table.number}"] = say("to_table", number=table.number)
            for other in table.people if own else ():
                options[f"swap {other}"] = say(
                    "swap", nickname=room.roll.name(other), number=table.number
                )
        return select(say("seat"), options, "", "reseat", student)


@remembered
def _row(
    student: int, nickname: str, partner: str, where: str, so_far: str, stalls: bool, is_open: bool
) -> h.Node:
    to_a_bot = button(say("bot"), "reseat", student, "bot", title=say("bot_for", nickname=nickname))
    more = button(
        say("less" if is_open else "more"),
        "open_student",
        None if is_open else student,
        look="quiet",
        title=say("less_about" if is_open else "more_about", nickname=nickname),
    )
    return h.tr(data_key=str(student))[
        h.th(scope="row")[
            nickname, partner and [" ", h.span(".small.soft")[say("with", nickname=partner)]]
        ],
        h.td[where, stalls and [" ", to_a_bot]],
        h.td[so_far],
        h.td[more],
    ]
