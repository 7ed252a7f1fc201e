"""House rules.

Two-player games among the lab's bots, in CPU time for each move on one core. Each table is timed in
turn with the printed game, and the quickest of 15 rounds counts. "In the lab" is `lab.simulate`;
"bare" is `Table` alone, with nothing measured. The printed game's own speed is under each game's
heading.
"""

import time

from kitchen_core import lab, registry
from kitchen_core.lab.firing import first_firing
from kitchen_core.lab.match import finish
from kitchen_core.tutor.syllabus import chapter_needed
from tests.bench import Figure
from tests.bench.rates import played

#: By game: knobs, three rules, and the deals in a round.
TABLES = {
    "rush": ({"scenario": 5}, ["loyalty_card", "two_hands", "last_minute"], 8),
    "booth": ({}, ["robin_hood", "wait_for_us", "piggy_bank"], 100),
    "street": ({}, ["second_wind", "bad_review", "on_a_roll"], 100),
    "rally": ({}, ["pit_stop", "show_off", "when lost then player gains 2 seconds"], 8),
    "chain": ({}, ["agency_fee", "safety_net", "planning_law"], 10),
}


def in_the_lab(spec, rules, deals):
    run = lab.simulate(rules, players=2, games=deals, workers=1)
    return sum(outcome.moves for outcome in run.totals.outcomes)


def bare(spec, rules, deals):
    return sum(len(played(spec, [spec.lab_bot] * 2, seed, rules).history) for seed in range(deals))


def seconds_a_move(play, *table):
    start = time.process_time()
    moves = play(*table)
    return (time.process_time() - start) / moves


def slowest_show_me(spec):
    vocabulary, first, times = spec.game.rules_type._vocabulary, spec.chapters[0], []
    for key, rule in vocabulary.examples.items():
        needed = chapter_needed(spec, spec.rules_of(first), rule, vocabulary.shown_in.get(key, ""))
        rules, start = spec.rules_of(needed or first).but(house_rules=[rule]), time.process_time()
        assert finish(first_firing(spec, rules, 2, "house1"))
        times.append(time.process_time() - start)
    return max(times)


def measure():
    for game, (knobs, three, deals) in TABLES.items():
        spec = registry.find(game)
        printed = spec.game.rules_type(**knobs)
        both = printed, printed.but(house_rules=three)
        for name, play in ("in the lab", in_the_lab), ("bare", bare):
            rounds = [[seconds_a_move(play, spec, r, deals) for r in both] for _ in range(15)]
            usual, changed = map(min, zip(*rounds, strict=True))
            label, ratio = f"{spec.title} with three rules, {name}", changed / usual
            yield Figure(label, f"{ratio:.2f} times", "1.3 times", ratio < 1.3)
    slowest = max(map(slowest_show_me, registry.games()))
    yield Figure("Show me: the longest search for a ready-made rule", f"{slowest:.2f} s")
