"""Who is in a class, who works with whom, and what is known of each of them."""

import secrets
import unicodedata
from collections import defaultdict
from hashlib import sha256
from typing import Any

from kitchen_core import BadInput
from kitchen_core.errors import quoted
from kitchen_core.game import you
from kitchen_core.words import language
from kitchen_ui.hosts.classroom.store import Note, Store, Student
from kitchen_ui.page.storage import Storage
from kitchen_ui.page.things.released import migrate
from kitchen_ui.page.things.store import Things
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.roll").say

MOST_STUDENTS = 200
LONGEST_NICKNAME = 20
STORAGE = "storage"
#: What a note of each kind holds. Others are checked where they are read.
_NOTE_TYPES: dict[str, Any] = {
    STORAGE: str, "result": str | int | float, "miss": int, "partner": int, "revealed": dict,
}  # fmt: skip
_CODE_LETTERS = "ACDEFHJKMNPRTWXY34679"
_PERSONAL_LETTERS = 5


def new_join_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(6))


def personal_code(student: Student) -> str:
    """It follows from the token, so a student of an older class file has one too."""
    digest = sha256(student.token.encode(errors="replace")).digest()[:_PERSONAL_LETTERS]
    return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest)


def tidy_name(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


class Roll:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.students = {student.id: student for student in store.students()}
        self._notes: defaultdict[tuple[int, str], dict[str, Any]] = defaultdict(dict)
        self._things: dict[int, Things] = {}
        for student, kind, key, value in store.notes():
            if isinstance(value, _NOTE_TYPES.get(kind, object)):
                self._notes[student, kind][key] = value
            else:
                store.damaged_tables.add("notes")

    def admit(self, nickname: str) -> Student:
        name = tidy_name(nickname)
        if not 1 <= len(name) <= LONGEST_NICKNAME or not name.isprintable():
            raise BadInput(say("bad_nickname", longest=LONGEST_NICKNAME))
        if _is_the_readers_name(name) or self.by_nickname(name):
            raise BadInput(say("taken", nickname=quoted(name)))
        if len(self.students) >= MOST_STUDENTS:
            raise BadInput(say("full", most=MOST_STUDENTS))
        student = self._store.add_student(secrets.token_urlsafe(18), name)
        self.students[student.id] = student
        return student

    def by_nickname(self, typed: str) -> Student | None:
        name = tidy_name(typed).casefold()
        return next((s for s in self.students.values() if s.nickname.casefold() == name), None)

    def by_token(self, token: str) -> Student | None:
        given = token.encode(errors="replace")
        mine = (
            s for s in self.students.values() if secrets.compare_digest(s.token.encode(), given)
        )
        return next(mine, None)

    def remove(self, student: int) -> None:
        self._store.remove_student(student)
        self.students.pop(student, None)
        for where in [where for where in self._notes if where[0] == student]:
            del self._notes[where]

    def partner(self, student: int) -> int | None:
        other = self.notes(student, "partner").get("now")
        is_mutual = other in self.students and self.notes(other, "partner").get("now") == student
        return other if is_mutual and other != student else None

    def team(self, student: int) -> list[int]:
        """The student, and any partner."""
        partner = self.partner(student)
        return [student] if partner is None else [student, partner]

    def name(self, student: int) -> str:
        """What they go by, which for a pair is both nicknames."""
        names = [self.students[each].nickname for each in sorted(self.team(student))]
        return names[0] if len(names) == 1 else say("pair", one=names[0], other=names[1])

    def notes(self, student: int, kind: str) -> dict[str, Any]:
        """A student's notes of one kind. Change them through `note`."""
        return self._notes[student, kind]

    def note(self, student: int, kind: str, key: str, value: Any) -> None:
        """None forgets it."""
        if student not in self.students:
            return
        if value is None:
            self._notes[student, kind].pop(key, None)
        else:
            self._notes[student, kind][key] = value
        self._store.note(Note(student, kind, key, value))

    def note_miss(self, student: int, game: str, rule: str) -> None:
        if rule != "table":
            key = f"{game}/{rule}"
            self.note(student, "miss", key, self.notes(student, "miss").get(key, 0) + 1)

    def things(self, student: int) -> Things:
        """What they have made, as it is now. Work in an older form is brought up to date."""
        if student not in self._things:

            def write(key: str, text: str | None, before: str | None) -> None:
                self.note(student, STORAGE, key, text)

            self._things[student] = Things(Storage(self.notes(student, STORAGE), write))
            migrate(self._things[student])
            self._things[student].storage.flush()
        return self._things[student]


def _is_the_readers_name(name: str) -> bool:
    """In any language, since a classmate's screen would take that seat for its reader's."""
    for code in language.available():
        with language.speaking(code):
            if name.casefold() == you().casefold():
                return True
    return False
