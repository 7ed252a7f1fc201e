"""Goals, Missions and Events."""

import pytest

from kitchen_core import BadInput
from kitchen_core.rush import BuyIngredients, Game, Rules, Serve, StartShift, TakePlate
from kitchen_core.rush.rules.extras import AWARDS, EVENTS, limits_under
from kitchen_core.rush.rules.goals import goal_for
from kitchen_core.rush.teaching.measures import stars
from kitchen_core.rush.teaching.positions import cooked, ordered, position
from tests.core.rush.helpers import dish, refusal, states


@pytest.mark.parametrize(
    ("knobs", "coins", "reputation"),
    [
        ({"scenario": 3}, (16, 25, 32), (0, 0, 0)),
        ({"scenario": 3, "goal": "challenge"}, (22, 34, 46), (0, 0, 0)),
        ({"scenario": 4}, (24, 35, 48), (0, 0, 0)),
        ({"scenario": 4, "goal": "challenge"}, (32, 48, 64), (0, 0, 0)),
        ({"scenario": 5}, (1, 1, 1), (0, 0, 0)),
        ({"scenario": 5, "goal": "challenge"}, (10, 14, 18), (0, 0, 0)),
        ({"scenario": 6}, (1, 1, 1), (3, 4, 5)),
        ({"scenario": 6, "goal": "challenge"}, (12, 16, 20), (5, 7, 9)),
        ({"scenario": 7}, (6, 10, 14), (8, 11, 14)),
        ({"scenario": 7, "goal": "challenge"}, (20, 30, 40), (12, 19, 24)),
        ({"scenario": 8}, (8, 12, 16), (8, 11, 14)),
        ({"scenario": 8, "goal": "challenge"}, (14, 22, 28), (15, 21, 28)),
        ({"mission": 1}, (0, 0, 0), (0, 0, 0)),
        ({"mission": 3}, (12, 18, 24), (0, 0, 0)),
        ({"mission": 4}, (8, 12, 16), (8, 11, 14)),
        ({"mission": 5}, (16, 24, 32), (14, 21, 28)),
    ],
)
def test_the_printed_goals(knobs, coins, reputation):
    goals = [goal_for(Rules(**knobs), players) for players in (2, 3, 4)]
    assert tuple(goal.coins for goal in goals) == coins
    assert tuple(goal.reputation for goal in goals) == reputation


@pytest.mark.parametrize(
    ("knobs", "meals"), [({"scenario": 2}, [5, 8, 10]), ({"mission": 2}, [14, 21, 28])]
)
def test_the_printed_meal_goals(knobs, meals):
    assert [goal_for(Rules(**knobs), players).meals for players in (2, 3, 4)] == meals


@pytest.mark.parametrize(
    ("blue", "won"), [(["Side Salad"], False), (["Side Salad", "Farm Salad"], True)]
)
def test_scenario_one_needs_two_meals_from_each_player_and_allows_more(blue, won):
    game = position(
        *map(cooked, ["Burger", "Cheese Toast", "Pasta Bake"]), blue=[*map(cooked, blue)]
    )
    game.end_shift()
    assert game.winners() == ([0, 1] if won else [])


@pytest.mark.parametrize(("coins", "ending"), [(12, "goal missed"), (13, "goal reached")])
def test_a_coin_goal_counts_what_is_left_after_the_last_salary(coins, ending):
    game = position(scenario=5, shift=2, coins=coins)
    game.end_shift()
    assert game.ending == game.kitchen.report.ending == ending


def test_mission_one_counts_only_right_orders_brought_out_and_is_lost_at_once():
    blue = [cooked("Side Salad", served=True), cooked("Caprese", served=True)]
    game = position(
        cooked("Burger"),
        cooked("Ramen", row=1),
        cooked("Pasta Bake"),
        blue=blue,
        mission=1,
        coins=30,
    )
    game.play(0, Serve(0))
    game.play(0, Serve(1))
    game.end_shift()
    assert (game.ending, game.round) == ("goal missed", 1)
    assert [(target.seat, target.have) for target in game.kitchen.report.targets] == [
        (0, 1),
        (1, 2),
    ]


def test_mission_two_starts_with_second_timers_on_strike_and_the_temp_at_work():
    timers = Game(Rules(mission=2), 3).kitchen.timers
    assert [timer.on_strike for timer in timers] == [False, True] * 3 + [False]


def test_mission_three_has_quotas_for_each_player_with_no_substitutes():
    game = position(
        *map(cooked, ["Roast Duck", "Katsu Curry", "Steak Tartare", "Burger"]), mission=3
    )
    mine = {t.id: (t.have, t.need) for t in game.kitchen.targets() if t.seat == 0}
    assert mine == {"ordinary_each": (1, 4), "challenging_each": (0, 3), "vips_each": (3, 2)}


def test_mission_four_starts_bare_and_has_no_locksmith():
    game = Game(Rules(mission=4))
    kitchen = game.kitchen
    assert not any(n for stock in (*kitchen.storerooms, kitchen.spice_bag) for n in stock.values())
    assert {card.id for card in kitchen.office + game.office_deck} == {
        "technician",
        "temp",
        "new_plates",
    }


@pytest.mark.parametrize(
    ("knobs", "complaint"),
    [
        ({"mission": 1, "family": True}, "Family"),
        ({"mission": 1, "scenario": 4}, "scenario 8"),
        ({"events": True, "scenario": 7}, "scenario 8"),
        ({"goal": "challenge", "scenario": 2}, "Challenge"),
        ({"goal": "challenge", "mission": 5}, "Challenge"),
        ({"coin_goal": 5}, "coin_goal"),
        ({"reputation_goal": 5, "scenario": 5}, "reputation_goal"),
        ({"timer_seconds": 5, "timer_spread": 5}, "timer_spread"),
    ],
)
def test_knobs_that_do_not_go_together(knobs, complaint):
    with pytest.raises(BadInput, match=complaint):
        Rules(**knobs)


def test_a_mission_or_events_alone_mean_scenario_eight_and_challenge_goes_with_family_time():
    assert Rules.parse({"mission": "2"}).scenario == Rules.parse({"events": "true"}).scenario == 8
    assert Rules(scenario=3, goal="challenge", family=True).time_limit == 300


def test_an_event_is_shown_before_its_shift_and_lasts_only_for_it():
    game = position(scenario=8, events=True, event="fire_drill", coins=40)
    game.event_deck.append(next(card for card in EVENTS if card.id == "butcher_away"))
    game.end_shift()
    assert (game.clock, game.kitchen.event.id) == (210_000, "butcher_away")
    game.play(0, StartShift())
    assert game.kitchen.seconds_left == 240
    assert refusal(game, BuyIngredients("meat")) == ("events", "sold_out")


@pytest.mark.parametrize("card", EVENTS, ids=lambda card: card.id)
def test_every_event_does_harm_but_leaves_each_station_a_space(card):
    calm, game = position(scenario=8), position(scenario=8, event=card.id)
    assert (game.kitchen.limits, game.kitchen.spaces) != (calm.kitchen.limits, calm.kitchen.spaces)
    assert all(
        "free" in states(game, station) for station in game.kitchen.spaces if station != "store2"
    )
    assert card.title and card.text


def test_tight_purses_stops_even_the_largest_tip():
    assert limits_under(Rules(scenario=8, tip=5), AWARDS + EVENTS).tip == 0


def test_the_fussy_critic_spoils_only_plates_taken_in_that_shift():
    game = position(cooked("Burger", plate="large"), ordered("Caprese", plate=None), scenario=8)
    game.kitchen.limits = limits_under(game.rules, EVENTS)
    game.play(0, TakePlate(1, "medium"))
    assert [dish(game, index).state for index in (0, 1)] == ["correct", "ruined"]


@pytest.mark.parametrize(
    ("orders", "knobs", "earned"),
    [
        ([cooked("Burger")], {"goal": "challenge"}, {"win", "spotless", "challenge"}),
        ([cooked("Burger"), ordered("Caprese")], {}, {"win"}),
        ([cooked("Burger")], {"coin_goal": 99}, set()),
    ],
)
def test_stars(orders, knobs, earned):
    game = position(*orders, scenario=3, coins=30, **knobs)
    game.end_shift()
    assert stars(game, 0, ["expert"]) == earned
