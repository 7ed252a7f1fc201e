"""The rule of the sand timers: an action takes a timer that is ready, and a space that is free."""

from math import ceil

from kitchen_core.game import SECOND, Refusal, refuse
from kitchen_core.rush.rules.moves import Action
from kitchen_core.rush.rules.pieces import item_at
from kitchen_core.rush.rules.state import Kitchen
from kitchen_core.rush.rules.timers import Timer


def placement(kitchen: Kitchen, seat: int, action: Action) -> tuple[Timer, int | None] | Refusal:
    """The timer and space that this action would take, or why there are none."""
    timer, station = _pick_timer(kitchen, seat, action), action.station
    if isinstance(timer, Refusal):
        return timer
    if station == "van":
        return timer, None
    if action.space is None:
        index = timer.space if timer.station == station else kitchen.free_space(station)
        return (timer, index) if index is not None else _why_full(kitchen, station)
    space = item_at(kitchen.spaces[station], action.space)
    if space is None:
        return refuse("timers", "no_space", station=station)
    if space.marker:
        return refuse("timers", space.marker)
    if space.timer not in (None, timer.id):
        return refuse("timers", "taken")
    return timer, action.space


def _pick_timer(kitchen: Kitchen, seat: int, action: Action) -> Timer | Refusal:
    if action.timer is not None:
        return against_picking_up(kitchen, seat, action.timer) or kitchen.timers[action.timer]
    ready, station = kitchen.ready_timers(seat), action.station
    if not ready:
        return _why_none_is_ready(kitchen, seat)
    for timer in ready:
        if timer.station == station and action.space in (None, timer.space):
            return timer
    # Your own before a Temp, and one that is blocking a space before one in hand.
    return min(ready, key=lambda timer: (timer.owner is None, timer.space is None))


def against_picking_up(kitchen: Kitchen, seat: int, timer_id: int) -> Refusal | None:
    timer = item_at(kitchen.timers, timer_id)
    if timer is None or timer.owner not in (seat, None):
        return refuse("timers", "not_yours")
    if timer.on_strike:
        return refuse("strike", "on_strike")
    if timer.runs_out > kitchen.clock:
        return refuse("timers", "running", seconds=_seconds_to_go(kitchen, timer))
    return None


def _why_none_is_ready(kitchen: Kitchen, seat: int) -> Refusal:
    working = [timer for timer in kitchen.working_timers if timer.owner in (seat, None)]
    if not working:
        return refuse("strike", "all_on_strike")
    seconds = min(_seconds_to_go(kitchen, timer) for timer in working)
    return refuse("timers", "all_running" if len(working) > 1 else "running", seconds=seconds)


def _why_full(kitchen: Kitchen, station: str) -> Refusal:
    standing = [timer for timer in kitchen.timers if timer.station == station]
    idle = any(timer.runs_out <= kitchen.clock for timer in standing)
    return refuse("timers", "full_of_idle" if idle else "full", station=station)


def _seconds_to_go(kitchen: Kitchen, timer: Timer) -> int:
    return ceil((timer.runs_out - kitchen.clock) / SECOND)
