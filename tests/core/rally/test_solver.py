"""The solver and the survey against plain enumeration, and the kit's maps against both."""

from itertools import pairwise, permutations
from statistics import fmean

import pytest

from kitchen_core import BadInput
from kitchen_core.chance import Stream
from kitchen_core.rally import Map, Race, Rules, best_routes, fewest_changes
from kitchen_core.rally.rules.cards import EVENTS, NO_EVENT
from kitchen_core.rally.rules.floor import special_rules
from kitchen_core.rally.rules.survey import stranded, troubles

each_map = pytest.mark.parametrize("number", range(1, 7))


def small_map(seed, walls=1, letters="ABC", extras=3):
    chance = Stream(seed, "small map")
    width, height = chance.choice([(4, 3), (3, 4), (4, 3), (5, 3)])
    cells = [chance.choice("tfgm") for _ in range(width * height)]
    free = chance.shuffled(range(len(cells)))
    for _ in range(walls + (width == 5)):
        cells[free.pop()] = "w"
    things = [*letters, *(chance.choice("!!!*=~^") for _ in range(extras))]
    for thing in things + ["1", "1"] * (seed % 4 == 0):
        cells[free.pop()] += thing
    return "/".join("".join(cells[at : at + width]) for at in range(0, len(cells), width))


def every_legal_line(race, line):
    """Walks every trail. It shares no code with the solver: `verdict` is the judge."""
    if race.arrived(line):
        if race.verdict(line) is None:
            yield line
        return
    drawn = set(pairwise(line))
    for to in race.floor.exits[line[-1]]:
        if not race.blocked(to) and not {(line[-1], to), (to, line[-1])} & drawn:
            yield from every_legal_line(race, (*line, to))


def frontier(routes):
    scores = {(route.rolls, route.seconds) for route in routes}
    return sorted(
        a for a in scores if not any(b != a and b[0] <= a[0] and b[1] <= a[1] for b in scores)
    )


@pytest.mark.parametrize("card", [NO_EVENT, *EVENTS.values()], ids=lambda card: card.id)
def test_the_solver_agrees_with_brute_force(card):
    solvable = 0
    for seed in range(150 if card is NO_EVENT else 14):
        race = Race(Rules(layout=small_map(seed), races=1), card)
        routes = [race.measure(line) for line in every_legal_line(race, (race.start,))]
        found, smoothest = best_routes(race), fewest_changes(race)
        assert [(route.rolls, route.seconds) for route in found] == frontier(routes)
        assert (smoothest and smoothest.changes) == min((r.changes for r in routes), default=None)
        assert all(race.verdict(route.squares) is None for route in [*found, smoothest] if route)
        solvable += bool(routes)
    assert solvable > 7


@pytest.mark.parametrize("card", [NO_EVENT, EVENTS["wobbly_wheel"]], ids=lambda card: card.id)
def test_the_solver_completes_a_begun_line_as_well_as_brute_force(card):
    for seed in range(60):
        race, chance = Race(Rules(layout=small_map(seed), races=1), card), Stream(seed, "line")
        line = (race.start,)
        for _ in range(1 + seed % 4):
            line += (chance.choice(race.floor.exits[line[-1]]),)
        routes = map(race.measure, every_legal_line(race, line))
        found = best_routes(race, line)
        assert [(route.rolls, route.seconds) for route in found] == frontier(routes)
        assert all(route.squares[: len(line)] == line for route in found)


def test_a_gate_that_both_legs_cross_is_one_roll():
    race = Race(Rules(layout="w w t tB/tA t t! t/w w tC w", races=1, course="ABC"))
    (route,) = best_routes(race)
    assert (route.squares.count(race.floor.obstacles[0]), route.rolls) == (2, 1)


def test_the_survey_is_silent_exactly_when_every_draw_has_a_route():
    verdicts = set()
    for seed in range(150):
        rules = Rules(layout=small_map(seed, walls=seed % 3, letters="ABCD", extras=1), races=1)
        courses = ("".join(course) for course in permutations("ABCD", 3))
        playable = all(fewest_changes(Race(rules, course=course)) for course in courses)
        assert playable == (not troubles(rules.floor))
        verdicts.update(each.kind for each in troubles(rules.floor))
        verdicts.add(playable)
    assert verdicts >= {True, False, "dead_end"}


@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        ("tA t w tD/t t w t/tB tC w t", ("cut_off", "D")),
        ("tA t w tD/t t t t/tB tC w w", ("dead_end", "D")),
        ("tA t w/t tB t/w t tC", ("gateway", "B")),
    ],
)
def test_the_survey_names_the_location_and_the_trouble(layout, expected):
    assert troubles(Map.parse(layout)) == (expected,)


@each_map
def test_every_draw_on_a_kit_map_has_a_route_that_misses_all_obstacles(number):
    floor = Rules(map=number).floor
    assert len(floor.locations) == 16
    assert not stranded(floor)
    for square in floor.obstacles:
        floor = floor.painted(square, "w")
    assert not troubles(floor)


def sampled_frontiers(number):
    rules, chance = Rules(map=number), Stream(0, "courses")
    courses = ["".join(chance.shuffled(rules.floor.locations)[:3]) for _ in range(40)]
    return [best_routes(Race(rules, course=course)) for course in courses]


@each_map
def test_most_draws_offer_a_safe_route_and_a_quicker_risky_one(number):
    frontiers = sampled_frontiers(number)
    assert all(routes[0].rolls == 0 for routes in frontiers)
    assert fmean(len(routes) > 1 for routes in frontiers) > 0.7


def test_each_map_has_more_obstacles_than_the_last_and_a_new_rule():
    floors = [Rules(map=number).floor for number in range(1, 7)]
    assert not special_rules(floors[0])
    for earlier, later in pairwise(floors):
        assert len(later.obstacles) > len(earlier.obstacles)
        assert set(special_rules(later)) - set(special_rules(earlier))


def test_a_trace_that_leaves_the_map_is_refused():
    with pytest.raises(BadInput, match="Step 2 leaves the map"):
        Map.parse("t tA t/ttt/ttt").trace("A RR")
