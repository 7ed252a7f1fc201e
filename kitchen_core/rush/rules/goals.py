"""What the team must reach, and the printed goals of the scenarios."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kitchen_core.copying import Fixed
from kitchen_core.rush.rules.knobs import Rules
from kitchen_core.rush.rules.missions import PrintedGoal, Quota
from kitchen_core.rush.words import WORDS
from kitchen_core.words import listed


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
        return WORDS.say(f"targets.{self.id}")


@dataclass(frozen=True)
class Goal(Fixed):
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

    @property
    def is_personal(self) -> bool:
        """True if it matters whose order is whose."""
        return bool(self.meals_each or self.served_each_shift or self.quotas)

    def targets(
        self, coins: int, reputation: int, fed: Sequence[Mapping[str, int]], served: Sequence[int]
    ) -> tuple[Target, ...]:
        """Each part, given each seat's meals by kind of patron and its Service in this shift."""
        meals = [sum(kinds.values()) for kinds in fed]
        targets = self.team_targets(sum(meals), coins, reputation)
        for seat, kinds in enumerate(fed):
            targets.append(Target("meals_each", meals[seat], self.meals_each, seat))
            targets.append(Target("served_each_shift", served[seat], self.served_each_shift, seat))
            for quota in self.quotas:
                have = sum(kinds.get(kind, 0) for kind in quota.kinds)
                targets.append(Target(quota.id, have, quota.each, seat))
        return tuple(target for target in targets if target.need)

    def team_targets(self, meals: int, coins: int, reputation: int) -> list[Target]:
        """The parts that the team shares."""
        targets = [Target("meals", meals, self.meals)]
        targets.append(Target("coins", coins, self.coins))
        targets.append(Target("reputation", reputation, self.reputation))
        return [target for target in targets if target.need]

    def __str__(self) -> str:
        parts = self.numbers | {"served_each_shift": self.served_each_shift}
        parts |= {quota.id: quota.each for quota in self.quotas}
        asked = [WORDS.say(f"goals.{name}", n=n) for name, n in parts.items() if n]
        return listed(asked) or WORDS.say("phrases.nothing")


_SCENARIOS: dict[tuple[int, str], PrintedGoal] = {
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


def goal_for(rules: Rules, players: int) -> Goal:
    printed = rules.mission_rules.goal or _SCENARIOS[rules.scenario, rules.goal]
    numbers = {name: row[players - 2] for name, row in printed.items()}
    knobs = {
        "meals": rules.meal_goal,
        "coins": rules.coin_goal,
        "reputation": rules.reputation_goal,
    }
    numbers |= {name: value for name, value in knobs.items() if value is not None}
    return Goal(quotas=rules.mission_rules.quotas, **numbers)
