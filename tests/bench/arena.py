"""The arena.

A folder of 100 bots plays Street Food, two games a meeting, on two workers. One bot crashes, one
loops, and the rest move at random. Processes and memory are the most seen at once, workers
included; memory counts shared pages once. Coverage is how often a rating's interval holds the true
skill, in made-up tournaments whose skills are drawn with a deviation of 200.
"""

import random
import time
from collections import Counter
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from statistics import NormalDist, fmean
from tempfile import TemporaryDirectory

import psutil

from kitchen_core import lab
from kitchen_core.lab.arena.ratings import AVERAGE, CLASS, ratings
from kitchen_core.lab.stats import Mean
from tests.bench import Figure

BOT = "from kitchen_core import Bot\nclass MyBot(Bot):\n    def choose(self, turn):\n        {}\n"


def coverage(bots, deals, runs):
    luck, chance, held = random.Random(0), NormalDist(0, CLASS * 2**0.5).cdf, Mean(share=True)
    for _ in range(runs):
        skills = [luck.gauss(0, 200) for _ in range(bots)]
        points = {bot: Mean(share=True) for bot in range(bots)}
        met = {bot: Counter() for bot in range(bots)}
        for one, other in list(combinations(range(bots), 2)) * deals:
            won = fmean(luck.random() < chance(skills[one] - skills[other]) for _ in range(2))
            for bot, rival, share in (one, other, won), (other, one, 1 - won):
                points[bot].add(share, 2)
                met[bot][rival] += 2
        rated = ratings({bot: mean.estimate() for bot, mean in points.items()}, met)
        truths = [AVERAGE + skill - fmean(skills) for skill in skills]
        held.add(fmean(rated[bot].covers(truth) for bot, truth in enumerate(truths)), bots)
    return held.estimate()


def hundred_bots():
    peaks, looked = [(0, 0)], [0.0]

    def look(_):
        if time.monotonic() - looked[0] > 3:
            looked[0], family = time.monotonic(), psutil.Process().children(recursive=True)
            with suppress(psutil.Error):
                sizes = (each.memory_full_info() for each in family)
                peaks.append((len(family), sum(getattr(s, "pss", s.uss) for s in sizes)))

    with TemporaryDirectory() as folder:
        bodies = ["return 1 / 0", "while True: pass"]
        for number, body in enumerate(bodies + ["return self.chance.choice(turn.moves)"] * 98):
            Path(folder, f"bot{number}.py").write_text(BOT.format(body))
        run = lab.Arena("street", folder, games=2, workers=2).run(look)
    yield Figure(f"100 bots, {run.played:,} games", f"{run.seconds:.0f} s")
    forfeiting = sum(bool(each.forfeits) for each in run.standings)
    yield Figure("Bots with forfeits", str(forfeiting), "2", forfeiting == 2)
    processes, memory = map(max, zip(*peaks, strict=True))
    yield Figure("Processes, and their memory", f"{processes}, {memory / 1e6:,.0f} MB")


def measure():
    yield from hundred_bots()
    for game in "booth", "street", "chain", "rally", "rush":
        run = lab.tournament(game, {"one": "novice", "other": "novice"}, games=30, workers=1)
        yield Figure(
            f"{run.spec.title}: a game between novices, on one worker",
            f"{1000 * run.seconds / run.played:.0f} ms",
        )
    for bots, deals, runs in (2, 50, 1000), (12, 10, 200), (100, 1, 20):
        held = coverage(bots, deals, runs)
        label = f"Coverage with {bots} bots and {2 * deals} games a meeting"
        yield Figure(label, str(held), "95%", held.high >= 0.95)
