"""Coffee: sales on the way, and shops."""

from kitchen_core.chain import Done, MoveShop, Place, Seat, Train, dinnertime, position
from kitchen_core.chain.rules.phases.supplies import hauls
from kitchen_core.chain.rules.town import Fixture
from kitchen_core.chain.teaching.positions import EAST, MIDDLE, WEST
from tests.core.chain.helpers import blue, finish_round, play, red, refused, visit

#: Two roads of equal distance, north and south, from a restaurant at (10, 2) to house 1.
RING = """
    ............
    ..########..
    11#......#..
    11########..
    ............
"""


def shop(x, y, seat=1):
    return Fixture("coffee_shop", ((x, y),), seat, outpost=True)


def trip(*shops, cups=3, red_cups=0, blues=(), reds=(EAST,), **more):
    """House 1 goes to eat a beer with seat 0. Seat 1 has coffee."""
    seats = Seat(reds, stock={"beer": 1, "coffee": red_cups}), Seat(blues, stock={"coffee": cups})
    return position(*seats, fixtures=shops, **{"demand": {1: "beer"}, "modules": "coffee"} | more)


def stops(game):
    return [stop.square for stop in visit(game).stops]


def test_a_house_buys_one_coffee_at_each_shop_and_restaurant_on_its_way_while_stock_lasts():
    assert stops(trip(shop(3, 3), blues=[MIDDLE])) == [(3, 3), (6, 3)]
    assert visit(trip(shop(3, 3), blues=[MIDDLE], cups=1)).income(1) == 10
    assert stops(trip(shop(14, 3), shop(3, 4))) == []


def test_a_house_that_stays_home_buys_none():
    assert stops(trip(shop(3, 3), demand={1: "pizza"})) == []


def test_it_never_buys_where_it_eats_but_does_at_the_winners_other_places():
    assert stops(trip(red_cups=3)) == []
    assert stops(trip(shop(3, 3, seat=0), red_cups=3)) == [(3, 3)]
    assert stops(trip(red_cups=3, reds=[WEST, (3, 3, 0)], cups=0)) == [(0, 3)]


def test_of_equal_routes_it_takes_the_one_with_most_coffee():
    game = trip(shop(5, 0), town=RING, reds=[(10, 2, 0)])
    assert stops(game) == [(5, 0)]
    assert (5, 1) in visit(game).route.squares


def test_if_routes_still_tie_only_the_shops_on_all_of_them_sell():
    def sales(*shops, **more):
        return stops(trip(*shops, town=RING, reds=[(10, 2, 0)], **more))

    assert sales(shop(5, 0), shop(4, 4), cups=2) == []
    assert sales(shop(5, 0), shop(4, 4), shop(8, 2)) == [(8, 2)]


def test_a_loop_that_adds_no_distance_is_taken_but_no_longer_route_is():
    loop = "11### 11#.# ##### ..... ....."
    assert stops(trip(shop(4, 3), town=loop, reds=[WEST])) == [(4, 3)]
    assert stops(trip(shop(6, 3), town="11##### 11#...# #######", reds=[WEST])) == []


def test_coffee_earns_the_sellers_price_with_gardens_and_cfo_but_no_drink_bonus():
    seller = Seat(
        [MIDDLE], "luxuries_manager cfo", stock={"coffee": 1}, milestones="drink_marketed"
    )
    game = position(Seat([WEST], stock={"beer": 1}), seller, demand={3: "beer"}, modules="coffee")
    assert dinnertime(game.state).income == [20, 60]


def test_fry_chefs_earn_on_coffee_but_once_a_house():
    seats = [
        Seat([at], "fry_chef", stock={"coffee": 1, "beer": beer})
        for at, beer in ((EAST, 1), (MIDDLE, 0))
    ]
    game = position(
        *seats, fixtures=[shop(3, 3, 0)], demand={1: "beer"}, modules="coffee,fry_chefs"
    )
    assert dinnertime(game.state).income == [30, 20]


def test_coffee_is_never_frozen_and_pouring_it_away_earns_nothing():
    seats = Seat(stock={"coffee": 2}), Seat(stock={"coffee": 2, "beer": 1}, milestones="threw_away")
    assert blue(play(position(*seats, phase="cleanup", modules="coffee"), Done())).stock == {
        "beer": 1
    }
    game = position(seats[0], phase="cleanup", modules="coffee", open_milestones=True)
    assert red(play(game, Done())).milestones == {}


LONG = f"{'.' * 25} {'.' * 25} {'#' * 25}"


def barista(*shops, into="barista"):
    seat = Seat([WEST], "coach", "barista_trainee", cash=50)
    game = position(seat, phase="train", town=LONG, fixtures=shops, modules="coffee")
    return play(game, Train("barista_trainee", into))


def test_each_training_step_offers_a_shop_in_range_two_and_one_to_a_tile():
    game = barista(shop(6, 3), into="lead_barista")
    assert [refused(game, Place(*at)) for at in ((7, 3), (15, 3), (3, 4))] == [
        "one_a_tile",
        "too_far",
        "no_road",
    ]
    play(game, Place(14, 3))
    assert refused(game, Place(24, 3)) is None
    assert play(game, Done()).decision.kind == "payday"


def test_with_all_three_out_a_shop_may_be_moved():
    game = play(barista(shop(3, 3, 0), shop(6, 3, 0), shop(11, 3, 0)), MoveShop(1), Place(4, 3))
    assert sorted(s.squares[0] for s in game.state.town.fixtures) == [(4, 3), (6, 3), (11, 3)]


def test_a_shop_starts_ranges_but_brings_no_house_nearer():
    game = position(Seat([EAST]), fixtures=[shop(0, 3, 0)], demand={1: "beer"}, modules="coffee")
    assert visit(game).bids[0].route.distance == 2
    assert (1, 0, 0) in hauls(game.state, red(game), "cart_operator")


def test_first_coffee_sold_gives_a_shop_anywhere_in_cleanup():
    game = play(trip(shop(3, 3), open_milestones=True), Done())
    assert (game.state.phase, game.decision.kind, game.to_act()) == ("cleanup", "place_shop", (1,))
    assert len(play(game, Place(14, 3)).state.town.all_of("coffee_shop")) == 2
    assert finish_round(game).round == 5
