"""A racer who weighs each shortcut against the standings."""

from functools import lru_cache
from math import exp

from kitchen_core.rally.bots.racer import Racer
from kitchen_core.rally.bots.solver import best_routes
from kitchen_core.rally.rules import sheet
from kitchen_core.rally.rules.race import Race, Route
from kitchen_core.rally.rules.state import View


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
    for rolled, odds in enumerate(_damage_odds(route.rolls, rules.damage_faces)):
        after = damage + route.event_damage + rolled
        if not sheet.retires(after, rules):
            behind = driven + sheet.red_seconds(after, rules) + _worn(race, after, left) - to_beat
            # The small second term prefers less time when the title is as good as settled.
            chance += odds * (1 / (1 + exp(min(behind / spread, 50))) + 1e-6 * (1000 - behind))
    return chance


def _worn(race: Race, damage: int, races_left: int) -> float:
    """What the boxes already ticked will cost in shortcuts not taken."""
    return _BOX_WORTH * races_left * min(damage, race.rules.plain_boxes)


@lru_cache(maxsize=256)
def _damage_odds(rolls: int, faces: tuple[int, ...]) -> tuple[float, ...]:
    """The chance of each total, from 0, in this many rolls of the Damage die."""
    if not rolls:
        return (1.0,)
    before = _damage_odds(rolls - 1, faces)
    odds = [0.0] * (len(before) + max(faces))
    for total, chance in enumerate(before):
        for face in faces:
            odds[total + face] += chance / len(faces)
    return tuple(odds)
