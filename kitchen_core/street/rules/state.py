"""All that is on the table, and what of it one seat can see."""

from abc import ABC
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kitchen_core.game import Game
from kitchen_core.street.rules.cards import Cards, Customer, minus, short_by
from kitchen_core.street.rules.knobs import Rules
from kitchen_core.street.rules.moves import Serve
from kitchen_core.street.rules.pieces import Guest, Stall, TurnSoFar
from kitchen_core.street.rules.scoring import Bill, bill

SEATS = (0, 1)


class View(NamedTuple):
    """What one seat may see. An onlooker's has no seat and an empty hand."""

    rules: Rules
    seat: int | None
    round: int
    hand: Cards
    counter: Sequence[str]
    line: Sequence[Guest]
    stalls: Sequence[Stall]
    hand_sizes: tuple[int, int]
    deck_size: int
    discards: Sequence[str]
    turn: TurnSoFar
    over: bool

    @property
    def stall(self) -> Stall:
        return self.stalls[self.seat or 0]

    @property
    def rival(self) -> Stall:
        return self.stalls[1 - (self.seat or 0)]

    @property
    def evening(self) -> bool:
        return self.rules.is_evening(self.round)

    @property
    def guests(self) -> tuple[Guest, ...]:
        """The customers that this seat could serve: those in line, then its reserved ones."""
        return (*self.line, *self.stall.reserved)

    @property
    def over_limit(self) -> int:
        return max(0, len(self.hand) - self.stall.hand_limit)

    @property
    def coupon_at_hand(self) -> bool:
        """True if a coupon can be spent once this turn's taking is done."""
        turn = self.turn
        closed = turn.used_coupon or turn.reserved or turn.served or turn.discarded
        return self.stall.coupons > 0 and not closed

    def serve(self, guest: Guest) -> Serve:
        """The move that serves one of `guests`."""
        if guest in self.stall.reserved:
            return Serve(self.stall.reserved.index(guest), reserved=True)
        return Serve(self.line.index(guest))

    def guest_of(self, move: Serve) -> Guest:
        return (self.stall.reserved if move.reserved else self.line)[move.slot]

    def bill(self, guest: Guest, rounds_later: int = 0) -> Bill:
        when = self.round + rounds_later
        return bill(self.rules, self.seat or 0, guest, when, self.stall.last_served_in)

    def pay(self, guest: Guest, rounds_later: int = 0) -> int:
        return sum([points for _, points in self.bill(guest, rounds_later)])

    def short_by(self, guest: Guest) -> int:
        return short_by(self.hand, guest.customer.recipe)

    def lacks(self, guest: Guest) -> Cards:
        """The recipe's ingredients that are not in hand. Spice may cover some."""
        return minus(guest.customer.recipe, self.hand)

    def turns_left(self, guest: Guest | None = None) -> int:
        """This seat's turns after the present one, before the game ends or `guest` leaves."""
        turns = self.rules.last_round - self.round
        if guest is None or guest in self.stall.reserved:
            return turns
        return min(turns, guest.patience - 1)

    def aim_of(self, seat: int) -> Guest | None:
        """The customer that `seat` said it is collecting for, while they are still there."""
        stall = self.stalls[seat]
        return next((g for g in (*self.line, *stall.reserved) if g.ticket == stall.aim), None)

    def odds(self) -> dict[str, float]:
        """The chance of each ingredient on a blind draw, counting every card that has been seen."""
        deck = self.rules.ingredient_deck
        shown: Iterable[str] = (*self.hand, *self.counter, *self.discards, *self.rival.seen)
        unseen = {card: deck.count(card) for card in dict.fromkeys(deck)}
        for card in shown:
            if unseen.get(card):
                unseen[card] -= 1
        if not self.deck_size or not any(unseen.values()):
            unseen = {card: self.discards.count(card) for card in dict.fromkeys(self.discards)}
        total = sum(unseen.values())
        return {card: count / total for card, count in unseen.items() if count}


class State(Game[Rules, View], ABC):
    """A position. The other files here read it and change it."""

    #: The ingredients and the customers that are face down, each with the next card last.
    deck: list[str]
    crowd: list[Customer]
    #: The ingredients that were spent or discarded, and the customers who were served or left.
    discards: list[str]
    gone: list[Customer]
    counter: list[str]
    line: list[Guest]
    #: How many customers have come so far.
    tickets: int
    hands: list[Cards]
    stalls: list[Stall]
    turn: TurnSoFar
    #: Both scores at the start and after each round.
    score_sheet: list[tuple[int, int]]
