"""Sand timers, and the action spaces that they stand on."""

from dataclasses import dataclass

from kitchen_core.rush.rules import setup
from kitchen_core.rush.rules.extras import Card, Limits
from kitchen_core.rush.rules.knobs import Rules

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


def lay_spaces(
    rules: Rules, players: int, limits: Limits, office_done: list[str], event: Card | None
) -> dict[str, list[Space]]:
    """Every station's spaces for one shift, empty and with their markers on."""
    counts = setup.open_spaces(rules, players)
    counts["stove"] += limits.extra_stoves
    spaces = {station: [Space() for _ in range(count)] for station, count in counts.items()}
    if rules.has("office") and "technician" not in office_done and counts["stove"] > 1:
        spaces["stove"][0].marker = BROKEN
    if rules.has("office") and "locksmith" not in office_done:
        for space in spaces["store2"]:
            space.marker = LOCKED
    if event and event.shuts:
        usable = [space for space in spaces[event.shuts] if not space.marker]
        # An Event never shuts a station's last space.
        for space in usable[1:][-event.by :]:
            space.marker = BROKEN
    for station, printed in setup.PRINTED_SPACES.items():
        spaces[station] += [Space(UNAVAILABLE) for _ in range(printed - counts[station])]
    return spaces


def strike_order(timers: list[Timer]) -> list[Timer]:
    """The working timers, with those whose strike hurts least first.

    Temps go first, then the players with the most timers at work, from the last seat.
    """
    working = [timer for timer in timers if not timer.on_strike]

    def spare(timer: Timer) -> tuple[bool, int, int]:
        earlier = sum(other.owner == timer.owner and other.id < timer.id for other in working)
        return timer.owner is None, earlier, timer.id

    return sorted(working, key=spare, reverse=True)
