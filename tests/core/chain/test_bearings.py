"""Places are told in words that can be found on a map with no numbers."""

import pytest

from kitchen_core.chain import (
    BuildHouse,
    Game,
    Launch,
    Lobby,
    MoveRestaurant,
    PickTile,
    Place,
    Rules,
    Seat,
    position,
)
from kitchen_core.chain.rules.bearings import where
from kitchen_core.chain.teaching.positions import WEST
from tests.core.chain.helpers import offered, play


def street(phase, card, *moves):
    seat = Seat([WEST], card)
    return play(position(seat, phase=phase, modules="lobbyists", open_milestones=True), *moves)


@pytest.mark.parametrize(
    ("game", "place", "words"),
    [
        (
            position(phase="setup"),
            Place(7, 3, 1),
            "on the middle tile, 1 square below house 2, entrance at the top right",
        ),
        (
            street("launch", "marketing_trainee", Launch("marketing_trainee", 14)),
            Place(2, 1, 0),
            "on the left tile, just right of house 1, 1 lower, lying flat. Houses reached: 1",
        ),
        (
            street("launch", "brand_manager", Launch("brand_manager", 4)),
            Place(-2, 0, 1),
            "outside the map, just left of house 1, flying to the right. Houses reached: 3",
        ),
        (
            street("build", "business_developer", BuildHouse("6")),
            Place(11, 3, 3),
            "on the right tile, 1 square below house 3, garden at the left",
        ),
        (
            street("lobby", "lobbyist", Lobby("t_park")),
            Place(7, 3, 0),
            "on the middle tile, 1 square below house 2, long side at the top",
        ),
        (
            street("lobby", "lobbyist", Lobby("l_park")),
            Place(7, 3, 0),
            "on the middle tile, 1 square below house 2, lying flat, bend at the top left",
        ),
    ],
)
def test_a_place_is_told_by_its_tile_the_nearest_house_and_its_way_round(game, place, words):
    assert game.describe(game.decision.seat, place) == f"Place it {words}"
    labels = [game.describe(game.decision.seat, move) for move in offered(game, Place)]
    assert len(set(labels)) == len(labels)


def test_a_new_tile_is_told_by_the_tile_that_it_joins():
    game = street("lobby", "lobbyist", Lobby("i_park"), Place(3, 3, 0))
    play(game, PickTile(game.state.spare_tiles[0].name))
    assert game.describe(0, Place(-5, 0, 2)) == "Place it just left of the left tile, upside down"
    assert game.describe(0, Place(5, 5, 0)) == "Place it just below the middle tile, not turned"


def test_a_restaurant_to_move_is_told_by_where_it_stands():
    assert (
        street("expand", "regional_manager").describe(0, MoveRestaurant(1))
        == "Move the restaurant on the left tile, 1 square below house 1"
    )


def test_every_tile_of_the_biggest_map_has_a_name_of_its_own():
    town = Game(Rules(modules="all"), 6).state.town
    names = {tile: where(town, [(tile[0] * 5, tile[1] * 5)])[0] for tile in town.tiles}
    assert len(set(names.values())) == 24
    assert names[0, 0] == "on the top left tile"
    assert names[2, 1] == "on tile 3 from the left in the second row"
