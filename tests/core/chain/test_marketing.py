"""Launching campaigns, their reach, and the Marketing phase."""

import pytest

from kitchen_core.chain import Done, Fill, Game, Launch, Place, RunFor, Running, Seat, position
from kitchen_core.chain.teaching.positions import WEST
from tests.core.chain.helpers import (
    demand,
    finish_round,
    launch,
    offered,
    pass_until,
    play,
    red,
    refused,
)

#: Four tiles by one, cut into blocks by a road along the middle and one going north.
BLOCKS = """
    11..22.#.33.....44..
    11..22.#.33.....44..
    ####################
    ....55..............
    ....55gg............
"""


def marketeer(card, restaurant=WEST, **more):
    return position(Seat([restaurant], card, cash=50), phase="launch", **more)


def reached(number, at, town=BLOCKS):
    game = play(marketeer("brand_director", town=town), Launch("brand_director", number))
    assert refused(game, Place(*at)) is None
    return [house.name for house in game.decision.reach(game.view(0), Place(*at))]


def test_the_pieces():
    sizes = {n: (p.medium[0], *p.size) for n, p in Game(players=5).state.box.pieces.items()}
    assert list(sizes.values()) == [
        *[("r", 1, 1)] * 3,
        ("a", 1, 2),
        ("a", 3, 2),
        ("a", 5, 2),
        *[("m", 2, 2)] * 2,
        *[("m", 1, 1)] * 2,
        ("b", 3, 2),
        ("b", 2, 2),
        ("b", 3, 1),
        ("b", 2, 1),
        ("b", 1, 1),
        ("b", 1, 1),
    ]


def test_a_billboard_reaches_the_houses_that_share_a_side_with_it():
    assert reached(14, (2, 1, 0)) == ["1", "2"]
    assert reached(14, (2, 0, 1)) == ["1"]
    assert (
        reached(
            14,
            (6, 3, 0),
            "." * 10 + " " + "." * 10 + " ########## .......... ....55.... ....55....",
        )
        == []
    )


def test_a_garden_is_part_of_its_house_for_reach():
    assert reached(14, (14, 0, 1), "...........33g. ...........33g. ###############") == ["3"]


def test_a_mailbox_reaches_through_buildings_and_stops_at_roads():
    assert reached(9, (6, 1, 0)) == ["1", "2"]
    assert reached(9, (8, 1, 0)) == ["3", "4"]


def test_an_airplane_reaches_its_lines_right_across_the_map():
    assert reached(4, (4, -2, 2)) == ["2", "5"]
    assert reached(5, (-2, 0, 1)) == ["1", "2", "3", "4"]
    assert reached(6, (5, 5, 0)) == ["2", "3", "5"]


def test_a_radio_reaches_its_own_tile_and_those_around_it():
    assert reached(1, (2, 1, 0)) == ["1", "2", "3", "5"]
    assert reached(1, (18, 1, 0)) == ["3", "4"]


def test_an_airplane_lies_outside_facing_the_map_and_overlaps_no_other():
    game = marketeer("brand_manager", campaigns=[Running(4, "beer", (3, -2, 2), seat=1)])
    play(game, Launch("brand_manager", 5))
    assert refused(game, Place(2, -2, 2)) == refused(game, Place(2, 3, 0)) == "not_outside"
    assert refused(game, Place(13, -2, 2)) == refused(game, Place(6, -3, 2)) == "not_facing"
    assert refused(game, Place(2, 5, 0)) is None


@pytest.mark.parametrize(
    ("card", "pieces", "longest"),
    [
        ("marketing_trainee", 3, 2),
        ("campaign_manager", 7, 3),
        ("brand_manager", 10, 4),
        ("brand_director", 13, 5),
    ],
)
def test_each_marketeer_has_its_kinds_and_its_longest_run(card, pieces, longest):
    game = marketeer(card)
    assert [move.piece for move in offered(game, Launch)] == [*range(1, 12), 13, 14][-pieces:]
    launch(game, card, 14, (2, 1, 0))
    assert len(offered(game, RunFor)) == longest
    assert refused(game, RunFor(longest + 1)) == "too_long"


def test_a_campaign_goes_on_empty_squares_by_a_road_with_one_square_in_range():
    game = play(marketeer("marketing_trainee", town=BLOCKS), Launch("marketing_trainee", 14))
    assert refused(game, Place(0, 1)) == "taken"
    assert refused(game, Place(2, 0)) == "no_road"
    assert refused(game, Place(15, 3)) == "too_far"
    assert refused(game, Place(14, 3)) is None


def test_a_brand_manager_may_use_a_road_that_its_restaurant_does_not_reach():
    town = ".......... .......... ###.....##"
    for card, fault in ("campaign_manager", "too_far"), ("brand_manager", None):
        assert refused(play(marketeer(card, town=town), Launch(card, 9)), Place(9, 3)) == fault


def test_a_campaign_runs_after_dinner_and_its_marketeer_comes_home_when_it_ends():
    game = launch(marketeer("marketing_trainee"), "marketing_trainee", 14, (2, 1, 0), "pizza", 2)
    assert game.state.dinners[-1].visits == []
    assert (demand(game), red(game).beach, len(red(game).busy)) == ({"1": ["pizza"]}, [], 1)
    finish_round(game)
    assert (demand(game), red(game).beach) == ({"1": ["pizza"] * 2}, ["marketing_trainee"])
    pass_until(play(game, Fill()), "launch")
    assert refused(play(game, Launch("marketing_trainee", 14)), Place(2, 1, 0)) is None


def test_a_piece_in_use_is_not_free():
    game = marketeer("marketing_trainee", campaigns=[Running(14, "beer", (2, 1, 0), seat=1)])
    assert refused(game, Launch("marketing_trainee", 14)) == "no_piece"


def test_campaigns_run_in_number_order_up_to_three_demand_or_five_with_a_garden():
    campaigns = [Running(9, "soda", (2, 1, 0), rounds=1), Running(1, "beer", (6, 1, 0), seat=1)]
    game = position(
        phase="marketing",
        campaigns=campaigns,
        demand={1: "pizza " * 2, 2: "pizza " * 3, 3: "pizza " * 3},
    )
    assert demand(play(game, Done())) == {
        "1": ["pizza", "pizza", "beer"],
        "2": ["pizza"] * 3,
        "3": ["pizza", "pizza", "pizza", "beer", "soda"],
    }


def test_a_campaign_that_adds_nothing_still_runs_down():
    game = play(
        position(phase="marketing", campaigns=[Running(14, "beer", (3, 3, 0), rounds=1)]), Done()
    )
    assert (game.state.campaigns, demand(game)) == ([], {})
