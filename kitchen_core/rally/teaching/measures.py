"""What the lab can count in a finished championship, and the stars that it earns."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

from kitchen_core.game import SECOND
from kitchen_core.rally.rules import sheet
from kitchen_core.rally.rules.cards import NO_EVENT
from kitchen_core.rally.rules.game import Game
from kitchen_core.rally.rules.state import Run
from kitchen_core.rally.words import WORDS, event_name
from kitchen_core.spec import metrics_in, tallies_in

say = WORDS.under("seconds").say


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
        say("terrain"): sum(times.terrain for times in rows),
        say("penalty"): sum(times.penalty for times in rows),
        say("bonus"): sum(times.bonus for times in rows),
        say("jam"): sum(times.jam for times in rows),
        say("events"): sum(times.event for times in rows),
        say("lost"): sum(times.total for times in rows if times.lost),
        say("red"): sum(sheet.red_seconds(kart.damage, game.rules) for kart in game.karts),
    }
    return {cause: total / game.players for cause, total in seconds.items()}


def _faults(game: Game) -> dict[str, float]:
    rules = Counter(run.fault.rule for run in _runs(game) if run.fault)
    return {WORDS.rule(rule, game.rules).title: count for rule, count in rules.items()}


def _obstacles(game: Game) -> dict[str, float]:
    floor, runs = game.rules.floor, _runs(game)
    return {floor.place(at): sum(at in run.route.squares for run in runs) for at in floor.obstacles}


def _event_seconds(game: Game) -> dict[str, float]:
    return {
        event_name(result.race.card.id): fmean(run.times.event for run in result.runs if run)
        for result in game.results
        if result.race.card is not NO_EVENT
    }


def stars(game: Game, seat: int, rivals: Sequence[str]) -> frozenset[str]:
    runs = [result.runs[seat] for result in game.results]
    earned = {
        "never lost": all(run and not run.fault for run in runs) and not game.karts[seat].retired,
        "win": seat in game.winners(),
        "beat an expert": seat in game.winners() and "expert" in rivals,
    }
    return frozenset(name for name, won in earned.items() if won and game.over)


METRICS = metrics_in(
    WORDS,
    changes=_per_run(lambda run: run.route.changes, legal_only=True),
    rolls=_per_run(lambda run: run.route.rolls),
    damage=lambda game: fmean(kart.damage for kart in game.karts),
    red_boxes=lambda game: fmean(sheet.red_boxes(kart.damage, game.rules) for kart in game.karts),
    retired=lambda game: fmean(kart.retired for kart in game.karts),
    lost=_per_run(lambda run: run.fault is not None),
    penalty=_per_run(lambda run: run.times.penalty, legal_only=True),
    drawing_time=_per_run(lambda run: run.drawing_time / SECOND),
    first_was_fastest=_first_was_fastest,
    margin=_margin,
)

TALLIES = tallies_in(
    WORDS,
    seconds=_seconds_by_cause,
    faults=_faults,
    obstacles=_obstacles,
    events=_event_seconds,
)
