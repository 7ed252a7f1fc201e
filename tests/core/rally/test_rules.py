"""The rulebook's examples, and our readings where it is silent."""

from itertools import chain

import pytest

from kitchen_core import BadInput, IllegalMove
from kitchen_core.rally import Draw, Finish, Game, NextRace, RubOut, Rules
from kitchen_core.rally.rules.cards import EVENTS
from kitchen_core.rally.rules.sheet import Entry, champions, championship_time, time_check
from kitchen_core.rally.spec import SPEC
from kitchen_core.rally.teaching.positions import drive, position
from kitchen_core.table import Table

FLOOR = "tA t f fB f / t t! g g f / t w g tD tC / t t t t t"
CLEAN, BUMPY = "A RRRRDD", "A DRURRRDD"  # Both have 2 changes. The second crosses the obstacle.
DIAGONAL = "A RRR(RD)D"


def raced(path, layout=FLOOR, **scene):
    game = position(layout, **scene)
    drive(game, 0, path)
    return game.results[-1].runs[0]


def table(players=2, **knobs):
    return Game(Rules(layout=FLOOR, course="ABC" * 4, **knobs), players)


def totals(game):
    return [run.times.total for run in game.results[-1].runs]


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        (DIAGONAL, "diagonal"),
        ("A R(RR)RDD", "gap"),
        ("A RRRLDRRD", "retraced"),
        ("A RDDRUURRDD", "crashed"),
        ("D UURDD", "wrong_start"),
        ("A RRRRD", "short"),
        ("A RRRRDDD", "overshot"),
        ("A RRRRDDDLUR", "overshot"),
        ("A DDDRRRRU", "skipped"),
        ("A DDDRRRRUUUL", "early"),
        ("A DDDRRRRUUULDDR", "early"),
    ],
)
def test_a_faulty_route_is_accepted_and_gets_you_lost(path, reason):
    run = raced(path)
    assert (run.fault.reason, run.times.lost) == (reason, True)


def test_other_locations_may_be_crossed():
    assert raced("A RRRDDR").fault is None


def test_a_line_may_cross_itself_and_its_start():
    assert raced("A RULDDR", "t tB t / tA t t / t tC t").fault is None


def test_only_squares_off_the_map_are_refused():
    for squares in (20,), (-1,), (), (True,):
        with pytest.raises(IllegalMove, match="squares of the map"):
            table().play(0, Draw(squares))


def test_a_line_can_be_rubbed_out_until_you_finish():
    game = position(FLOOR, line=DIAGONAL)
    game.play(0, RubOut(2))
    game.play(0, Draw((3, 4, 9, 14)))
    game.play(0, Finish())
    assert game.results[0].runs[0].route.squares == (0, 1, 2, 3, 4, 9, 14)


def test_the_coach_warns_before_a_faulty_line_is_handed_in():
    game = position(FLOOR, line="A RDDRUURRDD")
    assert "cupboard, at row 3, column 2" in game.phrase(game.warning(0, Finish()))
    assert position(FLOOR, line=CLEAN).warning(0, Finish()) is None


def test_locations_and_obstacles_lie_on_a_terrain():
    assert raced(BUMPY).route.changes == 2


def test_changes_of_16_16_and_20_give_the_bonus_to_the_first_two():
    columns = time_check([Entry(16), Entry(16), Entry(20)], Rules())
    assert [times.bonus for times in columns] == [-2, -2, 0]


def test_penalty_4_event_6_changes_16_and_the_bonus_make_24():
    (times,) = time_check([Entry(changes=16, penalty=4, event=6)], Rules())
    assert (times.event, times.total) == (6, 24)


def test_a_race_time_may_go_below_zero():
    assert time_check([Entry(1)], Rules())[0].total == -1


def test_the_lost_take_the_slowest_legal_time_plus_20_and_miss_the_bonus():
    entries = [Entry(10), Entry(12, 3), Entry(1, 50, 9, lost=True), Entry(lost=True)]
    assert [times.total for times in time_check(entries, Rules())] == [8, 15, 35, 35]


def test_if_all_are_lost_each_takes_20():
    assert [times.total for times in time_check([Entry(9, lost=True)] * 2, Rules())] == [20, 20]


def test_a_lost_kart_takes_damage_but_no_event_time():
    run = raced("A DRRRRD", event="loose_bolts", damage_rolls=[2])
    assert (run.times.total, run.damage_after) == (20, 2)
    run = raced("A DRRRRD", event="bumpy_ride", damage_rolls=[0])
    assert (run.route.event_seconds, run.times.event, run.times.total) == (2, 0, 20)
    assert (
        raced("A RRRR", "tA g g g g / t tB t t tC / t t t t t", event="hot_fat").damage_after == 1
    )


@pytest.mark.parametrize(("delay", "penalty"), [(0, 0), (2000, 0), (2001, 1), (4000, 1), (6001, 4)])
def test_your_penalty_is_the_rolls_strictly_before_you_finish(delay, penalty):
    game = position(FLOOR, rival=CLEAN, penalty_rolls=[1, 2, 1, 2])
    game.advance(delay)
    drive(game, 0, CLEAN)
    assert [run.times.penalty for run in game.results[0].runs] == [penalty, 0]


def test_penalties_stand_when_the_first_to_finish_is_lost():
    game = position(FLOOR, rival=DIAGONAL, penalty_rolls=[2, 2])
    game.advance(5000)
    drive(game, 0, CLEAN)
    assert totals(game) == [4 + 2 - 2, 4 + 20]


def test_giving_up_short_of_the_finish_starts_neither_the_penalty_die_nor_the_close():
    game = table(3, penalty_die="1")
    game.play(0, Draw(game.rules.floor.trace("A RRRRD")))
    assert game.describe(0, Finish()) == "Give up"
    (event,) = game.play(0, Finish())
    assert game.narrate(event) == "Red gave up short of the Finish."
    game.advance(100_000)
    assert (game.racing, game.roller, game.penalty_rolls) == (True, None, [])
    drive(game, 1, CLEAN)
    assert (game.roller, game.closes_at) == (1, 160_000)
    game.advance(105_000)
    drive(game, 2, CLEAN)
    assert totals(game) == [2 + 20, 2 - 2, 2 + 2 - 2]


@pytest.mark.parametrize("path", ["A RRRRDDD", "A DDDRRRRU", "A DDDRRRRUUUL"])
def test_a_faulty_line_that_reached_the_finish_starts_the_penalty_die(path):
    assert position(FLOOR, rival=path).roller == 1


def test_when_everyone_gives_up_the_race_ends_at_once():
    game = table()
    drive(game, 0, "A R")
    drive(game, 1, "A D")
    assert (game.racing, totals(game)) == (False, [20, 20])
    game.play(0, NextRace())
    assert not any(kart.gave_up for kart in game.karts)


@pytest.mark.parametrize(("first", "closes"), [(None, 180), (10, 70), (150, 180)])
def test_a_race_closes_and_the_unfinished_are_lost(first, closes):
    game = table()
    game.play(0, Draw(game.rules.floor.trace(CLEAN)))
    if first:
        game.advance(first * 1000)
        drive(game, 1, CLEAN)
    game.advance(10**9)
    assert (game.clock, game.running) == (closes * 1000, False)
    assert game.results[0].runs[0].fault.reason == "unfinished"


def test_six_obstacles_are_six_rolls():
    layout = "tA t! t! t! tB / w w w w t! / t tC t t! t!"
    run = raced("A RRRRDDLLL", layout, damage_rolls=[1, 0, 2, 1, 0, 1])
    assert (len(run.faces), run.damage_after) == (6, 5)


def test_the_same_obstacle_twice_is_one_roll():
    assert raced("A RRRULDD", "w w t tB / tA t t! t / w w tC w").route.rolls == 1


def test_98_seconds_and_two_red_boxes_make_108():
    assert championship_time([24, 30, 20, 24], 6 + 2, Rules()) == 108


def test_a_red_box_is_paid_for_once_and_never_repaired():
    game = position(FLOOR, damage=6, damage_rolls=[1])
    for path in BUMPY, CLEAN:
        drive(game, 0, path)
        game.play(0, NextRace())
    assert (game.scores()[0], game.karts[0].damage) == (0 + 0 + 5, 7)


def test_a_retiring_kart_still_counts_in_its_last_race_and_cannot_win():
    game = position(FLOOR, rival="A RRDRURDD", damage=11, damage_rolls=[2])
    drive(game, 0, BUMPY)
    assert (totals(game), game.karts[0].damage) == ([0, 4], 12)
    for _ in range(3):
        assert (game.to_act(), game.winners()) == ([1], [])
        game.play(1, NextRace())
        drive(game, 1, DIAGONAL)
    assert game.winners() == [1]
    assert game.standings()[1] > game.standings()[0]


def test_when_every_kart_has_retired_nobody_wins():
    game = position(FLOOR, damage=11, damage_rolls=[1])
    drive(game, 0, BUMPY)
    assert (game.over, game.winners()) == (True, [])


def test_a_tie_goes_to_the_least_damage_and_then_is_shared():
    assert champions([50, 50, 51], [3, 2, 0], Rules()) == [1]
    assert champions([50, 50, 49], [2, 2, 12], Rules()) == [0, 1]


@pytest.mark.parametrize(("path", "winners"), [(BUMPY, [0]), (CLEAN, [0, 1])])
def test_a_tie_that_damage_decides_is_told(path, winners):
    game = Game(Rules(layout=FLOOR, course="ABC", races=1, damage_die="1"))
    drive(game, 0, CLEAN)
    drive(game, 1, path)
    assert game.winners() == winners
    assert any("least damage" in game.narrate(event) for event in game.events) == (winners == [0])


def test_a_championship_uses_twelve_different_locations_and_four_events():
    for events in False, True:
        game = Game(Rules(events=events), 6, seed=4)
        Table(game, [SPEC.bots["novice"]] * 6).play_out()
        races = [result.race for result in game.results]
        assert len(set(chain(*(race.course for race in races)))) == 12
        assert len({race.card.id for race in races} & EVENTS.keys()) == 4 * events


def test_under_soap_spill_a_cupboard_is_a_terrain():
    run = raced("A DDRRUURRDD", event="soap_spill")
    assert (run.fault, run.route.changes) == (None, 4)


# Nine steps, onto: two obstacles on tiles, grease, flour, flour, grease, grease, mould, tiles.
EVENT_FLOOR = "tA t f fB / t! t! g g / t tC m g"


@pytest.mark.parametrize(
    ("event", "seconds", "damage"),
    [
        ("soap_spill", 0, 0),
        ("oil_slick", 4, 0),
        ("wet_mop", 2, 0),
        ("flour_cloud", 2, 0),
        ("mould_bloom", 1, 0),
        ("wobbly_wheel", 2, 0),
        ("flat_battery", 2, 0),
        ("bumpy_ride", 4, 0),
        ("spaghetti", 0, 0),
        ("hot_fat", 0, 0),
        ("loose_bolts", 0, 1),
        ("worn_tyres", 0, 0),
    ],
)
def test_what_each_event_charges(event, seconds, damage):
    route = raced("A DRRURDDLL", EVENT_FLOOR, event=event).route
    assert (route.event_seconds, route.event_damage) == (seconds, damage)


def test_crossings_and_long_lines_do_damage_under_their_events():
    assert raced("A RULDDR", "t tB t / tA t t / t tC t", event="spaghetti").damage_after == 2
    snake = "tA t t t t t / t t tB t t t / t t t tC t t"
    assert raced("A RRRRRDLLLLLDRRR", snake, event="worn_tyres").damage_after == 1


@pytest.mark.parametrize(
    ("thing", "seconds", "rolls"), [("", 2, 0), ("=", 0, 0), ("~", 4, 0), ("^", 2, 0), ("*", 2, 2)]
)
def test_driving_straight_over_a_special_square(thing, seconds, rolls):
    run = raced("A RRDD", f"tA g{thing} tB / t t t / t t tC")
    assert (run.fault, run.route.seconds, run.route.rolls) == (None, seconds, rolls)


def test_a_mouse_hole_is_one_step_that_cannot_be_made_twice():
    layout = "tA t1 w f1 fB / t t w f f / tC t t t t"
    assert raced("A RTRDDLLLL", layout).route.changes == 2
    assert raced("A RTRDLUTDDL", layout).fault.rule == "retrace"


@pytest.mark.parametrize(
    ("knobs", "cause"),
    [
        ({"damage_die": "0,one"}, "damage_die must list"),
        ({"penalty_die": ""}, "penalty_die must list"),
        ({"course": "AAB"}, "3 different locations"),
        ({"layout": FLOOR}, "draw 12 locations, and this map has 4"),
        ({"layout": "tA t w tD/t t w t/tB tC w t", "races": 1}, r"D \(row 1, column 4\) cannot"),
        ({"layout": "tA t w tD/t t w t/tB tC w t", "races": 1, "course": "ABD"}, "no legal route"),
    ],
)
def test_rules_that_cannot_be_played_say_why(knobs, cause):
    with pytest.raises(BadInput, match=cause):
        Game(Rules(**knobs))


@pytest.mark.parametrize("number", range(1, 7))
def test_random_play_keeps_the_books(number):
    for seed in range(5):
        game = Game(Rules(map=number, events=True), 3, seed)
        Table(game, [SPEC.bots[name] for name in ("random", "scribbler", "daredevil")]).play_out()
        for seat, kart in enumerate(game.karts):
            runs = [run for result in game.results if (run := result.runs[seat])]
            taken = sum(sum(run.faces) + run.route.event_damage for run in runs)
            assert (kart.damage, kart.retired) == (min(taken, 12), taken >= 12)
        assert game.over
