"""Lesson 4: first-player advantage and sampling error, in the street-food game."""

from functools import partial
from math import sqrt

from kitchen_core.lab import Simulation
from kitchen_core.words import numeral
from kitchen_ui.curriculum.answers import read_count
from kitchen_ui.curriculum.findings import Dots, Findings, shown
from kitchen_ui.curriculum.model import Lesson, Texts
from kitchen_ui.curriculum.reading import side_by_side, source, trend
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

say = words_of("first").say

CLASSES, SIZES = 6, (100, 400, 1600)


def _fairness(games: Simulation) -> str:
    wins = games.estimate("win")
    way = trend(wins, 0.5)
    return say(
        "found.up" if way == "up" else "found.down" if way == "down" else "found.even",
        wins=shown(wins),
        games=games.games,
        low=numeral(wins.low, ".1%"),
        high=numeral(wins.high, ".1%"),
    )


def _your_margin(texts: Texts) -> list[str]:
    games = read_count(texts.get("guess.enough", ""))
    if games is None or games < 1:
        return []
    margin = numeral(100 / sqrt(games), ".2g") if games > 1 else "100"
    return [say("found.enough", games=round(games), margin=margin)]


def measure(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    pupils, play = lesson.facts["class_size"], partial(lesson.experiment.simulate, bench)
    setting = lesson.experiment.setting
    classes = [play(setting, games=pupils, seed=n) for n in range(1, CLASSES + 1)]
    growing = [play(setting, games=size) for size in (pupils, *SIZES)]
    yield *classes, *growing
    most, even = growing[-1], (0.5, say("chart.even"))
    shares = [each.estimate("win").value for each in classes]
    by_class = {say("chart.class", n=n): each for n, each in enumerate(classes, 1)}
    by_size = {say("chart.games", n=each.games): each.estimate("win") for each in growing}
    return Findings(
        [
            say("found.classes", low=numeral(min(shares), ".0%"), high=numeral(max(shares), ".0%")),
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
