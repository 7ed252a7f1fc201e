"""A visitor without a browser: it reads the HTML that a screen sends, and presses its buttons."""

import base64
import json
import math
from functools import lru_cache
from unittest.mock import patch
from urllib.parse import parse_qsl

from bs4 import BeautifulSoup

from kitchen_ui.page.patches import first_line, patched
from kitchen_ui.page.patches import patch as patch_of
from kitchen_ui.page.storage import Storage
from kitchen_ui.page.strict import StrictSession
from kitchen_ui.page.things.store import Things
from kitchen_ui.shell.frame import Shell


class Visitor:
    url = "http://127.0.0.1:8866/"

    def __init__(self, link="", storage=None, width=1366, build=Shell):
        self.storage = {} if storage is None else storage
        self.address = dict(parse_qsl(link.lstrip("/?")))
        self.notices, self.downloads, self.printed = [], {}, []
        self.html, self.wake_in = "", None
        self.history = []
        #: The characters that this browser has room for.
        self.quota = math.inf
        #: Set it to a list, and frames wait there for `deliver`, as on a slow line.
        self.delayed = None
        self._width, self._build = width, build
        self.reload()

    def reload(self):
        self.session = StrictSession(self._build, self._receive)
        self.greet()

    def greet(self, **more):
        self._known = dict(self.storage)
        self._send(
            kind="hello", owns_page=True, address=self.address, storage=dict(self.storage), **more
        )

    def catch_up(self):
        """Hear of what other tabs have stored."""
        self._send(kind="storage")

    def back(self):
        self.address = self.history.pop()
        self._send(kind="go", address=self.address)

    def things(self, kind=None):
        """What My things would list in a new tab."""
        return Things(Storage(dict(self.storage))).listed(kind)

    def damage(self, thing, old, new):
        assert old in self.storage[thing.key]
        self.storage[thing.key] = self.storage[thing.key].replace(old, new)

    @property
    def screen(self):
        """The screen inside the shell."""
        top = self.session.screen
        return top.parts()[-1] if isinstance(top, Shell) and top.parts() else top

    @property
    def page(self):
        return _parsed(self.html)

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
        self.history.append(self.address)
        self.address = dict(parse_qsl(link.lstrip("/?")))
        self._send(kind="go", address=self.address)

    def do(self, *action, **more):
        self._send(kind="do", action=json.loads(json.dumps(action)), **more)

    def ignoring_unknown(self):
        """A `with` block for taps that are late or forged on purpose. Pages are still checked."""
        return patch.object(self.session, "report_unknown")

    def upload(self, name, file, content):
        self._send(kind="do", action=[name], file=file, data=base64.b64encode(content).decode())

    def _send(self, **message):
        known, self._known = self._known, dict(self.storage)
        changed = [key for key in known | self.storage if known.get(key) != self.storage.get(key)]
        changes = [patch_of(key, known.get(key), self.storage.get(key)) for key in changed]
        self.session.receive({"width": self._width, "url": self.url, "changes": changes, **message})

    def deliver(self):
        while self.delayed:
            self._show(self.delayed.pop(0))
        self.delayed = None

    def _write(self, batch, writes):
        """What static/storage.js does."""
        for write in writes:
            key = write["key"]
            held, base = self.storage.get(key), self._known.get(key)
            wanted = patched(base, write)
            stale = first_line(base) != write["was"] or held not in (base, wanted)
            gone = (key, *write["replaces"])
            after = {k: v for k, v in self.storage.items() if k not in gone}
            after |= {} if wanted is None else {key: wanted}
            if stale or _size(after) > max(self.quota, _size(self.storage)):
                yield {"batch": batch, "key": key, "text": held, "full": not stale}
                gone = (key,)
            else:
                self.storage.clear()
                self.storage.update(after)
            self._known = {k: v for k, v in self._known.items() if k not in gone}
            self._known |= {key: self.storage[key]} if key in self.storage else {}

    def _receive(self, frame):
        if self.delayed is None:
            self._show(frame)
        else:
            self.delayed.append(frame)

    def _show(self, frame):
        frame = json.loads(json.dumps(frame))
        refusals = list(self._write(**frame["keep"])) if frame.get("keep") else []
        self.html, self.wake_in = frame.get("html", self.html), frame["wake"]
        for effect in frame["effects"]:
            match effect:
                case {"kind": "address"}:
                    self.history += [self.address] * effect["push"]
                    self.address = effect["address"]
                case {"kind": "notice"} if effect["problem"] or not refusals:
                    self.notices.append(effect["text"])
                case {"kind": "download"}:
                    self.downloads[effect["name"]] = base64.b64decode(effect["data"])
                case {"kind": "print"}:
                    self.printed.append(effect["document"])
        if refusals:
            self._send(kind="storage", refusals=refusals)


@lru_cache(maxsize=4)
def _parsed(html):
    return BeautifulSoup(html, "html.parser")


def _size(storage):
    return sum(len(key) + len(text) for key, text in storage.items())
