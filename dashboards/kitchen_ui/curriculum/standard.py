"""Measure, Change and a game's review, as a lesson's file alone describes them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from kitchen_core import Game
from kitchen_core.lab import Estimate, Simulation
from kitchen_ui.curriculum.findings import Chart, Curves, Findings, clear_top, shown
from kitchen_ui.curriculum.model import Lesson, Setting, Texts
from kitchen_ui.curriculum.reading import (
    average,
    difference,
    side_by_side,
    source,
    spread,
    trend,
    what_changed,
)
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import SHARED

say = SHARED.under("standard").say

#: What `experiment.spread` may name besides a measure: the first bot's score less the second's.
LEAD = "lead"
#: The options of a choice that the bots answer by comparing the first trial with the last.
WAYS = ("up", "same", "down")


def measure(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    plan = lesson.experiment
    trials = {key: plan.simulate(bench, each) for key, each in plan.trials.items()}
    yield list(trials.values())
    named = {lesson.say(f"experiment.trials.{key}.label"): each for key, each in trials.items()}
    found = compared(lesson, named, lesson.form.measure.show)
    if len(named) > 1:
        first, *_, last = named
        found.sentences.insert(0, say("from_to", first=first, last=last))
    for key, asked in lesson.form.keys.items():
        if asked.measure and asked.options:
            found.verdicts[key] = _verdict(trials, asked.measure, asked.options)
        elif asked.measure:
            figure = average(trials[asked.trial or next(iter(trials))], asked.measure)
            found.figures[key] = replace(figure, share=figure.share or asked.share)
    return found


def sides(lesson: Lesson, texts: Texts) -> tuple[Setting, Setting]:
    """Before and after the dials. A dial that picks the bots picks them for both."""
    changes, usual = lesson.changes(texts), lesson.experiment.setting
    return replace(usual, bots=changes.get("bots", usual.bots)), usual.but(changes)


def both(lesson: Lesson, bench: Bench, texts: Texts) -> list[Simulation]:
    asked = lesson.form.change
    return [
        lesson.experiment.simulate(bench, each, games=asked.games, seed=asked.seed)
        for each in sides(lesson, texts)
    ]


def change(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    before, after = both(lesson, bench, texts)
    yield before, after
    named = {SHARED.say("reading.before"): before, SHARED.say("reading.after"): after}
    found = compared(lesson, named, lesson.form.change.show or lesson.form.measure.show)
    for name, even in lesson.form.experiment.even.items():
        found.sentences.append(_against_even(label(lesson, name), average(after, name), even))
    return found


def label(lesson: Lesson, name: str) -> str:
    return lesson.say(f"measures.{name}")


def compared(lesson: Lesson, named: Mapping[str, Simulation], show: list[str]) -> Findings:
    """A sentence and a chart for each measure. The sentence goes from the first to the last."""
    games, asked = list(named.values()), lesson.form.experiment
    sentences, charts = [], list[Chart]()
    for name in show:
        title = label(lesson, name)
        sentences.append(
            what_changed(title, games[0], games[-1], name)
            if len(games) > 1
            else say("alone", label=title, figure=shown(average(games[0], name)))
        )
        line = (asked.even[name], say("even")) if name in asked.even else None
        charts.append(side_by_side(title, named, name, line))
    if asked.spread:
        values = {name: _each_game(each, asked.spread) for name, each in named.items()}
        charts.append(spread(label(lesson, asked.spread), values, source(*games)))
    return Findings(sentences, charts)


def luck(lesson: Lesson, play: str, bench: Bench, game: Game[Any], seat: int) -> Study:
    review = bench.review(game, seat)
    yield [review]
    chart = Curves(
        say("chance", game=lesson.say(f"plays.{play}.title")),
        say("moves"),
        {say("you"): [(float(step), each) for step, each in review.chances.items()]},
        say("imagined", games=review.played),
    )
    moments = [*map(review.about, review.mistakes[:1]), *map(review.about, review.swings)]
    return Findings([lesson.say(f"plays.{play}.reviewed"), review.sentence, *moments], [chart])


def _each_game(games: Simulation, name: str) -> list[float]:
    outcomes = games.totals.outcomes
    if name == LEAD:
        return [game.scores[0] - game.scores[1] for game in outcomes]
    return [game.values[name] for game in outcomes if name in game.values]


def _verdict(trials: Mapping[str, Simulation], name: str, options: Mapping[str, str]) -> str:
    if options.keys() <= trials.keys():
        return clear_top({key: trials[key].estimate(name) for key in options})
    games = list(trials.values())
    return trend(difference(games[0], games[-1], name)) or "same"


def _against_even(title: str, figure: Estimate, even: float) -> str:
    way = trend(figure, even)
    return say(
        "above" if way == "up" else "below" if way == "down" else "about_even",
        label=title,
        figure=shown(figure),
        even=figure.show(even),
    )
