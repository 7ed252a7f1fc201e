"""Moves that one player makes for the whole table, while the clock stands still."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitchen_core.game import Refusal, refuse
from kitchen_core.rush.rules import shifts
from kitchen_core.rush.rules.moves.base import KitchenMove, item_at
from kitchen_core.rush.rules.state import BREAK, SHIFT, STRIKE, Kitchen

if TYPE_CHECKING:
    from kitchen_core.rush.rules.game import Game


@dataclass(frozen=True, slots=True)
class StartShift(KitchenMove):
    """End the break and start the clock."""

    rule = "shift_end"
    phase = BREAK
    for_table = True

    def apply(self, game: "Game", seat: int) -> None:
        game.kitchen.phase = SHIFT
        game.tell("shift_started", self.rule, shift=game.round)


@dataclass(frozen=True, slots=True)
class Strike(KitchenMove):
    """Pick one timer to go without its salary."""

    timer: int

    rule = "strike"
    phase = STRIKE
    for_table = True

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        timer = item_at(kitchen.timers, self.timer)
        return refuse("strike", "not_working") if timer is None or timer.on_strike else None

    def apply(self, game: "Game", seat: int) -> None:
        shifts.strike(game, game.kitchen.timers[self.timer])
        shifts.go_on(game)
