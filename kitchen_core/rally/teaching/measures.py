"""What the lab can count in a finished championship."""

from collections import Counter
from collections.abc import Callable
from statistics import fmean

from kitchen_core.game import SECOND
from kitchen_core.rally.rules import labels, sheet
from kitchen_core.rally.rules.cards import NO_EVENT
from kitchen_core.rally.rules.game import Game
from kitchen_core.rally.rules.state import Run
from kitchen_core.spec import Metric, Tally


def _runs(game: Game) -> list[Run]:
    return [run for result in game.results for run in result.runs if run]


def _per_run(measure: Callable[[Run], float], legal_only: bool = False) -> Callable[[Game], float]:
    return lambda game: fmean(
        [measure(run) for run in _runs(game) if not (legal_only and run.fault)] or [0]
    )


def _first_was_fastest(game: Game) -> float:
    races = [[run for run in result.runs if run] for result in game.results]
    return fmean(
        [
            min(runs, key=lambda run: run.drawing_time).times.total
            == min(run.times.total for run in runs)
            for runs in races
        ]
        or [0]
    )


def _margin(game: Game) -> float:
    first, second, *_ = sorted(game.scores())
    return second - first


def _seconds_by_cause(game: Game) -> dict[str, float]:
    rows = [run.times for run in _runs(game)]
    seconds = {
        "terrain changes": sum(times.terrain for times in rows),
        "Penalty die": sum(times.penalty for times in rows),
        "Speed Bonus": sum(times.bonus for times in rows),
        "jam": sum(times.jam for times in rows),
        "Events": sum(times.event for times in rows),
        "getting lost": sum(times.total for times in rows if times.lost),
        "red boxes": sum(sheet.red_seconds(kart.damage, game.rules) for kart in game.karts),
    }
    return {cause: total / game.players for cause, total in seconds.items()}


def _faults(game: Game) -> dict[str, float]:
    rules = Counter(run.fault.rule for run in _runs(game) if run.fault)
    return {labels.WORDS.rule(rule, game.rules).title: count for rule, count in rules.items()}


def _obstacles(game: Game) -> dict[str, float]:
    floor, runs = game.rules.floor, _runs(game)
    return {floor.place(at): sum(at in run.route.squares for run in runs) for at in floor.obstacles}


def _event_seconds(game: Game) -> dict[str, float]:
    return {
        labels.event_name(result.race.card): fmean(run.times.event for run in result.runs if run)
        for result in game.results
        if result.race.card is not NO_EVENT
    }


METRICS = {
    "changes": Metric(
        "terrain changes",
        "Terrain changes on a legal route, on average.",
        _per_run(lambda run: run.route.changes, legal_only=True),
    ),
    "rolls": Metric(
        "Damage rolls",
        "Damage rolls that a kart risks in a race, on average.",
        _per_run(lambda run: run.route.rolls),
    ),
    "damage": Metric(
        "damage",
        "Boxes that a kart has ticked by the end, on average.",
        lambda game: fmean(kart.damage for kart in game.karts),
    ),
    "red_boxes": Metric(
        "red boxes",
        "Red boxes that a kart has ticked by the end, on average.",
        lambda game: fmean(sheet.red_boxes(kart.damage, game.rules) for kart in game.karts),
    ),
    "retired": Metric(
        "share of karts retired",
        "The share of karts that ran out of damage boxes.",
        lambda game: fmean(kart.retired for kart in game.karts),
    ),
    "lost": Metric(
        "share of routes lost",
        "The share of routes with a navigation error.",
        _per_run(lambda run: run.fault is not None),
    ),
    "penalty": Metric(
        "penalty seconds",
        "Seconds from the Penalty die on a legal route, on average.",
        _per_run(lambda run: run.times.penalty, legal_only=True),
    ),
    "drawing_time": Metric(
        "seconds of drawing",
        "Real seconds from the start of a race to a player's finish, on average.",
        _per_run(lambda run: run.drawing_time / SECOND),
    ),
    "first_was_fastest": Metric(
        "share of races won by the first to finish",
        "How often the first to put the pen down also had the best race time.",
        _first_was_fastest,
    ),
    "margin": Metric("winning margin", "Seconds between the two best times.", _margin),
}

TALLIES = {
    "seconds": Tally("Seconds by cause", "For each kart, over a championship.", _seconds_by_cause),
    "faults": Tally("Navigation errors", "Routes lost, by the rule that was broken.", _faults),
    "obstacles": Tally("Obstacles crossed", "Routes that drove over each obstacle.", _obstacles),
    "events": Tally("Seconds from each Event", "For each kart that raced.", _event_seconds),
}
