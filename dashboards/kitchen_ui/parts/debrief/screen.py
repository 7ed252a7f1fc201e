"""The Debrief tab: the game last played here, a second try at it, or an offer to play one."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import htpy as h

from kitchen_core.table import Table
from kitchen_ui.boards import board_for
from kitchen_ui.page import saved
from kitchen_ui.page.markup import button, card, link, picture, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.debrief.aside import WhatIfScreen, load_aside, open_aside
from kitchen_ui.parts.debrief.review import Review
from kitchen_ui.parts.play.match_screen import STYLES as PLAY_STYLES
from kitchen_ui.words import WORDS

say = WORDS.under("debrief").say

STYLES = Path(__file__).with_name("debrief.css")


class DebriefScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        aside = visit.address.get("_aside")
        self.shown: Screen | None
        if aside == "play":
            self.shown = WhatIfScreen(visit)
        else:
            found = load_aside(visit) if aside else saved.load(visit, visit.place)
            self.shown = None if found is None else Review(visit, found)

    def parts(self) -> Sequence[Screen]:
        return [self.shown] if self.shown else []

    def render(self) -> h.Node:
        body = self.shown.render() if self.shown else self._offer()
        return h.div(".debrief")[styles(PLAY_STYLES), styles(STYLES), body]

    def on_demo(self) -> None:
        place = self.visit.place
        seed = secrets.randbelow(100_000) if place.seed is None else place.seed
        game, seats = replace(place, seed=seed).new_game(), ["novice"] * place.players
        Table(game, [place.spec.bot(name) for name in seats]).play_out()
        open_aside(self.visit, game, seats, "look")

    def _offer(self) -> h.Node:
        place = self.visit.place
        cover = board_for(place.spec.id).cover()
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
