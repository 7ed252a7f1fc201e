"""Between a game and a policy: turns become arrays, and actions become moves."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain
from operator import index
from typing import Any

import numpy as np

from kitchen_core.bots import Bot, Turn
from kitchen_core.chance import Stream
from kitchen_core.encoding import Encoding
from kitchen_core.errors import BadInput, quoted
from kitchen_core.game import Game, Move
from kitchen_core.lab.words import WORDS

say = WORDS.under("agents").say

Observation = dict[str, Any]
#: It returns an action, or the chance of each action.
Policy = Callable[[Observation], Any]


class Codec:
    """It holds no game, so a bot that carries it to a worker travels light."""

    def __init__(self, game: Game[Any], encoding: Encoding, own_moves: Sequence[Move]) -> None:
        for move in own_moves:
            if not isinstance(move, game.move_types):
                raise BadInput(say("not_a_move", given=quoted(move)))
        self.game_id, self.encoding = game.id, encoding
        #: By seat, the move for each action.
        self.moves = [(*encoding.moves(seat), *own_moves) for seat in range(game.players)]
        self._actions = [{move: n for n, move in enumerate(moves)} for moves in self.moves]
        self.layout: dict[str, slice] = {}
        self.size = 0
        for name, part in encoding.numbers(game.view(0), 0).items():
            self.layout[name] = slice(self.size, self.size + len(part))
            self.size += len(part)

    def observation(self, turn: Turn[Any]) -> Observation:
        actions, parts = self._actions[turn.seat], self.encoding.numbers(turn.view, turn.seat)
        mask = np.zeros(len(self.moves[0]), np.int8)
        for move in turn.moves:
            if (action := actions.get(move)) is None:
                raise BadInput(say("no_action", move=repr(move)))
            mask[action] = 1
        numbers = np.fromiter(chain.from_iterable(parts.values()), np.float32, self.size)
        return {"observation": numbers, "action_mask": mask}

    def move(self, seat: int, action: int) -> Move:
        moves = self.moves[seat]
        with suppress(TypeError):
            if 0 <= index(action) < len(moves):
                return moves[action]
        raise BadInput(say("not_an_action", last=len(moves) - 1, given=quoted(action)))

    def bot(self, policy: Policy, name: str) -> type[Bot]:
        if not callable(policy):
            raise BadInput(say("not_a_policy", given=quoted(policy)))

        def choose(bot: Bot, turn: Turn[Any]) -> Move:
            if (turn._game.id, turn.players) != (self.game_id, len(self.moves)):
                raise BadInput(say("other_table", game=self.game_id, players=len(self.moves)))
            observation = self.observation(turn)
            answer = policy(observation)
            if np.ndim(answer):
                answer = _drawn(answer, observation["action_mask"], bot.chance)
            return self.move(turn.seat, answer)

        return type(name, (Bot,), {"choose": choose})


def _drawn(chances: Any, mask: Any, chance: Stream) -> int:
    """From the bot's own stream, so that a seed gives one game with any number of workers."""
    if np.shape(chances) == mask.shape:
        legal = mask.nonzero()[0]
        weights = np.asarray(chances, float)[legal]
        if weights.min() >= 0 and 0 < weights.sum() < np.inf:
            totals = weights.cumsum()
            return int(legal[totals.searchsorted(chance.fraction() * totals[-1], "right")])
    raise BadInput(say("not_chances", count=len(mask)))
