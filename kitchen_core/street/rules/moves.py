"""The moves. A slot counts from 0, left to right."""

from dataclasses import dataclass, field
from typing import ClassVar

from kitchen_core.game import Move
from kitchen_core.street.rules.cards import INGREDIENTS


@dataclass(frozen=True, slots=True)
class Take(Move):
    """Take a face-up card from the counter."""

    slot: int


@dataclass(frozen=True, slots=True)
class Draw(Move):
    """Take the top card of the deck, blind."""


@dataclass(frozen=True, slots=True)
class Reserve(Move):
    """Keep a customer from the line, instead of taking."""

    slot: int


@dataclass(frozen=True, slots=True)
class Coupon(Move):
    """Spend a coupon on one more card from the counter."""

    slot: int


@dataclass(frozen=True, slots=True)
class Serve(Move):
    """Serve a customer in line, or one that you reserved."""

    slot: int = 0
    reserved: bool = False
    #: Ingredients to keep in hand by paying with Spice instead.
    keep: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Discard(Move):
    """Give up a card that is over the hand limit."""

    card: str


@dataclass(frozen=True, slots=True)
class EndTurn(Move):
    """Pass the turn on."""

    #: The ticket of the customer that a rival says it is collecting for. It binds nobody.
    aim: int | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Verb(Move):
    """A Journey tool that works once in a game."""

    tool: ClassVar[str]


@dataclass(frozen=True, slots=True)
class HurryUp(Verb):
    """Send a customer in line away."""

    tool = "hurry_up"
    slot: int


@dataclass(frozen=True, slots=True)
class PantryKey(Verb):
    """Fetch any basic ingredient."""

    tool = "pantry_key"
    card: str


@dataclass(frozen=True, slots=True)
class SpicePouch(Verb):
    """Fetch a Spice."""

    tool = "spice_pouch"


@dataclass(frozen=True, slots=True)
class DoubleServe(Verb):
    """Allow a second serve this turn."""

    tool = "double_serve"


VERBS = (HurryUp, PantryKey, SpicePouch, DoubleServe)
#: Commonest first, since every move that is played is looked for here.
MOVES = (EndTurn, Take, Draw, Discard, Serve, Coupon, Reserve, *VERBS)

#: Moves made once, since bots ask for them on every turn. The widest counter has six slots.
SLOTS = range(6)
TAKES = tuple(map(Take, SLOTS))
COUPONS = tuple(map(Coupon, SLOTS))
RESERVES = tuple(map(Reserve, SLOTS))
SERVES = {reserved: [Serve(slot, reserved) for slot in SLOTS] for reserved in (False, True)}
DISCARDS = {card: Discard(card) for card in INGREDIENTS}
DRAW, END_TURN = Draw(), EndTurn()
