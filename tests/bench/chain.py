"""Food Chain.

Speeds are on one core, in CPU time, and include laying each map. Random games are cut off at 2,000
moves. A bot's turn is all its thinking in one round. Duels play each seed from both seats, and
give a 95% Wilson interval. A checked game must balance its money, cards and squares and break the
bank. Seeds start at 1,000, apart from those that the bots were developed on.
"""

import time
from collections import Counter

from scipy.stats import binomtest

from kitchen_core.bots import Turn
from kitchen_core.chain import Game, Rules
from kitchen_core.chain.rules.knobs import MODULE_NAMES
from kitchen_core.chain.spec import SPEC
from kitchen_core.chance import Stream
from tests.bench import Figure, cpu_rate, peers
from tests.core.chain.watching import allowed_pairs, bot_game, check_books, modules_seen, table_for

FIRST = 1000
BASE, INTRO, EVERYTHING = Rules(), Rules(intro=True), Rules(modules="all")
TABLES = {"base game": BASE, "intro game": INTRO, "all modules": EVERYTHING}


def share(name, hits, games, least=None):
    low, high = binomtest(hits, games).proportion_ci(method="wilson")
    value = f"{hits / games:.0%} of {games} ({low:.0%} to {high:.0%})"
    if least is None:
        return Figure(name, value)
    return Figure(name, value, f"at least {least:.0%}", hits / games >= least)


def duel(rules, first, second, seeds):
    return sum(
        seat in bot_game(rules, 2, bots, seed).winners()
        for seed in range(FIRST, FIRST + seeds)
        for seat, bots in enumerate([[first, second], [second, first]])
    )


def random_speed(rules, players):
    return cpu_rate(lambda n: len(bot_game(rules, players, ["random"], FIRST + n, 2000).history), 2)


def slowest_turn(seed):
    game, spent = Game(EVERYTHING, 6, seed), Counter()
    bots = [SPEC.bots["expert"](Stream(seed, f"bot {seat}")) for seat in range(6)]
    while not game.over and len(game.history) < game.move_limit:
        (seat,), this_round, start = game.to_act(), game.round, time.process_time()
        game.play(seat, bots[seat].choose(Turn(game, seat)))
        spent[seat, this_round] += time.process_time() - start
    return max(spent.values())


def checked(rules, players, bots, seed):
    game = bot_game(rules, players, bots, seed)
    check_books(game)
    return game


def against_the_barkeeper():
    for name, rules in TABLES.items():
        wins = duel(rules, "expert", "barkeeper", 50)
        figure = share(f"expert beats barkeeper, {name}", wins, 100)
        is_no_worse = binomtest(wins, 100).proportion_ci(method="wilson").high >= 0.5
        yield Figure(figure.name, figure.value, "no worse", is_no_worse)


def measure():
    bar = peers.peer("catanatron")["moves"]
    for name, rules in ("base game", BASE), ("all modules", EVERYTHING):
        for players in 2, 4:
            rate = random_speed(rules, players)
            label = f"Random moves a second, {name}, {players} players"
            yield Figure(label, f"{rate:,.0f}", f"Catanatron's {bar:,.0f}", rate >= bar)
    slowest = max(slowest_turn(FIRST + n) for n in range(3))
    yield Figure(
        "Slowest expert turn, all modules, 6 players", f"{slowest:.2f} s", "1 s", slowest <= 1
    )

    for bot in "novice", "expert":
        tables = [(rules, players) for rules in TABLES.values() for players in (2, 2, 3, 4, 5)] * 3
        ended = [checked(*table, [bot], FIRST + n).ending for n, table in enumerate(tables)]
        label = f"{bot} games that break the bank: base, intro and all modules, 2 to 5 players"
        yield share(label, ended.count("bank broken"), len(ended), 0.95)
    for name, rules in TABLES.items():
        yield share(f"expert beats novice, {name}", duel(rules, "expert", "novice", 25), 50, 0.7)
        yield share(f"novice beats random, {name}", duel(rules, "novice", "random", 25), 50, 0.9)
    for name in (each for each in SPEC.strategies if each != "barkeeper"):
        yield share(f"{name} beats expert, base game", duel(BASE, name, "expert", 10), 20)
    yield from against_the_barkeeper()

    pairs = list(allowed_pairs())
    games = [checked(*table_for(p), ["expert", "novice"], FIRST + n) for n, p in enumerate(pairs)]
    ended = sum(game.ending == "bank broken" for game in games)
    yield Figure(
        "Allowed pairs with a checked game", str(ended), str(len(pairs)), ended == len(pairs)
    )
    seen = Counter(name for game in games for name in modules_seen(game))
    rarest = min(MODULE_NAMES, key=seen.__getitem__)
    value = f"{len(seen)}; the rarest, {rarest}, in {seen[rarest]}"
    yield Figure("Modules seen to take effect in those games", value, "17", len(seen) == 17)
