"""The worked examples of the rulebook."""

import pytest

from kitchen_core import IllegalMove, rush
from kitchen_core.rush import (
    BuyIngredients,
    Cook,
    Seat,
    Serve,
    StartShift,
    TakeIngredients,
    TakeOrder,
    TakeSpices,
)
from kitchen_core.rush.teaching.positions import cooked, loaded, onto, ordered, position
from tests.core.rush.helpers import dish, refusal, wait


def test_cooking_with_no_dish_says_what_to_do_first():
    game = rush.Game(rush.Rules(scenario=2), players=3, seed=7)
    with pytest.raises(IllegalMove, match=r"^You have no dish yet\. Take an order first\.$"):
        game.play(0, rush.Cook(dish=0))


@pytest.mark.parametrize(("scenario", "deck", "coins"), [(1, 4, 0), (3, 26, 4)])
def test_lisa_seats_two_patrons(scenario, deck, coins):
    game = rush.Game(rush.Rules(scenario=scenario))
    game.play(0, Seat())
    assert all(game.kitchen.tables)
    assert (game.kitchen.deck_size, game.coins) == (deck, coins)


def test_lisa_waits_for_her_sand_and_then_takes_the_pizza_with_a_medium_plate():
    game = position(waiting=["Pizza Margherita"])
    game.play(0, Seat())
    game.advance(11_000)
    with pytest.raises(IllegalMove, match="runs 19 more seconds"):
        game.play(0, TakeOrder(table=0))
    wait(game)
    game.play(0, TakeOrder(table=0))
    assert game.kitchen.tables[0] is None
    assert (dish(game).plate, dish(game).row, game.kitchen.clean["medium"]) == ("medium", 0, 3)


def test_lisa_takes_one_cheese_and_two_bread():
    game = position(ordered("Pizza Margherita"))
    game.play(0, TakeIngredients(room=0))
    room = game.kitchen.storerooms[0]
    assert dish(game).ingredients == ("cheese", "bread", "bread")
    assert (room["cheese"], room["bread"]) == (3, 0)


def test_lisa_cooks_the_pizza_twice_on_one_space_and_it_is_served_at_the_buzzer():
    game = position(loaded("Pizza Margherita"))
    game.play(0, Cook(dish=0, space=1))
    wait(game)
    game.play(0, Cook(dish=0, space=1))
    assert (dish(game).row, game.kitchen.meals) == (2, 0)
    game.end_shift()
    assert game.kitchen.meals == 1


def test_julian_cooks_with_both_timers_but_each_needs_its_own_space():
    game = position(loaded("Pizza Margherita"), scenario=2)
    game.play(0, Cook(dish=0, space=0))
    assert refusal(game, Cook(dish=0, space=0)) == ("timers", "taken")
    game.play(0, Cook(dish=0, space=1))
    assert (dish(game).row, game.clock) == (2, 0)


def test_five_salad_cost_a_coin_and_may_be_shared_between_the_rooms():
    game = position(scenario=4)
    game.play(0, BuyIngredients("salad", split=(1, 4)))
    assert [room["salad"] for room in game.kitchen.storerooms] == [3, 6]
    assert game.coins == 1


@pytest.mark.parametrize(("players", "salaries"), [(2, 12), (3, 18), (4, 24)])
def test_salaries_are_six_coins_a_player(players, salaries):
    game = position(scenario=5, players=players, coins=30)
    game.end_shift()
    assert game.coins == 30 - salaries


def test_a_challenging_patron_who_waits_a_shift_takes_a_star_and_then_gives_one():
    game = position(cooked("Ramen", row=1), scenario=6, reputation=3, coins=30)
    game.end_shift()
    assert (game.reputation, game.coins) == (2, 18)
    game.play(0, StartShift())
    game.play(0, Cook(dish=0))
    game.end_shift()
    assert (game.reputation, game.coins) == (3, 18 + 3 - 12)


def test_william_serves_a_challenging_patron_without_spices():
    game = position(cooked("Green Curry", spices=()), scenario=6, reputation=3, coins=20)
    game.play(0, Serve(order=0))
    assert game.coins == 21
    game.end_shift()
    assert (game.reputation, game.coins) == (1, 21 - 12)
    game.play(0, StartShift())
    game.play(0, TakeSpices(onto(0, "curry")))
    assert dish(game).state == "correct"


def test_serving_a_vip_a_faulty_order_costs_three_reputation():
    game = position(cooked("Roast Duck", row=1), scenario=7, reputation=5, coins=20)
    game.play(0, Serve(order=0))
    game.end_shift()
    assert game.reputation == 2
