"""Who is in the class, and what is known of each of them."""

import secrets
import time
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from kitchen_core import BadInput
from kitchen_core.errors import quoted
from kitchen_core.game import YOU
from kitchen_ui.hosts.classroom.store import Note, Store, Student
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.roll").say

MOST_STUDENTS = 60
LONGEST_NICKNAME = 20
#: From one browser, within `_LOCKOUT` seconds.
MOST_WRONG_CODES = 10
#: A whole class may share one address, but a script that guesses can pose as many browsers.
MOST_FROM_ONE_ADDRESS = MOST_STUDENTS * MOST_WRONG_CODES
MOST_STORED = 1_000_000
_NOTE_TYPES: dict[str, Any] = {"storage": str, "result": str | int | float, "miss": int}
_LOCKOUT = 300
_CODE_LETTERS = "ACDEFHJKMNPRTWXY34679"


class Caller(NamedTuple):
    address: str
    browser: str


def new_join_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(6))


class Roll:
    def __init__(self, store: Store, now: Callable[[], float] = time.monotonic) -> None:
        self._store = store
        self._now = now
        self.students = {student.id: student for student in store.students()}
        self._notes: defaultdict[tuple[int, str], dict[str, Any]] = defaultdict(dict)
        for student, kind, key, value in store.notes():
            if not isinstance(value, _NOTE_TYPES.get(kind, object)):
                raise BadInput(WORDS.say("classroom.store.damaged_note", key=quoted(key)))
            self._notes[student, kind][key] = value
        self._unwritten: dict[tuple[int, str, str], Any] = {}
        self._wrong_codes: list[tuple[float, Caller]] = []

    def admit(self, typed_code: str, code: str, nickname: str, caller: Caller) -> Student:
        now = self._now()
        self._wrong_codes = [(at, who) for at, who in self._wrong_codes if now - at < _LOCKOUT]
        nearby = [who for _, who in self._wrong_codes if who.address == caller.address]
        if nearby.count(caller) >= MOST_WRONG_CODES or len(nearby) >= MOST_FROM_ONE_ADDRESS:
            raise BadInput(say("locked_out", minutes=_LOCKOUT // 60))
        if "".join(filter(str.isalnum, typed_code)).upper() != code:
            self._wrong_codes.append((now, caller))
            raise BadInput(say("wrong_code"))
        if len(self.students) >= MOST_STUDENTS:
            raise BadInput(say("full", most=MOST_STUDENTS))
        student = self._store.add_student(secrets.token_urlsafe(18), self._checked(nickname))
        self.students[student.id] = student
        return student

    def by_token(self, token: str) -> Student | None:
        mine = (
            s
            for s in self.students.values()
            if secrets.compare_digest(s.token.encode(), token.encode())
        )
        return next(mine, None)

    def remove(self, student: int) -> None:
        self._store.remove_student(student)
        self.students.pop(student, None)
        self._unwritten = {at: v for at, v in self._unwritten.items() if at[0] != student}

    def notes(self, student: int, kind: str) -> dict[str, Any]:
        """A student's notes of one kind. Change them through `note`."""
        return self._notes[student, kind]

    def note(self, student: int, kind: str, key: str, value: Any) -> None:
        """Remember something. It reaches the disk with the next `write`."""
        if value is None:
            self._notes[student, kind].pop(key, None)
        else:
            self._notes[student, kind][key] = value
        self._unwritten[student, kind, key] = value

    def note_miss(self, student: int, game: str, rule: str) -> None:
        if rule != "table":
            key = f"{game}/{rule}"
            self.note(student, "miss", key, self.notes(student, "miss").get(key, 0) + 1)

    def write(self) -> None:
        """Save what is new. If the disk refuses, it is all kept for the next try."""
        if self._unwritten:
            fresh = self._unwritten.items()
            self._store.write_notes(Note(*at, v) for at, v in fresh if at[0] in self.students)
            self._unwritten = {}

    def _checked(self, nickname: str) -> str:
        name = " ".join(unicodedata.normalize("NFC", nickname).split())
        if not 1 <= len(name) <= LONGEST_NICKNAME or not name.isprintable():
            raise BadInput(say("bad_nickname", longest=LONGEST_NICKNAME))
        taken = (
            YOU.casefold(),
            *(student.nickname.casefold() for student in self.students.values()),
        )
        if name.casefold() in taken:
            raise BadInput(say("taken", nickname=quoted(name)))
        return name
