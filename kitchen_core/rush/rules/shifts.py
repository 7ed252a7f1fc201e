"""From the buzzer to the next shift: dishes, money, reputation, strikes, Awards and the goal."""

from collections import Counter

from kitchen_core.rush.rules import setup, till
from kitchen_core.rush.rules.closing import Buzzer, judge
from kitchen_core.rush.rules.dishes import Order
from kitchen_core.rush.rules.extras import Card
from kitchen_core.rush.rules.moves import StartShift, Strike
from kitchen_core.rush.rules.report import Check, Report
from kitchen_core.rush.rules.state import BREAK, OVER, SHIFT, STRIKE, State
from kitchen_core.rush.rules.timers import Timer, strike_order
from kitchen_core.words import retold


def close(state: State) -> None:
    """The buzzer has gone."""
    kitchen = state.kitchen
    state.tell("buzzer", "shift_end", shift=state.round)
    for timer in kitchen.timers:
        kitchen.lift(timer)
        timer.runs_out = state.clock
    fed = [Counter(patron.card.kind for patron in board.fed) for board in kitchen.boards]
    kitchen.visiting.clear()
    checks = _check_dishes(state)
    if state._referee:
        state._referee.reach(state, "buzzer")
    buzzer = Buzzer(
        shift=kitchen.shift,
        orders=[(check.seat, _bill_for(check.order)) for check in checks],
        fed=fed,
        coins=kitchen.coins,
        reputation=kitchen.reputation,
        timers=len(kitchen.working_timers),
        strikers=sum(timer.on_strike for timer in kitchen.timers),
    )
    closing = judge(state.rules, buzzer)
    accounts = closing.accounts
    _book(state, accounts)
    won, lost = _hand_out_awards(state, accounts.awards)
    report = Report(state.round, checks, accounts, won, lost, closing.targets, closing.outcome)
    kitchen.reports.append(report)
    state.ending = report.ending
    kitchen.strikers_due = closing.strikers - buzzer.strikers
    _go_on(state)


def _bill_for(order: Order) -> till.Bill:
    card = order.patron.card
    return till.Bill(card.kind, card.coins, order.correct, order.served)


def _check_dishes(state: State) -> tuple[Check, ...]:
    """Feed the patrons whose orders are right. The others wait, and a ruined dish is dumped."""
    kitchen, checks = state.kitchen, []
    for seat, board in enumerate(kitchen.boards):
        for order in list(board.orders):
            checks.append(Check(seat, as_it_is := order.snapshot()))
            correct = order.correct
            if correct:
                state.tell("fed", "shift_end", seat, name=order.name)
                board.finish(order)
            else:
                state.tell(
                    "not_fed",
                    "shift_end",
                    seat,
                    name=order.name,
                    why=retold(getattr, as_it_is, "why"),
                )
            for dish in order.dishes:
                dish.served = False
                if correct or (dish.fault and state.rules.has("mistakes")):
                    kitchen.clear(dish)
    return tuple(checks)


def _book(state: State, accounts: till.Accounts) -> None:
    state.earn(accounts.income, "earnings", why="meals")
    state.spend(accounts.drinks, "drinks", why="free_drinks")
    if accounts.reputation != state.kitchen.reputation:
        state.kitchen.reputation = accounts.reputation
        state.tell("reputation", "reputation", reputation=accounts.reputation)
    state.spend(accounts.salary_paid, "salary", why="salaries")


def _hand_out_awards(state: State, deserved: int) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    held, won, lost = state.kitchen.awards, [], []
    while len(held) < deserved:
        won.append(state.award_deck.pop())
        held.append(won[-1])
        state.tell(
            "award_won",
            "awards",
            title=retold(getattr, won[-1], "title"),
            text=retold(getattr, won[-1], "text"),
        )
    while len(held) > deserved:
        lost.append(held.pop())
        state.award_deck.append(lost[-1])
        state.tell("award_lost", "awards", title=retold(getattr, lost[-1], "title"))
    return tuple(won), tuple(lost)


def pick_striker(state: State, seat: int, move: Strike) -> None:
    _strike(state, state.kitchen.timers[move.timer])
    _go_on(state)


def _strike(state: State, timer: Timer) -> None:
    timer.on_strike = True
    state.kitchen.strikers_due -= 1
    state.tell(
        "temp_strikes" if timer.owner is None else "strikes", "strike", timer.owner, timer=timer.id
    )


def _go_on(state: State) -> None:
    """Move on to the break or the end, unless the team must first pick who strikes."""
    kitchen = state.kitchen
    if kitchen.strikers_due:
        working = strike_order(kitchen.timers)
        if not state.over and len({timer.owner for timer in working}) > 1:
            kitchen.phase = STRIKE
            return
        for timer in working[: kitchen.strikers_due]:
            _strike(state, timer)
    if state.over:
        kitchen.phase = OVER
        state.tell(kitchen.reports[-1].outcome, "shift_end")
    else:
        kitchen.phase = BREAK
        kitchen.shift = state.round = state.round + 1
        setup.set_up_shift(state)


def start(state: State, seat: int, move: StartShift) -> None:
    state.kitchen.phase = SHIFT
    state.tell("shift_started", "shift_end", shift=state.round)
