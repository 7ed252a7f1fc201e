"""The route finder. The draw asks it whether a course can be raced; the bots steer by it.

Seen from the Checkpoint, a route is two paths that share no step: one back to the pen and one on
to the Finish. The cheapest such pair is a minimum-cost flow, which Suurballe's method finds with
two searches. Where corners matter, a square is two nodes, one for each way across it: a corner
is the arc between them, and ice has no such arc.
"""

from collections.abc import Sequence, Set
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from kitchen_core.rally.rules.cards import EventCard
from kitchen_core.rally.rules.floor import ICE, JAM
from kitchen_core.rally.rules.knobs import Rules
from kitchen_core.rally.rules.race import Line, Race, Track

#: Costs are whole numbers. What is below a GRAIN only breaks ties: fewer rolls, then fewer steps.
STEP, ROLL, GRAIN = 1, 1 << 10, 1 << 18
#: A second divides evenly by every Event's `per`.
SECOND = 60 * GRAIN
CLOSED = 1 << 50

Arcs = list[dict[int, int]]


class Network:
    """Node `n` lies on square `n % size`. A split square's second node runs up and down."""

    def __init__(self, track: Track, changes_only: bool) -> None:
        floor, card = track.floor, track.card
        self.width, self.size = floor.width, len(floor.textures)
        squares = [square for square in range(self.size) if not track.blocked(square)]
        charge = 0 if changes_only else SECOND * card.seconds // card.per
        change = SECOND * (1 if changes_only else track.rules.change_seconds)
        jam = 0 if changes_only else SECOND * track.rules.jam_seconds
        self.split = {
            square
            for square in squares
            if floor.things[square] == ICE or (charge and track.counts_corner(square))
        }
        self.arcs: Arcs = [{} for _ in range(self.size * (2 if self.split else 1))]
        for a in squares:
            for b in floor.exits[a]:
                if not track.blocked(b):
                    cost = STEP + change * track.is_change(a, b) + jam * (floor.things[b] == JAM)
                    cost += charge * track.counts_step(a, b)
                    self.arcs[self.node(a, b)][self.node(b, a)] = cost
            if a in self.split and floor.things[a] != ICE:
                self.arcs[a][a + self.size] = self.arcs[a + self.size][a] = charge

    def node(self, square: int, beside: int) -> int:
        """The node of `square` that faces the square `beside` it."""
        upright = square in self.split and abs(square - beside) == self.width
        return square + self.size * upright


@lru_cache(maxsize=64)
def network(rules: Rules, card: EventCard, changes_only: bool = False) -> Network:
    return Network(Track(rules, card), changes_only)


class _WayBack(NamedTuple):
    """A cheapest path from the Checkpoint to the pen, and the graph that it leaves."""

    closed: Set[int]
    squares: Set[int]
    path: list[int]
    cost: int
    left: Arcs
    level: list[int]


class Search:
    """The ways to complete one faultless line, when each square has a toll to enter it."""

    def __init__(
        self, race: Race, tolls: Sequence[int], line: Line = (), changes_only: bool = False
    ) -> None:
        net = network(race.rules, race.card, changes_only)
        self.size = net.size
        self._line = tuple(line) or (race.start,)
        self._pen = net.node(self._line[-1], self._line[-2:][0])
        self._finish = race.finish
        self._checkpoint = None if race.checkpoint in self._line else race.checkpoint
        self._arcs = list(net.arcs)
        for a, b in pairwise(self._line):
            for u, v in (net.node(a, b), net.node(b, a)), (net.node(b, a), net.node(a, b)):
                self._arcs[u] = {to: cost for to, cost in self._arcs[u].items() if to != v}
        # Nothing drives on through the Finish.
        self._arcs[race.finish] = {}
        self._level = [0] * len(self._arcs)
        self._tolls = list(tolls)
        self._known: list[_WayBack] = []

    def cheapest(self, closed: Set[int] = frozenset()) -> tuple[int, tuple[int, ...]] | None:
        """The cost and the squares of the best whole line that stays off the `closed` squares."""
        tolls = list(self._tolls)
        for square in closed:
            tolls[square] = CLOSED
        tolls *= len(self._arcs) // self.size
        if self._checkpoint is None:
            costs, path = _shortest(self._arcs, tolls, self._level, self._pen, self._finish)
            return (costs[self._finish], self._extended(path)) if path else None
        back = self._way_back(self._checkpoint, tolls, closed)
        if not back.path:
            return None
        costs, onward = _shortest(back.left, tolls, back.level, self._checkpoint, self._finish)
        if not onward:
            return None
        return back.cost + costs[self._finish], self._extended(self._joined(back.path, onward))

    def _way_back(self, checkpoint: int, tolls: list[int], closed: Set[int]) -> _WayBack:
        for known in reversed(self._known):
            # Closing more squares cannot better a path, nor spoil one that misses them.
            if known.closed <= closed and known.squares.isdisjoint(closed):
                return known
        costs, path = _shortest(self._arcs, tolls, self._level, checkpoint, self._pen)
        # The second path may undo steps of this one, and is paid back for them.
        left = list(self._arcs)
        for node in path:
            left[node] = dict(left[node])
        for a, b in pairwise(path):
            if a % self.size != b % self.size:
                del left[a][b]
            left[b][a] = costs[a] - costs[b] - tolls[a]
        whole = costs[self._pen]
        level = [cost if cost < whole else whole for cost in costs]
        squares = {node % self.size for node in path}
        self._known.append(_WayBack(closed, squares, path, whole, left, level))
        return self._known[-1]

    def _joined(self, back: list[int], onward: list[int]) -> list[int]:
        """The two paths as one from the pen to the Finish, without the steps that cancel."""
        outs = {a: [b] for a, b in pairwise(back)}
        for a, b in pairwise(onward):
            if a in outs.get(b, ()):
                outs[b].remove(a)
            else:
                outs.setdefault(a, []).append(b)
        legs, ends = {}, [self._pen, self._finish]
        while ends:
            leg = back[:1]
            while leg[-1] not in ends:
                leg.append(outs[leg[-1]].pop())
            ends.remove(leg[-1])
            legs[leg[-1]] = leg
        return legs[self._pen][::-1] + legs[self._finish][1:]

    def _extended(self, nodes: list[int]) -> tuple[int, ...]:
        squares = [node % self.size for node in nodes]
        return self._line + tuple(b for a, b in pairwise(squares) if a != b)


def can_be_raced(race: Race) -> bool:
    return Search(race, [0] * len(race.floor.things)).cheapest() is not None


def _shortest(
    arcs: Arcs, tolls: list[int], level: list[int], source: int, target: int
) -> tuple[list[int], list[int]]:
    """Dijkstra's search: the costs found, and the path or []. `level` evens out negative arcs."""
    costs, parents = [CLOSED] * len(arcs), [source] * len(arcs)
    costs[source] = 0
    queue = [(0, source)]
    while queue:
        rank, node = heappop(queue)
        if node == target:
            path = [node]
            while path[-1] != source:
                path.append(parents[path[-1]])
            return costs, path[::-1]
        here = costs[node]
        if rank + level[node] == here:
            for to, step in arcs[node].items():
                cost = here + step + tolls[to]
                if cost < costs[to]:
                    costs[to], parents[to] = cost, node
                    heappush(queue, (cost - level[to], to))
    return costs, []
