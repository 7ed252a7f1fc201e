"""Street Food.

Speed is random play on one core: list the legal moves, pick one, make it, as the peer is timed.
That includes filling the engine's caches of hands; the next, with `random` bots at a `Table`,
finds them warm. Each is timed against the peer in alternating slices of 0.05 s.
Rivals meet on the Bakery, each deal once from each seat; a shared win counts half,
and the interval is 95%, over deals. A rival's answer is its slowest single decision on any street,
counting the first, which builds Master+'s tables. Journeys are played by Master+, picking the first
tool on offer, and have Wilson intervals.
"""

import random
import time
from itertools import permutations
from statistics import median

from kitchen_core import Turn
from kitchen_core.chance import Stream
from kitchen_core.lab.stats import Mean
from kitchen_core.street import Game, Rules
from kitchen_core.street.rules.journey import TIERS, Journey
from kitchen_core.street.rules.labels import street_name
from kitchen_core.street.spec import SPEC
from tests.bench import Figure, cpu_rate, peers
from tests.bench.rates import credit, played, with_interval

BAKERY = Rules()
LADDER = (
    ("apprentice", "random", 500),
    ("journeyman", "apprentice", 500),
    ("master", "journeyman", 1500),
    ("master+", "master", 500),
)


def random_game(seed):
    game = Game(BAKERY, seed=seed)
    while not game.ending:
        seat = game.to_act()[0]
        game.play(seat, random.choice(game.legal_moves(seat)))
    return len(game.history)


def seated_game(seed):
    return len(played(SPEC, ["random"] * 2, seed, BAKERY).history)


def duel(stronger, weaker, deals):
    results = Mean()
    for seed in range(deals):
        first, second = (played(SPEC, bots, seed) for bots in permutations((stronger, weaker)))
        results.add((credit(first, 0) + credit(second, 1)) / 2, games=2)
    won = results.estimate()
    value = f"{won.value:.1%} ± {won.margin:.1%} of {won.games:,} games"
    return Figure(f"{stronger} beats {weaker}", value, "interval above 50%", won.low > 0.5)


def slowest_answer():
    slowest = 0.0
    for street in range(1, 9):
        game = Game(Rules(street=street, small_hand=True), seed=street)
        bot = SPEC.bots["master+"](Stream(0, ""))
        while not game.over:
            seat, start = game.to_act()[0], time.process_time()
            move = bot.choose(Turn(game, seat))
            slowest = max(slowest, time.process_time() - start)
            game.play(seat, move)
    return slowest


def finishes(seed, tier):
    journey = Journey(seed, tier)
    while not journey.over:
        if journey.offer:
            journey = journey.with_tool(journey.offer[0])
        game, bots = journey.next_game(), ("master+", journey.rival(journey.won))
        journey = journey.after(played(SPEC, bots, game.seed, game.rules))
    return journey.finished


def measure():
    random.seed(1)
    ours, theirs = (rate["moves"] for rate in peers.beside("dominoes", random_game))
    yield Figure("Random play, moves a second", f"{ours:,.0f}")
    yield Figure("OpenSpiel's Python dominoes, moves a second", f"{theirs:,.0f}")
    yield Figure("Ratio", f"{ours / theirs:.2f}×", "2× or more", ours >= 2 * theirs)
    seated, theirs = (rate["moves"] for rate in peers.beside("dominoes", seated_game))
    yield Figure("Ratio through `Table`", f"{seated / theirs:.2f}×", "2×", seated >= 2 * theirs)
    games = cpu_rate(lambda seed: played(SPEC, [SPEC.lab_bot] * 2, seed, BAKERY).over, 2)
    yield Figure("2,000 games of the lab's bot", f"{2000 / games:.1f} s", "under 20 s", games > 100)
    slowest = slowest_answer()
    yield Figure("Master+'s slowest answer", f"{slowest * 1000:.0f} ms", "500 ms", slowest < 0.5)
    yield from (duel(*rung) for rung in LADDER)

    for rules in (Rules(street=street) for street in range(1, 9)):
        games = (played(SPEC, ["master"] * 2, seed, rules) for seed in range(300))
        typical, target = (
            median(score for game in games for score in game.scores()),
            rules.place.target,
        )
        name = f"The Master's median score, {street_name(rules)}"
        yield Figure(
            name, f"{typical:g}", f"within 1 of the star's {target}", abs(typical - target) <= 1
        )
    for tier in TIERS:
        done = with_interval([finishes(seed, tier) for seed in range(60)])
        yield Figure(f"Journeys finished at tier {tier}", f"{done} of 60")
