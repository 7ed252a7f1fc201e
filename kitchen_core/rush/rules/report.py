"""How a shift ended, kept for the screens and the debrief."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kitchen_core.copying import Fixed
from kitchen_core.rush.rules.dishes import Order
from kitchen_core.rush.rules.extras import Card
from kitchen_core.rush.rules.goals import Target
from kitchen_core.rush.rules.knobs import Rules
from kitchen_core.rush.rules.till import Accounts
from kitchen_core.rush.words import WORDS

WON, MISSED, BANKRUPT, ON_STRIKE = "goal_reached", "goal_missed", "bankrupt", "on_strike"
#: These lose the game whether or not the goal is reached.
FORFEITS = BANKRUPT, ON_STRIKE


class Check(NamedTuple):
    """An order as it stood at the buzzer."""

    seat: int
    order: Order


@dataclass(frozen=True)
class Report(Fixed):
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
        return self.outcome and WORDS.in_english(f"endings.{self.outcome}")


def outcome(
    rules: Rules, shift: int, accounts: Accounts, targets: Sequence[Target], on_strike: int = 0
) -> str:
    """How the game ends with this shift; empty if it goes on. `on_strike` timers were already."""
    strikers = accounts.unpaid + on_strike
    missed = [target.id for target in targets if not target.met]
    last_shift = shift >= rules.shift_count
    if accounts.bankrupt:
        return BANKRUPT
    if not accounts.paid or (strikers and last_shift):
        return ON_STRIKE
    if last_shift or "served_each_shift" in missed:
        return MISSED if missed else WON
    return ""
