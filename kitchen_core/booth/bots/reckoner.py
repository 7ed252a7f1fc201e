"""The bot that plays imagined games. It is several times as quick as the expert, and stronger.

It cannot say why it buys a card, so the expert is still the coach.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar, NamedTuple

from kitchen_core.booth.bots import odds
from kitchen_core.booth.bots.novice import Novice
from kitchen_core.booth.rules.cards import BLUE, PURPLE, RED, SWAP, Product
from kitchen_core.booth.rules.catalogue import Catalogue
from kitchen_core.booth.rules.knobs import AWNING, BUS_STOP, COIN_GAMES, EMPLOYEE, FREEZER
from kitchen_core.booth.rules.moves import BOOST, KEEP, Buy, Upgrade
from kitchen_core.booth.rules.pieces import Booth
from kitchen_core.booth.rules.state import View
from kitchen_core.bots import Turn, Weighing
from kitchen_core.game import Move

#: The share of today's income that it counts on, and the most rounds that it looks ahead.
_CAUTION, _LONGEST_WAIT = 0.65, 21


class Weights(NamedTuple):
    """What it makes of each thing. `python -m tests.fit_reckoner booth` finds these."""

    # The coins that a card should bring by the end: with the dice that it rolls now, with two if
    # it rolls one, from rivals' rolls, and through its other cards.
    own: float = 2.06
    later: float = 1.27
    blue: float = 1.22
    red: float = 1.83
    helps: float = 1.07
    # For each coin of a card's price, and for each round that is left to play.
    price: float = -2.5
    copies: float = 0.05
    is_counted: float = 0.12
    is_high: float = 0.19
    is_out_of_reach: float = -0.26
    # An Upgrade: at once, by the rounds left, by what it adds to the income, and by how soon
    # the Upgrades must be bought.
    freezer: float = 4.32
    bus_stop: float = 7.38
    upgrade: float = 1.03
    awning_rounds: float = 2.74
    upgrade_rounds: float = 0.26
    employee_income: float = 2.45
    other_income: float = 0.29
    urgency: float = 3.79
    # A turn without buying, and the coins that the Awning pays for one.
    idle: float = -1.32
    awning: float = 0.98


class _Income(NamedTuple):
    """Coins from one roll, each by the number of dice less one: its own, and a rival's."""

    own: list[float]
    side: list[float]


@lru_cache(maxsize=64)
def _chances(catalogue: Catalogue, freezer: bool = False) -> dict[str, list[float]]:
    """That each card can be set off by one die, and by two."""
    booth = Booth(upgrades=frozenset([FREEZER] * freezer))

    def sets_off(card: Product, roll: int) -> bool:
        raised = roll + catalogue.rules.freezer_bonus * catalogue.can_boost(booth, roll)
        return roll in card.numbers or raised in card.numbers

    rolls = odds.chances(1).items(), odds.chances(2).items()
    return {
        name: [float(sum(p for roll, p in each if sets_off(card, roll))) for each in rolls]
        for name, card in catalogue.products.items()
    }


@lru_cache(maxsize=64)
def _counted_by(catalogue: Catalogue) -> dict[str, list[Product]]:
    """For each card, those that pay their owner more for it."""
    counters = [card for card in catalogue.products.values() if card.per and card.colour != PURPLE]
    return {
        name: [card for card in counters if catalogue.count(card, Booth(cards={name: 1}))]
        for name in catalogue.products
    }


class Reckoner(Novice, Weighing[View]):
    """Buys by rough odds, with weights that were learnt by playing."""

    weights: ClassVar[Weights] = Weights()
    _known: tuple[int, _Income] | None = None

    def _income(self, view: View, booth: Booth) -> _Income:
        if self._known is None or self._known[0] != booth.spent:
            chances = _chances(view.catalogue, FREEZER in booth.upgrades)
            income = _Income([0, 0], [0, 0])
            for name, copies in booth.cards.items():
                card = view.catalogue.products[name]
                coins, (one, two) = copies * _pay(view, card, booth), chances[name]
                if card.colour != RED:
                    income.own[0] += one * coins
                    income.own[1] += two * coins
                if card.colour in (RED, BLUE):
                    income.side[0] += one * coins
                    income.side[1] += two * coins
            self._known = booth.spent, income
        return self._known[1]

    def _decide(self, turn: Turn[View], view: View, booth: Booth) -> Move:
        usual = self._income(view, booth).own[booth.dice - 1]
        raised, bonus = view.number + view.catalogue.rules.freezer_bonus, usual * view.goes_again
        numbers = {KEEP: view.number, BOOST: raised}
        return max(
            turn.moves,
            key=lambda m: _takings(view, booth, numbers[m]) + bonus if m in numbers else usual,
        )

    def _mostly_high(self, view: View, booth: Booth) -> bool:
        one, two = self._income(view, booth).own
        return two > one

    def explain(self, turn: Turn[View], move: Move) -> str:
        return turn.describe(move)

    def _shop(self, turn: Turn[View], view: View, booth: Booth) -> Move:
        moves = turn.moves
        is_last = len(booth.upgrades) + 1 >= view.catalogue.rules.upgrades_to_win
        if len(moves) == 1 or (is_last and isinstance(moves[-1], Upgrade)):
            return moves[-1]
        return self.best(moves, self._worths(view, booth, moves))

    def _worths(self, view: View, booth: Booth, moves: Sequence[Move]) -> list[float]:
        w, catalogue, owned, cards = self.weights, view.catalogue, booth.upgrades, booth.cards
        (one, two), side = self._income(view, booth)
        rolls_two = EMPLOYEE in owned and two > one
        rivals = [other.dice - 1 for other in view.booths if other is not booth]
        income = (two if rolls_two else one) + sum([side[dice] for dice in rivals])
        awning = catalogue.rules.awning_coins if AWNING in owned else 0
        to_buy = catalogue.rules.upgrades_to_win - len(owned)
        prices = sorted([price for name, price in catalogue.prices.items() if name not in owned])
        short = max(0, sum(prices[:to_buy]) - booth.coins)
        rounds = min(_LONGEST_WAIT, short / max(0.5, income * _CAUTION + awning))
        chances, twos = _chances(catalogue, FREEZER in owned), sum(rivals)
        plain, counted_by, worths = _chances(catalogue), _counted_by(catalogue), []
        for move in moves:
            if isinstance(move, Buy):
                name = move.product
                card, mine, (by_one, by_two) = catalogue.products[name], chances[name], plain[name]
                theirs = (len(rivals) - twos) * by_one + twos * by_two
                if card.colour == RED:
                    often = w.red * theirs
                else:
                    often = w.own * mine[1] if rolls_two else w.own * mine[0] + w.later * mine[1]
                    often = often + w.blue * theirs * (card.colour == BLUE)
                worth = often * _pay(view, card, booth) + w.copies * cards.get(name, 0)
                for other in counted_by[name]:
                    more = cards.get(other.name, 0) * other.amount * chances[other.name][rolls_two]
                    worth = worth + w.is_counted + w.helps * more
                if not by_one:
                    worth = worth + w.is_high + w.is_out_of_reach * (EMPLOYEE not in owned)
                worths.append(worth * rounds + w.price * card.cost)
            elif isinstance(move, Upgrade):
                name = move.name
                worth = (
                    w.freezer if name == FREEZER else w.bus_stop if name == BUS_STOP else w.upgrade
                )
                each_round = w.awning_rounds if name == AWNING else w.upgrade_rounds
                if name == EMPLOYEE:
                    each_round = each_round + w.employee_income * max(0, two - one)
                elif name == BUS_STOP or (name == COIN_GAMES and rolls_two):
                    each_round = each_round + w.other_income * income
                hurry = min(15, income * to_buy / max(rounds, 1))
                worths.append(worth + each_round * rounds + w.urgency * hurry)
            else:
                worths.append(w.idle + w.awning * awning * (rounds > 0))
        return worths


def _takings(view: View, booth: Booth, number: int) -> int:
    reds, *own = view.catalogue.set_off_by[number]
    coins = 0
    for card in (*own[0], *own[1]):
        if card.name in booth.cards:
            coins += booth.cards[card.name] * _pay(view, card, booth)
    owed = [
        rival.cards[card.name] * _pay(view, card, rival)
        for card in reds
        for rival in view.booths
        if card.name in rival.cards and rival is not booth
    ]
    return coins - min(booth.coins, sum(owed))


def _pay(view: View, card: Product, booth: Booth) -> int:
    catalogue = view.catalogue
    if card.name in catalogue.fixed_income:
        return catalogue.fixed_income[card.name]
    if card.effect == SWAP or not catalogue.works(card, booth):
        return 0
    if card.colour == PURPLE:
        return sum([catalogue.levy(card, rival) for rival in view.booths if rival is not booth])
    return catalogue.income(card, booth, odds.MEAN_OF_TWO)
