"""The base of every page for people at a real table: its sheet is one of their things."""

import json
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any, ClassVar, Generic, Protocol, TypeVar

import htpy as h

from kitchen_core import BadInput
from kitchen_core.formats import stored
from kitchen_ui.page.markup import button, label_of, link, select
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things.hold import Hold
from kitchen_ui.page.things.thing import SHEET, Thing
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("things.companion").say


class Storable(Protocol):
    def to_json(self) -> str: ...


S = TypeVar("S", bound=Storable)


class Companion(Screen, Generic[S]):
    """Saving, undo, New game, other tabs and changed settings are all handled here.

    Show `sheet`, and alter it only through `write` or `change`.
    """

    kind: ClassVar[str] = SHEET
    #: True if the link's seed decides what is on the sheet.
    is_dealt: ClassVar[bool] = False
    #: The knobs that a table takes along to the next chapter, where that allows them.
    lasting: ClassVar[tuple[str, ...]] = ()

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.place = visit.place
        address = (self.place if self.is_dealt else replace(self.place, seed=None)).address("table")
        self._hold = Hold(
            visit, self.kind, address, self._read, self._text, self.blank, self._carry
        )
        self._use_own_cards()

    def blank(self) -> S:
        raise NotImplementedError

    def read(self, text: str, place: Place) -> S:
        raise NotImplementedError

    def carried(self, sheet: S, old: Place, /) -> S | None:
        """A sheet kept under other settings, as it is under these. None has the person asked."""
        return None

    def summary(self, sheet: S, /) -> str:
        """Where it stands, for My things."""
        return ""

    def is_over(self, sheet: S, /) -> bool:
        return False

    def won(self) -> bool | None:
        """Whether the game on the sheet was won; None while it goes on."""
        return False

    def seed_of(self, sheet: S, /) -> int | None:
        return self.place.seed if self.is_dealt else None

    @property
    def sheet(self) -> S:
        return self._hold.value

    def write(self, sheet: S) -> None:
        # Reading it back applies the format's limits, so nothing is kept that would not open.
        sheet = self._read(sheet.to_json())
        self._hold.save(sheet, **self._facts(sheet))
        self._use_own_cards()

    def change(self, edit: Callable[[S], object]) -> None:
        """Edit a copy, so that a refused change leaves all as it was."""
        sheet = deepcopy(self.sheet)
        edit(sheet)
        self.write(sheet)

    def start(self, sheet: S) -> None:
        """Begin another sheet. This one stays in My things."""
        self._hold.start(sheet, **self._facts(sheet))
        self._use_own_cards()
        if self.is_dealt:
            self.visit.amend(seed=self.seed_of(sheet))

    def on_undo(self) -> None:
        self._hold.undo()
        if self._hold.thing and self.visit.things.fits(self._hold.thing, self._hold.address):
            self.write(self.sheet)

    def on_start_again(self) -> None:
        self.start(self.blank())

    def undo_button(self) -> h.Node:
        return button(say("undo"), "undo", disabled=not self._hold.can_undo, key="z")

    def players_menu(self) -> h.Node:
        counts = {count: str(count) for count in self.place.spec.game.player_counts}
        return select(say("players"), counts, self.place.players, "players")

    def onward(self) -> h.Node:
        """For a finished game: Play again, and the way to what comes next."""
        again = button(say("again"), "start_again", once=True)
        if (found := self._next()) is None:
            return again
        later, title = found
        for name in self.lasting:
            with suppress(BadInput):
                kept = later.rules.but(**{name: getattr(self.place.rules, name)})
                later = replace(later, rules=kept)
        look = "button main" if self.won() else "button"
        return [link(say("next", title=title), later.address("teach", _way="box"), look), again]

    def _next(self) -> tuple[Place, str] | None:
        """The next of the games that this chapter covers, or else the next chapter."""
        place = self.place
        for name, covered in place.chapter.covers.items():
            values = list(covered)
            for value in values[values.index(getattr(place.rules, name)) + 1 :]:
                with suppress(BadInput):
                    later = replace(place, rules=place.rules.but(**{name: value}), seed=None)
                    later.new_game()
                    return later, f"{label_of(name)} {value}"
        following = place.following()
        return (following, following.chapter_title) if following else None

    def _facts(self, sheet: S) -> dict[str, Any]:
        address = replace(self.place, seed=self.seed_of(sheet)).address("table")
        return {
            "address": address,
            "note": self.summary(sheet),
            "unfinished": not self.is_over(sheet),
        }

    def _text(self, sheet: S) -> str:
        """With any own cards inside, so that editing or deleting their deck cannot spoil it."""
        text, cards = sheet.to_json(), stored.rules_to_data(self.place.rules).get("cards")
        return json.dumps(json.loads(text) | {"cards": cards}) if cards else text

    def _use_own_cards(self) -> None:
        thing = self._hold.thing
        if thing and thing.cards and self.visit.address.get("deck") != thing.id:
            self.visit.amend(deck=thing.id)
            self.place = self.visit.place

    def _read(self, text: str) -> S:
        return self.read(text, self.place)

    def _carry(self, thing: Thing) -> S | None:
        try:
            old = Place.read(thing.address, self.visit.things)
            sheet = self.carried(self.read(thing.body, old), old)
            return None if sheet is None else self._read(sheet.to_json())
        except BadInput:
            return None
