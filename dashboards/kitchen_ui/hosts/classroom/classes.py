"""A teacher's classes: a file for each in one folder, with one link to them all."""

import secrets
import time
from collections.abc import Callable
from pathlib import Path

from kitchen_core import BadInput
from kitchen_core.errors import quoted
from kitchen_ui.hosts.classroom.gate import Gate, as_code
from kitchen_ui.hosts.classroom.roll import tidy_name
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.hosts.classroom.store import InUse, Store, Student, numbers_in
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.classes").say

MOST_CLASSES = 60
LONGEST_NAME = 40


class Classes:
    """Each file has the teacher's secret, so that any one of them can be lost or deleted."""

    def __init__(self, folder: Path, now: Callable[[], float] = time.monotonic) -> None:
        self.folder = folder
        self.gate = Gate(now)
        self.rooms: dict[int, Room] = {}
        #: Why each of the other files could not be opened.
        self.faults: list[str] = []
        #: The students of a deleted class, whose screens must be drawn again.
        self.stale: set[tuple[Room, int]] = set()
        for number in numbers_in(folder) or [1]:
            try:
                self.rooms[number] = Room(Store(folder, number))
            except InUse:
                self.close()
                raise
            except BadInput as problem:
                self.faults.append(str(problem))
        if not self.rooms:
            raise BadInput("\n".join(self.faults))
        first = next(iter(self.rooms.values()))
        self.secret = first.settings.secret

    @property
    def current(self) -> Room:
        """The class that is being taught."""
        return max(self.rooms.values(), key=lambda r: (not r.settings.archived, r.settings.taught))

    @property
    def open(self) -> list[Room]:
        return [room for room in self.rooms.values() if not room.settings.archived]

    def is_teacher(self, secret: str) -> bool:
        return secrets.compare_digest(secret.encode(errors="replace"), self.secret.encode())

    def by_code(self, typed: str) -> Room | None:
        return next((room for room in self.open if room.settings.code == as_code(typed)), None)

    def by_token(self, token: str) -> tuple[Room, Student] | None:
        found = ((room, room.roll.by_token(token)) for room in self.open)
        return next(((room, student) for room, student in found if student), None)

    def add(self, name: str) -> Room:
        name = self._checked(name)
        if len(self.rooms) >= MOST_CLASSES:
            raise BadInput(say("too_many", most=MOST_CLASSES))
        return self._new_room(name)

    def rename(self, room: Room, name: str) -> None:
        if tidy_name(name) != room.name:
            room.change(name=self._checked(name, room))

    def switch(self, room: Room) -> None:
        former = self.current
        if room is not former:
            former.dismiss()
        room.change(archived=False, taught=former.settings.taught + 1)

    def archive(self, room: Room, archived: bool) -> None:
        if archived and self.open == [room]:
            raise BadInput(say("last_one"))
        if archived:
            room.dismiss()
        # One that comes back must not take over from the class that is being taught.
        self.current.change(taught=self.current.settings.taught + 1)
        room.change(archived=archived)

    def delete(self, room: Room) -> None:
        if self.open == [room]:
            self._new_room("")
        self.stale.update((room, student) for student in room.roll.students)
        room.erase()
        del self.rooms[room.store.number]

    def choose_door(self, choice: str) -> None:
        for room in self.rooms.values():
            room.change(door=choice)

    def close(self) -> None:
        for room in self.rooms.values():
            room.save()
            room.store.close()

    def _new_room(self, name: str) -> Room:
        store = Store(self.folder, max(numbers_in(self.folder), default=0) + 1)
        store.set({"secret": self.secret, "door": self.current.settings.door, "name": name})
        self.current.change(taught=self.current.settings.taught + 1)
        room = self.rooms[store.number] = Room(store)
        return room

    def _checked(self, typed: str, own: Room | None = None) -> str:
        name = tidy_name(typed)
        if not 1 <= len(name) <= LONGEST_NAME or not name.isprintable():
            raise BadInput(say("bad_name", longest=LONGEST_NAME))
        if any(r is not own and r.name.casefold() == name.casefold() for r in self.rooms.values()):
            raise BadInput(say("taken", name=quoted(name)))
        return name
