"""The debrief's replay: its moment is in the link, and one can play on from there."""

from collections.abc import Sequence
from typing import Any

import htpy as h

from kitchen_core import Game, Record
from kitchen_ui.page import saved
from kitchen_ui.page.markup import button
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.replay.view import ReplayView
from kitchen_ui.words import WORDS

say = WORDS.under("debrief").say


class Replay(ReplayView):
    def __init__(
        self, visit: Visit, game: Game[Any], seats: Sequence[str], seat: int, names: Sequence[str]
    ) -> None:
        self._seats, self._opened = seats, False
        super().__init__(visit, Record.of(game), seat, names, visit.address.get("moment"))
        self._opened = True

    def go_to(self, moves: int) -> None:
        super().go_to(moves)
        # Safari allows a page only so many changes of address in a minute.
        if self._opened and not self.rolling:
            self.visit.amend(moment=self.at)

    def beside_scrubber(self) -> h.Node:
        return button(say("play_on"), "play_on", look="main", disabled=self.game.over)

    def on_play_on(self) -> None:
        if not self.game.over:
            saved.try_again(self.visit, self.game, self._seats, self.seat)
