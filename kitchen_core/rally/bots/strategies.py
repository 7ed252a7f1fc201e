"""Racers with one fixed idea, for the lab to set against each other."""

from kitchen_core.rally.bots.novice import Novice
from kitchen_core.rally.bots.racer import Racer
from kitchen_core.rally.bots.solver import best_routes
from kitchen_core.rally.rules.state import View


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
