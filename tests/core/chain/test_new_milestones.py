"""The New Milestones module."""

from kitchen_core.chain import (
    AddGarden,
    Advertise,
    BuildHouse,
    Done,
    Fetch,
    Fill,
    Game,
    Hire,
    Launch,
    Make,
    OpenRestaurant,
    PayWith,
    Place,
    Running,
    Seat,
    TakePosition,
    Train,
    position,
)
from kitchen_core.chain.rules.phases.payday import wage_bill
from kitchen_core.chain.teaching.positions import EAST, WEST
from tests.core.chain.helpers import (
    blue,
    demand,
    finish_round,
    launch,
    play,
    red,
    refused,
    told,
    visit,
)


def race(*seats, modules="milestones", **more):
    return position(*seats, open_milestones=True, modules=modules, **more)


def holder(*seats, modules="milestones", **more):
    return position(*seats, modules=modules, **more)


def sells(item, **more):
    return play(race(Seat([WEST], stock={item: 3}, **more), demand={1: item}), Done())


def test_seventeen_replace_the_base_eighteen_and_three_go_after_round_2():
    game = race(phase="restructuring", round=2)
    names = set(game.state.open_milestones)
    assert len(names) == 17
    assert names.isdisjoint(Game().state.open_milestones)
    assert names - finish_round(game).state.open_milestones.keys() == {
        "marketeer_used",
        "trainer_used",
        "recruiting_girl_used",
    }


def test_going_to_work_is_not_being_used():
    game = race(
        Seat(
            [WEST],
            beach="junior_vp marketing_trainee trainer recruiting_girl cart_operator",
            cash=20,
        ),
        phase="restructuring",
    )
    assert not red(finish_round(play(game, Fill()))).milestones


def test_first_marketeer_earns_five_for_each_counter_placed_with_no_cfo_bonus():
    game = race(Seat([WEST], "brand_manager cfo", cash=10), phase="launch", demand={2: "soda " * 3})
    finish_round(launch(game, "brand_manager", 9, (2, 1, 0), "beer", 1))
    assert red(game).cash == 10


def test_first_marketeer_seems_two_nearer_and_stacks_with_ketchup():
    seat = Seat([WEST], stock={"beer": 1}, milestones="marketeer_used ketchup")
    dinner = visit(holder(seat, demand={1: "beer"}, modules="milestones,ketchup"))
    assert (dinner.bids[0].total, dinner.income(0)) == (7, 10)


def test_a_free_campaign_earns_no_fee():
    game = holder(
        Seat(milestones="marketeer_used"),
        phase="marketing",
        campaigns=[Running(1, "pizza", (2, 1, 0), card=None)],
    )
    assert (red(play(game, Done())).cash, len(demand(game))) == (0, 2)


def test_a_second_break_outside_dinnertime_waits_for_the_end_of_the_next_dinnertime():
    game = holder(
        Seat(milestones="marketeer_used"),
        phase="marketing",
        campaigns=[Running(14, "beer", (2, 1, 0))],
        in_bank=5,
        breaks=1,
    )
    assert (play(game, Done()).state.breaks, game.over) == (2, False)
    assert (finish_round(game).ending, game.round) == ("bank broken", 4)


def test_first_marketing_trainee_gives_a_kitchen_trainee_and_an_errand_boy():
    game = launch(
        race(Seat([WEST], "marketing_trainee"), phase="launch"), "marketing_trainee", 14, (2, 1, 0)
    )
    assert red(game).beach == ["kitchen_trainee", "errand_boy"]


def test_first_campaign_manager_places_a_twin_once():
    game = race(Seat([WEST], "campaign_manager campaign_manager", cash=99), phase="launch")
    launch(game, "campaign_manager", 9, (2, 1, 0), "soda", 3)
    assert refused(game, Launch("", 14)) == "no_piece"
    play(game, Launch("", 10), Place(9, 3))
    first, twin = game.state.campaigns
    assert (twin.items, twin.rounds, twin.posting) == (("soda",), 3, first.posting)
    assert launch(game, "campaign_manager", 14, (5, 1, 0), "soda", 1).decision.kind == "payday"


def test_first_brand_managers_airplane_may_carry_two_items():
    def first(piece, at):
        game = race(
            Seat(at_work="brand_manager", cash=9), phase="launch", demand={2: "pizza pizza"}
        )
        return launch(game, "brand_manager", piece, at, "beer", 1)

    game = first(4, (-2, 0, 1))
    assert refused(game, Advertise("beer")) == "same_item"
    finish_round(play(game, Advertise("soda")))
    assert (demand(game)["1"], demand(game)["2"]) == (["beer", "soda"], ["pizza", "pizza", "beer"])
    assert first(9, (2, 1, 0)).decision.kind == "payday"


def test_first_brand_director_makes_only_radios_eternal_and_is_still_paid():
    for piece, rounds in (1, None), (9, 1):
        game = launch(
            race(Seat(at_work="brand_director", cash=9), phase="launch"),
            "brand_director",
            piece,
            (2, 1, 0),
        )
        assert (game.state.campaigns[0].rounds, red(game).perks.eternal) == (rounds, ("radio",))
        assert wage_bill(game.state, red(game)) == 5


def test_first_burger_sold_gives_four_slots_whatever_the_reserves_say():
    game = play(race(Seat([WEST], stock={"burger": 1}), demand={1: "burger"}, in_bank=5), Done())
    assert (red(game).slots, blue(game).slots) == (4, 2)


def test_first_pizza_sold_puts_radios_on_the_tiles_of_the_first_three_houses():
    town = f"{'11...22...33...44... ' * 2} {'#' * 20}"
    game = race(
        Seat([WEST], stock={"pizza": 1}),
        Seat([EAST], stock={"pizza": 3}),
        town=town,
        demand=dict.fromkeys((1, 2, 3, 4), "pizza"),
    )
    play(game, Done(), Launch("", 1))
    assert (refused(game, Place(7, 1)), refused(game, Place(3, 0))) == ("stray_radio", "no_road")
    assert refused(game, Done()) == "cannot_skip"
    play(game, Place(2, 1), Launch("", 2), Place(7, 1), Launch("", 3), Place(12, 1))
    assert [(c.seat, c.items, c.rounds, c.posting) for c in game.state.campaigns] == [
        (s, ("pizza",), 1, None) for s in (0, 1, 1)
    ]
    red(game).stock["pizza"] = 9
    assert finish_round(game).state.campaigns == []


def test_first_lemonade_sold_trains_people_at_work_within_their_colour():
    assert "lemonade_sold" in red(sells("lemonade")).milestones
    game = holder(
        Seat(at_work="trainer kitchen_trainee management_trainee", milestones="lemonade_sold"),
        phase="train",
    )
    assert refused(game, Train("management_trainee", "luxuries_manager", True)) == "other_colour"
    assert refused(game, Train("management_trainee", "junior_vp", True)) is None
    play(game, Train("kitchen_trainee", "pizza_cook", True), Make("pizza_cook", "pizza"))
    assert red(game).stock == {"pizza": 3}


def test_first_beer_sold_pays_salaries_with_items_but_not_coffee():
    game = sells("beer", beach="coach coach")
    assert red(play(game, PayWith("beer"), Done())).cash == 5
    seat = Seat(stock={"coffee": 1, "kimchi": 1}, milestones="beer_sold")
    busy = [Running(9, "beer", (2, 1, 0), card="campaign_manager")]
    game = holder(seat, phase="payday", campaigns=busy, modules="milestones,coffee,kimchi")
    assert game.legal_moves(0) == [PayWith("kimchi")]


def test_first_soda_sold_gives_a_freezer_for_this_very_cleanup():
    assert red(sells("soda")).stock == {"soda": 2}


def test_first_cart_operator_doubles_that_haul_and_all_but_errand_boys():
    game = race(
        Seat([WEST], "cart_operator truck_driver zeppelin_pilot errand_boy"), phase="produce"
    )
    play(
        game,
        Fetch("cart_operator", 1),
        Fetch("truck_driver", 1),
        Fetch("zeppelin_pilot", 1),
        Make("errand_boy", "beer"),
    )
    assert [fact["goods"]["beer"] for fact in told(game, "fetched")] == [4, 6, 4, 1]


def test_first_recruiting_girl_gives_an_unpaid_executive_even_from_an_empty_tray():
    game = race(*[Seat(at_work="recruiting_girl")] * 2, phase="order")
    play(game, TakePosition(1), Hire("waitress"), Done(), Hire("waitress"))
    assert [chain.cards.count("executive_vp") for chain in game.state.chains] == [1, 1]
    assert (game.state.tray["executive_vp"], wage_bill(game.state, blue(game))) == (0, 0)


def test_first_trainer_gives_a_trainer_and_nobody_need_be_fired():
    game = race(Seat(at_work="trainer", beach="errand_boy", cash=2), phase="train")
    play(game, Train("errand_boy", "cart_operator"), Done())
    assert (red(game).cash, sorted(red(game).cards)) == (0, ["cart_operator", "trainer", "trainer"])
    game = holder(
        Seat(beach="coach", stock={"beer": 1}, milestones="trainer_used beer_sold"), phase="payday"
    )
    assert refused(game, Done()) == "pay_in_kind"


def test_first_discount_manager_drains_the_bank_in_each_round_of_deep_discounts():
    game = race(Seat(beach="discount_manager luxuries_manager"), phase="restructuring", in_bank=300)
    assert play(game, Fill(), Done()).state.bank == 200
    for cutters, left in (2, 300), (3, 200):
        seat = Seat(beach="pricing_manager " * cutters, milestones="discount_manager_used")
        assert (
            play(holder(seat, phase="restructuring", in_bank=300), Fill(), Done()).state.bank
            == left
        )


def test_first_house_built_shares_training_and_a_garden_does_not_earn_it():
    def after(*moves):
        return red(play(race(Seat(at_work="business_developer"), phase="build"), *moves))

    assert after(BuildHouse("6"), Place(3, 3, 1)).perks.shares_training
    assert not after(AddGarden("1"), Place(2, 0, 1)).milestones


def test_first_new_restaurant_gives_an_eternal_mailbox_in_its_block():
    game = race(Seat([WEST], "local_manager", cash=9), phase="expand")
    play(game, OpenRestaurant("local_manager"), Place(5, 0, 3), Launch("", 9))
    assert refused(game, Place(3, 3)) == "stray_mailbox"
    (mailbox,) = play(game, Place(2, 1), Advertise("soda")).state.campaigns
    assert (mailbox.rounds, mailbox.posting) == (None, None)


def test_first_waitress_makes_salaries_three_dollars_this_payday():
    game = play(race(Seat(at_work="waitress recruiting_manager", beach="coach " * 4)), Done())
    assert wage_bill(game.state, red(game)) == 5 * 3 - 2 * 5
