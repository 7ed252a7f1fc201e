"""Road distance and routes. Distance counts tile borders crossed, and obstacles passed."""

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from kitchen_core.chain.rules.grid import SIDES, Square, around, bit, mask_of, tile_mask, tile_of
from kitchen_core.copying import Fixed

#: A road square and a lane. A bridge has two lanes that never meet; other squares have one.
Node = tuple[Square, int]
Squares = tuple[Square, ...]


class Route(NamedTuple):
    distance: int
    #: From the starting square, along the road, to the last square stepped on.
    squares: Squares


class Roads(Fixed):
    """A road network. It never changes, so it remembers every answer."""

    def __init__(
        self,
        squares: frozenset[Square] = frozenset(),
        bridges: frozenset[Square] = frozenset(),
        slow: frozenset[Square] = frozenset(),
    ) -> None:
        #: Every usable road square, bridges included.
        self.squares = squares
        self.bridges = bridges
        #: The squares that cost 1 more to pass.
        self.slow = slow
        self.mask = mask_of(squares)
        self.roadside = around(self.mask)
        self._steps: dict[Node, list[tuple[Node, int]]] = {}
        self._spread: dict[Squares, tuple[dict[Node, int], dict[Node, Node]]] = {}
        self._routes: dict[tuple[Squares, Squares], Route | None] = {}
        self._ranges: dict[tuple[Squares, int], int] = {}

    def route(self, starts: Squares, goal: Squares) -> Route | None:
        """A shortest route from one of `starts` to one of `goal`; None if no road joins them."""
        try:
            return self._routes[starts, goal]
        except KeyError:
            return self._routes.setdefault((starts, goal), self._shortest(starts, goal))

    def distances(self, starts: Squares) -> Mapping[Node, int]:
        """How far each road square is from the nearest of `starts`."""
        return self._spread_from(starts)[0]

    def in_range(self, starts: Squares, limit: int) -> int:
        """The squares that a route can step off onto without going past `limit`."""
        if (starts, limit) not in self._ranges:
            mask = 0
            for node, distance in self.distances(starts).items():
                if distance <= limit:
                    sides = mask_of(self._sides(node)) if node[1] else around(bit(*node[0]))
                    mask |= sides if distance < limit else sides & tile_mask(tile_of(node[0]))
            self._ranges[starts, limit] = mask
        return self._ranges[starts, limit]

    def drives(
        self, starts: Squares, limit: int, marks: Mapping[Square, int], goal: Squares = ()
    ) -> dict[int, Route]:
        """A route within `limit` for each set of marks that one can pass. It may loop, not U-turn.

        `marks` gives road squares some bits each, and the result's keys are those bits joined.
        With a `goal`, only routes that end there count.
        """
        ahead = self.distances(goal) if goal else {}
        exits = self._exits(goal)
        queue: list[tuple[int, int, Node, int, Squares]] = []
        for start in starts:
            for node, cost in self._onward((start, 0)):
                heappush(queue, (cost, 1, node, marks.get(node[0], 0), (start, node[0])))
        seen = set()
        found: dict[int, Route] = {}
        while queue:
            distance, length, node, passed, path = heappop(queue)
            # The distance from the goal counts this square's obstacle a second time.
            left = ahead.get(node, limit + 2) - (node[0] in self.slow) if goal else 0
            if distance + left > limit or (node, path[-2], passed) in seen:
                continue
            seen.add((node, path[-2], passed))
            if not goal:
                found.setdefault(passed, Route(distance, path))
            elif node in exits and distance + exits[node][0] <= limit:
                cost, end = exits[node]
                found.setdefault(passed, Route(distance + cost, (*path, end)))
            for onto, cost in self._onward(node):
                if onto[0] != path[-2]:
                    more = passed | marks.get(onto[0], 0)
                    heappush(queue, (distance + cost, length + 1, onto, more, (*path, onto[0])))
        return found

    def _sides(self, node: Node) -> Iterator[Square]:
        (x, y), lane = node
        return ((x + dx, y + dy) for dx, dy in SIDES if lane in (0, 1 if dx else 2))

    def _onward(self, node: Node) -> list[tuple[Node, int]]:
        """The road squares one step on, each with that step's cost."""
        if node not in self._steps:
            here = node[0]
            self._steps[node] = [
                (
                    (there, (1 if there[1] == here[1] else 2) if there in self.bridges else 0),
                    (tile_of(there) != tile_of(here)) + (there in self.slow),
                )
                for there in self._sides(node)
                if there in self.squares
            ]
        return self._steps[node]

    def _exits(self, goal: Squares) -> dict[Node, tuple[int, Square]]:
        """The road squares beside the goal, each with its cheapest step off."""
        exits: dict[Node, tuple[int, Square]] = {}
        for end in goal:
            for node, cost in self._onward((end, 0)):
                step = cost - (node[0] in self.slow), end
                exits[node] = min(step, exits.get(node, step))
        return exits

    def _spread_from(self, starts: Squares) -> tuple[dict[Node, int], dict[Node, Node]]:
        if starts not in self._spread:
            distances: dict[Node, int] = {}
            came_from: dict[Node, Node] = {}
            queue = sorted(
                (cost, 0, node, (start, 0))
                for start in starts
                for node, cost in self._onward((start, 0))
            )
            while queue:
                distance, length, node, last = heappop(queue)
                if node not in distances:
                    distances[node], came_from[node] = distance, last
                    for onto, cost in self._onward(node):
                        if onto not in distances:
                            heappush(queue, (distance + cost, length + 1, onto, node))
            self._spread[starts] = distances, came_from
        return self._spread[starts]

    def _shortest(self, starts: Squares, goal: Squares) -> Route | None:
        distances, came_from = self._spread_from(starts)
        routes = []
        for node, (cost, end) in self._exits(goal).items():
            if node in distances:
                distance, path = distances[node] + cost, [end, node[0]]
                while node in came_from:
                    node = came_from[node]
                    path.append(node[0])
                routes.append(Route(distance, tuple(reversed(path))))
        return min(routes, key=lambda route: (route.distance, len(route.squares)), default=None)
