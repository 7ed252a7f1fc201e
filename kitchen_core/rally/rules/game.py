"""The championship: who draws when, the Penalty die, and the Time Check after each race."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from kitchen_core import game
from kitchen_core.game import SECOND, Move, Refusal, refuse
from kitchen_core.rally.rules import labels, sheet
from kitchen_core.rally.rules.cards import NO_EVENT
from kitchen_core.rally.rules.draw import programme
from kitchen_core.rally.rules.knobs import Rules
from kitchen_core.rally.rules.moves import Draw, Finish, NextRace, RubOut
from kitchen_core.rally.rules.race import Fault, Route
from kitchen_core.rally.rules.state import Kart, Result, Run, View

#: Longer than any legal route on the largest map.
MAX_LINE = 500
#: In the standings, a retired kart is behind any kart that still runs.
_OUT_OF_IT = 1000


class Game(game.Game[Rules]):
    """Kitchen Rally. Scores are times, so the lowest wins."""

    id = "rally"
    rules_type = Rules
    move_types = (Draw, RubOut, Finish, NextRace)
    words = labels.WORDS
    player_counts = range(2, 7)
    realtime = True

    def _set_up(self) -> None:
        self._programme = programme(self.rules, self.seed)
        self.karts = [Kart() for _ in range(self.players)]
        self.results: list[Result] = []
        self._start_race()

    def _start_race(self) -> None:
        self.race = self._programme[self.round - 1]
        self.racing = True
        self.roller: int | None = None
        self.penalty_rolls: list[int] = []
        self._started_at = self.clock
        self._closes_at = self.clock + self.rules.race_seconds * SECOND
        self._next_roll: int | None = None
        self._penalties: dict[int, int] = {}
        for kart in self.karts:
            kart.line, kart.finished_at = (), None
        if self.race.card is not NO_EVENT:
            self._tell("event", "events", name=labels.event_name(self.race.card))
        self._tell("race", "championship", number=self.round, **labels.stops(self.race))

    # Moves.

    def to_act(self) -> Sequence[int]:
        if self.ending:
            return []
        return [
            seat
            for seat, kart in enumerate(self.karts)
            if not kart.retired and (kart.finished_at is None or not self.racing)
        ]

    def _candidates(self, seat: int) -> Iterable[Move]:
        line = self.karts[seat].line
        ahead = self.race.floor.exits[line[-1]] if line else (self.race.start,)
        return [*(Draw((square,)) for square in ahead), RubOut(), Finish(), NextRace()]

    def _objection(self, seat: int, move: Move) -> Refusal | None:
        if isinstance(move, NextRace):
            return refuse("championship", "still_racing") if self.racing else None
        if not self.racing:
            return refuse("championship", "between_races")
        line = self.karts[seat].line
        if isinstance(move, Draw):
            size, squares = len(self.race.floor.textures), move.squares
            listed = isinstance(squares, tuple) and squares
            if not listed or not all(type(each) is int and 0 <= each < size for each in squares):
                return refuse("route", "off_map")
            if len(squares) + (0 if move.afresh else len(line)) > MAX_LINE:
                return refuse("route", "out_of_ink", most=MAX_LINE)
        elif not line:
            return refuse("route", "no_line")
        elif isinstance(move, RubOut) and not (
            type(move.count) is int and 0 < move.count <= len(line)
        ):
            return refuse("route", "rub_count", length=len(line))
        return None

    def _apply(self, seat: int, move: Move) -> None:
        kart = self.karts[seat]
        match move:
            case Draw(squares, afresh):
                kart.line = _continued(() if afresh else kart.line, squares)
            case RubOut(count):
                kart.line = kart.line[:-count]
            case Finish():
                self._finish(seat)
            case NextRace():
                self.round += 1
                self._start_race()

    def _finish(self, seat: int) -> None:
        self.karts[seat].finished_at = self.clock
        if self.roller is None:
            self.roller = seat
            # A roll is called a moment after it lands, so it misses a finish at that instant.
            self._next_roll = self.clock + self._roll_gap + 1
            self._closes_at = min(self._closes_at, self.clock + self.rules.close_seconds * SECOND)
            self._tell("first", "penalty", seat)
        else:
            self._penalties[seat] = sum(self.penalty_rolls)
            self._tell("finished", "penalty", seat, penalty=self._penalties[seat])
        if not self.to_act():
            self._time_check()

    # The clock.

    @property
    def running(self) -> bool:
        return self.racing

    @property
    def _roll_gap(self) -> int:
        return round(self.rules.roll_seconds * SECOND)

    def next_moment(self) -> int:
        return min(self._closes_at, self._next_roll or self._closes_at)

    def _on_time(self) -> None:
        if self.clock == self._closes_at:
            self._tell("closed", "penalty")
            self._time_check()
        elif self.clock == self._next_roll:
            face = self.chance(f"penalty {self.round}").roll(self.rules.penalty_faces)
            self.penalty_rolls.append(face)
            self._next_roll = self.clock + self._roll_gap
            self._tell("penalty_roll", "penalty", self.roller, face=face)

    # The Time Check.

    def _time_check(self) -> None:
        self.racing = False
        seats = [seat for seat, kart in enumerate(self.karts) if not kart.retired]
        routes = [self.race.measure(self.karts[seat].line) for seat in seats]
        faults = [self._fault(self.karts[seat]) for seat in seats]
        entries = [
            sheet.Entry(
                changes=route.changes,
                penalty=self._penalties.get(seat, 0),
                event=route.event_seconds,
                jam=route.jam_seconds,
                lost=fault is not None,
            )
            for seat, route, fault in zip(seats, routes, faults, strict=True)
        ]
        *columns, absent = sheet.time_check([*entries, sheet.Entry(lost=True)], self.rules)
        runs = {
            row[0]: self._score(*row) for row in zip(seats, routes, faults, columns, strict=True)
        }
        by_seat = tuple(runs.get(seat) for seat in range(self.players))
        self.results.append(
            Result(self.race, by_seat, absent.total, self._started_at, len(self.history))
        )
        if all(kart.retired for kart in self.karts):
            self.ending = "every kart retired"
        elif self.round == self.rules.races:
            self.ending = "all races run"
        if winners := self.winners():
            self._crown(winners)

    def _crown(self, winners: Sequence[int]) -> None:
        times = self.scores()
        best = times[winners[0]]
        level = [not kart.retired and t == best for kart, t in zip(self.karts, times, strict=True)]
        if sum(level) > len(winners):
            self._tell("tie", "tie")
        for seat in winners:
            self._tell("champion", "championship", seat, time=best)

    def _fault(self, kart: Kart) -> Fault | None:
        if kart.finished_at is None:
            return Fault("lost", "unfinished", len(kart.line) - 1)
        return self.race.verdict(kart.line)

    def _score(self, seat: int, route: Route, fault: Fault | None, times: sheet.Times) -> Run:
        kart, rules = self.karts[seat], self.rules
        if fault:
            why = labels.fault(self.race, kart.line, fault)
            self._tell("lost", fault.rule, seat, why=why, total=times.total)
        else:
            if times.bonus:
                self._tell("bonus", "bonus", seat)
            self._tell("timed", "total", seat, total=times.total, changes=route.changes)
        faces = tuple(
            self.chance(f"damage {seat}").roll(rules.damage_faces) for _ in route.rolls_at
        )
        if route.event_damage:
            self._tell("event_damage", "events", seat, damage=route.event_damage)
        if faces:
            rolled = ", ".join(map(str, faces))
            self._tell("damage", "obstacles", seat, rolled=rolled, damage=sum(faces))
        before = kart.damage
        kart.damage = sheet.ticked(before + route.event_damage + sum(faces), rules)
        if cost := sheet.red_seconds(kart.damage, rules) - sheet.red_seconds(before, rules):
            self._tell("red", "red_boxes", seat, seconds=cost)
        if sheet.retires(kart.damage, rules):
            kart.retired = True
            self._tell("retired", "retire", seat)
        stopped = self.clock if kart.finished_at is None else kart.finished_at
        return Run(route, fault, times, faces, before, kart.damage, stopped - self._started_at)

    # What others ask.

    def view(self, seat: int | None) -> View:
        return View(
            seat=seat,
            race=self.race,
            number=self.round,
            racing=self.racing,
            karts=self.karts,
            results=self.results,
            scores=self.scores(),
            penalty_rolls=self.penalty_rolls,
            roller=self.roller,
            clock=self.clock,
            started_at=self._started_at,
            closes_at=self._closes_at,
            over=self.over,
            winners=self.winners(),
        )

    def scores(self) -> Sequence[float]:
        return [
            sheet.championship_time([r.total(seat) for r in self.results], kart.damage, self.rules)
            for seat, kart in enumerate(self.karts)
        ]

    def standings(self) -> Sequence[float]:
        timed = zip(self.scores(), self.karts, strict=True)
        return [-time - _OUT_OF_IT * kart.retired for time, kart in timed]

    def winners(self) -> Sequence[int]:
        if not self.ending:
            return []
        return sheet.champions(self.scores(), [kart.damage for kart in self.karts], self.rules)

    def resources(self) -> Mapping[str, float]:
        return {
            "mean time so far": sum(self.scores()) / self.players,
            "mean damage": sum(kart.damage for kart in self.karts) / self.players,
        }

    def warning(self, seat: int, move: Move) -> Refusal | None:
        # A stroke can be rubbed out, so only handing a line in is worth stopping someone for.
        line = self.karts[seat].line
        fault = self.race.verdict(line) if isinstance(move, Finish) and line else None
        if fault is None:
            return None
        return refuse(fault.rule, fault.reason, **labels.fault_facts(self.race, line, fault))

    def describe(self, seat: int, move: Move) -> str:
        return labels.label(self.race, self.karts[seat].line, move)


def _continued(line: tuple[int, ...], squares: tuple[int, ...]) -> tuple[int, ...]:
    """A pen that rests on a square draws nothing."""
    return line + tuple(square for square, _ in groupby(line[-1:] + squares))[bool(line) :]
