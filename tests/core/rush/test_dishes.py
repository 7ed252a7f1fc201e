"""Patrons, plates and dishes."""

import pytest

from kitchen_core.rush import (
    Cook,
    Dump,
    Game,
    PutRight,
    Rules,
    Seat,
    TakeIngredients,
    TakeOrder,
    TakePlate,
    TakeSpices,
    ThrowOut,
    Wash,
)
from kitchen_core.rush.teaching.positions import cooked, loaded, onto, ordered, position
from tests.core.rush.helpers import dish, refusal, wait


def test_seating_is_capped_by_the_limit_the_seats_and_the_deck():
    game = position(players=4)
    assert refusal(game, Seat(3)) == ("seat", "how_many")
    game = position(waiting=["Burger", "Side Salad", "Farm Salad"])
    game.play(0, Seat())
    wait(game)
    assert game.kitchen.deck_size == 4
    assert refusal(game, Seat()) == ("seat", "room_full")


def test_an_empty_deck_is_not_shuffled_again():
    game = Game(Rules(timers_each=4, reception_spaces=3), players=4)
    for table in (0, 1):
        game.play(1, TakeOrder(table))
    for _ in range(3):
        game.play(0, Seat())
    game.play(1, TakeOrder(0))
    assert refusal(game, Seat(), seat=2) == ("seat", "deck_empty")


def test_only_the_taker_works_on_an_order():
    game = position(ordered("Burger"), blue=[loaded("Cheese Toast"), loaded("Pasta Bake")])
    assert refusal(game, Cook(dish=1)) == ("order", "not_your_dish")
    assert refusal(game, TakeIngredients(0, onto(1, "bread"))) == ("order", "not_your_dish")


def test_an_order_may_be_taken_without_a_plate_but_nothing_goes_on_until_it_has_one():
    game = position(waiting=["Burger"], scenario=3, clean={"small": 1})
    game.play(0, TakeOrder(0))
    assert refusal(game, TakeIngredients(0)) == ("order", "needs_plate")
    assert refusal(game, Cook(0)) == ("order", "needs_plate")
    assert refusal(game, TakePlate(0)) == ("order", "no_clean_plate")
    game.play(0, Wash(("medium", "large")))
    assert not game.kitchen.ready_timers(0)
    game.play(0, TakePlate(0))
    assert dish(game).plate == "medium"
    assert refusal(game, TakePlate(0, "large")) == ("order", "has_plate")


@pytest.mark.parametrize(
    ("scenario", "plate", "fits"),
    [
        (1, "medium", True),
        (1, "large", False),
        (2, "large", True),
        (2, "extra_large", False),
        (2, "small", False),
    ],
)
def test_a_plate_may_be_one_size_larger_from_scenario_two(scenario, plate, fits):
    game = position(waiting=["Burger"], scenario=scenario)
    assert (game.warning(0, TakeOrder(0, (plate,))) is None) == fits
    game.play(0, TakeOrder(0, (plate,)))
    assert dish(game).state == ("unfinished" if fits else "ruined")


def test_a_wrong_ingredient_is_legal_is_warned_of_and_ruins_the_dish():
    game, move = (
        position(ordered("Burger"), scenario=2),
        TakeIngredients(0, onto(0, "meat", "meat")),
    )
    assert "does not need 1 meat" in game.phrase(game.warning(0, move))
    game.play(0, move)
    assert dish(game).fault == "wrong_ingredient"


def test_a_visit_cannot_take_more_than_the_room_holds():
    game = position(ordered("Pizza Margherita"), ordered("Burger"))
    picks = onto(0, "bread", "bread") + onto(1, "bread")
    assert refusal(game, TakeIngredients(0, picks)) == ("ingredients", "too_few")


@pytest.mark.parametrize(
    "picks", [("cheese",), ((0,),), ((0, "salt"),), ((None, "cheese"),), "ab", 7]
)
def test_malformed_picks_are_refused_in_words(picks):
    assert refusal(position(ordered("Burger"), scenario=2), TakeIngredients(0, picks))


def test_spices_go_on_in_any_row_and_ingredients_only_in_the_top_one():
    game = position(cooked("Carbonara", spices=()), scenario=2)
    assert refusal(game, TakeIngredients(0, onto(0, "meat"))) == ("ingredients", "cooking")
    game.play(0, TakeSpices())
    assert dish(game).state == "correct"


@pytest.mark.parametrize(
    ("order", "state", "why"),
    [
        (cooked("Carbonara"), "correct", "Ready to serve"),
        (loaded("Side Salad"), "correct", "Ready to serve"),
        (cooked("Carbonara", spices=()), "unfinished", "Needs 1 pepper"),
        (loaded("Pizza Margherita"), "unfinished", "Needs 2 cooking steps"),
        (ordered("Side Salad", plate=None), "unfinished", "Needs a plate, 1 salad and 1 vegetable"),
        (cooked("Carbonara", spices=("pepper", "pepper")), "ruined", "It has 1 pepper that nobody"),
        (cooked("Burger", ingredients=("bread", "meat")), "ruined", "It was cooked with 1 salad"),
        (cooked("Side Salad", row=1), "ruined", "Overcooked"),
    ],
)
def test_a_dish_is_correct_unfinished_or_ruined(order, state, why):
    assert order.dishes[0].state == state
    assert order.dishes[0].why.startswith(why)


def test_an_incomplete_dish_may_be_cooked_but_not_past_the_last_row():
    game = position(ordered("Burger"), cooked("Lasagne"), scenario=4)
    assert game.warning(0, Cook(0)).reason == "too_soon"
    game.play(0, Cook(0))
    assert dish(game).state == "ruined"
    assert refusal(game, Cook(1)) == ("cook", "last_row")


def test_scenario_one_lets_a_wrong_ingredient_be_swapped_with_no_timer_even_after_cooking():
    game = position(
        cooked("Burger", ingredients=("bread", "meat", "cheese")), running={0: ("stove", 9)}
    )
    game.play(0, PutRight(0))
    rooms = game.kitchen.storerooms
    assert dish(game).state == "correct"
    assert [sum(room[item] for room in rooms) for item in ("cheese", "salad")] == [9, 3]


def test_a_wrong_ingredient_goes_back_to_the_room_that_it_came_from():
    game = position(ordered("Cheese Toast"))
    game.play(0, TakeIngredients(0, onto(0, "cheese", "salad")))
    wait(game)
    game.play(0, TakeIngredients(1, onto(0, "cheese", "bread", "meat")))
    game.play(0, PutRight(0))
    held = [[room[i] for i in ("cheese", "salad", "meat")] for room in game.kitchen.storerooms]
    assert held == [[3, 2, 3], [4, 2, 3]]
    assert sorted(dish(game).ingredients) == ["bread", "cheese"]


def test_scenario_one_forgives_an_ingredient_that_was_missing_when_cooking_began():
    game = position(loaded("Burger", ingredients=("bread", "meat")))
    assert refusal(game, PutRight(0)) == ("ingredients", "not_wrong")
    game.play(0, Cook(0))
    assert refusal(game, TakeIngredients(0, onto(0, "salad"))) == ("ingredients", "put_it_right")
    game.play(0, PutRight(0))
    assert dish(game).state == "correct"
    game = position(cooked("Burger", ingredients=("bread", "meat")), out_of=["salad"])
    assert refusal(game, PutRight(0)) == ("ingredients", "none_anywhere")


def test_scenario_one_does_not_forgive_overcooking_and_scenario_two_forgives_nothing():
    assert refusal(position(cooked("Burger", row=2)), PutRight(0)) == ("ingredients", "not_wrong")
    game = position(loaded("Burger", ingredients=("cheese",)), scenario=2)
    assert refusal(game, PutRight(0)) == ("ingredients", "no_second_chance")


@pytest.mark.parametrize("by_hand", [True, False])
def test_dumping_returns_the_food_dirties_the_plate_and_keeps_the_order(by_hand):
    game = position(cooked("Carbonara", row=2), scenario=4)
    kitchen = game.kitchen
    supply, dirty = dict(kitchen.supply), kitchen.dirty["medium"]
    if by_hand:
        game.play(0, Dump(0))
        assert len(kitchen.ready_timers(0)) == 2
    else:
        game.end_shift()
    assert {item for item in supply if kitchen.supply[item] > supply[item]} == {
        "pasta",
        "meat",
        "cheese",
        "pepper",
    }
    assert (kitchen.dirty["medium"], dish(game).plate, dish(game).row) == (dirty + 1, None, 0)


def test_washing_takes_one_to_three_plates_of_chosen_sizes():
    game = position(scenario=3)
    assert refusal(game, Wash(("small", "small", "large", "large"))) == ("washing", "how_many")
    assert refusal(game, Wash(("extra_large", "extra_large"))) == ("washing", "too_few")
    game.play(0, Wash(("small", "small", "large")))
    assert game.kitchen.clean == {"small": 3, "medium": 1, "large": 2, "extra_large": 1}


def test_throwing_out_refills_any_empty_seats_and_earns_nothing():
    game = position(waiting=["Burger", "Ramen", "Caprese"], scenario=6)
    assert refusal(game, ThrowOut((0, 1, 2))) == ("throwing_out", "how_many")
    assert (
        refusal(game, ThrowOut((0, 0)))
        == refusal(game, ThrowOut((3,)))
        == ("throwing_out", "nobody")
    )
    game.play(0, ThrowOut((1,)))
    kitchen = game.kitchen
    assert [patron.card.name for patron in kitchen.thrown_out] == ["Ramen"]
    assert [bool(patron) for patron in kitchen.tables] == [True, True, True, True]
    assert (game.coins, kitchen.deck_size) == (2, 48 - 3 - 2)


@pytest.mark.parametrize(
    ("move", "event", "seated"),
    [
        (ThrowOut((1,)), "", [True, True, True, False]),
        (ThrowOut((1,), 1), "", [True, True, False, False]),
        (ThrowOut((0, 1)), "", [True, True, False, False]),
        (ThrowOut((0, 1), 1), "", [True, False, False, False]),
        (ThrowOut((0, 1)), "stuck_door", [True, False, False, False]),
    ],
)
def test_throwing_out_seats_as_many_as_a_visit_to_reception_may(move, event, seated):
    game = position(waiting=["Burger", "Ramen"], scenario=8, events=bool(event), event=event)
    for count in (0, 3, "2"):
        assert refusal(game, ThrowOut(move.tables, count)) == ("seat", "how_many")
    game.play(0, move)
    assert [bool(patron) for patron in game.kitchen.tables] == seated


def test_a_vip_takes_two_plates():
    game = position(waiting=["Peppered Fillet"], scenario=7)
    game.play(0, TakeOrder(0))
    assert [dish(game, index).plate for index in (0, 1)] == ["large", "small"]


def test_the_right_half_of_a_vips_order_waits_while_the_ruined_half_is_dumped():
    game = position(cooked("Roast Duck", row=3), scenario=7, coins=12)
    game.end_shift()
    assert (dish(game, 0).plate, dish(game, 1).state) == (None, "correct")
