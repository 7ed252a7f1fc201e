"""How a game went: where the time and the coins went, each lost dish, and what cost most.

Costs are in coins, or in meals until there are coins. Lost time is priced at what the team
earned with an average action.
"""

from collections.abc import Iterator

from kitchen_core.game import SECOND
from kitchen_core.rush import measures
from kitchen_core.rush.dishes import CORRECT
from kitchen_core.rush.game import Game
from kitchen_core.rush.kitchen import Check
from kitchen_core.rush.slips import Slip, slips
from kitchen_core.rush.till import Line
from kitchen_core.rush.timeline import BLOCKED, IDLE, timeline
from kitchen_core.rush.timers import Timer
from kitchen_core.rush.wording import Count, joined, minutes, say
from kitchen_core.teaching import Debrief, Moment, Span

#: For ranking moments only: the coins that one point of reputation is taken to be worth.
_STAR = 2
#: The least and the most that an action is taken to be worth, since a few actions average badly.
_COINS_AN_ACTION, _MEALS_AN_ACTION = (0.3, 1.0), (0.15, 0.4)


def debrief(game: Game, seat: int) -> Debrief:
    kitchen, rules = game.kitchen, game.rules
    moments = [*_order_moments(game, seat), *_idle_moments(game, seat), *_payday_moments(game)]
    bars = {say("debrief.coins_by_cause"): measures.coins_by_cause(game)}
    lost = [_lost_dish(game, shift, check) for shift, check, _ in _missed(game)]
    lost += [
        say(
            "debrief.dumped",
            shift=_shift_at(game, e.clock),
            who=game.seat_names[e.seat or 0],
            name=e.facts["name"],
            why=e.facts["why"],
        )
        for e in game.events
        if e.kind == "dumped"
    ]
    return Debrief(
        headline=_headline(game),
        moments=sorted(moments, key=lambda moment: -moment.cost),
        curves=_curves(game) if rules.shift_count > 1 and kitchen.reports else {},
        bars={title: values for title, values in bars.items() if values},
        timeline=[
            Span(
                _timer_name(game, kitchen.timers[timer]), s.start / SECOND, s.end / SECOND, s.state
            )
            for timer, stretches in timeline(game).stretches.items()
            for s in stretches
        ],
        lists={say("debrief.lost_dishes"): lost} if lost else {},
    )


def _headline(game: Game) -> str:
    kitchen = game.kitchen
    targets = kitchen.report.targets if game.over and kitchen.report else kitchen.targets()
    short = [
        say(
            "debrief.short" if target.seat is None else "debrief.short_seat",
            target=target,
            who=game.seat_names[target.seat or 0],
        )
        for target in targets
        if not target.met
    ]
    key = game.ending.replace(" ", "_") or "unfinished"
    facts = {"meals": Count(kitchen.meals), "short": " ".join(short), "shift": kitchen.shift}
    return say(f"debrief.headlines.{key}", goal=kitchen.goal, **facts)


def _curves(game: Game) -> dict[str, dict[str, list[int]]]:
    sums = [report.accounts for report in game.kitchen.reports]
    start = game.coins - int(sum(measures.coins_by_cause(game).values()))
    lines = {say("targets.coins"): [start, *(each.coins for each in sums)]}
    if game.rules.has("reputation"):
        lines[say("targets.reputation")] = [0, *(each.reputation for each in sums)]
    return {say("debrief.after_each_shift"): lines}


def _timer_name(game: Game, timer: Timer) -> str:
    nth = [other.id for other in game.kitchen.timers if other.owner == timer.owner].index(timer.id)
    who = say("names.temp") if timer.owner is None else game.seat_names[timer.owner]
    return say("debrief.timer", who=who, nth=nth + 1)


def _missed(game: Game) -> Iterator[tuple[int, Check, Line]]:
    for report in game.kitchen.reports:
        for check, line in zip(report.checks, report.accounts.lines, strict=True):
            if not check.order.correct:
                yield report.shift, check, line


def _why_missed(check: Check) -> str:
    return next(dish.why for dish in check.order.dishes if dish.state != CORRECT)


def _lost_dish(game: Game, shift: int, check: Check) -> str:
    who, name = game.seat_names[check.seat], check.order.name
    return say("debrief.missed", shift=shift, who=who, name=name, why=_why_missed(check))


def _shift_at(game: Game, clock: int) -> int:
    return 1 + sum(event.kind == "buzzer" and event.clock <= clock for event in game.events)


def _action_worth(game: Game) -> float:
    if game.rules.has("earnings"):
        earned, (least, most) = measures.income(game), _COINS_AN_ACTION
    else:
        earned, (least, most) = game.kitchen.meals, _MEALS_AN_ACTION
    return min(most, max(least, earned / (measures.actions(game) or 1)))


def _order_moments(game: Game, seat: int) -> Iterator[Moment]:
    """One moment for each of the seat's orders that went wrong, at the move that was to blame."""
    board, every_slip = game.kitchen.boards[seat], list(slips(game, seat))
    taken = {e.facts["patron"]: e.step - 1 for e in game.events if e.kind == "ordered"}
    for patron in [*board.fed, *(order.patron for order in board.orders)]:
        misses = [(c, line) for _, c, line in _missed(game) if c.order.patron.id == patron.id]
        own = [slip for slip in every_slip if slip.patron == patron.id]
        wasted = sum(slip.wasted for slip in own)
        if not misses and not wasted:
            continue
        never_fed = bool(misses) and patron not in board.fed
        coins = sum(line.drink for _, line in misses) + never_fed * patron.card.coins
        stars = -sum(line.reputation for _, line in misses)
        if game.rules.has("earnings"):
            cost, price = coins + _STAR * stars, _price(coins, "coin", stars, wasted)
        else:
            cost, price = never_fed, _price(never_fed, "meal", 0, wasted)
        cost_in_all = cost + wasted * _action_worth(game)
        if own:
            yield _slip_moment(game, max(own, key=lambda slip: slip.wasted), price, cost_in_all)
        else:
            check = misses[0][0]
            text = say(
                "debrief.unfinished", name=check.order.name, why=_why_missed(check), price=price
            )
            yield Moment(taken[patron.id], text, _rule_of_waiting(game, stars), cost_in_all)


def _price(amount: int, unit: str, stars: int, wasted: int) -> str:
    parts = ((amount, unit), (stars, "star"), (wasted, "action"))
    return joined([format(Count(number), noun) for number, noun in parts if number])


def _slip_moment(game: Game, slip: Slip, price: str, cost: float) -> Moment:
    rule, reason, facts = slip.warning
    what = say(f"debrief.slips.{reason}", **facts)
    return Moment(slip.step, say("debrief.slip", what=what, price=price), rule, cost, slip=True)


def _rule_of_waiting(game: Game, stars: int) -> str:
    return "reputation" if stars else "drinks" if game.rules.has("drinks") else "shift_end"


def _idle_moments(game: Game, seat: int) -> Iterator[Moment]:
    """The seat's longest waits, if a whole action would have fitted into them."""
    kitchen = game.kitchen
    if 0 < kitchen.goal.meals_each <= len(kitchen.boards[seat].fed):
        return
    for timer in kitchen.timers:
        waits = [
            s for s in timeline(game).stretches.get(timer.id, ()) if s.state in (IDLE, BLOCKED)
        ]
        longest = max(waits, key=lambda stretch: stretch.seconds, default=None)
        if timer.owner != seat or longest is None or longest.end - longest.start < timer.lasts:
            continue
        lost = (longest.end - longest.start) // timer.lasts
        text = say(f"debrief.{longest.state}", time=minutes(longest.seconds), actions=Count(lost))
        rule = (
            "multitasking" if longest.state == IDLE and game.rules.has("multitasking") else "timers"
        )
        yield Moment(longest.step, text, rule, lost * _action_worth(game))


def _payday_moments(game: Game) -> Iterator[Moment]:
    starts = [0, *(event.step for event in game.events if event.kind == "shift_started")]
    for report, start in zip(game.kitchen.reports, starts, strict=False):
        sums = report.accounts
        if sums.unpaid:
            short = Count(sums.salary_due - sums.salary_paid - sums.coins)
            text = say(
                "debrief.payday", shift=report.shift, short=short, due=Count(sums.salary_due)
            )
            rule = "salary" if sums.bankrupt else "strike"
            yield Moment(
                start,
                text,
                rule,
                sums.salary_due if report.ending else sums.salary_due - sums.salary_paid,
            )
