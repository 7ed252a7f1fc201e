"""Street Food.

Speed is random play on one core: list the legal moves, pick one, make it. Rivals meet on the
Bakery, each deal once from each seat; a shared win counts half, and the interval is 95%, over
deals. A rival's answer is its slowest single decision on any street, counting the first, which
builds Master+'s tables. Journeys are played by Master+, picking the first tool on offer.
"""

import random
import time
from statistics import mean, median, stdev

from kitchen_core import Turn
from kitchen_core.chance import Stream
from kitchen_core.street import Game, Rules
from kitchen_core.street.journey import TIERS, Journey
from kitchen_core.street.phrases import street_name
from kitchen_core.street.spec import SPEC
from kitchen_core.table import Table
from tests.bench import Figure, cpu_rate, peers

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


def played(game, *bots):
    Table(game, [SPEC.bots[name] for name in bots]).play_out()
    return game


def share(game, seat):
    return (seat in game.winners()) / len(game.winners())


def rate(results):
    margin = 1.96 * stdev(results) / len(results) ** 0.5
    return mean(results), margin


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
        journey = journey.after(played(journey.next_game(), "master+", journey.rival(journey.won)))
    return journey.finished


def measure():
    random.seed(1)
    ours, theirs = cpu_rate(random_game), peers.peer("dominoes")["moves"]
    yield Figure("Random play, moves a second", f"{ours:,.0f}")
    yield Figure("OpenSpiel's Python dominoes, moves a second", f"{theirs:,.0f}")
    yield Figure("Ratio", f"{ours / theirs:.2f}×", "2× or more", ours >= 2 * theirs)
    games = cpu_rate(lambda seed: played(Game(BAKERY, seed=seed), *[SPEC.lab_bot] * 2).over, 2)
    yield Figure("2,000 games of the lab's bot", f"{2000 / games:.1f} s", "under 20 s", games > 100)
    slowest = slowest_answer()
    yield Figure("Master+'s slowest answer", f"{slowest * 1000:.0f} ms", "500 ms", slowest < 0.5)
    for stronger, weaker, deals in LADDER:
        won, margin = rate(
            [
                share(played(Game(BAKERY, seed=seed), stronger, weaker), 0) / 2
                + share(played(Game(BAKERY, seed=seed), weaker, stronger), 1) / 2
                for seed in range(deals)
            ]
        )
        value = f"{won:.1%} ± {margin:.1%} of {2 * deals:,} games"
        yield Figure(f"{stronger} beats {weaker}", value, "interval above 50%", won - margin > 0.5)
    for rules in (Rules(street=street) for street in range(1, 9)):
        games = (played(Game(rules, seed=seed), "master", "master") for seed in range(300))
        typical, target = (
            median(score for game in games for score in game.scores()),
            rules.place.target,
        )
        name = f"The Master's median score, {street_name(rules)}"
        yield Figure(
            name, f"{typical:g}", f"within 1 of the star's {target}", abs(typical - target) <= 1
        )
    for tier in TIERS:
        done, margin = rate([finishes(seed, tier) for seed in range(60)])
        yield Figure(f"Journeys finished at tier {tier}", f"{done:.0%} ± {margin:.0%} of 60")
