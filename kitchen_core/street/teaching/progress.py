"""What a traveller keeps from one District Journey to the next, and how it is stored."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from typing import Self

from kitchen_core.errors import BadInput
from kitchen_core.formats import stored
from kitchen_core.street.rules.journey import (
    DAILY_TIER,
    DISTRICTS,
    MOST_POINTS,
    TIERS,
    Journey,
    check_day,
)
from kitchen_core.street.words import WORDS

VERSION = 1
MOST_DAYS = 60

say = WORDS.under("journey.refused").say


@dataclass(frozen=True)
class Progress:
    """All that lasts: the map, the daily results and the journey in hand. None of it is power."""

    #: For each district that has been won, the hardest tier that it was won at.
    districts: Mapping[str, int] = field(default_factory=dict)
    #: For each day, the districts won and the points scored on its first try.
    days: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    journey: Journey | None = None

    def __post_init__(self) -> None:
        if any(name not in DISTRICTS or t not in TIERS for name, t in self.districts.items()):
            raise BadInput(say("map"))
        if len(self.days) > MOST_DAYS:
            raise BadInput(say("many_days", most=MOST_DAYS))
        for day, (won, points) in self.days.items():
            check_day(day)
            if not (0 <= won <= len(DISTRICTS) and 0 <= points <= won * MOST_POINTS):
                raise BadInput(say("result", day=day))

    @property
    def tiers_finished(self) -> int:
        return self.districts.get(DISTRICTS[-1], 0)

    @property
    def open_tier(self) -> int:
        return min(self.tiers_finished + 1, len(TIERS))

    def start(self, seed: int, tier: int = 1) -> Self:
        journey = Journey(seed, tier)
        if tier > self.open_tier:
            raise BadInput(say("locked", tier=tier, open=self.open_tier))
        return replace(self, journey=journey)

    def start_daily(self, day: date) -> Self:
        name = day.isoformat()
        return self.at(Journey(day.toordinal(), DAILY_TIER, day=name, counts=name not in self.days))

    def at(self, journey: Journey) -> Self:
        """The progress with the journey in hand moved on to this point."""
        # The Daily Journey is open to all, so it marks the map at no more than the open tier.
        tier = min(journey.tier, self.open_tier)
        won = {name: max(tier, self.districts.get(name, 0)) for name in DISTRICTS[: journey.won]}
        today = {journey.day: (journey.won, journey.points)} if journey.counts else {}
        days = dict(sorted({**self.days, **today}.items())[-MOST_DAYS:])
        return replace(self, districts={**self.districts, **won}, days=days, journey=journey)

    def to_json(self) -> str:
        return stored.wrap("street journey", VERSION, asdict(self))

    @classmethod
    def from_json(cls, source: str | bytes) -> Self:
        return stored.parsed(cls, stored.unwrap(source, "street journey", VERSION), say("journey"))
