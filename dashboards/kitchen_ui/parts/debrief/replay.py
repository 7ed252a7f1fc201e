"""A game's board at any moment, with a scrubber and a way to play on from there."""

from collections.abc import Sequence
from typing import Any

import htpy as h
from markupsafe import Markup

from kitchen_core import Game
from kitchen_core.errors import BadInput, quoted
from kitchen_core.formats.replays import Record
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Sight
from kitchen_ui.page import saved
from kitchen_ui.page.markup import action, button, stage
from kitchen_ui.page.saved_game import PERSON
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play import panels
from kitchen_ui.words import WORDS

say = WORDS.under("debrief").say


class Replay(Screen):
    def __init__(
        self, visit: Visit, game: Game[Any], seats: Sequence[str], seat: int, names: Sequence[str]
    ) -> None:
        super().__init__(visit)
        self._record = Record.of(game)
        self._seats, self._seat, self._names = seats, seat, names
        self._board = board_for(game.id)
        self._last = len(game.history)
        self.moment = self._read(visit.address.get("moment", self._last))
        self.game = game if self.moment == self._last else self._record.replay(self.moment)
        self._drawn: tuple[object, Markup] | None = None

    def render(self) -> h.Node:
        # Bots at work wake the page often, and the board has not changed then.
        showing = self.moment, self.visit.narrow
        if self._drawn is None or self._drawn[0] != showing:
            self._drawn = showing, Markup(self._draw())
        return self._drawn[1]

    def on_moment(self, moment: object) -> None:
        self.moment = self._read(moment)
        self.game = self._record.replay(self.moment)
        self.visit.amend(moment=self.moment)

    def on_nudge(self, by: int) -> None:
        self.on_moment(min(self._last, max(0, self.moment + int(by))))

    def on_play_on(self) -> None:
        if not self.game.over:
            seats = [PERSON if n == self._seat else who for n, who in enumerate(self._seats)]
            saved.open_game(self.visit, self.game, seats, "play", "retry")

    def _read(self, moment: object) -> int:
        text = str(moment)
        if not (text.isascii() and text.isdecimal() and len(text) < 9 and int(text) <= self._last):
            raise BadInput(say("no_moment", moves=self._last, given=quoted(moment)))
        return int(text)

    def _draw(self) -> h.Element:
        game, narrow = self.game, self.visit.narrow
        sight = Sight(game, self._seat, narrow=narrow, names=self._names, watching=True)
        scene = self._board.draw(sight)
        scene.spots.clear()
        place = say(
            "at_end" if game.over else "at_move" if self.moment else "at_start",
            move=self.moment,
            moves=self._last,
        )
        return h.section(".replay", aria_label=say("replay"))[
            panels.strip(self._board.status(sight), game.clock, 0),
            h.div(".scrubber")[
                button("‹", "nudge", -1, key="ArrowLeft", title=say("back")),
                h.input(
                    type="range", min=0, max=self._last, value=self.moment,
                    aria_label=say("slider"), aria_valuetext=place,
                    data_input=action("moment"),
                ),
                button("›", "nudge", 1, key="ArrowRight", title=say("forward")),
                button(say("play_on"), "play_on", look="main", disabled=game.over),
            ],
            h.p(".small.caption", aria_live="polite")[h.strong[place, ". "], self._caption()],
            stage(scene, game.clock),
        ]  # fmt: skip

    def _caption(self) -> str:
        game = self.game
        fresh = (game.narrate(e, self._names) for e in game.events if e.step == self.moment)
        said = [text for text in fresh if text][-2:]
        if self.moment < self._last:
            _, seat, move = self._record.steps[self.moment]
            # In a game that is still going, a rival's move could give its secrets away.
            if seat == self._seat or not game.has_secrets:
                described = game.describe(seat, move)
                said.append(say("coming", who=self._names[seat], move=described))
        return " ".join(said)
