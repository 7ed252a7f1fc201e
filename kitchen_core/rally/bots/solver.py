"""The exact solver: the route with the fewest changes, and the best for each level of risk."""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import count

from kitchen_core.rally.rules.race import Line, Race, Route
from kitchen_core.rally.rules.route_finder import CLOSED, GRAIN, ROLL, Search


def fewest_changes(race: Race) -> Route | None:
    """A legal route that no other beats on terrain changes, whatever it drives over."""
    found = Search(race, _tolls(race), changes_only=True).cheapest()
    return race.measure(found[1]) if found else None


def best_routes(race: Race, line: Line = ()) -> tuple[Route, ...]:
    """The quickest route for each number of Damage rolls that buys any time, safest first.

    Quickest means the least `Route.seconds`: terrain changes, jam and the Event together. Given a
    `line`, the routes all begin with it. There are none if it cannot be completed.
    """
    return _best_routes(race, tuple(line))


def yardstick(race: Race, route: Route) -> Route:
    """The best route that takes no more risk than this one, or else the safest."""
    routes = best_routes(race)
    return [routes[0], *(each for each in routes if each.rolls <= route.rolls)][-1]


@lru_cache(maxsize=256)
def _best_routes(race: Race, line: tuple[int, ...]) -> tuple[Route, ...]:
    if any(race.faults(line)):
        return ()
    routes: list[Route] = []
    for route in sorted(map(race.measure, _contenders(race, line)), key=_safest_first):
        if not routes or route.seconds < routes[-1].seconds:
            routes.append(route)
    return tuple(routes)


def _contenders(race: Race, line: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Branch and bound. Each branch closes some obstacles and accepts the rolls of some others.

    A safer route than a branch's best must miss one of that best's obstacles: the first, or else
    the second, and so on. Those cases are its sub-branches.
    """
    search = Search(race, _tolls(race), line)
    rolls = {square: race.rolls_for(square) for square in race.floor.obstacles}
    ahead = tuple(square for square in rolls if square not in line)
    # By the most rolls allowed, the least time so far.
    best = [CLOSED] * (sum(rolls.values()) + 1)
    lines = []

    def solve(closed: tuple[int, ...]) -> tuple[int, list[int]]:
        found = search.cheapest(frozenset(closed))
        if found is None:
            return CLOSED, []
        time, hit = found[0] // GRAIN, [square for square in ahead if square in found[1]]
        risk = sum(rolls[square] for square in hit)
        if time < best[risk]:
            best[risk:] = [min(time, other) for other in best[risk:]]
            lines.append(found[1])
        return time, hit

    solve(ahead)
    ticket = count()
    branches: list[tuple[int, int, int, tuple[int, ...], tuple[int, ...]]] = [(0, 0, -1, (), ())]
    while branches:
        risk, bound, _, closed, accepted = heappop(branches)
        if bound >= best[risk]:
            continue
        time, hit = solve(closed)
        for square in hit:
            if square not in accepted:
                heappush(branches, (risk, time, next(ticket), (*closed, square), accepted))
                risk, accepted = risk + rolls[square], (*accepted, square)
    return lines


def _tolls(race: Race) -> list[int]:
    return [ROLL * race.rolls_for(square) for square in range(len(race.floor.things))]


def _safest_first(route: Route) -> tuple[int, int, int]:
    return route.rolls, route.seconds, len(route.squares)
