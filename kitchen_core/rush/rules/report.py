"""How a shift ended, kept for the screens and the debrief."""

from dataclasses import dataclass
from typing import NamedTuple

from kitchen_core.rush.rules.dishes import Order
from kitchen_core.rush.rules.extras import Card
from kitchen_core.rush.rules.goals import Target
from kitchen_core.rush.rules.till import Accounts
from kitchen_core.rush.words import WORDS

WON, MISSED, BANKRUPT, ON_STRIKE = "goal_reached", "goal_missed", "bankrupt", "on_strike"


class Check(NamedTuple):
    """An order as it stood at the buzzer."""

    seat: int
    order: Order


@dataclass(frozen=True)
class Report:
    """The end of one shift, in the rulebook's order. `accounts.lines` go with `checks`."""

    shift: int
    checks: tuple[Check, ...]
    accounts: Accounts
    awards_won: tuple[Card, ...]
    awards_lost: tuple[Card, ...]
    targets: tuple[Target, ...]
    #: WON, MISSED, BANKRUPT or ON_STRIKE; empty if the game goes on.
    outcome: str

    @property
    def ending(self) -> str:
        """The outcome in a few words."""
        return self.outcome and WORDS.say(f"endings.{self.outcome}")
