"""The Best Booth.

Speed is four-player random play through `Table`, as the lab plays, in CPU time on one core;
mk2lib 1.1.2 plays Machi Koro 2 at random with four. The two are timed in alternating slices of
0.05 s. Matches are two-player games, half from each seat, with 95% Wilson intervals.
"""

import time

from kitchen_core.booth.spec import SPEC
from tests.bench import Figure, peers
from tests.bench.rates import credit, played, with_interval


def match(better, worse, deals):
    orders = [better, worse], [worse, better]
    games = [played(SPEC, bots, seed) for seed in range(deals) for bots in orders]
    wins = [credit(game, number % 2) for number, game in enumerate(games)]
    unfinished = sum(not game.over for game in games)
    value = f"{with_interval(wins)} of {len(games):,}; {unfinished} unfinished"
    met = sum(wins) >= 0.65 * len(games) and not unfinished
    return Figure(f"`{better}` beats `{worse}`", value, "65%", met)


def measure():
    rates = peers.beside("mk2lib", lambda seed: len(played(SPEC, ["random"] * 4, seed).history))
    ours, theirs = (rate["moves"] for rate in rates)
    yield Figure("Moves a second", f"{ours:,.0f}")
    yield Figure("mk2lib's moves a second", f"{theirs:,.0f}")
    yield Figure("Against mk2lib", f"{ours / theirs:.1f} times", "2 times", ours >= 2 * theirs)
    start = time.process_time()
    for seed in range(2000):
        played(SPEC, [SPEC.lab_bot] * 4, seed)
    spent = time.process_time() - start
    yield Figure(f"2,000 four-player `{SPEC.lab_bot}` games", f"{spent:.1f} s", "20 s", spent < 20)
    yield match("novice", "random", 500)
    yield match("expert", "novice", 300)
