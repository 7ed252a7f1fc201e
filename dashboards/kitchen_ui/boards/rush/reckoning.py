"""How the team stands, in words: the strip above the board, and the end of a shift."""

from collections.abc import Sequence

from kitchen_core.rush import Kitchen, Rules
from kitchen_core.rush.rules.dishes import CORRECT, Board
from kitchen_core.rush.rules.goals import Target
from kitchen_core.rush.rules.report import FORFEITS, ON_STRIKE, Check
from kitchen_core.rush.rules.report import Report as ShiftReport
from kitchen_core.rush.rules.till import Accounts
from kitchen_core.rush.words import WORDS
from kitchen_core.words import capital
from kitchen_ui.boards.base import Report, Sight, Status

say = WORDS.under("reckoning").say

Steps = list[tuple[str, list[str]]]


def status(sight: Sight[Kitchen]) -> Status:
    kitchen = sight.view
    targets = kitchen.targets()
    shared = [_progress(target) for target in targets if target.seat is None]
    own = [_progress(target) for target in targets if target.seat == sight.seat]
    seats = [
        " · ".join(
            [
                *(_progress(t) for t in targets if t.seat == seat),
                _orders(board, sight.coached),
                *_strikers(kitchen, seat),
            ]
        )
        for seat, board in enumerate(kitchen.boards)
    ]
    return Status(
        stage=say("stage", shift=kitchen.shift, rules=kitchen.rules),
        score=say("score", targets=" · ".join(shared or own)),
        countdown=(kitchen.shift_start, kitchen.shift_end),
        seats=seats,
    )


def _progress(target: Target) -> str:
    return say("progress_past" if target.have > target.need else "progress", target=target)


def goal_lines(targets: Sequence[Target], outcome: str, names: Sequence[str]) -> list[str]:
    """Nothing is ticked in a game that is lost for another reason."""
    if outcome in FORFEITS:
        return [WORDS.say("verdict.goal_is_void")]
    return [_goal_line(target, bool(outcome), names) for target in targets]


def _goal_line(target: Target, final: bool, names: Sequence[str]) -> str:
    mark = "✓" if target.met else "✕" if final else "…"
    line = say("target_past" if target.have > target.need else "target", target=target)
    if target.seat is not None:
        line = say("target_of", who=names[target.seat], target=line)
    return f"{mark} {line}"


def _strikers(kitchen: Kitchen, seat: int) -> list[str]:
    idle = sum(timer.on_strike for timer in kitchen.timers if timer.owner == seat)
    return [say("strikers", n=idle)] if idle else []


def _orders(board: Board, told: bool) -> str:
    ready = sum(order.correct for order in board.orders)
    return say("orders_ready" if told and ready else "orders", n=len(board.orders), ready=ready)


def report(kitchen: Kitchen, shift: ShiftReport, names: Sequence[str]) -> Report:
    rules = kitchen.rules
    steps: Steps = [(say("dishes"), _dishes(shift.checks, names)), *money(rules, shift.accounts)]
    if rules.has("awards"):
        cards = [say("award_won", card=card) for card in shift.awards_won]
        cards += [say("award_lost", card=card) for card in shift.awards_lost]
        steps.append((say("awards"), cards or [say("same_awards", sums=shift.accounts)]))
    goal = goal_lines(shift.targets, shift.outcome, names)
    steps.append((say("goal"), [*goal, _verdict(rules, shift)]))
    return Report(f"shift {shift.shift}", say("title", shift=shift.shift), steps)


def _verdict(rules: Rules, shift: ShiftReport) -> str:
    if shift.outcome == ON_STRIKE:
        return say("all_on_strike" if shift.shift < rules.shift_count else "lost_to_strike")
    if shift.outcome:
        return say("ended", ending=capital(WORDS.from_english(shift.ending)))
    return goes_on(shift.targets)


def goes_on(targets: Sequence[Target]) -> str:
    every_shift = any(target.id == "served_each_shift" for target in targets)
    return WORDS.say("verdict.every_shift") if every_shift else say("goes_on")


def _dishes(checks: Sequence[Check], names: Sequence[str]) -> list[str]:
    lines = []
    for seat, name in enumerate(names):
        orders = [check.order for check in checks if check.seat == seat]
        if right := [order.name for order in orders if order.correct]:
            lines.append(say("right", who=name, names=right))
        wrong = [dish for order in orders for dish in order.dishes if dish.state != CORRECT]
        lines += [say("wrong", who=name, dish=dish) for dish in wrong]
    return lines or [say("no_orders")]


def money(rules: Rules, sums: Accounts) -> Steps:
    """The till's part of the reckoning, in the rulebook's order."""
    steps: Steps = []
    if rules.has("earnings"):
        steps.append((say("income"), [income(sums)]))
        if sums.card_coins:
            steps[-1][1].append(WORDS.say("verdict.card_coins", sums=sums))
        steps.append((say("drinks"), [_drinks(sums)]))
    if rules.has("reputation"):
        stays = sums.reputation == sums.reputation_before
        steps.append((say("reputation"), [say("stays" if stays else "moves", sums=sums)]))
    if rules.has("salary"):
        lines = [say("salaries", sums=sums)]
        if sums.unpaid:
            lines.append(say("bankrupt" if sums.bankrupt else "strike", sums=sums))
        steps.append((say("salary"), lines))
    return steps


def income(sums: Accounts) -> str:
    prices = " + ".join(str(line.income) for line in sums.lines if line.income)
    return say("meals_pay" if prices else "no_income", prices=prices, sums=sums)


def _drinks(sums: Accounts) -> str:
    if not any(line.drink for line in sums.lines):
        return say("no_drinks")
    return say("drinks_cost" if sums.coins_after_cards else "empty_till", sums=sums)
