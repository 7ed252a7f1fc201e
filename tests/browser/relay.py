"""A line between browser and server that can really be cut."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, server):
        self._target = "127.0.0.1", server.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        #: While it is set, the server still hears the browser, and its answers are lost.
        self.deaf = False
        self.lost_bytes = 0
        self._is_cut, self._ends = False, []
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self._is_cut = True
        while self._ends:
            _hang_up(self._ends.pop())

    def mend(self):
        self._is_cut = self.deaf = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                if self._is_cut:
                    _hang_up(browser)
                    continue
                server = socket.create_connection(self._target)
                self._ends += browser, server
                for ends in (browser, server, False), (server, browser, True):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, sink, is_answer):
        with suppress(OSError):
            while chunk := source.recv(65536):
                if is_answer and self.deaf:
                    self.lost_bytes += len(chunk)
                else:
                    sink.sendall(chunk)
        _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
