"""A student's own Kitchen Rush scenario: its rules, and its link, code and file."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from kitchen_core import BadInput, registry, rush
from kitchen_core.errors import quoted, unknown
from kitchen_core.formats import stored
from kitchen_core.tutor.syllabus import chapter_needed
from kitchen_ui.curriculum.words import words_of
from kitchen_ui.page.links import address_in
from kitchen_ui.page.place import Place

say = words_of("scenario").say

KIND = "scenario"
#: Only a scenario with a house rule needs version 2.
VERSION, PLAIN_VERSION = 2, 1
BASE = rush.Rules(scenario=3)
#: Links and files name a twist, so what one means must never change.
TWISTS: dict[str, dict[str, Any]] = {
    "plain": {},
    "quick": {"timer_seconds": 20},
    "slow": {"timer_seconds": 45},
    "short": {"shift_seconds": 150},
    "stove": {"stove_spaces": 1},
    "hands": {"timers_each": 3},
    "wages": {"salary_from": 3, "salary": 2},
    "fussy": {"free_drink": 4},
}
GOALS = range(1, 81)
MOST_CHARACTERS = {"title": 60, "authors": 60, "story": 300}
RULE_FIELDS = ("house_rule", "house_game")


@dataclass(frozen=True)
class Scenario:
    twist: str
    players: int
    goal: int
    title: str = ""
    authors: str = ""
    story: str = ""
    #: The pair's own rule, as its notation, and the game that it is for. It may be any game.
    house_rule: str = ""
    house_game: str = rush.Game.id

    def __post_init__(self) -> None:
        if self.twist not in TWISTS:
            raise unknown(say("fields.twist"), self.twist, TWISTS)
        for name, allowed in (("players", rush.Game.player_counts), ("goal", GOALS)):
            if (value := getattr(self, name)) not in allowed:
                field, low, high = say(f"fields.{name}"), allowed[0], allowed[-1]
                raise BadInput(
                    say("refused.range", field=field, low=low, high=high, given=quoted(value))
                )
        for name, most in MOST_CHARACTERS.items():
            if len(getattr(self, name)) > most:
                raise BadInput(say("refused.too_long", field=say(f"fields.{name}"), most=most))

        _ = self.rule_place

    @property
    def rules(self) -> rush.Rules:
        own = [self.house_rule] if self.house_rule and self.is_all_one_game else []
        return BASE.but(**TWISTS[self.twist], coin_goal=self.goal, house_rules=own)

    @property
    def is_all_one_game(self) -> bool:
        """True if the rule is for Kitchen Rush, and so part of the scenario."""
        return self.house_game == rush.Game.id

    @property
    def place(self) -> Place:
        spec, title = registry.find(rush.Game.id), self.title or say("card.untitled")
        return Place(spec, spec.chapter_of(BASE), self.rules, self.players, title=title)

    @property
    def rule_place(self) -> Place:
        """Where the pair's rule is played: in the scenario, or else in its own game."""
        spec = registry.find(self.house_game)
        if self.is_all_one_game:
            return self.place
        place = Place.opening(spec, spec.chapters[0])
        rules = place.rules.but(house_rules=[self.house_rule] if self.house_rule else [])
        needed = rules.house_rules and chapter_needed(spec, rules, rules.house_rules[0])
        place = replace(place, rules=rules)
        return place.in_chapter(needed) if needed else place

    @property
    def code(self) -> str:
        """All that it takes to play it but a house rule, short enough to copy from paper."""
        return f"{self.twist}-{self.players}-{self.goal}"

    @property
    def address(self) -> dict[str, object]:
        words = {f"_{name}": getattr(self, name) for name in MOST_CHARACTERS if getattr(self, name)}
        if self.house_rule:
            words |= {f"_{name}": getattr(self, name) for name in RULE_FIELDS}
        return {"tab": "course", "lesson": 12, "_card": self.code, **words}

    def to_json(self) -> str:
        if self.house_rule:
            return stored.wrap(KIND, VERSION, asdict(self))
        plain = {name: value for name, value in asdict(self).items() if name not in RULE_FIELDS}
        return stored.wrap(KIND, PLAIN_VERSION, plain)

    @classmethod
    def from_json(cls, source: str | bytes) -> Self:
        return stored.parsed(cls, stored.unwrap(source, KIND, VERSION), say("refused.this"))

    @classmethod
    def from_address(cls, address: Mapping[str, str]) -> Self:
        if not (code := address.get("_card", "")).strip():
            raise BadInput(say("refused.empty"))
        found = re.fullmatch(r"([a-z]+)\W+([0-9]{1,3})\W+([0-9]{1,3})", code.strip().lower())
        if found is None:
            raise BadInput(say("refused.code", given=quoted(code)))
        words = {name: address.get(f"_{name}", "") for name in MOST_CHARACTERS}
        words |= {name: address[f"_{name}"] for name in RULE_FIELDS if f"_{name}" in address}
        return cls(found[1], int(found[2]), int(found[3]), **words)

    @classmethod
    def from_text(cls, text: str) -> Self:
        """A pasted link, which may come from another computer, or a code."""
        return cls.from_address(address_in(text) if "?" in text else {"_card": text})
