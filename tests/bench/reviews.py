"""The review of a game.

Times are CPU time on one core, for a novice's game against another, in each game's first chapter.
The first findings are the whole chart and a first list of costly choices. For calibration, the bots
that rate positions play two-player games, and one position of each is rated from seat 1's view with
as many imagined games as a point of that review's chart gets. Kitchen Rush is scenario 4 there,
since its first is always won, though the experts win that too. The wins have 95% Wilson intervals.
"""

import time
from statistics import fmean

from joblib import Parallel, delayed

from kitchen_core import Record, lab, registry
from kitchen_core.chance import Stream
from kitchen_core.lab.decisions import as_known, rating
from kitchen_core.lab.stats import wilson
from kitchen_core.lookahead import win_shares
from kitchen_core.table import finish
from tests.bench import Figure
from tests.bench.rates import played, with_interval

#: The positions to rate in each game.
POSITIONS = {"rush": 100, "booth": 500, "street": 500, "rally": 500, "chain": 300}
HALVES = (0, 0.5), (0.5, 1.01)
BANDS = (0, 0.2), (0.2, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 1.01)


def timed(spec):
    """The seconds to the first findings and to the last, the longest slice, and a point's games."""
    review = lab.Review(played(spec, ["novice"] * 2, 1, spec.rules_of(spec.chapters[0])))
    start, first, longest, more = time.process_time(), None, 0, True
    while more:
        began = time.process_time()
        more = review.step(0)
        longest = max(longest, time.process_time() - began)
        first = first or (review.looks and time.process_time() - start)
    return first, time.process_time() - start, longest, review.chances[0].games


def rated(game_id, games, seed):
    spec = registry.find(game_id)
    rules = spec.rules_of(spec.chapter("4") if game_id == "rush" else spec.chapters[0])
    game = spec.game(rules, 2, seed)
    spec.outlook.seated(game).play_out()
    then = Record.of(game).replay(Stream(seed, "position").below(len(game.history)))
    trial = as_known(spec, then, 0)
    finish(trial.play(None, games))
    return rating(trial).value, win_shares(game)[0]


def calibration(name, found, bands):
    for low, high in bands:
        if band := [each for each in found if low <= each[0] < high]:
            said, wins = fmean(each for each, _ in band), [win for _, win in band]
            least, most = wilson(fmean(wins), len(wins))
            label = f"{name}: rated {low:.0%} to {min(high, 1):.0%}, on average {said:.0%}"
            text = f"{with_interval(wins)} of {len(wins)} won"
            yield Figure(label, text, "the interval holds it", least <= said <= most)


def measure():
    everything = []
    for spec in registry.games():
        first, whole, longest, games = timed(spec)
        text = f"{first:.1f} s; {whole:.0f} s; {1000 * longest:.0f} ms"
        name = f"{spec.title}: first findings; all; the longest pause"
        yield Figure(name, text, "2 s; 20 s", first < 2 and whole < 20)
        seeds = range(3000, 3000 + POSITIONS[spec.id])
        found = Parallel(-1)(delayed(rated)(spec.id, games, seed) for seed in seeds)
        yield from calibration(spec.title, found, HALVES)
        everything += found
    yield from calibration("All five", everything, BANDS)
