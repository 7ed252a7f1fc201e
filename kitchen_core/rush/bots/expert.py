"""A practised cook, and the coach."""

from collections.abc import Sequence

from kitchen_core.rush.bots import jobs
from kitchen_core.rush.bots.cook import Job, TeamCook
from kitchen_core.rush.bots.plan import HOPELESS, Plan
from kitchen_core.rush.rules import moves
from kitchen_core.rush.rules.cards import PatronCard
from kitchen_core.rush.rules.moves import Action
from kitchen_core.rush.rules.pieces import lacking

#: What a star or a meal is worth in coins while the goal asks for more of them.
GOAL_POINT = 4
#: The fewest actions in which one more order is likely to be finished.
QUICK_ORDER = 3
#: About what an order with stars takes, with the action that brings its patron in.
HARD_ORDER = 7


class Expert(TeamCook):
    """Takes as many orders as it can finish, and then makes one trip do for all of them."""

    def jobs(self, plan: Plan) -> Sequence[Job]:
        first: list[Job] = [jobs.serve] if _services_due(plan) else []
        spare_time = jobs.serve, jobs.pay_striker, jobs.seat_patrons, self.throw_out, tidy_ahead
        slack = _slack(plan)
        if slack > 0:
            first += jobs.pay_striker, use_office, seat_two, self.look_for_better, self.take_order
        if slack >= QUICK_ORDER:
            # More orders may come, so trips wait: one visit will then do for them too.
            work = [jobs.cook, jobs.wash, jobs.shop, jobs.fetch, jobs.season]
        else:
            # No more will, so the crowded stations come first, while there is time to wait.
            work = [jobs.wash, jobs.shop, season_all, jobs.fetch, jobs.cook, jobs.season]
        return *first, *work, *spare_time

    def take_order(self, plan: Plan) -> Action | None:
        """The order that is worth most for its work, of those that there is time to finish."""
        if not plan.has_room("dining"):
            return None
        best, best_rate, slack = None, 0.0, _slack(plan)
        # A picky cook keeps time for a patron who matters, as long as there is enough to keep.
        kept = HARD_ORDER if slack >= HARD_ORDER and _is_picky(plan) else 0
        for table, card in self.orders_on_offer(plan):
            if card.time >= slack or not (value := worth(plan, card)):
                continue
            work = plan.extra_work(card)
            if kept and work > slack - kept and not _helps(plan, plan.seat, card):
                continue
            if work <= slack and (rate := value / (work + 2)) > best_rate:
                best, best_rate = table, rate
        return None if best is None else moves.TakeOrder(best)

    def look_for_better(self, plan: Plan) -> Action | None:
        """Throw patrons out when the goal needs a kind of patron, and none is waiting."""
        kitchen = plan.kitchen
        if _slack(plan) < HARD_ORDER or not _may_throw_out(plan) or not _is_picky(plan):
            return None
        waiting = self.orders_on_offer(plan)
        if any(_helps(plan, plan.seat, card) for _, card in waiting):
            return None
        seats = range(kitchen.players)
        unwanted = [t for t, card in waiting if not any(_helps(plan, s, card) for s in seats)]
        leaving = min(kitchen.rules.seat_limit, kitchen.deck_size)
        return moves.ThrowOut(tuple(unwanted[:leaving])) if len(unwanted) >= leaving else None

    def throw_out(self, plan: Plan) -> Action | None:
        """Make way for new patrons when the orders of those who wait cannot be made."""
        kitchen = plan.kitchen
        if plan.actions < HARD_ORDER or kitchen.seatable or not _may_throw_out(plan):
            return None
        waiting = self.orders_on_offer(plan)
        hopeless = tuple(table for table, card in waiting if plan.extra_work(card) == HOPELESS)
        return moves.ThrowOut(hopeless[: kitchen.rules.seat_limit]) if hopeless else None


def worth(plan: Plan, card: PatronCard) -> float:
    """Roughly what an order does for the goal, in coins."""
    kitchen = plan.kitchen
    goal, rules = kitchen.goal, kitchen.rules
    if goal.served_each_shift:
        # The orders that the Mission counts are finished before any more are taken.
        enough = len(plan.board.orders) >= goal.served_each_shift
        return 0 if enough and _services_due(plan) else 1
    if not rules.has("earnings"):
        return 1
    coins = 1 + card.coins + (GOAL_POINT if goal.meals else 0)
    if _helps(plan, plan.seat, card):
        return coins + GOAL_POINT * max(1, card.stars)
    needed_by_others = any(_helps(plan, seat, card) for seat in range(kitchen.players))
    return 0 if card.stars and needed_by_others else coins


def seat_two(plan: Plan) -> Action | None:
    """Seat patrons when a whole visit's worth will fit, unless one's own orders must come first."""
    kitchen = plan.kitchen
    whole_visit = min(2, kitchen.limits.seat, kitchen.deck_size)
    if not plan.has_room("reception") or kitchen.seatable < whole_visit:
        return None
    has_a_quota = _services_due(plan) or not kitchen.rules.has("earnings")
    if has_a_quota and any(kitchen.tables) and len(plan.board.orders) < 2:
        return None
    return jobs.seat_patrons(plan)


def season_all(plan: Plan) -> Action | None:
    """Visit the greenhouse only if one visit gets every spice."""
    return None if lacking(plan.kitchen.spice_bag, plan.needs.spices) else jobs.season(plan)


def use_office(plan: Plan) -> Action | None:
    """Pay for an Office card that solves a problem of the moment, if the till can spare it."""
    kitchen = plan.kitchen
    if not kitchen.office or kitchen.shift == kitchen.rules.shift_count:
        return None
    for card in kitchen.office:
        if kitchen.coins > card.price and _solves_a_problem(plan, card.id):
            return moves.UseOffice(card.id)
    return None


def _solves_a_problem(plan: Plan, card: str) -> bool:
    kitchen = plan.kitchen
    match card:
        case "locksmith":
            return bool(plan.short)
        case "technician":
            return plan.needs.cooking > 0 and not plan.has_room("stove")
        case "temp":
            return kitchen.coins > kitchen.rules.salary * len(kitchen.timers) and _is_picky(plan)
    return bool(plan.needs.plates)


def tidy_ahead(plan: Plan) -> Action | None:
    if plan.kitchen.shift == plan.kitchen.rules.shift_count:
        return None
    return jobs.wash_ahead(plan) or jobs.stock_up(plan)


def _slack(plan: Plan) -> int:
    """The actions that it is free to spend. It keeps one back in case a station is full."""
    careful = plan.kitchen.rules.has("reputation")
    return plan.slack - _services_due(plan) - careful


def _services_due(plan: Plan) -> int:
    needed = plan.kitchen.goal.served_each_shift
    return needed and max(0, needed - sum(order.served for order in plan.board.orders))


def _may_throw_out(plan: Plan) -> bool:
    kitchen = plan.kitchen
    return (
        kitchen.rules.has("throwing_out") and kitchen.deck_size > 0 and plan.has_room("reception")
    )


def _helps(plan: Plan, seat: int, card: PatronCard) -> bool:
    """Whether this patron would bring stars that the team lacks, or fill a quota of `seat`'s."""
    kitchen = plan.kitchen
    if card.stars and kitchen.reputation < kitchen.goal.reputation:
        return True
    for quota in kitchen.goal.quotas:
        if card.kind in quota.kinds:
            board = kitchen.boards[seat]
            taken = board.fed + [order.patron for order in board.orders]
            return sum(patron.card.kind in quota.kinds for patron in taken) < quota.each
    return False


def _is_picky(plan: Plan) -> bool:
    """True while the team is behind with its stars, or this cook with a quota late in the game."""
    kitchen = plan.kitchen
    shifts = kitchen.rules.shift_count
    if not (kitchen.goal.reputation or kitchen.goal.quotas):
        return False
    if kitchen.goal.quotas:
        return kitchen.shift > shifts / 2
    coming = sum(order.patron.card.stars for board in kitchen.boards for order in board.orders)
    return kitchen.reputation + coming < kitchen.goal.reputation * kitchen.shift / shifts
