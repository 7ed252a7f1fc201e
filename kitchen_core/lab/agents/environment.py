"""PettingZoo's turn-by-turn interface, for any game that has an `Encoding`."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from secrets import randbelow
from typing import Any

import numpy as np
from gymnasium import logger, spaces
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from kitchen_core.bots import Bot, Turn
from kitchen_core.chance import Stream
from kitchen_core.errors import unknown
from kitchen_core.formats.replays import Record
from kitchen_core.game import MAX_SEED, Game, Move
from kitchen_core.lab.agents.codec import Codec, Observation, Policy
from kitchen_core.lab.words import WORDS
from kitchen_core.lookahead import win_shares

say = WORDS.under("agents").say

_RENDER_MODES = "ansi", "human"


class Environment(AECEnv):  # type: ignore[misc]
    """`player_0` has the first seat. The one reward comes at the end: 1 for a win."""

    def __init__(self, game: Game[Any], codec: Codec, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise unknown(say("render_mode"), render_mode, _RENDER_MODES)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{game.id}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        #: The game in progress, secrets and all. Each `reset` deals another.
        self.game = game
        #: Where each named part lies in an observation.
        self.layout = codec.layout
        self._codec = codec
        self._deals = Stream(randbelow(MAX_SEED), "deals")
        self._seats = {f"player_{seat}": seat for seat in range(game.players)}
        self.possible_agents = list(self._seats)
        actions = len(codec.moves[0])
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        # Coins and points have no limit, and a rule of one's own can take them below nothing.
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-np.inf, np.inf, (codec.size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal the game with this seed. Without one, the next deal follows from the last seed."""
        deal = int(seed) if isinstance(seed, Integral) else seed
        deal = self._deals.below(MAX_SEED) if deal is None else deal
        self.game = type(self.game)(self.game.rules, self.game.players, deal)
        self._deals = Stream(deal, "deals")
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None
        self._take_stock()

    def step(self, action: int) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        seat = self._seats[agent]
        self.game.play(seat, self._codec.move(seat, action))
        self._take_stock()

    def _take_stock(self) -> None:
        game, agents = self.game, self.possible_agents
        self.infos = {agent: {"score": n} for agent, n in zip(agents, game.scores(), strict=True)}
        seats = game.to_act()
        if game.over:
            self.terminations = dict.fromkeys(agents, True)
            for agent, share in zip(agents, win_shares(game), strict=True):
                self.rewards[agent] = (share * game.players - 1) / max(1, game.players - 1)
            self._accumulate_rewards()
        elif len(game.history) < game.move_limit and seats and game.legal_moves(seats[0]):
            self.agent_selection = agents[seats[0]]
        else:
            self.truncations = dict.fromkeys(agents, True)
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        return self._codec.observation(Turn(self.game, self._seats[agent]))

    def render(self) -> str | None:
        """What the latest move did, and how the game stands."""
        if self.render_mode is None:
            logger.warn(say("no_render_mode"))
            return None
        game = self.game
        told = [game.narrate(event) for event in game.events if event.step == len(game.history)]
        text = "\n".join(filter(None, [*told, repr(game)]))
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to let go of, but PettingZoo asks for this beside `render`."""

    def moves(self, agent: str) -> Sequence[Move]:
        """The move that each action stands for."""
        return self._codec.moves[self._seats[agent]]

    def bot(self, policy: Policy, name: str | None = None) -> type[Bot]:
        """A bot that asks `policy(observation)` for an action, or for the chance of each."""
        return self._codec.bot(policy, name or say("bot_name"))

    def replay(self) -> Record:
        """The game so far."""
        return Record.of(self.game)


def wrapped(environment: Environment) -> Any:
    """With the guards that PettingZoo puts round its own board games."""
    guarded = wrappers.TerminateIllegalWrapper(environment, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(guarded))
