"""The base of every page for people at a real table: its sheet is one of their things."""

import json
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from typing import Any, ClassVar, Generic, Protocol, TypeVar

import htpy as h

from kitchen_core import BadInput
from kitchen_core.formats import stored
from kitchen_ui.page import teach_links
from kitchen_ui.page.markup import button, link, select
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.stars import changing
from kitchen_ui.page.things.hold import Hold
from kitchen_ui.page.things.thing import SHEET, Thing
from kitchen_ui.page.usual_table import remember, with_option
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
        remember(self.visit, self.place)
        if self.won():
            with changing(self.visit) as progress:
                progress.note_played(self.place.spec, self.place.chapter)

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
        thing = self._hold.thing
        if thing is None or not self.visit.things.fits(thing, self._hold.address):
            return
        if thing.body == self._text(self.sheet):
            self.write(self.sheet)
        else:
            # An older format. Rewriting it would be a step, which would hide the steps before it.
            note, unfinished = self.summary(self.sheet), not self.is_over(self.sheet)
            self.visit.things.save(replace(thing, note=note, unfinished=unfinished))

    def on_start_again(self) -> None:
        self.start(self.blank())

    def undo_button(self) -> h.Node:
        return button(say("undo"), "undo", disabled=not self._hold.can_undo, key="z")

    def players_menu(self) -> h.Node:
        counts = {count: str(count) for count in self.place.spec.game.player_counts}
        return select(say("players"), counts, self.place.players, "players")

    def onward(self) -> h.Node:
        """For a finished game: Play again, and the way to what comes next."""
        later, won = teach_links.next_game(self.place), self.won()
        again = button(
            say("again"), "start_again", look="plain" if won and later else "main", once=True
        )
        if later is None:
            return again
        # The table's own choices go along, such as its Events or its board's numbers.
        for name, value in self.place.rules.changes().items():
            if name not in (*later.chapter.knobs, *self.place.chapter.covers):
                later = with_option(later, name, value) or later
        address = teach_links.with_the_box(self.visit, later)
        label = say("next", title=teach_links.name_of(later))
        way_on = link(label, address, "button main" if won else "button")
        return [way_on, again] if won else [again, way_on]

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
