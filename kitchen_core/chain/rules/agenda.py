"""A round is a stack of tasks. Some run by themselves; a decision waits for one seat's move."""

from __future__ import annotations

from abc import ABC
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.state import Asked, Chain, State, View
from kitchen_core.game import Game, Move, Refusal, refuse


class Task:
    def close(self, game: Play) -> None:
        """What happens as it leaves the agenda."""


class Do(Task):
    """A step that needs nobody."""

    def __init__(self, step: Callable[[Play], None]) -> None:
        self.step = step

    def close(self, game: Play) -> None:
        self.step(game)


class Decision(Task, Asked):
    """One thing asked of one seat."""

    #: The kinds of move that answer it, apart from `Done`.
    accepts: ClassVar[tuple[type[Move], ...]] = ()
    #: True when it is asked again after each answer.
    repeats: ClassVar[bool] = False
    #: True when `Done` may end it.
    optional: ClassVar[bool] = False

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def waits(self, game: Play) -> bool:
        """True while there is a choice to make. A decision that offers none is skipped."""
        return any(self.objection(game, move) is None for move in self.candidates(game))

    def candidates(self, game: Play) -> Iterable[Move]:
        """The answers worth trying, apart from `Done`."""
        return ()

    def objection(self, game: Play, move: Any) -> Refusal | None:
        """The rule against a move of a kind that it `accepts`."""
        return None

    def objection_to_done(self, game: Play) -> Refusal | None:
        return None if self.optional else refuse(self.rule, "cannot_skip")

    def answer(self, game: Play, move: Any) -> None:
        raise NotImplementedError

    def facts(self, game: Play, move: Any) -> dict[str, Any]:
        """What its words need to know: for a move's label, or with None for the prompt."""
        return {}


class Play(Game[Rules, View], ABC):
    """A game as the phases and modules see it: an open position, two secrets and the agenda."""

    state: State
    #: Each seat's reserve card, from 1, and the cards that it has put in its chart so far.
    reserves: list[int | None]
    drafts: list[list[str]]
    #: What is still to do, the next thing last.
    agenda: list[Task]
    #: The top of the agenda, which the game waits on; None once the game is over.
    decision: Decision | None

    tell = Game._tell

    def ask(self, *tasks: Task) -> None:
        """Put these tasks, in this order, before all that is waiting."""
        self.agenda += tasks[::-1]

    def proceed(self) -> None:
        """Run on to the next real choice."""
        agenda = self.agenda
        while agenda:
            task = agenda[-1]
            if isinstance(task, Decision) and task.waits(self):
                self.decision = task
                return
            agenda.pop().close(self)
        self.decision = None

    def claim(self, chain: Chain, name: str) -> bool:
        """Give a chain a milestone if it is open. True if the chain has gained it just now."""
        state = self.state
        if name not in state.open_milestones or name in chain.milestones:
            return False
        milestone = state.box.milestones[name]
        chain.gain(milestone, state.round)
        self.tell("milestone", milestone.rule, chain.seat, milestone=name)
        for card in milestone.gifts:
            if state.tray[card] > 0:
                state.tray[card] -= 1
                chain.beach.append(card)
                self.tell("gift", milestone.rule, chain.seat, card=card)
        return True

    def finish(self, ending: str) -> None:
        self.ending = ending
        self.agenda.clear()
