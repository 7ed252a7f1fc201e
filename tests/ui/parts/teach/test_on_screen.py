"""Teach me, on screen."""

import pytest

from kitchen_core import registry, rush
from kitchen_core.tutor import Progress
from kitchen_ui.page.saved_game import SavedGame
from kitchen_ui.page.stars import progress_of
from tests.source import ROOT
from tests.ui.visitor import Visitor

RUSH = registry.find("rush")
ORDERS = "in the dining room it takes one order"


def taught(link="game=rush&seed=1", storage=None):
    visitor = Visitor(f"{link}&tab=teach", storage)
    visitor.press("On screen")
    return visitor


def tip(visitor):
    return visitor.screen.guide.tip and visitor.screen.guide.tip.rule


def take_the_advice(visitor):
    visitor.screen.view.try_moves([visitor.screen._advice.move])
    visitor.catch_up()


def play_out(visitor, step=take_the_advice):
    while not visitor.screen.match.game.over:
        if "Got it" in visitor.text:
            visitor.press("Got it")
        elif visitor.screen._advice:
            step(visitor)
        else:
            visitor.do("skip")
    while visitor.page.select(".veil .main"):
        visitor.press(visitor.page.select_one(".veil .main").get_text())
    return visitor


def progress(visitor):
    return progress_of(visitor.session.visit)


@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_two_taps_lead_to_a_real_game_that_waits_with_its_first_rule(spec):
    visitor = Visitor(storage={"coach": "off"})
    card = visitor.page.find("h2", string=spec.title).parent
    visitor.open(card.find("a", string="Teach me")["href"])
    visitor.press("On screen")
    match = visitor.screen.match
    assert match.game.rules == spec.rules_of(spec.chapters[0])
    assert visitor.page.select(".tip")
    assert not visitor.page.select(".veil")
    assert (match.rate, visitor.wake_in) == (0, None)


def test_the_clock_waits_while_a_rule_is_read_and_runs_on_after():
    visitor = taught()
    take_the_advice(visitor)
    assert (tip(visitor), visitor.screen.match.rate) == ("timers", 0)
    visitor.press("Got it")
    assert (tip(visitor), visitor.screen.match.rate) == (None, 1)


def test_a_late_second_tap_does_not_dismiss_the_next_rule():
    visitor = taught("game=street&seed=1")
    visitor.press("Got it")
    visitor.do("got_it", "winning")
    assert tip(visitor) == "take"


def test_a_reload_and_a_second_tab_go_on_with_the_same_lesson():
    visitor = taught()
    visitor.reload()
    assert ORDERS in visitor.text
    assert not visitor.page.select(".veil")
    take_the_advice(visitor)
    other = Visitor("game=rush&tab=teach", visitor.storage)
    other.press("Go on with the game that you began")
    assert tip(other) == "timers"
    other.press("Got it")
    visitor.catch_up()
    assert tip(visitor) is None
    assert len(visitor.things("game")) == 1


def test_a_second_person_is_told_the_chapter_afresh_but_playing_again_is_not():
    first = play_out(taught())
    assert ORDERS in taught(storage=first.storage).text
    first.press("Play again")
    assert not first.page.select(".tip")
    assert not first.screen.match.started
    assert first.screen.guide is not None


def test_a_win_names_its_stars_and_leads_straight_into_the_next_scenario():
    visitor = play_out(taught())
    assert "You earned 3 stars, for winning" in visitor.text
    assert progress(visitor).reached(RUSH).id == "2"
    visitor.press("Next scenario")
    assert visitor.screen.match.game.rules.scenario == 2
    assert visitor.screen.guide.untold() == ["spices", "multitasking", "larger_plates"]


def test_what_never_came_up_is_told_at_the_end_with_its_drill():
    visitor = taught("game=booth&seed=1")
    visitor.screen.guide.levels.update(dict.fromkeys(visitor.screen.guide.untold(), 3))
    del visitor.screen.guide.levels["creditors"]
    while not visitor.screen.match.game.over:
        screen = visitor.screen
        screen.catch_up()
        screen.view.try_moves([screen._advice.move]) if screen._advice else screen.on_skip()
    visitor.catch_up()
    assert "One rule did not come up" in visitor.text
    assert "drill=creditors" in visitor.page.select_one(".untold a")["href"]
    visitor.press("Got it")
    visitor.reload()
    assert "did not come up" not in visitor.text


def test_a_refused_move_brings_the_pointing_back_and_makes_its_rule_shaky():
    visitor = taught()
    visitor.screen.view.try_moves([rush.Cook(0)])
    visitor.catch_up()
    assert "You have no dish yet" in visitor.text
    assert visitor.screen.sight().hint is not None
    assert progress(visitor).shaky(RUSH) == ["order"]


def test_a_ready_timer_with_nothing_to_do_can_be_waited_out():
    visitor = taught()
    screen = visitor.screen
    screen.guide.levels.update(dict.fromkeys(screen.guide.untold(), 3))
    screen.guide.read()
    screen.match.game.advance(269_000)
    screen.match.game.kitchen.tables[:] = [None] * 4
    screen.match.game.kitchen.deck_size = 0
    screen.match.reseat(screen.match.seats)
    visitor.catch_up()
    assert screen.match.held
    assert "nothing that needs you" in visitor.text
    visitor.press("Skip the wait")
    assert screen.match.game.over


@pytest.mark.parametrize(
    ("action", "yes"),
    [
        (["take_back"], "Take it back"),
        (["show_me"], "Move for me"),
        (["reseat", 1, "expert"], "Change the seat"),
    ],
)
def test_whatever_costs_the_star_asks_first_and_only_once(action, yes):
    visitor = Visitor("game=booth&seed=1&tab=play")
    visitor.press("Roll one die")
    visitor.do("wake")
    visitor.press("Show me")
    match = visitor.screen.match
    visitor.do(*action)
    visitor.press("Keep the star")
    assert (match.helped, len(match.game.history), match.seats[1]) == (False, 1, "novice")
    visitor.do(*action)
    visitor.press(yes)
    assert match.helped
    visitor.do("reseat", 1, "random")
    assert match.seats[1] == "random"


def test_the_result_says_why_there_is_no_star():
    helped = taught()
    helped.screen.match.helped = True
    assert "No star this time, since a move was taken back" in play_out(helped).text
    assert progress(helped).reached(RUSH).id == "2"
    changed = play_out(taught("game=rush&seed=1&timer_seconds=20"))
    assert "No star this time, since the rules were changed" in changed.text
    assert progress(changed).chapter(RUSH, RUSH.chapters[0]).won == ()
    assert "since the rules were changed" in play_out(taught("game=street&seed=1&rounds=1")).text


def test_one_rule_practised_from_the_finder_does_not_move_the_way_on():
    done = Progress()
    for drill in RUSH.drills:
        if drill.rule == "temps":
            done.note_drill(RUSH, drill, 3)
    assert done.reached(RUSH).id == "1"
    done.note_check(RUSH, RUSH.chapter("2"), 3)
    assert done.reached(RUSH).id == "3"


def test_a_stored_guided_game_opens():
    found = SavedGame.from_json((ROOT / "tests/samples/saved-game-3.json").read_text("utf-8"))
    assert found.guide == {"order": 2, "timers": 1}
    assert len(found.game().kitchen.boards[0].orders) == 1


def test_the_clock_stops_while_the_pen_passes_to_the_next_person():
    visitor = Visitor("game=rally&seed=1&seats=you,you&tab=play")
    visitor.press("Start")
    while visitor.screen.seat == 0:
        take_the_advice(visitor)
    assert "Pass the screen to Blue" in visitor.text
    assert visitor.screen.match.rate == 0
    visitor.press("I am Blue")
    assert visitor.screen.match.rate == 1


def test_rallys_first_race_waits_for_the_whole_line_and_the_second_does_not():
    visitor = taught("game=rally&seed=1")
    match = visitor.screen.match
    while match.game.round == 1:
        if "Got it" in visitor.text:
            visitor.press("Got it")
        elif visitor.screen._advice:
            assert match.rate == 0
            take_the_advice(visitor)
        else:
            visitor.press("Skip the wait")
    while "Got it" in visitor.text:
        visitor.press("Got it")
    assert match.rate == 1


def test_after_a_reload_the_coach_says_that_the_clock_is_stopped():
    visitor = taught()
    take_the_advice(visitor)
    visitor.reload()
    visitor.press("Got it")
    assert visitor.screen.match.rate == 1
    visitor.reload()
    assert "The clock is stopped." in visitor.text
    visitor.press("Go on")
    assert visitor.screen.match.rate == 1


def test_a_second_tap_on_the_streets_glow_makes_the_move():
    visitor = taught("game=street&seed=1")
    visitor.press("Got it")
    visitor.press("Deck")
    visitor.press("Never mind")
    visitor.press("Deck")
    assert not visitor.screen.match.game.history
    visitor.press("Deck")
    assert len(visitor.screen.match.game.history) == 1
