"""The knobs of Kitchen Rush, and which rules are in play in each scenario."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from kitchen_core import knobs
from kitchen_core.knobs import clash, knob
from kitchen_core.rush.rules.missions import MISSIONS, NO_MISSION, Mission
from kitchen_core.rush.rules.timers import UNAVAILABLE
from kitchen_core.rush.words import WORDS, minutes

say = WORDS.under("clashes").say

LAST_SCENARIO = 8

#: The rules that each scenario adds, by their ids in `words/rules.toml`.
NEW_IN_SCENARIO = {
    1: ("seat", "timers", "order", "ingredients", "cook", "shift_end"),
    2: ("spices", "multitasking", "larger_plates"),
    3: ("washing", "earnings", "mistakes", "drinks"),
    4: ("shopping", "two_shifts", "challenging"),
    5: ("third_room", "salary"),
    6: ("reputation", "service", "throwing_out"),
    7: ("vips", "awards", "strike", "late_payment", "four_shifts"),
    8: ("temps", "office"),
}


def _spaces_at(station: str) -> Callable[[Any], int]:
    return lambda game: sum(each.marker != UNAVAILABLE for each in game.kitchen.spaces[station])


@dataclass(frozen=True, kw_only=True)
class Rules(knobs.Rules):
    """A way to play Kitchen Rush. Each knob is explained in `words/knobs.toml`.

    A knob left at None is as printed for the scenario and player count.
    """

    _words = WORDS

    scenario: int = knob(1, low=1, high=LAST_SCENARIO, picks=True)
    goal: str = knob("normal", choices=("normal", "challenge"), picks=True)
    family: bool = knob(False, picks=True)
    mission: int = knob(0, low=0, high=max(MISSIONS), picks=True)
    events: bool = knob(False, picks=True)

    timer_seconds: int = knob(30, low=5, high=120)
    timer_spread: int = knob(0, low=0, high=15)
    shift_seconds: int | None = knob(
        None, low=30, high=900, printed=lambda game: game.rules.time_limit
    )
    shifts: int | None = knob(None, low=1, high=8, printed=lambda game: game.rules.shift_count)
    timers_each: int | None = knob(
        None, low=1, high=4, printed=lambda game: game.rules.timers_per_player
    )
    bot_seconds: float = knob(3.0, low=0.5, high=20)

    tables: int | None = knob(None, low=2, high=6, printed=lambda game: len(game.kitchen.tables))
    reception_spaces: int = knob(1, low=1, high=3)
    dining_spaces: int | None = knob(None, low=1, high=6, printed=_spaces_at("dining"))
    storeroom_spaces: int = knob(2, low=1, high=3)
    greenhouse_spaces: int = knob(2, low=1, high=3)
    stove_spaces: int | None = knob(None, low=1, high=8, printed=_spaces_at("stove"))
    sink_spaces: int = knob(2, low=1, high=3)

    seat_limit: int = knob(2, low=1, high=4)
    wash_limit: int = knob(3, low=1, high=8)
    plate_slack: int = knob(1, low=0, high=3)
    buy_ingredients: int = knob(5, low=1, high=10)
    buy_cheap_spices: int = knob(3, low=1, high=6)
    buy_dear_spices: int = knob(2, low=1, high=6)

    starting_coins: int = knob(2, low=0, high=40)
    price_bonus: int = knob(0, low=-3, high=5)
    drink_price: int = knob(1, low=0, high=5)
    free_drink: int = knob(1, low=0, high=5)
    shopping_price: int = knob(1, low=0, high=5)
    tip: int = knob(1, low=0, high=5)
    salary: int = knob(3, low=0, high=10)
    late_payment: int = knob(3, low=0, high=10)
    award_step: int | None = knob(
        None, low=1, high=15, printed=lambda game: game.rules.reputation_per_award(game.players)
    )

    meal_goal: int | None = knob(None, low=0, high=60, printed=lambda game: game.kitchen.goal.meals)
    coin_goal: int | None = knob(
        None, low=0, high=200, printed=lambda game: game.kitchen.goal.coins
    )
    reputation_goal: int | None = knob(
        None, low=0, high=60, printed=lambda game: game.kitchen.goal.reputation
    )

    salary_from: int = knob(5, low=3, high=9)
    service_from: int = knob(6, low=3, high=9)
    strikes_from: int = knob(7, low=3, high=9)
    vips_from: int = knob(7, low=4, high=9)
    awards_from: int = knob(7, low=6, high=9)

    @classmethod
    def parse(cls, settings: Mapping[str, str]) -> Self:
        if cls._knob("events").parse(settings.get("events", "no")) is True:
            settings = {"scenario": str(LAST_SCENARIO), **settings}
        return super().parse(settings)

    def _check(self) -> None:
        if self.mission and self.scenario == 1:
            # Asking for a Mission is enough: it brings its own kitchen.
            object.__setattr__(self, "scenario", LAST_SCENARIO)
        if (self.mission or self.events) and self.scenario != LAST_SCENARIO:
            facts = {"last": LAST_SCENARIO, "scenario": self.scenario}
            sentence = say("missions" if self.mission else "events", **facts)
            raise clash(sentence, "mission" if self.mission else "events", "scenario")
        if self.mission and self.family:
            raise clash(say("family"), "mission", "family", "shift_seconds")
        coins_from, stars_from = self.first_scenario["earnings"], self.first_scenario["reputation"]
        if self.goal == "challenge" and not self.has_challenge:
            raise clash(say("challenge", first=coins_from, last=LAST_SCENARIO), "goal")
        if self.timer_spread >= self.timer_seconds:
            raise clash(say("timer_spread"), "timer_spread", "timer_seconds")
        if self.coin_goal and not self.has("earnings"):
            raise clash(say("coin_goal", first=coins_from), "coin_goal")
        if self.reputation_goal and not self.has("reputation"):
            raise clash(say("reputation_goal", first=stars_from), "reputation_goal")

    def has(self, rule: str) -> bool:
        """Whether the rule with this id is in play."""
        return self.scenario >= self.first_scenario[rule]

    @property
    def in_play(self) -> set[str]:
        """The ids of the scenario's rules, and of those that are added to it."""
        added = {"missions": self.mission, "events": self.events}
        return {*filter(self.has, self.first_scenario), *filter(added.get, added)}

    def brings(self, rule: str) -> bool:
        """Whether the rule with this id is new in this scenario."""
        return self.scenario == self.first_scenario[rule]

    @cached_property
    def first_scenario(self) -> Mapping[str, int]:
        printed = {rule: number for number, rules in NEW_IN_SCENARIO.items() for rule in rules}
        return printed | {
            "salary": self.salary_from,
            "service": self.service_from,
            "strike": self.strikes_from,
            "late_payment": self.strikes_from,
            "vips": self.vips_from,
            "awards": self.awards_from,
        }

    @property
    def mission_rules(self) -> Mission:
        return MISSIONS.get(self.mission, NO_MISSION)

    @property
    def mission_in_brief(self) -> str:
        return self.knobs()["mission"].help_of(self.mission or min(MISSIONS))

    @property
    def has_challenge(self) -> bool:
        """True where a Challenge goal is printed beside the Normal one."""
        return self.has("earnings") and not self.mission

    @property
    def friends_only(self) -> bool:
        """True while only Friends come, and the kitchen is stocked just for them."""
        return self.scenario == 1

    @property
    def forgiving(self) -> bool:
        """True while a wrong ingredient may still be put right."""
        return self.scenario == 1

    @property
    def time_limit(self) -> int:
        """The seconds in a shift, before Awards and Events."""
        return self.shift_seconds or (300 if self.family else 270 if self.scenario == 1 else 240)

    @property
    def time_limit_text(self) -> str:
        return minutes(self.time_limit)

    @property
    def shift_count(self) -> int:
        return self.shifts or (4 if self.has("four_shifts") else 2 if self.has("two_shifts") else 1)

    @property
    def timers_per_player(self) -> int:
        return self.timers_each or (2 if self.has("multitasking") else 1)

    def reputation_per_award(self, players: int) -> int:
        return self.award_step or players + 1
