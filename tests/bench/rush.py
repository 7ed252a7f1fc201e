"""Kitchen Rush: speed.

Whole games of scenario 3 with three `expert` bots, per CPU second on one core. Beside them,
Overcooked-AI plays random 400-step games in its Cramped Room. The lab's figure includes taking
every metric and tally, for which each game is played through a second time.
"""

from kitchen_core import lab, rush
from kitchen_core.rush.spec import SPEC
from kitchen_core.table import Table
from tests.bench import Figure, cpu_rate, peers


def games_a_second(scenario, players):
    rules = rush.Rules(scenario=scenario)

    def play(seed):
        Table(rush.Game(rules, players, seed), [SPEC.bots["expert"]] * players).play_out()
        return 1

    return cpu_rate(play)


def measured_games_a_second(batch=100):
    def play(seed):
        return lab.simulate(
            rush.Rules(scenario=3), bots="expert", players=3, games=batch, seed=seed, workers=1
        ).games

    play(0)  # The first run pays for the imports.
    return cpu_rate(play)


def measure():
    ours, theirs = games_a_second(3, 3), peers.peer("overcooked")["games"]
    yield Figure("Overcooked-AI, random games a second", f"{theirs:.0f}")
    yield Figure(
        "Expert games a second",
        f"{ours:.0f} ({ours / theirs:.1f} times)",
        "3 times Overcooked-AI",
        ours >= 3 * theirs,
    )
    yield Figure("Expert games a second, scenario 8 with four", f"{games_a_second(8, 4):.0f}")
    measured = measured_games_a_second()
    yield Figure(
        "Scenario 3 in the lab, with every measure",
        f"{measured:.0f} ({measured / theirs:.1f} times)",
    )
