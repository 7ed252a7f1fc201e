"""Racers that plan a route, draw it a few squares at a time, and sometimes slip."""

from math import exp
from typing import ClassVar

from kitchen_core.bots import Bot, Turn
from kitchen_core.chance import Stream
from kitchen_core.game import Move
from kitchen_core.rally.rules import network, sheet
from kitchen_core.rally.rules.labels import counted, fault, location, say
from kitchen_core.rally.rules.moves import Draw, Finish, NextRace, RubOut
from kitchen_core.rally.rules.race import Race, Route
from kitchen_core.rally.rules.solver import best_routes
from kitchen_core.rally.rules.state import View

STROKE = 3
#: While the Penalty die rattles, a hand takes this share of its time and slips this much more.
HURRY, FLUSTER = 0.8, 2.0


class Racer(Bot):
    """The hand that every rally bot shares. A subclass says which route to `plan`."""

    #: Milliseconds spent looking at the map, and on each stroke.
    look: ClassVar[int] = 6000
    stroke: ClassVar[int] = 1200
    #: The chance that a stroke misses a square.
    slip: ClassVar[float] = 0.002

    def __init__(self, chance: Stream) -> None:
        super().__init__(chance)
        self._route: tuple[int, ...] = ()
        self._number = 0
        self._shaky = False

    def plan(self, view: View, seat: int) -> tuple[int, ...]:
        """A whole route that begins with the seat's faultless line, or () if there is none."""
        raise NotImplementedError

    def choose(self, turn: Turn) -> Move | None:
        view: View = turn.view
        if not view.racing:
            return NextRace()
        line = view.karts[turn.seat].line
        if self._number != view.number or not self._route or self._route[: len(line)] != line:
            if found := next(view.race.faults(line), None):
                return RubOut(len(line) - found.at)
            if view.race.arrived(line):
                return Finish()
            self._number, self._route = view.number, self.plan(view, turn.seat)
            if not self._route:
                return RubOut()
        done = len(line)
        if self._shaky and len(self._route) > done + 2 > 2:
            # It does not notice, so the slip becomes part of its plan.
            self._route = self._route[:done] + self._route[done + 1 :]
        self._shaky = False
        ahead = self._route[done : done + STROKE + (not line)]
        return Draw(ahead) if ahead else Finish()

    def pause(self, turn: Turn) -> int:
        view: View = turn.view
        kart = view.karts[turn.seat]
        if kart.retired or kart.finished_at is not None:
            return view.closes_at - view.clock
        if view.race.arrived(kart.line):
            return self.stroke // 4
        hurried = view.roller is not None and any(turn.rules.penalty_faces)
        # Slips come with the timing, so the coach, who is never timed, never suggests one.
        self._shaky = self.chance.fraction() < self.slip * (FLUSTER if hurried else 1)
        usual = (self.stroke if kart.line else self.look) * (HURRY if hurried else 1)
        return int(usual * (0.7 + 0.6 * self.chance.fraction()))

    def explain(self, turn: Turn, move: Move) -> str:
        view: View = turn.view
        race, line = view.race, view.karts[turn.seat].line
        if isinstance(move, RubOut):
            found = next(race.faults(line), None)
            return say("bots.mend", why=fault(race, line, found)) if found else say("bots.boxed_in")
        if not isinstance(move, Draw):
            return say("bots.finish" if isinstance(move, Finish) else "bots.next_race")
        route = race.measure(self._route)
        target = race.course[2 if race.checkpoint in line else 1]
        return say(
            "bots.risky" if route.rolls else "bots.safe",
            target=location(target),
            changes=counted(route.changes, "change"),
            rolls=counted(route.rolls, "roll"),
            boxes=counted(max(0, race.rules.plain_boxes - view.karts[turn.seat].damage), "box"),
        )


class Novice(Racer):
    """Judges by eye: likes a short line, misreads some squares, and fears obstacles once hurt."""

    look, stroke, slip = 8000, 1700, 0.006
    #: What it takes a square to cost, in seconds: from nothing up to this.
    blur: ClassVar[float] = 2.5

    def plan(self, view: View, seat: int) -> tuple[int, ...]:
        race, kart = view.race, view.karts[seat]
        blur, guess = self.blur * network.SECOND, self.chance.fraction
        tolls = [int(blur * guess()) for _ in race.floor.things]
        hurt = kart.damage >= race.rules.plain_boxes - 1
        fear = (1 + hurt * max(4, race.rules.red_box_seconds)) * network.SECOND
        for square in race.floor.obstacles:
            tolls[square] += fear * race.rolls_for(square)
        found = network.Search(race, tolls, kart.line).cheapest()
        return found[1] if found else ()


class Scribbler(Novice):
    """Hardly looks at the terrain, and races to grab the Penalty die."""

    look, stroke, slip, blur = 2000, 700, 0.012, 8.0


class Careful(Racer):
    """Takes the quickest of the safest routes."""

    def plan(self, view: View, seat: int) -> tuple[int, ...]:
        routes = best_routes(view.race, view.karts[seat].line)
        return routes[0].squares if routes else ()


class Daredevil(Racer):
    """Takes the quickest route, whatever lies on it."""

    def plan(self, view: View, seat: int) -> tuple[int, ...]:
        routes = best_routes(view.race, view.karts[seat].line)
        return routes[-1].squares if routes else ()


class Expert(Racer):
    """Takes the route with the best chance of the title: careful when ahead, bold when behind."""

    def plan(self, view: View, seat: int) -> tuple[int, ...]:
        routes = best_routes(view.race, view.karts[seat].line)
        best = max(routes, key=lambda route: _prospects(view, seat, route, routes), default=None)
        return best.squares if best else ()


#: The expert's rough guesses, in seconds: how far luck moves the gap in one race, and what a
#: spare damage box would buy in each race to come.
_LUCK, _BOX_WORTH = 2.5, 0.5


def _prospects(view: View, seat: int, route: Route, routes: tuple[Route, ...]) -> float:
    """Roughly the chance of winning the championship with this route."""
    race, left, scores = view.race, view.races_left, view.scores
    rules, damage = race.rules, view.karts[seat].damage
    rivals = [
        scores[other] + _worn(race, kart.damage, left)
        for other, kart in enumerate(view.karts)
        if other != seat and not kart.retired
    ]
    middling = routes[len(routes) // 2]
    bonus = rules.speed_bonus * (route.changes <= middling.changes)
    driven = scores[seat] - sheet.red_seconds(damage, rules) + route.seconds - bonus
    to_beat = min(rivals, default=driven + 100) + middling.seconds
    spread, chance = _LUCK * (1 + left) ** 0.5, 0.0
    for rolled, odds in enumerate(sheet.damage_odds(route.rolls, rules.damage_faces)):
        after = damage + route.event_damage + rolled
        if not sheet.retires(after, rules):
            behind = driven + sheet.red_seconds(after, rules) + _worn(race, after, left) - to_beat
            # The small second term prefers less time when the title is as good as settled.
            chance += odds * (1 / (1 + exp(min(behind / spread, 50))) + 1e-6 * (1000 - behind))
    return chance


def _worn(race: Race, damage: int, races_left: int) -> float:
    """What the boxes already ticked will cost in shortcuts not taken."""
    return _BOX_WORTH * races_left * min(damage, race.rules.plain_boxes)
