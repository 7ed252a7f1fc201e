"""What is on the table, what a seat may see of it, and what a serve pays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kitchen_core.street.rules.cards import SPICE, Cards, Customer, minus, plus, short_by
from kitchen_core.street.rules.knobs import Rules
from kitchen_core.street.rules.moves import Serve
from kitchen_core.street.rules.perks import Sale


@dataclass(slots=True)
class Guest:
    """A customer in line or reserved."""

    customer: Customer
    patience: int
    #: The round in which they could first be served.
    arrived: int
    #: Customers are numbered as they come, so that one can be followed from slot to slot.
    ticket: int


@dataclass(slots=True)
class Stall:
    """All that the table knows about one player. The hand itself is kept apart."""

    score: int
    coupons: int
    leftovers: int
    hand_limit: int
    #: The once-a-game tools that are still unused.
    verbs: tuple[str, ...] = ()
    reserved: tuple[Guest, ...] = ()
    served: int = 0
    last_served_in: int = -1
    #: The cards that everybody saw go into the hand, and has not seen leave it.
    seen: Cards = ()
    #: The ticket of the customer that a rival said it is collecting for.
    aim: int | None = None


@dataclass(slots=True)
class TurnSoFar:
    seat: int
    takes_left: int
    serves_left: int = 1
    took: bool = False
    reserved: bool = False
    used_coupon: bool = False
    served: bool = False
    discarded: bool = False


Bill = list[tuple[str, int]]


def bill(rules: Rules, seat: int, guest: Guest, round: int, last_served_in: int = -1) -> Bill:
    """What serving `guest` in that round pays, cause by cause."""
    customer, evening = guest.customer, round >= rules.first_rush_round
    items = [("points", rules.points_of(customer))]
    if rules.place.sweet and "dessert" in customer.recipe:
        items.append(("dessert", rules.dessert_bonus))
    if customer.kind == "tipper" and guest.arrived == round:
        items.append(("tipper", rules.tip))
    if evening:
        items.append(("rush", rules.rush_bonus))
    if perks := rules.perks[seat]:
        fresh, leaving = guest.arrived == round, guest.patience == 1
        sale = Sale(customer.recipe, round, evening, fresh, leaving, last_served_in == round - 1)
        items += [(perk.id, perk.points) for perk in perks if perk.when and perk.when(sale)]
    return items


def leftover(rules: Rules, hand: Cards, spent: Cards, guests: Sequence[Guest]) -> str | None:
    """The spent card that brings `hand` closest to a customer; on a tie, to the richer one."""

    wants = [(guest.customer.recipe, -rules.points_of(guest.customer)) for guest in guests]

    def nearest(card: str) -> tuple[int, int]:
        better = plus(hand, card)
        return min([(short_by(better, recipe), poorer) for recipe, poorer in wants])

    return min([card for card in spent if card != SPICE], key=nearest, default=None)


def tie_break(score: int, cards: int, served: int) -> tuple[int, int, int]:
    """Higher is better: points, then fewer cards in hand, then more customers served."""
    return score, -cards, served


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
        return self.round >= self.rules.first_rush_round

    @property
    def guests(self) -> tuple[Guest, ...]:
        """The customers that this seat could serve: those in line, then its reserved ones."""
        return (*self.line, *self.stall.reserved)

    @property
    def over_limit(self) -> int:
        return max(0, len(self.hand) - self.stall.hand_limit)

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
