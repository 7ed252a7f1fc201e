"""A game that a notebook holds while a screen plays it."""

from copy import deepcopy
from dataclasses import replace
from typing import Any

from kitchen_core import Game, Record


class Loan:
    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        #: It may have been laid by hand, where no replay from the set-up would reach.
        self.start = game.copy()
        #: Its moves and clock as they were last stored. Another cell may have played on since.
        self._stored = _moment(Record.of(game))

    def note_stored(self) -> None:
        self._stored = _moment(Record.of(self.game))

    def brought_to(self, record: Record) -> Game[Any]:
        """The game itself, after whatever another tab has made of its record."""
        if _moment(record) != self._stored:
            own = replace(record, game_type=type(self.game), rules=self.game.rules)
            become(self.game, own.replay(None, self.start))
            self.note_stored()
        return self.game


def _moment(record: Record) -> object:
    return record.steps, record.clock


def become(game: Game[Any], other: Game[Any]) -> None:
    """Put `game` in the position of `other`, so that all who hold it see the change."""
    same = {id(other): game, id(other.history): other.history, id(other.events): other.events}
    state = deepcopy(vars(other), same)
    vars(game).clear()
    vars(game).update(state)
