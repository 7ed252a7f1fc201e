"""House rules.

Two-player games among the lab's bots, in CPU time for each move on one core. Each table is timed in
turn with the printed game, and the quickest of 15 rounds counts. "In the lab" is `lab.simulate`;
"bare" is `Table` alone, with nothing measured. Rules that pay also change play: richer players have
more legal moves to list, and finish sooner. So The Best Booth, whose moves are the quickest, is
also timed for each game, and with the amounts at 0 and the ban out of reach, where the rules fire
as usual and every move is the same. The printed game's own speed is under each game's heading.
"""

import time

from kitchen_core import lab, registry
from kitchen_core.lab.firing import first_firing
from kitchen_core.table import finish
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


def whole_games(spec, rules, deals):
    in_the_lab(spec, rules, deals)
    return deals


def bare(spec, rules, deals):
    return sum(len(played(spec, [spec.lab_bot] * 2, seed, rules).history) for seed in range(deals))


def seconds_each(play, *table):
    start = time.process_time()
    units = play(*table)
    return (time.process_time() - start) / units


def slowest_show_me(spec):
    vocabulary, first, times = spec.game.rules_type._vocabulary, spec.chapters[0], []
    for key, rule in vocabulary.examples.items():
        needed = chapter_needed(spec, spec.rules_of(first), rule, vocabulary.shown_in.get(key, ""))
        rules, start = spec.rules_of(needed or first).but(house_rules=[rule]), time.process_time()
        assert finish(first_firing(spec, rules, 2, "house1"))
        times.append(time.process_time() - start)
    return max(times)


def against_the_printed_game(label, play, spec, rules, deals):
    both = rules.but(house_rules=()), rules
    rounds = [[seconds_each(play, spec, each, deals) for each in both] for _ in range(15)]
    usual, changed = map(min, zip(*rounds, strict=True))
    return Figure(label, f"{changed / usual:.2f} times", "1.3 times", changed < 1.3 * usual)


def measure():
    for game, (knobs, three, deals) in TABLES.items():
        spec = registry.find(game)
        rules = spec.game.rules_type(**knobs, house_rules=three)
        label = f"{spec.title} with three rules"
        yield against_the_printed_game(f"{label}, in the lab", in_the_lab, spec, rules, deals)
        yield against_the_printed_game(f"{label}, bare", bare, spec, rules, deals)
        if game == "booth":
            by_game = f"{label}, in the lab, for each game"
            yield against_the_printed_game(by_game, whole_games, spec, rules, deals)
            idle = rules.but(house1_then=0, house2_if=6, house3_then=0)
            label += " that move nothing, in the lab"
            yield against_the_printed_game(label, in_the_lab, spec, idle, deals)
    slowest = max(map(slowest_show_me, registry.games()))
    yield Figure("Show me: the longest search for a ready-made rule", f"{slowest:.2f} s")
