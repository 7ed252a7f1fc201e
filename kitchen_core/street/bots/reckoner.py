"""The bot that plays imagined games. It is quicker than Master+, and stronger.

It cannot say why it makes a move, so Master+ is still the coach.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar, NamedTuple

from kitchen_core.bots import Turn, Weighing
from kitchen_core.game import Move
from kitchen_core.street.bots.outlook import after_serving, forecast_for, spares
from kitchen_core.street.rules.cards import SPICE, Cards, minus, payment, plus, short_by
from kitchen_core.street.rules.knobs import Rules
from kitchen_core.street.rules.moves import (
    END_TURN,
    Coupon,
    Discard,
    Draw,
    EndTurn,
    Reserve,
    Serve,
    Take,
)
from kitchen_core.street.rules.pieces import Guest
from kitchen_core.street.rules.state import View

Row = tuple[float, ...]

#: The worth of a move that it does not think about, such as a Journey's tool.
_NEVER = -1e9
#: The ways to discard multiply, so any cards further over the limit are simply dropped.
_DISCARDS_WEIGHED = 2


class Weights(NamedTuple):
    """Its worths, in points. `python -m tests.fit_reckoner street` finds these."""

    # By the turns left, from one. A hand: Master+'s forecast for it, its cards and Spices, and
    # the pay to expect of a new customer if it could serve them now, or with one more card.
    forecast: Row = (0.73, 0.83, 0.76, 1.09, 1.07, 1.12)
    card: Row = (0.08, -0.32, -0.69, -1.45, -1.43, -1.43)
    spice: Row = (1.28, 0.48, 0.42, 1.6, 0.93, 0.78)
    ready: Row = (0.38, 0.67, 1.1, 1.2, 1.07, 1.02)
    near: Row = (-0.24, -0.01, 0.4, 0.7, 0.75, 0.62)
    # By the turns left: its last coupon, what a spare one is worth more, and a leftover.
    coupon: Row = (0.49, 1.47, 1.74, 2.05, 1.93, 2.24)
    spare_coupon: Row = (-1.03, -0.91, -0.95, -0.04, -0.5, -0.23)
    leftover: Row = (0.17, 1.3, 1.51, 1.47, 1.87, 1.71)
    # The share to count of serving a waiting customer later, by the cards short: in line with no
    # turn to spare, in line with one, and reserved. Then what each card on the counter adds.
    just_in_time: Row = (0.6, 0.25, -0.27)
    in_time: Row = (0.53, 0.2, -0.3)
    reserved: Row = (0.85, 0.34, 0.09)
    on_counter: Row = (0.72, 0.31, 0.13)
    # What any such plan is worth besides its gain, and the share that a second one counts for.
    plan: float = -0.68
    second_plan: float = 0.69
    # The chance that the rival serves them first, by the cards that it is seen to be short, and
    # what is added for each hidden card, for a coupon, and if what it lacks is on the counter.
    threat: Row = (0.58, 0.25, -0.17, -0.46)
    hidden: Row = (-0.02, -0.02, 0.03, 0.09)
    rivals_coupon: Row = (0.14, 0.15, 0.27, 0.2)
    within_reach: Row = (0.79, 0.35, 0.6, 0.62)
    # By the rival's turns left, its gain from them: for each point, and each card that it spends.
    their_point: Row = (0.58, 0.39, 0.74, 0.95)
    their_card: Row = (-0.27, -0.15, -0.97, -1.42)
    # Taking the counter's last copy of a card that the rival lacks: for a customer, or at all.
    denial: Row = (0.67, 0.41, 0.13, 0.07)
    last_copy: float = 0.56
    # A blind draw, a reservation, and calling a new customer for each card in the rival's hand.
    draw: float = 0.68
    reserving: Row = (0.77, 0.74, 0.29, -0.16)
    serving: float = 0.04
    newcomer: float = -0.15


def _at(row: Row, index: int) -> float:
    return row[index if index < len(row) else -1]


class _Plan(NamedTuple):
    """Serving one recipe from one hand as soon as the cards allow."""

    short: int
    lacking: frozenset[str]
    wait: int
    #: What it does to the worth of the hand, and to the pay if evening comes meanwhile.
    change: float


class _Stock:
    """What hands are worth at the end of a round's turn, apart from the customers in sight."""

    def __init__(self, rules: Rules, w: Weights) -> None:
        self.rules, self.w = rules, w
        self.worth = lru_cache(maxsize=2**15)(self._worth)
        self.plan = lru_cache(maxsize=2**16)(self._plan)
        self._fit = lru_cache(maxsize=2**12)(self._fit_of)

    def _fit_of(self, hand: Cards) -> list[float]:
        deck, pay = self.rules.customer_deck, [0.0, 0.0]
        for customer in deck:
            if (short := short_by(hand, customer.recipe)) < len(pay):
                pay[short] += self.rules.points_of(customer) / len(deck)
        return pay

    def _worth(self, hand: Cards, round: int) -> float:
        w, forecast = self.w, forecast_for(self.rules).of(hand, round + 1)
        if round >= self.rules.last_round:
            return forecast
        at = min(self.rules.last_round - round, len(w.card)) - 1
        ready, near = self._fit(hand)
        empty = forecast_for(self.rules).of((), round + 1)
        worth = empty + w.forecast[at] * (forecast - empty) + w.card[at] * len(hand)
        return worth + w.spice[at] * hand.count(SPICE) + w.ready[at] * ready + w.near[at] * near

    def _plan(self, hand: Cards, recipe: Cards, round: int) -> _Plan | None:
        rules, short = self.rules, short_by(hand, recipe)
        if short >= len(self.w.in_time):
            return None
        takes = rules.takes_per_turn
        wait = max(1, -(-short // takes))
        rest = after_serving(hand, recipe, wait * takes - short)
        change = self.worth(rest, round + wait) - self.worth(hand, round) + self.w.plan
        if rules.is_evening(round + wait) and not rules.is_evening(round):
            change = change + rules.rush_bonus
        return _Plan(short, frozenset(minus(recipe, hand)), wait, change)


_stock_for = lru_cache(maxsize=4)(_Stock)


class _Waiting(NamedTuple):
    """A customer that this seat could serve."""

    recipe: Cards
    pay: int
    #: This seat's later turns before they go, and whether they are reserved.
    turns: int
    is_kept: bool
    #: The chance that the rival leaves them, and what it should gain from them.
    safe: float = 1
    theirs: float = 0


class _Reckoning:
    """One seat's sums for one moment."""

    def __init__(self, view: View, stock: _Stock) -> None:
        self.view, self.stall, self.stock, self.w = view, view.stall, stock, stock.w
        w, stall, turns = self.w, self.stall, view.turns_left()
        self.counter = frozenset(view.counter)
        self.coupon = self.leftover = 0.0
        if turns:
            self.coupon = _at(w.coupon, turns - 1)
            if stall.coupons > 1:
                self.coupon = self.coupon + _at(w.spare_coupon, turns - 1)
            self.leftover = _at(w.leftover, (turns - 1) // max(1, stall.leftovers))
        #: False in the game's last turn, when nothing can hinder the rival any more.
        self.rival_plays = bool(turns or not view.seat)
        self.rivals_hand = view.hand_sizes[1 - (view.seat or 0)] * self.rival_plays
        self.denial: dict[str, float] = {}
        self.waiting = [self._in_line(guest) for guest in view.line]
        self.waiting += [self._kept(guest) for guest in stall.reserved]
        self._settled: dict[Cards, float] = {}

    def _kept(self, guest: Guest) -> _Waiting:
        view = self.view
        return _Waiting(guest.customer.recipe, view.pay(guest), view.turns_left(), True)

    def _in_line(self, guest: Guest) -> _Waiting:
        view, w, recipe = self.view, self.w, guest.customer.recipe
        rival, pay, later = view.rival, view.pay(guest), view.turns_left()
        turns = min(later, guest.patience - 1)
        short = max(0, short_by(rival.seen, recipe) + 1 - view.rules.takes_per_turn)
        if (view.seat and not turns) or short >= len(w.threat):
            return _Waiting(recipe, pay, turns, False)
        threat = w.threat[short] + w.hidden[short] * (self.rivals_hand - len(rival.seen))
        if rival.coupons:
            threat = threat + w.rivals_coupon[short]
        at = later - (view.seat or 0)
        gain = _at(w.their_point, at) * pay + _at(w.their_card, at) * len(recipe)
        lacking = minus(recipe, rival.seen)
        if reach := self.counter.intersection(lacking):
            threat = threat + w.within_reach[short] * (len(reach) / len(lacking))
            for card in reach:
                self.denial[card] = self.denial.get(card, 0) + w.denial[short] * gain
        threat = max(0, min(1, threat))
        return _Waiting(recipe, pay, turns, False, 1 - threat, threat * gain)

    def after(self, move: Move) -> float:
        view, w, hand = self.view, self.w, self.view.hand
        if type(move) is Take:
            return self._taking(hand, view.counter, view.turn.takes_left, view.counter[move.slot])
        if type(move) is Draw:
            return self._drawing(hand, view.counter, view.turn.takes_left)
        if type(move) is Coupon:
            card = view.counter[move.slot]
            return self._best(plus(hand, card), self.waiting) - self.coupon + self._denied(card)
        if type(move) is Reserve:
            if short_by(hand, self.waiting[move.slot].recipe) >= len(w.reserved):
                return _NEVER
            waiting = [*self.waiting]
            waiting[move.slot] = self._kept(view.line[move.slot])
            cost = _at(w.reserving, view.turns_left() // 2) + w.newcomer * self.rivals_hand
            return self._best(hand, waiting) + cost
        if type(move) is Serve:
            guest = self.waiting[move.slot + move.reserved * len(view.line)]
            return self._serving(hand, self.waiting, guest, move.keep)
        if type(move) is Discard:
            return self._holding(minus(hand, (move.card,)), self.waiting)
        return self._holding(hand, self.waiting) if type(move) is EndTurn else _NEVER

    def _denied(self, card: str) -> float:
        if not self.rival_plays or self.view.counter.count(card) > 1:
            return 0
        return self.denial.get(card, 0) + self.w.last_copy * (card not in self.view.rival.seen)

    def _taking(self, hand: Cards, counter: Sequence[str], takes: int, card: str) -> float:
        rest = minus(tuple(counter), (card,))
        return self._then(plus(hand, card), rest, takes - 1) + self._denied(card)

    def _drawing(self, hand: Cards, counter: Sequence[str], takes: int) -> float:
        worth = self.w.draw * self.rival_plays
        if takes > 1:
            # To save time, every draw is followed by the card that looks best now.
            counter = (max(counter, key=lambda card: self._then(plus(hand, card), (), 0)),)
        for card, chance in self.view.odds().items():
            worth = worth + chance * self._then(plus(hand, card), counter, takes - 1)
        return worth

    def _then(self, hand: Cards, counter: Sequence[str], takes: int) -> float:
        if takes and counter:
            return max([self._taking(hand, counter, takes, card) for card in counter])
        if (worth := self._settled.get(hand)) is None:
            worth = self._settled[hand] = self._best(hand, self.waiting)
        for each in self.waiting if self.stall.coupons else ():
            if short_by(hand, each.recipe) == 1:
                for card in counter:
                    if not short_by(more := plus(hand, card), each.recipe):
                        worth = max(worth, self._serving(more, self.waiting, each) - self.coupon)
                        break
        return worth

    def _best(self, hand: Cards, waiting: Sequence[_Waiting]) -> float:
        worth = self._holding(hand, waiting)
        for each in waiting:
            if not short_by(hand, each.recipe):
                worth = max(worth, self._serving(hand, waiting, each))
        return worth

    def _serving(
        self, hand: Cards, waiting: Sequence[_Waiting], served: _Waiting, keep: Cards = ()
    ) -> float:
        spent, w = payment(hand, served.recipe, keep), self.w
        rest, worth = minus(hand, spent), served.pay + w.serving
        if self.leftover and self.stall.leftovers and spent[0] != SPICE:
            back = minus(spent, (*rest, SPICE)) or spent
            rest, worth = plus(rest, back[0]), worth - self.leftover
        if not served.is_kept:
            worth = worth + w.newcomer * self.rivals_hand
        return worth + self._holding(rest, [each for each in waiting if each is not served])

    def _holding(self, hand: Cards, waiting: Sequence[_Waiting]) -> float:
        """The worth of ending the turn with `hand`."""
        while len(hand) > self.stall.hand_limit + _DISCARDS_WEIGHED:
            hand = minus(hand, spares(hand)[:1])
        if len(hand) > self.stall.hand_limit:
            return max([self._holding(minus(hand, (card,)), waiting) for card in spares(hand)])
        w, round = self.w, self.view.round
        worth, best, second = self.stock.worth(hand, round), 0.0, 0.0
        for recipe, pay, turns, is_kept, safe, theirs in waiting:
            worth = worth - theirs
            if not turns or (plan := self.stock.plan(hand, recipe, round)) is None:
                continue
            short, lacking, wait, change = plan
            if wait <= turns and (gain := pay + change) > 0:
                shares = w.reserved if is_kept else w.in_time if wait < turns else w.just_in_time
                gain *= safe * (shares[short] + w.on_counter[short] * len(lacking & self.counter))
                if gain > best:
                    best, second = gain, best
                elif gain > second:
                    second = gain
        return worth + best + w.second_plan * second


class Reckoner(Weighing[View]):
    """Tries each way through its turn, and judges the ends with weights learnt by playing."""

    weights: ClassVar[Weights] = Weights()

    def choose(self, turn: Turn[View]) -> Move:
        if _has_nothing_to_weigh(turn.view):
            return END_TURN
        moves = turn.moves
        if len(moves) == 1:
            return moves[0]
        reckoning = _Reckoning(turn.view, _stock_for(turn.rules, self.weights))
        return self.best(moves, [reckoning.after(move) for move in moves])


def _has_nothing_to_weigh(view: View) -> bool:
    """True after the taking if nobody can be served, and a coupon can wait."""
    if view.turn.takes_left or view.over_limit:
        return False
    coupon = view.coupon_at_hand
    if coupon and (view.turns_left() <= view.stall.coupons or SPICE in view.counter):
        return False
    return not view.turn.serves_left or all(view.short_by(each) > coupon for each in view.guests)
