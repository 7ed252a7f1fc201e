"""The kinds of word in a game's vocabulary. Each is given the game, and a seat where it needs one.

`rule` names the printed rule without which the word means nothing, such as washing before there
is a sink.
"""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

#: Reads one detail from the game and an event's facts, or from the game and a move.
Detail = Callable[[Any, Any], Any]
OfSeat = Callable[[Any, int], int]


@dataclass(frozen=True, kw_only=True)
class Occasion:
    """What a rule can be about."""

    #: The quantities that only this occasion has, such as the price of what was bought.
    details: Mapping[str, Detail] = field(default_factory=dict)
    #: The name of the card that it concerns.
    card: Detail | None = None
    #: Narrows it, as from any card to a red one.
    only: Detail | None = None
    rule: str = ""


@dataclass(frozen=True)
class Moment(Occasion):
    """It comes with each event of these kinds, or with none where the game `reach`es it."""

    events: str | tuple[str, ...] = ()
    _: KW_ONLY
    #: True if it is nobody's in particular, as the start of a round.
    shared: bool = False
    #: A stock. A house rule that gives a player some is this moment too.
    gaining: str = ""


@dataclass(frozen=True)
class Deed(Occasion):
    """Moves that can be forbidden."""

    moves: type | tuple[type, ...]


@dataclass(frozen=True)
class Quantity:
    """A number to test. With `change`, it is also a stock to gain, lose and pay."""

    read: OfSeat
    #: Adds to it, or takes from it, an amount that keeps it between `least` and `most`.
    change: Callable[[Any, int, int], object] | None = None
    _: KW_ONLY
    #: The highest number that a rule may name.
    high: int = 99
    #: True if the whole table has one between them.
    shared: bool = False
    least: int = 0
    most: OfSeat | None = None
    can_be_paid: bool = True
    rule: str = ""


@dataclass(frozen=True)
class Leader:
    """Points at whoever has the most of a quantity, or the least."""

    quantity: str
    lowest: bool = False


@dataclass(frozen=True)
class Effect:
    """Anything that is not a change to a stock. It is given the amount, if it takes one."""

    do: Callable[[Any, int, int], object]
    amounts: range | None = None
    #: The amount that the menus begin with.
    usual: int = 1
    rule: str = ""


def fact(name: str) -> Detail:
    """The detail that is one fact of an event. It is 0 where the event has no such fact."""
    return lambda game, facts: facts.get(name, 0)
