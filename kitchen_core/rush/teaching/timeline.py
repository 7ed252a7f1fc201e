"""A game played through again, to see where each timer's time went."""

from collections import Counter
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from kitchen_core.game import SECOND
from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.rules.state import Kitchen
from kitchen_core.rush.rules.timers import Timer
from kitchen_core.rush.teaching.slips import from_the_start

WORKING, IDLE, BLOCKED, STRIKING = "working", "idle", "blocked", "striking"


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


@dataclass
class Timeline:
    #: By timer id.
    stretches: dict[int, list[Stretch]] = field(default_factory=dict)
    #: By station: the milliseconds for which it had no free space.
    full: Counter[str] = field(default_factory=Counter)
    #: By station: the milliseconds for which it blocked timers, summed over the timers.
    queued: Counter[str] = field(default_factory=Counter)

    def seconds(self, timers: list[Timer], *states: str) -> float:
        rows = (self.stretches.get(timer.id, ()) for timer in timers)
        return sum(s.end - s.start for row in rows for s in row if s.state in states) / SECOND


# The lab asks several questions of each game, and one pass answers them all.
_done: WeakKeyDictionary[Game, tuple[tuple[int, int], Timeline]] = WeakKeyDictionary()


def timeline(game: Game) -> Timeline:
    progress = game.clock, len(game.history)
    if game not in _done or _done[game][0] != progress:
        _done[game] = progress, _play_through(game)
    return _done[game][1]


def _play_through(played: Game) -> Timeline:
    game, found = from_the_start(played), Timeline()
    for clock, seat, move in played.history:
        _watch_until(clock, game, found)
        game.play(seat, move)
    _watch_until(played.clock, game, found)
    return found


def _watch_until(clock: int, game: Game, found: Timeline) -> None:
    kitchen = game.kitchen
    # Only a move changes which spaces are taken, and the buzzer stops the clock.
    full = [station for station in kitchen.spaces if kitchen.free_space(station) is None]
    while game.clock < clock and game.running:
        start, end = game.clock, min(clock, game.next_moment())
        for station in full:
            found.full[station] += end - start
        for timer in kitchen.timers:
            if timer.runs_out > start:
                state = WORKING
            elif timer.on_strike:
                state = STRIKING
            elif queue := _queue_of(timer, kitchen, full):
                state = BLOCKED
                found.queued[queue] += end - start
            else:
                state = IDLE
            row = found.stretches.setdefault(timer.id, [])
            if row and row[-1].state == state:
                row[-1].end = end
            else:
                row.append(Stretch(state, start, end, len(game.history)))
        game.advance(end)


def _queue_of(timer: Timer, kitchen: Kitchen, full: list[str]) -> str | None:
    """The station that a ready timer waits for, if every one that its cook could use is full."""
    if timer.owner is None or not full:
        return None
    queue = None
    for station in kitchen.stations_wanted(timer.owner):
        if station not in full or kitchen.has_room(station, kitchen.ready_timers(timer.owner)):
            return None
        queue = queue or station
    return queue
