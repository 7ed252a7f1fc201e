"""How a page's messages travel: by websocket, or by polling where a network forbids that.

The browser's half is line.js. Each line starts with a heartbeat, and gets one every few seconds.
"""

import asyncio
import json
import secrets
import time
from contextlib import suppress
from typing import Any

from tornado.web import Finish, HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from kitchen_ui.hosts.classroom.school import Connection, School
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.door").say

HEARTBEAT_SECONDS = 10
_ABANDONED_SECONDS = 3 * HEARTBEAT_SECONDS


class Lines:
    """`build` names this version of the page, so that an older page knows to reload."""

    def __init__(self, school: School, build: str) -> None:
        self.school = school
        self.heartbeat = {"build": build}
        self.mailboxes: dict[str, Mailbox] = {}

    def beat(self) -> None:
        for mailbox in list(self.mailboxes.values()):
            if time.monotonic() - mailbox.emptied > _ABANDONED_SECONDS:
                mailbox.close()
        for connection in self.school.connections:
            connection.deliver(self.heartbeat)


class Mailbox:
    """The frames that wait for a polling page to come for them."""

    def __init__(self, lines: Lines, address: str) -> None:
        self.key = secrets.token_hex(16)
        self.emptied = time.monotonic()
        self.connection = Connection(lines.school, address, self._put)
        self._lines = lines
        self._frames: list[dict[str, Any]] = []
        self._filled = asyncio.Event()
        lines.mailboxes[self.key] = self
        self._put(lines.heartbeat)

    async def take(self) -> list[dict[str, Any]]:
        await self._filled.wait()
        self._filled.clear()
        frames, self._frames, self.emptied = self._frames, [], time.monotonic()
        return frames

    def close(self) -> None:
        if self._lines.mailboxes.pop(self.key, None):
            self.connection.close()
            self._filled.set()

    def _put(self, frame: dict[str, Any]) -> None:
        self._frames.append(frame)
        self._filled.set()


def _pass_on(connection: Connection, text: str | bytes) -> None:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        message = None
    if isinstance(message, dict):
        connection.receive(message)


class Socket(WebSocketHandler):  # type: ignore[misc]
    def initialize(self, lines: Lines) -> None:
        self._lines = lines
        self._connection: Connection | None = None

    def check_origin(self, origin: str) -> bool:
        return self._lines.school.door.admits(origin)

    def get_compression_options(self) -> dict[str, int]:
        # A board is mostly the same from frame to frame, and thirty share one access point.
        return {"compression_level": 1}

    def open(self) -> None:
        self.set_nodelay(True)
        self._connection = Connection(self._lines.school, self.request.remote_ip, self._deliver)
        self._deliver(self._lines.heartbeat)

    def on_message(self, message: str | bytes) -> None:
        if self._connection:
            _pass_on(self._connection, message)

    def on_close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _deliver(self, frame: dict[str, Any]) -> None:
        # A page may leave at any moment, and `on_close` deals with that.
        with suppress(WebSocketClosedError):
            sending = self.write_message(json.dumps(frame))
            sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())


class Brief(RequestHandler):  # type: ignore[misc]
    """An answer that leaves no idle connection behind, since each uses up an open file."""

    def set_default_headers(self) -> None:
        self.set_header("Connection", "close")
        self.set_header("Cache-Control", "no-store")


class Polling(Brief):
    """A page opens a mailbox, and then asks to `hear` what has come, to `say` or to `leave`."""

    def initialize(self, lines: Lines) -> None:
        self._lines = lines
        self._awaited: Mailbox | None = None

    async def post(self, key: str = "", verb: str = "") -> None:
        if not key:
            return self._open()
        mailbox = self._lines.mailboxes.get(key)
        if mailbox is None:
            raise HTTPError(404)
        if verb == "leave":
            return mailbox.close()
        if verb == "say":
            return _pass_on(mailbox.connection, self.request.body)
        self._awaited = mailbox
        frames = await mailbox.take()
        self._awaited = None
        self.write({"frames": frames})

    def on_connection_close(self) -> None:
        if self._awaited:
            self._awaited.close()

    def _open(self) -> None:
        origin = self.request.headers.get("Origin")
        if origin and not self._lines.school.door.admits(origin):
            self.set_status(403)
            raise Finish({"refusal": say("not_from_here")})
        self.write({"key": Mailbox(self._lines, self.request.remote_ip).key})
