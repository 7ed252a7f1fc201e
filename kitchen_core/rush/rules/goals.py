"""The printed goals of the scenarios and Missions."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from kitchen_core.rush.rules.cards import CHALLENGING, FRIEND, REGULAR, VIP
from kitchen_core.rush.rules.knobs import Rules
from kitchen_core.rush.words import Count, joined, say


class Quota(NamedTuple):
    """Each player must serve this many patrons of these kinds."""

    id: str
    kinds: tuple[str, ...]
    each: int


@dataclass(frozen=True)
class Goal:
    """What the team needs at the end. Every number is a minimum, and 0 asks for nothing."""

    meals: int = 0
    meals_each: int = 0
    coins: int = 0
    reputation: int = 0
    #: Correct orders that each player must bring out by Service in every shift.
    served_each_shift: int = 0
    quotas: tuple[Quota, ...] = ()

    @property
    def numbers(self) -> dict[str, int]:
        """Those of `meals`, `meals_each`, `coins` and `reputation` that apply."""
        names = ("meals", "meals_each", "coins", "reputation")
        return {name: getattr(self, name) for name in names if getattr(self, name)}

    def __str__(self) -> str:
        parts = self.numbers | {"served_each_shift": self.served_each_shift}
        parts |= {quota.id: quota.each for quota in self.quotas}
        return joined([say(f"goals.{name}", n=Count(n)) for name, n in parts.items() if n])


class Target(NamedTuple):
    """One part of the goal, and how far the team has come. `seat` is None for the whole team."""

    id: str
    have: int
    need: int
    seat: int | None = None

    @property
    def met(self) -> bool:
        return self.have >= self.need

    @property
    def label(self) -> str:
        return say(f"targets.{self.id}")


# Each row is for 2, 3 and 4 players.
_SCENARIOS = {
    (1, "normal"): {"meals_each": (2, 2, 2)},
    (2, "normal"): {"meals": (5, 8, 10)},
    (3, "normal"): {"coins": (16, 25, 32)},
    (3, "challenge"): {"coins": (22, 34, 46)},
    (4, "normal"): {"coins": (24, 35, 48)},
    (4, "challenge"): {"coins": (32, 48, 64)},
    (5, "normal"): {"coins": (1, 1, 1)},
    (5, "challenge"): {"coins": (10, 14, 18)},
    (6, "normal"): {"coins": (1, 1, 1), "reputation": (3, 4, 5)},
    (6, "challenge"): {"coins": (12, 16, 20), "reputation": (5, 7, 9)},
    (7, "normal"): {"coins": (6, 10, 14), "reputation": (8, 11, 14)},
    (7, "challenge"): {"coins": (20, 30, 40), "reputation": (12, 19, 24)},
    (8, "normal"): {"coins": (8, 12, 16), "reputation": (8, 11, 14)},
    (8, "challenge"): {"coins": (14, 22, 28), "reputation": (15, 21, 28)},
}
_MISSIONS = {
    1: {"served_each_shift": (2, 2, 2)},
    2: {"meals": (14, 21, 28)},
    3: {"coins": (12, 18, 24)},
    4: _SCENARIOS[8, "normal"],  # The rulebook gives this Mission no goal of its own.
    5: {"coins": (16, 24, 32), "reputation": (14, 21, 28)},
}
_MISSION_3_QUOTAS = (
    Quota("ordinary_each", (FRIEND, REGULAR), 4),
    Quota("challenging_each", (CHALLENGING,), 3),
    Quota("vips_each", (VIP,), 2),
)


def goal_for(rules: Rules, players: int) -> Goal:
    printed = _MISSIONS[rules.mission] if rules.mission else _SCENARIOS[rules.scenario, rules.goal]
    numbers = {name: row[players - 2] for name, row in printed.items()}
    knobs = {
        "meals": rules.meal_goal,
        "coins": rules.coin_goal,
        "reputation": rules.reputation_goal,
    }
    numbers |= {name: value for name, value in knobs.items() if value is not None}
    goal = Goal(quotas=_MISSION_3_QUOTAS if rules.mission == 3 else ())
    return replace(goal, **numbers)  # type: ignore[arg-type]
