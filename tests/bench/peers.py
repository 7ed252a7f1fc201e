"""Random play in other Python game engines, for scale.

They are not our dependencies, and some are GPL, so each runs in a throwaway environment that uv
builds. This file is both the caller and the script that runs there.
"""

import itertools
import json
import random
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import cache

REQUIREMENTS = {
    "catanatron": ["catanatron==3.2.1"],
    "mk2lib": ["mk2lib==1.1.2"],
    "dominoes": ["open-spiel==2.0.2", "numpy==1.26.4"],
    "dominoes_mcts": ["open-spiel==2.0.2", "numpy==1.26.4"],
    "overcooked": ["overcooked-ai==1.1.0", "scipy", "numpy==1.26.4"],
}
#: The CPU seconds in one turn, and the number of turns.
SLICE, SLICES = 0.05, 80
#: The games that a peer's search simulates for one move.
SIMULATIONS = 40
_ANSWER = "slice "


def _slice_of(games):
    """Play whole games for a slice of CPU time. Returns the games, the moves and the seconds."""
    start, lengths = time.process_time(), []
    while (spent := time.process_time() - start) < SLICE:
        lengths.append(next(games))
    return len(lengths), sum(lengths), spent


def _rates(slices):
    games, moves, seconds = map(sum, zip(*slices, strict=True))
    return {"games": games / seconds, "moves": moves / seconds}


@contextmanager
def _running(name):
    """Start the peer. Each call of what this yields has it play one slice."""
    extras = [part for each in REQUIREMENTS[name] for part in ("--with", each)]
    command = ["uv", "run", "-q", "--isolated", "--no-project", "--python", "3.11", *extras]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "python", "-P", __file__, name], **pipes) as process:

        def one_slice():
            print(file=process.stdin, flush=True)
            # Some peers print while they load.
            for line in process.stdout:
                if line.startswith(_ANSWER):
                    return json.loads(line.removeprefix(_ANSWER))
            raise RuntimeError(f"{name} stopped before it had been timed.")

        yield one_slice


@cache
def peer(name):
    """`{"games": ..., "moves": ...}` per CPU second, on one core."""
    with _running(name) as theirs:
        return _rates([theirs() for _ in range(SLICES)])


def beside(name, play):
    """Our rates and the peer's. `play(seed)` plays one of our games and returns its moves.

    The two take short turns, so a change in the machine's speed falls on both alike.
    """
    ours = map(play, itertools.count())
    next(ours)
    with _running(name) as theirs:
        turns = [(theirs(), _slice_of(ours)) for _ in range(SLICES)]
    return _rates([mine for _, mine in turns]), _rates([other for other, _ in turns])


# Each generator below plays games without end and yields the number of moves in each.


def catanatron():
    import catanatron as catan

    while True:
        seats = [catan.RandomPlayer(colour) for colour in catan.Color]
        game = catan.Game(seats, seed=random.getrandbits(30) + 1)
        game.play()
        yield len(game.state.actions)


def mk2lib():
    from mk2lib import MachiKoroGame
    from mk2lib.const import GameState

    def build(game, who):
        return game.build_card(
            who, random.choice([None, *(c.name for c in game.market.can_build(who))])
        )

    steps = {
        GameState.ON_ROLL: lambda game, who: game.roll_dice(who, dual=random.getrandbits(1) == 1),
        GameState.ON_BUILD: build,
        GameState.ON_ESTABLISHMENT_GIVE: lambda game, who: game.give_establishment(
            who, random.choice(who.establishments).name
        ),
    }
    while True:
        game, moves = MachiKoroGame(1), 0
        for guest in range(2, 5):
            game.join(guest)
        game.start(1)
        while game.state != GameState.FINISHED:
            step = steps.get(game.state, MachiKoroGame.dont_exchange_establishments)
            assert step(game, game.players[game.current_player])
            moves += 1
        yield moves


def dominoes():
    import pyspiel
    from open_spiel.python.games import block_dominoes  # noqa: F401

    rules = pyspiel.load_game("python_block_dominoes")
    while True:
        state = rules.new_initial_state()
        while not state.is_terminal():
            # Its chance outcomes are equally likely, so they are drawn like any other move.
            state.apply_action(random.choice(state.legal_actions()))
        yield len(state.history())


def dominoes_mcts():
    """Not games but searches, each with the moves that it simulated, as it plays itself."""
    import pyspiel
    from open_spiel.python.algorithms import mcts
    from open_spiel.python.games.block_dominoes import BlockDominoesState

    apply, simulated = BlockDominoesState._apply_action, itertools.count()
    BlockDominoesState._apply_action = lambda *given: (next(simulated), apply(*given))[1]
    rules = pyspiel.load_game("python_block_dominoes")
    bot = mcts.MCTSBot(rules, 2, SIMULATIONS, mcts.RandomRolloutEvaluator(), solve=False)
    while True:
        state = rules.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(random.choice(state.legal_actions()))
                continue
            before = next(simulated)
            state.apply_action(bot.step(state))
            yield next(simulated) - before - 2


def overcooked():
    from overcooked_ai_py.mdp import actions, overcooked_env, overcooked_mdp

    room = overcooked_mdp.OvercookedGridworld.from_layout_name("cramped_room")
    env = overcooked_env.OvercookedEnv.from_mdp(room, horizon=400, info_level=0)
    options = actions.Action.ALL_ACTIONS
    while True:
        env.reset(regen_mdp=False)
        while not env.is_done():
            env.step((random.choice(options), random.choice(options)))
        yield env.state.timestep


if __name__ == "__main__":
    random.seed(1)
    games = globals()[sys.argv[1]]()
    next(games)  # The first game pays for the imports.
    for _ in sys.stdin:
        print(_ANSWER + json.dumps(_slice_of(games)), flush=True)
