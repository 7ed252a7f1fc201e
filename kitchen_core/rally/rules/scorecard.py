"""A championship played on paper: what the players report, and the sums that follow."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, astuple, dataclass, replace
from typing import Self

from kitchen_core.chance import Stream
from kitchen_core.errors import BadInput, quoted
from kitchen_core.formats import stored
from kitchen_core.rally.rules import sheet
from kitchen_core.rally.rules.game import Game
from kitchen_core.rally.rules.knobs import Rules
from kitchen_core.rally.words import WORDS

KIND, VERSION = "rally-scorecard", 2
#: The most that may be entered in any box.
MOST = 999
#: The most of anything in a stored slip, where a box may have been multiplied by a knob.
_MOST_STORED = 100 * MOST
#: What a player reports after a race. `jam` and `rolls` count times, and `event` seconds.
BOXES = ("penalty", "changes", "jam", "event", "event_damage", "rolls", "damage")

say = WORDS.under("scorecard").say


@dataclass(frozen=True)
class Slip:
    """One player's race."""

    entry: sheet.Entry
    #: What the Damage die showed.
    faces: tuple[int, ...] = ()
    #: From a real die. Version 1 counted the Event's damage here too.
    other_damage: int = 0
    event_damage: int = 0

    @property
    def damage(self) -> int:
        return sum(self.faces) + self.other_damage + self.event_damage

    def as_reported(self, rules: Rules) -> dict[str, int]:
        """The `BOXES` that it was made from, and `lost`."""
        jam, rolls = self.entry.jam // (rules.jam_seconds or 1), len(self.faces)
        damage = {"damage": self.other_damage, "event_damage": self.event_damage}
        return asdict(self.entry) | {"jam": jam, "rolls": rolls} | damage


@dataclass(frozen=True)
class Scorecard:
    players: int
    seed: int
    #: For each race run, a slip for each seat. None for a kart that had retired.
    races: tuple[tuple[Slip | None, ...], ...] = ()

    def penalty_rolls(self, seconds: float, rules: Rules) -> list[int]:
        """The next race's Penalty rolls, this long after the first finish."""
        die = Stream(self.seed, f"paper penalty {len(self.races)}")
        # As in a game on screen, a roll misses a finish at the instant that it lands.
        landed = math.ceil(round(min(seconds, rules.close_seconds) / rules.roll_seconds, 5)) - 1
        return [die.roll(rules.penalty_faces) for _ in range(landed)]

    def slip(self, seat: int, boxes: Mapping[str, int], lost: bool, rules: Rules) -> Slip:
        """A seat's slip for the next race. Entering a race again rolls the same damage."""
        jam = boxes["jam"] * rules.jam_seconds
        entry = sheet.Entry(boxes["changes"], boxes["penalty"], boxes["event"], jam, lost)
        die = Stream(self.seed, f"paper damage {len(self.races)} {seat}")
        faces = tuple(die.roll(rules.damage_faces) for _ in range(boxes["rolls"]))
        return Slip(entry, faces, boxes["damage"], boxes["event_damage"])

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
        card = stored.parsed(cls, stored.unwrap(source, KIND, VERSION), say("noun"))
        card.check()
        return card

    def check(self) -> None:
        if self.players not in Game.player_counts:
            raise BadInput(say("players", given=quoted(self.players)))
        if len(self.races) > (Rules.knobs()["races"].high or 0):
            raise BadInput(say("races"))
        if any(len(slips) != self.players for slips in self.races):
            raise BadInput(say("slips"))
        for slip in (slip for slips in self.races for slip in slips if slip):
            damages = *slip.faces, len(slip.faces), slip.other_damage, slip.event_damage
            numbers = *astuple(slip.entry), *damages
            if not all(0 <= number <= _MOST_STORED for number in numbers):
                raise BadInput(say("numbers", most=_MOST_STORED))


def is_in_seconds(box: str, rules: Rules) -> bool:
    """False for a count that is multiplied into seconds: seconds in that box would be wrong."""
    return {"jam": rules.jam_seconds, "changes": rules.change_seconds}.get(box, 1) == 1


def next_roll_in(seconds: float, rules: Rules) -> float | None:
    """This long after the first finish, the wait for the Penalty die; None once the race closes."""
    gap = rules.roll_seconds
    return gap - seconds % gap if seconds < rules.close_seconds else None
