import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen_core import rush
from kitchen_core.rush.spec import SPEC
from tests.core.test_damaged_files import JUNK
from tests.damage import seeded, with_junk
from tests.ui.visitor import Visitor

LINK = "game=rush&scenario=7&players=2&tab=table"
KEY = f"ledger/?{LINK}"
SAMPLE = (Path(__file__).parents[2] / "samples/rush-ledger-1.json").read_text(encoding="utf-8")


def test_the_till_does_a_real_tables_sums_and_carries_them_over():
    visitor = Visitor("game=rush&scenario=6&players=2&tab=table")
    visitor.do("count", "coins", "10")
    visitor.press("A right one")
    visitor.do("edit_order", 0, "kind", "challenging")
    visitor.do("edit_order", 0, "price", "5")
    visitor.press("A wrong or unfinished one")
    # 10 + 5 for the meal - 1 for the drink - 4 timers at 3 each.
    assert "12 due, 12 paid, 2 left" in visitor.text
    visitor.do("count", "coins", "-1")
    assert "whole numbers" in visitor.notices[-1]
    visitor.press("On to shift 2")
    visitor.reload()
    assert "Shift 2 of 2" in visitor.text
    assert (visitor.screen.sheet.coins, visitor.screen.sheet.reputation) == (2, 1)


def test_the_rule_card_holds_only_the_rules_in_play():
    visitor = Visitor("game=rush&scenario=3&players=3&tab=table")
    visitor.press("Print the rule card")
    rules = {rule.id: rule.title for rule in SPEC.words.rulebook(rush.Rules())}
    assert "25 coins" in visitor.printed[0]
    assert rules["washing"] in visitor.printed[0]
    assert rules["salary"] not in visitor.printed[0]


def test_the_stored_till_still_adds_up_and_is_judged_against_the_goal():
    text = Visitor(LINK, {KEY: SAMPLE}).text
    # 14 + 6 - 1 for the Friend's drink - 12; 7 + 2 for the VIP - 1 for the star - 1 for Service.
    assert "✓ Coins 7 (need 6) ✕ Reputation 7 of 8" in text


@pytest.mark.parametrize(("coins", "goes_on"), [("2", False), ("3", True)])
def test_the_game_ends_when_no_timer_gets_its_three_coins(coins, goes_on):
    visitor = Visitor(LINK)
    visitor.do("count", "coins", coins)
    assert ("On to shift 2" in visitor.text) is goes_on
    assert ("lost to the strike" in visitor.text) is not goes_on


def test_one_unpaid_timer_loses_the_last_shift():
    visitor = Visitor(LINK, {KEY: SAMPLE})
    assert "lost to the strike" not in visitor.text
    # 6 + 6 - 1 is one short of four salaries.
    visitor.do("count", "coins", "6")
    assert "lost to the strike" in visitor.text


@pytest.mark.parametrize("slip", ["On to shift 2", "New game"])
def test_a_stray_tap_can_be_undone(slip):
    visitor = Visitor(LINK)
    visitor.do("count", "coins", "20")
    visitor.press("A right one")
    before = visitor.screen.sheet
    visitor.press(slip)
    visitor.reload()
    assert visitor.screen.sheet != before
    visitor.press("Back to your table sheet" if slip == "New game" else "Undo")
    assert visitor.screen.sheet == before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"vip"', '"king"', "'king' is no kind of patron"),
        ('"shift": 4', '"shift": 0', "no game has a shift"),
        ('"coins": 14', '"coins": -14', "not from 0 to"),
        ('"bills": [', '"bills": [' + '["vip", 6, true, false], ' * 1000, "over 1,000 orders"),
        ('"version": 1', '"version": 2', "newer Kitchen School"),
    ],
    ids=range(5),
)
def test_a_damaged_till_is_named_and_left_alone(old, new, cause):
    damaged = SAMPLE.replace(old, new)
    visitor = Visitor(LINK, {KEY: damaged})
    assert cause in visitor.notices[0]
    assert "Shift 1 of 4" in visitor.text
    assert [thing.body for thing in visitor.things()] == [damaged]


def opens_whole_or_says_why(text):
    visitor = Visitor(LINK, {KEY: text})
    assert "When the time is up" in visitor.text
    if visitor.notices:
        assert "starts afresh" in visitor.notices[0]
    else:
        assert visitor.screen.sheet.coins == json.loads(text)["coins"] >= 0


@seeded(50)
@given(st.integers(0, 9999), JUNK)
def test_a_till_with_a_value_changed_or_gone(place, junk):
    opens_whole_or_says_why(with_junk(SAMPLE, place, junk))


@seeded(50)
@given(st.integers(0, len(SAMPLE)), st.integers(0, 4), st.text(max_size=3))
def test_a_till_with_letters_changed_or_gone(at, lost, junk):
    opens_whole_or_says_why(SAMPLE[:at] + junk + SAMPLE[at + lost :])
