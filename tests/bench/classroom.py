"""The classroom.

Scripted students speak Bokeh's protocol to a real `kitchen class` on loopback, three to a table,
for one whole shift of Kitchen Rush scenario 3. Each makes the coach's move whenever it has one, a
second or two after it appears. Delay runs from sending a move to its showing in the HTML that a
table-mate receives, so a browser's painting is not in it. Other sizes play the first 45 seconds,
with the room's limit lifted; all tables start at once, so those are the busiest.
"""

import asyncio
import json
import random
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from kitchen_ui.classroom.store import Store
from tests.bench import Figure
from tests.browser.driver import Server

UNLIMITED = (
    "from kitchen_ui.classroom import roll; roll.MOST_STUDENTS = 999\n"
    "from kitchen_ui.cli import main; main()"
)


def encoded(value):
    if isinstance(value, dict):
        return {"type": "map", "entries": [[key, encoded(item)] for key, item in value.items()]}
    return [encoded(item) for item in value] if isinstance(value, list) else value


class Page:
    """A browser, as far as the server can tell."""

    html, number = "", 0

    async def open(self, server, address):
        self.answers, self.watchers = asyncio.Queue(), []
        body = (await AsyncHTTPClient().fetch(server.url, request_timeout=120)).body.decode()
        token = re.search(r'"token":"([^"]+)"', body)[1]
        socket_url = server.url.replace("http", "ws") + "ws"
        self.socket = await websocket_connect(socket_url, subprotocols=["bokeh", token])
        await self._read()
        self._write("PULL-DOC-REQ", {})
        self.model = (await self._read())["doc"]["roots"][0]["id"]
        self._event("document_ready", {})
        self.listener = asyncio.create_task(self._listen())
        await self.ask(kind="hello", owns_page=True, address=address, storage={}, width=390)
        return self

    async def ask(self, **message):
        data = [["model", {"id": self.model}], ["data", encoded(message)]]
        self._event("data_event", {"entries": data})
        await self.answers.get()

    async def do(self, *action):
        await self.ask(kind="do", action=list(action))

    def _event(self, name, values):
        event = {"type": "event", "name": name, "values": {"type": "map", **values}}
        sent = {"kind": "MessageSent", "msg_type": "bokeh_event", "msg_data": event}
        self._write("PATCH-DOC", {"events": [sent]})

    def _write(self, kind, content):
        for part in {"msgid": str(random.getrandbits(60)), "msgtype": kind}, {}, content:
            self.socket.write_message(json.dumps(part))

    async def _read(self):
        *_, content = [await self.socket.read_message() for _ in range(3)]
        return content and json.loads(content)

    async def _listen(self):
        while (content := await self._read()) is not None:
            for event in content.get("events", ()):
                if event["kind"] == "MessageSent":
                    frame = dict(dict(event["msg_data"]["values"]["entries"])["data"]["entries"])
                    if "html" in frame and frame["number"] > self.number:
                        self.html, self.number = frame["html"], frame["number"]
                    self.watchers = [seen for seen in self.watchers if not seen(self.html)]
                    if frame["answer"]:
                        self.answers.put_nowait(None)


def newest_line(html, who):
    found = re.search(rf"<li>{who} ([^<]*)</li>", html)
    return found and found[1]


async def cook(page, name, mates, delays, until):
    """Returns how many moves the server accepted."""
    made = 0
    while time.monotonic() < until and "Time! Shift" not in page.html:
        await asyncio.sleep(random.uniform(1, 2))
        if "Show me" in page.html:
            await page.do("show_me")
        if "Do it<" not in page.html:
            continue
        before, sent = newest_line(page.html, "You"), time.perf_counter()
        arrivals = []

        def seen(html, before=before, arrivals=arrivals):
            if newest_line(html, name) not in (before, None):
                arrivals.append(time.perf_counter())
                return True
            return False

        for mate in mates:
            mate.watchers.append(seen)
        await page.do("show_me")
        if newest_line(page.html, "You") != before:
            made += 1
            await asyncio.sleep(1)
            late = [time.perf_counter()] * (len(mates) - len(arrivals))
            delays += [at - sent for at in arrivals + late]
        for mate in mates:
            mate.watchers = [other for other in mate.watchers if other is not seen]
    return made


async def hold_class(server, size, seconds):
    while "with the code" not in server.output:
        await asyncio.sleep(0.2)
    secret, code = re.search(r"teacher=(\S+).*code (\w+)", server.output, re.S).groups()
    teacher = await Page().open(server, {"teacher": secret})
    pages = [await Page().open(server, {}) for _ in range(size)]
    for number, page in enumerate(pages):
        await page.do("join", {"code": code, "nickname": f"Cook{number}"})
    for choice in {"kind": "together", "chapter": "3", "players": "3", "seed": "7"}.items():
        await teacher.do("choose", *choice)
    await teacher.do("set_task")
    await teacher.do("pause", False)
    delays, until = [], time.monotonic() + seconds
    tables = [pages[first : first + 3] for first in range(0, size, 3)]
    cooks = (
        cook(page, f"Cook{n}", [mate for mate in tables[n // 3] if mate is not page], delays, until)
        for n, page in enumerate(pages)
    )
    made = await asyncio.gather(*cooks)
    return sum(made), statistics.quantiles(delays, n=20)[-1], server.process.memory_info().rss


def run(size, seconds):
    with tempfile.TemporaryDirectory() as folder:
        program = sys.executable, "-c", UNLIMITED
        with Server("class", "--data", folder, program=program) as server:
            made, delay, memory = asyncio.run(hold_class(server, size, seconds))
        stored = sum(len(json.loads(game[3])["moves"]) for game in Store(Path(folder)).games())
    return made, stored, delay * 1000, memory / 1e6


def measure():
    random.seed(1)
    made, stored, delay, memory = run(30, 250)
    yield Figure("30 students: delay, 95th percentile", f"{delay:.0f} ms", "250 ms", delay <= 250)
    kept = f"{made} seen, {stored} on disk after a kill"
    yield Figure("30 students: moves", kept, "none lost", stored >= made)
    yield Figure("30 students: server memory", f"{memory:.0f} MB", "500 MB", memory < 500)
    held = delay <= 250
    for size in (45, 60, 90, 120) if held else (24, 18, 12):
        _, _, delay, memory = run(size, 45)
        yield Figure(f"{size} students: delay, memory", f"{delay:.0f} ms, {memory:.0f} MB")
        if (delay <= 250) != held:
            return
