"""The championship: who draws when, the Penalty die, and the Time Check after each race."""

from collections.abc import Mapping, Sequence

from kitchen_core.game import SECOND, Move, Refusal
from kitchen_core.rally.rules import labels, legality, mistakes, moves, setup, sheet
from kitchen_core.rally.rules.cards import NO_EVENT
from kitchen_core.rally.rules.knobs import Rules
from kitchen_core.rally.rules.race import Fault, Route
from kitchen_core.rally.rules.state import Kart, Result, Run, State, View
from kitchen_core.rally.words import WORDS, event_name, fault_text, location_name
from kitchen_core.words import listed, retold

#: In the standings, a retired kart is behind any kart that still runs.
_OUT_OF_IT = 1000


class Game(State):
    """Kitchen Rally. Scores are times, so the lowest wins."""

    id = "rally"
    rules_type = Rules
    move_types = moves.MOVES
    words = WORDS
    player_counts = range(2, 7)
    realtime = True
    edition = 2

    _guess = setup.guess
    _candidates = legality.candidates
    _objection = legality.objection
    describe = labels.label

    def _set_up(self) -> None:
        setup.set_up(self)
        self.time_sheet = []
        self._start_race()

    def to_act(self) -> Sequence[int]:
        if self.ending:
            return []
        return [
            seat
            for seat, kart in enumerate(self.karts)
            if not kart.retired and (kart.finished_at is None or not self.racing)
        ]

    def warning(self, seat: int, move: Move) -> Refusal | None:
        return None if self.why_not(seat, move) else mistakes.warning(self, seat, move)

    # A race: everyone draws at once, until they call "Finished!".

    def _start_race(self) -> None:
        self.race, self.racing = self.programme[self.round - 1], True
        self.roller, self.penalty_rolls, self.next_roll_at = None, [], None
        self.started_at = self.clock
        self.closes_at = self.clock + self.rules.race_seconds * SECOND
        for kart in self.karts:
            kart.line, kart.finished_at, kart.penalty, kart.gave_up = (), None, 0, False
        if self.race.card is not NO_EVENT:
            self._tell("event", "events", name=retold(event_name, self.race.card.id))
        stops = {stop: retold(location_name, letter) for stop, letter in self.race.stops.items()}
        self._tell("race", "championship", number=self.round, **stops)

    def _apply(self, seat: int, move: Move) -> None:
        kart = self.karts[seat]
        match move:
            case moves.Draw(squares, afresh):
                kart.line = _continued(() if afresh else kart.line, squares)
            case moves.RubOut(count):
                kart.line = kart.line[:-count]
            case moves.Finish():
                self._finish(seat)
            case moves.NextRace():
                self.round += 1
                self._start_race()

    def _finish(self, seat: int) -> None:
        kart = self.karts[seat]
        kart.finished_at, kart.penalty = self.clock, sum(self.penalty_rolls)
        kart.gave_up = self.would_give_up(seat)
        if kart.gave_up:
            self._tell("gave_up", "penalty", seat)
        elif self.roller is None:
            self.roller = seat
            # A roll is called a moment after it lands, so it misses a finish at that instant.
            self.next_roll_at = self.clock + self._roll_gap + 1
            self.closes_at = min(self.closes_at, self.clock + self.rules.close_seconds * SECOND)
            self._tell("first", "penalty", seat)
        else:
            self._tell("finished", "penalty", seat, penalty=kart.penalty)
        if not self.to_act():
            self._time_check()

    # The clock: the Penalty die lands, or the race closes.

    @property
    def running(self) -> bool:
        return self.racing

    @property
    def _roll_gap(self) -> int:
        return round(self.rules.roll_seconds * SECOND)

    def next_moment(self) -> int:
        return min(self.closes_at, self.next_roll_at or self.closes_at)

    def _on_time(self) -> None:
        if self.clock == self.closes_at:
            self._tell("closed", "penalty")
            self._time_check()
        elif self.clock == self.next_roll_at:
            face = self.chance(f"penalty {self.round}").roll(self.rules.penalty_faces)
            self.penalty_rolls.append(face)
            self.next_roll_at = self.clock + self._roll_gap
            self._tell("penalty_roll", "penalty", self.roller, face=face)

    # The Time Check.

    def _time_check(self) -> None:
        self.racing = False
        karts = {seat: kart for seat, kart in enumerate(self.karts) if not kart.retired}
        routes = {seat: self.race.measure(kart.line) for seat, kart in karts.items()}
        faults = {seat: self._fault(kart) for seat, kart in karts.items()}
        entries = [
            sheet.Entry(
                changes=routes[seat].changes,
                penalty=kart.penalty,
                event=routes[seat].event_seconds,
                jam=routes[seat].jam_seconds,
                lost=faults[seat] is not None,
            )
            for seat, kart in karts.items()
        ]
        # One more column gives the time that is written down for a kart that had retired.
        *columns, absent = sheet.time_check([*entries, sheet.Entry(lost=True)], self.rules)
        runs: list[Run | None] = [None] * self.players
        for seat, times in zip(karts, columns, strict=True):
            runs[seat] = self._score(seat, routes[seat], faults[seat], times)
        self.results.append(
            Result(self.race, tuple(runs), absent.total, self.started_at, len(self.history))
        )
        if self._referee:
            self._referee.reach(self, "race_end")
        timed = zip(self.scores(), self.karts, strict=True)
        self.time_sheet.append([(time, kart.damage) for time, kart in timed])
        if all(kart.retired for kart in self.karts):
            self.ending = WORDS.in_english("endings.all_retired")
        elif self.round == self.rules.races:
            self.ending = WORDS.in_english("endings.all_run")
        if winners := self.winners():
            self._crown(winners)

    def _fault(self, kart: Kart) -> Fault | None:
        if kart.finished_at is None:
            return Fault("lost", "unfinished", len(kart.line) - 1)
        return self.race.verdict(kart.line)

    def _score(self, seat: int, route: Route, fault: Fault | None, times: sheet.Times) -> Run:
        kart = self.karts[seat]
        if fault:
            why = retold(fault_text, self.race.complaint(kart.line, fault))
            self._tell("lost", fault.rule, seat, why=why, total=times.total)
        else:
            if times.bonus:
                self._tell("bonus", "bonus", seat)
            self._tell("timed", "total", seat, total=times.total, changes=route.changes)
        before = kart.damage
        faces = self._take_damage(seat, route)
        stopped = self.clock if kart.finished_at is None else kart.finished_at
        return Run(route, fault, times, faces, before, kart.damage, stopped - self.started_at)

    def _take_damage(self, seat: int, route: Route) -> tuple[int, ...]:
        """Roll for each obstacle and tick the boxes. Returns what the die showed."""
        kart, rules, die = self.karts[seat], self.rules, self.chance(f"damage {seat}")
        faces = tuple(die.roll(rules.damage_faces) for _ in route.rolls_at)
        if route.event_damage:
            self._tell("event_damage", "events", seat, damage=route.event_damage)
        if faces:
            self._tell(
                "damage", "obstacles", seat, rolled=listed(faces, "commas"), damage=sum(faces)
            )
        before = kart.damage
        kart.damage = sheet.ticked(before + route.event_damage + sum(faces), rules)
        if cost := sheet.red_seconds(kart.damage, rules) - sheet.red_seconds(before, rules):
            self._tell("red", "red_boxes", seat, seconds=cost)
        if sheet.retires(kart.damage, rules):
            kart.retired = True
            self._tell("retired", "retire", seat)
        return faces

    def _crown(self, winners: Sequence[int]) -> None:
        times = self.scores()
        best = times[winners[0]]
        level = [not kart.retired and t == best for kart, t in zip(self.karts, times, strict=True)]
        if sum(level) > len(winners):
            self._tell("tie", "tie")
        for seat in winners:
            self._tell("champion", "championship", seat, time=best)

    # What the table can see.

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
            started_at=self.started_at,
            closes_at=self.closes_at,
            over=self.over,
            winners=self.winners(),
        )

    def scores(self) -> Sequence[float]:
        return [
            sheet.championship_time([r.total(seat) for r in self.results], kart.damage, self.rules)
            + kart.house_seconds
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
            WORDS.say("resources.time"): sum(self.scores()) / self.players,
            WORDS.say("resources.damage"): sum(kart.damage for kart in self.karts) / self.players,
        }


def _continued(line: tuple[int, ...], squares: tuple[int, ...]) -> tuple[int, ...]:
    for square in squares:
        # A pen that rests on a square draws nothing.
        if not line or square != line[-1]:
            line += (square,)
    return line
