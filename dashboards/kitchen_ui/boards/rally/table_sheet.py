"""All that a real table has told the companion: the races scored, and the one in hand."""

from dataclasses import asdict, dataclass, field, replace
from itertools import accumulate
from typing import Annotated, Self

from kitchen_core.formats import stored
from kitchen_core.formats.stored import Within
from kitchen_core.game import seat_names
from kitchen_core.rally import Rules
from kitchen_core.rally.rules import scorecard
from kitchen_core.rally.rules.scorecard import Scorecard
from kitchen_core.rally.words import WORDS
from kitchen_ui.boards.seating import Name
from kitchen_ui.boards.typed import LONGEST

KIND, VERSION = "rally-table", 2

#: In seconds since 1970.
_Moment = Annotated[float, Within(ge=0, le=1e11)]
_Entry = Annotated[str, Within(max_length=LONGEST)]


@dataclass(frozen=True)
class TableSheet:
    card: Scorecard
    drawn: bool = False
    #: When each seat reached the Finish. The earliest started the Penalty die.
    finished_at: Annotated[dict[int, _Moment], Within(max_length=10)] = field(default_factory=dict)
    #: What is in the form's boxes, by their names.
    typed: Annotated[dict[str, _Entry], Within(max_length=100)] = field(default_factory=dict)
    #: By seat, for every seat that a table can have.
    names: Annotated[
        tuple[Name, ...], Within(min_length=len(seat_names()), max_length=len(seat_names()))
    ] = field(default_factory=seat_names)
    #: True when Events are drawn from the real box, and not by the kit.
    real_events: bool = False

    def rolls_by(self, moment: float, rules: Rules) -> list[int]:
        """The Penalty die's rolls before this moment."""
        since = min(self.finished_at.values(), default=moment)
        return self.card.penalty_rolls(moment - since, rules)

    def penalties(self, rules: Rules) -> dict[int, int]:
        """What the Penalty die gave each seat that has finished."""
        return {seat: sum(self.rolls_by(at, rules)) for seat, at in self.finished_at.items()}

    def is_lost(self, seat: int) -> bool:
        return bool(self.typed.get(f"lost {seat}"))

    def between_races(self, card: Scorecard) -> Self:
        """The same table, with this scorecard and no race in hand."""
        return replace(self, card=card, drawn=False, finished_at={}, typed={})

    def to_json(self) -> str:
        return stored.wrap(KIND, VERSION, asdict(self))

    @classmethod
    def from_json(cls, text: str, rules: Rules) -> Self:
        """A scorecard by itself is a sheet between races."""
        if stored.kind_of(text) == scorecard.KIND:
            return cls(Scorecard.from_json(text))
        data, noun = stored.unwrap(text, KIND, VERSION), WORDS.say("scorecard.noun")
        sheet = stored.parsed(cls, data, noun)
        sheet.card.check()
        if data["version"] == 1:
            return sheet._with_finishes(stored.parsed(_FirstDie, data, noun), rules)
        return sheet

    def _with_finishes(self, old: "_FirstDie", rules: Rules) -> Self:
        """Each finish is put at the first moment that gives its penalty."""
        sums = [0, *accumulate(self.card.penalty_rolls(rules.close_seconds, rules))]
        finished_at, typed = {}, dict(self.typed)
        for seat, penalty in old.penalties.items():
            if old.rolling_since is not None:
                rolls = sums.index(penalty) if penalty in sums else len(sums)
                finished_at[seat] = old.rolling_since + (rolls and rolls + 0.5) * rules.roll_seconds
            if old.rolling_since is None or penalty not in sums:
                typed.setdefault(f"penalty {seat}", str(penalty))
        return replace(self, finished_at=finished_at, typed=typed)


@dataclass(frozen=True)
class _FirstDie:
    """Version 1 kept when the Penalty die started and what it gave, but not who finished when."""

    rolling_since: _Moment | None = None
    penalties: Annotated[dict[int, int], Within(max_length=10)] = field(default_factory=dict)
