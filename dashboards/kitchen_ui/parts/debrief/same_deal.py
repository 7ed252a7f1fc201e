"""What bots make of a game's deal, worked out in slices so that the page stays quick."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import htpy as h

from kitchen_core import Game
from kitchen_core.bots import Heeding
from kitchen_core.chance import Stream
from kitchen_core.lab.stats import Mean
from kitchen_core.spec import GameSpec
from kitchen_core.table import Table
from kitchen_core.words import listed, numeral
from kitchen_ui.page import saved
from kitchen_ui.page.markup import button, card
from kitchen_ui.page.saved_game import PERSON
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("debrief").say

STAND_INS = ("novice", "expert")
#: Each bot plays the most games, or stops at the fewest once its seconds are spent.
FEWEST_GAMES, MOST_GAMES, SECONDS_EACH = 3, 20, 4.0
_SLICE_SECONDS, _MOVES_AT_ONCE, _BREATH = 0.15, 5, 0.1


@dataclass
class Showing:
    """How one bot did in the people's seats."""

    bot: str
    seats: list[str]
    scores: Mean = field(default_factory=Mean)
    wins: Mean = field(default_factory=lambda: Mean(share=True))
    unfinished: int = 0
    seconds: float = 0.0
    example: Game[Any] | None = None
    #: False while every game has repeated the first, move for move.
    varied: bool = False


class SameDeal(Screen):
    def __init__(
        self, visit: Visit, spec: GameSpec, game: Game[Any], seats: Sequence[str], seat: int
    ) -> None:
        super().__init__(visit)
        self._spec, self._game, self._seat = spec, game, seat
        self.showings = [
            Showing(
                bot, [bot if who == PERSON or n == seat else who for n, who in enumerate(seats)]
            )
            for bot in STAND_INS
            if bot in spec.bots
        ]
        self._work: Iterator[None] | None = self._play_all()

    def render(self) -> h.Node:
        if self._work is not None:
            return card(say("bots"), h.p(".soft")[say("bots_thinking")])
        game, unit = self._game, self._spec.words.get("game.score") or say("points")
        headings = [say("bots_who"), unit.capitalize(), say("bots_won")]
        won = say("yes" if self._seat in game.winners() else "no")
        this_game = "this_game" if game.over else "this_game_so_far"
        own = [numeral(game.scores()[self._seat], "g"), won if game.over else "–"]
        return card(
            say("bots"),
            h.table(".same-deal")[
                h.thead[h.tr[(h.th(scope="col")[text] for text in headings)]],
                h.tbody[
                    h.tr[h.th(scope="row")[say(this_game)], (h.td[x] for x in own)],
                    (
                        _row(index, showing, self._spec.bot_label(showing.bot))
                        for index, showing in enumerate(self.showings)
                    ),
                ],
            ],
            h.p(".small.soft")[say("bots_note")],
        )

    def wake_in(self) -> float | None:
        return None if self._work is None else _BREATH

    def on_wake(self) -> None:
        until = time.monotonic() + _SLICE_SECONDS
        for _ in self._work or ():
            if time.monotonic() > until:
                return
        self._work = None

    def on_watch_bot(self, index: int) -> None:
        if index in range(len(self.showings)) and (game := self.showings[index].example):
            saved.open_game(self.visit, game, self.showings[index].seats, _seat=self._seat or None)

    def _play_all(self) -> Iterator[None]:
        for showing in self.showings:
            for number in range(MOST_GAMES):
                if number >= FEWEST_GAMES and showing.seconds > SECONDS_EACH:
                    break
                yield from self._play(showing, number)

    def _play(self, showing: Showing, number: int) -> Iterator[None]:
        game = self._spec.game(self._game.rules, self._game.players, self._game.seed)
        table = Table(game, [self._spec.bot(name) for name in showing.seats])
        for seat, bot in table.bots.items():
            chooser = bot.bot if isinstance(bot, Heeding) else bot
            chooser.chance = Stream(number, f"same deal, seat {seat}")
        began = time.monotonic()
        for _ in table.play_in_slices(_MOVES_AT_ONCE, game.move_limit):
            showing.seconds += time.monotonic() - began
            yield
            began = time.monotonic()
        if not game.over:
            showing.unfinished += 1
            return
        showing.scores.add(game.scores()[self._seat])
        showing.wins.add(self._seat in game.winners())
        showing.example = showing.example or game
        showing.varied |= game.history != showing.example.history


def _row(index: int, showing: Showing, label: str) -> h.Node:
    name = say("bots_name", name=label)
    score, wins = showing.scores.estimate(), showing.wins.estimate()
    cells: list[h.Node]
    if showing.example and not showing.varied and not showing.unfinished:
        # One game played many times is no sample, so it has no interval.
        counts = [say("bots_alike", count=showing.scores.games)]
        cells = [numeral(score.value, "g"), say("yes" if wins.value else "no")]
    else:
        counts = [say("bots_games", count=showing.scores.games)]
        cells = [[each.show(each.value), h.p(".small.soft")[each.span]] for each in (score, wins)]
    counts += [say("bots_cut_off", count=showing.unfinished)] * bool(showing.unfinished)
    return h.tr[
        h.th(scope="row")[
            name,
            h.p(".small.soft")[listed(counts, "commas")],
            showing.example is not None
            and button(say("bots_watch"), "watch_bot", index, look="quiet"),
        ],
        (h.td[cell] for cell in cells),
    ]
