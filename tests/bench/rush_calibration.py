"""Kitchen Rush: calibration.

The rulebook prints goals but no cards, so the kit's own cards were adjusted until bots met the
printed goals about as often as the targets say. This is a calibration, not a playtest, and says
nothing about the published cards. Each cell is a team of like bots at the default pace: its share
of wins with 2, 3 and 4 players, with a 95% Wilson interval, on deals that were not used to adjust
the cards or the bots. A row meets its target when every share does.
"""

from kitchen_core import rush
from kitchen_core.rush.spec import SPEC
from tests.bench import Figure
from tests.bench.rates import played, with_interval

GAMES = {"expert": 30, "novice": 20, "random": 5}
#: One-shift games are quick, so they get this many times more.
MORE_WHEN_SHORT = 3
FIRST_SEED = 10_000
PLAYERS = (2, 3, 4)

NORMAL = {f"scenario {n}": rush.Rules(scenario=n) for n in range(1, 9)}
CHALLENGE = {
    f"scenario {n} Challenge": rush.Rules(scenario=n, goal="challenge") for n in range(3, 9)
}
MISSIONS = {f"Mission {n}": rush.Rules(mission=n) for n in range(1, 6)}
EVENTS = {"scenario 8 with Events": rush.Rules(scenario=8, events=True)}


def results(bot, rules, players):
    """1 for each game won and 0 for each lost."""
    count = GAMES[bot] * (MORE_WHEN_SHORT if rules.shift_count == 1 else 1)
    games = (played(SPEC, [bot] * players, FIRST_SEED + n, rules) for n in range(count))
    return [int(bool(game.winners())) for game in games]


def share(wins):
    return sum(wins) / len(wins)


def row(name, cells, target="", meets=None):
    met = meets and all(meets(share(cell)) for cell in cells)
    return Figure(
        f"{name}, {len(cells[0])} games each", " / ".join(map(with_interval, cells)), target, met
    )


def rows(bot, ways, target="", meets=None):
    for name, rules in ways.items():
        yield row(f"`{bot}`, {name}", [results(bot, rules, n) for n in PLAYERS], target, meets)


def measure():
    yield from rows("expert", NORMAL, "at least 80%", lambda rate: rate >= 0.8)
    yield from rows("expert", CHALLENGE, "at least 20%", lambda rate: rate >= 0.2)
    yield from rows("expert", MISSIONS, "sometimes", lambda rate: rate > 0)
    yield from rows("expert", EVENTS)

    normal = list(NORMAL.items())
    yield from rows("novice", dict(normal[:2]), "over 50%", lambda rate: rate > 0.5)
    yield from rows("novice", dict(normal[2:]))
    pooled = [[], [], []]
    for name, rules in CHALLENGE.items():
        cells = [results("novice", rules, n) for n in PLAYERS]
        yield row(f"`novice`, {name}", cells)
        for pool, cell in zip(pooled, cells, strict=True):
            pool += cell[: GAMES["novice"]]  # Each goal weighs the same.
    yield row("`novice`, all Challenge goals", pooled, "under 25%", lambda rate: rate < 0.25)
    yield from rows("novice", MISSIONS)

    yield from rows("random", dict(normal[:1]))
    # One row for the rest, since any single cell has too few games to show "almost never".
    later = [*dict(normal[1:]).values(), *CHALLENGE.values(), *MISSIONS.values()]
    pooled = [[win for rules in later for win in results("random", rules, n)] for n in PLAYERS]
    yield row(
        "`random`, every goal from scenario 2 on", pooled, "under 2%", lambda rate: rate < 0.02
    )
