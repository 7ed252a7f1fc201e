"""Exact odds: the chance of each roll, and what a card can be expected to earn at a table.

The figures are for one round with the booths as they stand. They assume that debts are paid in
full, that each player rolls as many dice as they last did, and that a player uses the Freezer or
the Bus Stop whenever that gains them coins on average.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from kitchen_core.booth.rules.cards import (
    BLUE,
    COLOURS,
    FACES,
    HIGHEST_ROLL,
    ONE_RIVAL,
    PURPLE,
    RED,
    SWAP,
    Product,
)
from kitchen_core.booth.rules.knobs import BUS_STOP, COIN_GAMES
from kitchen_core.booth.rules.paying import takings
from kitchen_core.booth.rules.pieces import Booth
from kitchen_core.booth.rules.state import View, rivals_of
from kitchen_core.booth.words import WORDS
from kitchen_core.errors import BadInput, quoted

__all__ = ["CardOdds", "card_odds", "chances", "rolls_per_round"]

#: What two dice come to on average.
MEAN_OF_TWO = FACES + 1
_THROWS = FACES * FACES
#: By the number of dice, how many of 36 equally likely throws give each total.
_WAYS = {
    1: dict.fromkeys(range(1, FACES + 1), FACES),
    2: dict(Counter(map(sum, product(range(1, FACES + 1), repeat=2)))),
}


class Spread(NamedTuple):
    """How often a player's rolls end on each number in one round: `weights[number] / out_of`."""

    weights: dict[int, int]
    out_of: int

    def total(self, gains: Sequence[float]) -> float:
        return sum([weight * gains[number] for number, weight in self.weights.items()])


class CardOdds(NamedTuple):
    """What one more copy of a card would do for a seat."""

    card: Product
    #: Coins a round, with what it adds to the seat's other cards.
    income: Fraction
    #: Rounds until it has earned its price; None if it earns nothing.
    payback: Fraction | None
    #: Why it earns nothing, in a few words; empty if it earns.
    idle: str


def chances(dice: int) -> dict[int, Fraction]:
    """The chance of each total on one or two plain dice."""
    if dice not in _WAYS:
        raise BadInput(WORDS.say("positions.dice", given=quoted(dice)))
    return {total: Fraction(ways, _THROWS) for total, ways in _WAYS[dice].items()}


def rolls_per_round(view: View, seat: int, dice: int | None = None) -> dict[int, Fraction]:
    """How often in a round this seat's turns end on each number, Upgrades included."""
    booth = view.booths[seat]
    rolls = spread(view, booth, roll_gains(view, seat, booth), _dice(booth, dice))
    return {n: Fraction(weight, rolls.out_of) for n, weight in sorted(rolls.weights.items())}


def card_odds(view: View, seat: int, dice: int | None = None) -> list[CardOdds]:
    """Every Product's odds for this seat. `dice` makes everyone roll that many."""
    booth, prospects = view.booths[seat], Prospects(view, seat)
    theirs: Counter[int] = Counter()
    for rival in rivals_of(seat, len(view.booths)):
        theirs.update(rolls_per_round(view, rival, dice))

    def expected(mine: Booth) -> Fraction:
        own, side = prospects.gains(mine)
        rolls = spread(view, mine, own, _dice(booth, dice))
        on_my_turns = Fraction(int(rolls.total(own)), rolls.out_of)
        return on_my_turns + sum(often * side[number] for number, often in theirs.items())

    now, rows = expected(booth), []
    for card in view.catalogue.products.values():
        # Nobody has two of a purple card, so for its owner the figure is that of the one they have.
        if card.colour == PURPLE and card.name in booth.cards:
            income = now - expected(booth.but(lose=card.name))
        else:
            income = expected(booth.but(gain=card.name)) - now
        if income > 0:
            rows.append(CardOdds(card, income, card.cost / income, ""))
        else:
            rows.append(CardOdds(card, income, None, _why_idle(view, seat, card, dice)))
    return rows


class Prospects:
    """What any booth would gain in one seat, against the rivals as they stand.

    Given a `purse`, debts are cut to what can be paid: the roller's to that many coins.
    """

    def __init__(self, view: View, seat: int, purse: int | None = None) -> None:
        self._view, self._seat, self._purse = view, seat, purse
        self._rivals = [view.booths[rival] for rival in rivals_of(seat, len(view.booths))]
        debts = [0] * (HIGHEST_ROLL + 1)
        for rival in self._rivals:
            for card, coins in self._paying(rival, (RED,)):
                for number in card.numbers:
                    debts[number] += coins
        self._losses = [-debt if purse is None or debt < purse else -purse for debt in debts]

    def gains(self, booth: Booth) -> tuple[list[int], list[int]]:
        """By number: what `booth` nets when it rolls, and is owed when somebody else does."""
        own, side = self._losses.copy(), [0] * (HIGHEST_ROLL + 1)
        for card, coins in self._paying(booth, COLOURS):
            for number in range(card.roll_from, card.roll_to + 1):
                if card.colour != RED:
                    own[number] += coins
                if card.colour in (BLUE, RED):
                    side[number] += coins
        return own, side

    def _paying(self, booth: Booth, colours: tuple[str, ...]) -> Iterator[tuple[Product, int]]:
        catalogue = self._view.catalogue
        for name, copies in booth.cards.items():
            card = catalogue.products[name]
            if card.colour not in colours:
                continue
            if name in catalogue.fixed_income:
                yield card, copies * catalogue.fixed_income[name]
            elif card.effect == SWAP or not catalogue.works(card, booth):
                continue
            elif card.colour == PURPLE:
                yield card, self._levied(card)
            else:
                yield card, copies * catalogue.income(card, booth, MEAN_OF_TWO)

    def _levied(self, card: Product) -> int:
        if self._purse is None:
            paid = [self._view.catalogue.levy(card, rival) for rival in self._rivals]
        else:
            paid = list(takings(self._view, self._seat, card).values())
        return max(paid) if card.effect == ONE_RIVAL else sum(paid)


def roll_gains(view: View, seat: int, booth: Booth, purse: int | None = None) -> list[int]:
    """By number, what `booth` nets when it rolls from this seat."""
    return Prospects(view, seat, purse).gains(booth)[0]


def _raised(view: View, booth: Booth, gains: Sequence[float], dice: int) -> tuple[int, ...]:
    """The totals that gain more when the Freezer raises them."""
    catalogue, bonus, totals = view.catalogue, view.catalogue.rules.freezer_bonus, []
    for total in reversed(_WAYS[dice]):
        if not catalogue.can_boost(booth, total):
            break
        if gains[total + bonus] > gains[total]:
            totals.append(total)
    return tuple(totals)


def throw_value(view: View, booth: Booth, gains: Sequence[float], dice: int) -> float:
    """What one throw gains on average, with no re-roll to follow."""
    raised, bonus = _raised(view, booth, gains, dice), view.catalogue.rules.freezer_bonus
    rolls = _spread(dice, raised, bonus, (), False)
    return rolls.total(gains) / rolls.out_of


def spread(view: View, booth: Booth, gains: Sequence[float], dice: int) -> Spread:
    raised, bonus = _raised(view, booth, gains, dice), view.catalogue.rules.freezer_bonus
    redone = []
    if BUS_STOP in booth.upgrades:
        ways = _WAYS[dice]
        worth = {total: gains[total + bonus if total in raised else total] for total in ways}
        average = sum([ways[total] * coins for total, coins in worth.items()])
        redone = [total for total, coins in worth.items() if coins * _THROWS < average]
    extra_turns = dice == 2 and COIN_GAMES in booth.upgrades
    return _spread(dice, raised, bonus, tuple(redone), extra_turns)


@lru_cache(maxsize=4096)
def _spread(
    dice: int, raised: tuple[int, ...], bonus: int, redone: tuple[int, ...], extra_turns: bool
) -> Spread:
    """The rolls of a player who raises some totals and throws others again."""
    ways = _WAYS[dice]
    second_throws = sum([ways[total] for total in redone])
    weights: dict[int, int] = {}
    out_of = _THROWS * _THROWS
    for total in ways:
        end = total + bonus if total in raised else total
        stands = second_throws + (0 if total in redone else _THROWS)
        weights[end] = weights.get(end, 0) + ways[total] * stands
        # Each even total has one double. If a share p of turns repeats, a round has 1 / (1 - p).
        if extra_turns and total % 2 == 0:
            out_of -= stands
    return Spread(weights, out_of)


def _why_idle(view: View, seat: int, card: Product, dice: int | None) -> str:
    booth = view.booths[seat]
    rivals = [view.booths[rival] for rival in rivals_of(seat, len(view.booths))]
    rollers = {RED: rivals, BLUE: view.booths}.get(card.colour, [booth])
    if not view.catalogue.works(card, booth):
        return WORDS.say("idle.asleep", upgrade=card.needs)
    if card.roll_from > FACES and all(_dice(roller, dice) == 1 for roller in rollers):
        return WORDS.say("idle.out_of_reach")
    if card.per and card.colour != PURPLE and not view.catalogue.count(card, booth):
        return WORDS.say("idle.nothing", counted=card.per)
    return WORDS.say("idle.other")


def _dice(booth: Booth, dice: int | None) -> int:
    if dice is not None:
        chances(dice)
    return dice or booth.dice
