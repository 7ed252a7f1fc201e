"""The knobs of Kitchen Rush, and which rules are in play in each scenario."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from kitchen_core import knobs
from kitchen_core.errors import BadInput
from kitchen_core.knobs import knob
from kitchen_core.rush.words import minutes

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


@dataclass(frozen=True, kw_only=True)
class Rules(knobs.Rules):
    """A way to play. A knob left at None is as printed for the scenario and player count."""

    scenario: int = knob(1, "Which of the eight scenarios to play", 1, LAST_SCENARIO, picks=True)
    goal: str = knob(
        "normal", "The goal, from scenario 3 on", choices=("normal", "challenge"), picks=True
    )
    family: bool = knob(False, "Family time: five minutes a shift", picks=True)
    mission: int = knob(0, "A Mission in scenario 8's kitchen; 0 for none", 0, 5, picks=True)
    events: bool = knob(False, "An Event each shift, in scenario 8 or a Mission", picks=True)

    timer_seconds: int = knob(30, "Seconds that a sand timer runs", 5, 120)
    timer_spread: int = knob(0, "Each timer is up to this many seconds quicker", 0, 15)
    shift_seconds: int | None = knob(None, "Seconds in a shift", 30, 900)
    shifts: int | None = knob(None, "Shifts in the game", 1, 8)
    timers_each: int | None = knob(None, "Sand timers for each player", 1, 4)
    bot_seconds: float = knob(3.0, "Seconds that a quick bot needs for a move", 0.5, 20)

    tables: int | None = knob(None, "Seats for patrons in the dining room", 2, 6)
    reception_spaces: int = knob(1, "Action spaces at reception", 1, 3)
    dining_spaces: int | None = knob(None, "Action spaces in the dining room", 1, 6)
    storeroom_spaces: int = knob(2, "Action spaces in each storeroom", 1, 3)
    greenhouse_spaces: int = knob(2, "Action spaces in the greenhouse", 1, 3)
    stove_spaces: int | None = knob(None, "Action spaces at the stove", 1, 8)
    sink_spaces: int = knob(2, "Action spaces at the sink", 1, 3)

    seat_limit: int = knob(2, "Patrons seated or thrown out in one action", 1, 4)
    wash_limit: int = knob(3, "Plates washed in one action", 1, 8)
    plate_slack: int = knob(1, "Sizes too large that a plate may be, from scenario 2 on", 0, 3)
    buy_ingredients: int = knob(5, "Ingredients in one shopping trip", 1, 10)
    buy_cheap_spices: int = knob(3, "Cheap spices in one shopping trip", 1, 6)
    buy_dear_spices: int = knob(2, "Expensive spices in one shopping trip", 1, 6)

    starting_coins: int = knob(2, "Coins in the Office at the start", 0, 40)
    price_bonus: int = knob(0, "Coins added to the price of every order", -3, 5)
    drink_price: int = knob(1, "Coins that a patron pays on being seated", 0, 5)
    free_drink: int = knob(1, "Coins lost for an order that is not served", 0, 5)
    shopping_price: int = knob(1, "Coins for one shopping trip", 0, 5)
    tip: int = knob(1, "Coins for serving an order during the shift", 0, 5)
    salary: int = knob(3, "Coins for each working timer after each shift", 0, 10)
    late_payment: int = knob(3, "Coins to bring a timer back from a strike", 0, 10)
    award_step: int | None = knob(None, "Reputation needed for each Award", 1, 15)

    meal_goal: int | None = knob(None, "Meals that the team must serve", 0, 60)
    coin_goal: int | None = knob(None, "Coins that the team must end with", 0, 200)
    reputation_goal: int | None = knob(None, "Reputation that the team must end with", 0, 60)

    salary_from: int = knob(5, "The first scenario with salaries; 9 for none", 3, 9)
    service_from: int = knob(6, "The first scenario with Service; 9 for none", 3, 9)
    strikes_from: int = knob(7, "The first scenario in which unpaid timers strike", 3, 9)
    vips_from: int = knob(7, "The first scenario with VIPs; 9 for none", 4, 9)
    awards_from: int = knob(7, "The first scenario with Awards; 9 for none", 6, 9)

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
            extra = "Missions" if self.mission else "Events"
            raise BadInput(f"{extra} are played in scenario 8, not scenario {self.scenario}.")
        if self.mission and self.family:
            raise BadInput("Missions have no Family time. Use shift_seconds for a longer shift.")
        if self.goal == "challenge" and (self.mission or self.scenario < 3):
            raise BadInput("Only scenarios 3 to 8 have a Challenge goal.")
        if self.timer_spread >= self.timer_seconds:
            raise BadInput("timer_spread must be less than timer_seconds.")
        if self.coin_goal and self.scenario < 3:
            raise BadInput("coin_goal needs scenario 3 or later: there are no coins before it.")
        if self.reputation_goal and self.scenario < 6:
            raise BadInput("reputation_goal needs scenario 6 or later, where reputation begins.")

    def has(self, rule: str) -> bool:
        """Whether the rule with this id is in play."""
        return self.scenario >= self.first_scenario[rule]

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
