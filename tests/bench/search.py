"""The search bot.

Two-player games against `expert`, each deal from both seats, with 95% Wilson intervals. In Kitchen
Rush a team of each plays the same deals of scenario 4. In Pig, to 50, an exact solution gives what
each of its moves threw away, and their sum is the gap to the best play against that rival. Times
are CPU time. Two games run at once, and that slows both, so the game with the slowest move is
played again alone. This topic takes about an hour and a half.
"""

import re
import time
from functools import cache, partial
from statistics import quantiles

import numpy as np
from joblib import Parallel, delayed

from kitchen_core import Bot, lab, registry
from kitchen_core.lab.stats import Mean, wilson
from kitchen_core.table import Table
from tests.bench import Figure
from tests.bench.rates import credit, with_interval
from tests.source import ROOT

#: Each with its game, knobs, number of games, and what the interval's ends must show.
DUELS = {
    "The Best Booth": ("booth", {}, 160, "interval above 50%"),
    "Street Food": ("street", {}, 600, "interval above 50%"),
    "Booth, where passing earns 15": ("booth", {"house_rules": ["piggy_bank"]}, 40, "90%"),
    "Kitchen Rally": ("rally", {}, 40, "no worse"),
    "Food Chain, intro game": ("chain", {"intro": True}, 16, "no worse"),
}
#: The bots were developed on earlier deals.
FIRST = 2000
RUSH_DEALS, PIG_GAMES = 12, 40


def timed(bot, times):
    class Timed(bot):
        def choose(self, turn):
            start = time.process_time()
            move = super().choose(turn)
            times.append(time.process_time() - start)
            return move

    return Timed


def duel(game_id, knobs, number):
    """Its share of the win, and the seconds for each move."""
    spec, seat, times = registry.find(game_id), number % 2, []
    game = spec.game(spec.game.rules_type(**knobs), 2, FIRST + number // 2)
    Table(game, [timed(spec.bot("search"), times), spec.expert][:: 1 - 2 * seat]).play_out()
    return credit(game, seat), times


def shift_work(number):
    """The coins that its team made over the experts', and the seconds for each move."""
    spec, times, coins = registry.find("rush"), [], []
    for bot in timed(spec.bot("search"), times), spec.expert:
        game = spec.game(spec.game.rules_type(scenario=4), 2, FIRST + number)
        Table(game, [bot] * 2).play_out()
        coins.append(game.scores()[0])
    return coins[0] - coins[1], times


@cache
def pig():
    page = (ROOT / "docs/add-a-game.md").read_text(encoding="utf-8")
    names = {"__name__": __name__}
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], names)
    return names


@cache
def pig_solved(goal, hold):
    """The chance of winning after a roll and after a bank, by own score, rival's score and pot.

    The rival banks on reaching `hold`; or with None, plays perfectly too.
    """
    pots = goal + 34
    ours, theirs = np.full((2, goal, goal, pots + 7), 0.5)
    own, rival = np.arange(goal)[:, None], np.arange(goal)[None, :]
    worth = np.zeros((2, goal, goal, pots))
    for _ in range(60):
        for mover, other, stops_at in (theirs, ours, hold), (ours, theirs, None):
            for pot in reversed(range(pots)):
                roll = (1 - other[:, :, 0].T + mover[:, :, pot + 2 : pot + 7].sum(2)) / 6
                passed = 1 - other[rival, np.minimum(own + pot, goal - 1), 0]
                bank = np.where(own + pot >= goal, 1, passed) * (pot > 0)
                worth[:, :, :, pot] = roll, bank
                by_habit = bank if stops_at and pot >= stops_at else roll
                mover[:, :, pot] = by_habit if stops_at else np.maximum(roll, bank)
    return worth


def pig_gap(hold, number):
    """The chance of winning that its moves gave up, and their seconds."""
    names, seat, times, lost = pig(), number % 2, [], []
    game, moves = names["Pig"](seed=FIRST + number // 2), (names["Roll"](), names["Bank"]())
    solved = pig_solved(game.rules.goal, hold)

    def worth(seat):
        chances = solved[:, game.banked[seat], game.banked[1 - seat], game.pot]
        return dict(zip(moves, chances.tolist(), strict=True))

    class Perfect(Bot):
        def choose(self, turn):
            return max(moves, key=worth(turn.seat).get)

    def note(bot, turn, move):
        if turn.seat == seat:
            lost.append(max(worth(seat).values()) - worth(seat)[move])

    bots = [timed(names["SPEC"].bot("search"), times), names["Careful"] if hold else Perfect]
    Table(game, bots[:: 1 - 2 * seat], note).play_out()
    return sum(lost), times


def mean_of(values):
    mean = Mean()
    for value in values:
        mean.add(value)
    return mean.estimate()


def pace(name, results, again):
    """`again(number)` plays one of the games once more."""
    slowest = max(range(len(results)), key=lambda number: max(results[number][1]))
    usual = quantiles([each for _, game in results for each in game], n=100)[98]
    busy, alone = max(results[slowest][1]), max(again(slowest)[1])
    text = f"{usual:.2f} s; {busy:.2f} s; {alone:.2f} s"
    return Figure(f"{name}: a move, 99th percentile; slowest; alone", text, "1 s", alone < 1)


def figures(run):
    """`run(function, arguments, count)` gives the results for the numbers up to `count`."""
    for name, (game_id, knobs, games, target) in DUELS.items():
        results = run(duel, (game_id, knobs), games)
        wins = [win for win, _ in results]
        rate = sum(wins) / games
        low, high = wilson(rate, games)
        met = {"interval above 50%": low > 0.5, "90%": rate >= 0.9, "no worse": high >= 0.5}
        yield Figure(f"{name}: wins", f"{with_interval(wins)} of {games}", target, met[target])
        yield pace(name, results, partial(duel, game_id, knobs))
    for spec in map(registry.find, ("booth", "street")):
        alone = lab.simulate(spec.id, bots=[spec.outlook.bot, "expert"], games=2000, rotate=True)
        name = f"{spec.title}: the bot that plays its imagined games wins alone"
        yield Figure(name, f"{alone.wins[0]} of {alone.games:,}")
    results = run(shift_work, (), RUSH_DEALS)
    gain = mean_of(coins for coins, _ in results)
    name = "Kitchen Rush: coins over the experts"
    yield Figure(name, f"{gain} in {RUSH_DEALS} deals", "no worse", gain.high >= 0)
    yield pace("Kitchen Rush", results, shift_work)
    for hold, rival in (20, "its `expert`"), (None, "a perfect rival"):
        results = run(pig_gap, (hold,), PIG_GAMES)
        gap = mean_of(100 * lost for lost, _ in results)
        name = f"Pig against {rival}: points short of the best possible"
        yield Figure(name, f"{gap} in {PIG_GAMES} games", "3", gap.value < 3)
    yield pace("Pig", results, partial(pig_gap, None))


def measure():
    yield from figures(
        lambda work, given, count: Parallel(-1)(delayed(work)(*given, n) for n in range(count))
    )
