"""Dinnertime in the base game."""

import pickle

from kitchen_core.chain import (
    Done,
    Running,
    Seat,
    dinnertime,
    position,
)
from kitchen_core.chain.rules.dinner import item_price
from kitchen_core.chain.teaching.positions import EAST, MIDDLE, WEST
from tests.core.chain.helpers import demand, finish_round, play, red, visit


def rivals(reds="", blues="", red_at=WEST, blue_at=(2, 3, 0), **more):
    stock = {"beer": 3}
    return position(
        Seat([red_at], reds, stock=stock),
        Seat([blue_at], blues, stock=stock),
        **{"demand": {1: "beer"}} | more,
    )


def test_the_price_follows_the_cards_at_work_and_has_no_floor():
    def price(at_work):
        game = position(Seat(at_work=at_work, beach="discount_manager"))
        return item_price(game.state, red(game))

    assert [price(""), price("pricing_manager " * 2), price("discount_manager " * 4)] == [10, 8, -2]
    assert price("luxuries_manager discount_manager") == 17


def test_a_house_needs_its_whole_order_from_one_connected_chain():
    town = "11........ 11........ ####..####"
    game = position(
        Seat([WEST], stock={"beer": 9}),
        Seat([MIDDLE], stock={"beer": 1, "pizza": 1}),
        town=town,
        demand={1: "beer pizza"},
    )
    assert [bid.verdict for bid in visit(game).bids] == ["no_stock", "no_road"]
    assert (demand(play(game, Done())), game.scores()) == ({"1": ["beer", "pizza"]}, [0, 0])


def test_houses_eat_in_number_order_from_the_stock_that_is_left():
    game = position(
        Seat([EAST], stock={"beer": 3}), demand={3: "beer beer", 1: "beer beer", 2: "beer"}
    )
    assert [(v.house, v.winner) for v in dinnertime(game.state).visits] == [
        ("1", 0),
        ("2", 0),
        ("3", None),
    ]


def test_the_lowest_price_plus_distance_wins_and_the_price_counts_once():
    dinner = visit(rivals(blues="pricing_manager", blue_at=EAST, demand={1: "beer beer beer"}))
    assert ([bid.total for bid in dinner.bids], dinner.winner, dinner.decided_by) == (
        [10, 11],
        0,
        "price",
    )
    assert visit(rivals(blues="discount_manager", blue_at=EAST)).winner == 1


def test_a_tie_goes_to_more_waitresses_and_then_to_the_earlier_chain():
    dinner = visit(rivals("waitress", "waitress waitress"))
    assert (dinner.winner, dinner.decided_by) == (1, "waitresses")
    game = rivals("waitress", "waitress")
    game.state.order.reverse()
    assert (visit(game).winner, visit(game).decided_by) == (1, "turn_order")


def test_a_garden_doubles_the_price_but_not_the_marketed_bonus():
    seat = Seat([EAST], stock={"burger": 2, "pizza": 1}, milestones="burger_marketed")
    game = position(seat, demand={3: "burger burger pizza"})
    assert [(x.kind, x.amount) for x in visit(game).lines] == [
        ("sale", 20),
        ("garden", 20),
        ("premium", 10),
        ("sale", 10),
        ("garden", 10),
    ]
    assert (red(play(game, Done())).cash, game.state.bank, demand(game)) == (70, 30, {})


def test_waitresses_earn_with_no_sale_and_the_cfo_adds_half_rounded_up():
    assert dinnertime(position(Seat(at_work="waitress cfo")).state).income == [5, 0]
    assert dinnertime(rivals("waitress cfo").state).income == [20, 0]


def test_the_cfo_deepens_a_loss_rounding_towards_plus():
    game = rivals("cfo " + "discount_manager " * 5 + "pricing_manager " * 2)
    assert [line.amount for line in dinnertime(game.state).lines(0)] == [-7, -3]


def test_working_dinner_out_changes_nothing_and_is_what_then_happens():
    game = rivals("waitress", blue_at=EAST, demand={1: "beer", 2: "pizza", 3: "beer beer"})
    before = pickle.dumps([game.state.chains, game.state.town.houses, game.state.bank])
    foreseen = dinnertime(game.view(None))
    assert pickle.dumps([game.state.chains, game.state.town.houses, game.state.bank]) == before
    assert foreseen.visits[0].route.squares == ((0, 3), (0, 2), (0, 1))
    assert play(game, Done()).state.dinners == [foreseen]
    assert game.scores() == foreseen.income == [13, 40]


def giving_away(cash, *others):
    seat = Seat([EAST], "discount_manager " * 4, stock={"beer": 1}, cash=cash)
    campaigns = [Running(14, "soda", (2, 1, 0), rounds=None)]
    return play(
        position(seat, *others, demand={3: "beer"}, campaigns=campaigns, intro=True), Done()
    )


def test_at_a_negative_price_the_chain_pays_doubled_by_a_garden():
    game = giving_away(4)
    assert (red(game).cash, game.state.bank, game.over) == (0, 154, False)


def test_a_chain_that_cannot_pay_leaves_but_its_restaurant_and_campaigns_stay():
    game = giving_away(3, Seat(), Seat())
    assert (game.state.order, red(game).cards, game.state.tray["discount_manager"]) == (
        [1, 2],
        [],
        6,
    )
    assert demand(finish_round(game)) == {"1": ["soda", "soda"]}
    assert [each.open for each in game.state.town.restaurants] == [False]


def test_the_last_chain_left_wins_and_if_none_is_left_nobody_does():
    game = giving_away(3)
    assert (game.ending, game.winners()) == ("one chain left", [1])
    seats = [Seat([at], "discount_manager " * 4, stock={"beer": 1}) for at in (WEST, EAST)]
    game = play(position(*seats, demand={1: "beer", 3: "beer"}, intro=True), Done())
    assert (game.ending, game.winners()) == ("all bankrupt", [])
