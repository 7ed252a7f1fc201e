"""The Missions: each is the last scenario with a goal of its own, and perhaps a harder start."""

from collections.abc import Mapping
from typing import NamedTuple

from kitchen_core.rush.rules.cards import CHALLENGING, FRIEND, REGULAR, VIP

#: A goal's numbers by name, each for 2, 3 and 4 players.
PrintedGoal = Mapping[str, tuple[int, int, int]]


class Quota(NamedTuple):
    """Each player must serve this many patrons of these kinds."""

    id: str
    kinds: tuple[str, ...]
    each: int


class Mission(NamedTuple):
    #: None where the rulebook gives none, so that the scenario's own stands.
    goal: PrintedGoal | None = None
    quotas: tuple[Quota, ...] = ()
    #: All but one of each player's timers start on strike.
    starts_on_strike: bool = False
    #: The storerooms and the spice bag start empty.
    starts_empty: bool = False
    #: The ids of the Office cards that stay in the box.
    left_out: tuple[str, ...] = ()


NO_MISSION = Mission()
MISSIONS = {
    1: Mission({"served_each_shift": (2, 2, 2)}),
    2: Mission({"meals": (14, 21, 28)}, starts_on_strike=True),
    3: Mission(
        {"coins": (12, 18, 24)},
        quotas=(
            Quota("ordinary_each", (FRIEND, REGULAR), 4),
            Quota("challenging_each", (CHALLENGING,), 3),
            Quota("vips_each", (VIP,), 2),
        ),
    ),
    4: Mission(starts_empty=True, left_out=("locksmith",)),
    5: Mission({"coins": (16, 24, 32), "reputation": (14, 21, 28)}),
}
