"""One person's browser, as screens see it: its address, its storage, and what it can be told."""

import base64
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from kitchen_core.errors import BadInput
from kitchen_ui.page.place import Place
from kitchen_ui.words import WORDS

say = WORDS.under("page").say

T = TypeVar("T")

#: Below this many pixels, boards are laid out for a phone.
NARROW = 760


class Visit:
    def __init__(self, address: Mapping[str, object] | None = None) -> None:
        #: The link's parameters.
        self.address = {name: str(value) for name, value in (address or {}).items()}
        #: The browser's own storage, which outlives a reload and the server. Write with `keep`.
        self.storage: dict[str, str] = {}
        #: False when a host keeps the storage itself, as the classroom does.
        self.stores_in_browser = True
        self.width = 1366
        #: The page's URL, as the browser knows it.
        self.url = ""
        #: True when the app has the page to itself, and so may use the address bar.
        self.owns_page = False
        #: Counts moves to another address, so that the shell knows when to change screens.
        self.journeys = 0
        #: The titles of the game's own pages, by tab. The shell, which routes them, sets it.
        self.extra_tabs: Mapping[str, str] = {}
        self.effects: list[dict[str, Any]] = []
        self._place: Place | None = None

    @property
    def narrow(self) -> bool:
        return self.width < NARROW

    @property
    def place(self) -> Place:
        """The game, rules, players and seed that the address names. It may raise `BadInput`."""
        if self._place is None:
            self._place = Place.read(self.address, self.storage)
        return self._place

    def looking_at(self, place: Place) -> "Visit":
        """A stand-in at another place, for a screen that only reads."""
        other = Visit(place.address("new"))
        other.width, other._place = self.width, place
        return other

    def arrive(self, address: Mapping[str, object]) -> None:
        """Note that the browser is now at another address."""
        self._set_address(address)
        self.journeys += 1

    def go(self, address: Mapping[str, object]) -> None:
        """Open another screen. Back returns to this one."""
        self.arrive(address)
        self.effects.append({"kind": "address", "address": self.address, "push": True})

    def amend(self, **changes: object) -> None:
        """Change the address without leaving the screen. None removes a parameter."""
        self._set_address({**self.address, **changes})
        self.effects.append({"kind": "address", "address": self.address, "push": False})

    def keep(self, key: str, value: str | None) -> None:
        """Store text in the browser. None removes it."""
        if self.storage.get(key) == value:
            return
        if value is None:
            del self.storage[key]
        else:
            self.storage[key] = value
        self.effects.append({"kind": "keep", "key": key, "value": value})

    def copy_aside(self, key: str) -> None:
        """Keep a copy of an entry that cannot be read, before anything writes over it."""
        self.keep(f"{key}/unreadable", self.storage[key])

    def recall(self, key: str, read: Callable[[str], T]) -> T | None:
        """What is stored under `key`. What `read` refuses is copied aside, so it is never lost."""
        if key not in self.storage:
            return None
        try:
            return read(self.storage[key])
        except BadInput as problem:
            self.copy_aside(key)
            self.notice(say("unreadable", problem=problem), problem=True)
            return None

    def notice(self, text: str, *, problem: bool = False) -> None:
        """Show a short message. A problem stays until the person does something else."""
        self.effects.append({"kind": "notice", "text": text, "problem": problem})

    def announce(self, text: str) -> None:
        """Tell a screen reader."""
        self.effects.append({"kind": "announce", "text": text})

    def download(self, name: str, content: str | bytes) -> None:
        raw = content.encode() if isinstance(content, str) else content
        self.effects.append(
            {"kind": "download", "name": name, "data": base64.b64encode(raw).decode()}
        )

    def print(self, document: str) -> None:
        """Open the print dialogue on a `markup.printable`."""
        self.effects.append({"kind": "print", "document": document})

    def _set_address(self, address: Mapping[str, object]) -> None:
        self.address = {name: str(value) for name, value in address.items() if value is not None}
        self._place = None
