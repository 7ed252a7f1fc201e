"""A teacher and students for a running `kitchen class`, in a browser or scripted."""

import asyncio
import json
import re

from tornado.websocket import websocket_connect

from tests.browser.driver import LAPTOP, PATIENCE, eventually, press, settle


def keys_of(server):
    """The teacher's secret and the join code, as the server printed them."""
    printed = re.compile(r"teacher=(\S+).*code (\w+)\.", re.S)
    return eventually(lambda: printed.search(server.output), "the teacher's link").groups()


def opened(server, new_page):
    """The teacher's page, and the join code."""
    teacher = new_page()
    teacher.goto(f"{server.url}?teacher={keys_of(server)[0]}")
    settle(teacher)
    return teacher, teacher.locator(".code").inner_text()


def joined(url, new_page, code, nickname, device=LAPTOP):
    page = new_page(device)
    page.goto(url)
    page.get_by_label("Class code").fill(code)
    page.get_by_label("Your nickname").fill(nickname)
    press(page, "Join")
    return page


class Scripted:
    """A browser, as far as the server can tell."""

    html, wake = "", None

    async def open(self, server, address):
        self.answers, self.watchers = asyncio.Queue(), []
        url = server.url.replace("http", "ws") + "socket"
        self.socket = await websocket_connect(url, compression_options={})
        self.listener = asyncio.create_task(self._listen())
        await self.ask(kind="hello", owns_page=True, address=address, storage={}, width=390)
        return self

    async def ask(self, **message):
        await self.socket.write_message(json.dumps(message))
        return await asyncio.wait_for(self.answers.get(), PATIENCE)

    async def do(self, *action):
        await self.ask(kind="do", action=list(action))

    async def _listen(self):
        while (text := await self.socket.read_message()) is not None:
            frame = json.loads(text)
            self.html, self.wake = frame.get("html", self.html), frame.get("wake", self.wake)
            self.watchers = [seen for seen in self.watchers if not seen(self.html)]
            if frame.get("answer"):
                self.answers.put_nowait(frame)
