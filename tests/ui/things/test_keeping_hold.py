"""Tabs, links and settings keep hold of the work in use."""

import json
from urllib.parse import urlencode

import pytest

from kitchen_core import Record, rush
from kitchen_core.formats import card_files
from kitchen_core.table import Table
from kitchen_ui.page.things.thing import GAME
from tests.ui.chain.test_sandbox import table
from tests.ui.curriculum.pairs import Pair
from tests.ui.curriculum.test_lesson import play_the_first_game_out, predicted
from tests.ui.parts.learn.learner import solve
from tests.ui.rally.test_companion import LINK as RALLY
from tests.ui.rally.test_companion import race, row
from tests.ui.shell.test_shell import started
from tests.ui.street.test_journey_screen import LINK as JOURNEY
from tests.ui.street.test_journey_screen import after_a_win, on_a_journey
from tests.ui.visitor import Visitor


def in_a_game():
    visitor = started()
    visitor.press("Take the order")
    return visitor


def history(visitor):
    return [step.move for step in visitor.screen.match.game.history]


@pytest.mark.parametrize("way", ["Play", "Back to your game"])
def test_a_drill_from_another_scenario_leads_back_to_your_game(way):
    visitor = in_a_game()
    visitor.do("show_rule", "washing")
    visitor.press("Try it on the board")
    assert visitor.address["scenario"] == "3"
    visitor.reload()
    visitor.press(way)
    assert history(visitor) == [rush.TakeOrder(0)]


def test_a_journeys_game_is_still_there_after_the_debrief_tab():
    visitor = on_a_journey()
    visitor.press("Play Unkapanı")
    visitor.do("move", "Take", {"slot": 0})
    visitor.press("Debrief")
    assert "opens when the game ends" in visitor.text
    visitor.press("Play")
    assert len(visitor.screen.playing.game.history) == 1


def test_changing_a_games_players_asks_first():
    visitor = in_a_game()
    visitor.do("players", "3")
    visitor.press("Go back to my game")
    assert history(visitor) == [rush.TakeOrder(0)]
    visitor.do("players", "3")
    visitor.press("Start a new game")
    assert visitor.screen.match.game.players == 3
    visitor.press("Back to your game")
    assert history(visitor) == [rush.TakeOrder(0)]


def test_the_home_page_continues_what_is_unfinished():
    assert "Continue" not in Visitor().text
    visitor = Visitor("", in_a_game().storage)
    visitor.press("Continue")
    assert history(visitor) == [rush.TakeOrder(0)]


def test_a_reload_keeps_the_pace_and_the_time_that_only_the_browser_saw():
    visitor = in_a_game()
    visitor.press("Speed 1×")
    clock, at = visitor.screen.match.game.clock, visitor.page.select_one("[data-running]")
    note = {"format": "kitchen-school/clock", "version": 1, "at": at["data-running"], "ran": 16_000}
    visitor.storage["clock"] = json.dumps(note)
    visitor.reload()
    assert visitor.screen.match.game.clock == clock + 16_000
    visitor.press("Wait for me")
    visitor.reload()
    match = visitor.screen.match
    assert (match.waits, match.speed, match.game.clock) == (True, 2, clock + 16_000)


def test_two_friends_replays_of_your_deal_make_three_games():
    visitor = in_a_game()
    for bot in "novice", "expert", "expert":
        theirs = rush.Game(rush.Rules(scenario=2), seed=7)
        Table(theirs, [visitor.session.visit.place.spec.bot(bot)] * 2).play_out()
        visitor.press("Share")
        visitor.upload("open_replay", "x.json", Record.of(theirs).to_json().encode())
    assert len(visitor.things(GAME)) == 3
    visitor.press("Play")
    assert history(visitor) == [rush.TakeOrder(0)]
    visitor = Visitor("game=rush&scenario=2&seed=7", visitor.storage)
    assert history(visitor) == [rush.TakeOrder(0)]


def test_stars_earned_in_two_widgets_at_once_are_both_kept():
    first = Visitor("game=booth&tab=learn")
    second = Visitor("game=street&tab=learn", first.storage)
    first.delayed = []
    solve(first)
    solve(second)
    first.deliver()
    assert json.loads(first.storage["progress"])["games"].keys() == {"booth", "street"}


def test_a_journey_left_on_pick_a_tool_catches_up():
    old = after_a_win()
    first, second, _ = old.screen.progress.journey.offer
    new = Visitor(JOURNEY, old.storage)
    new.do("tool", first)
    old.do("tool", second)
    assert old.screen.progress.journey.tools == (first,)
    assert "District 2 of 6" in old.text


def test_a_rally_keeps_its_penalties_and_boxes_through_a_reload():
    visitor, clock = Visitor(RALLY + "&penalty_die=1"), [100.0]
    visitor.screen.now = lambda: clock[0]
    visitor.press("Draw the locations")
    visitor.press("Blue finished")
    clock[0] += 7
    visitor.press("Red finished")
    visitor.do("fill", "changes 1", "12")
    visitor.reload()
    # A die of all ones lands every two seconds.
    assert visitor.page.select_one("[name='penalty 0']")["value"] == "3"
    assert visitor.page.select_one("[name='changes 1']")["value"] == "12"


def test_a_race_being_entered_again_outlasts_a_reload():
    visitor = Visitor(RALLY)
    race(visitor, changes0=5, changes1=6, changes2=7)
    visitor.press("Enter that race again")
    visitor.reload()
    assert visitor.page.select_one("[name='changes 2']")["value"] == "7"
    visitor.press("Undo")
    assert row(visitor, "Race 1") == ["3", "6", "7"]


def test_booths_payments_stand_when_the_roller_changes():
    visitor = Visitor("game=booth&players=3&tab=table")
    visitor.press("1")
    visitor.do("roller", "2")
    # Everyone starts with 3 coins and Newspapers, which pay 1 on anyone's 1.
    assert [player.coins for player in visitor.screen.sheet.players] == [4, 4, 4]
    visitor.open("tab=home")
    visitor.open(visitor.page.select_one("a[href*='game=booth'][href*='tab=table']")["href"])
    assert [player.coins for player in visitor.screen.sheet.players] == [4, 4, 4]


def test_a_booth_sheet_takes_in_a_newcomer_and_asks_before_dropping_one():
    visitor = Visitor("game=booth&tab=table")
    visitor.do("name", 0, "Zoë")
    visitor.do("players", "3")
    assert visitor.screen.sheet.names == ["Zoë", "Ben", "Cleo"]
    visitor.do("players", "2")
    assert "Start a new table sheet?" in visitor.text


def test_the_sandbox_follows_its_settings_and_undo_takes_it_back():
    visitor = table()
    drawn = visitor.screen.sheet
    visitor.press("New game…")
    visitor.do("choose_among", "modules", "kimchi", True)
    visitor.press("Use these choices")
    assert visitor.screen.sheet == drawn and "kimchi" in visitor.text.lower()
    visitor.do("players", "3")
    assert (visitor.screen.sheet.marks, len(visitor.screen.sheet.stalls)) == (drawn.marks, 3)
    visitor.reload()
    visitor.press("Undo")
    assert (visitor.screen.sheet, visitor.address["players"]) == (drawn, "2")
    assert len(visitor.things()) == 1


def test_editing_a_deck_makes_no_new_thing_and_spares_its_game():
    visitor = Visitor("game=rush&tab=cards")
    visitor.upload(
        "load", "a.csv", b"name,kind,plate,ingredients\n" + b"Soup,friend,small,meat\n" * 20
    )
    cards = dict(visitor.address)
    visitor.press("Play with them")
    visitor.press("Take the order")
    visitor.press("Pages for")
    visitor.press("Your own cards")
    for _ in range(15):
        visitor.do("edit", 0)
        visitor.press("Remove it")
    visitor.reload()
    visitor.press("Undo")
    assert (len(visitor.screen.cards), visitor.address["deck"]) == (6, cards["deck"])
    assert [thing.kind for thing in visitor.things()] == ["deck", "game"]
    visitor.press("Back to your game")
    assert (len(visitor.screen.match.game.rules.cards), history(visitor)) == (
        20,
        [rush.TakeOrder(0)],
    )


def test_a_card_being_edited_is_found_again_after_another_tab_has_moved_it():
    first = Visitor("game=rush&tab=cards")
    rows = b"".join(b"%d,friend,small,meat\n" % n for n in range(6))
    first.upload("load", "a.csv", b"name,kind,plate,ingredients\n" + rows)
    second = Visitor(urlencode(first.address), first.storage)
    first.do("edit", 2)
    second.do("edit", 0)
    second.press("Remove it")
    first.do("keep", 2, {"name": "New", "kind": "friend", "plate": "small", "ingredients": "meat"})
    assert [card.name for card in first.screen.cards] == ["1", "New", "3", "4", "5"]


def test_downloaded_work_brings_its_games_and_replaces_nothing():
    pair, other = predicted(), Pair(1)
    play_the_first_game_out(pair)
    pair.do("step", "discuss")
    pair.do("hand_in", {"name": "Ada"})
    (page,) = pair.downloads.values()
    other.do("write", "name", "Someone else")
    for _ in range(2):
        other.upload("open_work", "work.html", page)
    assert [game.body for game in other.lesson.desk.games] == [pair.lesson.desk.games[0].body]
    other.press("Back to your lesson work")
    assert other.work.texts == {"name": "Someone else"}


def test_renaming_a_card_does_not_spoil_a_sheet_that_has_it():
    visitor = Visitor("game=booth&tab=cards")
    cells = {k: str(v) for k, v in card_files.cells_of(visitor.screen.cards[3]).items()}
    visitor.do("edit", 3)
    visitor.do("keep", 3, cells | {"name": "Pie"})
    deck = urlencode(visitor.address)
    visitor.press("Pages for")
    visitor.press("At the table")
    visitor.do("add", 0, "Pie")
    other = Visitor(deck, visitor.storage)
    other.do("edit", 3)
    other.do("keep", 3, cells | {"name": "Tart"})
    visitor.reload()
    assert "Pie" in visitor.screen.sheet.players[0].things


def test_the_way_to_the_other_side_of_a_clash_outlasts_more_taps():
    first = Visitor("game=booth&tab=table")
    first.press("1")
    second = Visitor(urlencode(first.address), first.storage)
    first.delayed = []
    first.do("name", 0, "First")
    second.do("name", 0, "Second")
    first.deliver()
    first.press("2")
    assert first.screen.sheet.names[0] == "Second"
    first.press("Open the other version")
    assert first.screen.sheet.names[0] == "First"
