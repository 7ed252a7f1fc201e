"""One race: the navigation rules, and what a line costs. No dice and no rivals come into it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from kitchen_core.copying import Fixed
from kitchen_core.game import Refusal, refuse
from kitchen_core.rally.rules.cards import NO_EVENT, EventCard
from kitchen_core.rally.rules.floor import (
    GLASS,
    HOLES,
    ICE,
    JAM,
    LETTERS,
    NAPKIN,
    OBSTACLE,
    WALL,
    Map,
)
from kitchen_core.rally.rules.knobs import Rules

Line = Sequence[int]


class Fault(NamedTuple):
    """A navigation error. Its sentence is at `rules.<rule>.says.<reason>`."""

    rule: str
    reason: str
    #: Where in the line it shows.
    at: int

    def square(self, line: Line) -> int:
        """The square to point at. A skid shows on the step after the ice."""
        return line[self.at - (self.rule == "ice")]


@dataclass(frozen=True)
class Route:
    """A line and what it costs. A place in it is an index into `squares`."""

    squares: tuple[int, ...]
    #: The places that are reached by a terrain change.
    changes_at: tuple[int, ...]
    #: The place of each Damage roll.
    rolls_at: tuple[int, ...]
    change_seconds: int
    jam_seconds: int
    event_seconds: int
    event_damage: int

    @property
    def changes(self) -> int:
        return len(self.changes_at)

    @property
    def rolls(self) -> int:
        return len(self.rolls_at)

    @property
    def seconds(self) -> int:
        """Its time before the Penalty die and the Speed Bonus."""
        return self.change_seconds + self.jam_seconds + self.event_seconds

    def __repr__(self) -> str:
        return f"<route: {self.seconds} s, changes {self.changes}, damage rolls {self.rolls}>"


@dataclass(frozen=True)
class Track(Fixed):
    """A map under one Event: what each step costs, wherever the race is going."""

    rules: Rules
    card: EventCard = NO_EVENT

    @cached_property
    def floor(self) -> Map:
        return self.rules.floor

    def blocked(self, square: int) -> bool:
        return self.floor.textures[square] == WALL and not self.card.opens_cupboards

    def is_change(self, a: int, b: int) -> bool:
        textures, things = self.floor.textures, self.floor.things
        return textures[a] != textures[b] and NAPKIN not in (things[a], things[b])

    def rolls_for(self, square: int) -> int:
        thing = self.floor.things[square]
        return self.rules.glass_rolls if thing == GLASS else int(thing == OBSTACLE)

    def counts_corner(self, square: int) -> bool:
        """Whether the Event counts a corner turned on this square."""
        return self.card.counts == "corners" and self.floor.things[square] not in LETTERS + HOLES

    def counts_step(self, a: int, b: int) -> bool:
        """Whether the Event counts this step."""
        card, textures = self.card, self.floor.textures
        if card.counts == "borders":
            return self.is_change(a, b) and card.texture in (textures[a], textures[b])
        return card.counts == "steps" or (card.counts == "squares" and textures[b] == card.texture)

    def measure(self, line: Line) -> Route:
        things, card = self.floor.things, self.card
        changes = tuple(at for at, (a, b) in enumerate(pairwise(line), 1) if self.is_change(a, b))
        jams = sum(things[square] == JAM for square in line[1:])
        rolls = tuple(
            at
            for at, square in enumerate(line)
            if things[square] and line.index(square) == at
            for _ in range(self.rolls_for(square))
        )
        charges = self._event_count(line, len(rolls)) // card.per
        return Route(
            tuple(line),
            changes,
            rolls,
            change_seconds=len(changes) * self.rules.change_seconds,
            jam_seconds=jams * self.rules.jam_seconds,
            event_seconds=charges * card.seconds,
            event_damage=charges * card.damage,
        )

    def _event_count(self, line: Line, rolls: int) -> int:
        match self.card.counts:
            case "":
                return 0
            case "rolls":
                return rolls
            case "crossings":
                return len(line) - len(set(line))
            case "corners":
                inner = range(1, len(line) - 1)
                return sum(_turns(line, at) and self.counts_corner(line[at]) for at in inner)
        return sum(self.counts_step(a, b) for a, b in pairwise(line))


@dataclass(frozen=True)
class Race(Track):
    """A track and the three locations that were drawn for it."""

    #: The letters of the Start, the Checkpoint and the Finish.
    course: str = "ABC"

    @property
    def start(self) -> int:
        return self.floor.locations[self.course[0]]

    @property
    def checkpoint(self) -> int:
        return self.floor.locations[self.course[1]]

    @property
    def finish(self) -> int:
        return self.floor.locations[self.course[2]]

    @property
    def stops(self) -> dict[str, str]:
        """The course's letters, by their part in it."""
        return dict(zip(("start", "checkpoint", "finish"), self.course, strict=True))

    def heading_for(self, line: Line) -> int:
        """The square that this line must reach next."""
        if not line:
            return self.start
        return self.finish if self.checkpoint in line else self.checkpoint

    def arrived(self, line: Line) -> bool:
        return bool(line) and line[-1] == self.finish

    def faults(self, line: Line) -> Iterator[Fault]:
        """The rules broken so far by a line that may yet go on, in the order of the line."""
        floor, finish = self.floor, self.finish
        if line and line[0] != self.start:
            yield Fault("route", "wrong_start", 0)
        drawn: set[tuple[int, int]] = set()
        for at, (a, b) in enumerate(pairwise(line), 1):
            if b not in floor.exits[a]:
                (ax, ay), (bx, by) = floor.xy(a), floor.xy(b)
                diagonal = abs(ax - bx) == abs(ay - by) == 1
                yield Fault("straight", "diagonal" if diagonal else "gap", at)
            elif (a, b) in drawn or (b, a) in drawn:
                yield Fault("retrace", "retraced", at)
            elif at > 1 and floor.things[a] == ICE and _turns(line, at - 1):
                yield Fault("ice", "turned", at)
            drawn.add((a, b))
            if self.blocked(b):
                yield Fault("cupboards", "crashed", at)
            if b == finish and self.checkpoint not in line[:at]:
                last = at == len(line) - 1
                yield Fault("checkpoint", "skipped", at) if last else Fault("order", "early", at)
            if a == finish and self.checkpoint in line[:at]:
                yield Fault("route", "overshot", at)

    def verdict(self, line: Line) -> Fault | None:
        """The first thing wrong with a line that is handed in."""
        short = None if self.arrived(line) else Fault("route", "short", len(line) - 1)
        return next(self.faults(line), short)

    def complaint(self, line: Line, fault: Fault) -> Refusal:
        """A fault with the facts that its sentence needs."""
        at = self.floor.xy(fault.square(line)) if line else None
        return refuse(fault.rule, fault.reason, at=at, **self.stops)


def _turns(line: Line, at: int) -> bool:
    return line[at] - line[at - 1] != line[at + 1] - line[at]
