"""Sand timers, and the action spaces that they stand on."""

from dataclasses import dataclass

FREE, TAKEN = "free", "taken"
UNAVAILABLE, BROKEN, LOCKED = "unavailable", "broken", "locked"


@dataclass(slots=True)
class Timer:
    """A sand timer. Times are milliseconds on the game's clock."""

    id: int
    #: None for a Temp, whom anybody may use.
    owner: int | None
    lasts: int
    runs_out: int = 0
    #: Where it stands; None while it is in hand. At the van it has a station but no space.
    station: str | None = None
    space: int | None = None
    on_strike: bool = False


@dataclass(slots=True)
class Space:
    #: The marker that covers it, if any: UNAVAILABLE, BROKEN or LOCKED.
    marker: str = ""
    #: The id of the timer on it. One whose sand has run out still takes the space.
    timer: int | None = None

    @property
    def state(self) -> str:
        return self.marker or (FREE if self.timer is None else TAKEN)


def strike_order(timers: list[Timer]) -> list[Timer]:
    """The working timers, with those whose strike hurts least first.

    Temps go first, then the players with the most timers at work, from the last seat.
    """
    working = [timer for timer in timers if not timer.on_strike]

    def spare(timer: Timer) -> tuple[bool, int, int]:
        earlier = sum(other.owner == timer.owner and other.id < timer.id for other in working)
        return timer.owner is None, earlier, timer.id

    return sorted(working, key=spare, reverse=True)
