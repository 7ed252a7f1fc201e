"""What the teacher has set for the class."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from kitchen_core.errors import unknown
from kitchen_core.house.rule_set import settings_of_rules
from kitchen_ui.curriculum import catalogue
from kitchen_ui.page.place import Place
from kitchen_ui.words import WORDS

LESSON, DRILLS, ALONE, TOGETHER = KINDS = ("lesson", "drills", "alone", "together")


@dataclass(frozen=True)
class Task:
    number: int = 0
    kind: str = ""
    #: The link that would open it in the app.
    address: dict[str, str] = field(default_factory=dict)
    #: A deck that takes the place of the kit's, as a rule set stores it.
    cards: list[Any] | None = None

    def __post_init__(self) -> None:
        if self.kind and self.kind not in KINDS:
            raise unknown(WORDS.say("classroom.unknown_kind"), self.kind, KINDS)
        if self.kind:
            _ = self.lesson or self.place

    @property
    def lesson(self) -> catalogue.Entry | None:
        return catalogue.entry(self.address.get("lesson")) if self.kind == LESSON else None

    @cached_property
    def place(self) -> Place:
        return Place.read(self.address, cards=self.cards)

    @property
    def has_own_parts(self) -> bool:
        return self.cards is not None or bool(settings_of_rules(self.address))
