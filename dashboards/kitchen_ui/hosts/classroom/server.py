"""The classroom's web server: one page, what it draws with, and the lines to it."""

import asyncio
import gzip
import hashlib
import html
import json
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.ioloop import PeriodicCallback
from tornado.iostream import IOStream
from tornado.web import Application, RedirectHandler

from kitchen_core.words import cached_by_language, language
from kitchen_ui.drawing.figure import browser_kit
from kitchen_ui.hosts.classroom.lines import HEARTBEAT_SECONDS, Brief, Lines, Polling, Socket
from kitchen_ui.hosts.classroom.school import School
from kitchen_ui.hosts.warm import warm_up
from kitchen_ui.page import languages
from kitchen_ui.page.markup import source_of
from kitchen_ui.page.session import MAX_MESSAGE, browser_module
from kitchen_ui.words import WORDS

say = WORDS.under("classroom").say

_TICK_MS = 50
#: Open files that are kept for the kit's own. Each class has two more.
_SPARE_FILES = 32
#: Browsers open connections in advance, and may never use them.
_IDLE_SECONDS = 10
#: An upload on a crowded network holds up the answer to a ping.
_PING_SECONDS = 60
#: Whoever first needed one of these would hold up every table while it loaded.
_IMPORTED_EARLY = (
    "charset_normalizer", "openpyxl", "kitchen_core.formats.workbooks",
    "kitchen_ui.parts.cards.screen", "kitchen_ui.parts.debrief.screen",
    "kitchen_ui.parts.finder.screen",
)  # fmt: skip


class _Fixed(Brief):
    def initialize(self, content: bytes, kind: str, lasting: bool = False) -> None:
        self._content = content
        self.set_header("Content-Type", f"{kind}; charset=utf-8")
        self.set_header("Vary", "Accept-Encoding")
        if lasting:
            self.set_header("Cache-Control", "max-age=31536000, immutable")

    def get(self) -> None:
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_packed(self._content))
        else:
            self.write(self._content)

    head = get


_packed = cache(gzip.compress)


class _Server(HTTPServer):  # type: ignore[misc]
    """Turns connections away at `most`, since a server with no file left to open cannot save."""

    def initialize(self, application: Application, most: int) -> None:
        super().initialize(
            application, idle_connection_timeout=_IDLE_SECONDS, max_body_size=MAX_MESSAGE
        )
        self.streams: list[IOStream] = []
        self._most = most
        self._warned = False

    def handle_stream(self, stream: IOStream, address: Any) -> None:
        self.streams = [other for other in self.streams if not other.closed()]
        if len(self.streams) < self._most:
            self.streams.append(stream)
            super().handle_stream(stream, address)
            return
        stream.close()
        if not self._warned:
            self._warned = True
            print(
                f"This computer allows {self._most} connections, and all are in use. Ask the "
                "class to close spare tabs.",
                file=sys.stderr,
            )


def serve(school: School, host: str, port: int, files: int, ready: Callable[[], object]) -> None:
    """Run until interrupted, with at most `files` open. `ready` is called once people can join."""
    with suppress(KeyboardInterrupt):
        warm_up(*_IMPORTED_EARLY)
        asyncio.run(_serve(school, host, port, files, ready))
    school.classes.close()


class _Page(_Fixed):
    """In the browser's language, until the student's own is known."""

    def initialize(self, build: str) -> None:  # type: ignore[override]
        asked = self.request.headers.get("Accept-Language", "")
        wanted = [*self.get_query_arguments("lang"), *languages.tags_in(asked)]
        with language.speaking(language.nearest(wanted) or language.usual()):
            super().initialize(_page(build), "text/html")
        self.add_header("Vary", "Accept-Language")


def _script() -> str:
    return "\n".join([browser_module(), source_of(Path(__file__).with_name("line.js"))])


@cached_by_language()
def _page(build: str) -> bytes:
    page = source_of(Path(__file__).with_name("page.html"))
    texts = {
        "{title}": say("brand"),
        "{opening}": say("page.opening"),
        "{no_script}": say("page.no_script"),
        "{language}": language.tag_of(language.current()),
        "{build}": build,
    }
    for gap, text in texts.items():
        page = page.replace(gap, html.escape(text))
    return page.replace("{script}", _script()).encode()


async def _serve(
    school: School, host: str, port: int, files: int, ready: Callable[[], object]
) -> None:
    kit = json.dumps(browser_kit()).encode()
    build = hashlib.sha256(_script().encode() + kit).hexdigest()[:12]
    drawing = {"content": kit, "kind": "application/json", "lasting": True}
    lines = Lines(school, build)
    # Under any path, since a proxy may or may not take its own off.
    routes = [
        (".*/", _Page, {"build": build}),
        (f".*/kit-{build}.json", _Fixed, drawing),
        (".*/socket", Socket, {"lines": lines}),
        (".*/line", Polling, {"lines": lines}),
        (".*/line/([0-9a-f]+)/(hear|say|leave)", Polling, {"lines": lines}),
        (r".*/([\w-]+)", RedirectHandler, {"url": "./{0}/", "permanent": False}),
    ]
    application = Application(
        routes,
        compress_response=True,
        log_function=lambda _: None,
        websocket_max_message_size=MAX_MESSAGE,
        websocket_ping_interval=_PING_SECONDS,
    )
    server = _Server(application, files - _SPARE_FILES - 2 * (len(school.classes.rooms) - 1))
    server.listen(port, host)
    clocks = [
        PeriodicCallback(school.tick, _TICK_MS),
        PeriodicCallback(lines.beat, HEARTBEAT_SECONDS * 1000),
    ]
    for clock in clocks:
        clock.start()
    ready()
    try:
        await school.run()
    finally:
        # Whatever is still waiting when the loop stops would print a traceback.
        server.stop()
        for clock in clocks:
            clock.stop()
        for stream in server.streams:
            stream.close()
        if others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(others, timeout=2)
