"""A page may leave at any moment, and that is no fault for the terminal to report."""

import asyncio
import gc
import logging

from tornado.httpserver import HTTPServer
from tornado.testing import bind_unused_port
from tornado.web import Application
from tornado.websocket import WebSocketHandler

from kitchen_ui.cli.serving import hush_jupyter
from tests.browser.driver import run

HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: a2l0Y2hlbi1zY2hvb2wtMQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


async def leave_in_the_middle_of_a_message():
    sent = asyncio.get_running_loop().create_future()

    class LikeJupyter(WebSocketHandler):
        def open(self):
            # More than a socket holds, and nobody asks how the sending went.
            sending = self.write_message(bytes(30_000_000), binary=True)
            sending.add_done_callback(lambda _: sent.set_result(None))

    socket, port = bind_unused_port()
    server = HTTPServer(Application([("/", LikeJupyter)]))
    server.add_socket(socket)
    # A bare socket, since a websocket client might read the whole message before it could close.
    answer, page = await asyncio.open_connection("127.0.0.1", port)
    page.write(HANDSHAKE)
    assert b" 101 " in await answer.readline()
    page.transport.abort()
    await sent
    server.stop()


async def fail_unwatched():
    await asyncio.wait([asyncio.create_task(asyncio.to_thread(int, "soup"))])


def test_a_page_that_leaves_prints_nothing_but_other_faults_still_do(caplog, monkeypatch):
    def reported(happening):
        caplog.clear()
        run(happening())
        gc.collect()
        return {record.exc_info[0].__name__ for record in caplog.records if record.exc_info}

    for name in "asyncio", "tornado.general":
        monkeypatch.setattr(logging.getLogger(name), "filters", [])
    assert "WebSocketClosedError" in reported(leave_in_the_middle_of_a_message)
    hush_jupyter()
    assert "WebSocketClosedError" not in reported(leave_in_the_middle_of_a_message)
    assert "ValueError" in reported(fail_unwatched)
