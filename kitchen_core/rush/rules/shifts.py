"""From the buzzer to the next shift: dishes, money, reputation, strikes, Awards and the goal."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kitchen_core.game import SECOND
from kitchen_core.rush.rules import till
from kitchen_core.rush.rules.dishes import Order
from kitchen_core.rush.rules.extras import Card, limits_under
from kitchen_core.rush.rules.goals import Target
from kitchen_core.rush.rules.state import BREAK, OVER, STRIKE, Check, Kitchen, Report
from kitchen_core.rush.rules.timers import Timer, lay_spaces, strike_order

if TYPE_CHECKING:
    from kitchen_core.rush.rules.game import Game

WON, MISSED, BANKRUPT, ON_STRIKE = "goal reached", "goal missed", "bankrupt", "on strike"


def prepare(game: "Game") -> None:
    """Turn up the shift's Event, and set its limits and spaces."""
    kitchen = game.kitchen
    if game.event_deck:
        kitchen.event = event = game.event_deck.pop()
        game.tell("event", "events", title=event.title, text=event.text)
    cards = [*kitchen.awards, kitchen.event] if kitchen.event else kitchen.awards
    kitchen.limits = limits_under(game.rules, cards)
    kitchen.spaces = lay_spaces(
        game.rules, game.players, kitchen.limits, kitchen.office_done, kitchen.event
    )
    kitchen.shift_start = game.clock
    kitchen.shift_end = game.clock + kitchen.limits.shift_seconds * SECOND


def close(game: "Game") -> None:
    """The buzzer has gone."""
    kitchen = game.kitchen
    game.tell("buzzer", "shift_end", shift=game.round)
    for timer in kitchen.timers:
        kitchen.lift(timer)
        timer.runs_out = game.clock
    checks = _check_dishes(game)
    accounts = till.settle(
        game.rules,
        game.players,
        [bill_for(check.order) for check in checks],
        coins=kitchen.coins,
        reputation=kitchen.reputation,
        timers=sum(not timer.on_strike for timer in kitchen.timers),
    )
    _book(game, accounts)
    won, lost = _hand_out_awards(game, accounts.awards)
    # The targets read this shift's checks, so the report goes in before they do.
    report = Report(game.round, checks, accounts, won, lost, targets=(), ending="")
    kitchen.reports.append(report)
    targets = kitchen.targets()
    game.ending = _ending(kitchen, accounts, targets)
    kitchen.reports[-1] = replace(report, targets=targets, ending=game.ending)
    kitchen.strikers_due = 0 if accounts.bankrupt else accounts.unpaid
    go_on(game)


def bill_for(order: Order) -> till.Bill:
    card = order.patron.card
    return till.Bill(card.kind, card.coins, order.correct, order.served)


def _check_dishes(game: "Game") -> tuple[Check, ...]:
    """Feed the patrons whose orders are right. The others wait, and a ruined dish is dumped."""
    kitchen, checks = game.kitchen, []
    for seat, board in enumerate(kitchen.boards):
        for order in list(board.orders):
            checks.append(Check(seat, order.snapshot()))
            correct = order.correct
            if correct:
                game.tell("fed", "shift_end", seat, name=order.name)
                board.finish(order)
            else:
                game.tell("not_fed", "shift_end", seat, name=order.name, why=order.why)
            for dish in order.dishes:
                dish.served = False
                if correct or (dish.fault and game.rules.has("mistakes")):
                    kitchen.clear(dish)
    return tuple(checks)


def _book(game: "Game", accounts: till.Accounts) -> None:
    game.earn(accounts.income, "earnings", why="meals")
    game.spend(accounts.drinks, "drinks", why="free_drinks")
    if accounts.reputation != game.kitchen.reputation:
        game.kitchen.reputation = accounts.reputation
        game.tell("reputation", "reputation", reputation=accounts.reputation)
    game.spend(accounts.salary_paid, "salary", why="salaries")


def _hand_out_awards(game: "Game", deserved: int) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    held, won, lost = game.kitchen.awards, [], []
    while len(held) < deserved:
        won.append(game.award_deck.pop())
        held.append(won[-1])
        game.tell("award_won", "awards", title=won[-1].title, text=won[-1].text)
    while len(held) > deserved:
        lost.append(held.pop())
        game.award_deck.append(lost[-1])
        game.tell("award_lost", "awards", title=lost[-1].title)
    return tuple(won), tuple(lost)


def _ending(kitchen: Kitchen, accounts: till.Accounts, targets: tuple[Target, ...]) -> str:
    """How the game ends with this shift; empty if it goes on."""
    strikers = accounts.unpaid + sum(timer.on_strike for timer in kitchen.timers)
    missed = [target.id for target in targets if not target.met]
    last_shift = kitchen.shift == kitchen.rules.shift_count
    if accounts.bankrupt:
        return BANKRUPT
    if strikers == len(kitchen.timers) or (strikers and last_shift):
        return ON_STRIKE
    if last_shift or "served_each_shift" in missed:
        return MISSED if missed else WON
    return ""


def strike(game: "Game", timer: Timer) -> None:
    timer.on_strike = True
    game.kitchen.strikers_due -= 1
    game.tell(
        "temp_strikes" if timer.owner is None else "strikes", "strike", timer.owner, timer=timer.id
    )


def go_on(game: "Game") -> None:
    """Move on to the break or the end, unless the team must first pick who strikes."""
    kitchen = game.kitchen
    if kitchen.strikers_due:
        working = strike_order(kitchen.timers)
        if not game.over and len({timer.owner for timer in working}) > 1:
            kitchen.phase = STRIKE
            return
        for timer in working[: kitchen.strikers_due]:
            strike(game, timer)
    if game.over:
        kitchen.phase = OVER
        game.tell(game.ending.replace(" ", "_"), "shift_end")
    else:
        kitchen.phase = BREAK
        kitchen.shift = game.round = game.round + 1
        prepare(game)
