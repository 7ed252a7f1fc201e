"""What the interpreter makes of rules, good and bad. The Best Booth stands for any game."""

import pickle

import pytest

from kitchen_core import Record, booth, lab, registry, rush
from kitchen_core.booth import Buy, Pass, Product, Roll, stall
from kitchen_core.booth.spec import SPEC
from kitchen_core.house import nobody_may, when
from kitchen_core.table import Table


def table(rules, *purses, cards=None, **scene):
    stalls = (stall(each) if isinstance(each, int) else each for each in purses)
    return booth.position(*stalls, rules=booth.Rules(house_rules=rules, cards=cards), **scene)


def coins(game):
    return [each.coins for each in game.booths]


def said(events, game):
    return [game.narrate(event) for event in events if event.rule.startswith("house")]


def test_whoever_has_too_little_gives_what_they_have():
    game = table("when pass then player pays 5 coins to others", 7, 0, 0, buying=True)
    lines = said(game.play(0, Pass()), game)
    assert coins(game) == [0, 5, 2]
    assert lines[1] == "House rule 1: Ana paid Cleo 2 coins, where the rule asked for 5 coins."


@pytest.mark.parametrize(
    ("before", "after"), [((9, 9, 1), [7, 7, 5]), ((9, 1, 1), [5, 3, 3]), ((4, 4, 4), [4, 4, 4])]
)
def test_all_who_tie_count_unless_everyone_is_level(before, after):
    game = table("robin_hood", *before, dice=[6])
    game.play(0, Roll())
    assert coins(game) == after


def test_a_shared_moment_tests_every_player_before_it_pays_any():
    rule = "when round if coins lowest then player gains 10 coins"
    game = table(rule, 1, 2, 1, roller=2, buying=True)
    game.play(2, Pass())
    assert coins(game) == [11, 2, 11]


def test_every_second_time_is_counted_for_each_player():
    game = table("when pass every 2 then player gains 5 coins", 1, 1, dice=[6] * 3)
    for seat in 0, 1, 0:
        game.play(seat, Roll())
        game.play(seat, Pass())
    assert coins(game) == [6, 1]


def test_an_amount_can_be_for_each_of_something():
    rule = when("pass").then("everyone", "gains", 3, "coins", per="upgrades")
    game = table(rule, stall(0, "freezer", "cameras"), stall(0, "freezer"), 0, buying=True)
    game.play(0, Pass())
    assert coins(game) == [6, 3, 0]


def test_as_soon_as_fires_once_each_time_that_it_turns_true():
    game = table("when soon if coins >= 5 then player gains 1 coins", 5, 1, dice=[6])
    game.play(0, Roll())
    game.play(0, Pass())
    assert coins(game) == [6, 1]


def test_a_rule_does_not_set_itself_off():
    game = table("when earn then player gains 1 coins", stall(3, "Newspapers"), 3, dice=[1])
    assert said(game.play(0, Roll()), game) == ["House rule 1: Ana gained 1 coin."]
    assert coins(game) == [5, 3]


def test_rules_that_set_each_other_off_are_cut_short_and_named():
    rules = [
        "when soon if coins >= 5 then player loses 5 coins called Up",
        "when soon if coins = 0 then player gains 5 coins called Down",
    ]
    game = table(rules, 5, 1, dice=[6])
    assert said(game.play(0, Roll()), game) == [
        "Up: Ana lost 5 coins.",
        "Down: Ana gained 5 coins.",
        "The house rules Up and Down set each other off, so they were cut short.",
    ]


def test_the_worst_tangle_of_rules_still_ends_the_move_soon():
    rules = [f"when earn then everyone gains {n} coins" for n in range(1, 9)]
    game = table(rules, stall(3, "Newspapers"), 3, 3, 3, 3, dice=[1])
    # Each of 8 rules, and then 50 knock-ons, pays 5 players.
    payments = [event for event in game.play(0, Roll()) if event.kind == "house_rule"]
    assert len(payments) <= (8 + 50) * 5
    assert "cut short" in " ".join(said(game.events, game))


def test_a_ban_gives_way_to_a_player_with_no_other_move():
    rich = table(nobody_may("pass"), 1, 1, market=["Milk"], buying=True)
    assert rich.legal_moves(0) == [Buy("Milk")]
    poor = table(nobody_may("pass"), 0, 1, market=["Milk"], buying=True)
    assert poor.legal_moves(0) == [Pass()]
    told = said(poor.play(0, Pass()), poor)
    assert told == ["House rule 1: Ana had no other move, so the rule gave way."]


def test_a_ban_holds_while_there_is_a_clock_to_wait_for():
    game = rush.Game(rush.Rules(house_rules=["nobody may order", "nobody may seat"]))
    assert game.legal_moves(0) == []
    Table(game, [registry.find("rush").bot("expert")] * 2).play_out()
    assert game.over and not game.history


def test_a_ban_holds_for_a_subclass_of_the_move():
    game = table(nobody_may("buy"), 1, 1, market=["Milk"], buying=True)
    assert game.why_not(0, type("Grab", (Buy,), {})("Milk")).rule == "house1"


def test_extra_and_missed_turns_cannot_keep_the_dice_from_going_round():
    def rollers(rule):
        game = booth.Game(booth.Rules(house_rules=rule), players=3)
        turns = Table(game, [SPEC.bot("saver")] * 3)
        turns.move_limit = 30
        turns.play_out()
        return [event.seat for event in game.events if event.kind == "rolled"][:6]

    assert rollers("when turn_end then player repeats") == [0, 0, 1, 1, 2, 2]
    assert rollers("when turn_end then next skips") == [0, 2, 1, 0, 2, 1]
    assert len(rollers("when round then everyone skips")) == 6


def deck(rule):
    return [*booth.products(), Product("Lucky Bag", "blue", 6, 6, 1, amount=0, house_rule=rule)]


def test_a_cards_rule_fires_for_each_copy_of_that_card_and_no_other():
    cards = deck("when set_off then next pays 1 coins to player")
    game = table([], stall(3, "Lucky Bag", "Lucky Bag", "Newspapers"), 5, cards=cards, dice=[6])
    lines = said(game.play(0, Roll()), game)
    assert (coins(game), lines[0]) == ([5, 3], "Lucky Bag: Ben paid Ana 1 coin.")
    other = table([], stall(3, "Lucky Bag", "Newspapers"), 5, cards=cards, dice=[1])
    other.play(0, Roll())
    assert coins(other) == [4, 5]


def test_a_cards_rule_about_anything_else_holds_for_whoever_holds_it():
    cards = deck("when round then player gains 4 coins")
    game = table([], 1, stall(1, "Lucky Bag"), cards=cards, roller=1, buying=True)
    game.play(1, Pass())
    assert coins(game) == [1, 5]


@pytest.mark.parametrize(
    "twin_of", [booth.Game.copy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_keeps_its_own_count(twin_of):
    game = table("when roll every 2 then player gains 5 coins", 1, 1, dice=[6] * 3)
    for seat, move in (0, Roll()), (0, Pass()), (1, Roll()), (1, Pass()):
        game.play(seat, move)
    for each in twin_of(game), game:
        each.play(0, Roll())
        assert coins(each) == [6, 1]


def test_a_live_clock_that_stops_anywhere_plays_as_its_replay_does():
    rules = rush.Rules(
        scenario=3, house_rules="when soon if seconds <= 200 then team gains 9 coins"
    )
    game = rush.Game(rules)
    for clock in range(0, 100_000, 700):
        game.advance(clock)
    game.play(0, rush.TakeOrder(table=0))
    assert (Record.of(game).replay().events, game.coins) == (game.events, 2 + 9)


def test_a_ban_on_a_detail_tells_moves_of_one_kind_apart():
    # The Freezer costs 2, the Employee 4 and the Cameras 10.
    game = table("nobody may upgrade if price = 4", 10, 1, market=[], buying=True)
    assert game.legal_moves(0) == [Pass(), booth.Upgrade("freezer"), booth.Upgrade("cameras")]


def test_its_events_have_their_sentences_in_a_games_table():
    game = booth.Game(booth.Rules(house_rules="when roll then player gains 1 coins"))
    game.play(0, Roll())
    assert "House rule 1: Ana gained 1 coin." in list(lab.events(game)["text"])
