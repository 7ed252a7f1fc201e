"""Lobbyists: roads, roadworks, parks and the extra tile."""

import pytest

from kitchen_core.chain import (
    Game,
    Lobby,
    PickTile,
    Place,
    Rules,
    Running,
    Seat,
    dinnertime,
    position,
)
from kitchen_core.chain.rules.phases.supplies import hauls
from kitchen_core.chain.teaching.positions import EAST, WEST
from tests.core.chain.helpers import demand, finish_round, offered, play, red, refused, visit

#: A street with a gap of two squares in it, between house 1 and house 2.
GAP = f"11......22 11......22 ####..#### {'.' * 10} {'.' * 10}"


def lobbyist(restaurant=WEST, **more):
    seat = Seat([restaurant], "lobbyist", stock={"beer": 5}, cash=50)
    return position(seat, phase="lobby", modules="lobbyists", **more)


def test_a_new_road_is_closed_and_its_roadworks_slow_traffic_until_cleanup():
    game = lobbyist((6, 3, 0), town=GAP, demand={1: "beer", 2: "beer"})
    play(game, Lobby("short_road"), Place(4, 2, 0))
    assert [works.squares for works in game.state.town.all_of("roadwork")] == [((3, 2),), ((6, 2),)]
    assert [each.route and each.route.distance for each in game.state.dinners[-1].visits] == [
        None,
        1,
    ]
    assert (visit(finish_round(game)).bids[0].route.distance, game.state.town.fixtures) == (1, [])


def test_roadworks_slow_drink_routes_too():
    game = position(Seat([WEST], "cart_operator"), modules="lobbyists")
    game.state.town.slow_down([(2, 2)])
    assert max(hauls(game.state, red(game), "cart_operator")) == (1, 1, 0)


def test_one_arrow_must_point_at_the_entrance_or_a_road_in_range():
    game = play(lobbyist(town=f"{'.' * 20} {'.' * 20} {'#' * 20}"), Lobby("short_road"))
    assert [refused(game, Place(*at)) for at in ((14, 3, 1), (15, 3, 1), (5, 3, 0))] == [
        None,
        "no_arrow",
        "no_arrow",
    ]
    assert refused(game, Place(3, 4, 1)) == "taken"
    game = play(lobbyist((0, 3, 1), town="..... ..... .#..."), Lobby("short_road"))
    assert refused(game, Place(2, 3, 0)) is None


def test_a_road_square_holds_one_roadwork():
    game = position(Seat([WEST], "lobbyist lobbyist"), phase="lobby", modules="lobbyists")
    play(game, Lobby("short_road"), Place(3, 3, 1), Lobby("short_road"), Place(3, 0, 1))
    assert len(game.state.town.all_of("roadwork")) == 1


def test_a_road_under_construction_already_blocks_a_mailbox():
    game = play(
        lobbyist(campaigns=[Running(9, "soda", (2, 1, 0))]), Lobby("short_road"), Place(3, 0, 1)
    )
    assert list(demand(finish_round(game))) == ["1"]


def test_the_pieces_are_limited_and_turn_and_flip():
    more = {"town": "..... ..... ##### ..... ..... ..... ....."}
    pieces = offered(lobbyist(**more), Lobby)
    ways = {m.fixture: len(play(lobbyist(**more), m).decision.site.shapes) for m in pieces}
    assert ways == {
        "short_road": 2,
        "long_road": 2,
        "corner_road": 4,
        "i_park": 2,
        "t_park": 4,
        "l_park": 8,
    }
    game = position(Seat([WEST], "lobbyist lobbyist"), phase="lobby", modules="lobbyists")
    assert refused(play(game, Lobby("i_park"), Place(3, 3, 0)), Lobby("i_park")) == "none_left"


def test_a_park_doubles_triples_with_a_garden_and_a_second_adds_nothing():
    town = "11p22p..33gp. 11p22p..33gp. #############"
    game = position(
        Seat([WEST], stock={"beer": 3}),
        town=town,
        demand=dict.fromkeys((1, 2, 3), "beer"),
        modules="lobbyists",
    )
    assert [each.income(0) for each in dinnertime(game.state).visits] == [20, 20, 30]
    assert game.state.demand_limit(game.state.town.houses["1"]) == 3


@pytest.mark.parametrize(
    ("ketchup", "chef", "income"),
    [("", "", [60, 0]), ("ketchup", "", [0, 54]), ("ketchup", "fry_chef", [0, 64])],
)
def test_a_garden_by_a_park_with_ketchup_and_a_fry_chef(ketchup, chef, income):
    town = f"{'11gp' + '.' * 21 + ' '} {'11gp' + '.' * 21} {'#' * 25}"
    near = Seat([EAST], stock={"burger": 2})
    far = Seat(
        [(21, 3, 0)], f"pricing_manager waitress {chef}", stock={"burger": 2}, milestones=ketchup
    )
    dinner = visit(
        position(
            near, far, town=town, demand={1: "burger burger"}, modules="lobbyists,ketchup,fry_chefs"
        )
    )
    assert [dinner.income(0), dinner.income(1)] == income


def test_first_lobbyist_adds_a_spare_tile_on_the_grid_clear_of_airplanes():
    game = lobbyist(open_milestones=True, campaigns=[Running(4, "beer", (7, -2, 2))])
    tile = game.state.spare_tiles[0]
    play(game, Lobby("i_park"), Place(3, 3, 0), PickTile(tile.name))
    assert [refused(game, Place(*at)) for at in ((1, -5), (-5, -5), (5, -5))] == [
        "not_aligned",
        "not_aligned",
        "not_outside",
    ]
    town = play(game, Place(-5, 0, 3)).state.town
    assert (town.tiles[-1, 0], tile in game.state.spare_tiles) == (tile.name, False)
    assert any(x < 0 for x, _ in town.roads.squares)


def test_with_no_spare_tile_nothing_happens():
    game = lobbyist(open_milestones=True)
    game.state.spare_tiles.clear()
    assert play(game, Lobby("i_park"), Place(3, 3, 0)).decision.kind == "payday"


def test_the_tile_pool():
    def pool(modules, players):
        return len(Game(Rules(modules=modules), players).state.box.tiles)

    assert [pool("districts", 2), pool("lobbyists", 4), pool("lobbyists", 5), pool("all", 2)] == [
        25,
        21,
        26,
        26,
    ]
