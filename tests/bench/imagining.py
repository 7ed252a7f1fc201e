"""Imagining.

`turn.imagine()` and `game.copy()` are timed in turn, halfway through a two-player game of each
game's first and last chapter; the quickest of 15 rounds counts. The search bot plays itself with 40
imagined games a move, in alternating slices with OpenSpiel 2.0.2's Python MCTS on its Python
dominoes, with 40 simulations a move. OpenSpiel's games are played at random. Ours are played by the
game's bots, as they are in use, and then at random too.
"""

import time
from dataclasses import replace
from itertools import count, product
from timeit import timeit

from kitchen_core import Record, Turn, registry
from kitchen_core.bots import RandomBot
from kitchen_core.table import Table
from tests.bench import Figure, peers
from tests.bench.rates import played


def costs(spec, chapter):
    rules = spec.rules_of(chapter)
    whole = played(spec, ["expert"] * spec.player_counts(rules)[0], 0, rules)
    game = Record.of(whole).replay(len(whole.history) // 2)
    works = (lambda: Turn(game, 0).imagine(), 50), (game.copy, 5)
    rounds = [
        [timeit(work, timer=time.process_time, number=n) / n for work, n in works]
        for _ in range(15)
    ]
    return map(min, zip(*rounds, strict=True))


def searches(spec, tally):
    """The moves that each search simulates. `tally` gets its games."""

    class Brief(spec.bot("search")):
        games, moves = peers.SIMULATIONS, 10**9

    for seed in count():
        table = Table(spec.game(None, 2, seed), [Brief] * 2)
        while table.move_one():
            for bot in table.bots.values():
                trial, bot._trial = bot._trial, None
                if trial and trial.games:
                    tally.append(trial.games)
                    yield trial.moves


def measure():
    for spec in registry.games():
        found = [tuple(costs(spec, spec.chapters[n])) for n in (0, -1)]
        imagine, copy = max(found)
        text = f"{imagine * 1e6:.0f} µs, against {copy * 1e6:,.0f} µs for a copy"
        yield Figure(f"Imagining {spec.title}", text, "100 µs", imagine < 1e-4)
    for spec, at_random in product(map(registry.find, ("booth", "street")), (False, True)):
        tally, title = [], spec.title + ", at random" * at_random
        lookahead = replace(spec.lookahead, bot=RandomBot, bot_leads=False)
        work = searches(replace(spec, lookahead=lookahead) if at_random else spec, tally)
        ours, theirs = peers.beside("dominoes_mcts", lambda _, work=work: next(work))
        games = ours["games"] * sum(tally) / len(tally), theirs["games"] * peers.SIMULATIONS
        text = "{:,.0f}, against {:,.0f}".format
        yield Figure(f"{title}: imagined games a second", text(*games))
        moves = ours["moves"], theirs["moves"]
        name = f"{title}: simulated moves a second"
        yield Figure(name, text(*moves), "2 times", moves[0] >= 2 * moves[1])
