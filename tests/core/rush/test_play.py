"""Whole games: what is conserved, how bots behave, and the stored replay."""

from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from kitchen_core import Turn
from kitchen_core.chance import Stream
from kitchen_core.formats.replays import Record
from kitchen_core.rush import Cook, Game, Lift, Rules, Seat, TakeOrder
from kitchen_core.rush.bots.expert import Expert
from kitchen_core.rush.bots.novice import Novice
from kitchen_core.rush.rules.pieces import IN_THE_BOX, PLATES
from kitchen_core.rush.spec import SPEC
from kitchen_core.rush.teaching.positions import cooked, loaded, ordered, position
from kitchen_core.table import Table
from tests.core.rush.helpers import bot_game

WAYS = [{"scenario": n} for n in range(1, 9)] + [
    {"mission": n, "events": True} for n in range(1, 6)
]


def census(game):
    kitchen = game.kitchen
    dishes = [dish for board in kitchen.boards for dish in board.dishes]
    pieces = Counter(item for dish in dishes for item in dish.ingredients + dish.spices)
    plates = Counter(dish.plate for dish in dishes if dish.plate)
    for stock in (
        kitchen.supply,
        kitchen.spice_bag,
        *kitchen.storerooms,
        kitchen.clean,
        kitchen.dirty,
    ):
        assert min(stock.values(), default=0) >= 0
        (plates if "small" in stock else pieces).update(stock)
    plates.subtract(PLATES * ("new_plates" in kitchen.office_done))
    patrons = [*game.patron_deck, *kitchen.thrown_out, *filter(None, kitchen.tables)]
    for board in kitchen.boards:
        patrons += board.fed + [order.patron for order in board.orders]
    flow = {"earned": 1, "spent": -1}
    booked = sum(flow[e.kind] * e.facts["coins"] for e in game.events if e.kind in flow)
    standing = {(t.station, t.space): t.id for t in kitchen.timers if t.space is not None}
    spaces = ((name, n, s) for name, row in kitchen.spaces.items() for n, s in enumerate(row))
    assert standing == {(name, n): s.timer for name, n, s in spaces if s.timer is not None}
    assert kitchen.coins >= 0 and kitchen.reputation >= 0
    assert pieces == IN_THE_BOX
    awards = len(kitchen.awards) + len(game.award_deck)
    return plates, sorted(patron.id for patron in patrons), kitchen.coins - booked, awards


@pytest.mark.parametrize("knobs", WAYS, ids=str)
def test_pieces_and_coins_are_conserved_under_random_play(knobs):
    players = 2 + sum(knobs.values()) % 3
    # A full till keeps random cooks in business long enough to reach the later shifts.
    game = Game(Rules(starting_coins=40, salary=1, shift_seconds=100, **knobs), players, seed=1)
    start = census(game)

    def check(bot, turn, move):
        assert census(game) == start
        assert turn.describe(move)
        if warning := turn.warning(move):
            assert game.phrase(warning)

    Table(game, [SPEC.bots["random"]] * players, check).play_out()
    assert game.over
    assert census(game) == start
    assert all(
        moment.text for seat in range(players) for moment in SPEC.debrief(game, seat).moments
    )


def test_any_knobs_in_range_give_a_game_that_bots_can_finish():
    chance = Stream(0, "knobs")
    numbers = [knob for knob in Rules.knobs().values() if knob.kind == "whole" and not knob.picks]
    fixed = {"timer_seconds", "shift_seconds", "shifts", "coin_goal", "reputation_goal"}
    for seed in range(40):
        knobs = {
            k.name: chance.choice((k.low, k.high, k.default))
            for k in numbers
            if k.name not in fixed
        }
        scenario = 1 + seed % 8
        bot = chance.choice(["novice", "expert"])
        game = bot_game(
            bot,
            2 + seed % 3,
            seed,
            scenario=scenario,
            events=scenario == 8,
            shift_seconds=100,
            **knobs,
        )
        assert game.over, knobs
        assert SPEC.setup(game).steps and SPEC.debrief(game, 0).headline


@pytest.mark.parametrize("knobs", WAYS, ids=str)
def test_the_expert_never_spoils_a_dish_and_can_explain_itself(knobs):
    def check(bot, turn, move):
        assert turn.warning(move) is None
        assert bot.explain(turn, move)

    assert bot_game(players=3, watcher=check, **knobs).kitchen.meals >= 6


def test_the_bots_rank_as_their_names_say():
    coins = [
        sum(bot_game(bot, seed=seed, scenario=3).coins for seed in range(5))
        for bot in SPEC.quick_bots
    ]
    assert coins[0] < 5 * 16 < coins[1] < 5 * 22 < coins[2]


def test_the_novice_sometimes_errs_and_works_on_one_order_at_a_time():
    slips = []

    def check(bot, turn, move):
        slips.append(turn.warning(move))
        if isinstance(move, TakeOrder):
            assert all(dish.state != "unfinished" for dish in turn.view.boards[turn.seat].dishes)

    for seed in range(10):
        bot_game("novice", seed=seed, watcher=check, scenario=2)
    assert 0 < sum(map(bool, slips)) < len(slips) / 10


@pytest.mark.parametrize("seconds", [2.0, 8.0])
def test_a_bots_hands_take_the_time_that_the_knob_says(seconds):
    game = bot_game(scenario=3, bot_seconds=seconds)
    clocks = [0, *(step.clock for step in game.history if step.seat == 0)]
    assert min(later - earlier for earlier, later in pairwise(clocks)) >= 700 * seconds


def choice(game, bot=Expert, people=()):
    cook = bot(Stream(0, "test"))
    cook.people = frozenset(people)
    return cook.choose(Turn(game, 0))


@pytest.mark.parametrize("bot", [Expert, Novice])
def test_a_bot_with_nothing_to_do_lifts_its_timer(bot):
    done = cooked("Burger"), cooked("Side Salad")
    waiting = ["Farm Salad", "Cheese Toast", "Pasta Bake", "Cheesy Pasta"]
    assert choice(position(*done, waiting=waiting, running={0: ("stove", 0)}), bot) == Lift(0)
    assert choice(position(*done, waiting=waiting, running={0: ("stove", 5)}), bot) is None


def test_a_bot_leaves_the_last_patron_for_a_person_with_nothing_to_do():
    game = position(waiting=["Burger"], scenario=2)
    assert choice(game) == TakeOrder(0)
    assert isinstance(choice(game, people=[1]), Seat)


def test_a_bot_leaves_the_last_space_for_a_person_who_needs_it():
    game = position(
        loaded("Burger"),
        blue=[loaded("Cheese Toast")],
        waiting=["Ramen", "Paella", "Goulash", "Lasagne"],
        scenario=4,
        stove_spaces=2,
        seconds_left=20,
        running={1: ("stove", 25)},
    )
    assert choice(game) == Cook(0)
    assert choice(game, people=[1]) != Cook(0)


def test_bots_leave_an_idle_person_two_friends_in_scenario_one():
    game = Game(Rules(), 4)
    Table(game, [None, Expert, Expert, Novice]).play_out()
    assert [len(board.fed) for board in game.kitchen.boards][:3] == [0, 2, 2]
    assert sum(map(bool, game.kitchen.tables)) + game.kitchen.deck_size == 2


def test_the_coach_has_a_legal_move_for_every_drill_with_something_to_do():
    games = [drill.position() for drill in SPEC.drills]
    advice = [(game, move) for game in games if (move := choice(game, people=[0]))]
    assert all(game.why_not(0, move) is None for game, move in advice)
    assert len(advice) > 0.8 * len(games)


def test_the_coach_warns_of_an_order_that_cannot_be_finished():
    game = position(waiting=["Bolognese", "Club Sandwich"], scenario=3, seconds_left=20)
    assert game.warning(0, TakeOrder(0)).rule == "drinks"
    assert game.warning(0, TakeOrder(1)) is None
    game = position(ordered("Burger"), ordered("Side Salad"), waiting=["Farm Salad"], players=4)
    assert game.warning(0, TakeOrder(0)).reason == "not_enough_to_go_round"


def test_the_stored_replay_still_plays():
    game = Record.load(Path(__file__).parents[2] / "samples" / "rush-replay-1.json").replay()
    assert (game.ending, game.coins, game.reputation) == ("goal reached", 24, 11)
