"""What the Kitchen Rush lessons read from a finished shift."""

from typing import NamedTuple

from kitchen_core import rush
from kitchen_core.game import SECOND


class Stand(NamedTuple):
    """One action: a timer at a station, from when it was placed until its sand ran out."""

    timer: int
    seat: int | None
    station: str
    start: float
    end: float


def stands(game: rush.Game) -> list[Stand]:
    """Every action of a one-shift game, in seconds, cut off at the buzzer."""
    found = []
    for event in game.events:
        if event.kind == "placed":
            timer = game.kitchen.timers[event.facts["timer"]]
            end = min(game.clock, event.clock + timer.lasts)
            station = str(event.facts["station"])
            found.append(Stand(timer.id, event.seat, station, event.clock / SECOND, end / SECOND))
    return found
