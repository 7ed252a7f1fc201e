"""Districts, Ketchup, the night shift, the new marketeers and Movie Stars."""

from kitchen_core.chain import (
    AddGarden,
    Assign,
    Done,
    Game,
    Hire,
    Launch,
    Make,
    Place,
    Rules,
    RunFor,
    Running,
    Seat,
    Train,
    dinnertime,
    position,
)
from kitchen_core.chain.rules.crew import crew
from kitchen_core.chain.rules.grid import rectangle
from kitchen_core.chain.rules.modules.districts import DISTRICTS
from kitchen_core.chain.rules.phases.payday import wage_bill
from kitchen_core.chain.rules.phases.restructuring import choosing_order, open_slots
from kitchen_core.chain.rules.phases.supplies import hauls
from kitchen_core.chain.rules.town import Fixture, Town
from kitchen_core.chain.teaching.positions import EAST, MIDDLE, WEST
from tests.core.chain.helpers import blue, demand, finish_round, launch, offered, play, red, refused

FLATS = """
    .PPP..NNN.44.33
    .PPP..NNN.44.33
    .PPP..NNN......
    ###############
    ...............
"""


def test_the_new_employees():
    box = Game(Rules(modules="all"), 5).state.box
    new = {
        c.id: (c.entry, c.salaried, box.piles[c.id], bool(c.group))
        for c in box.cards.values()
        if c.id not in Game().state.tray
    }
    trained = (
        "sushi_cook",
        "noodle_cook",
        "fry_chef",
        "barista",
        "mass_marketeer",
        "rural_marketeer",
        "gourmet_critic",
    )
    assert new == {
        **dict.fromkeys(("kimchi_master", "night_shift_manager"), (True, True, 3, True)),
        **dict.fromkeys(("sushi_chef", "noodle_chef", "lead_barista"), (False, True, 3, True)),
        **dict.fromkeys(trained, (False, True, 6, False)),
        **dict.fromkeys(("b_movie_star", "c_movie_star", "d_movie_star"), (False, True, 1, True)),
        "barista_trainee": (True, False, 12, False),
        "lobbyist": (True, True, 6, False),
    }
    assert {old for old, into in box.trains_into.items() if "fry_chef" in into} == {
        "burger_cook",
        "pizza_cook",
        "sushi_cook",
        "noodle_cook",
    }
    assert {"sushi_cook", "noodle_cook"} < set(box.trains_into["kitchen_trainee"])
    assert set(trained[-3:]) < set(box.trains_into["marketing_trainee"])
    assert box.trains_into["night_shift_manager"] == ()


def test_a_modules_own_milestone_is_in_play_with_either_set():
    own = {"coffee_sold", "lobbyist_used", "rural_marketeer_used", "ketchup"}
    for rules in Rules(modules="all"), Rules(modules="coffee,lobbyists,rural_marketeers,ketchup"):
        assert own < Game(rules).state.open_milestones.keys()


def test_apartments_eat_between_the_houses_take_double_demand_without_limit_and_no_garden():
    radio = [Running(1, "beer", (5, 2, 0))]
    game = position(
        Seat(milestones="radio_campaign"),
        town=FLATS,
        phase="marketing",
        campaigns=[*radio, Running(9, "soda", (0, 2, 0), seat=1)],
        modules="districts",
    )
    assert list(game.state.town.houses) == ["3", "Pi", "4", "9¾"]
    assert demand(play(game, Done()))["Pi"] == demand(game)["9¾"] == ["beer"] * 4 + ["soda"] * 2
    game = position(
        Seat(at_work="business_developer"), town=FLATS, phase="build", modules="districts"
    )
    assert refused(game, AddGarden("Pi")) == "no_garden_here"


def laid(name):
    town = Town()
    town.lay(next(tile for tile in DISTRICTS if tile.name == name), (0, 0), 0)
    return town


def test_the_new_tiles():
    assert laid("apartment-pi").roads.route(((1, 0),), ((1, 4),)) is None
    assert laid("house-25").houses["25"].garden
    assert list(laid("houses-21-22").houses) == ["21", "22"]
    game = position(Seat([(3, 5, 0)]), town=DISTRICTS[0].drawing + " ..#.. ..#..")
    assert {haul[1] for haul in hauls(game.state, red(game), "cart_operator")} == {1, 2, 3}
    assert list(hauls(game.state, red(game), "zeppelin_pilot")) == [(0, 3, 0)]


def stolen(stock, card="marketing_trainee"):
    """Seats 0 and 2 advertise at house 1. Seat 1 sells there in the next round."""
    campaigns = [Running(14, "beer", (2, 1, 0), card=card), Running(13, "beer", (2, 0, 0), seat=2)]
    game = position(
        Seat(),
        Seat([WEST]),
        Seat(),
        phase="marketing",
        campaigns=campaigns,
        modules="ketchup,noodles",
        open_milestones=True,
    )
    blue(play(game, Done())).stock = stock
    return [
        chain.seat for chain in finish_round(game).state.chains if "ketchup" in chain.milestones
    ]


def test_ketchup_goes_to_each_chain_whose_marketeers_demand_a_rival_served():
    assert stolen({"beer": 2}) == stolen({"noodles": 2}) == [0, 2]
    assert stolen({"beer": 2}, card=None) == [2]
    assert stolen({"beer": 1}) == []


def test_ketchup_is_not_for_serving_your_own_demand_and_counts_from_the_next_dinner():
    seats = Seat([MIDDLE], stock={"beer": 2}), Seat([WEST], stock={"beer": 2})
    game = position(
        *seats,
        demand={1: "beer", 2: "beer"},
        marketed_by={1: 0, 2: 0},
        modules="ketchup",
        open_milestones=True,
    )
    assert [v.bids[0].cut for v in play(game, Done()).state.dinners[-1].visits] == [0, 0]
    assert red(game).perks.distance_cut == 1
    game = position(
        *seats, demand={2: "beer"}, marketed_by={2: 0}, modules="ketchup", open_milestones=True
    )
    assert "ketchup" not in red(play(game, Done())).milestones


def nights(staff, phase="dinnertime", beach="", **more):
    seat = Seat([WEST], f"night_shift_manager {staff}", beach, {"beer": 1}, cash=50)
    return position(seat, phase=phase, modules="night_shift", **more)


def test_a_night_shift_manager_needs_a_ceo_slot_and_adds_none():
    game = position(
        Seat(beach="night_shift_manager " + "management_trainee " * 3),
        phase="restructuring",
        modules="night_shift",
    )
    play(game, Assign("night_shift_manager"), *[Assign("management_trainee")] * 2)
    assert refused(game, Assign("management_trainee")) == "too_many_managers"
    assert open_slots(play(game, Done()).state, red(game)) == 4


def test_on_the_night_shift_unsalaried_staff_work_twice():
    dinner = dinnertime(
        nights("waitress pricing_manager discount_manager", demand={1: "beer"}).state
    )
    assert (
        dinner.visits[0].bids[0].price,
        dinner.visits[0].bids[0].waitresses,
        dinner.income[0],
    ) == (5, 2, 11)
    assert (
        play(nights("recruiting_girl", "hire"), *[Hire("waitress")] * 3).decision.kind == "payday"
    )
    game = play(
        nights("kitchen_trainee burger_cook", "produce"),
        Make("burger_cook", "burger"),
        Make("kitchen_trainee", "pizza"),
    )
    assert {move.card for move in offered(game, Make)} == {"kitchen_trainee"}


def test_a_night_trainers_two_steps_go_on_different_cards():
    game = play(
        nights("trainer", "train", "errand_boy kitchen_trainee"),
        Train("errand_boy", "cart_operator"),
    )
    assert refused(game, Train("cart_operator", "truck_driver")) == "one_trainer"
    assert refused(game, Train("kitchen_trainee", "pizza_cook")) is None


def test_a_night_marketing_trainee_places_two_billboards_and_is_busy_until_both_end():
    game = launch(
        nights("marketing_trainee", "launch"), "marketing_trainee", 14, (2, 1, 0), rounds=1
    )
    finish_round(launch(game, "marketing_trainee", 13, (3, 3, 0), rounds=2))
    assert len(red(game).busy) == 1
    assert "marketing_trainee" in red(finish_round(game)).beach


def test_a_waived_salary_does_not_put_a_card_on_the_night_shift():
    game = position(
        Seat(at_work="night_shift_manager campaign_manager", milestones="billboard_campaign"),
        modules="night_shift",
    )
    assert crew(game.state, red(game)).count("campaign_manager") == 1


def test_each_mass_marketeer_runs_all_campaigns_again_and_they_lose_one_round():
    campaigns = [Running(1, "beer", (10, 1, 0)), Running(9, "soda", (2, 1, 0), seat=1)]
    seats = (
        Seat(at_work="mass_marketeer", milestones="marketeer_used"),
        Seat(at_work="mass_marketeer"),
    )
    game = play(
        position(
            *seats, phase="marketing", campaigns=campaigns, modules="mass_marketeers,milestones"
        ),
        Done(),
    )
    assert demand(game)["3"] == ["beer", "soda", "beer", "soda", "beer"]
    assert ([c.rounds for c in game.state.campaigns], red(game).cash) == ([1, 1], 5 * 5)
    assert red(game).beach == ["mass_marketeer"]


def test_first_billboard_waives_the_new_marketeers_salaries():
    seat = Seat(
        beach="mass_marketeer rural_marketeer gourmet_critic", milestones="billboard_campaign"
    )
    game = position(seat, modules="mass_marketeers,rural_marketeers,gourmet_critics")
    assert wage_bill(game.state, red(game)) == 0


def rural():
    seats = Seat([WEST], "rural_marketeer", cash=50), Seat([EAST])
    game = position(
        *seats,
        phase="launch",
        modules="rural_marketeers",
        open_milestones=True,
        campaigns=[Running(4, "soda", (-2, 1, 1), card=None)],
    )
    return launch(game, "rural_marketeer", 21, None, "beer")


def test_a_rural_campaign_is_eternal_and_adds_two_with_no_limit():
    game = rural()
    assert set(red(game).milestones) == {"drink_marketed", "rural_marketeer_used"}
    for _ in range(3):
        finish_round(game)
    assert (demand(game)["Rural"], wage_bill(game.state, red(game))) == (["beer"] * 6, 5)
    assert dinnertime(game.state).visits[-1].bids[0].verdict == "no_road"


def test_a_freeway_lies_outside_by_a_road_and_any_chain_may_use_it():
    game = rural()
    assert [refused(game, Place(*at)) for at in ((3, 3, 0), (-1, 0, 1), (3, 5, 0), (15, 1, 1))] == [
        "not_outside",
        "not_outside",
        "no_road",
        None,
    ]
    finish_round(play(game, Place(15, 2, 0)))
    red(game).stock = blue(game).stock = {"beer": 2}
    last = dinnertime(game.state).visits[-1]
    assert (last.house, last.winner, last.bids[0].total - last.bids[1].total) == ("Rural", 1, 2)


def test_the_rural_area_buys_coffee_on_its_way():
    seats = Seat([WEST], stock={"beer": 1}), Seat([MIDDLE], stock={"coffee": 1})
    game = position(
        *seats,
        fixtures=[Fixture("freeway", rectangle(3, 1, 15, 2))],
        demand={"Rural": "beer"},
        modules="rural_marketeers,coffee",
    )
    assert dinnertime(game.state).income == [10, 10]


def test_a_gourmet_campaign_needs_no_place_and_reaches_only_gardens():
    game = position(
        Seat(at_work="gourmet_critic", cash=50),
        phase="launch",
        modules="gourmet_critics,rural_marketeers",
    )
    assert [move.piece for move in offered(game, Launch)] == [17, 18, 19, 20]
    launch(game, "gourmet_critic", 17, None, "soda")
    assert len(offered(game, RunFor)) == 3
    assert demand(finish_round(game)) == {"3": ["soda"]}
    game = position(
        Seat(at_work="gourmet_critic", milestones="billboard_campaign"),
        phase="launch",
        modules="gourmet_critics",
    )
    assert launch(game, "gourmet_critic", 17, None).state.campaigns[0].rounds is None


def test_more_players_bring_more_stars_and_a_chain_may_own_one():
    def stars(players):
        return sum("star" in card for card in Game(Rules(modules="all"), players).state.tray)

    assert [stars(players) for players in range(2, 7)] == [1, 1, 2, 3, 3]
    game = position(
        Seat(at_work="coach", beach="waitress waitress errand_boy"),
        *[Seat()] * 3,
        phase="train",
        modules="movie_stars",
    )
    assert (
        refused(play(game, Train("waitress", "c_movie_star")), Train("waitress", "b_movie_star"))
        == "only_one"
    )


def test_stars_choose_their_place_first_in_order_of_fame():
    staff = "executive_vp", "d_movie_star", "b_movie_star waitress", "c_movie_star", ""
    game = position(*(Seat(at_work=cards) for cards in staff), modules="movie_stars")
    assert choosing_order(game.state) == [2, 3, 1, 0, 4]


def test_a_star_wins_ties_before_waitresses_earns_no_tip_and_never_beats_a_lower_total():
    def dinner(reds):
        seats = (
            Seat([WEST], reds, stock={"beer": 1}),
            Seat([(2, 3, 0)], "b_movie_star", stock={"beer": 1}),
        )
        return dinnertime(
            position(*seats, Seat(), Seat(), demand={1: "beer"}, modules="movie_stars").state
        )

    assert dinner("waitress waitress").income[:2] == [6, 10]
    assert dinner("c_movie_star").visits[0].decided_by == "movie_stars"
    assert dinner("pricing_manager").visits[0].winner == 0
