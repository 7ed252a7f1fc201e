"""What a racer can do."""

from dataclasses import dataclass
from typing import ClassVar

from kitchen_core.game import Move


@dataclass(frozen=True, slots=True)
class Draw(Move):
    """Add squares to the end of your line. `Map.trace` turns "A RRD" into squares."""

    squares: tuple[int, ...]
    #: Rub out the whole line first.
    afresh: bool = False


@dataclass(frozen=True, slots=True)
class RubOut(Move):
    """Take squares off the end of your line."""

    count: int = 1


@dataclass(frozen=True, slots=True)
class Finish(Move):
    """Put the pen down: "Finished!" if the line has reached the Finish, or else give up."""


@dataclass(frozen=True, slots=True)
class NextRace(Move):
    """Wipe the maps, and start the next race."""

    for_table: ClassVar[bool] = True


MOVES = (Draw, RubOut, Finish, NextRace)
