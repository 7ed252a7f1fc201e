"""The loophole finder.

Two players, with the usual 60 seconds, on two workers. Times are wall times, with the workers'
start. The rules that pay for passing are searched with three seeds each.
"""

from kitchen_core import lab
from tests.bench import Figure

#: Each with its game, house rule and seeds.
BROKEN = {
    "Booth, where passing earns 15": ("booth", "when pass then player gains 15 coins", 3),
    "Booth, where passing earns 8": ("booth", "when pass then player gains 8 coins", 3),
    "Street Food, where a blind draw scores 2": (
        "street",
        "when draw then player gains 2 points",
        1,
    ),
    "Kitchen Rush 4, where washing earns 5": ("rush", "when wash then team gains 5 coins", 1),
}
PRINTED = "booth", "street"


def outcome(run):
    effort = f"{run.tried} habits, {run.played:,} games, {run.seconds:.0f} s"
    if not run.found:
        return f"None found; {effort}"
    return f"{run.check.totals.label}: {run.check.result.estimate()}; {effort}"


def measure():
    for name, (game, rule, seeds) in BROKEN.items():
        rules = lab.variant(game).but(**{"scenario": 4} if game == "rush" else {})
        for seed in range(seeds):
            run = lab.loophole(lab.variant(rules, rule), players=2, seed=seed, workers=2)
            if seeds > 1:
                met = run.habit == "never:buy" and run.seconds < 60
                yield Figure(f"{name}, seed {seed}", outcome(run), "never buy, in 60 s", met)
            else:
                yield Figure(name, outcome(run))
    for game in PRINTED:
        run = lab.loophole(game, players=2, workers=2)
        yield Figure(f"{run.spec.title} as printed", outcome(run))
