"""One thing, and the text in which it is stored: a head, its undo steps, then its own format."""

import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from kitchen_core.errors import BadInput
from kitchen_core.formats import stored
from kitchen_core.formats.stored import Within
from kitchen_core.house.rule_set import CARD_FIELD, settings_of_rules
from kitchen_ui.page.patches import splice, spliced
from kitchen_ui.words import WORDS

say = WORDS.under("things").say

GAME, JOURNEY, SHEET, SANDBOX, MAP = "game", "journey", "sheet", "sandbox", "map"
DECK, RULES, LAB, LESSON, CODES, CHECK = "deck", "rules", "lab", "lesson", "codes", "check"
#: An entry that is damaged, or from a newer release. Its body is the entry as it was found.
UNREADABLE = "unreadable"

#: Only a thing with a house rule needs version 2, and only a backup that holds one.
VERSION, PLAIN_VERSION = 2, 1
PREFIX = "thing/"
LONGEST_NAME = 60
#: Past either, the older half of the undo steps goes. The last step always stays.
_MOST_STEPS, _MOST_STEP_BYTES = 200, 30_000
_FORMAT = "thing"

Id = Annotated[str, Within(pattern=r"^[0-9a-f]{0,16}$")]
_Text = Annotated[str, Within(max_length=4000)]
#: An address, if the edit changed it, and the splice that takes the body back.
_Step = tuple[dict[str, str] | None, int, int, str]


@dataclass(frozen=True)
class Thing:
    id: Id
    kind: Annotated[str, Within(max_length=20)]
    #: The screen that shows it, with the settings that it was made under.
    address: Annotated[dict[str, _Text], Within(max_length=100)] = field(default_factory=dict)
    #: The text of its own format, which has its own version.
    body: str = ""
    #: Empty until the person gives it one.
    name: Annotated[str, Within(max_length=LONGEST_NAME)] = ""
    #: Where it stands, in a few words.
    note: _Text = ""
    #: In seconds since 1970. 0 if it is not known.
    changed: Annotated[float, Within(ge=0, le=1e11)] = 0
    #: True if there is something to continue.
    unfinished: bool = False
    #: For a game, the Journey or lesson work that it is `part` of, and the game it branched from.
    within: Id = ""
    part: _Text = ""
    origin: Id = ""
    source: Literal["", "shared", "bots", "retry", "twin"] = ""
    #: True if nobody has put anything into it, as with a bots' game. It is unlisted, and may go.
    spare: bool = False
    binned: bool = False
    undo: str = ""

    @classmethod
    def read(cls, key: str, text: str) -> Self:
        head, undo, body = [*text.split("\n", 2), "", ""][:3]
        data = stored.unwrap(head, _FORMAT, VERSION) | {"id": key.removeprefix(PREFIX)}
        return replace(stored.parsed(cls, data, say("this")), body=body, undo=undo)

    @property
    def key(self) -> str:
        return PREFIX + self.id

    @property
    def version(self) -> int:
        has_house_rules = settings_of_rules(self.address) or f'"{CARD_FIELD}' in self.body
        return VERSION if has_house_rules else PLAIN_VERSION

    def facts(self) -> dict[str, Any]:
        """All but its undo steps, without what is as usual."""
        return {f.name: v for f in fields(self) if f.name != "undo" and (v := vars(self)[f.name])}

    def text(self) -> str:
        head = {name: value for name, value in self.facts().items() if name not in ("id", "body")}
        # No two writes have the same first line, which is how a stale one is known.
        line = stored.wrap(_FORMAT, self.version, head | {"stamp": secrets.token_hex(4)})
        return f"{line}\n{self.undo}\n{self.body}"

    @cached_property
    def cards(self) -> Any:
        """The own cards that it holds, as data; None if it has none."""
        with suppress(ValueError, RecursionError, AttributeError):
            return json.loads(self.body).get("cards")
        return None

    @cached_property
    def _steps(self) -> list[_Step]:
        with suppress(ValueError, RecursionError, BadInput):
            return stored.parsed(list[_Step], json.loads(self.undo), "")
        return []

    @property
    def can_undo(self) -> bool:
        return bool(self._steps)

    def self_contained(self) -> Self:
        """With its own cards inside, it does not change when the deck that they came from does."""
        if self.address.get("deck", self.id) != self.id and self.cards:
            return replace(self, address=self.address | {"deck": self.id})
        return self

    def edited(self, body: str, address: Mapping[str, str]) -> Self:
        """With this body and address, and a step that leads back."""
        before = self.address if address != self.address else None
        steps = [*self._steps, (before, *splice(body, self.body))]
        while len(steps) > 1 and (
            len(steps) > _MOST_STEPS or len(json.dumps(steps)) > _MOST_STEP_BYTES
        ):
            steps = steps[len(steps) // 2 :]
        return replace(self, body=body, address=dict(address), undo=json.dumps(steps))

    def undone(self) -> Self:
        *steps, (address, start, end, put) = self._steps
        body = spliced(self.body, (start, end, put))
        return replace(self, body=body, address=address or self.address, undo=json.dumps(steps))


def new_id() -> str:
    return secrets.token_hex(5)


def as_text(address: Mapping[str, object]) -> dict[str, str]:
    return {name: str(value) for name, value in address.items() if value is not None}
