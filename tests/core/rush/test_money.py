"""Shopping, Service, the sums at the buzzer, strikes, Awards and the Office."""

import pytest

from kitchen_core.rush import (
    Bill,
    BuyIngredients,
    BuySpices,
    Cook,
    Dump,
    LatePayment,
    Rules,
    Seat,
    Serve,
    StartShift,
    Strike,
    TakeIngredients,
    TakeSpices,
    UseOffice,
    settle,
)
from kitchen_core.rush.rules.extras import AWARDS, limits_under
from kitchen_core.rush.teaching.positions import cooked, loaded, onto, ordered, position
from tests.core.rush.helpers import refusal, states


def strikers(game):
    return [timer.id for timer in game.kitchen.timers if timer.on_strike]


def test_a_short_supply_costs_the_full_price_and_an_empty_one_or_an_empty_till_is_refused():
    game = position(scenario=4, players=4, coins=3)  # 7 of the 15 cheese are in the supply.
    game.play(0, BuyIngredients("cheese"))
    game.play(0, BuyIngredients("cheese"))
    assert (game.kitchen.storerooms[0]["cheese"], game.coins) == (4 + 7, 1)
    assert refusal(game, BuyIngredients("cheese"), seat=1) == ("shopping", "supply_short")
    game.play(1, BuyIngredients("meat"))
    assert refusal(game, BuyIngredients("meat"), seat=1) == ("shopping", "too_dear")


def test_a_trip_buys_three_cheap_spices_or_two_expensive_ones_in_any_mix():
    game = position(scenario=4)
    assert refusal(game, BuySpices(("salt", "curry"))) == ("shopping", "mixed_spices")
    assert refusal(game, BuySpices(("curry",) * 3)) == ("shopping", "basket")
    game.play(0, BuySpices(("salt", "salt", "herbs")))
    game.play(0, BuySpices(("curry", "saffron")))
    assert list(game.kitchen.spice_bag.values()) == [3, 1, 2, 2, 2]


def test_purchases_go_by_type_and_never_into_the_locked_room():
    game = position(scenario=8)
    assert refusal(game, BuyIngredients("bread", (5,))) == ("third_room", "elsewhere")
    assert refusal(game, BuyIngredients("meat", (0, 0, 5))) == ("third_room", "elsewhere")
    assert refusal(game, BuyIngredients("meat", (4, 1))) == ("office", "locked")
    assert refusal(game, BuyIngredients("meat", (6,))) == ("shopping", "bad_split")
    game.play(0, BuyIngredients("bread"))
    assert game.kitchen.storerooms[2]["bread"] == 6 + 5


def test_service_needs_a_plate_tips_once_a_shift_and_freezes_the_dish():
    game = position(loaded("Carbonara"), ordered("Burger", plate=None), scenario=6, coins=20)
    assert refusal(game, Serve(1)) == ("service", "no_plate")
    game.play(0, Serve(0))
    assert refusal(game, Serve(0)) == ("service", "again")
    for move in (Cook(0), Dump(0), TakeSpices(onto(0, "pepper"))):
        assert refusal(game, move) == ("service", "frozen")
    game.end_shift()
    game.play(0, StartShift())
    game.play(0, Serve(0))
    assert game.coins == 20 + 1 - 2 - 12 + 1


def test_a_served_order_pays_and_frees_its_plate_only_at_the_buzzer():
    game = position(cooked("Roast Duck"), scenario=7, coins=12)
    game.play(0, Serve(0))
    assert (game.coins, sum(game.kitchen.dirty.values())) == (13, 4)
    game.end_shift()
    assert (game.coins, game.reputation, game.kitchen.meals) == (13 + 6 - 12, 2, 1)
    assert sum(game.kitchen.dirty.values()) == 6


@pytest.mark.parametrize(
    ("scenario", "kind", "correct", "served", "coins", "stars"),
    [
        (2, "regular", True, False, 0, 0),
        (3, "friend", True, False, +4, 0),
        (3, "regular", False, False, -1, 0),
        (5, "challenging", True, False, +4, 0),
        (5, "challenging", False, False, -1, 0),
        (6, "friend", False, False, -1, 0),
        (6, "friend", False, True, -1, -1),
        (6, "challenging", True, True, +4, +1),
        (6, "challenging", False, False, 0, -1),
        (6, "challenging", False, True, 0, -2),
        (7, "vip", True, False, +4, +2),
        (7, "vip", False, False, 0, -2),
        (7, "vip", False, True, 0, -3),
    ],
)
def test_what_one_order_comes_to(scenario, kind, correct, served, coins, stars):
    bills = [Bill(kind, 4, correct, served)]
    sums = settle(Rules(scenario=scenario), 2, bills, coins=10, reputation=5, timers=0)
    assert (sums.coins - 10, sums.reputation - 5) == (coins, stars)


def test_income_comes_before_drinks_and_an_empty_till_owes_nothing():
    bills = [Bill("regular", 2, False)] * 3 + [Bill("regular", 2, True)]
    sums = settle(Rules(scenario=3), 2, bills, coins=0, reputation=0, timers=4)
    assert (sums.income, sums.drinks, sums.coins, sums.bankrupt) == (2, 2, 0, False)


def test_reputation_is_netted_before_it_is_floored():
    missed, fed = Bill("vip", 5, False), Bill("challenging", 3, True)
    for bills in ([missed, fed], [fed, missed]):
        assert settle(Rules(scenario=7), 2, bills, coins=0, reputation=0, timers=0).reputation == 0


def test_patrons_who_have_not_ordered_cost_nothing_but_an_order_costs_at_every_buzzer():
    game = position(ordered("Burger"), waiting=["Ramen"], scenario=4, coins=5)
    game.end_shift()
    game.play(0, StartShift())
    game.end_shift()
    assert game.coins == 3


@pytest.mark.parametrize("scenario", [5, 6])
def test_a_short_salary_loses_at_once_before_there_are_strikes(scenario):
    game = position(scenario=scenario, coins=11)
    game.end_shift()
    assert (game.ending, game.round, strikers(game)) == ("bankrupt", 1, [])


def test_the_salary_and_the_first_strikes_are_knobs():
    game = position(scenario=5, coins=7, salary=2, strikes_from=5)
    game.end_shift()
    assert (game.over, game.coins, game.kitchen.strikers_due) == (False, 1, 1)


def test_the_team_pays_all_it_can_and_picks_the_strikers_with_temps_offered_first():
    game = position(scenario=8, coins=11)
    game.end_shift()
    assert game.coins == 2
    assert game.legal_moves(0) == [Strike(4), Strike(3), Strike(1)]
    assert refusal(game, StartShift()) == ("shift_end", "in_strike")
    game.play(0, Strike(0))
    assert refusal(game, Strike(0)) == ("strike", "not_working")
    game.play(1, Strike(4))
    assert (strikers(game), game.kitchen.phase) == ([0, 4], "break")


def test_the_team_is_not_asked_when_all_working_timers_are_one_players():
    game = position(scenario=7, coins=3, on_strike=(2, 3))
    game.end_shift()
    assert (strikers(game), game.kitchen.phase) == ([1, 2, 3], "break")


def test_strikers_draw_no_salary_until_a_late_payment_brings_them_back():
    game = position(scenario=7, coins=20, on_strike=(1, 3))
    assert refusal(game, Seat(timer=1)) == ("strike", "on_strike")
    assert refusal(game, LatePayment(2)) == ("late_payment", "not_on_strike")
    game.play(0, LatePayment(3))
    game.play(1, Seat(1, timer=3))
    game.end_shift()
    assert game.coins == 20 - 3 + 1 - 3 * 3


@pytest.mark.parametrize(
    "how",
    [
        {"shift": 1, "coins": 2},
        {"shift": 4, "coins": 11},
        {"shift": 4, "coins": 99, "on_strike": (1,)},
    ],
)
def test_a_total_strike_or_any_striker_at_the_end_loses(how):
    game = position(scenario=7, reputation=20, coin_goal=0, **how)
    game.end_shift()
    assert (game.ending, game.winners()) == ("on strike", [])


def test_several_awards_can_come_at_once_and_the_newest_goes_back_on_top():
    game = position(cooked("Roast Duck"), cooked("Katsu Curry"), scenario=7, reputation=2, coins=40)
    game.end_shift()
    first, second = game.kitchen.awards
    assert game.kitchen.report.awards_won == (first, second)
    game.play(0, StartShift())
    game.kitchen.boards[0].take(ordered("Ramen", plate=None))
    game.end_shift()
    assert (game.reputation, game.kitchen.awards, game.award_deck[-1]) == (5, [first], second)


def test_no_more_than_three_awards_are_held():
    assert settle(Rules(scenario=7), 2, [], coins=0, reputation=40, timers=0).awards == 3


def test_the_awards_change_the_limits():
    limits = limits_under(Rules(scenario=7), AWARDS)
    assert (limits.shift_seconds, limits.wash, limits.seat, limits.tip) == (285, 5, 3, 2)
    assert (limits.buy_ingredients, limits.extra_spices, limits.extra_stoves) == (7, 1, 1)


def test_the_temp_works_for_whoever_places_it_and_is_used_last():
    game = position(blue=[loaded("Lasagne")], scenario=8)
    used = [game.play(1, Cook(0))[0].facts["timer"] for _ in range(3)]
    assert used == [2, 3, 4]
    assert refusal(game, Seat(timer=4)) == ("timers", "running")


def test_a_hired_temp_works_at_once_and_draws_the_whole_salary():
    game = position(scenario=8, coins=30, office=("temp", "locksmith"), seconds_left=5)
    game.play(0, UseOffice("temp"))
    game.play(0, Seat(1, timer=5))
    game.end_shift()
    assert game.coins == 30 - 3 + 1 - 6 * 3


def test_an_office_card_works_once_is_replaced_and_shares_its_space_with_late_payments():
    game = position(scenario=8, coins=30, office=("new_plates", "locksmith"), on_strike=(3,))
    assert refusal(game, UseOffice("temp")) == ("office", "not_face_up")
    game.play(0, UseOffice("new_plates"))
    assert list(game.kitchen.clean.values()) == [3, 3, 3, 2]
    assert len(game.kitchen.office) == 2
    assert refusal(game, UseOffice("new_plates")) == ("office", "not_face_up")
    assert refusal(game, LatePayment(3), seat=1) == ("timers", "full")


@pytest.mark.parametrize(
    ("card", "station", "free"), [("locksmith", "store2", 2), ("technician", "stove", 4)]
)
def test_a_repair_lasts_into_later_shifts(card, station, free):
    game = position(ordered("Burger"), scenario=8, coins=30, office=("locksmith", "technician"))
    assert refusal(game, TakeIngredients(1)) == ("office", "locked")
    game.play(0, UseOffice(card))
    assert states(game, station).count("free") == free
    game.end_shift()
    assert states(game, station).count("free") == free


@pytest.mark.parametrize(("card_coins", "left"), [(3, 9), (-4, 2), (-50, 0)])
def test_a_real_cards_coins_come_after_the_meals_and_leave_no_debt(card_coins, left):
    bills = [Bill("friend", 5, True), Bill("friend", 5, False)]
    counts = {"coins": 2, "reputation": 0, "timers": 4, "card_coins": card_coins}
    sums = settle(Rules(scenario=3), 2, bills, **counts)
    assert sums.coins == sums.coins_after_drinks == left
