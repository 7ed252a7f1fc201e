"""Sand timers, action spaces and the clock."""

import pytest

from kitchen_core.rush import (
    Cook,
    Dump,
    Game,
    Lift,
    Rules,
    Seat,
    Serve,
    StartShift,
    TakeIngredients,
    TakeOrder,
    TakeSpices,
    ThrowOut,
    Wash,
)
from kitchen_core.rush.teaching.positions import cooked, loaded, onto, ordered, position
from tests.core.rush.helpers import dish, refusal, states, wait


@pytest.mark.parametrize(("sand", "actions"), [(30, 9), (25, 11)])
def test_one_timer_starts_this_many_actions_in_the_first_scenario(sand, actions):
    assert Game(Rules(timer_seconds=sand)).kitchen.actions_left(0) == actions


def test_timers_may_differ_within_the_printed_range():
    lengths = {timer.lasts for timer in Game(Rules(scenario=2, timer_spread=5), 4).kitchen.timers}
    assert len(lengths) > 1
    assert lengths <= set(range(25_000, 31_000, 1000))


def test_an_action_started_in_the_last_millisecond_counts():
    game = position(loaded("Burger"))
    game.advance(269_999)
    game.play(0, Cook(dish=0))
    game.advance(270_000)
    assert (game.over, game.kitchen.meals) == (True, 1)


def test_a_timer_that_has_run_out_blocks_its_space_until_its_owner_lifts_it():
    game = position()
    game.play(0, Seat(1))
    assert refusal(game, Seat(), seat=1) == ("timers", "full")
    assert refusal(game, Lift(0)) == ("timers", "running")
    wait(game)
    assert refusal(game, Seat(), seat=1) == ("timers", "full_of_idle")
    assert refusal(game, Lift(0), seat=1) == ("timers", "not_yours")
    game.play(0, Lift(0))
    assert refusal(game, Lift(0)) == ("timers", "in_hand")
    game.play(1, Seat())


def test_of_two_moves_at_one_instant_the_first_wins_and_the_other_keeps_its_timer():
    game = position(waiting=["Burger"])
    game.play(1, TakeOrder(0))
    assert refusal(game, TakeOrder(0)) == ("order", "empty_room")
    assert game.kitchen.ready_timers(0)


def test_the_timer_that_is_already_at_a_full_station_is_the_one_picked():
    game = position(scenario=2, running={1: ("reception", 0)})
    game.play(0, Seat())
    assert [timer.id for timer in game.kitchen.ready_timers(0)] == [0]


def test_with_both_timers_running_the_refusal_names_the_sooner():
    game = position(scenario=2, running={0: ("stove", 20), 1: ("stove", 1)})
    assert game.phrase(game.why_not(0, Seat())).endswith("free in 1 second.")


def test_a_visit_stays_open_while_the_sand_runs_and_after_it():
    game = position(ordered("Burger"), blue=[ordered("Side Salad")])
    game.play(0, TakeIngredients(0, onto(0, "bread")))
    assert game.legal_moves(0) == [TakeIngredients(0, onto(0, "meat", "salad"))]
    assert refusal(game, TakeIngredients(1)) == ("timers", "running")
    assert [e.kind for e in game.play(0, TakeIngredients(0, onto(0, "meat")))] == ["fetched"]
    assert [e.kind for e in game.play(1, TakeIngredients(0))] == ["placed", "fetched"]
    wait(game)
    game.play(0, TakeIngredients(0))
    assert not dish(game).missing
    assert game.kitchen.ready_timers(0)


def test_placing_any_timer_ends_a_visit():
    game = position(cooked("Carbonara", spices=()), ordered("Bruschetta"), scenario=2)
    game.play(0, TakeSpices(onto(0, "pepper")))
    assert game.why_not(0, TakeSpices()) is None
    assert [e.kind for e in game.copy().play(0, TakeSpices())] == ["seasoned"]
    assert [e.kind for e in game.copy().play(0, TakeSpices(timer=1))] == ["placed", "seasoned"]
    game.play(0, Seat())
    assert refusal(game, TakeSpices()) == ("timers", "all_running")


def test_the_buzzer_ends_a_visit():
    game = position(ordered("Burger"), scenario=4)
    game.play(0, TakeIngredients(0, onto(0, "bread")))
    game.end_shift()
    game.play(0, StartShift())
    assert [e.kind for e in game.play(0, TakeIngredients(0))] == ["placed", "fetched"]


def test_an_action_that_would_do_nothing_is_refused():
    game = position(
        cooked("Burger"), scenario=3, clean={"small": 3, "medium": 2, "large": 3, "extra_large": 2}
    )
    assert refusal(game, TakeIngredients(0)) == ("ingredients", "nothing")
    assert refusal(game, TakeSpices()) == ("spices", "nothing")
    assert refusal(game, Wash(("small",))) == ("washing", "all_clean")
    assert refusal(game, Seat(0)) == ("seat", "how_many")


@pytest.mark.parametrize(
    ("scenario", "move", "rule"),
    [
        (1, TakeSpices(), "spices"),
        (2, Wash(("small",)), "washing"),
        (2, Dump(0), "mistakes"),
        (5, Serve(0), "service"),
        (5, ThrowOut((0,)), "throwing_out"),
    ],
)
def test_a_later_scenarios_move_is_refused_by_name(scenario, move, rule):
    game = position(ordered("Burger"), waiting=["Side Salad"], scenario=scenario)
    assert refusal(game, move) == (rule, "not_yet")


def test_between_shifts_timers_come_back_and_all_else_stays():
    game = position(loaded("Lasagne"), waiting=["Burger"], scenario=4, seconds_left=5)
    game.play(0, Cook(dish=0))
    assert refusal(game, StartShift()) == ("shift_end", "in_shift")
    stock = [dict(room) for room in game.kitchen.storerooms]
    game.end_shift()
    game.advance(10**9)
    assert (game.running, game.clock, game.round) == (False, 240_000, 2)
    assert game.legal_moves(0) == [StartShift()]
    assert refusal(game, Dump(0)) == ("shift_end", "in_break")
    game.play(1, StartShift())
    assert len(game.kitchen.ready_timers(0)) == 2
    assert "taken" not in states(game, "stove")
    assert (dish(game).row, game.kitchen.storerooms) == (1, stock)
    assert game.kitchen.tables[0].card.name == "Burger"
    assert game.kitchen.shift_end == 480_000


@pytest.mark.parametrize(("players", "dining", "stove"), [(2, 3, 4), (3, 4, 5), (4, 5, 6)])
def test_spaces_depend_on_the_players_and_the_broken_stove_is_a_usable_one(players, dining, stove):
    game = Game(Rules(scenario=7), players)
    assert states(game, "dining") == ["free"] * dining + ["unavailable"] * (5 - dining)
    assert states(game, "stove") == ["free"] * stove + ["unavailable"] * (6 - stove)
    assert states(Game(Rules(scenario=8), players), "stove").count("free") == stove - 1


def test_a_covered_space_is_refused():
    game = position(loaded("Burger"), scenario=8)
    assert refusal(game, Cook(0, space=5)) == ("timers", "unavailable")
    assert refusal(game, Cook(0, space=0)) == ("timers", "broken")
    assert refusal(game, Cook(0, space=6)) == ("timers", "no_space")
