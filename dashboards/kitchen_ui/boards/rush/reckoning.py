"""How the team stands, in words: the strip above the board, and the end of a shift."""

from collections.abc import Sequence

from kitchen_core.rush import Kitchen, Rules
from kitchen_core.rush.rules.dishes import Board
from kitchen_core.rush.rules.goals import Target
from kitchen_core.rush.rules.shifts import ON_STRIKE
from kitchen_core.rush.rules.state import Check
from kitchen_core.rush.rules.state import Report as ShiftReport
from kitchen_core.rush.rules.till import Accounts, settle
from kitchen_core.rush.words import counted
from kitchen_ui.boards.base import Report, Sight, Status

Steps = list[tuple[str, list[str]]]


def status(sight: Sight) -> Status:
    kitchen: Kitchen = sight.view
    targets, shifts = kitchen.targets(), kitchen.rules.shift_count
    shared = [_progress(target) for target in targets if target.seat is None]
    own = [_progress(target) for target in targets if target.seat == sight.seat]
    seats = [
        " · ".join(
            [
                *(_progress(t) for t in targets if t.seat == seat),
                *_orders(board, sight.coached),
                *_strikers(kitchen, seat),
            ]
        )
        for seat, board in enumerate(kitchen.boards)
    ]
    return Status(
        stage=f"Shift {kitchen.shift} of {shifts}",
        score="Goal: " + " · ".join(shared or own),
        countdown=(kitchen.shift_start, kitchen.shift_end),
        seats=seats,
    )


def _progress(target: Target) -> str:
    return f"{target.label}\N{NO-BREAK SPACE}{_so_far(target, '/')}"


def _so_far(target: Target, of: str) -> str:
    have, need = target.have, target.need
    return f"{have}{of}{need}" if have <= need else f"{have} (need\N{NO-BREAK SPACE}{need})"


def goal_line(target: Target, final: bool, whose: str = "") -> str:
    mark = "✓" if target.met else "✕" if final else "…"
    return f"{mark} {whose}{target.label} {_so_far(target, ' of ')}"


def salaries(kitchen: Kitchen) -> int:
    """What the timers now at work will ask for at the buzzer."""
    timers = sum(not timer.on_strike for timer in kitchen.timers)
    accounts = settle(kitchen.rules, kitchen.players, (), coins=0, reputation=0, timers=timers)
    return accounts.salary_due


def _strikers(kitchen: Kitchen, seat: int) -> list[str]:
    idle = sum(timer.on_strike for timer in kitchen.timers if timer.owner == seat)
    return [f"{counted(idle, 'timer')} on strike"] if idle else []


def _orders(board: Board, told: bool) -> list[str]:
    ready = sum(order.correct for order in board.orders)
    return [counted(len(board.orders), "order") + (f", {ready} ready" if told and ready else "")]


def report(kitchen: Kitchen, shift: ShiftReport, names: Sequence[str]) -> Report:
    rules = kitchen.rules
    steps: Steps = [("Dishes", _dishes(shift.checks, names)), *money(rules, shift.accounts)]
    if rules.has("awards"):
        cards = [f"New: {card.title}. {card.text}" for card in shift.awards_won]
        cards += [f"Handed back: {card.title}." for card in shift.awards_lost]
        steps.append(("Awards", cards or [f"No change: the team holds {shift.accounts.awards}."]))
    goal = [
        goal_line(each, bool(shift.ending), "" if each.seat is None else f"{names[each.seat]}: ")
        for each in shift.targets
    ]
    verdict = f"{shift.ending.capitalize()}." if shift.ending else "It counts after the last shift."
    if shift.ending == ON_STRIKE:
        verdict = "The game is lost to the strike."
        if shift.shift < rules.shift_count:
            verdict = "No timer is left to work, so the game ends here."
    steps.append(("Goal", [*goal, verdict]))
    return Report(f"shift {shift.shift}", f"Time! Shift {shift.shift} is over", steps)


def _dishes(checks: Sequence[Check], names: Sequence[str]) -> list[str]:
    lines = []
    for seat, name in enumerate(names):
        orders = [check.order for check in checks if check.seat == seat]
        if right := [order.name for order in orders if order.correct]:
            lines.append(f"✓ {name}: {', '.join(right)}")
        wrong = [dish for order in orders for dish in order.dishes if dish.state != "correct"]
        lines += [f"✕ {name}: {dish.name}. {dish.why}." for dish in wrong]
    return lines or ["Nobody had an order."]


def money(rules: Rules, accounts: Accounts) -> Steps:
    """The till's part of the reckoning, in the rulebook's order."""
    steps: Steps = []
    coins = accounts.coins_before + accounts.income
    if rules.has("earnings"):
        paid = " + ".join(str(line.income) for line in accounts.lines if line.income)
        income = f"Meals pay {paid}. The till goes from {accounts.coins_before} to {coins}."
        steps.append(("Income", [income if paid else f"Nothing comes in. The till has {coins}."]))
        coins -= accounts.drinks
        cost = f"They cost {counted(accounts.drinks, 'coin')}, which leaves {coins}."
        if not (accounts.drinks or coins):
            cost = "The till is empty, so it pays for none."
        owed = any(line.drink for line in accounts.lines)
        steps.append(("Free drinks", [cost if owed else "Nobody is owed one."]))
    if rules.has("reputation"):
        up = sum(line.reputation for line in accounts.lines if line.reputation > 0)
        down = -sum(line.reputation for line in accounts.lines if line.reputation < 0)
        before, after = accounts.reputation_before, accounts.reputation
        change = (
            f"It stays at {after}." if before == after else f"It goes from {before} to {after}."
        )
        steps.append(("Reputation", [f"{up} won and {down} lost. {change}"]))
    if rules.has("salary"):
        lines = [f"{accounts.salary_due} due, {accounts.salary_paid} paid, {accounts.coins} left."]
        if accounts.unpaid:
            fate = "The team has lost" if accounts.bankrupt else "That means a strike"
            lines.append(f"There is no pay for {counted(accounts.unpaid, 'timer')}. {fate}.")
        steps.append(("Salary", lines))
    return steps
