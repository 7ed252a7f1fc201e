"""A shift of Kitchen Rush: place a timer, do its action, wait for the sand, until the buzzer."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from kitchen_core.game import ByKind, Move, Refusal
from kitchen_core.rush.rules import (
    cooking,
    dining,
    errands,
    labels,
    legality,
    mistakes,
    moves,
    setup,
    shifts,
)
from kitchen_core.rush.rules.knobs import Rules
from kitchen_core.rush.rules.legality.placing import placement
from kitchen_core.rush.rules.report import WON
from kitchen_core.rush.rules.state import SHIFT, Kitchen, State
from kitchen_core.rush.words import WORDS


def _place_timer(state: State, seat: int, action: moves.Action) -> None:
    place, station = placement(state.kitchen, seat, action), action.station
    assert not isinstance(place, Refusal)
    timer, space = place
    state.kitchen.place(timer, station, space)
    state.tell("placed", "timers", seat, timer=timer.id, station=station, space=space)
    if isinstance(action, moves.TakeIngredients | moves.TakeSpices) and state.edition > 1:
        state.kitchen.visiting[seat] = station
    else:
        state.kitchen.visiting.pop(seat, None)


def _lift_timer(state: State, seat: int, move: moves.Lift) -> None:
    state.kitchen.lift(state.kitchen.timers[move.timer])
    state.tell("lifted", "timers", seat, timer=move.timer)


_EFFECTS: ByKind[Callable[[State, int, Any], None]] = ByKind({
    moves.Seat: dining.seat_patrons,
    moves.ThrowOut: dining.throw_out,
    moves.TakeOrder: dining.take_order,
    moves.Serve: dining.serve,
    moves.TakePlate: cooking.take_plate,
    moves.TakeIngredients: cooking.take_ingredients,
    moves.TakeSpices: cooking.take_spices,
    moves.Cook: cooking.cook,
    moves.PutRight: cooking.put_right,
    moves.Dump: cooking.dump,
    moves.Wash: errands.wash,
    moves.BuyIngredients: errands.buy_ingredients,
    moves.BuySpices: errands.buy_spices,
    moves.LatePayment: errands.pay_late,
    moves.UseOffice: errands.use_office,
    moves.Lift: _lift_timer,
    moves.StartShift: shifts.start,
    moves.Strike: shifts.pick_striker,
})  # fmt: skip


class Game(State):
    """Everybody cooks at once. The first shift is open from the start, at clock 0."""

    id = "rush"
    rules_type = Rules
    move_types = moves.MOVES
    words = WORDS
    player_counts = range(2, 5)
    cooperative = True
    realtime = True
    move_limit = 20_000

    _set_up = setup.set_up
    _guess = setup.guess
    _candidates = legality.candidates
    _objection = legality.objection

    def to_act(self) -> Sequence[int]:
        return () if self.ending else range(self.players)

    def _apply(self, seat: int, move: Move) -> None:
        if isinstance(move, moves.Action) and not self.kitchen.continues_visit(seat, move):
            _place_timer(self, seat, move)
        if self._referee and "ready" in self._referee.at:
            waiting = [order for order in self.kitchen.boards[seat].orders if not order.correct]
            _EFFECTS[type(move)](self, seat, move)
            for order in (each for each in waiting if each.correct):
                self._referee.reach(self, "ready", seat, {"name": order.name})
        else:
            _EFFECTS[type(move)](self, seat, move)

    def describe(self, seat: int, move: Move) -> str:
        return labels.label(self.kitchen, seat, move)

    def warning(self, seat: int, move: Move) -> Refusal | None:
        return None if self.why_not(seat, move) else mistakes.warning(self.kitchen, seat, move)

    # The clock.

    @property
    def running(self) -> bool:
        return self.kitchen.phase == SHIFT

    def next_moment(self) -> int:
        moment, now = self.kitchen.shift_end, self.clock
        for timer in self.kitchen.timers:
            if now < timer.runs_out < moment:
                moment = timer.runs_out
        return moment

    def _on_time(self) -> None:
        self.kitchen.clock = self.clock
        if self.clock >= self.kitchen.shift_end:
            shifts.close(self)

    def end_shift(self) -> None:
        """Let the clock run to the buzzer, and settle up. Between shifts it does nothing."""
        self.advance(self.kitchen.shift_end)

    # How it stands.

    def view(self, seat: int | None) -> Kitchen:
        return self.kitchen

    @property
    def coins(self) -> int:
        return self.kitchen.coins

    @property
    def reputation(self) -> int:
        return self.kitchen.reputation

    def scores(self) -> Sequence[float]:
        """The team's coins for every seat; or its meals, until there are coins."""
        return [self.coins if self.rules.has("earnings") else self.kitchen.meals] * self.players

    def winners(self) -> Sequence[int]:
        report = self.kitchen.report
        return list(range(self.players)) if report and report.outcome == WON else []

    def resources(self) -> Mapping[str, float]:
        kitchen = self.kitchen
        return {
            WORDS.say("resources.coins"): kitchen.coins,
            WORDS.say("resources.reputation"): kitchen.reputation,
            WORDS.say("resources.meals"): kitchen.meals,
            WORDS.say("resources.ingredients"): sum(
                sum(room.values()) for room in kitchen.storerooms
            ),
            WORDS.say("resources.spices"): sum(kitchen.spice_bag.values()),
            WORDS.say("resources.clean_plates"): sum(kitchen.clean.values()),
        }
