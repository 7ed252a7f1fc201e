"""How a game went: where the time and the coins went, each lost dish, and what cost most."""

from collections.abc import Iterator

from kitchen_core.game import SECOND
from kitchen_core.house.events import has_ended_it
from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.rules.setup import starting_coins
from kitchen_core.rush.teaching import measures
from kitchen_core.rush.teaching.moments import costly_moments
from kitchen_core.rush.teaching.timeline import timeline
from kitchen_core.rush.words import WORDS
from kitchen_core.teaching import Debrief, Span

say = WORDS.under("debrief").say


def debrief(game: Game, seat: int) -> Debrief:
    coins, lost = measures.coins_by_cause(game), list(_lost_dishes(game))
    several_shifts = game.rules.shift_count > 1 and bool(game.kitchen.reports)
    return Debrief(
        headline=_headline(game),
        moments=costly_moments(game, seat),
        curves={say("after_each_shift"): _curves(game)} if several_shifts else {},
        bars={say("coins_by_cause"): coins} if coins else {},
        timeline=list(_spans(game)),
        lists={say("lost_dishes"): lost} if lost else {},
    )


def _headline(game: Game) -> str:
    if has_ended_it(game):
        return ""
    kitchen, short = game.kitchen, []
    for target in kitchen.report.targets if kitchen.report else ():
        if not target.met:
            who = game.seat_names[target.seat or 0]
            short.append(
                say("short" if target.seat is None else "short_seat", target=target, who=who)
            )
    outcome = kitchen.reports[-1].outcome if game.over else "unfinished"
    facts = {"meals": kitchen.meals, "short": " ".join(short), "shift": kitchen.shift}
    return say(f"headlines.{outcome}", goal=kitchen.goal, **facts)


def _curves(game: Game) -> dict[str, list[int]]:
    sums = [report.accounts for report in game.kitchen.reports]
    lines = {
        WORDS.say("targets.coins"): [starting_coins(game.rules), *(each.coins for each in sums)]
    }
    if game.rules.has("reputation"):
        lines[WORDS.say("targets.reputation")] = [0, *(each.reputation for each in sums)]
    return lines


def _spans(game: Game) -> Iterator[Span]:
    timers = game.kitchen.timers
    for timer in timers:
        who = WORDS.say("names.temp") if timer.owner is None else game.seat_names[timer.owner]
        nth = sum(other.owner == timer.owner for other in timers[: timer.id + 1])
        row = say("timer", who=who, nth=nth)
        for stretch in timeline(game).stretches.get(timer.id, ()):
            state = say(f"states.{stretch.state}")
            yield Span(row, stretch.start / SECOND, stretch.end / SECOND, state)


def _lost_dishes(game: Game) -> Iterator[str]:
    shift = 1
    for event in game.events:
        if event.kind == "shift_started":
            shift += 1
        elif event.kind in ("dumped", "not_fed") and event.seat is not None:
            who = game.seat_names[event.seat]
            yield say(event.kind, shift=shift, who=who, **event.facts)
