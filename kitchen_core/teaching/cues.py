"""When each rule first matters in a game, so that a first game can be the lesson."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from kitchen_core.bots import Turn
from kitchen_core.game import Move, V

MoveTest = Callable[[Turn[V], Move], object]


@dataclass(frozen=True)
class Cue(Generic[V]):
    """A rule's moment. Without one it is told when an event or a refusal first names it.

    What is said is `briefs.<rule>` in the game's words, or else the rule's text.
    """

    rule: str
    #: Whether a move uses the rule. It is told when the coach first suggests such a move.
    move: MoveTest[V] | None = None
    #: Whether the position has made it matter.
    when: Callable[[Turn[V]], object] | None = None
    #: Whether making a move shows that it is understood, where `move` does not say so.
    shown_by: MoveTest[V] | None = None


def kinds(*move_types: type[Move]) -> MoveTest[V]:
    return lambda turn, move: isinstance(move, move_types)


def at_once(turn: Turn[V]) -> bool:
    """For a goal, or a rule that shapes the very first choice."""
    return True
