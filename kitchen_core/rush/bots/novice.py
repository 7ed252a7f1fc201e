"""A first-time cook."""

from collections.abc import Sequence
from dataclasses import replace

from kitchen_core.rush.bots import jobs
from kitchen_core.rush.bots.cook import Job, TeamCook
from kitchen_core.rush.bots.plan import Plan
from kitchen_core.rush.rules import moves
from kitchen_core.rush.rules.moves import Action


class Novice(TeamCook):
    """Has slow hands, finishes one order before taking the next, and sometimes errs."""

    slowness = 2.0
    #: The chance of a wrong ingredient at each visit to a storeroom.
    slips = 0.06

    def jobs(self, plan: Plan) -> Sequence[Job]:
        if plan.open:
            return jobs.wash, self.fetch, jobs.cook, jobs.season, jobs.shop, jobs.seat_patrons
        return jobs.pay_striker, jobs.serve, self.take_order, jobs.seat_anybody, jobs.wash_ahead

    def take_order(self, plan: Plan) -> Action | None:
        """Any order that there seems to be time for."""
        offered = self.orders_on_offer(plan)
        tables = [table for table, card in offered if plan.extra_work(card) <= plan.actions]
        return moves.TakeOrder(self.chance.choice(tables)) if tables else None

    def fetch(self, plan: Plan) -> Action | None:
        visit = jobs.fetch(plan)
        if not isinstance(visit, moves.TakeIngredients) or self.chance.fraction() >= self.slips:
            return visit
        *right, (dish, _) = picks = plan.kitchen.picks_meant(plan.seat, visit)
        room, taken = plan.kitchen.storerooms[visit.room], [item for _, item in picks]
        others = [item for item in room if room[item] and item not in taken]
        return (
            replace(visit, picks=(*right, (dish, self.chance.choice(others)))) if others else visit
        )
