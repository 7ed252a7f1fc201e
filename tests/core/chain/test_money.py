"""Payday, Cleanup and the bank."""

import pytest

from kitchen_core import Turn
from kitchen_core.chain import (
    Done,
    Fire,
    Freeze,
    Hire,
    Running,
    Seat,
    StopAtPayday,
    dinnertime,
    position,
)
from kitchen_core.chain.bots.expert import Expert
from kitchen_core.chain.rules.phases.payday import wage_bill
from kitchen_core.chain.teaching.positions import WEST
from kitchen_core.chance import Stream
from tests.core.chain.helpers import demand, finish_round, play, red, refused

BUSY = [Running(9, "beer", (2, 1, 0), card="campaign_manager")]


def test_salaries_are_owed_at_work_on_the_beach_and_busy_and_go_into_the_bank():
    game = position(
        Seat(at_work="burger_cook waitress", beach="coach", cash=20), phase="payday", campaigns=BUSY
    )
    assert (red(play(game, Done())).cash, game.state.bank) == (5, 115)


def test_a_fired_card_returns_to_the_tray_and_is_not_paid():
    game = position(Seat(at_work="burger_cook waitress", beach="coach", cash=9), phase="payday")
    assert refused(game, Done()) == "cannot_pay"
    play(game, Fire("waitress"), Fire("coach"), Done())
    assert (red(game).cash, red(game).cards, game.state.tray["coach"]) == (4, ["burger_cook"], 6)


def owing_nothing():
    """Its two salaries are less than its $15 off."""
    seat = Seat(at_work="waitress", beach="guru coach", milestones="trained")
    return position(seat, phase="hire")


def test_a_chain_that_owes_nothing_may_stop_at_payday_and_free_a_1x_card():
    game = play(owing_nothing(), StopAtPayday())
    assert (game.decision.kind, refused(game, StopAtPayday())) == ("hire", "will_stop")
    play(game, Done())
    assert (game.decision.kind, game.state.tray["guru"]) == ("payday", 0)
    assert Expert(Stream(0, "test")).choose(Turn(game, 0)) == Done()
    play(game, Fire("guru"), Fire("waitress"), Done())
    assert (game.round, red(game).cards, game.state.tray["guru"]) == (4, ["coach"], 1)
    asked = len(game.history)
    finish_round(game)
    assert [step.move for step in game.history[asked:] if step.seat == 0].count(Done()) == 2


def test_a_chain_that_owes_nothing_has_no_extra_move_unless_it_asks():
    game = owing_nothing()
    assert StopAtPayday() not in game.legal_moves(0)
    assert play(game, Done()).round == 4


def test_a_chain_may_go_on_firing_after_its_last_salary_but_not_a_busy_card():
    seat = Seat(at_work="waitress", beach="coach", cash=5)
    game = position(seat, phase="payday", campaigns=[Running(14, "beer", (2, 1, 0))])
    play(game, StopAtPayday(), Fire("coach"), Fire("waitress"))
    assert refused(game, Fire("marketing_trainee", busy=True)) == "busy"
    assert (red(play(game, Done())).cash, red(game).cards) == (5, ["marketing_trainee"])


def test_there_is_no_stopping_at_a_payday_that_will_not_come():
    assert refused(position(phase="hire", intro=True), StopAtPayday()) == "no_payday"
    assert refused(position(phase="cleanup"), StopAtPayday()) == "not_this_round"


def test_a_busy_marketeer_is_fired_only_as_a_last_resort_and_its_campaign_runs_on():
    rich = position(Seat(cash=5), phase="payday", campaigns=BUSY)
    assert refused(rich, Fire("campaign_manager", busy=True)) == "busy"
    game = position(Seat(beach="coach"), phase="payday", campaigns=BUSY)
    assert refused(game, Fire("campaign_manager", busy=True)) == "busy"
    finish_round(play(game, Fire("coach"), Fire("campaign_manager", busy=True)))
    finish_round(game)
    assert (demand(game)["1"], red(game).cards) == (["beer", "beer"], [])


@pytest.mark.parametrize(("hires", "bill"), [(0, 5), (2, 5), (3, 10), (4, 15)])
def test_unused_hires_come_off_the_salaries_and_free_hires_are_used_first(hires, bill):
    game = position(
        Seat(at_work="recruiting_manager recruiting_girl", beach="coach coach"), phase="hire"
    )
    assert wage_bill(play(game, *[Hire("waitress")] * hires).state, red(game)) == bill


def test_discounts_stop_at_zero_and_outlast_a_fired_recruiter():
    game = position(Seat(at_work="hr_director", cash=7), phase="payday")
    assert (red(game).cash, game.round) == (7, 4)
    game = position(Seat(at_work="recruiting_manager", beach="coach " * 3, cash=7), phase="payday")
    assert red(play(game, Fire("recruiting_manager"), Done())).cash == 2


def test_cleanup_throws_stock_away_and_brings_everyone_home():
    game = play(
        position(Seat(at_work="waitress", beach="trainer", stock={"beer": 4}), phase="cleanup"),
        Done(),
    )
    assert (red(game).stock, red(game).at_work, red(game).beach) == (
        {},
        [],
        ["waitress", "trainer"],
    )


def test_a_freezer_keeps_ten_items_of_the_chains_choice_round_after_round():
    game = play(
        position(Seat(stock={"beer": 8, "pizza": 8}, milestones="threw_away"), phase="cleanup"),
        Done(),
    )
    play(game, Freeze("pizza", 7))
    assert refused(game, Freeze("beer", 4)) == "freezer_full"
    play(game, Freeze("beer", 3))
    assert red(finish_round(game)).stock == {"pizza": 7, "beer": 3}
    game = play(
        position(Seat(stock={"beer": 14}, milestones="threw_away"), phase="cleanup"), Done()
    )
    assert red(game).stock == {"beer": 10}


def selling(in_bank, *reserves, **more):
    """Seat 0 sells a $10 beer to house 1 and to house 2."""
    seats = [
        Seat([WEST], stock={"beer": 2}, reserve=reserves[0]),
        *(Seat(reserve=r) for r in reserves[1:]),
    ]
    return play(position(*seats, in_bank=in_bank, demand={1: "beer", 2: "beer"}, **more), Done())


def test_the_bank_breaks_at_exactly_zero():
    assert (selling(21, 1, 1).state.breaks, selling(20, 1, 1).state.breaks) == (0, 1)


@pytest.mark.parametrize(
    ("reserves", "added", "slots"), [((1, 1, 3), 500, 2), ((1, 2), 300, 3), ((3, 2, 1), 600, 4)]
)
def test_the_first_break_adds_the_reserves_and_the_vote_sets_the_slots(reserves, added, slots):
    game = selling(5, *reserves)
    assert (game.state.bank, red(game).cash, red(game).slots) == (added - 15, 20, slots)
    assert game.view(None).reserves == list(reserves)


def test_the_second_break_pays_dinner_in_full_and_ends_the_game_before_payday():
    seat = Seat([WEST], "burger_chef waitress", stock={"beer": 2})
    game = play(position(seat, in_bank=5, breaks=1, demand={1: "beer", 2: "beer"}), Done())
    assert (game.ending, game.scores(), game.state.bank, game.winners()) == (
        "bank broken",
        [23, 0],
        -18,
        [0],
    )


def test_both_breaks_can_come_in_one_dinnertime():
    assert selling(5, 1, 1, reserve=4).ending == "bank broken"


def test_the_intro_game_ends_at_the_first_break():
    assert selling(15, 1, 1, intro=True).ending == "bank broken"


def test_a_tie_for_cash_goes_to_the_chain_earlier_in_turn_order():
    game = position(Seat(at_work="waitress"), Seat(at_work="waitress"), in_bank=1, breaks=1)
    game.state.order.reverse()
    assert play(game, Done()).winners() == [1]


@pytest.mark.parametrize(
    ("cards", "price"), [((1, 1, 3), 10), ((1, 2), 5), ((1, 3), 20), ((2, 3), 20), ((2, 2, 3), 5)]
)
def test_reserve_prices_add_200_a_player_and_change_the_price_from_the_next_house(cards, price):
    game = selling(10, *cards, modules="reserve_prices")
    assert [card.price for card in game.state.box.reserves] == [10, 5, 20]
    assert (red(game).cash, game.state.base_price, red(game).slots) == (10 + price, price, 3)
    assert game.state.bank == 200 * len(cards) - price


def test_a_preview_of_dinner_does_not_give_the_reserve_price_away():
    game = position(
        Seat([WEST], stock={"beer": 2}, reserve=3),
        in_bank=5,
        demand={1: "beer", 2: "beer"},
        modules="reserve_prices",
    )
    assert dinnertime(game.view(1)).income == [20, 0]
