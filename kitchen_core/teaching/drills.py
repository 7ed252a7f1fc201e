"""Drills, and a short way to write one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from kitchen_core.bots import Bot
from kitchen_core.game import Game, Move


@dataclass(frozen=True)
class Wait:
    """In a drill's script: let the clock run to the game's next moment."""


Script = tuple[Move | Wait, ...]


@dataclass(frozen=True)
class Drill:
    """A small position with a goal. Any legal way to the goal passes.

    Its words are `drills.<id>.goal`, `.hints` (a list), `.done` and `.failed`. `success` and
    `failure` are asked after every move and wait, in that order. A refused move is a slip that
    costs a star; the drill goes on.
    """

    id: str
    rule: str
    position: Callable[[], Game[Any]]
    solution: Script
    success: Callable[[Any], bool]
    #: A tempting wrong attempt, which must be refused or meet `failure`.
    mistake: Script
    failure: Callable[[Any], bool] | None = None
    #: Plays a failed attempt on to where its price is paid, such as the end of the shift.
    aftermath: Callable[[Any], object] | None = None
    #: True for a rule's first drill, which points at the move.
    guided: bool = False
    seat: int = 0
    #: Plays the other seats. Without one they stand still.
    rivals: type[Bot] | None = None
    #: The chapter that sets it, where that is not the rule's own.
    chapter: str | None = None
    #: False where one gesture makes many moves, so that going over par means nothing.
    counts_moves: bool = True

    @property
    def par(self) -> int:
        return sum(isinstance(step, Move) for step in self.solution)


def drill(
    drill_id: str,
    position: Callable[[], Game[Any]],
    solution: Iterable[Move | Wait],
    success: Callable[[Any], bool],
    mistake: Iterable[Move | Wait],
    failure: Callable[[Any], bool] | None = None,
    **more: Any,
) -> Drill:
    """A drill whose id starts with its rule's: `hand_limit_2` or `hand_limit-discard`.

    People's stars are stored under the id, so it never changes.
    """
    rule = drill_id.rpartition("-" if "-" in drill_id else "_")[0]
    return Drill(
        drill_id, rule, position, tuple(solution), success, tuple(mistake), failure, **more
    )


def with_guides(*drills: Drill) -> tuple[Drill, ...]:
    """The same drills, with each rule's first one guided."""
    first = {each.rule: each.id for each in reversed(drills)}
    return tuple(replace(each, guided=each.id == first[each.rule]) for each in drills)
