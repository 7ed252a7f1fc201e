"""Road distance, against worked cases and against a search that shares no code with it."""

import pytest

from kitchen_core.chain import Game, Rules, Seat, position
from kitchen_core.chain.rules.grid import beside, rectangle, squares_of, tile_of
from kitchen_core.chain.rules.roads import Roads
from kitchen_core.chance import Stream
from tests.core.chain.helpers import (
    visit,
)


def gap(town, start, goal):
    route = position(town=town).state.town.roads.route((start,), (goal,))
    return route and route.distance


def test_distance_counts_tile_borders_the_first_and_last_steps_included():
    street = "." * 15 + " " + "#" * 15
    assert [gap(street, (0, 0), (x, 0)) for x in (4, 5, 14)] == [0, 1, 2]
    assert gap(".....#....", (4, 0), (6, 0)) == 1
    assert gap("....#.....", (3, 0), (5, 0)) == 1
    assert gap(".....#.... .....#....", (4, 0), (4, 1)) == 2


def test_a_bridge_is_crossed_straight_and_a_crossroads_turns():
    assert gap("..... ..#.. .#+#. ..#..", (0, 2), (4, 2)) == 0
    assert gap("..... ..#.. .#+#. ..#..", (0, 2), (2, 0)) is None
    assert gap("..... ..#.. .###. ..#..", (0, 2), (2, 0)) == 0


def test_roads_side_by_side_along_a_border_connect():
    assert gap("....##....", (3, 0), (6, 0)) == 1


def test_nothing_passes_through_a_building():
    assert gap(".#1#.", (0, 0), (4, 0)) is None


def test_a_house_on_two_tiles_is_on_both():
    town = "....11.... ....11.... ##########"
    game = position(Seat([(0, 3, 0)]), Seat([(8, 3, 0)]), town=town, demand={1: "beer"})
    assert [bid.route.distance for bid in visit(game).bids] == [0, 0]


def brute_force(roads, start):
    """The cheapest walk to every square: try every step from every way of arriving, till done."""
    best, ends, changed = {(start, None): 0}, {}, True
    while changed:
        changed = False
        for (here, heading), cost in list(best.items()):
            for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
                if heading == (-dx, -dy) or (here in roads.bridges and heading != (dx, dy)):
                    continue
                there = here[0] + dx, here[1] + dy
                total = cost + ((here[0] // 5, here[1] // 5) != (there[0] // 5, there[1] // 5))
                if there in roads.squares:
                    total += there in roads.slow
                    if total < best.get((there, (dx, dy)), 99):
                        best[there, (dx, dy)], changed = total, True
                elif heading:
                    ends[there] = min(total, ends.get(there, 99))
    return ends


def scribbled(chance):
    squares = frozenset(s for s in rectangle(12, 12) if chance.fraction() < 0.6)
    return Roads(squares, frozenset(s for s in sorted(squares) if chance.fraction() < 0.1))


@pytest.mark.parametrize("seed", range(24))
def test_distance_and_range_agree_with_brute_force_on_random_maps(seed):
    chance = Stream(seed, "roads")
    laid = scribbled(chance) if seed % 2 else Game(Rules(modules="all"), 3, seed).state.town.roads
    roads = Roads(laid.squares, laid.bridges, frozenset(chance.shuffled(sorted(laid.squares))[:6]))
    plots = [square for square in squares_of(roads.roadside) if square not in roads.squares]
    for start in chance.shuffled(plots)[:2]:
        expected = brute_force(roads, start)
        expected.pop(start, None)
        routes = {end: roads.route((start,), (end,)) for end in plots if end != start}
        assert {end: route.distance for end, route in routes.items() if route} == expected
        near = set(squares_of(roads.in_range((start,), 2))) - roads.squares - {start}
        assert near == {end for end, cost in expected.items() if cost <= 2}
        for end, route in list(routes.items())[::9]:
            if route:
                steps = list(zip(route.squares, route.squares[1:], strict=False))
                assert all(there in beside(here) for here, there in steps)
                cost = sum((tile_of(a) != tile_of(b)) + (b in roads.slow) for a, b in steps)
                assert (
                    cost == route.distance == roads.drives((start,), cost, {}, (end,))[0].distance
                )
