"""The judging of a shift, from what anyone can see at the buzzer: in a game, or at a real table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kitchen_core.rush.rules.goals import Target, goal_for
from kitchen_core.rush.rules.knobs import Rules
from kitchen_core.rush.rules.report import outcome
from kitchen_core.rush.rules.till import Accounts, Bill, awards_at, settle


@dataclass(frozen=True, kw_only=True)
class Buzzer:
    """The table as the time runs out."""

    shift: int
    #: Every order that has been taken, with the seat that took it.
    orders: Sequence[tuple[int, Bill]]
    #: For each seat, the patrons of each kind that it fed in earlier shifts.
    fed: Sequence[Mapping[str, int]]
    coins: int
    reputation: int
    #: Those at work, Temps included.
    timers: int
    strikers: int
    #: What real Awards and Events add to the till, or take from it.
    card_coins: int = 0
    #: Where a real board gives its Awards. With none, the kit's own marks stand.
    marks: Sequence[int] = ()


class Closing(NamedTuple):
    accounts: Accounts
    targets: tuple[Target, ...]
    #: As in a `Report`.
    outcome: str
    #: As in a `Buzzer`, with this shift's too.
    fed: list[Counter[str]]
    #: The timers on strike from now on.
    strikers: int


def judge(rules: Rules, buzzer: Buzzer) -> Closing:
    players = len(buzzer.fed)
    accounts = settle(
        rules,
        players,
        [bill for _, bill in buzzer.orders],
        coins=buzzer.coins,
        reputation=buzzer.reputation,
        timers=buzzer.timers,
        card_coins=buzzer.card_coins,
    )
    if buzzer.marks:
        accounts = replace(accounts, awards=awards_at(accounts.reputation, buzzer.marks))
    fed, served = [Counter(kinds) for kinds in buzzer.fed], [0] * players
    for seat, bill in buzzer.orders:
        if bill.correct:
            fed[seat][bill.kind] += 1
            served[seat] += bill.served
    targets = goal_for(rules, players).targets(accounts.coins, accounts.reputation, fed, served)
    return Closing(
        accounts,
        targets,
        outcome(rules, buzzer.shift, accounts, targets, buzzer.strikers),
        fed,
        buzzer.strikers + (0 if accounts.bankrupt else accounts.unpaid),
    )
