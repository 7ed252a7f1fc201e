import json
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen_core import rush
from kitchen_core.rush.spec import SPEC
from kitchen_ui.boards.rush import reckoning
from kitchen_ui.page.things.thing import Thing
from tests.core.test_damaged_files import JUNK
from tests.damage import seeded, with_junk
from tests.ui.visitor import Visitor

LINK = "game=rush&scenario=7&players=2&tab=table"
KEY = f"ledger/?{LINK}"
SAMPLES = Path(__file__).parents[2] / "samples"
SAMPLE = (SAMPLES / "rush-ledger-1.json").read_text(encoding="utf-8")
SAMPLE_2 = (SAMPLES / "rush-ledger-2.json").read_text(encoding="utf-8")
MISSION_3 = "game=rush&scenario=8&mission=3&events=true&players=2&tab=table"


def at_table(settings, till=None):
    link = f"game=rush&{settings}&tab=table"
    return Visitor(link, {f"ledger/?{link}": till} if till else {})


def add_up(visitor, **counts):
    for name, count in counts.items():
        visitor.do("count", name, 0, str(count))
    visitor.press("Add it up")
    return visitor.text


def clock(visitor):
    return json.loads(visitor.page.select_one(".timing script").string)["props"]


def test_the_till_does_a_real_tables_sums_and_carries_them_over():
    visitor = at_table("scenario=6&players=2")
    visitor.press("A right one")
    visitor.do("edit_order", 0, "kind", "challenging")
    for _ in range(3):
        visitor.press("More: Coins on the card")
    visitor.press("Wrong or unfinished")
    visitor.do("count", "coins", 0, "-1")
    assert "whole numbers from 0 to 999" in visitor.notices[-1]
    # 10 + 5 for the meal - 1 for the drink - 4 timers at 3 each.
    assert "12 due, 12 paid, 2 left" in add_up(visitor, coins=10)
    assert visitor.screen.won() is None
    visitor.press("On to shift 2")
    visitor.reload()
    assert "Shift 2 of 2" in visitor.text
    assert (visitor.screen.sheet.coins, visitor.screen.sheet.reputation) == (2, 1)


@pytest.mark.parametrize("settings", ["scenario=1", "scenario=6&players=3", "mission=1"])
def test_nothing_is_judged_until_the_table_asks(settings):
    visitor = at_table(settings)
    assert not any(word in visitor.text for word in ("lost", "no pay", "✕", "✓"))
    assert visitor.screen.won() is None
    assert "The team has lost" in add_up(visitor)
    assert visitor.screen.won() is False and not visitor.things()[0].unfinished
    visitor.press("Change something")
    assert visitor.screen.won() is None and visitor.page.select(".till[open]")


@pytest.mark.parametrize(
    ("settings", "asked"),
    [
        ("scenario=1", {"Red"}),
        ("scenario=2", set()),
        ("scenario=3", {"Coins in"}),
        ("scenario=7", {"Coins in", "Awards"}),
        ("scenario=8&events=true", {"Coins in", "Awards", "Temp", "Event"}),
        ("mission=2", {"Coins in", "Awards", "Temp", "Late Payment"}),
    ],
)
def test_it_asks_only_what_the_scenario_needs(settings, asked):
    page = at_table(settings).page.select_one(".companion .grid")
    shown = page.get_text(" ") + " ".join(box["value"] for box in page.select("[type=text]"))
    every = "Red", "Coins in", "Awards", "Temp", "Event", "Late Payment"
    assert {each for each in every if each in shown} == asked


@pytest.mark.parametrize(
    ("settings", "plate"),
    [
        ("scenario=1", "must be the size shown"),
        ("scenario=2", "or one size larger"),
        ("scenario=2&plate_slack=2", "up to 2 sizes larger"),
    ],
)
def test_it_says_which_plates_are_right(settings, plate):
    text = at_table(settings).text
    assert plate in text
    assert ("spices" in text) is (settings != "scenario=1")


def test_a_goal_for_each_player_names_who_fell_short():
    visitor = at_table("scenario=1&players=2")
    visitor.do("name", 1, " Zoë ")
    for seat in 0, 0, 0, 1, 1:
        visitor.do("add_order", seat, True)
    visitor.do("one_fewer", 1)
    assert "lost You needed 2 meals from each player. ✕ Zoë: Meals 1 of 2" in add_up(visitor)
    visitor.press("Play again")
    assert visitor.screen.table.names == ["Red", "Zoë"] and not visitor.screen.sheet.orders


@pytest.mark.parametrize(
    ("scenario", "why"),
    [(6, "salaries came to 12 coins, and the till held only 11"), (7, "with 1 timer on strike")],
)
def test_no_goal_is_ticked_in_a_game_lost_to_unpaid_timers(scenario, why):
    visitor = at_table(f"scenario={scenario}&shifts=1&coin_goal=2")
    text = add_up(visitor, coins=11, reputation=20)
    assert why in text and "✓" not in text

    game = rush.position(scenario=scenario, shifts=1, coin_goal=2, coins=11, reputation=20)
    game.end_shift()
    assert all(target.met for target in game.kitchen.report.targets)
    assert "✓" not in str(reckoning.report(game.kitchen, game.kitchen.report, game.seat_names))


@pytest.mark.parametrize(("coins", "goes_on"), [(2, False), (3, True)])
def test_the_game_ends_when_no_timer_gets_its_three_coins(coins, goes_on):
    text = add_up(Visitor(LINK), coins=coins)
    assert ("On to shift 2" in text) is ("Pick 3 timers to go on strike" in text) is goes_on
    assert ("all are on strike" in text) is not goes_on


def test_real_cards_change_the_clock_and_the_till_and_an_event_lasts_one_shift():
    visitor = at_table("scenario=8&events=true&players=2")
    visitor.do("count", "card_seconds", -1, "-20")
    visitor.do("count", "card_coins", -1, "-4")
    assert clock(visitor)["seconds"] == 220
    # The real board's first mark is at 2, where the kit's is at 3.
    visitor.press("Less: Award 1")
    visitor.press("A right one")
    visitor.do("edit_order", 0, "kind", "vip")
    # 20 + 2 for the meal - 4 for the Event - 5 timers at 3 each.
    assert "Draw 1 Award. 3 Coins 2 Reputation 1 Awards" in add_up(visitor, coins=20)
    visitor.press("On to shift 2")
    assert clock(visitor)["seconds"] == 240
    visitor.do("count", "card_seconds", 0, "10")
    visitor.do("count", "card_coins", 0, "2")
    visitor.do("card", -1, "fussy_critic")
    assert clock(visitor)["seconds"] == 250
    assert "Fussy Critic (the kit’s own)" in visitor.page.select(".fold summary")[1].text
    assert "must be exactly the right size" in visitor.page.select_one(".till").text
    assert "15 due, 15 paid, 7 left" in add_up(visitor, coins=20)


def test_an_award_that_was_handed_back_is_the_next_to_be_drawn():
    visitor = Visitor(LINK)
    visitor.do("count", "reputation", 0, "3")
    visitor.do("card", 0, "night_owl")
    lengths = [clock(visitor)["seconds"]]
    for correct, to_do in (False, "Put your newest Award back"), (True, "Draw 1 Award"):
        visitor.do("add_order", None, correct)
        visitor.do("edit_order", 0, "kind", "challenging")
        assert to_do in add_up(visitor, coins=20)
        visitor.press("On to shift")
        lengths.append(clock(visitor)["seconds"])
    assert lengths == [270, 240, 270]


@pytest.mark.parametrize(
    ("settings", "following"),
    [
        ("scenario=3&family=true", {"scenario": "4", "family": "true"}),
        ("scenario=8&family=true", {"scenario": "8", "mission": "1"}),
        ("mission=2", {"scenario": "8", "mission": "3"}),
        ("mission=5", {"scenario": "8", "events": "true"}),
        ("scenario=8&events=true", None),
    ],
)
def test_a_finished_game_leads_on_with_the_same_table(settings, following):
    visitor = at_table(f"{settings}&players=3")
    assert "Play again" in add_up(visitor, coins=0)
    links = [dict(parse_qsl(a["href"][1:])) for a in visitor.page.select(".ways-on a")]
    same = {"game": "rush", "players": "3", "tab": "teach", "_way": "box"}
    assert links == ([same | following] if following else [])


def test_each_new_game_has_a_clock_of_its_own_and_an_unused_sheet_is_not_kept():
    visitor, names = Visitor(LINK), []
    for _ in range(3):
        names.append(clock(visitor)["name"])
        visitor.press("New game")
    assert len(set(names)) == 3 and len(visitor.things()) == 1
    assert clock(Visitor(LINK, visitor.storage)) == clock(visitor)
    visitor.press("Undo")
    assert clock(visitor)["name"] == names[-1]


def test_another_player_brings_their_timers_but_a_finished_game_is_not_judged_again():
    visitor = Visitor(LINK)
    add_up(visitor, coins=9)
    visitor.press("On to shift 2")
    visitor.do("players", "3")
    assert (visitor.screen.sheet.timers, visitor.screen.sheet.strikers) == (5, 1)
    add_up(visitor, coins=0)
    visitor.do("players", "2")
    assert "Start a new table sheet?" in visitor.text


@pytest.mark.parametrize("slip", ["On to shift 2", "New game", "Change something"])
def test_a_stray_tap_can_be_undone(slip):
    visitor = Visitor(LINK)
    visitor.press("A right one")
    add_up(visitor, coins=20)
    before = visitor.screen.sheet
    visitor.press(slip)
    visitor.reload()
    assert visitor.screen.sheet != before
    visitor.press("Back to your table sheet" if slip == "New game" else "Undo")
    assert visitor.screen.sheet == before


def test_the_rule_card_holds_only_the_rules_in_play():
    visitor = Visitor("game=rush&scenario=3&players=3&tab=table")
    visitor.press("Print the rule card")
    rules = {rule.id: rule.title for rule in SPEC.words.rulebook(rush.Rules())}
    assert "25 coins" in visitor.printed[0]
    assert rules["washing"] in visitor.printed[0]
    assert rules["salary"] not in visitor.printed[0]


def test_the_stored_till_still_adds_up_and_is_judged_against_the_goal():
    # 14 + 6 - 1 for the Friend's drink - 12; 7 + 2 for the VIP - 1 for the star - 1 for Service.
    assert "✓ Coins 7 (need 6) ✕ Reputation 7 of 8" in add_up(Visitor(LINK, {KEY: SAMPLE}))


def test_a_till_of_version_1_asks_for_what_it_never_kept():
    visitor = at_table("scenario=8&mission=3&players=2", SAMPLE)
    # It has four timers at work, of the five that were set out.
    assert visitor.screen.sheet.strikers == 1
    assert "Enter those of the earlier shifts" in visitor.text
    visitor.press("Add it up")
    assert "Say whose" in visitor.notices[-1]
    visitor.do("edit_order", 0, "seat", "1")
    visitor.do("fed", 1, "vips_each", "1")
    assert "✓ Blue: VIPs 2 of 2" in add_up(visitor, coins=20, back=1)


def test_the_undo_steps_of_version_1_still_lead_back():
    thing = Thing("abc", "sheet", dict(parse_qsl(LINK)), SAMPLE)
    for coins in 15, 16:
        thing = thing.edited(SAMPLE.replace('"coins": 14', f'"coins": {coins}'), thing.address)
    visitor, seen = Visitor(LINK, {thing.key: thing.text()}), []
    visitor.press("More: Coins in the Office")
    for _ in range(3):
        visitor.press("Undo")
        seen.append(visitor.screen.sheet.coins)
    assert seen == [16, 15, 14]


def test_the_stored_till_of_version_2_opens_whole():
    visitor = Visitor(MISSION_3, {f"ledger/?{MISSION_3}": SAMPLE_2})
    assert json.loads(visitor.screen.sheet.to_json()) == json.loads(SAMPLE_2)
    # 4:00 + 30 for Night Owl + 10 for a real Award - 20 for the Event.
    assert clock(visitor)["seconds"] == 260
    # 25 + 6 + 1 for the Award - 2 for the Event - 6 timers at 3 each, one late-paid and one hired.
    assert "You all win!" in add_up(visitor) and "✓ Coins 12 of 12" in visitor.text
    assert visitor.screen.won() is True


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"vip"', '"king"', "'king' is no kind of patron"),
        ('"shift": 4', '"shift": 0', "no game has a shift"),
        ('"coins": 14', '"coins": -14', "not from 0 to"),
        ('"bills": [', '"bills": [' + '["vip", 6, true, false], ' * 1000, "over 1,000 orders"),
        ('"version": 1', '"version": 3', "newer Kitchen School"),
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
    visitor = Visitor(MISSION_3, {f"ledger/?{MISSION_3}": text})
    assert "At the table" in visitor.text
    if visitor.notices:
        assert "starts afresh" in visitor.notices[0]
    else:
        assert visitor.screen.sheet.coins == json.loads(text)["coins"] >= 0


@seeded(50)
@given(st.sampled_from([SAMPLE, SAMPLE_2]), st.integers(0, 9999), JUNK)
def test_a_till_with_a_value_changed_or_gone(sample, place, junk):
    opens_whole_or_says_why(with_junk(sample, place, junk))


@seeded(50)
@given(st.integers(0, len(SAMPLE)), st.integers(0, 4), st.text(max_size=3))
def test_a_till_with_letters_changed_or_gone(at, lost, junk):
    opens_whole_or_says_why(SAMPLE[:at] + junk + SAMPLE[at + lost :])
