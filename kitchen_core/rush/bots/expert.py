"""A practised cook, and the coach."""

from collections.abc import Sequence

from kitchen_core.rush import moves
from kitchen_core.rush.bots import jobs
from kitchen_core.rush.bots.cook import Job, TeamCook
from kitchen_core.rush.bots.plan import HOPELESS, Plan
from kitchen_core.rush.moves import Action
from kitchen_core.rush.patrons import PatronCard

#: What a star is worth in coins while the goal still needs stars.
STAR = 3


class Expert(TeamCook):
    """Takes as many orders as it can finish, and then makes one trip do for all of them."""

    def jobs(self, plan: Plan) -> Sequence[Job]:
        # Cooking comes before fetching, so that orders pile up and share a visit.
        work = jobs.cook, jobs.wash, jobs.shop, jobs.fetch, jobs.season
        spare_time = jobs.serve, jobs.seat_patrons, self.throw_out, self.tidy_ahead
        if self._slack(plan) <= 0:
            return *work, jobs.pay_striker, *spare_time
        first = jobs.pay_striker, self.seat_two, self.take_order
        return *first, *work, *spare_time

    def seat_two(self, plan: Plan) -> Action | None:
        """Seat patrons when a whole visit's worth will fit."""
        kitchen = plan.kitchen
        if kitchen.seatable < min(2, kitchen.limits.seat, kitchen.deck_size):
            return None
        if not kitchen.rules.has("earnings") and any(kitchen.tables) and not plan.board.orders:
            return None
        return jobs.seat_patrons(plan)

    def take_order(self, plan: Plan) -> Action | None:
        """The order that is worth most for its work, of those that there is time to finish."""
        best, best_rate, slack = None, 0.0, self._slack(plan)
        for table, card in self.orders_on_offer(plan):
            work = plan.extra_work(card)
            if work <= slack and (rate := self.worth(plan, card) / (work + 2)) > best_rate:
                best, best_rate = table, rate
        return None if best is None else moves.TakeOrder(best)

    def worth(self, plan: Plan, card: PatronCard) -> float:
        """Roughly what an order does for the goal, in coins."""
        kitchen = plan.kitchen
        goal, rules = kitchen.goal, kitchen.rules
        if not rules.has("earnings") or goal.served_each_shift:
            return 1
        worth = card.coins + rules.drink_price + (STAR if goal.meals else 0)
        if goal.reputation > kitchen.reputation:
            worth += STAR * card.stars
        if goal.quotas:
            return worth * self._quota_weight(plan, card)
        return worth

    def throw_out(self, plan: Plan) -> Action | None:
        """Make way for new patrons when those who wait are no use."""
        kitchen = plan.kitchen
        if not kitchen.rules.has("throwing_out") or not kitchen.deck_size or kitchen.seatable:
            return None
        useless = [t for t, card in self.orders_on_offer(plan) if plan.extra_work(card) >= HOPELESS]
        return moves.ThrowOut(tuple(useless[: kitchen.rules.seat_limit])) if useless else None

    def tidy_ahead(self, plan: Plan) -> Action | None:
        if plan.kitchen.shift == plan.kitchen.rules.shift_count:
            return None
        return jobs.wash_ahead(plan) or jobs.stock_up(plan)

    def _slack(self, plan: Plan) -> int:
        """The actions that it is free to spend."""
        served = sum(order.served for order in plan.board.orders)
        return plan.slack - max(0, plan.kitchen.goal.served_each_shift - served)

    def _quota_weight(self, plan: Plan, card: PatronCard) -> float:
        kitchen = plan.kitchen
        quota = next(quota for quota in kitchen.goal.quotas if card.kind in quota.kinds)

        def lacks(seat: int) -> bool:
            board = kitchen.boards[seat]
            taken = board.fed + [order.patron for order in board.orders]
            return sum(patron.card.kind in quota.kinds for patron in taken) < quota.each

        if lacks(plan.seat):
            return 4
        return 0 if card.stars and any(map(lacks, range(kitchen.players))) else 1
