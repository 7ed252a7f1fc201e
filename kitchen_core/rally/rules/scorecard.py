"""A championship played on paper: what the players report, and the sums that follow."""

from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass, replace
from typing import Self

from kitchen_core.chance import Stream
from kitchen_core.errors import BadInput, quoted
from kitchen_core.formats import stored
from kitchen_core.rally.rules import sheet
from kitchen_core.rally.rules.game import Game
from kitchen_core.rally.rules.knobs import Rules

KIND, VERSION = "rally-scorecard", 1
#: The most that may be entered in any box.
MOST = 999
#: The most of anything in a stored slip, where a box may have been multiplied by a knob.
_MOST_STORED = 100 * MOST


@dataclass(frozen=True)
class Slip:
    """One player's race."""

    entry: sheet.Entry
    #: What the Damage die showed.
    faces: tuple[int, ...] = ()
    #: From the Event, or from a real die.
    other_damage: int = 0

    @property
    def damage(self) -> int:
        return sum(self.faces) + self.other_damage


@dataclass(frozen=True)
class Scorecard:
    players: int
    seed: int
    #: For each race run, a slip for each seat. None for a kart that had retired.
    races: tuple[tuple[Slip | None, ...], ...] = ()

    def rolled(self, seat: int, rolls: int, rules: Rules) -> tuple[int, ...]:
        """A seat's Damage rolls for the next race. Entering a race again rolls the same."""
        die = Stream(self.seed, f"paper damage {len(self.races)} {seat}")
        return tuple(die.roll(rules.damage_faces) for _ in range(rolls))

    def with_race(self, slips: Sequence[Slip | None]) -> Self:
        return replace(self, races=(*self.races, tuple(slips)))

    def times(self, race: int, rules: Rules) -> list[sheet.Times]:
        entries = [slip.entry if slip else sheet.Entry(lost=True) for slip in self.races[race]]
        return sheet.time_check(entries, rules)

    def damage(self, seat: int, rules: Rules) -> int:
        taken = sum(slip.damage for slips in self.races if (slip := slips[seat]))
        return sheet.ticked(taken, rules)

    def running(self, rules: Rules) -> list[int]:
        return [s for s in range(self.players) if not sheet.retires(self.damage(s, rules), rules)]

    def total(self, seat: int, rules: Rules) -> int:
        totals = [self.times(race, rules)[seat].total for race in range(len(self.races))]
        return sheet.championship_time(totals, self.damage(seat, rules), rules)

    def over(self, rules: Rules) -> bool:
        return len(self.races) >= rules.races or not self.running(rules)

    def leaders(self, rules: Rules) -> list[int]:
        seats = range(self.players)
        times, damages = ([of(seat, rules) for seat in seats] for of in (self.total, self.damage))
        return sheet.champions(times, damages, rules)

    def to_json(self) -> str:
        return stored.wrap(KIND, VERSION, asdict(self))

    @classmethod
    def from_json(cls, source: str) -> Self:
        card = stored.parsed(cls, stored.unwrap(source, KIND, VERSION), "This scorecard")
        if fault := card._fault():
            raise BadInput(f"This scorecard is damaged: {fault}.")
        return card

    def _fault(self) -> str:
        if self.players not in Game.player_counts:
            return f"a rally is not for {quoted(self.players)} players"
        if len(self.races) > (Rules.knobs()["races"].high or 0):
            return "it has more races than a championship"
        if any(len(slips) != self.players for slips in self.races):
            return "a race has the wrong number of players"
        for slip in (slip for slips in self.races for slip in slips if slip):
            numbers = (*astuple(slip.entry), *slip.faces, slip.other_damage, len(slip.faces))
            if not all(0 <= number <= _MOST_STORED for number in numbers):
                return f"a number is not from 0 to {_MOST_STORED:,}"
        return ""
