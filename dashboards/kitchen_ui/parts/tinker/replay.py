"""One bot game, to step through."""

from typing import Any

from kitchen_core import BadInput, Game, lab
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Sight
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.words import WORDS

say = WORDS.under("tinker.replay").say

_LINES = 4


class Replay:
    """The game behind a chart's dot. It opens at its end."""

    def __init__(self, experiment: lab.Experiment, part: int, number: int) -> None:
        if type(part) is not int or not 0 <= part < len(experiment.parts):
            raise BadInput(say("stale"))
        totals = experiment.parts[part]
        self.record = totals.replay(number)
        self.bots = totals.match.seated(totals.bots, totals.outcomes[number].shift)
        self.title = say("title", n=number + 1, rules=totals.label)
        self.own_rule = totals.match.variant.own_rule
        self.length = len(self.record.steps)
        self._board = board_for(experiment.spec.id)
        self.go_to(self.length)

    def go_to(self, moves: int) -> None:
        self.moves = min(self.length, max(0, moves))
        self.game: Game[Any] = self.record.replay(self.moves)

    def scene(self, narrow: bool = False) -> Scene:
        return self._board.draw(Sight(self.game, narrow=narrow, watching=True))

    @property
    def position(self) -> str:
        facts = {"move": self.moves, "moves": self.length, "deal": self.record.seed}
        return say("at_end" if self.game.over else "at_move", ending=self.game.ending, **facts)

    @property
    def story(self) -> list[str]:
        """What the last move did."""
        latest = [event for event in self.game.events if event.step == self.moves]
        return list(filter(None, map(self.game.narrate, latest)))[-_LINES:]
