"""The customers who are waiting, the two stalls, and what has been done this turn."""

from dataclasses import dataclass

from kitchen_core.street.rules.cards import Cards, Customer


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
