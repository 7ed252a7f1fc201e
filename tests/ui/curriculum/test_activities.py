"""The Play steps that are not a game on a board: lessons 2, 11 and 12."""

import json
from pathlib import Path
from urllib.parse import urlencode

import pytest
from bs4 import BeautifulSoup

from kitchen_core import BadInput
from kitchen_ui.curriculum.findings import Findings, exact
from kitchen_ui.curriculum.lessons import load, market, order_trial
from kitchen_ui.curriculum.lessons.design import TWISTS, Scenario
from tests.ui.curriculum.pairs import Pair, designer
from tests.ui.visitor import Visitor

SAMPLES = Path(__file__).parents[2] / "samples"


def test_both_groups_meet_the_same_cards_in_a_different_order():
    spaced, massed = order_trial.GROUPS.values()
    assert spaced != massed
    assert sorted(spaced) == sorted(massed)


def test_the_learning_test_counts_errors_by_rule():
    pair = Pair(2)
    pair.predict(heaviest="7", forgotten="spices")
    pair.do("step", "play")
    pair.press("We are group B")
    for _ in range(3):
        pair.press("We have read it")
    pair.reload()
    for _ in range(3):
        pair.press("Skip this drill")
    for number, question in enumerate(order_trial.questions()):
        about_drinks = number % 3 == 2
        choice = (question.answer + about_drinks) % len(question.choices)
        pair.do("pick", number, choice)
        pair.do("pick", number, 0)
    assert pair.work.hand == {
        "errors_massed": 2, "missed_spices": 0, "missed_mistakes": 0, "missed_drinks": 2,
        "forgotten": "drinks",
    }  # fmt: skip


def test_the_practice_town_is_the_one_on_the_worksheet():
    visits = market.dinner(10, 10).visits
    distances = [[visit.bids[side].route.distance for visit in visits] for side in (0, 1)]
    assert distances == [[2, 1, 0, 1, 2, 3], [5, 4, 3, 2, 1, 0]]


def test_a_price_stays_secret_until_both_are_set():
    pair = Pair(11)
    pair.predict(last_price="7", calmest="kimchi")
    pair.do("step", "play")
    pair.press("$9")
    pair.do("price", 0, 5)
    assert "B sets a price" in pair.text
    assert pair.page.select("table") == []
    pair.press("$7")
    # B's totals are 12, 11, 10, 9, 8 and 7, against 11, 10, 9, 10, 11 and 12: three houses each.
    assert [cell.text for cell in pair.page.select("tbody tr")[0]] == [
        "1",
        "$9",
        "$7",
        "$27",
        "$21",
    ]


def test_another_pair_opens_a_scenario_from_its_link_sets_it_up_and_plays():
    link = designer().page.select_one("[data-copy]")["data-copy"]
    guests = Visitor(link.partition("?")[2])
    assert "<b>Rush & hush</b>" in guests.text
    assert "The shift lasts only 2:30" in guests.text
    card = dict(guests.address)
    guests.press("Set it up")
    guests.press("Know your goal")
    assert "14 coins" in guests.text
    guests.address = card
    guests.reload()
    guests.press("Play it")
    game = guests.screen.match.game
    assert (game.players, game.rules.time_limit, game.kitchen.goal.coins) == (2, 150, 14)


def test_a_scenario_travels_by_file_by_code_and_on_paper():
    authors = designer()
    authors.press("Save as a file")
    authors.press("Print the card")
    printed = BeautifulSoup(authors.printed[0], "html.parser")
    assert "short-2-14" in printed.get_text()
    assert printed.select("b") == []

    by_file, by_code = designer(), designer()
    by_file.upload("open_scenario", "s.json", authors.downloads["scenario-short-2-14.json"])
    by_code.do("open_link", {"link": " Stove 4 30 "})
    assert by_file.screen.inner.scenario == Scenario("short", 2, 14, "<b>Rush & hush</b>")
    assert by_code.screen.inner.scenario == Scenario("stove", 4, 30)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("quik-3-30", "Did you mean quick"),
        ("quick-7-30", "players must be from 2 to 4"),
        ("quick-3-0", "goal must be from 1 to 80"),
        ("quick 3", "looks like quick-3-30"),
        ("?tab=home", "holds no scenario"),
        (" ", "holds no scenario"),
        ("?_card=quick-3-30&_title=" + "x" * 61, "at most 60"),
    ],
)
def test_a_bad_scenario_says_why(text, cause):
    with pytest.raises(BadInput, match=cause):
        Scenario.from_text(text)


def test_the_stored_scenario_still_opens():
    text = (SAMPLES / "scenario-1.json").read_text(encoding="utf-8")
    assert Scenario.from_json(text).rules.timer_seconds == 20
    with pytest.raises(BadInput, match="players"):
        Scenario.from_json(json.dumps(json.loads(text) | {"players": "three"}))


@pytest.mark.parametrize("twist", TWISTS)
def test_every_twist_has_a_card(twist):
    assert "The twist." in Visitor(f"tab=course&lesson=12&_card={twist}-4-30").text


@pytest.mark.parametrize(
    ("goal", "state"),
    [("24", "right"), ("25", "right"), ("23", "right"), ("22", "wrong"), ("29", "slip"),
     ("40", "wrong"), ("", "blank"), ("24.5", "unreadable")],
)  # fmt: skip
def test_a_goal_passes_within_one_coin_of_the_closest(goal, state):
    # The win rate falls by ten points a coin from 20 on, so 60% is at 24.
    rates = {str(g): exact(min(1, max(0, (30 - g) / 10)), share=True) for g in range(1, 81)}
    texts = {"guess.target": "60", "answer.goal": goal}
    assert load(12).mark(texts, Findings([], [], rates))["goal"].state == state


def test_the_final_goal_is_judged_on_bot_games():
    pair = designer()
    mark = pair.check(goal="80")["goal"]
    assert mark.state == "wrong"
    assert "In 4 unseen games the bots won 0%" in mark.advice
    pair.do("write", "dial.players", "4")
    assert pair.work.marks["goal"].state == "unchecked"


def test_a_guest_sees_the_scenarios_title_at_the_set_up_and_at_the_table():
    guest = Visitor(urlencode(Scenario("quick", 3, 30, title="Rush & hush").address))
    for label in "Set it up", "Play", "Debrief":
        guest.press(label)
        assert "Rush & hush" in guest.page.select_one(".crumb").get_text()
