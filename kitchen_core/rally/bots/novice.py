"""A racer who is new to the game."""

from typing import ClassVar

from kitchen_core.rally.bots.racer import Racer
from kitchen_core.rally.rules import route_finder
from kitchen_core.rally.rules.state import View


class Novice(Racer):
    """Judges by eye: likes a short line, misreads some squares, and fears obstacles once hurt."""

    look, stroke, slip = 8000, 1700, 0.006
    #: What it takes a square to cost, in seconds: from nothing up to this.
    blur: ClassVar[float] = 2.5

    def plan(self, view: View, seat: int) -> tuple[int, ...]:
        race, kart = view.race, view.karts[seat]
        blur, guess = self.blur * route_finder.SECOND, self.chance.fraction
        tolls = [int(blur * guess()) for _ in race.floor.things]
        hurt = kart.damage >= race.rules.plain_boxes - 1
        fear = (1 + hurt * max(4, race.rules.red_box_seconds)) * route_finder.SECOND
        for square in race.floor.obstacles:
            tolls[square] += fear * race.rolls_for(square)
        found = route_finder.Search(race, tolls, kart.line).cheapest()
        return found[1] if found else ()
