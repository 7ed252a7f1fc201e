"""A second game kept beside the saved one: a try at another way, or a bots' game.

Saved games go by their deal, so saving it with them would write over the game that was played.
"""

from collections.abc import Sequence
from typing import Any

import htpy as h

from kitchen_core import BadInput, Game
from kitchen_core.formats.replays import Record
from kitchen_ui.page import saved
from kitchen_ui.page.markup import link
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play.match import Match
from kitchen_ui.parts.play.match_screen import MatchScreen
from kitchen_ui.words import WORDS

say = WORDS.under("debrief").say

_KEY = "second game"


def open_aside(visit: Visit, game: Game[Any], seats: Sequence[str], to: str, seat: int = 0) -> None:
    """Keep `game`, and go there `to` "play" it or to "look" back on it."""
    _keep(visit, game, seats)
    visit.go(visit.place.address("debrief", seed=game.seed, _aside=to, _seat=seat or None))


def load_aside(visit: Visit) -> saved.SavedGame:
    if _KEY in visit.storage:
        found = saved.SavedGame.from_json(visit.storage[_KEY])
        record, place = Record.from_json(found.replay), visit.place
        if (record.rules, record.players, record.seed) == (place.rules, place.players, place.seed):
            return found
    raise BadInput(say("gone"))


class WhatIfScreen(MatchScreen):
    def __init__(self, visit: Visit) -> None:
        found = load_aside(visit)
        super().__init__(visit, Match(visit.place.spec, found.game(), found.seats))
        self._kept: object = None
        self._has_first = saved.load(visit, visit.place) is not None

    def render(self) -> h.Node:
        page, game = super().render(), self.match.game
        if self._kept != (now := (id(game), len(game.history), game.clock)):
            self._kept = now
            _keep(self.visit, game, self.match.seats)
        back = link(say("leave_aside"), self.visit.place.address("debrief"))
        note = [say("what_if"), back] if self._has_first else say("taken_over")
        return h.div(".what-if")[h.p(".row.banner")[note], page]

    def next_steps(self) -> h.Node:
        address = self.visit.place.address("debrief", _aside="look")
        return link(say("see_what_if"), address, "button main")


def _keep(visit: Visit, game: Game[Any], seats: Sequence[str]) -> None:
    visit.keep(_KEY, saved.SavedGame.of(game, seats, helped=True).to_json())
