"""The chart, the turn order, hiring and training."""

from collections import Counter

import pytest

from kitchen_core.chain import (
    Assign,
    Done,
    Fill,
    Hire,
    Running,
    Seat,
    TakePosition,
    Train,
    Unassign,
    position,
)
from kitchen_core.chain.rules.phases.restructuring import chart, open_slots
from kitchen_core.chain.teaching.positions import WEST
from tests.core.chain.helpers import play, red, refused


def charting(hand, **more):
    return position(Seat(beach=hand), phase="restructuring", **more)


def training(at_work, beach, milestones="", **more):
    return position(
        Seat(at_work=at_work, beach=beach, milestones=milestones, cash=99), phase="train", **more
    )


def test_the_ceo_has_three_slots_and_a_manager_adds_its_own():
    game = play(charting("waitress " * 5 + "management_trainee"), *[Assign("waitress")] * 3)
    assert refused(game, Assign("waitress")) == "no_slot"
    play(game, Assign("management_trainee"), Assign("waitress"))
    assert refused(game, Assign("waitress")) == "no_slot"
    assert refused(game, Unassign("management_trainee")) == "needed"
    assert chart(game.state.box, game.view(0).draft, 3) == [
        ("management_trainee", ("waitress", "waitress")),
        ("waitress", ()),
        ("waitress", ()),
    ]
    assert red(play(game, Done())).beach == ["waitress"]


def test_managers_go_only_under_the_ceo_and_a_pricing_manager_is_not_one():
    game = play(charting("junior_vp " * 4 + "pricing_manager"), *[Assign("junior_vp")] * 3)
    assert refused(game, Assign("junior_vp")) == "too_many_managers"
    assert refused(game, Assign("pricing_manager")) is None


def test_fill_puts_managers_in_first():
    game = play(charting("waitress " * 6 + "junior_vp"), Fill())
    assert Counter(game.view(0).draft) == {"junior_vp": 1, "waitress": 5}
    assert refused(game, Fill()) == "full"


def test_a_busy_marketeer_stays_out_of_the_chart():
    game = charting("waitress", campaigns=[Running(14, "beer", (2, 1, 0))])
    assert refused(game, Assign("marketing_trainee")) == "not_in_hand"


def test_most_open_slots_picks_first_and_may_take_any_place():
    game = position(
        Seat(at_work="waitress"), Seat(at_work="waitress"), Seat(at_work="junior_vp"), phase="order"
    )
    assert [open_slots(game.state, chain) for chain in game.state.chains] == [2, 2, 5]
    game.play(2, TakePosition(2))
    assert refused(game, TakePosition(2)) == "place_taken"
    game.play(0, TakePosition(3))
    assert game.state.order == [1, 2, 0]
    assert game.to_act() == (1,)


def test_a_chain_takes_its_steps_in_order_before_the_next_chain_starts():
    staff = "local_manager lobbyist business_developer burger_cook marketing_trainee trainer"
    game = position(Seat([WEST], staff, "errand_boy"), phase="working", modules="lobbyists")
    asked = []
    while game.state.phase == "working":
        asked.append(game.decision.kind)
        play(game, Done())
    assert asked == ["hire", "train", "launch", "produce", "build", "lobby", "expand"]
    game = play(position(Seat(at_work="burger_cook"), phase="order"), TakePosition(2), Done())
    assert refused(game, Hire("waitress")) == "other_step"
    assert play(game, Done()).to_act() == (1,)


@pytest.mark.parametrize(
    ("staff", "hires"),
    [("", 1), ("recruiting_girl", 2), ("recruiting_manager", 3), ("hr_director", 5)],
)
def test_hires_go_from_the_tray_to_the_beach(staff, hires):
    game = position(Seat(at_work=staff, cash=50), phase="hire")
    assert refused(game, Hire("burger_cook")) == "not_entry"
    play(game, *[Hire("waitress")] * hires)
    assert (red(game).beach.count("waitress"), game.state.tray["waitress"]) == (hires, 12 - hires)
    assert game.decision.kind != "hire"


def test_a_hire_from_an_empty_pile_must_be_trained_that_turn():
    empty = {"errand_boy": 0, "kitchen_trainee": 0, "waitress": 0}
    assert refused(position(phase="hire", tray=empty), Hire("errand_boy")) == "pile_empty"
    game = position(
        Seat(at_work="trainer recruiting_girl", beach="marketing_trainee", cash=9),
        phase="hire",
        tray=empty,
    )
    assert refused(game, Hire("waitress")) == "pile_empty"
    play(game, Hire("errand_boy"))
    assert refused(game, Hire("kitchen_trainee")) == "pile_empty"
    play(game, Done())
    assert (
        refused(game, Done())
        == refused(game, Train("marketing_trainee", "campaign_manager"))
        == "must_train"
    )
    play(game, Train("errand_boy", "cart_operator"))
    assert (game.state.tray["errand_boy"], game.state.tray["cart_operator"]) == (0, 5)


def test_training_swaps_a_card_on_the_beach_for_the_next_on_its_path():
    game = training("trainer errand_boy", "kitchen_trainee")
    assert refused(game, Train("errand_boy", "cart_operator")) == "at_work"
    assert refused(game, Train("errand_boy", "cart_operator", at_work=True)) == "at_work"
    assert refused(game, Train("kitchen_trainee", "cart_operator")) == "no_path"
    assert refused(game, Train("kitchen_trainee", "pizza_chef")) == "too_far"
    play(game, Train("kitchen_trainee", "pizza_cook"))
    assert (red(game).beach, game.state.tray["kitchen_trainee"]) == (["pizza_cook"], 12)


def test_only_one_trainer_works_on_a_card():
    game = training("trainer trainer", "kitchen_trainee errand_boy")
    assert refused(game, Train("kitchen_trainee", "pizza_chef")) == "one_trainer"
    play(game, Train("kitchen_trainee", "pizza_cook"))
    assert refused(game, Train("pizza_cook", "pizza_chef")) == "one_trainer"
    assert refused(game, Train("errand_boy", "cart_operator")) is None


def test_a_coach_and_a_guru_split_their_steps_in_any_way():
    game = training("coach guru", "errand_boy kitchen_trainee marketing_trainee")
    play(game, Train("errand_boy", "cart_operator"), Train("kitchen_trainee", "pizza_chef"))
    play(
        game,
        Train("marketing_trainee", "campaign_manager"),
        Train("campaign_manager", "brand_manager"),
    )
    assert red(game).beach == ["cart_operator", "pizza_chef", "brand_manager"]
    assert game.decision.kind != "train"


def test_only_the_last_card_need_be_in_the_tray():
    game = training("coach", "kitchen_trainee", tray={"pizza_cook": 0})
    assert refused(game, Train("kitchen_trainee", "pizza_cook")) == "pile_empty"
    assert refused(game, Train("kitchen_trainee", "pizza_chef")) is None


def test_a_chain_owns_one_of_a_1x_card_even_if_that_one_is_busy():
    busy = [Running(1, "beer", (2, 1, 0), card="brand_director")]
    game = training(
        "trainer", "brand_manager errand_boy", campaigns=busy, tray={"brand_director": 2}
    )
    assert refused(game, Train("brand_manager", "brand_director")) == "only_one"
