"""Lesson 4: first-player advantage and sampling error, in the street-food game."""

import secrets
from collections.abc import Mapping
from fractions import Fraction
from math import sqrt

from kitchen_core import street
from kitchen_core.lab import Simulation
from kitchen_core.lookahead import win_shares
from kitchen_ui.curriculum.answers import Blank, read_count
from kitchen_ui.curriculum.findings import Dots, Findings, shown
from kitchen_ui.curriculum.model import Dial, Lesson, Play, Quantity, Texts, Value
from kitchen_ui.curriculum.reading import side_by_side, source, trend
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

say = words_of("first").say

RULES = street.Rules(street=1)
BOT, CLASS, CLASSES = "master", 15, 6
SIZES = (CLASS, 100, 400, 1600)
#: A bonus chosen by looking at some deals must be tested on others.
FRESH_DEALS, FRESH_GAMES = 100, 1000
BONUS = Dial("bonus", range(5), RULES.second_player_bonus, example=1)
SMALL_TEST, BIG_TEST, SEEN = 15, 400, Fraction(3, 5)


def _read(game: street.Game, seat: int) -> Mapping[str, Value]:
    return {"first_wins": win_shares(game)[0], "lead": game.scores()[0] - game.scores()[1]}


def _fairness(games: Simulation) -> str:
    wins = games.estimate("win")
    way = trend(wins, 0.5)
    return say(
        "found.up" if way == "up" else "found.down" if way == "down" else "found.even",
        wins=shown(wins),
        games=games.games,
        low=f"{wins.low:.1%}",
        high=f"{wins.high:.1%}",
    )


def _your_margin(texts: Texts) -> list[str]:
    games = read_count(texts.get("guess.enough", ""))
    if games is None or games < 1:
        return []
    margin = f"{100 / sqrt(games):.2g}" if games > 1 else "100"
    return [say("found.enough", games=round(games), margin=margin)]


def measure(bench: Bench, texts: Texts) -> Study:
    classes = [bench.simulate(RULES, 2, BOT, CLASS, seed=n) for n in range(1, CLASSES + 1)]
    growing = [bench.simulate(RULES, 2, BOT, size) for size in SIZES]
    yield *classes, *growing
    most, even = growing[-1], (0.5, say("chart.even"))
    shares = [each.estimate("win").value for each in classes]
    by_class = {say("chart.class", n=n): each for n, each in enumerate(classes, 1)}
    by_size = {say("chart.games", n=each.games): each.estimate("win") for each in growing}
    return Findings(
        [
            say("found.classes", low=f"{min(shares):.0%}", high=f"{max(shares):.0%}"),
            _fairness(most),
            *_your_margin(texts),
            say("found.shared", share=shown(most.estimate("shared_wins"))),
        ],
        [
            side_by_side(say("chart.classes"), by_class, "win", even),
            Dots(say("chart.growing"), by_size, source(*growing), even),
        ],
        {"first_wins": most.estimate("win"), "lead": most.estimate("first_player_lead")},
    )


def change(bench: Bench, texts: Texts) -> Study:
    bonuses = sorted({0, BONUS.read(texts)})
    tests = {
        say("chart.bonus", n=bonus): bench.simulate(
            RULES.but(second_player_bonus=bonus), 2, BOT, FRESH_GAMES, seed=FRESH_DEALS
        )
        for bonus in bonuses
    }
    yield list(tests.values())
    return Findings(
        [
            say("found.with_bonus", bonus=name, fairness=_fairness(games))
            for name, games in tests.items()
        ],
        [side_by_side(say("chart.win"), tests, "win", (0.5, say("chart.even")))],
    )


def _margin(games: int) -> Fraction:
    return Fraction(1 / sqrt(games)).limit_denominator(10**6)


LESSON = Lesson(
    number=4,
    rules=RULES,
    needs=("take", "serve", "points", "patience", "rush", "winning"),
    quantities=(
        Quantity("first_wins", "share"),
        Quantity("enough", low=1, high=1_000_000, bots_answer=False),
        Quantity("lead", low=-100, high=100),
    ),
    guesses=("first_wins", "enough"),
    plays=(
        Play(
            "duel",
            lambda: (street.Game(RULES, 2, secrets.randbelow(100_000)), ["you", "you"]),
            _read,
            coached=False,
        ),
    ),
    measure=measure,
    dials=(BONUS,),
    change=change,
    blanks=(
        Blank("small", _margin(SMALL_TEST), {Fraction(1, SMALL_TEST): "no_root"}, percent=True),
        Blank("big", _margin(BIG_TEST), {Fraction(1, BIG_TEST): "no_root"}, percent=True),
        Blank("which", "big", {"both": "same_share"}, options=("small", "big", "both", "neither")),
    ),
    facts={
        "class_size": CLASS,
        "small": SMALL_TEST,
        "big": BIG_TEST,
        "small_wins": SEEN * SMALL_TEST,
        "big_wins": SEEN * BIG_TEST,
        "seen": f"{float(SEEN):.0%}",
    },
)
