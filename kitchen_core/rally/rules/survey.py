"""What is wrong with a map: the locations that some draw of three could not be raced through.

Every draw has a legal route exactly when any two locations are joined by two paths that share no
step, and no location stands in the only way between two others (Menger's theorem).
"""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from kitchen_core.rally.rules.floor import ICE, WALL, Map

_Step = tuple[int, int]


class Trouble(NamedTuple):
    """Its sentence is at `survey.<kind>` in the game's words."""

    kind: str
    letter: str


@lru_cache(maxsize=64)
def troubles(floor: Map) -> tuple[Trouble, ...]:
    """Empty exactly when every draw of three locations has a legal route."""
    spots = floor.locations
    if len(spots) < 3:
        return ()
    links = _links(floor)
    trees = {letter: _spread(links, square) for letter, square in spots.items()}
    joined = {
        letter: [other for other in spots if spots[other] in tree] for letter, tree in trees.items()
    }
    mainland = max(joined.values(), key=len)
    found = [Trouble("cut_off", letter) for letter in spots if letter not in mainland]

    groups: list[list[str]] = []
    for letter in mainland:
        for group in groups:
            if _two_ways(links, trees[group[0]], spots[group[0]], spots[letter]):
                group.append(letter)
                break
        else:
            groups.append([letter])
    core = max(groups, key=len)
    found += [Trouble("dead_end", letter) for letter in mainland if letter not in core]

    for letter in core:
        others = [spots[other] for other in core if other != letter]
        exits = {(spots[letter], to) for to in links[spots[letter]]}
        if others and not _spread(links, others[0], exits).keys() >= set(others):
            found.append(Trouble("gateway", letter))
    return tuple(found)


def stranded(floor: Map) -> tuple[int, ...]:
    """The floor squares that no line from the best-connected location can reach."""
    links, size = _links(floor), len(floor.textures)
    trees = [_spread(links, square) for square in floor.locations.values()]
    reached = {node % size for node in max(trees, key=len, default=range(size))}
    return tuple(at for at in range(size) if at not in reached and floor.textures[at] != WALL)


def _links(floor: Map) -> list[list[int]]:
    size = len(floor.textures)

    def node(square: int, beside: int) -> int:
        # Ice is two lanes that never meet.
        return square + size * (floor.things[square] == ICE and abs(square - beside) > 1)

    links: list[list[int]] = [[] for _ in range(2 * size)]
    for a in range(size):
        for b in floor.exits[a]:
            if WALL not in (floor.textures[a], floor.textures[b]):
                links[node(a, b)].append(node(b, a))
    return links


def _spread(links: list[list[int]], source: int, shut: Collection[_Step] = ()) -> dict[int, int]:
    """Each node within reach, and the one that it is reached from."""
    parents, queue = {source: source}, [source]
    for node in queue:
        for to in links[node]:
            if to not in parents and (node, to) not in shut:
                parents[to] = node
                queue.append(to)
    return parents


def _two_ways(links: list[list[int]], tree: dict[int, int], source: int, target: int) -> bool:
    first, node = set(), target
    while node != source:
        first.add((tree[node], node))
        node = tree[node]
    return target in _spread(links, source, first)
