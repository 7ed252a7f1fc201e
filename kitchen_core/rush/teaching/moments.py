"""The moments that cost a player most.

Costs are in coins, or in meals until there are coins. Lost time is priced at what the team earned
with an average action.
"""

from collections.abc import Iterator
from heapq import nlargest

from kitchen_core.rush.rules.cards import Patron
from kitchen_core.rush.rules.dishes import Order
from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.rules.moves import TakeOrder
from kitchen_core.rush.rules.till import Line
from kitchen_core.rush.teaching import measures
from kitchen_core.rush.teaching.slips import Slip, moves_of, slips
from kitchen_core.rush.teaching.timeline import BLOCKED, IDLE, timeline
from kitchen_core.rush.words import WORDS
from kitchen_core.teaching import Moment
from kitchen_core.words import listed

say = WORDS.under("debrief").say

#: For ranking moments only: the coins that one point of reputation is taken to be worth.
_STAR = 2
#: The least and the most that an action is taken to be worth, since a few actions average badly.
_COINS_AN_ACTION, _MEALS_AN_ACTION = (0.3, 1.0), (0.15, 0.4)


def costly_moments(game: Game, seat: int) -> list[Moment]:
    """Costliest first."""
    # One wait makes the point. The timeline shows the others.
    wait = nlargest(1, _long_waits(game, seat), key=lambda moment: moment.cost)
    moments = [*_spoiled_orders(game, seat), *wait, *_missed_paydays(game)]
    moments += _stars_passed_over(game, seat)
    return sorted(moments, key=lambda moment: -moment.cost)


def _action_worth(game: Game) -> float:
    if game.rules.has("earnings"):
        earned, (least, most) = measures.income(game), _COINS_AN_ACTION
    else:
        earned, (least, most) = game.kitchen.meals, _MEALS_AN_ACTION
    return min(most, max(least, earned / (measures.actions(game) or 1)))


def _spoiled_orders(game: Game, seat: int) -> Iterator[Moment]:
    """One moment for each order that went wrong, at the move that was to blame."""
    board, every_slip = game.kitchen.boards[seat], list(slips(game, seat))
    for patron in [*board.fed, *(order.patron for order in board.orders)]:
        own_slips = [slip for slip in every_slip if slip.patron == patron.id]
        misses = list(_misses(game, patron))
        if misses or any(slip.wasted for slip in own_slips):
            yield _blame(game, patron, misses, own_slips, lost=patron not in board.fed)


def _misses(game: Game, patron: Patron) -> Iterator[tuple[Order, Line]]:
    """The patron's order at each buzzer at which it was not right, and what that came to."""
    for report in game.kitchen.reports:
        for (_, order), line in zip(report.checks, report.accounts.lines, strict=True):
            if order.patron.id == patron.id and not order.correct:
                yield order, line


def _blame(
    game: Game, patron: Patron, misses: list[tuple[Order, Line]], slips: list[Slip], *, lost: bool
) -> Moment:
    meals = int(lost and game.over)
    coins = sum(line.drink for _, line in misses) + meals * patron.card.coins
    stars = -sum(line.reputation for _, line in misses)
    wasted = sum(slip.wasted for slip in slips)
    amount, unit = (coins, "coin") if game.rules.has("earnings") else (meals, "meal")
    parts = (amount, unit), (stars, "star"), (wasted, "action")
    price = listed(WORDS.count(number, noun) for number, noun in parts if number)
    price = price or WORDS.say("phrases.nothing")
    cost = amount + stars * _STAR + wasted * _action_worth(game)
    if slips:
        worst = max(slips, key=lambda slip: slip.wasted)
        rule, reason, facts = worst.warning
        text = say("slip", what=say(f"slips.{reason}", **facts), price=price)
        return Moment(worst.step, text, rule, cost, slip=True)
    # No move was wrong, so the order was one too many.
    taken = next(e for e in game.events if e.kind == "ordered" and e.facts["patron"] == patron.id)
    text = say("unfinished", name=patron.card.name, why=misses[0][0].why, price=price)
    rule = "reputation" if stars else "drinks" if game.rules.has("drinks") else "shift_end"
    return Moment(taken.step - 1, text, rule, cost)


def _stars_passed_over(played: Game, seat: int) -> Iterator[Moment]:
    """In a game lost for want of reputation: starred patrons who sat to the end, unasked."""
    kitchen = played.kitchen
    if not played.over or kitchen.reputation >= kitchen.goal.reputation:
        return
    unasked = {patron.id for patron in kitchen.tables if patron and patron.card.stars}
    for step, game, move in moves_of(played, seat):
        tables = game.kitchen.tables
        if isinstance(move, TakeOrder) and (taken := tables[move.table]) and not taken.card.stars:
            for patron in tables:
                if patron and patron.id in unasked:
                    unasked.remove(patron.id)
                    names = {"taken": taken.card.name, "name": patron.card.name}
                    text = say("passed_over", stars=patron.card.stars, **names)
                    yield Moment(step, text, "reputation", patron.card.stars * _STAR)


def _long_waits(game: Game, seat: int) -> Iterator[Moment]:
    """Each timer's longest wait, if a whole action would have fitted into it."""
    kitchen = game.kitchen
    if 0 < kitchen.goal.meals_each <= len(kitchen.boards[seat].fed):
        return
    for timer in kitchen.timers:
        stretches = timeline(game).stretches.get(timer.id, ()) if timer.owner == seat else ()
        waits = [stretch for stretch in stretches if stretch.state in (IDLE, BLOCKED)]
        wait = max(waits, key=lambda stretch: stretch.seconds, default=None)
        if wait and (lost := (wait.end - wait.start) // timer.lasts):
            text = say("idle" if wait.state == IDLE else "blocked", time=wait.seconds, actions=lost)
            forgotten = wait.state == IDLE and game.rules.has("multitasking")
            rule = "multitasking" if forgotten else "timers"
            yield Moment(wait.step, text, rule, lost * _action_worth(game))


def _missed_paydays(game: Game) -> Iterator[Moment]:
    """Each at the start of its shift, since that is where it could have been saved."""
    starts = [0, *(event.step for event in game.events if event.kind == "shift_started")]
    for report, start in zip(game.kitchen.reports, starts, strict=False):
        sums = report.accounts
        if sums.unpaid:
            due, unpaid = sums.salary_due, sums.salary_due - sums.salary_paid
            short = unpaid - sums.coins
            text = say("payday", shift=report.shift, short=short, due=due)
            rule = "salary" if sums.bankrupt else "strike"
            yield Moment(start, text, rule, sums.salary_due if report.outcome else unpaid)
