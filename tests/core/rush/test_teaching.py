"""Drills, quizzes, the debrief and the lab's measures."""

import re
from dataclasses import replace

import pytest

from kitchen_core import BadInput
from kitchen_core.chance import Stream
from kitchen_core.rush import (
    Cook,
    Game,
    Lift,
    PatronCard,
    Rules,
    Seat,
    TakeIngredients,
    TakeOrder,
    act_out,
    loaded,
    position,
)
from kitchen_core.rush.rules import setup as layout
from kitchen_core.rush.rules.cards import own_cards
from kitchen_core.rush.rules.knobs import NEW_IN_SCENARIO
from kitchen_core.rush.spec import SPEC
from kitchen_core.rush.teaching.chapters import REMINDERS
from kitchen_core.teaching import Wait
from kitchen_core.tutor import Attempt
from tests.core.rush.helpers import bot_game, wait

QUIZZES = {quiz.id: quiz for quiz in SPEC.quizzes}
TOAST = PatronCard("Toast", "friend", "small", ("bread",), time=1, coins=4)


def questions(quiz_id):
    return [QUIZZES[quiz_id].ask(Stream(seed, "quiz")) for seed in range(30)]


def answer(question):
    return question.choices[question.answer]


def test_the_engine_and_the_words_agree_on_when_each_rule_arrives():
    chapters = {rule.id: rule.chapter for rule in SPEC.words.rulebook(Rules())}
    arrivals = {rule: str(number) for number, rules in NEW_IN_SCENARIO.items() for rule in rules}
    assert chapters == arrivals | {"missions": "missions", "events": "events"}


def test_each_forgotten_rule_has_a_drill_in_scenario_five():
    assert sorted(d.rule for d in SPEC.drills if d.chapter == "5") == sorted(REMINDERS[5])


def test_no_drill_is_passed_by_waiting():
    passed = [d.id for d in SPEC.drills if Attempt(d).run((Wait(),) * 12).outcome == "passed"]
    assert passed == []


def test_no_drill_has_a_negative_stock():
    for drill in SPEC.drills:
        kitchen = drill.position().kitchen
        stocks = (
            kitchen.clean,
            kitchen.dirty,
            kitchen.supply,
            kitchen.spice_bag,
            *kitchen.storerooms,
        )
        assert all(count >= 0 for stock in stocks for count in stock.values()), drill.id


def test_the_till_quiz_can_be_worked_out_from_what_it_shows():
    for question in questions("till_5"):
        coins = int(re.search(r"holds (\d+)", question.prompt)[1])
        for line in question.exhibit:
            coins += -1 if "not right" in line else int(re.search(r"(\d+) coin", line)[1])
        assert answer(question).split()[0] == str(coins - 12)


def test_the_set_up_quiz_names_the_one_place_that_differs():
    for question in questions("set_up_3"):
        shown = question.position.kitchen
        right = Game(shown.rules, shown.players).kitchen
        places = {
            "Storeroom 1": lambda kitchen: kitchen.storerooms[0],
            "Storeroom 2": lambda kitchen: kitchen.storerooms[1],
            "The spice bag": lambda kitchen: kitchen.spice_bag,
            "The cupboard": lambda kitchen: kitchen.clean,
            "The sink": lambda kitchen: kitchen.dirty,
        }
        assert [name for name, at in places.items() if at(shown) != at(right)] == [answer(question)]


def test_the_judging_quiz_can_be_worked_out_from_what_it_shows():
    sizes = ["small", "medium", "large", "extra large"]
    for question in questions("judge_2"):
        asked = re.fullmatch(r".*: (.*) plate, (.*), cooking time (\d)\.", question.exhibit[0])
        held = re.fullmatch(r".*: (.*) plate, (.*), (\d) cooking steps?\.", question.exhibit[1])
        fits = sizes.index(held[1]) - sizes.index(asked[1]) in (0, 1)
        right = fits and asked.groups()[1:] == held.groups()[1:]
        assert (answer(question) == "It can be served") == right


@pytest.fixture
def burnt_toast():
    """Red burns a toast at 0:30, and Blue does nothing."""
    game = Game(Rules(scenario=3, cards=[TOAST] * 20, tables=3, shift_seconds=120))
    game.play(0, TakeOrder(0))
    game.play(0, TakeIngredients(0))
    wait(game)
    game.play(0, Cook(0))
    game.play(0, Cook(0))
    game.end_shift()
    return game


def test_the_debrief_points_at_the_move_that_lost_a_dish(burnt_toast):
    told = SPEC.debrief(burnt_toast, 0)
    worst = told.moments[0]
    assert (worst.step, worst.rule, worst.slip) == (3, "cook", True)
    assert (
        worst.text == "You cooked Toast when it was already done. That cost 5 coins and 3 actions."
    )
    assert told.bars == {"Coins by cause": {"Free drinks": -1}}
    assert "Overcooked" in told.lists["Lost dishes"][0]
    assert "Coins: 1 of 16" in told.headline
    assert not any(moment.slip for moment in SPEC.debrief(burnt_toast, 1).moments)


def test_two_idle_timers_make_one_moment(burnt_toast):
    assert [moment.rule for moment in SPEC.debrief(burnt_toast, 1).moments] == ["multitasking"]


def test_the_timeline_and_the_measures_count_working_and_idle_time(burnt_toast):
    spans = [span for span in SPEC.debrief(burnt_toast, 0).timeline if span.row == "Red 1"]
    assert [(s.start, s.end, s.state) for s in spans] == [(0, 60, "working"), (60, 120, "idle")]
    measured = {name: metric.measure(burnt_toast) for name, metric in SPEC.metrics.items()}
    assert (measured["idle_seconds"], measured["idle_percent"]) == (360, 75)
    assert (measured["actions"], measured["missed_orders"], measured["meals"]) == (4, 1, 0)


def test_a_timer_is_blocked_while_the_only_station_it_needs_is_full():
    game = Game(Rules(scenario=2, dining_spaces=1, timers_each=1, shift_seconds=100))
    game.play(0, TakeOrder(0))
    game.advance(40_000)
    game.play(0, Lift(0))
    game.end_shift()
    blocked = SPEC.tallies["blocked_by_station"].count(game)
    assert {station: seconds for station, seconds in blocked.items() if seconds} == {
        "Dining room": 40
    }
    assert SPEC.tallies["station_full"].count(game)["Dining room"] == 40
    assert SPEC.debrief(game, 1).timeline[-2].state == "blocked"


def test_a_missed_payday_leads_the_debrief():
    game = Game(Rules(scenario=5))
    game.play(0, Seat())
    game.end_shift()
    worst = SPEC.debrief(game, 0).moments[0]
    assert (worst.rule, worst.step) == ("salary", 0)
    assert "8 coins short" in worst.text


def test_the_tallies_of_a_long_game_add_up():
    game = bot_game("novice", 3, scenario=8, events=True)
    tally = {name: each.count(game) for name, each in SPEC.tallies.items()}
    assert 2 + sum(tally["coins_by_cause"].values()) == game.coins
    assert sum(tally["meals_by_card"].values()) == sum(tally["meals_by_seat"].values()) > 0
    assert sum(tally["actions_by_station"].values()) == sum(tally["actions_by_seat"].values())
    assert SPEC.debrief(game, 0).curves["After each shift"]["Coins"][-1] == game.coins


def test_the_price_bonus_changes_every_card_but_never_below_nothing():
    cheaper = layout.patron_cards(Rules(price_bonus=-2))
    assert cheaper == [replace(card, coins=0) for card in own_cards()[:8]]


def test_acting_out_prints_refusals_warnings_and_events_with_the_time(capsys):
    game = position(loaded("Side Salad"))
    act_out(game, Cook(0), Cook(0), "wait", Lift(0), "buzzer")
    assert capsys.readouterr().out.splitlines() == [
        "0:00 Careful! Side Salad has a cooking time of 0. The stove would ruin it.",
        "0:00 You cooked Side Salad: step 1 of 0.",
        "0:00 Not allowed: That timer runs 30 more seconds. It stays where it is until then.",
        "4:30 Shift 1 ended.",
        "4:30 You left the patron waiting for Side Salad.",
        "4:30 The team missed the goal.",
    ]


@pytest.mark.parametrize(
    "slip",
    [
        lambda: loaded("Burgr"),
        lambda: position(waiting=["Ramen"]),
        lambda: position(waiting=["Burger"] * 5),
        lambda: act_out(position(), "wiat"),
    ],
)
def test_a_slip_in_a_hand_built_position_is_explained(slip):
    with pytest.raises(BadInput):
        slip()


def test_a_starred_patron_left_unasked_is_named_when_reputation_fell_short():
    starred = replace(TOAST, name="Soufflé", kind="challenging")
    game = Game(Rules(scenario=6, cards=[TOAST, starred], shifts=1, reputation_goal=1, salary=0))
    game.play(0, TakeOrder([patron and patron.card for patron in game.kitchen.tables].index(TOAST)))
    game.end_shift()
    [moment] = [each for each in SPEC.debrief(game, 0).moments if each.rule == "reputation"]
    assert moment.step == 0
    assert "Toast while Soufflé waited with 1 star" in moment.text
