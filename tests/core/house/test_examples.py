"""Each ready-made rule, on a position worked out by hand."""

import pytest

from kitchen_core import IllegalMove, booth, chain, rally, rush, street
from kitchen_core.rally.teaching import positions as races
from kitchen_core.street.teaching import positions as stalls
from tests.core.chain.helpers import blue, play, red

# Kitchen Rush.

DISHES = ["Cheese Toast", "Pizza Margherita"]


def test_every_third_order_taken_earns_the_team_a_coin():
    waiting = [*DISHES, "Burger"]
    game = rush.position(players=4, waiting=waiting, scenario=3, house_rules=["loyalty_card"])
    tills = []
    for seat in range(3):
        game.play(seat, rush.TakeOrder(table=seat))
        tills.append(game.coins)
    assert tills == [2, 2, 3]


def test_nobody_may_hold_more_than_two_orders():
    held, rule = [rush.ordered(name) for name in DISHES], {"house_rules": ["two_hands"]}
    game = rush.position(*held, waiting=["Burger"], scenario=3, **rule)
    with pytest.raises(IllegalMove, match="Only two hands") as refused:
        game.play(0, rush.TakeOrder(table=0))
    assert refused.value.rule == "house1"
    assert rush.TakeOrder(table=0) not in game.legal_moves(0)
    with_one = rush.position(held[0], waiting=["Burger"], scenario=3, **rule)
    assert with_one.why_not(0, rush.TakeOrder(table=0)) is None


@pytest.mark.parametrize(("left", "runs"), [(61, 30), (60, 20)])
def test_in_a_shifts_last_minute_timers_run_20_seconds(left, runs):
    game = rush.position(waiting=DISHES[:1], seconds_left=left, house_rules=["last_minute"])
    game.play(0, rush.TakeOrder(table=0, timer=0))
    assert game.next_moment() - game.clock == runs * 1000


@pytest.mark.parametrize(("before", "after"), [(0, 1), (1, 1)])
def test_washing_pays_a_coin_when_the_till_is_empty(before, after):
    game = rush.position(scenario=3, coins=before, clean={"small": 0}, house_rules=["pot_wash"])
    game.play(0, rush.Wash(("small",)))
    assert game.coins == after


# The Best Booth.


def booths(example, *stalls, **scene):
    return booth.position(*stalls, rules=booth.Rules(house_rules=[example]), **scene)


def coins(game):
    return [each.coins for each in game.booths]


@pytest.mark.parametrize(("face", "after"), [(6, [5, 7, 3]), (5, [5, 9, 1])])
def test_on_a_6_the_richest_pays_the_poorest_2(face, after):
    game = booths("robin_hood", *map(booth.stall, (5, 9, 1)), dice=[face])
    game.play(0, booth.Roll())
    assert coins(game) == after


@pytest.mark.parametrize(("rival", "allowed"), [((), False), (("freezer",), True)])
def test_nobody_may_buy_an_upgrade_while_two_ahead(rival, allowed):
    ahead = booth.stall(10, "freezer", "employee")
    game = booths("wait_for_us", ahead, booth.stall(0, *rival), booth.stall(0), buying=True)
    assert (booth.Upgrade("cameras") in game.legal_moves(0)) is allowed


def test_buying_nothing_earns_15():
    game = booths("piggy_bank", booth.stall(3), booth.stall(3), buying=True)
    game.play(0, booth.Pass())
    assert coins(game) == [18, 3]


@pytest.mark.parametrize(("held", "winners"), [(39, [1]), (38, [])])
def test_the_first_to_hold_40_coins_also_wins(held, winners):
    # Newspapers earn 1 on anybody's 1, so it is won on a rival's turn, with fewer Upgrades.
    game = booths("tycoon", booth.stall(3, "freezer"), booth.stall(held, "Newspapers"), dice=[1])
    game.play(0, booth.Roll())
    assert (list(game.winners()), game.over) == (winners, bool(winners))


# Street Food.


def finish_the_round(game):
    for move in street.EndTurn(), street.Draw(), street.EndTurn():
        game.play(game.to_act()[0], move)
    return game


@pytest.mark.parametrize(("scores", "coupons"), [((9, 4), [2, 3]), ((4, 4), [2, 2])])
def test_when_the_evening_starts_whoever_is_behind_gains_a_coupon(scores, coupons):
    # The last three of eight rounds are the evening.
    game = stalls.position(took=True, round=5, rounds=8, scores=scores, house_rules=["second_wind"])
    assert [stall.coupons for stall in finish_the_round(game).stalls] == coupons


def test_when_a_customer_leaves_both_lose_a_point():
    game = stalls.position(took=True, dots=[1, 3], scores=(5, 3), house_rules=["bad_review"])
    assert finish_the_round(game).scores() == (4, 2)


def test_serving_in_two_rounds_running_scores_2_more():
    toast = [street.Customer(f"Toast {n}", ("bread", "sauce")) for n in range(9)]
    scene = {"line": "Toast 0, Toast 1", "cards": toast, "house_rules": ["on_a_roll"]}
    game = stalls.position("bread bread sauce sauce", took=True, **scene)
    game.play(0, street.Serve(0))
    assert game.scores() == (3, 0)
    finish_the_round(game).play(0, street.Draw())
    game.play(0, street.Serve(1))
    assert game.scores() == (3 + 3 + 2, 0)


# Kitchen Rally.

FLOOR = "tA t tB t tC / t f t t t / t t t t t"
SMOOTH, ROUGH = "A RRRR", "A DRRURR"  # No change of terrain, and two.


def test_the_slowest_in_a_race_repairs_1_damage():
    game = races.position(FLOOR, rival=SMOOTH, damage=3, rival_damage=3, house_rules=["pit_stop"])
    races.drive(game, 0, ROUGH)
    assert [kart.damage for kart in game.karts] == [2, 3]


def test_finishing_first_adds_3_seconds():
    game = races.position(FLOOR, rival=SMOOTH, speed_bonus=0, house_rules=["show_off"])
    races.drive(game, 0, SMOOTH)
    assert list(game.scores()) == [0, 3]
    game.play(0, rally.NextRace())
    assert list(game.scores()) == [0, 3]


# Food Chain.


def test_each_hire_costs_2_dollars():
    game = chain.position(chain.Seat(cash=5), phase="hire", in_bank=50, house_rules=["agency_fee"])
    play(game, chain.Hire("waitress"))
    assert (red(game).cash, game.state.bank) == (3, 52)


def test_at_payday_the_poorest_gains_5_dollars_in_time_to_pay_a_salary():
    seats = chain.Seat(cash=0, beach="burger_cook"), chain.Seat(cash=20)
    game = play(chain.position(*seats, house_rules=["safety_net"]), chain.Done())
    assert (game.decision.kind, red(game).cash, blue(game).cash) == ("payday", 5, 20)
    assert game.why_not(0, chain.Done()) is None


@pytest.mark.parametrize(("cash", "allowed"), [(21, False), (20, True), (19, True)])
def test_nobody_may_open_a_restaurant_while_richest(cash, allowed):
    seats = chain.Seat([(0, 3, 0)], at_work="local_manager", cash=cash), chain.Seat(cash=20)
    game = chain.position(*seats, phase="expand", house_rules=["planning_law"])
    assert (chain.OpenRestaurant("local_manager") in game.legal_moves(0)) is allowed


# Others of the same sort.


def test_finishing_an_order_adds_10_seconds_once():
    toast, rule = rush.loaded("Cheese Toast"), "when ready then team gains 10 seconds"
    toast.dishes[0].row = toast.dishes[0].recipe.time - 1
    game = rush.position(toast, waiting=DISHES[1:], seconds_left=100, house_rules=rule)
    game.play(0, rush.Cook(0))
    game.advance(game.clock + 30_000)
    game.play(0, rush.TakeOrder(table=0))
    assert game.kitchen.seconds_left == 100 + 10 - 30


def test_drawing_blind_steals_a_card():
    game = stalls.position(rival="meat", house_rules="when draw then player steals")
    game.play(0, street.Draw())
    assert (game.hands, game.discards) == ([("meat", "dessert"), ()], [])


def test_each_burger_sold_earns_3_dollars_more():
    seller = chain.Seat([(0, 3, 0)], stock={"burger": 2, "beer": 1})
    rule = "when sell then player gains 3 cash per burgers_sold"
    game = chain.position(seller, demand={1: "burger burger beer"}, house_rules=rule)
    assert red(play(game, chain.Done())).cash == 3 * 10 + 2 * 3
