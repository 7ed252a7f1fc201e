"""Lesson 10: feedback loops and the runaway leader, in The Best Booth."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from kitchen_core import booth, registry
from kitchen_core.booth.teaching.coins import turns_of
from kitchen_core.lab import Simulation
from kitchen_core.table import Table
from kitchen_ui.curriculum.answers import Blank
from kitchen_ui.curriculum.findings import Curves, Findings, shown
from kitchen_ui.curriculum.model import Dial, Lesson, Play, Quantity, Texts, Value
from kitchen_ui.curriculum.reading import (
    before_and_after,
    difference,
    side_by_side,
    source,
    trend,
    what_changed,
)
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

say = words_of("rich").say

RULES = booth.Rules(kids=True)
PLAYERS, DEAL, GAMES = 4, 10, 500
#: The bots play the opening rounds, and the pair takes over for a few more.
OPENING, BY_HAND = 10, 4
EVEN = 1 / PLAYERS
HELD = "halfway_leader_wins"
QUARTERS, STRONG_RED = (0, 25, 50, 75, 100), 3
RED = Dial("red", range(6), RULES.red_payout, example=5)
BLUE = Dial("blue", range(1, 4), RULES.blue_payout)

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


def _taking_over(who: str) -> Play:
    def deal() -> tuple[booth.Game, Sequence[str]]:
        game = booth.Game(RULES.but(round_limit=OPENING + BY_HAND), PLAYERS, DEAL)
        table = Table(game, [registry.find(game.id).bot("novice")] * PLAYERS)
        while game.round <= OPENING and table.move_one():
            pass
        wealth = list(game.standings())
        mine = wealth.index(max(wealth) if who == "leader" else min(wealth))
        return game, ["you" if seat == mine else "novice" for seat in range(PLAYERS)]

    def read(game: booth.Game, seat: int) -> Mapping[str, Value]:
        rounds = wealth_by_round(game, len(game.history))
        return {f"{who}_gain": rounds[-1][seat] - rounds[OPENING][seat]}

    return Play(who, deal, read, asks=(f"{who}_hope",), speed=2)


def _games(bench: Bench, red: int = RULES.red_payout, blue: int = RULES.blue_payout) -> Simulation:
    rules = RULES.but(red_payout=red, blue_payout=blue)
    return bench.simulate(rules, PLAYERS, "novice", GAMES, *(WEALTHS if rules == RULES else ()))


def measure(bench: Bench, texts: Texts) -> Study:
    none, usual, strong = _games(bench, 0), _games(bench), _games(bench, STRONG_RED)
    yield none, usual, strong
    held = usual.estimate(HELD)
    lines = {
        label: [(float(percent), usual.estimate(f"{who}_{percent}")) for percent in QUARTERS]
        for who, label in {"leader": say("chart.leader"), "last": say("chart.last")}.items()
    }
    reds = {say("chart.no_red"): none, say("chart.usual"): usual, say("chart.strong"): strong}
    return Findings(
        [
            say(
                "found.held",
                share=shown(held),
                even=EVEN,
                changes=shown(usual.estimate("lead_changes")),
            ),
            what_changed(say("found.reds"), none, strong, HELD),
            what_changed(say("chart.lead_changes"), none, strong, "lead_changes"),
        ],
        [
            Curves(say("chart.wealth"), say("chart.through"), lines, source(usual)),
            side_by_side(say("chart.held"), reds, HELD, (EVEN, say("chart.even"))),
        ],
        {"held": held},
        {"reds": trend(difference(none, strong, HELD)) or "same"},
    )


def change(bench: Bench, texts: Texts) -> Study:
    before, after = _games(bench), _games(bench, RED.read(texts), BLUE.read(texts))
    yield before, after
    labels = {
        HELD: say("chart.held"),
        "lead_changes": say("chart.lead_changes"),
        "rounds": say("chart.rounds"),
    }
    return before_and_after(before, after, labels)


def snowball(coins: int) -> tuple[int, int, list[int]]:
    """The exercise's game: the coins in hand and the wealth at the end, and each round's income."""
    cards, incomes = 0, []
    for _ in range(ROUNDS):
        incomes.append(1 + cards)
        coins += incomes[-1]
        if coins >= PRICE:
            coins, cards = coins - PRICE, cards + 1
    return coins, coins + cards * PRICE, incomes


def _blanks() -> tuple[Blank, ...]:
    (ana_coins, ana, _), (ben_coins, ben, _) = map(snowball, PURSES.values())
    return (
        Blank("ana", ana, {ana_coins: "in_hand"}),
        Blank("ben", ben, {ben_coins: "in_hand"}),
        Blank("lead", ana - ben, {ana_coins - ben_coins: "in_hand"}),
    )


LESSON = Lesson(
    number=10,
    rules=RULES,
    needs=("turn", "buy", "copies", "red", "upgrades", "winning"),
    quantities=(
        Quantity("held", "share"),
        Quantity("reds", "choice"),
        Quantity("leader_gain", low=-50, high=200, bots_answer=False),
        Quantity("last_gain", low=-50, high=200, bots_answer=False),
        Quantity("leader_hope", low=1, high=5, bots_answer=False),
        Quantity("last_hope", low=1, high=5, bots_answer=False),
    ),
    guesses=("held", "reds"),
    plays=(_taking_over("leader"), _taking_over("last")),
    measure=measure,
    dials=(RED, BLUE),
    change=change,
    blanks=_blanks(),
    facts={
        "players": PLAYERS,
        "opening": OPENING,
        "by_hand": BY_HAND,
        "strong": STRONG_RED,
        "price": PRICE,
        "rounds": ROUNDS,
        "purses": PURSES,
        "incomes": {name: snowball(coins)[2] for name, coins in PURSES.items()},
        "even": EVEN,
    },
)
