"""What all moves share, and the rule of the sand timers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import TYPE_CHECKING, ClassVar, TypeVar

from kitchen_core.game import SECOND, Move, Refusal, refuse
from kitchen_core.rush.rules.state import SHIFT, Kitchen
from kitchen_core.rush.rules.timers import Timer
from kitchen_core.rush.words import Count, Name

if TYPE_CHECKING:
    from kitchen_core.rush.rules.game import Game

T = TypeVar("T")


def item_at(items: Sequence[T], index: object) -> T | None:
    """`items[index]`, or None for anything that is not a place in `items`."""
    return items[index] if type(index) is int and 0 <= index < len(items) else None


def all_among(items: object, known: Sequence[str]) -> bool:
    return isinstance(items, tuple) and all(item in known for item in items)


@dataclass(frozen=True, slots=True)
class KitchenMove(Move):
    """A move states its own rule: `objection` says when it is refused, `apply` what it does."""

    #: The id of the rule that allows it.
    rule: ClassVar[str]
    phase: ClassVar[str] = SHIFT

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        return None

    def apply(self, game: "Game", seat: int) -> None:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Action(KitchenMove):
    """A move that takes a sand timer. All of it happens at once; the sand is the wait after.

    Leave `timer` and `space` out, and free ones are picked.
    """

    timer: int | None = field(default=None, kw_only=True, repr=False)
    space: int | None = field(default=None, kw_only=True, repr=False)

    at: ClassVar[str]

    @property
    def station(self) -> str:
        return self.at

    def placement(self, kitchen: Kitchen, seat: int) -> tuple[Timer, int | None] | Refusal:
        """The timer and space that this action would take, or why there are none."""
        timer, station = self._pick_timer(kitchen, seat), self.station
        if isinstance(timer, Refusal):
            return timer
        if station == "van":
            return timer, None
        if self.space is None:
            index = timer.space if timer.station == station else kitchen.free_space(station)
            return (timer, index) if index is not None else _why_full(kitchen, station)
        space = item_at(kitchen.spaces[station], self.space)
        if space is None:
            return refuse("timers", "no_space", station=Name(station))
        if space.marker:
            return refuse("timers", space.marker)
        if space.timer not in (None, timer.id):
            return refuse("timers", "taken")
        return timer, self.space

    def _pick_timer(self, kitchen: Kitchen, seat: int) -> Timer | Refusal:
        if self.timer is not None:
            return objection_to_timer(kitchen, seat, self.timer) or kitchen.timers[self.timer]
        ready, station = kitchen.ready_timers(seat), self.station
        if not ready:
            return _why_none_is_ready(kitchen, seat)
        if len(ready) == 1:
            return ready[0]
        for timer in ready:
            if timer.station == station and self.space in (None, timer.space):
                return timer
        # Your own before a Temp, and one that is blocking a space before one in hand.
        return min(ready, key=lambda timer: (timer.owner is None, timer.space is None))


def objection_to_timer(kitchen: Kitchen, seat: int, timer_id: int) -> Refusal | None:
    """Why `seat` may not pick this timer up."""
    timer = item_at(kitchen.timers, timer_id)
    if timer is None or timer.owner not in (seat, None):
        return refuse("timers", "not_yours")
    if timer.on_strike:
        return refuse("strike", "on_strike")
    if timer.runs_out > kitchen.clock:
        return refuse("timers", "running", seconds=_seconds_to_go(kitchen, timer))
    return None


def _why_none_is_ready(kitchen: Kitchen, seat: int) -> Refusal:
    working = [t for t in kitchen.timers if t.owner in (seat, None) and not t.on_strike]
    if not working:
        return refuse("strike", "all_on_strike")
    seconds = min(_seconds_to_go(kitchen, timer) for timer in working)
    return refuse("timers", "running" if len(working) == 1 else "all_running", seconds=seconds)


def _why_full(kitchen: Kitchen, station: str) -> Refusal:
    standing = [timer for timer in kitchen.timers if timer.station == station]
    idle = any(timer.runs_out <= kitchen.clock for timer in standing)
    return refuse("timers", "full_of_idle" if idle else "full", station=Name(station))


def _seconds_to_go(kitchen: Kitchen, timer: Timer) -> Count:
    return Count(ceil((timer.runs_out - kitchen.clock) / SECOND))


@dataclass(frozen=True, slots=True)
class Lift(KitchenMove):
    """Take back a timer whose sand has run out, so that its space is free for others."""

    timer: int

    rule = "timers"

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        if refusal := objection_to_timer(kitchen, seat, self.timer):
            return refusal
        return None if kitchen.timers[self.timer].station else refuse("timers", "in_hand")

    def apply(self, game: "Game", seat: int) -> None:
        game.kitchen.lift(game.kitchen.timers[self.timer])
        game.tell("lifted", self.rule, seat, timer=self.timer)
