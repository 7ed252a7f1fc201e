"""What all racers share: they plan a route, draw it a few squares at a time, and sometimes slip."""

from typing import ClassVar

from kitchen_core.bots import Bot, Turn
from kitchen_core.chance import Stream
from kitchen_core.game import Move
from kitchen_core.rally.rules.labels import fault
from kitchen_core.rally.rules.moves import Draw, Finish, NextRace, RubOut
from kitchen_core.rally.rules.state import View
from kitchen_core.rally.words import WORDS

say = WORDS.under("reasons").say

STROKE = 3
#: While the Penalty die rattles, a hand takes this share of its time and slips this much more.
HURRY, FLUSTER = 0.8, 2.0


class Racer(Bot[View]):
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

    def choose(self, turn: Turn[View]) -> Move | None:
        view = turn.view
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

    def pause(self, turn: Turn[View]) -> int:
        view = turn.view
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

    def explain(self, turn: Turn[View], move: Move) -> str:
        view = turn.view
        race, line = view.race, view.karts[turn.seat].line
        if isinstance(move, RubOut):
            found = next(race.faults(line), None)
            return say("mend", why=fault(race, line, found)) if found else say("boxed_in")
        if not isinstance(move, Draw):
            return say("finish" if isinstance(move, Finish) else "next_race")
        route = race.measure(self._route)
        target = race.course[2 if race.checkpoint in line else 1]
        boxes = max(0, race.rules.plain_boxes - view.karts[turn.seat].damage)
        return say("risky" if route.rolls else "safe", target=target, route=route, boxes=boxes)
