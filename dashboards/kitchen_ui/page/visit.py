"""One person's browser, as screens see it: its address, its storage, and what it can be told."""

import base64
from collections.abc import Mapping, Sequence
from typing import Any

from kitchen_core.words import language
from kitchen_ui.page.loan import Loan
from kitchen_ui.page.place import Place
from kitchen_ui.page.storage import Storage
from kitchen_ui.page.things.store import Things
from kitchen_ui.page.things.thing import Thing, as_text

#: The parameters that name the thing in use, and the one that it interrupted.
HELD = ("_thing", "_back")
#: The parameter that holds an open form, so that a reload finds it as it was.
UNSAVED = "_unsaved"
#: Below this many pixels, boards are laid out for a phone.
NARROW = 760


class Visit:
    def __init__(self, address: Mapping[str, object] | None = None) -> None:
        #: The link's parameters.
        self.address = {name: str(value) for name, value in (address or {}).items()}
        #: The `lang` that an address has brought, until it is heeded.
        self.linked_language = self.address.pop("lang", None)
        #: The language that a link or the menu has asked for on this page.
        self.asked_language = ""
        #: The one that the program spoke when it made this screen.
        self.first_language = language.current()
        self.browser_languages: Sequence[object] = ()
        #: The browser's own storage, which outlives a reload and the server.
        self.browser = Storage()
        #: The person's things. A host may keep them itself, as the classroom does.
        self.things = Things(self.browser)
        #: The id of the thing that is on the screen, if one is.
        self.showing = ""
        #: "lasting" if the browser has promised not to clear its storage; "week" if it is Safari.
        self.keeps = ""
        #: The `data-owner` around the box whose words are arriving. It may have left the page.
        self.typed_for = ""
        self.width = 1366
        self.narrow_below = NARROW
        #: How long bots may play at one wake-up. A host that serves many people shortens it.
        self.slice_seconds = 0.2
        #: The page's URL, as the browser knows it.
        self.url = ""
        #: True when the app has the page to itself, and so may use the address bar.
        self.owns_page = False
        #: Counts moves to another address, so that the shell knows when to change screens.
        self.journeys = 0
        #: The titles of the game's own pages, by tab. The shell, which routes them, sets it.
        self.extra_tabs: Mapping[str, str] = {}
        #: By thing, the game objects that a notebook has lent, which stay the ones on the screen.
        self.loans: dict[str, Loan] = {}
        self.effects: list[dict[str, Any]] = []
        #: A place that the host has chosen, which then stands whatever the address says.
        self.given_place: Place | None = None
        self._place: Place | None = None

    @property
    def narrow(self) -> bool:
        return self.width < self.narrow_below

    @property
    def storage(self) -> Storage:
        """Where their things are, with their stars and settings."""
        return self.things.storage

    @property
    def in_use(self) -> Thing | None:
        """The thing that was last taken up. It goes along to other tabs of the same game."""
        return self.things.get(self.address.get("_thing"))

    @property
    def way_back(self) -> Thing | None:
        """The thing that the one in use interrupted."""
        return self.things.get(self.address.get("_back"))

    @property
    def place(self) -> Place:
        """The game, rules, players and seed that the address names. It may raise `BadInput`."""
        if self._place is None:
            self._place = self.given_place or Place.read(self.address, self.things)
        return self._place

    def looking_at(self, place: Place) -> "Visit":
        """A stand-in at another place, for a screen that only reads."""
        other = Visit(place.address("new"))
        other.width, other._place, other.things = self.width, place, self.things
        return other

    def arrive(self, address: Mapping[str, object]) -> None:
        """Note that the browser is now at another address."""
        self._set_address(address)
        self.journeys += 1

    def go(self, address: Mapping[str, object]) -> None:
        """Open another screen. Back returns to this one."""
        self.arrive(address)
        self.effects.append({"kind": "address", "address": self.address, "push": True})

    def reopen(self, address: Mapping[str, object]) -> None:
        """Open another screen in place of this one, which Back then skips."""
        self.arrive(address)
        self.amend()

    def change_settings(self, address: Mapping[str, object]) -> None:
        """Open this screen under other settings. The thing on it follows, or else it asks."""
        if self.showing:
            self.reopen({**address, "_thing": self.showing, "_carry": 1})
        else:
            self.go(address)

    def amend(self, **changes: object) -> None:
        """Change the address without leaving the screen. None removes a parameter."""
        self._set_address({**self.address, **changes})
        self.effects.append({"kind": "address", "address": self.address, "push": False})

    def find(self, kind: str, address: Mapping[str, str]) -> Thing | None:
        """The thing in use if it was made under this address, or else the latest that was."""
        for thing in self.in_use, self.way_back:
            if thing and thing.kind == kind and self.things.fits(thing, address):
                return thing
        return self.things.latest(kind, address)

    def take_up(self, thing: Thing, edited: bool = False) -> None:
        """Note that this thing is on the screen, and keep the way back to the one before it."""
        self.showing = thing.id
        former, back = self.in_use, self.way_back
        if former and former.id != thing.id and former.unfinished and not former.spare:
            back = former
        # Whoever has put work into another of the same kind has moved on.
        is_replaced = back and back.kind == thing.kind and back.source != "twin"
        moved_on = is_replaced and edited and not thing.spare
        if back and (moved_on or back.id in (thing.id, thing.within) or back.within == thing.id):
            back = None
        if (self.address.get("_thing"), self.way_back) != (thing.id, back):
            self.amend(_thing=thing.id, _back=back and back.id)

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
        self.address = as_text(address)
        self.linked_language = self.address.pop("lang", self.linked_language)
        self._place = None
