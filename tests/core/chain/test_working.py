"""Food, drinks, houses, gardens and restaurants."""

import pytest

from kitchen_core.chain import (
    AddGarden,
    BuildHouse,
    Fetch,
    Make,
    MoveRestaurant,
    OpenRestaurant,
    Place,
    Seat,
    position,
)
from kitchen_core.chain.rules.phases.supplies import hauls
from kitchen_core.chain.teaching.positions import EAST, MIDDLE, WEST
from tests.core.chain.helpers import finish_round, offered, play, red, refused, visit


def routes(card, town, restaurant=WEST, more=""):
    game = position(Seat([restaurant], f"{card} {more}"), town=town)
    return set(hauls(game.state, red(game), card))


@pytest.mark.parametrize(
    ("card", "item", "count"),
    [
        ("kitchen_trainee", "burger", 1),
        ("kitchen_trainee", "pizza", 1),
        ("burger_cook", "burger", 3),
        ("pizza_cook", "pizza", 3),
        ("burger_chef", "burger", 8),
        ("pizza_chef", "pizza", 8),
        ("errand_boy", "soda", 1),
        ("sushi_cook", "sushi", 2),
        ("sushi_chef", "sushi", 5),
        ("noodle_cook", "noodles", 6),
        ("noodle_chef", "noodles", 16),
        ("barista_trainee", "coffee", 1),
        ("barista", "coffee", 2),
        ("lead_barista", "coffee", 5),
    ],
)
def test_each_worker_makes_its_whole_batch_once(card, item, count):
    game = position(
        Seat(at_work=f"{card} errand_boy errand_boy"),
        town=".....",
        phase="produce",
        modules="sushi,noodles,coffee",
    )
    assert refused(game, Make(card, "kimchi")) == "cannot_make"
    assert red(play(game, Make(card, item))).stock == {item: count}
    assert card == "errand_boy" or refused(game, Make(card, item)) == "has_acted"


@pytest.mark.parametrize(
    ("card", "each"), [("cart_operator", 2), ("truck_driver", 3), ("zeppelin_pilot", 2)]
)
def test_a_buyer_loads_at_each_supplier_and_others_may_use_it_too(card, each):
    game = position(Seat([WEST], f"{card} {card} errand_boy"), phase="produce")
    play(game, Fetch(card, 1, 1, 1), Fetch(card, beer=1))
    assert red(game).stock == {"beer": 2 * each, "lemonade": each, "soda": each}


def test_a_cart_may_stop_early_but_must_load_at_all_that_it_passes():
    game = position(Seat([WEST], "cart_operator"), phase="produce")
    assert list(hauls(game.state, red(game), "cart_operator")) == [(1, 1, 1), (1, 1, 0), (1, 0, 0)]
    assert refused(game, Fetch("cart_operator", lemonade=1)) == "no_route"


def test_a_cart_goes_two_borders_a_truck_three_and_a_supplier_over_the_border_is_free():
    town = f"{'.' * 20} {'.' * 17}s.. {'#' * 20}"
    assert (routes("cart_operator", town), routes("truck_driver", town)) == (set(), {(0, 0, 1)})
    assert routes("cart_operator", f"{'.' * 20} {'.' * 20} {'#' * 15}s....") == {(0, 0, 1)}


def test_a_cart_never_makes_a_u_turn_but_may_loop():
    assert routes("cart_operator", "..... b...s #####", (2, 3, 0)) == {(1, 0, 0), (0, 0, 1)}
    assert (1, 0, 1) in routes("cart_operator", "##... ##.s. ##### b....", (2, 3, 0))


def test_a_supplier_beside_the_entrance_alone_gives_nothing():
    assert routes("cart_operator", "..... ..... .#... b....", (1, 3, 0)) == set()


def test_a_zeppelin_ignores_roads_loads_on_its_first_tile_and_never_returns_to_one():
    town = "b....l....s...." + "." * 10 + "b...."
    assert routes("zeppelin_pilot", town, MIDDLE) == {(0, 1, 0), (1, 1, 0), (0, 1, 1), (1, 1, 1)}
    assert routes("zeppelin_pilot", town) == {(1, 0, 0), (1, 1, 0), (1, 1, 1)}
    assert routes("zeppelin_pilot", "b....l....s....", MIDDLE) == {(0, 1, 0), (1, 1, 0), (0, 1, 1)}


def developer(**more):
    return position(Seat(at_work="business_developer", cash=50), phase="build", **more)


def test_a_new_house_has_a_garden_touches_a_road_and_eats_by_its_number():
    game = developer(town="44... 44... ##### ..... ..... .....")
    assert [m.house for m in offered(game, BuildHouse)] == [
        "1",
        "3",
        "6",
        "9",
        "11",
        "14",
        "17",
        "19",
    ]
    assert refused(game, BuildHouse("4")) == "not_in_supply"
    play(game, BuildHouse("3"))
    assert refused(game, Place(0, 4, 1)) == "no_road"
    houses = play(game, Place(0, 3, 0)).state.town.houses
    assert (list(houses), houses["3"].garden, len(houses["3"].squares)) == (
        ["3", "4"],
        ((0, 3), (1, 3)),
        6,
    )
    assert ("3" not in game.state.new_houses, game.decision.kind) == (True, "payday")


def test_a_garden_runs_along_a_whole_side_of_a_house_without_one():
    game = developer()
    assert refused(game, AddGarden("3")) == "has_garden"
    play(game, AddGarden("1"))
    assert refused(game, Place(2, 0, 0)) == "not_alongside"
    assert offered(game, Place) == [Place(2, 0, 1)]
    assert play(game, Place(2, 0, 1)).state.gardens == 7
    game = developer()
    game.state.gardens = 0
    assert refused(game, AddGarden("1")) == "no_gardens"


def test_a_local_managers_restaurant_has_its_entrance_in_range_and_opens_in_cleanup():
    town = f"{'.' * 22}11. {'.' * 22}11. {'#' * 25}"
    seat = Seat([WEST], "local_manager", stock={"beer": 1}, cash=50)
    game = play(
        position(seat, town=town, phase="expand", demand={1: "beer"}),
        OpenRestaurant("local_manager"),
    )
    assert refused(game, Place(19, 3, 1)) == "too_far"
    play(game, Place(19, 3, 0))
    assert game.state.dinners[-1].visits[0].route.distance == 4
    assert [each.open for each in game.state.town.restaurants] == [True, False]
    assert all(each.open for each in finish_round(game).state.town.restaurants)


def test_a_regional_manager_opens_or_moves_a_restaurant_anywhere_at_once():
    seat = Seat([WEST], "regional_manager", stock={"beer": 1}, cash=50)
    for first, count in (OpenRestaurant("regional_manager"), 2), (MoveRestaurant(1), 1):
        game = play(position(seat, phase="expand", demand={3: "beer"}), first, Place(*EAST))
        assert game.state.dinners[-1].visits[0].route.distance == 0
        assert len(game.state.town.restaurants) == count
    assert refused(play(position(seat, phase="expand"), MoveRestaurant(1)), Place(0, 3, 1)) is None


def test_three_restaurants_is_the_limit_and_later_entrances_may_share_a_tile():
    game = position(Seat([WEST, MIDDLE], "local_manager regional_manager"), phase="expand")
    play(game, OpenRestaurant("local_manager"), Place(2, 3, 0))
    assert refused(game, OpenRestaurant("regional_manager")) == "all_out"
    assert refused(game, MoveRestaurant(3)) == "not_open"


def test_a_drive_in_makes_every_corner_an_entrance():
    for staff, distance in ("", 1), ("local_manager", 0), ("regional_manager", 0):
        game = position(Seat([(4, 3, 0)], staff), demand={2: "beer"})
        assert visit(game).bids[0].route.distance == distance
