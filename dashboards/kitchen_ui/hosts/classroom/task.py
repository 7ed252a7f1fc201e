"""What the teacher has set for the class."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from kitchen_core import BadInput
from kitchen_core.errors import unknown
from kitchen_core.house.rule_set import settings_of_rules
from kitchen_core.words import language
from kitchen_ui.curriculum import catalogue
from kitchen_ui.page.place import Place
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.task").say

LESSON, DRILLS, TOGETHER, ALONE, DESIGN = CHOSEN = (
    "lesson",
    "drills",
    "together",
    "alone",
    "design",
)
#: It follows from a task of designing, when the teacher deals the designs.
PLAYTEST = "playtest"
KINDS = (*CHOSEN, PLAYTEST)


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
        """As it was first read, in each language, so that a typo saved in class harms nothing."""
        read, code = self._lessons, language.current()
        if code not in read:
            try:
                read[code] = self._read_lesson()
            except BadInput:
                if not read:
                    raise
                return next(iter(read.values()))
        return read[code]

    @cached_property
    def _lessons(self) -> dict[str, catalogue.Entry | None]:
        return {}

    def _read_lesson(self) -> catalogue.Entry | None:
        return catalogue.entry(self.address.get("lesson")) if self.kind == LESSON else None

    @cached_property
    def place(self) -> Place:
        return Place.read(self.address, cards=self.cards)

    @property
    def version(self) -> int:
        """Of the class file, so that a release which could not teach this says so."""
        if self.kind in (DESIGN, PLAYTEST) or (self.lesson and not self.lesson.is_ours):
            return 3
        return 2 if self.cards is not None or settings_of_rules(self.address) else 1

    @property
    def heading(self) -> str:
        if lesson := self.lesson:
            return say("lesson", number=lesson.number, title=lesson.title)
        if self.kind in (DESIGN, PLAYTEST):
            return say("designing" if self.kind == DESIGN else "playtesting")
        place = self.place
        heading = say("chapter", game=place.spec.title, chapter=place.chapter_title)
        titles = dict.fromkeys(each.title for each in place.rules.house_book().values())
        return " · ".join([heading, *titles])
