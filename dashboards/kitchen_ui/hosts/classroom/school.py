"""The open pages of all classes, and whose turn it is. All run on one event loop."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Mapping
from itertools import chain
from typing import Any

import htpy as h

from kitchen_ui.hosts.classroom.classes import Classes
from kitchen_ui.hosts.classroom.door import Door
from kitchen_ui.hosts.classroom.student import STYLES, StudentScreen
from kitchen_ui.hosts.classroom.teacher import MARKS, TeacherScreen
from kitchen_ui.page.markup import styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.session import Session
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.refused").say

_SECRET = "class/teacher"
_TEACHER_SECONDS = 1.0
#: Bots play for this long at a time, and their page is drawn this often meanwhile.
_SLICE_SECONDS, _PROGRESS_SECONDS = 0.005, 0.5
#: Pages are drawn for this long before the network is read again. Their moves share one save.
_BATCH_SECONDS = 0.015
#: However many moves there are, everything else gets a turn this often.
_LONGEST_WAIT = 0.5
#: The turns of the event loop that a message takes to get from its socket to its page.
_TURNS_TO_READ = 5
_MOST_UNREAD = 50
_WAKE = ["wake"]
_log = logging.getLogger(__name__)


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
        self.deliver = deliver
        self.session = Session(self._build, self._send)
        self.session.visit.slice_seconds = _SLICE_SECONDS
        self.unread: deque[Mapping[str, Any]] = deque()
        #: True from taking a message until its answer is drawn.
        self.owes_an_answer = False
        #: When its last frame asked to be woken at once, as bots' games do.
        self._busy_since: float | None = None
        school.connections.append(self)

    @property
    def has_slow_work(self) -> bool:
        """A file to read or bots to play, with no tap waiting behind those."""
        is_busy = self._busy_since is not None and len(self.unread) == 1
        return "file" in self.unread[0] or (is_busy and self.unread[0].get("action") == _WAKE)

    def receive(self, message: Mapping[str, Any]) -> None:
        if message.get("kind") == "kit":
            self.session.receive(message)
            return
        self.unread.append(message)
        if len(self.unread) > _MOST_UNREAD:
            self.take_one()
            self.draw()
        self._school.call(self)

    def take_one(self) -> None:
        if self.owes_an_answer:
            self.draw()
        self.session.take(self.unread.popleft())
        self.owes_an_answer = True

    def work_a_little(self) -> None:
        """Bots play on with nothing drawn, since a frame costs as much as their slice."""
        since = self._busy_since
        if "file" not in self.unread[0] and since and time.monotonic() - since < _PROGRESS_SECONDS:
            self.session.take(self.unread[0])
            if self.session.wake_in() == 0:
                return
            self.unread.popleft()
            self.owes_an_answer = True
        else:
            self.take_one()

    def draw(self) -> None:
        answering, self.owes_an_answer = self.owes_an_answer, False
        self.session.refresh(answering)

    def close(self) -> None:
        # A closing page sends the last words that were typed on it.
        while self.unread:
            self.session.take(self.unread.popleft())
        self._school.forget(self)
        self.session.close()

    def _build(self, visit: Visit) -> Screen:
        school = self._school
        if "teacher" not in visit.address:
            return StudentScreen(visit, school.classes, self._address)
        secret = visit.address["teacher"] or visit.browser.get(_SECRET, "")
        if not school.classes.is_teacher(secret):
            return _Refused(visit)
        # The address bar may be on the projector, so the secret moves into the browser.
        visit.browser.keep(_SECRET, secret)
        visit.amend(teacher="")
        return TeacherScreen(visit, school.classes, school.door)

    def _send(self, frame: dict[str, Any]) -> None:
        # Whatever called for this frame, it shows all the changes so far.
        self._school.drawn(self)
        self._busy_since = time.monotonic() if frame.get("wake") == 0 else None
        self.deliver(frame)


class School:
    """Moves are drawn first, then other taps, then what time has outdated. Slow work comes last."""

    def __init__(self, classes: Classes, door: Door) -> None:
        self.classes = classes
        self.door = door
        self.connections: list[Connection] = []
        # Each is a queue, with a page in it at most once.
        self._calling: dict[Connection, None] = {}
        self._moved: dict[Connection, None] = {}
        self._tapped: dict[Connection, None] = {}
        self._behind: dict[Connection, None] = {}
        self._offered = classes.current, classes.open
        self._has_work = asyncio.Event()
        self._slow_due = self._teacher_due = 0.0

    async def run(self) -> None:
        while True:
            await self._has_work.wait()
            try:
                self._round()
            except Exception:
                _log.exception("A page could not be served")
            if not (self._calling or self._moved or self._tapped or self._behind):
                self._has_work.clear()
            for _ in range(_TURNS_TO_READ):
                await asyncio.sleep(0)

    def call(self, connection: Connection) -> None:
        self._calling[connection] = None
        self._has_work.set()

    def tick(self) -> None:
        for room in self.classes.rooms.values():
            if room.tables:
                room.tables.run_clocks()
            room.save()
        self._behind |= self._take_the_stale()
        if time.monotonic() >= self._teacher_due:
            self._teacher_due = time.monotonic() + _TEACHER_SECONDS
            for connection in self.connections:
                screen = connection.session.screen
                # The gradebook is large, and is drawn this often only for somebody who knocks.
                if isinstance(screen, TeacherScreen) and (
                    screen.view != MARKS or self.classes.gate.knocks
                ):
                    self._behind[connection] = None
        if (offered := (self.classes.current, self.classes.open)) != self._offered:
            # A page that asks who is there puts the class that is being taught first.
            self._offered = offered
            self._behind |= dict.fromkeys(self.connections)
        if self._behind:
            self._has_work.set()

    def drawn(self, connection: Connection) -> None:
        for queue in self._moved, self._tapped, self._behind:
            queue.pop(connection, None)

    def forget(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self._calling.pop(connection, None)
        self.drawn(connection)

    def _round(self) -> None:
        for connection in [c for c in self._calling if not (c.owes_an_answer or c.has_slow_work)]:
            connection.take_one()
            self._took(connection)
        queues, until = (self._moved, self._tapped, self._behind), time.monotonic() + _BATCH_SECONDS
        is_idle = not any(queues)
        while any(queues) and time.monotonic() < until:
            next(chain(*queues)).draw()
        if is_idle or time.monotonic() >= self._slow_due:
            self._slow_due = time.monotonic() + _LONGEST_WAIT
            for queue in filter(None, queues[1:]):
                next(iter(queue)).draw()
            waiting = (c for c in self._calling if c.has_slow_work and not c.owes_an_answer)
            if slow := next(waiting, None):
                slow.work_a_little()
                self._took(slow)

    def _took(self, connection: Connection) -> None:
        del self._calling[connection]
        if connection.unread:
            self._calling[connection] = None
        if connection.owes_an_answer:
            self._tapped[connection] = None
        self._moved |= self._take_the_stale()

    def _take_the_stale(self) -> dict[Connection, None]:
        stale, self.classes.stale = self.classes.stale, set()
        for room in self.classes.rooms.values():
            stale.update((room, student) for student in room.stale)
            room.stale.clear()
        return {
            connection: None
            for connection in (self.connections if stale else ())
            if isinstance(screen := connection.session.screen, StudentScreen)
            and screen.person
            and (screen.person[0], screen.person[1].id) in stale
        }
