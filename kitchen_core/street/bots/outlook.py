"""How Master+ judges a position: the points that a hand should still bring in.

The constants here are its rules of thumb, not rules of the game.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import comb

from kitchen_core.street.rules.cards import BASICS, SPICE, Cards, minus, payment, plus, short_by
from kitchen_core.street.rules.knobs import Rules
from kitchen_core.street.rules.pieces import Guest
from kitchen_core.street.rules.state import View

KINDS = len(BASICS)
#: In points: a coupon, a leftover still to come, a Spice over a plain card, a card spent.
COUPON, LEFTOVER, SPICE_EDGE, CARD = 1.6, 1.2, 0.6, 1.3
#: The chance of getting a wanted card next turn, if it is on the counter now and if it is not.
ON_COUNTER, OFF_COUNTER = 0.8, 0.45
#: How often a rival who could serve does so, and how much of their gain to count as a loss.
KEEN, GRUDGE = 0.5, 0.3

#: Something that may come off: its worth in points, and its chance.
Option = tuple[float, float]


def best_of(options: list[Option], fallback: float) -> float:
    """The mean result of taking the best option that comes off, or else `fallback`."""
    worth = fallback
    for value, chance in sorted(options):
        if value > worth:
            worth += chance * (value - worth)
    return worth


class Forecast:
    """The points to expect from customers not yet seen, for one rule set.

    A hand is boiled down to its different kinds and its spare copies, which leaves few enough
    cases to work each out backwards from the last round.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        sizes = Counter(len(customer.recipe) for customer in rules.customer_deck)
        points: Counter[int] = Counter()
        for customer in rules.customer_deck:
            sweet = rules.place.sweet and "dessert" in customer.recipe
            points[len(customer.recipe)] += rules.points_of(customer) + sweet * rules.dessert_bonus
        #: For each recipe size: its share of the customers, and its mean points.
        self.menu = {n: (sizes[n] / sizes.total(), points[n] / sizes[n]) for n in sorted(sizes)}
        self._shapes: dict[tuple[int, int, int, int], float] = {}
        self._hands: dict[tuple[Cards, int], float] = {}

    def of(self, hand: Cards, round: int) -> float:
        """The points still to come for a player who holds `hand` as `round` begins."""
        if round > self.rules.last_round:
            # Fewer cards win a tie.
            return -0.01 * len(hand)
        if (hand, round) not in self._hands:
            spices = hand.count(SPICE)
            kinds = min(KINDS, len({*hand} - {SPICE}) + spices)
            worth = self._later(kinds, len(hand) - kinds, round, self.rules.takes_per_turn)
            self._hands[hand, round] = worth + SPICE_EDGE * spices
        return self._hands[hand, round]

    def _later(self, kinds: int, spares: int, round: int, takes: int) -> float:
        rules = self.rules
        if round > rules.last_round:
            return 0.0
        if takes == rules.takes_per_turn:
            spares = max(0, min(spares, rules.max_hand - kinds))
        key = kinds, spares, round, takes
        if key not in self._shapes:
            if takes:
                fresh = 1 - (kinds / KINDS) ** (rules.counter_cards + 0.5)
                worth = (1 - fresh) * self._later(kinds, spares + 1, round, takes - 1)
                if fresh:
                    worth += fresh * self._later(kinds + 1, spares, round, takes - 1)
            else:
                worth = self._best_serve(kinds, spares, round)
            self._shapes[key] = worth
        return self._shapes[key]

    def _best_serve(self, kinds: int, spares: int, round: int) -> float:
        rules = self.rules
        takes, rush = rules.takes_per_turn, rules.rush_bonus * rules.is_evening(round)
        options = []
        for size, (share, points) in self.menu.items():
            if size <= kinds:
                # Choosing what to take makes a hand fit more often than a random one would.
                fits = share * (comb(kinds, size) / comb(KINDS, size)) ** 0.5
                promoted = min(size, (spares * size + kinds // 2) // kinds)
                rest = self._later(kinds - size + promoted, spares - promoted, round + 1, takes)
                options.append((points + rush + rest, 1 - (1 - fits) ** (0.8 * rules.line_length)))
        return best_of(options, self._later(kinds, spares, round + 1, takes))


forecast_for = lru_cache(maxsize=16)(Forecast)


class Outlook:
    """One seat's estimate of its points from here on, less what it leaves open to the rival."""

    def __init__(self, view: View, reserving: Guest | None = None) -> None:
        self.view = view
        self.forecast = forecast_for(view.rules)
        self.turns = view.turns_left()
        self._counter = frozenset(view.counter)
        self._held: dict[tuple[object, ...], float] = {}
        self._bills: dict[tuple[int, int], int] = {}
        #: For each customer left in line, the chance that the rival serves them next turn.
        self.threats = {g.ticket: self._threat(g) for g in view.line if g is not reserving}
        self._rivals_gain = {
            guest.ticket: self.threats.get(guest.ticket, 0.0) * self._profit(guest)
            for guest in view.line
        }
        spare_turns = self.turns - view.stall.coupons + 1
        #: A coupon that there is no turn left to spend is worth nothing.
        self.coupon = COUPON * min(1.0, max(0, spare_turns) / 2)

    def at_best(self, hand: Cards, guests: Sequence[Guest]) -> float:
        """The worth of `hand` with this turn's serve still to choose."""
        ready = [guest for guest in guests if not short_by(hand, guest.customer.recipe)]
        return max([self.holding(hand, guests), *(self.serving(hand, guests, g) for g in ready)])

    def serving(
        self, hand: Cards, guests: Sequence[Guest], guest: Guest, keep: Cards = ()
    ) -> float:
        spent = payment(hand, guest.customer.recipe, keep)
        rest, others = minus(hand, spent), [each for each in guests if each is not guest]
        worth: float = self._pay(guest)
        leftovers = self.view.stall.leftovers
        if leftovers and self.turns and spent[0] != SPICE:
            # The leftover comes now, or with a later serve if there is time for one.
            back = next((card for card in spent if card not in rest and card != SPICE), spent[0])
            rest = plus(rest, back)
            worth -= LEFTOVER * min(1.0, self.turns / (3 * leftovers))
        return worth + self.holding(rest, others)

    def holding(self, hand: Cards, guests: Sequence[Guest]) -> float:
        """The worth of ending the turn with `hand` while `guests` wait."""
        key = hand, *[guest.ticket for guest in guests]
        if key not in self._held:
            self._held[key] = self._holding(hand, guests)
        return self._held[key]

    def _holding(self, hand: Cards, guests: Sequence[Guest]) -> float:
        view = self.view
        if len(hand) > view.stall.hand_limit:
            return max([self.holding(minus(hand, (card,)), guests) for card in spares(hand)])
        plans = [plan for guest in guests for plan in self._plans(hand, guest)]
        left_open = sum([self._rivals_gain.get(guest.ticket, 0.0) for guest in guests])
        return best_of(plans, self.forecast.of(hand, view.round + 1)) - GRUDGE * left_open

    def _plans(self, hand: Cards, guest: Guest) -> list[Option]:
        """Serving `guest` as soon as the cards allow."""
        view, takes, recipe = self.view, self.view.rules.takes_per_turn, guest.customer.recipe
        in_line = guest.ticket in self.threats
        turns = min(self.turns, guest.patience - 1) if in_line else self.turns
        short = short_by(hand, recipe)
        wait = max(1, -(-short // takes))
        price = 0.0
        if wait > turns:
            if not (turns and view.stall.coupons and short <= turns * takes + 1):
                return []
            wait, price = turns, self.coupon
        chance = 1 - self.threats.get(guest.ticket, 0.0)
        for each in _odds_of_getting(minus(recipe, hand), self._counter)[:short]:
            chance *= each
        rest = after_serving(hand, recipe, wait * takes - short)
        later = self.forecast.of(rest, view.round + wait + 1)
        return [(self._pay(guest, wait) + later - price, chance)]

    def _pay(self, guest: Guest, rounds_later: int = 0) -> int:
        key = guest.ticket, rounds_later
        if key not in self._bills:
            self._bills[key] = self.view.pay(guest, rounds_later)
        return self._bills[key]

    def _threat(self, guest: Guest) -> float:
        view, rival = self.view, self.view.rival
        if view.seat == 1 and not view.turns_left(guest):
            return 0.0
        hidden = view.hand_sizes[1 - (view.seat or 0)] - len(rival.seen)
        cards = view.rules.takes_per_turn + hidden / 2 + (0.5 if rival.coupons else 0)
        short = short_by(rival.seen, guest.customer.recipe)
        return KEEN * max(0.0, min(1.0, 0.4 + 0.45 * (cards - short)))

    def _profit(self, guest: Guest) -> float:
        """What a serve gains over the worth of the cards that it spends."""
        cost = CARD * len(guest.customer.recipe) * min(1, self.turns / 2)
        return max(0.0, self._pay(guest) - cost)


@lru_cache(maxsize=2**13)
def _odds_of_getting(cards: Cards, counter: frozenset[str]) -> tuple[float, ...]:
    """The chance of each card, likeliest first."""
    odds = [ON_COUNTER if card in counter else OFF_COUNTER for card in cards]
    return tuple(sorted(odds, reverse=True))


@lru_cache(maxsize=2**15)
def after_serving(hand: Cards, recipe: Cards, spare_takes: int) -> Cards:
    """The hand that is left, if each take that the recipe did not need brought a new kind."""
    rest = minus(hand, payment(hand, recipe))
    for _ in range(spare_takes):
        rest = plus(rest, next((card for card in BASICS if card not in rest), BASICS[0]))
    return rest


def spares(hand: Cards) -> Cards:
    """The cards worth thinking of discarding: second copies, if there are any."""
    kinds = tuple(dict.fromkeys(hand))
    return tuple(dict.fromkeys(card for card in minus(hand, kinds) if card != SPICE)) or kinds
