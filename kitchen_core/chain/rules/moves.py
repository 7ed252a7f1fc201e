"""The moves of the base game. Nearly all answer one small decision."""

from dataclasses import dataclass

from kitchen_core.game import Move


@dataclass(frozen=True, slots=True)
class Done(Move):
    """Finish this step, or pass."""


@dataclass(frozen=True, slots=True)
class Place(Move):
    """Put the piece in hand with its top left on this square, this way round."""

    x: int
    y: int
    turn: int = 0


@dataclass(frozen=True, slots=True)
class PickReserve(Move):
    #: 1, 2 or 3.
    choice: int


@dataclass(frozen=True, slots=True)
class Assign(Move):
    card: str


@dataclass(frozen=True, slots=True)
class Unassign(Move):
    card: str


@dataclass(frozen=True, slots=True)
class Fill(Move):
    """Fill the chart's empty slots: managers first, then last round's team, then the rest."""


@dataclass(frozen=True, slots=True)
class TakePosition(Move):
    #: From 1.
    position: int


@dataclass(frozen=True, slots=True)
class Hire(Move):
    card: str


@dataclass(frozen=True, slots=True)
class Train(Move):
    """Train a card one step or several."""

    card: str
    into: str
    at_work: bool = False


@dataclass(frozen=True, slots=True)
class Launch(Move):
    card: str
    #: The campaign's number.
    piece: int


@dataclass(frozen=True, slots=True)
class Advertise(Move):
    item: str


@dataclass(frozen=True, slots=True)
class RunFor(Move):
    rounds: int


@dataclass(frozen=True, slots=True)
class Make(Move):
    card: str
    item: str


@dataclass(frozen=True, slots=True)
class Fetch(Move):
    """Send a buyer on a route past this many suppliers of each drink."""

    card: str
    beer: int = 0
    lemonade: int = 0
    soda: int = 0


@dataclass(frozen=True, slots=True)
class BuildHouse(Move):
    house: str


@dataclass(frozen=True, slots=True)
class AddGarden(Move):
    house: str


@dataclass(frozen=True, slots=True)
class OpenRestaurant(Move):
    card: str


@dataclass(frozen=True, slots=True)
class MoveRestaurant(Move):
    #: Counted from 1 among the chain's own, oldest first.
    restaurant: int


@dataclass(frozen=True, slots=True)
class StopAtPayday(Move):
    """Be asked at this round's Payday until you are `Done`, even if you owe nothing.

    It may be made at any of your decisions up to then, and leaves that decision waiting.
    """


@dataclass(frozen=True, slots=True)
class Fire(Move):
    card: str
    busy: bool = False


@dataclass(frozen=True, slots=True)
class PayWith(Move):
    item: str


@dataclass(frozen=True, slots=True)
class Freeze(Move):
    item: str
    count: int


DONE, FILL = Done(), Fill()
MOVES = (
    *(Done, Place, PickReserve, Assign, Unassign, Fill, TakePosition, Hire, Train, Launch),
    *(Advertise, RunFor, Make, Fetch, BuildHouse, AddGarden, OpenRestaurant, MoveRestaurant),
    *(StopAtPayday, Fire, PayWith, Freeze),
)
