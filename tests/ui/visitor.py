"""A visitor without a browser: it reads the HTML that a screen sends, and presses its buttons."""

import base64
import json
from unittest.mock import patch
from urllib.parse import parse_qsl

from bs4 import BeautifulSoup

from kitchen_ui.page.strict import StrictSession
from kitchen_ui.shell.frame import Shell


class Visitor:
    url = "http://127.0.0.1:8866/"

    def __init__(self, link="", storage=None, width=1366, build=Shell):
        self.storage = {} if storage is None else storage
        self.address = dict(parse_qsl(link.lstrip("/?")))
        self.notices, self.downloads, self.printed = [], {}, []
        self.html, self.wake_in = "", None
        self._width, self._build = width, build
        self.reload()

    def reload(self):
        self.session = StrictSession(self._build, self._receive)
        self._send(kind="hello", owns_page=True, address=self.address, storage=dict(self.storage))

    @property
    def screen(self):
        """The screen inside the shell."""
        top = self.session.screen
        return top.parts()[-1] if isinstance(top, Shell) else top

    @property
    def page(self):
        return BeautifulSoup(self.html, "html.parser")

    @property
    def text(self):
        return " ".join(self.page.get_text(" ").split())

    def press(self, label):
        """Press the button, spot or link with this label, or else the first whose label has it."""
        controls = self.page.select("[data-do]:not([disabled]), [data-go]")
        labels = [each.get("aria-label") or each.get_text(" ", strip=True) for each in controls]
        found = [i for i, text in enumerate(labels) if text == label]
        found += [i for i, text in enumerate(labels) if label in text]
        assert found, f"Nothing called {label!r} among {labels}"
        control = controls[found[0]]
        if control.has_attr("data-do"):
            self.do(*json.loads(control["data-do"]))
        else:
            self.open(control["href"])

    def open(self, link):
        self.address = dict(parse_qsl(link.lstrip("/?")))
        self._send(kind="go", address=self.address)

    def do(self, *action):
        self._send(kind="do", action=json.loads(json.dumps(action)))

    def ignoring_unknown(self):
        """A `with` block for taps that are late or forged on purpose. Pages are still checked."""
        return patch.object(self.session, "report_unknown")

    def upload(self, name, file, content):
        self._send(kind="do", action=[name], file=file, data=base64.b64encode(content).decode())

    def _send(self, **message):
        self.session.receive({"width": self._width, "url": self.url, **message})

    def _receive(self, frame):
        frame = json.loads(json.dumps(frame))
        self.html, self.wake_in = frame.get("html", self.html), frame["wake"]
        for effect in frame["effects"]:
            match effect:
                case {"kind": "address"}:
                    self.address = effect["address"]
                case {"kind": "keep", "value": None}:
                    self.storage.pop(effect["key"], None)
                case {"kind": "keep"}:
                    self.storage[effect["key"]] = effect["value"]
                case {"kind": "notice"}:
                    self.notices.append(effect["text"])
                case {"kind": "download"}:
                    self.downloads[effect["name"]] = base64.b64decode(effect["data"])
                case {"kind": "print"}:
                    self.printed.append(effect["document"])
