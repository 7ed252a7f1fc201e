"""The Panel server: one session for each open page, on one event loop, sharing one room."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import htpy as h
import panel as pn
from bokeh.settings import settings
from panel.io.server import get_server
from tornado.ioloop import IOLoop, PeriodicCallback

from kitchen_ui.classroom.room import Room
from kitchen_ui.classroom.student import STYLES, StudentScreen
from kitchen_ui.classroom.teacher import TeacherScreen
from kitchen_ui.page.markup import source_of, styles
from kitchen_ui.page.panel import ScreenPane
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.session import Session
from kitchen_ui.page.visit import Visit
from kitchen_ui.page.warm import warm_up

MAX_MESSAGE_BYTES = 3_000_000
_SECRET = "class/teacher"
_TICK_MS = 50
_TEACHER_SECONDS = 1.0
#: A page whose last wake-up took longer than this waits its turn for the next.
_HEAVY_SECONDS = 0.04
_BREATH_SECONDS = 0.001


class _Refused(Screen):
    def render(self) -> h.Node:
        return h.main(".page.door")[
            styles(STYLES),
            h.h1["This page is the teacher’s"],
            h.p(".lead")["It opens only with the link that was printed when the class started."],
            h.a(href="./")["Join the class"],
        ]


class Connection:
    """One open page."""

    def __init__(self, school: "School") -> None:
        self._school = school
        self._document = pn.state.curdoc
        self._address = self._document.session_context.request.remote_ip
        self._heavy = self._refresh_is_due = False
        self.pane = ScreenPane(self._receive)
        self.session = Session(self._build, self._send)

    def soon(self, work: Callable[[], None]) -> None:
        """Bokeh lets a document be touched only from its own callbacks."""
        self._document.add_next_tick_callback(work)

    def refresh_soon(self) -> None:
        def refresh() -> None:
            if self._refresh_is_due:
                self.session.refresh()

        if not self._refresh_is_due:
            self._refresh_is_due = True
            self.soon(refresh)

    def wake(self) -> float:
        """Let the page do its own work, and return how long that took."""
        start = time.perf_counter()
        self.session.receive({"kind": "do", "action": ["wake"]})
        spent = time.perf_counter() - start
        self._heavy = spent > _HEAVY_SECONDS
        return spent

    def _build(self, visit: Visit) -> Screen:
        school = self._school
        if "teacher" not in visit.address:
            return StudentScreen(visit, school.room, self._address)
        secret = visit.address["teacher"] or visit.storage.get(_SECRET, "")
        if not school.room.is_teacher(secret):
            return _Refused(visit)
        # The address bar may be on the projector, so the secret moves into the browser.
        visit.keep(_SECRET, secret)
        visit.amend(teacher="")
        return TeacherScreen(visit, school.room, school.join_url, school.private)

    def _send(self, frame: dict[str, Any]) -> None:
        if "number" in frame:
            # Whatever called for this frame, it shows all the changes so far.
            self._refresh_is_due = False
            self._school.behind.pop(self, None)
        self.pane.send(frame)

    def _receive(self, message: Mapping[str, Any]) -> None:
        if message.get("action") != ["wake"]:
            self.session.receive(message)
        elif self._heavy:
            self._school.queue(self)
        else:
            self.wake()
        for connection in self._school.take_the_stale():
            connection.refresh_soon()


class School:
    def __init__(self, room: Room, join_url: str, private: bool) -> None:
        self.room = room
        self.join_url = join_url
        self.private = private
        #: The pages that the passing of time has outdated, oldest first. Taps go ahead of them.
        self.behind: dict[Connection, None] = {}
        self._connections: list[Connection] = []
        self._waiting: deque[Connection] = deque()
        self._rest_until = self._teacher_due = 0.0

    def page(self) -> Any:
        pn.state.curdoc.template = source_of(Path(__file__).with_name("page.html"))
        connection = Connection(self)
        self._connections.append(connection)
        pn.state.on_session_destroyed(lambda _: self._forget(connection))
        return connection.pane

    def queue(self, connection: Connection) -> None:
        self._waiting.append(connection)

    def tick(self) -> None:
        now = time.monotonic()
        if self.room.tables:
            self.room.tables.run_clocks()
        self.room.save()
        self.behind |= dict.fromkeys(self.take_the_stale())
        if now >= self._teacher_due:
            self._teacher_due = now + _TEACHER_SECONDS
            for connection in self._connections:
                if isinstance(connection.session.screen, TeacherScreen):
                    self.behind[connection] = None
        if self._waiting and now >= self._rest_until:
            self._rest_until = now + 1
            connection = self._waiting.popleft()
            connection.soon(partial(self._give_a_turn, connection))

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
            for connection in (self._connections if stale else ())
            if isinstance(screen := connection.session.screen, StudentScreen)
            and screen.student
            and screen.student.id in stale
        ]

    def _give_a_turn(self, connection: Connection) -> None:
        # Resting after each slice of an experiment leaves room for everybody's taps and clocks.
        self._rest_until = time.monotonic() + 1.5 * connection.wake()

    def _forget(self, connection: Connection) -> None:
        self._connections.remove(connection)
        self.behind.pop(connection, None)
        self._waiting = deque(other for other in self._waiting if other is not connection)
        connection.session.close()


def serve(school: School, host: str, port: int, ready: Callable[[], object]) -> None:
    """Run until interrupted. `ready` is called once students can join."""
    warm_up()
    settings.resources.set_value("server")
    logging.getLogger("bokeh").setLevel(logging.ERROR)
    here = [f"{name}:{port}" for name in ("localhost", "127.0.0.1")]
    server = get_server(
        {"/": school.page},
        port=port,
        address=host,
        # A laptop goes by many names in a room, and no page is trusted for its origin or cookies.
        websocket_origin=here if school.private else ["*"],
        websocket_max_message_size=MAX_MESSAGE_BYTES,
        keep_alive_milliseconds=10_000,
        check_unused_sessions_milliseconds=3000,
        unused_session_lifetime_milliseconds=30_000,
        title="Kitchen School",
        location=False,
        loop=IOLoop.current(),
    )
    PeriodicCallback(school.tick, _TICK_MS).start()
    PeriodicCallback(school.catch_up, _TICK_MS / 2).start()
    server.io_loop.add_callback(ready)
    server.run_until_shutdown()
