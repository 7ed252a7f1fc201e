"""Kimchi, sushi, noodles and Fry Chefs."""

from itertools import combinations

import pytest

from kitchen_core.chain import (
    Advertise,
    Done,
    Freeze,
    Game,
    Launch,
    Place,
    Rules,
    Seat,
    dinnertime,
    position,
)
from kitchen_core.chain.rules.town import Fixture
from kitchen_core.chain.teaching.positions import EAST, WEST
from tests.core.chain.helpers import blue, play, red, refused, visit

ALL = "kimchi,sushi,noodles"
#: What a chain holds to offer each rank of meal, the best first, for an order of beer and pizza.
RANKS = [
    {"sushi": 2, "kimchi": 1},
    {"beer": 1, "pizza": 1, "kimchi": 1},
    {"noodles": 2, "kimchi": 1},
    {"sushi": 2},
    {"beer": 1, "pizza": 1},
    {"noodles": 2},
]


def contest(near, far, house=3, **more):
    """Seat 0 is nearer and cheaper."""
    seats = Seat([EAST], "discount_manager", stock=near), Seat([WEST], stock=far)
    return visit(position(*seats, demand={house: "beer pizza"}, **{"modules": ALL} | more))


@pytest.mark.parametrize(("better", "worse"), list(combinations(RANKS, 2)))
def test_a_better_liked_meal_wins_whatever_the_price(better, worse):
    dinner = contest(worse, better)
    assert (dinner.winner, dinner.meal.items, dinner.decided_by) == (1, better, "meal")


@pytest.mark.parametrize("stock", RANKS)
def test_the_same_meal_is_settled_by_normal_competition(stock):
    assert (contest(stock, stock).winner, contest(stock, stock).decided_by) == (0, "price")


def test_only_a_garden_eats_sushi_and_a_park_is_not_one():
    park = [Fixture("park", ((2, 0),))]
    assert (
        contest({}, {"sushi": 9}, house=1, fixtures=park, modules="sushi,lobbyists").winner is None
    )


def test_sushi_and_noodles_replace_all_of_an_order_or_none():
    assert contest({"sushi": 1, "noodles": 1, "beer": 1}, {"kimchi": 5}).winner is None


def test_exactly_one_kimchi_is_sold_at_the_usual_price():
    assert contest({}, {"beer": 1, "pizza": 1, "kimchi": 4}).income(1) == 3 * 20


def test_a_stand_in_meal_earns_no_marketed_bonus_and_no_sold_milestone():
    seat = Seat([WEST], stock={"noodles": 1}, milestones="burger_marketed")
    assert visit(position(seat, demand={1: "burger"}, modules=ALL)).income(0) == 10
    game = position(
        Seat([WEST], stock={"noodles": 1}),
        demand={1: "burger"},
        modules="noodles,milestones",
        open_milestones=True,
    )
    assert (red(play(game, Done())).cash, red(game).milestones) == (10, {})


def test_a_kimchi_master_at_work_makes_one_after_the_rest_is_thrown_away():
    game = position(
        Seat(at_work="kimchi_master", stock={"kimchi": 3}),
        Seat(beach="kimchi_master"),
        phase="cleanup",
        modules=ALL,
    )
    assert (red(play(game, Done())).stock, blue(game).stock) == ({"kimchi": 1}, {})


def test_kimchi_freezes_only_by_itself_and_sushi_and_noodles_freeze_like_food():
    def cleanup():
        seat = Seat(stock={"kimchi": 2, "sushi": 1, "noodles": 1}, milestones="threw_away")
        return play(position(seat, phase="cleanup", modules=ALL), Done())

    assert red(play(cleanup(), Freeze("kimchi", 2))).stock == {"kimchi": 2}
    game = play(cleanup(), Freeze("sushi", 1))
    assert refused(game, Freeze("kimchi", 1)) == "freezes_alone"
    assert red(play(game, Freeze("noodles", 1))).stock == {"sushi": 1, "noodles": 1}


@pytest.mark.parametrize("item", ["kimchi", "sushi", "noodles", "coffee"])
def test_the_new_goods_cannot_be_marketed_and_bring_one_luxuries_manager_between_them(item):
    game = position(Seat([WEST], "marketing_trainee"), phase="launch", modules="all")
    assert (
        refused(play(game, Launch("marketing_trainee", 14), Place(2, 1)), Advertise(item))
        == "not_marketable"
    )
    assert (
        game.state.tray["luxuries_manager"]
        == Game(Rules(modules=item)).state.tray["luxuries_manager"]
        == 2
    )


def test_each_fry_chef_earns_ten_a_house_unmultiplied_even_on_drinks_and_counts_for_the_cfo():
    seat = Seat([EAST], "fry_chef fry_chef cfo", stock={"beer": 2})
    dinner = dinnertime(position(seat, demand={3: "beer beer"}, modules="fry_chefs").state)
    assert (dinner.visits[0].bids[0].total, dinner.income[0]) == (10, (40 + 20) * 1.5)
