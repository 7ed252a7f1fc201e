"""The karts, the results and the view. Nothing in a rally is secret but the draws to come."""

from abc import ABC
from collections.abc import Sequence
from dataclasses import dataclass

from kitchen_core.copying import Fixed
from kitchen_core.game import Game
from kitchen_core.rally.rules.knobs import Rules
from kitchen_core.rally.rules.race import Fault, Race, Route
from kitchen_core.rally.rules.sheet import Times


@dataclass(slots=True)
class Kart:
    line: tuple[int, ...] = ()
    #: The clock when it called "Finished!" in this race.
    finished_at: int | None = None
    #: The Penalty die's count at that moment.
    penalty: int = 0
    #: The boxes ticked on its damage track.
    damage: int = 0
    retired: bool = False
    #: True when it put its pen down short of the Finish in this race.
    gave_up: bool = False
    #: What house rules have added to its championship time.
    house_seconds: int = 0


@dataclass(frozen=True)
class Run:
    """One kart's race, after the Time Check."""

    route: Route
    fault: Fault | None
    times: Times
    #: What the Damage die showed, for each of `route.rolls_at`.
    faces: tuple[int, ...]
    damage_before: int
    damage_after: int
    #: Milliseconds from the start to "Finished!", or to the close.
    drawing_time: int

    @property
    def damage(self) -> int:
        """All that it took, even past the end of the track."""
        return sum(self.faces) + self.route.event_damage


@dataclass(frozen=True)
class Result(Fixed):
    """A race that has been run."""

    race: Race
    #: By seat. None for a kart that had retired.
    runs: tuple[Run | None, ...]
    #: What is written down for a kart without a time.
    lost_total: int
    started_at: int
    #: How many moves had been made by its end.
    step: int

    def total(self, seat: int) -> int:
        run = self.runs[seat]
        return run.times.total if run else self.lost_total


@dataclass(frozen=True)
class View:
    seat: int | None
    #: The race being drawn, or the one just scored.
    race: Race
    number: int
    racing: bool
    karts: Sequence[Kart]
    results: Sequence[Result]
    #: Championship times so far, red boxes included.
    scores: Sequence[float]
    #: The Penalty die's rolls in this race, and the seat that rolls it.
    penalty_rolls: Sequence[int]
    roller: int | None
    clock: int
    started_at: int
    closes_at: int
    over: bool
    winners: Sequence[int]

    @property
    def races_left(self) -> int:
        """After this one."""
        return self.race.rules.races - self.number


class State(Game[Rules, View], ABC):
    """A position. The other files here read it and change it."""

    #: Every race of the championship. Only `race` has been turned up.
    programme: list[Race]
    karts: list[Kart]
    results: list[Result]
    #: Each kart's championship time and damage, after each race.
    time_sheet: list[list[tuple[float, int]]]
    race: Race
    #: False from a race's Time Check until the next race starts.
    racing: bool
    #: The seat that finished first, and what it has rolled on the Penalty die.
    roller: int | None
    penalty_rolls: list[int]
    #: Times on the clock. There is no next roll until someone has finished.
    started_at: int
    closes_at: int
    next_roll_at: int | None

    def would_give_up(self, seat: int) -> bool:
        """Whether to stop now is to give up. In edition 1, any line counted as a finish."""
        return self.edition > 1 and self.race.finish not in self.karts[seat].line
