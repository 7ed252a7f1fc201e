"""Kitchen Rally.

Solver: `best_routes` (every level of risk) on each of a map's 3,360 draws, in CPU time; the ten
slowest are timed twice more and their best time counts, so that a hiccup of the machine does not.
Events are tried on 20 draws of each map. Strength: 50 deals on each map, from both seats, with a
shared win split; the interval is Wilson's 95%. Speed: championships of four `novice` bots on
map 6, against random four-player games of Catanatron.
"""

import time
from itertools import permutations
from statistics import fmean, median

from kitchen_core.chance import Stream
from kitchen_core.rally import Race, Rules, best_routes
from kitchen_core.rally.bots import solver
from kitchen_core.rally.rules.cards import EVENTS
from kitchen_core.rally.spec import SPEC
from tests.bench import Figure, cpu_rate
from tests.bench.peers import peer
from tests.bench.rates import credit, played, with_interval

MAPS = [Rules(map=number) for number in range(1, 7)]


def timed(race):
    solver._best_routes.cache_clear()
    start = time.process_time()
    routes = best_routes(race)
    return 1000 * (time.process_time() - start), routes


def solved(races):
    times, frontiers = zip(*map(timed, races), strict=True)
    slowest = sorted(range(len(races)), key=times.__getitem__)[-10:]
    worst = max(min(times[at], timed(races[at])[0], timed(races[at])[0]) for at in slowest)
    return f"median {median(times):.1f} ms, worst {worst:.0f} ms", worst <= 100, frontiers


def duel(bot, rival, deals=50):
    shares = [
        credit(played(SPEC, names, seed, rules), seat)
        for rules in MAPS
        for seed in range(deals)
        for seat, names in enumerate([(bot, rival), (rival, bot)])
    ]
    value = f"{with_interval(shares)} of {len(shares)}"
    return Figure(f"`{bot}` beats `{rival}`", value, "65%", fmean(shares) >= 0.65)


def measure():
    for rules in MAPS:
        courses = map("".join, permutations(rules.floor.locations, 3))
        value, met, frontiers = solved([Race(rules, course=course) for course in courses])
        yield Figure(f"Solver, map {rules.map}", value, "100 ms", met)
        legal = [routes for routes in frontiers if routes]
        safe, bold = (fmean(routes[end].seconds for routes in legal) for end in (0, -1))
        value = (
            f"{len(legal):,} legal; {fmean(len(routes) > 1 for routes in legal):.0%} offer a "
            f"choice; safest route {safe:.1f} s and quickest {bold:.1f} s on average"
        )
        yield Figure(f"Draws, map {rules.map}", value, "all legal", len(legal) == len(frontiers))
    chance = Stream(0, "draws")
    value, met, _ = solved(
        [
            Race(rules, card, "".join(chance.shuffled(rules.floor.locations)[:3]))
            for rules in MAPS
            for card in EVENTS.values()
            for _ in range(20)
        ]
    )
    yield Figure("Solver, under Events", value, "100 ms", met)
    yield duel("expert", "novice")
    yield duel("novice", "random")
    ours = 1000 / cpu_rate(lambda seed: played(SPEC, ["novice"] * 4, seed, MAPS[-1]).over)
    theirs = 1000 / peer("catanatron")["games"]
    target = f"Catanatron: {theirs:.1f} ms"
    yield Figure("A four-`novice` championship", f"{ours:.1f} ms", target, ours <= theirs)
