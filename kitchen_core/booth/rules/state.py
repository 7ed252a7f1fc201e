"""All that is on the table, and what of it the players can see."""

from abc import ABC
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from kitchen_core.booth.rules.cards import Product
from kitchen_core.booth.rules.catalogue import Catalogue
from kitchen_core.booth.rules.knobs import Rules
from kitchen_core.booth.rules.pieces import Booth
from kitchen_core.game import Game

#: The stages of a turn. The middle three come up only when a card gives a choice.
ROLLING, DECIDING, CHARGING, SWAPPING, BUYING = "roll", "decide", "charge", "swap", "buy"


class View(NamedTuple):
    """The table. Everything is face up but the order of the deck, which is not here."""

    catalogue: Catalogue
    booths: Sequence[Booth]
    #: The height of each stack, by the Product's name.
    market: Mapping[str, int]
    deck_size: int
    round: int
    roller: int
    stage: str
    #: The latest dice, and the number that they count as.
    dice: tuple[int, ...]
    number: int
    #: True when these dice have earned another turn.
    goes_again: bool
    #: The purple card that waits for a choice, and the Product offered in a swap.
    purple: Product | None
    offered: str
    winners: Sequence[int]


class State(Game[Rules, View], ABC):
    """A position. The other files here read it and change it."""

    catalogue: Catalogue
    booths: list[Booth]
    #: Face down, with the next card last.
    deck: list[str]
    market: dict[str, int]
    roller: int
    stage: str
    dice: tuple[int, ...]
    number: int
    #: The roll that all of this turn's dice cards share; 0 until one of them needs it.
    extra_roll: int
    rerolled: bool
    goes_again: bool
    #: The purple cards that have yet to act on this roll. The first may be waiting for a choice.
    purples: tuple[Product, ...]
    offered: str


@cache
def rivals_of(seat: int, players: int) -> tuple[int, ...]:
    """The other seats, starting on this one's right."""
    return tuple((seat - step) % players for step in range(1, players))
