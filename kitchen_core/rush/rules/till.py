"""The sums at the end of a shift. The engine uses them, and so can a table with the real box."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kitchen_core.rush.rules.cards import STARS
from kitchen_core.rush.rules.extras import MOST_AWARDS
from kitchen_core.rush.rules.knobs import Rules

#: The reputation lost, on top of the rest, for bringing out an order that is not right.
BAD_SERVICE = 1


class Bill(NamedTuple):
    """One order that was taken, as it stands at the buzzer."""

    kind: str
    price: int
    correct: bool
    #: True if it was brought out by Service during the shift.
    served: bool = False


class Line(NamedTuple):
    """What one order comes to."""

    income: int = 0
    drink: int = 0
    reputation: int = 0


@dataclass(frozen=True)
class Accounts:
    """A shift's sums, in the order in which the rulebook does them."""

    coins_before: int
    reputation_before: int
    #: One for each bill.
    lines: tuple[Line, ...]
    income: int
    #: What the free drinks cost. An empty till pays no more, and owes nothing.
    drinks: int
    reputation: int
    salary_due: int
    salary_paid: int
    #: Timers left without pay. They strike, or else the team is `bankrupt`.
    unpaid: int
    bankrupt: bool
    coins: int
    #: How many Awards the team holds from now on.
    awards: int
    #: Timers that got their pay, and go on working.
    paid: int
    #: What real Awards and Events added or took, before the drinks. The kit's own move no coins.
    card_coins: int = 0

    @property
    def coins_after_income(self) -> int:
        return self.coins_before + self.income

    @property
    def coins_after_cards(self) -> int:
        return self.coins_after_income + self.card_coins

    @property
    def coins_after_drinks(self) -> int:
        return self.coins_after_cards - self.drinks

    @property
    def reputation_won(self) -> int:
        return sum(max(0, line.reputation) for line in self.lines)

    @property
    def reputation_lost(self) -> int:
        return sum(max(0, -line.reputation) for line in self.lines)


def settle(
    rules: Rules,
    players: int,
    bills: Sequence[Bill],
    *,
    coins: int,
    reputation: int,
    timers: int,
    card_coins: int = 0,
) -> Accounts:
    """Do the sums, given the coins, reputation and working timers at the buzzer."""
    lines = tuple(line_for(rules, bill) for bill in bills)
    income = sum(line.income for line in lines)
    card_coins = max(card_coins, -coins - income)
    drinks = min(coins + income + card_coins, sum(line.drink for line in lines))
    new_reputation = max(0, reputation + sum(line.reputation for line in lines))
    in_the_till = coins + income + card_coins - drinks
    salary = salary_of(rules)
    paid = min(timers, in_the_till // salary) if salary else timers
    return Accounts(
        coins_before=coins,
        reputation_before=reputation,
        lines=lines,
        income=income,
        drinks=drinks,
        reputation=new_reputation,
        salary_due=timers * salary,
        salary_paid=paid * salary,
        unpaid=timers - paid,
        bankrupt=paid < timers and not rules.has("strike"),
        coins=in_the_till - paid * salary,
        awards=awards_at(new_reputation, award_thresholds(rules, players)),
        paid=paid,
        card_coins=card_coins,
    )


def line_for(rules: Rules, bill: Bill) -> Line:
    if not rules.has("earnings"):
        return Line()
    stars = STARS[bill.kind] if rules.has("reputation") else 0
    if bill.correct:
        return Line(income=bill.price, reputation=stars)
    annoyance = BAD_SERVICE if bill.served and rules.has("reputation") else 0
    # A patron who rates the restaurant takes reputation in place of a drink.
    return Line(drink=0 if stars else rules.free_drink, reputation=-stars - annoyance)


def salary_of(rules: Rules) -> int:
    """What one working timer asks for after a shift."""
    return rules.salary if rules.has("salary") else 0


def awards_at(reputation: int, marks: Sequence[int]) -> int:
    return sum(reputation >= mark for mark in marks)


def award_thresholds(rules: Rules, players: int) -> tuple[int, ...]:
    """The reputation at which each Award comes. The rulebook gives none: these are the kit's."""
    step = rules.reputation_per_award(players)
    return tuple(step * nth for nth in range(1, MOST_AWARDS + 1)) if rules.has("awards") else ()
