"""The random bot, at a person's pace."""

from kitchen_core.bots import Turn
from kitchen_core.game import Move
from kitchen_core.rush.bots.cook import Hands
from kitchen_core.rush.rules.state import Kitchen


class Careless(Hands):
    """Makes any legal move."""

    def choose(self, turn: Turn[Kitchen]) -> Move | None:
        return self.chance.choice(turn.moves) if turn.moves else None

    def explain(self, turn: Turn[Kitchen], move: Move) -> str:
        return turn.describe(move)
