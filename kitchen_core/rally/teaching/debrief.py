"""Where one racer's seconds went, against the best routes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate

from kitchen_core.game import SEAT_NAMES, SECOND
from kitchen_core.rally.rules import labels, sheet
from kitchen_core.rally.rules.game import Game
from kitchen_core.rally.rules.labels import say
from kitchen_core.rally.rules.race import Race, Route
from kitchen_core.rally.rules.solver import best_routes
from kitchen_core.rally.rules.state import Result, Run
from kitchen_core.teaching import Debrief, Moment, Span


def yardstick(race: Race, route: Route) -> Route:
    """The best route that takes no more risk than this one, or else the safest."""
    routes = best_routes(race)
    return [routes[0], *(each for each in routes if each.rolls <= route.rolls)][-1]


def causes(game: Game, seat: int) -> dict[str, int]:
    """A seat's score split by cause, by the keys of `causes` in the words."""
    seconds: Counter[str] = Counter()
    for result in game.results:
        run = result.runs[seat]
        if run is None or run.fault:
            seconds["lost" if run else "missed"] += result.total(seat)
        else:
            best = yardstick(result.race, run.route).seconds
            seconds.update(needed=best, extra=run.route.seconds - best)
            seconds.update(penalty=run.times.penalty, bonus=run.times.bonus)
    seconds["red"] = sheet.red_seconds(game.karts[seat].damage, game.rules)
    return {cause: amount for cause, amount in seconds.items() if amount}


def debrief(game: Game, seat: int) -> Debrief:
    raced = [(n, each, run) for n, each in enumerate(game.results, 1) if (run := each.runs[seat])]
    damage = {other: _damage_curve(game, other) for other in range(game.players)}
    names = ["You" if other == seat else SEAT_NAMES[other] for other in range(game.players)]
    by_cause = {say(f"causes.{cause}"): amount for cause, amount in causes(game, seat).items()}
    return Debrief(
        headline=_headline(game, seat, len(raced)),
        moments=[moment for row in raced for moment in _moments(*row)],
        curves={
            say("debrief.times"): {names[s]: _time_curve(game, s, damage[s]) for s in damage},
            say("debrief.damage"): {names[s]: damage[s] for s in damage},
        },
        bars={say("debrief.causes"): by_cause},
        timeline=list(_timeline(game, names)),
    )


def stars(game: Game, seat: int, rivals: Sequence[str]) -> frozenset[str]:
    runs = [result.runs[seat] for result in game.results]
    earned = {
        "never lost": all(run and not run.fault for run in runs) and not game.karts[seat].retired,
        "win": seat in game.winners(),
        "beat an expert": seat in game.winners() and "expert" in rivals,
    }
    return frozenset(name for name, won in earned.items() if won and game.over)


def _headline(game: Game, seat: int, races_run: int) -> str:
    winners, scores = game.winners(), game.scores()
    if game.karts[seat].retired:
        return say("debrief.retired", number=races_run)
    if not game.over:
        return say("debrief.unfinished", time=scores[seat])
    if seat in winners:
        return say("debrief.won" if len(winners) == 1 else "debrief.shared", time=scores[seat])
    gap = scores[seat] - scores[winners[0]]
    return say("debrief.behind" if gap else "debrief.on_damage", time=scores[seat], gap=gap)


def _moments(number: int, result: Result, run: Run) -> Iterator[Moment]:
    race, rules = result.race, result.race.rules
    best = yardstick(race, run.route).seconds

    def moment(key: str, rule: str, cost: float, slip: bool = False, **facts: object) -> Moment:
        return Moment(result.step, say(f"debrief.{key}", number=number, **facts), rule, cost, slip)

    if run.fault:
        why, total = labels.fault(race, run.route.squares, run.fault), run.times.total
        yield moment("lost", run.fault.rule, total - best, True, total=total, why=why)
    elif run.route.seconds > best:
        seconds = run.route.seconds
        yield moment("rough", "changes", seconds - best, seconds=seconds, best=best)
    if run.times.penalty:
        yield moment("slow", "penalty", run.times.penalty, penalty=run.times.penalty)
    damage = run.damage_after - run.damage_before
    red = sheet.red_seconds(run.damage_after, rules) - sheet.red_seconds(run.damage_before, rules)
    if sheet.retires(run.damage_after, rules):
        missed = rules.races - number
        yield moment("wrecked", "retire", red + result.lost_total * max(1, missed), damage=damage)
    elif red:
        yield moment("red", "red_boxes", red, damage=damage, seconds=red)


def _damage_curve(game: Game, seat: int) -> list[int]:
    runs = [result.runs[seat] for result in game.results]
    return list(accumulate((run.damage_after if run else 0 for run in runs), max, initial=0))


def _time_curve(game: Game, seat: int, damage: list[int]) -> list[int]:
    driven = accumulate((result.total(seat) for result in game.results), initial=0)
    return [a + sheet.red_seconds(b, game.rules) for a, b in zip(driven, damage, strict=True)]


def _timeline(game: Game, names: list[str]) -> Iterator[Span]:
    for result in game.results:
        runs = {seat: run for seat, run in enumerate(result.runs) if run}
        start = result.started_at / SECOND
        close = start + max(run.drawing_time for run in runs.values()) / SECOND
        for seat, run in runs.items():
            done = start + run.drawing_time / SECOND
            yield Span(names[seat], start, done, say("debrief.drawing"))
            if done < close:
                yield Span(names[seat], done, close, say("debrief.rolling"))
