"""The open pages of one room, and whose turn it is to be drawn. All run on one event loop."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

import htpy as h

from kitchen_ui.hosts.classroom.door import Door
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.hosts.classroom.student import STYLES, StudentScreen
from kitchen_ui.hosts.classroom.teacher import TeacherScreen
from kitchen_ui.page.markup import styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.session import Session
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.refused").say

_SECRET = "class/teacher"
_TEACHER_SECONDS = 1.0
#: A page whose last wake-up took longer than this waits its turn for the next.
_HEAVY_SECONDS = 0.04
_BREATH_SECONDS = 0.001


class _Refused(Screen):
    def render(self) -> h.Node:
        return h.main(".page.door")[
            styles(STYLES),
            h.h1[say("title")],
            h.p(".lead")[say("why")],
            h.a(href="./")[say("join")],
        ]


class Connection:
    """One open page, from the network `address`. `deliver` carries a frame to it."""

    def __init__(
        self, school: "School", address: str, deliver: Callable[[dict[str, Any]], None]
    ) -> None:
        self._school = school
        self._address = address
        self._heavy = self._refresh_is_due = False
        self.deliver = deliver
        self.session = Session(self._build, self._send)
        school.connections.append(self)

    def receive(self, message: Mapping[str, Any]) -> None:
        if message.get("action") != ["wake"]:
            self.session.receive(message)
        elif self._heavy:
            self._school.waiting.append(self)
        else:
            self.wake()
        for connection in self._school.take_the_stale():
            connection.refresh_soon()

    def refresh_soon(self) -> None:
        def refresh() -> None:
            if self._refresh_is_due:
                self.session.refresh()

        if not self._refresh_is_due:
            self._refresh_is_due = True
            asyncio.get_running_loop().call_soon(refresh)

    def wake(self) -> float:
        """Let the page do its own work, and return how long that took."""
        start = time.perf_counter()
        self.session.receive({"kind": "do", "action": ["wake"]})
        spent = time.perf_counter() - start
        self._heavy = spent > _HEAVY_SECONDS
        return spent

    def close(self) -> None:
        self._refresh_is_due = False
        self._school.forget(self)
        self.session.close()

    def _build(self, visit: Visit) -> Screen:
        school = self._school
        if "teacher" not in visit.address:
            return StudentScreen(visit, school.room, self._address)
        secret = visit.address["teacher"] or visit.browser.get(_SECRET, "")
        if not school.room.is_teacher(secret):
            return _Refused(visit)
        # The address bar may be on the projector, so the secret moves into the browser.
        visit.browser.keep(_SECRET, secret)
        visit.amend(teacher="")
        return TeacherScreen(visit, school.room, school.door)

    def _send(self, frame: dict[str, Any]) -> None:
        # Whatever called for this frame, it shows all the changes so far.
        self._refresh_is_due = False
        self._school.behind.pop(self, None)
        self.deliver(frame)


class School:
    def __init__(self, room: Room, door: Door) -> None:
        self.room = room
        self.door = door
        self.connections: list[Connection] = []
        #: The pages that the passing of time has outdated, oldest first. Taps go ahead of them.
        self.behind: dict[Connection, None] = {}
        #: The pages with heavy work to do, in turn.
        self.waiting: deque[Connection] = deque()
        self._rest_until = self._teacher_due = 0.0

    def tick(self) -> None:
        now = time.monotonic()
        if self.room.tables:
            self.room.tables.run_clocks()
        self.room.save()
        self.behind |= dict.fromkeys(self.take_the_stale())
        if now >= self._teacher_due:
            self._teacher_due = now + _TEACHER_SECONDS
            for connection in self.connections:
                if isinstance(connection.session.screen, TeacherScreen):
                    self.behind[connection] = None
        if self.waiting and now >= self._rest_until:
            spent = self.waiting.popleft().wake()
            # Resting after each slice of an experiment leaves room for everybody's taps and clocks.
            self._rest_until = time.monotonic() + 1.5 * spent

    async def catch_up(self) -> None:
        """Redraw one page at a time. Tables start together, so their sand runs out together."""
        while self.behind:
            connection = next(iter(self.behind))
            del self.behind[connection]
            connection.refresh_soon()
            # The first pause is spent on drawing. In the second, waiting taps are read.
            await asyncio.sleep(_BREATH_SECONDS)
            await asyncio.sleep(_BREATH_SECONDS)

    def take_the_stale(self) -> list[Connection]:
        stale, self.room.stale = self.room.stale, set()
        return [
            connection
            for connection in (self.connections if stale else ())
            if isinstance(screen := connection.session.screen, StudentScreen)
            and screen.student
            and screen.student.id in stale
        ]

    def forget(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self.behind.pop(connection, None)
        self.waiting = deque(other for other in self.waiting if other is not connection)
