"""Everything that a player can decide."""

from dataclasses import dataclass

from kitchen_core.game import Move


@dataclass(frozen=True, slots=True)
class Roll(Move):
    """Start the turn with one die, or with two if you have the Employee."""

    dice: int = 1


@dataclass(frozen=True, slots=True)
class Reroll(Move):
    """Use the Bus Stop: roll the same dice again."""


@dataclass(frozen=True, slots=True)
class Boost(Move):
    """Use the Freezer: raise the roll."""


@dataclass(frozen=True, slots=True)
class Keep(Move):
    """Take the roll as it is."""


@dataclass(frozen=True, slots=True)
class Charge(Move):
    """Name the rival who pays for your purple card."""

    rival: int


@dataclass(frozen=True, slots=True)
class Offer(Move):
    """The first half of a swap: the Product that you will give."""

    product: str


@dataclass(frozen=True, slots=True)
class Take(Move):
    """The second half of a swap: the rival's Product that you get."""

    rival: int
    product: str


@dataclass(frozen=True, slots=True)
class NoSwap(Move):
    """Keep your cards as they are."""


@dataclass(frozen=True, slots=True)
class Buy(Move):
    """Buy a Product from the Market, and end the turn."""

    product: str


@dataclass(frozen=True, slots=True)
class Upgrade(Move):
    """Buy freezer, employee, cameras, coin_games, bus_stop or awning, and end the turn."""

    name: str


@dataclass(frozen=True, slots=True)
class Pass(Move):
    """Buy nothing, and end the turn."""


MOVES = (Roll, Buy, Pass, Upgrade, Keep, Reroll, Boost, Charge, Offer, Take, NoSwap)
ONE_DIE, TWO_DICE, KEEP, REROLL, BOOST = Roll(1), Roll(2), Keep(), Reroll(), Boost()
PASS, NO_SWAP = Pass(), NoSwap()
