"""All that a real table has told the companion: the races scored, and the one in hand."""

from dataclasses import asdict, dataclass, field
from typing import Annotated, Self

from pydantic import Field

from kitchen_core.formats import stored
from kitchen_core.rally.rules import scorecard
from kitchen_core.rally.rules.scorecard import Scorecard
from kitchen_core.rally.words import WORDS

KIND, VERSION = "rally-table", 1
LONGEST_ENTRY = 20

_Entry = Annotated[str, Field(max_length=LONGEST_ENTRY)]


@dataclass(frozen=True)
class TableSheet:
    card: Scorecard
    drawn: bool = False
    #: When the first kart finished, in seconds since 1970.
    rolling_since: Annotated[float, Field(ge=0, le=1e11)] | None = None
    #: For each seat that has finished, the seconds that the Penalty die had added.
    penalties: Annotated[dict[int, int], Field(max_length=10)] = field(default_factory=dict)
    #: What is in the form's boxes, by their names.
    typed: Annotated[dict[str, _Entry], Field(max_length=100)] = field(default_factory=dict)

    def to_json(self) -> str:
        return stored.wrap(KIND, VERSION, asdict(self))

    @classmethod
    def from_json(cls, text: str) -> Self:
        """A scorecard by itself is a sheet between races."""
        if stored.kind_of(text) == scorecard.KIND:
            return cls(Scorecard.from_json(text))
        sheet = stored.parsed(cls, stored.unwrap(text, KIND, VERSION), WORDS.say("scorecard.noun"))
        sheet.card.check()
        return sheet
