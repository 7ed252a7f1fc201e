"""What the bots share: hands that take time, and good manners."""

from collections.abc import Callable, Sequence

from kitchen_core.bots import Bot, Turn
from kitchen_core.game import SECOND, Move
from kitchen_core.rush.bots import reasons
from kitchen_core.rush.bots.plan import Plan
from kitchen_core.rush.rules import moves
from kitchen_core.rush.rules.cards import PatronCard
from kitchen_core.rush.rules.dishes import CORRECT
from kitchen_core.rush.rules.moves import Action
from kitchen_core.rush.rules.state import BREAK, STRIKE, Kitchen
from kitchen_core.rush.rules.timers import FREE, Timer, strike_order

Job = Callable[[Plan], Action | None]

#: How long a bot lets a Temp stand idle, in case a person wants it.
_TEMP_IS_FOR_PEOPLE = 10 * SECOND


class Hands(Bot[Kitchen]):
    """A bot that needs a person's time for each move."""

    #: Its time for a move, as a multiple of the knob `bot_seconds`.
    slowness = 1.0

    def pace(self, turn: Turn[Kitchen]) -> int:
        return int(turn.rules.bot_seconds * self.slowness * SECOND)

    def pause(self, turn: Turn[Kitchen]) -> int:
        # Uneven hands, so that the first seat does not win every race for a space.
        return int(self.pace(turn) * (0.7 + 0.6 * self.chance.fraction()))

    def explain(self, turn: Turn[Kitchen], move: Move) -> str:
        return reasons.reason(turn.view, turn.seat, move)


class TeamCook(Hands):
    """Does the first of its `jobs` that there is a move and a space for."""

    def jobs(self, plan: Plan) -> Sequence[Job]:
        raise NotImplementedError

    def choose(self, turn: Turn[Kitchen]) -> Move | None:
        kitchen = turn.view
        if kitchen.phase == BREAK:
            return moves.StartShift()
        if kitchen.phase == STRIKE:
            return moves.Strike(strike_order(kitchen.timers)[0].id)
        ready = self._timers_to_use(kitchen, turn.seat)
        if (tidying := _tidy_up(turn, thorough=bool(ready))) or not ready:
            return tidying
        plan = Plan(kitchen, turn.seat, ready, self.pace(turn))
        for job in self.jobs(plan):
            action = job(plan)
            fits = action and plan.has_room(action.station) and self._leaves_room(plan, action)
            if action and fits and not turn.forbids(action):
                return action
        return next((moves.Lift(timer.id) for timer in ready if timer.space is not None), None)

    def orders_on_offer(self, plan: Plan) -> list[tuple[int, PatronCard]]:
        """The tables whose orders it may take, leaving one for each person with nothing to do."""
        kitchen = plan.kitchen
        if kitchen.rules.forgiving:
            usable = sum(not order.dishes[0].fault for order in plan.board.orders)
            if 0 < kitchen.goal.meals_each <= usable and not kitchen.goal.meals:
                return []
        waiting = [(table, patron.card) for table, patron in enumerate(kitchen.tables) if patron]
        idle = sum(_wants_an_order(kitchen, seat) for seat in self.people - {plan.seat})
        return (
            waiting
            if len(waiting) > min(idle, len(kitchen.tables) - 1) or not kitchen.deck_size
            else []
        )

    def _timers_to_use(self, kitchen: Kitchen, seat: int) -> list[Timer]:
        ready = kitchen.ready_timers(seat)
        if not self.people or seat in self.people:
            return ready
        since = kitchen.clock - _TEMP_IS_FOR_PEOPLE
        return [timer for timer in ready if timer.owner is not None or timer.runs_out <= since]

    def _leaves_room(self, plan: Plan, action: Action) -> bool:
        """False if it would take the last of several spaces that a person could use right now."""
        kitchen, station = plan.kitchen, action.station
        if not self.people or plan.seat in self.people or station == "van":
            return True
        states = [space.state for space in kitchen.spaces[station] if not space.marker]
        if len(states) == 1 or states.count(FREE) != 1:
            return True
        if any(timer.station == station for timer in plan.ready):
            return True
        if any(timer.station == station and timer.owner in self.people for timer in kitchen.timers):
            return True
        return not any(
            kitchen.ready_timers(seat) and station in kitchen.stations_wanted(seat)
            for seat in self.people
        )


def _wants_an_order(kitchen: Kitchen, seat: int) -> bool:
    board = kitchen.boards[seat]
    enough = 0 < kitchen.goal.meals_each <= len(board.orders)
    return not enough and all(dish.state == CORRECT for dish in board.dishes)


def _tidy_up(turn: Turn[Kitchen], *, thorough: bool) -> Move | None:
    """A move that needs no timer: fetch a plate, or deal with a spoiled dish."""
    kitchen = turn.view
    for index, dish in enumerate(kitchen.boards[turn.seat].dishes):
        if dish.plate is None:
            if size := kitchen.clean_plate_for(dish.recipe.plate):
                return moves.TakePlate(index, size)
        elif thorough and not dish.served and dish.fault:
            if kitchen.rules.has("mistakes") and not turn.forbids(moves.Dump(index)):
                return moves.Dump(index)
            if kitchen.can_put_right(dish):
                return moves.PutRight(index)
    return None
