"""A round is a stack of tasks. Some run by themselves; a question waits for one seat's move."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, ClassVar

from kitchen_core.chain.rules.grid import Site, squares_of
from kitchen_core.chain.rules.moves import DONE, Place
from kitchen_core.chain.rules.roads import Squares
from kitchen_core.game import Move, Refusal, refuse

if TYPE_CHECKING:
    from kitchen_core.chain.rules.game import Game


class Task:
    def waits(self, game: Game) -> bool:
        """True while there is a choice to make. A task that offers none is skipped."""
        return False

    def close(self, game: Game) -> None:
        """What happens as it leaves the agenda."""


class Do(Task):
    """A step that needs nobody."""

    def __init__(self, step: Callable[[Game], None]) -> None:
        self.step = step

    def close(self, game: Game) -> None:
        self.step(game)


class Question(Task):
    """One thing asked of one seat. Its prompt and its moves' labels are at `asks.<kind>`."""

    kind: ClassVar[str]
    rule: ClassVar[str]
    #: The kinds of move that answer it, apart from `Done`.
    accepts: ClassVar[tuple[type[Move], ...]] = ()
    #: True when it is asked again after each answer.
    repeats: ClassVar[bool] = False
    #: True when `Done` may end it.
    optional: ClassVar[bool] = False

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def waits(self, game: Game) -> bool:
        for move in self.candidates(game):  # noqa: SIM110  (a plain loop is much quicker)
            if self.objection(game, move) is None:
                return True
        return False

    def candidates(self, game: Game) -> Iterable[Move]:
        return ()

    def objection(self, game: Game, move: Any) -> Refusal | None:
        return None

    def objection_to_done(self, game: Game) -> Refusal | None:
        return None if self.optional else refuse(self.rule, "cannot_skip")

    def answer(self, game: Game, move: Any) -> None:
        raise NotImplementedError

    def facts(self, game: Game, move: Any) -> dict[str, Any]:
        """What its words need to know: for a move's label, or with None for the prompt."""
        return {}

    def answers(self, game: Game) -> list[Move]:
        return [move for move in self.candidates(game) if self.objection(game, move) is None]

    def moves(self, game: Game) -> list[Move]:
        moves = self.answers(game)
        if self.optional and self.objection_to_done(game) is None:
            moves.append(DONE)
        return moves


class Placing(Question):
    """Where does this piece go? Its `site` holds the ways round and the legal places."""

    accepts = (Place,)

    def __init__(self, seat: int, site: Site) -> None:
        self.seat, self.site = seat, site

    def squares(self, move: Place) -> Squares:
        """The squares that the piece would cover."""
        return self.site.shapes[move.turn].at(move.x, move.y)

    def waits(self, game: Game) -> bool:
        return bool(self.site)

    def answers(self, game: Game) -> list[Move]:
        return list(places_of(self.site))

    def objection(self, game: Game, move: Place) -> Refusal | None:
        fault = self.site.fault(move.x, move.y, move.turn)
        return refuse(self.rule, fault) if fault else None


class Pause(Question):
    """Holds a built position just before a phase that would run by itself."""

    kind, rule, optional = "pause", "goal", True

    def waits(self, game: Game) -> bool:
        return True


def places_of(site: Site) -> list[Place]:
    return [move for turn, mask in enumerate(site.places) for move in _places(mask, turn)]


#: Moves never change, and making one costs more than finding it again.
shared: Callable[..., Any] = cache(lambda kind, *values: kind(*values))


@lru_cache(maxsize=256)
def _places(mask: int, turn: int) -> list[Place]:
    return [shared(Place, x, y, turn) for x, y in squares_of(mask)]
