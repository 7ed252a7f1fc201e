"""Everything that a player can decide."""

from dataclasses import dataclass, field
from typing import ClassVar

from kitchen_core.game import Move
from kitchen_core.rush.rules.pieces import STOREROOMS, Picks


@dataclass(frozen=True, slots=True)
class KitchenMove(Move):
    #: The id of the rule that allows it.
    rule: ClassVar[str]


@dataclass(frozen=True, slots=True)
class Action(KitchenMove):
    """A move that takes a sand timer. All of it happens at once; the sand is the wait after.

    Leave `timer` and `space` out, and free ones are picked.
    """

    timer: int | None = field(default=None, kw_only=True, repr=False)
    space: int | None = field(default=None, kw_only=True, repr=False)

    at: ClassVar[str]

    @property
    def station(self) -> str:
        return self.at


# Out front.


@dataclass(frozen=True, slots=True)
class Seat(Action):
    """Seat `count` new patrons, or else as many as the rules allow."""

    count: int | None = None

    rule = "seat"
    at = "reception"


@dataclass(frozen=True, slots=True)
class ThrowOut(Action):
    """Send away the patrons at these tables, and seat `count` new ones, who buy no drink.

    Without a `count`, as many sit down as at any visit to reception.
    """

    tables: tuple[int, ...]
    count: int | None = None

    rule = "throwing_out"
    at = "reception"


@dataclass(frozen=True, slots=True)
class TakeOrder(Action):
    """Take the card at `table`, with `plates` for its dishes, or else clean ones that fit."""

    table: int
    plates: tuple[str, ...] | None = None

    rule = "order"
    at = "dining"


@dataclass(frozen=True, slots=True)
class Serve(Action):
    """Bring an order out early for a tip. Nobody checks it until the shift ends."""

    order: int

    rule = "service"
    at = "dining"


# Making a dish.


@dataclass(frozen=True, slots=True)
class TakePlate(KitchenMove):
    """Give a dish the plate that it lacks: this `size`, or else one that fits. No timer."""

    dish: int
    size: str | None = None

    rule = "order"


@dataclass(frozen=True, slots=True)
class TakeIngredients(Action):
    """Visit one storeroom and take `picks`, or else all that your dishes need from it.

    Until you next place a timer, more from there needs none, unless you name a timer or space.
    """

    room: int = 0
    picks: Picks | None = None

    rule = "ingredients"

    @property
    def station(self) -> str:
        return STOREROOMS[self.room]


@dataclass(frozen=True, slots=True)
class TakeSpices(Action):
    """Visit the greenhouse and take `picks`, or else all the spices that your dishes need.

    The visit stays open as one to a storeroom does.
    """

    picks: Picks | None = None

    rule = "spices"
    at = "greenhouse"


@dataclass(frozen=True, slots=True)
class Cook(Action):
    """Move one dish one row down, whether or not that is good for it."""

    dish: int

    rule = "cook"
    at = "stove"


@dataclass(frozen=True, slots=True)
class PutRight(KitchenMove):
    """In scenario 1 only: return a dish's wrong ingredients, and add the missing. No timer."""

    dish: int

    rule = "ingredients"


@dataclass(frozen=True, slots=True)
class Dump(KitchenMove):
    """Throw a dish away so as to start it again. The order stays, and it needs no timer."""

    dish: int

    rule = "mistakes"


# Errands.


@dataclass(frozen=True, slots=True)
class Wash(Action):
    """Move these plates from the sink to the cupboard."""

    plates: tuple[str, ...]

    rule = "washing"
    at = "sink"


@dataclass(frozen=True, slots=True)
class BuyIngredients(Action):
    """Buy a crate of one ingredient.

    `split` says how many go to each storeroom. Without it all go to the first that takes them.
    """

    item: str
    split: tuple[int, ...] | None = None

    rule = "shopping"
    at = "van"


@dataclass(frozen=True, slots=True)
class BuySpices(Action):
    """Buy a basket of cheap spices, or a smaller one of expensive spices, in any mix."""

    spices: tuple[str, ...]

    rule = "shopping"
    at = "van"


@dataclass(frozen=True, slots=True)
class LatePayment(Action):
    """Pay the timer with the id `striker`, which may be anybody's, to come back to work."""

    striker: int

    rule = "late_payment"
    at = "office"


@dataclass(frozen=True, slots=True)
class UseOffice(Action):
    """Pay for a face-up Office card: "locksmith", "technician", "temp" or "new_plates"."""

    card: str

    rule = "office"
    at = "office"


@dataclass(frozen=True, slots=True)
class Lift(KitchenMove):
    """Take back a timer whose sand has run out, so that its space is free for others."""

    timer: int

    rule = "timers"


# For the whole table, while the clock stands still.


@dataclass(frozen=True, slots=True)
class StartShift(KitchenMove):
    """End the break and start the clock."""

    rule = "shift_end"
    for_table = True


@dataclass(frozen=True, slots=True)
class Strike(KitchenMove):
    """Pick one timer to go without its salary."""

    timer: int

    rule = "strike"
    for_table = True


MOVES = (
    *(Seat, ThrowOut, TakeOrder, Serve),
    *(TakePlate, TakeIngredients, TakeSpices, Cook, PutRight, Dump),
    *(Wash, BuyIngredients, BuySpices, LatePayment, UseOffice),
    *(Lift, StartShift, Strike),
)
