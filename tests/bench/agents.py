"""Learning agents.

The agent is that of `notebooks/make/agent.ipynb`, whose cells tagged `agent` are run here. It
learns two-player Booth by playing itself, once for each seed, and the notebook's seed is 1. Each
then plays fresh deals of its own from both seats, with 95% intervals. Steps are random legal
actions, each with its observation. Times are CPU time on one core.
"""

import time
from random import Random

from kitchen_core import lab
from tests.bench import Figure, cpu_rate
from tests.renew_notebooks import stored
from tests.source import ROOT

SEEDS = range(1, 11)
GAMES = 400


def notebooks_names():
    names = {}
    for cell in stored.read(ROOT / "notebooks/make/agent.ipynb").cells:
        if "agent" in cell.metadata.get("tags", ()):
            exec(cell.source, names)
    return names


def against(rival, bot, seed):
    """The bot's win rate, and that in words."""
    run = lab.simulate("booth", bots=[bot, rival], rotate=True, games=GAMES, seed=seed, workers=1)
    win = run.wins[0]
    text = f"{win.value:.0%} ({win.low:.0%} to {win.high:.0%}) of {run.games}"
    return win, f"{text}; {run.unfinished} unfinished"


def steps_a_second(env):
    def play(seed):
        env.reset(seed=seed)
        chance = Random(seed)
        for _ in env.agent_iter():
            seen, _, ended, cut_off, _ = env.last()
            env.step(None if ended or cut_off else chance.choice(seen["action_mask"].nonzero()[0]))
        return len(env.game.history)

    return cpu_rate(play, seconds=1.5)


def measure():
    for game in "booth", "street":
        env = lab.env(game)
        rates = f"{steps_a_second(env):,.0f}; {steps_a_second(env.unwrapped):,.0f} unwrapped"
        yield Figure(f"Steps a second in `{game}`", rates)
    notebook = notebooks_names()
    as_bot = notebook["as_bot"]
    yield Figure(
        "Untrained, beats `novice`", against("novice", as_bot(notebook["untrained"]), 0)[1]
    )
    bots = []
    for seed in SEEDS:
        start = time.process_time()
        bots.append(as_bot(notebook["train"](seed)))
        spent = time.process_time() - start
        win, text = against("novice", bots[-1], seed)
        name, value = f"Seed {seed} beats `novice`", f"{text}; trained in {spent:.0f} s"
        yield Figure(name, value, "interval above 50%, in 120 s", win.low > 0.5 and spent <= 120)
    yield Figure(f"Seed {SEEDS[0]} beats `expert`", against("expert", bots[0], 0)[1])
