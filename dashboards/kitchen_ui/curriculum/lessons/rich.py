"""Lesson 10: feedback loops and the runaway leader, in The Best Booth."""

from collections.abc import Callable
from functools import lru_cache

from kitchen_core import booth
from kitchen_core.booth.teaching.coins import turns_of
from kitchen_core.table import Table
from kitchen_ui.curriculum import standard
from kitchen_ui.curriculum.findings import Curves, shown
from kitchen_ui.curriculum.model import Lesson, Seated, Setting, Texts
from kitchen_ui.curriculum.reading import (
    average,
    source,
)
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of
from kitchen_ui.page.saved_game import PERSON

say = words_of("rich").say

#: The bots play the opening rounds, and the pair takes over for a few more.
OPENING, BY_HAND = 10, 4
QUARTERS = (0, 25, 50, 75, 100)

#: The exercise's game, which has no dice.
PRICE, ROUNDS, PURSES = 4, 10, {"ana": 3, "ben": 1}


@lru_cache(maxsize=1)
def wealth_by_round(game: booth.Game, moves: int) -> list[list[int]]:
    """Each seat's wealth at the start and after each round. `moves` keeps the cache true."""
    turns = turns_of(game)
    return [turns[0].before, *{turn.round: turn.after for turn in turns}.values()]


def _wealth_of(who: str, percent: int) -> Callable[[booth.Game], float]:
    def wealth(game: booth.Game) -> float:
        rounds = wealth_by_round(game, len(game.history))
        halfway = rounds[(len(rounds) - 1) // 2]
        seat = halfway.index(max(halfway) if who == "leader" else min(halfway))
        return rounds[(len(rounds) - 1) * percent // 100][seat]

    wealth.__name__ = f"{who}_{percent}"
    return wealth


WEALTHS = [_wealth_of(who, percent) for who in ("leader", "last") for percent in QUARTERS]


def deal(lesson: Lesson, who: str) -> Seated:
    setting = lesson.game.but({"round_limit": OPENING + BY_HAND})
    game, bots = setting.seated(lesson.form.game.deal, people=0)
    table = Table(game, [lesson.spec.bot(name) for name in bots])
    while game.round <= OPENING and table.move_one():
        pass
    wealth = list(game.standings())
    mine = wealth.index(max(wealth) if who == "leader" else min(wealth))
    return game, [PERSON if seat == mine else name for seat, name in enumerate(bots)]


def wealth_gained(game: booth.Game, seat: int) -> float:
    rounds = wealth_by_round(game, len(game.history))
    return rounds[-1][seat] - rounds[OPENING][seat]


def measure(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    found = yield from standard.measure(lesson, bench, texts)
    usual = lesson.experiment.simulate(bench, lesson.experiment.setting, *WEALTHS)
    yield (usual,)
    lines = {
        label: [(float(percent), average(usual, f"{who}_{percent}")) for percent in QUARTERS]
        for who, label in {"leader": say("chart.leader"), "last": say("chart.last")}.items()
    }
    held, changes = (shown(average(usual, n)) for n in ("halfway_leader_wins", "lead_changes"))
    found.sentences.insert(
        0, say("found.held", share=held, even=1 / usual.players, changes=changes)
    )
    found.charts.insert(0, Curves(say("chart.wealth"), say("chart.through"), lines, source(usual)))
    return found


def snowball(coins: int) -> tuple[int, int, list[int]]:
    """The exercise's game: the coins in hand and the wealth at the end, and each round's income."""
    cards, incomes = 0, []
    for _ in range(ROUNDS):
        incomes.append(1 + cards)
        coins += incomes[-1]
        if coins >= PRICE:
            coins, cards = coins - PRICE, cards + 1
    return coins, coins + cards * PRICE, incomes


def facts(game: Setting) -> dict[str, object]:
    ends = {name: snowball(coins) for name, coins in PURSES.items()}
    return {
        "opening": OPENING, "by_hand": BY_HAND, "price": PRICE, "rounds": ROUNDS, "purses": PURSES,
        **{
            fact: {name: end[place] for name, end in ends.items()}
            for place, fact in enumerate(("coins", "wealth", "incomes"))
        },
    }  # fmt: skip
