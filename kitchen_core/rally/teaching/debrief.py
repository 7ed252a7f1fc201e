"""Where one racer's seconds went, against the best routes."""

from collections import Counter
from collections.abc import Iterator

from kitchen_core.game import SECOND, seat_names, you
from kitchen_core.rally.bots.solver import yardstick
from kitchen_core.rally.rules import labels, sheet
from kitchen_core.rally.rules.game import Game
from kitchen_core.rally.rules.state import Result, Run
from kitchen_core.rally.words import WORDS
from kitchen_core.teaching import Debrief, Moment, Span

say = WORDS.under("debrief").say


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
    seconds["house"] = game.karts[seat].house_seconds
    return {cause: amount for cause, amount in seconds.items() if amount}


def debrief(game: Game, seat: int) -> Debrief:
    raced = [(n, each, run) for n, each in enumerate(game.results, 1) if (run := each.runs[seat])]
    seats = range(game.players)
    races = [[(0.0, 0)] * game.players, *game.time_sheet]
    names = [you() if other == seat else seat_names()[other] for other in range(game.players)]
    by_cause = {WORDS.say(f"causes.{cause}"): lost for cause, lost in causes(game, seat).items()}
    return Debrief(
        headline=_headline(game, seat, len(raced)),
        moments=[moment for row in raced for moment in _moments(*row)],
        curves={
            say("times"): {names[s]: [race[s][0] for race in races] for s in seats},
            say("damage"): {names[s]: [race[s][1] for race in races] for s in seats},
        },
        bars={say("causes"): by_cause},
        timeline=list(_timeline(game, names)),
    )


def _headline(game: Game, seat: int, races_run: int) -> str:
    winners, scores = game.winners(), game.scores()
    if game.karts[seat].retired:
        return say("retired", number=races_run)
    if not game.over:
        return say("unfinished", time=scores[seat])
    if seat in winners:
        return say("won", count=len(winners), time=scores[seat])
    gap = scores[seat] - scores[winners[0]]
    return say("behind" if gap else "on_damage", time=scores[seat], gap=gap)


def _moments(number: int, result: Result, run: Run) -> Iterator[Moment]:
    race, rules, step = result.race, result.race.rules, result.step
    best = yardstick(race, run.route).seconds

    if run.fault:
        why, total = labels.fault(race, run.route.squares, run.fault), run.times.total
        text = say("lost", number=number, total=total, why=why)
        yield Moment(step, text, run.fault.rule, total - best, slip=True)
    elif run.route.seconds > best:
        text = say("rough", number=number, seconds=run.route.seconds, best=best)
        yield Moment(step, text, "changes", run.route.seconds - best)
    if penalty := run.times.penalty:
        yield Moment(step, say("slow", number=number, penalty=penalty), "penalty", penalty)
    damage = run.damage_after - run.damage_before
    red = sheet.red_seconds(run.damage_after, rules) - sheet.red_seconds(run.damage_before, rules)
    if sheet.retires(run.damage_after, rules):
        cost = red + result.lost_total * max(1, rules.races - number)
        yield Moment(step, say("wrecked", number=number, damage=damage), "retire", cost)
    elif red:
        yield Moment(step, say("red", number=number, damage=damage, seconds=red), "red_boxes", red)


def _timeline(game: Game, names: list[str]) -> Iterator[Span]:
    for result in game.results:
        runs = {seat: run for seat, run in enumerate(result.runs) if run}
        start = result.started_at / SECOND
        close = start + max(run.drawing_time for run in runs.values()) / SECOND
        for seat, run in runs.items():
            done = start + run.drawing_time / SECOND
            yield Span(names[seat], start, done, say("drawing"))
            if done < close:
                yield Span(names[seat], done, close, say("rolling"))
