"""A finished game, played through again to see where the time went and which moves were slips."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

from kitchen_core.game import SECOND, Refusal, Step
from kitchen_core.rush import coach, moves
from kitchen_core.rush.dishes import Order
from kitchen_core.rush.game import Game
from kitchen_core.rush.kitchen import Kitchen
from kitchen_core.rush.timers import Timer

WORKING, IDLE, BLOCKED, STRIKING = "working", "idle", "blocked", "on strike"


@dataclass(slots=True)
class Stretch:
    """A time in which one timer stayed in one state. `step` is the moves made before it."""

    state: str
    start: int
    end: int
    step: int

    @property
    def seconds(self) -> float:
        return (self.end - self.start) / SECOND


class Slip(NamedTuple):
    """A move that the coach would have warned of, and the order that it harmed."""

    step: int
    seat: int
    warning: Refusal
    patron: int | None
    #: The actions that the order had taken so far, if this move ruined one of its dishes.
    wasted: int


@dataclass
class Review:
    #: By timer id.
    stretches: dict[int, list[Stretch]] = field(default_factory=dict)
    slips: list[Slip] = field(default_factory=list)
    #: By station: the milliseconds for which it had no free space.
    full: Counter[str] = field(default_factory=Counter)
    #: By station: the milliseconds for which ready timers had nowhere else to go.
    queued: Counter[str] = field(default_factory=Counter)

    def seconds(self, state: str, timers: list[Timer]) -> float:
        mine = (each for timer in timers for each in self.stretches.get(timer.id, ()))
        return sum(each.seconds for each in mine if each.state == state)


# The lab asks several questions of each game, and one pass answers them all.
_done: WeakKeyDictionary[Game, tuple[tuple[int, int], Review]] = WeakKeyDictionary()


def review(game: Game) -> Review:
    progress = game.clock, len(game.history)
    if game not in _done or _done[game][0] != progress:
        _done[game] = progress, _play_through(game)
    return _done[game][1]


def _play_through(played: Game) -> Review:
    game, found = type(played)(played.rules, played.players, played.seed), Review()
    for step in played.history:
        _watch_until(step.clock, game, found)
        _make_move(step, game, found)
    _watch_until(played.clock, game, found)
    return found


def _watch_until(clock: int, game: Game, found: Review) -> None:
    kitchen = game.kitchen
    while game.clock < clock and game.running:
        start, end = game.clock, min(clock, game.next_moment())
        full = [station for station in kitchen.spaces if kitchen.free_space(station) is None]
        for station in full:
            found.full[station] += end - start
        for timer in kitchen.timers:
            state, queue = _state_of(timer, kitchen, full)
            if queue:
                found.queued[queue] += end - start
            row = found.stretches.setdefault(timer.id, [])
            if row and row[-1].state == state:
                row[-1].end = end
            else:
                row.append(Stretch(state, start, end, len(game.history)))
        game.advance(end)


def _state_of(timer: Timer, kitchen: Kitchen, full: list[str]) -> tuple[str, str | None]:
    """A ready timer is blocked when every station that its cook has a use for is full."""
    if timer.on_strike:
        return STRIKING, None
    if timer.runs_out > kitchen.clock:
        return WORKING, None
    if timer.owner is not None and full:
        wanted, ready = kitchen.stations_wanted(timer.owner), kitchen.ready_timers(timer.owner)
        if wanted and not any(kitchen.has_room(station, ready) for station in wanted):
            return BLOCKED, wanted[0]
    return IDLE, None


def _make_move(step: Step, game: Game, found: Review) -> None:
    _, seat, move = step
    warning = coach.warning(game.kitchen, seat, move)
    if warning is None:
        game.play(seat, move)
        return
    board = game.kitchen.boards[seat]
    before = {order.patron.id: order.snapshot() for order in board.orders}
    game.play(seat, move)
    changed = [order for order in board.orders if order != before.get(order.patron.id)]
    # One trip may touch several orders, and the one to blame is the one that it ruined.
    ruined = [order for order in changed if _faults(order) > _faults(before.get(order.patron.id))]
    order = next(iter(ruined or changed), None)
    if ruined or isinstance(move, moves.Dump):
        wasted = _actions_in(ruined[0] if ruined else before[changed[0].patron.id])
    else:
        wasted = 0
    patron = order.patron.id if order else None
    found.slips.append(Slip(len(game.history) - 1, seat, warning, patron, wasted))


def _faults(order: Order | None) -> int:
    return sum(bool(dish.fault) for dish in order.dishes) if order else 0


def _actions_in(order: Order) -> int:
    """About how many actions have gone into an order's food."""
    return sum(bool(dish.ingredients) + bool(dish.spices) + dish.row for dish in order.dishes)
