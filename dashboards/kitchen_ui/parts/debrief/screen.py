"""The Debrief tab: the game last played here, a second try at it, or an offer to play one."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import htpy as h

from kitchen_core.table import Table
from kitchen_ui.boards import board_for
from kitchen_ui.page import saved
from kitchen_ui.page.markup import button, card, link, picture, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things import ways
from kitchen_ui.page.things.thing import as_text
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.debrief.review import Review
from kitchen_ui.words import WORDS

say = WORDS.under("debrief").say

STYLES = Path(__file__).with_name("debrief.css")


class DebriefScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.shown: Review | None = None
        self._thing = saved.game_here(visit)
        self._open()

    def parts(self) -> Sequence[Screen]:
        return [self.shown] if self.shown else []

    def render(self) -> h.Node:
        newest = self._thing and self.visit.things.get(self._thing.id)
        if self._thing and newest and newest.body != self._thing.body:
            self._thing = newest
            self._open()
        body = self.shown.render() if self.shown else self._offer()
        return h.div(".debrief")[styles(STYLES), body]

    def on_demo(self) -> None:
        place = self.visit.place
        seed = saved.safe_seed(self.visit, place.seed)
        game, seats = replace(place, seed=seed).new_game(), ["novice"] * place.players
        Table(game, [place.spec.bot(name) for name in seats]).play_out()
        saved.open_game(self.visit, game, seats)

    def _open(self) -> None:
        self.shown = None
        if thing := self._thing:
            found = saved.read(thing)
            if not self.visit.things.fits(thing, as_text(self.visit.place.address("play"))):
                self.visit.amend(**dict.fromkeys(self.visit.address) | ways.at(thing, "debrief"))
            self.visit.amend(seed=found.record.seed, deck=thing.address.get("deck"))
            self.visit.take_up(thing)
            # A game that is played for keeps must not be looked into, or tried again, meanwhile.
            for_keeps = thing.within and thing.unfinished and found.record.game_type.has_secrets
            self.shown = (
                None if found.hides_cards or for_keeps else Review(self.visit, thing, found)
            )

    def _offer(self) -> h.Node:
        place = self.visit.place
        cover = board_for(place.spec.id).cover()
        if self._thing:
            back = ways.playing(self.visit.things, self._thing)
            return card(
                None,
                cover is not None and picture(cover),
                h.h1[say("hidden")],
                h.p(".lead")[say("hidden_more")],
                h.div(".row")[link(say("resume"), back, "button main big")],
                look="offer",
            )
        return card(
            None,
            cover is not None and picture(cover),
            h.h1[say("none")],
            h.p(".lead")[say("none_more")],
            h.div(".row")[
                link(say("play"), place.address("play"), "button main big"),
                button(say("demo"), "demo"),
            ],
            look="offer",
        )
