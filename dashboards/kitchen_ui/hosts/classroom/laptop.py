"""What a browser knows: who has used it, and who is at it in this hour of their class."""

from kitchen_ui.hosts.classroom.classes import Classes
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.hosts.classroom.store import Student
from kitchen_ui.page.storage import Storage

#: The token of whoever was here last, the hour in which they said so, and everybody's tokens.
_TOKEN, _SITTING, _KNOWN = "class/student", "class/sitting", "class/known"
_MOST_KNOWN = 16

Person = tuple[Room, Student]


class Laptop:
    def __init__(self, browser: Storage, classes: Classes) -> None:
        self._browser, self._classes = browser, classes

    @property
    def person(self) -> Person | None:
        found = self._classes.by_token(self._browser.get(_TOKEN, ""))
        return found if found and self.has(*found) else None

    @property
    def known(self) -> list[Person]:
        """The latest first."""
        return list(filter(None, map(self._classes.by_token, self._tokens())))

    def has(self, room: Room, student: Student) -> bool:
        here = self._browser.get(_TOKEN), self._browser.get(_SITTING)
        return here == (student.token, room.sitting)

    def sit(self, room: Room, student: Student) -> None:
        self.remember(student)
        self._browser.keep(_TOKEN, student.token)
        self._browser.keep(_SITTING, room.sitting)

    def stand_up(self) -> None:
        self._browser.keep(_SITTING, None)

    def remember(self, student: Student) -> None:
        self._keep([student.token, *self._tokens()])

    def forget(self, student: Student) -> None:
        self._keep([token for token in self._tokens() if token != student.token])
        if self._browser.get(_TOKEN) == student.token:
            self._browser.keep(_TOKEN, None)

    def _tokens(self) -> list[str]:
        tokens = [self._browser.get(_TOKEN, ""), *self._browser.get(_KNOWN, "").split(",")]
        return list(dict.fromkeys(filter(None, tokens)))[:_MOST_KNOWN]

    def _keep(self, tokens: list[str]) -> None:
        self._browser.keep(_KNOWN, ",".join(list(dict.fromkeys(tokens))[:_MOST_KNOWN]) or None)
