"""The base game's milestones, and Hard Choices."""

import pytest

from kitchen_core.chain import Done, Fetch, Fill, Hire, Make, Running, Seat, Train, position
from kitchen_core.chain.rules.dinner import item_price
from kitchen_core.chain.rules.phases.payday import wage_bill
from kitchen_core.chain.rules.phases.restructuring import open_slots
from kitchen_core.chain.rules.phases.supplies import hauls
from kitchen_core.chain.teaching.positions import WEST
from tests.core.chain.helpers import (
    blue,
    demand,
    finish_round,
    launch,
    pass_until,
    play,
    red,
    refused,
    told,
)


def race(*seats, **more):
    return position(*seats, open_milestones=True, **more)


def status(game, name):
    return next(each for each in game.state.milestone_board() if each.id == name)


def test_all_who_earn_a_milestone_in_one_round_share_it_and_then_it_closes():
    game = race(*[Seat(beach="waitress")] * 3, phase="restructuring")
    play(game, Fill(), Done(), Fill(), Done(), Done())
    assert status(game, "waitress_played")[1:4] == ((0, 1), True, True)
    assert finish_round(game).scores() == [5, 5, 0]
    for seat in game.state.order:
        play(game, *[Fill()] * (seat == 2), Done())
    assert status(game, "waitress_played")[1:4] == ((0, 1), False, False)
    assert finish_round(game).scores() == [5, 5, 3]


def test_first_billboard_makes_it_and_later_campaigns_eternal_and_marketeers_unpaid():
    earlier = [Running(10, "soda", (5, 1, 0), rounds=3, card="campaign_manager")]
    game = race(Seat([WEST], "marketing_trainee brand_manager"), phase="launch", campaigns=earlier)
    launch(game, "marketing_trainee", 14, (2, 1, 0))
    launch(game, "brand_manager", 4, (0, -2, 2))
    assert [campaign.rounds for campaign in game.state.campaigns] == [2, None, None]
    assert (wage_bill(game.state, red(game)), len(red(game).busy)) == (0, 3)


def test_first_to_train_takes_15_off_this_payday():
    game = race(
        Seat(at_work="trainer", beach="errand_boy coach coach coach", cash=5), phase="train"
    )
    assert wage_bill(play(game, Train("errand_boy", "cart_operator")).state, red(game)) == 5


def test_first_to_hire_three_gives_two_trainees_who_can_be_trained_at_once():
    game = play(
        race(Seat(at_work="recruiting_manager trainer"), phase="hire"), *[Hire("waitress")] * 2
    )
    assert not red(game).milestones
    assert red(play(game, Hire("waitress"))).beach.count("management_trainee") == 2
    assert refused(game, Train("management_trainee", "junior_vp")) is None


@pytest.mark.parametrize(
    ("advertised", "sold", "income"),
    [
        ("burger", "burger", 15),
        ("pizza", "pizza", 15),
        ("soda", "beer", 15),
        ("burger", "pizza", 10),
    ],
)
def test_first_marketed_adds_five_dollars_an_item(advertised, sold, income):
    game = race(
        Seat([WEST], "marketing_trainee", stock={sold: 1}), phase="launch", demand={1: sold}
    )
    assert red(launch(game, "marketing_trainee", 14, (2, 1, 0), advertised)).cash == income


def test_first_errand_boy_adds_a_drink_from_every_source_this_round():
    game = race(
        Seat([WEST], beach="junior_vp errand_boy truck_driver zeppelin_pilot burger_cook"),
        phase="restructuring",
    )
    pass_until(play(game, Fill()), "produce")
    play(game, Make("errand_boy", "soda"), Fetch("truck_driver", 1), Fetch("zeppelin_pilot", 1, 1))
    assert red(game).stock == {"soda": 2, "beer": 7, "lemonade": 3}


def test_first_cart_operator_adds_one_to_the_range_this_round():
    town = f"{'.' * 20} {'.' * 17}s.. {'#' * 20}"
    game = play(
        race(Seat([WEST], beach="cart_operator"), phase="restructuring", town=town), Fill(), Done()
    )
    assert list(hauls(game.state, red(game), "cart_operator")) == [(0, 0, 1)]


@pytest.mark.parametrize("food", ["burger", "pizza"])
def test_first_produced_gives_a_cook_who_wants_a_salary_unless_the_pile_is_empty(food):
    for pile, gift in (6, [f"{food}_cook"]), (0, []):
        game = race(Seat(at_work="kitchen_trainee"), phase="produce", tray={f"{food}_cook": pile})
        play(game, Make("kitchen_trainee", food))
        assert [fact["card"] for fact in told(game, "gift")] == gift
        assert (game.decision.kind == "payday") == bool(gift)


def test_first_to_lower_prices_counts_at_once_even_beside_a_luxuries_manager():
    game = race(
        Seat([WEST], "pricing_manager luxuries_manager", stock={"beer": 1}), demand={1: "beer"}
    )
    assert red(play(game, Done())).cash == 18
    assert item_price(finish_round(game).state, red(game)) == 9
    assert "lowered_prices" in red(play(race(Seat(at_work="pricing_manager")), Done())).milestones


def test_first_to_have_20_sees_the_reserve_cards():
    game = play(race(Seat(cash=20, reserve=2), Seat(cash=19, reserve=3)), Done())
    assert (game.view(0).reserves, game.view(1).reserves) == ([2, 3], [None, 3])


def test_first_to_have_100_gives_the_bonus_from_the_next_dinner_and_bars_the_cfo():
    game = play(race(Seat(at_work="waitress", beach="cfo", cash=97)), Done())
    assert (red(game).cash, red(game).cards) == (100, ["waitress"])
    assert not game.state.may_own(red(game), "cfo")
    assert red(finish_round(play(game, Fill()))).cash == 108


def test_first_to_throw_away_gives_a_freezer_from_the_next_cleanup():
    game = play(race(Seat(stock={"beer": 2}), phase="cleanup"), Done())
    assert (red(game).stock, red(game).perks.freezer, blue(game).perks.freezer) == ({}, 10, 0)


def test_first_airplane_adds_two_open_slots_but_no_room():
    game = launch(
        race(Seat(at_work="brand_manager", cash=9), phase="launch"), "brand_manager", 4, (0, -2, 2)
    )
    assert (open_slots(game.state, red(game)), red(game).slots) == (5, 3)


def test_first_radio_adds_two_demand_or_one_if_only_one_fits():
    game = race(Seat(at_work="brand_director", cash=9), phase="launch", demand={2: "soda soda"})
    finish_round(launch(game, "brand_director", 1, (2, 1, 0), "beer", 1))
    assert demand(game) == {"1": ["beer", "beer"], "2": ["soda", "soda", "beer"]}


def test_first_to_pay_20_after_discounts_lets_trainers_share_a_card():
    game = race(
        Seat(beach="coach " * 4, cash=20),
        Seat(beach="junior_vp " * 4, cash=20, milestones="trained"),
        phase="payday",
    )
    assert status(play(game, Done(), Done()), "paid_20").holders == (0,)
    game = position(
        Seat(at_work="trainer coach", beach="errand_boy", milestones="paid_20"), phase="train"
    )
    assert refused(game, Train("errand_boy", "zeppelin_pilot")) is None


def test_hard_choices_close_four_milestones_after_round_2_and_one_after_round_3():
    game = race(phase="restructuring", round=1, modules="hard_choices")
    closed = []
    for _ in range(3):
        closing = {each.id for each in game.state.milestone_board() if each.closing}
        assert closing <= game.state.open_milestones.keys()
        assert closing.isdisjoint(finish_round(game).state.open_milestones)
        closed.append(closing)
    assert closed == [
        set(),
        {"burger_marketed", "pizza_marketed", "drink_marketed", "trained"},
        {"hired_three"},
    ]
    assert len(game.state.open_milestones) == 13
