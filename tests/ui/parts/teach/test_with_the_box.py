"""Teach me with the real box, and the home page's refresher."""

import time
from unittest.mock import patch

import pytest

from kitchen_core import registry
from kitchen_core.tutor import Progress
from kitchen_ui.page.place import Place
from kitchen_ui.page.stars import progress_of
from kitchen_ui.parts.teach.box import LONGEST_SHOW, to_watch
from kitchen_ui.parts.teach.show import running_order
from tests.source import ROOT
from tests.ui.visitor import Visitor

RUSH = registry.find("rush")
DAY = 24 * 3600

each_game = pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)


def watch(visitor):
    """The seconds that the show asks to be left for, and its captions."""
    now, captions = [time.monotonic()], []
    start = now[0]
    with patch("kitchen_ui.page.metronome.time.monotonic", lambda: now[0]):
        visitor.do("in_sight", True)
        while visitor.wake_in is not None:
            captions.append(visitor.page.select_one(".said p").get_text())
            now[0] += visitor.wake_in
            visitor.do("wake")
    return now[0] - start, list(dict.fromkeys(captions))


def test_an_evening_goes_from_set_up_to_the_till_and_on_to_the_next_scenario():
    visitor = Visitor()
    visitor.press("Teach me")
    visitor.press("With the real box")
    visitor.do("players", "3")
    visitor.do("switch", "family", True)
    while "Watch the rules" not in visitor.text:
        visitor.press("Next ›")
    visitor.press("Watch the rules")
    _, captions = watch(visitor)
    assert len(captions) == 6
    assert "After 5:00 the shift ends" in captions[-1]
    visitor.press("At the table: ")
    for seat in 0, 0, 1, 1, 2, 2:
        visitor.do("add_order", seat, True)
    visitor.do("settle", 1)
    another_evening = Visitor(storage=dict(visitor.storage))
    another_evening.press("Go on learning")
    another_evening.press("With the real box")
    visitor.press("Next: Scenario 2")
    for each in visitor, another_evening:
        place = each.session.visit.place
        assert (place.rules.scenario, place.players, place.rules.family) == (2, 3, True)
        assert "Step 1 of" in each.text


@each_game
def test_every_chapters_show_is_planned_for_under_three_minutes(spec):
    for chapter in spec.chapters:
        place = Place.opening(spec, chapter)
        assert 0 < sum(running_order(place, to_watch(place), LONGEST_SHOW)) < 180, chapter.id


@each_game
def test_a_first_show_runs_by_itself_to_its_end_in_under_three_minutes(spec):
    visitor = Visitor(f"game={spec.id}&chapter={spec.chapters[0].id}&tab=teach&_way=show")
    seconds, captions = watch(visitor)
    assert 30 < seconds < 180
    assert len(captions) == len(to_watch(visitor.session.visit.place))
    assert "Over to you" in visitor.text


def test_the_show_keeps_its_place_and_its_voice_and_stops_for_the_rules():
    visitor = Visitor("game=rush&tab=teach&_way=show")
    assert "Read aloud" not in visitor.text
    visitor.do("can_speak")
    visitor.press("Read aloud")
    visitor.press("Next")
    visitor.reload()
    visitor.do("in_sight", True)
    spoken = visitor.page.select_one('[data-key="gadget speech.js"]')
    assert '"props":"Your timer stays' in spoken.script.string
    visitor.press("Rules")
    assert visitor.wake_in is None
    assert '"props":""' in visitor.page.select_one('[data-key="gadget speech.js"]').script.string


def learner():
    done = Progress({"rush": {"met/seat": 3, "met/order": 2, "met/cook": 3, "shaky/cook": 1}})
    return {"progress": done.to_json()}


def test_the_home_page_names_what_is_mastered_and_what_is_shaky_but_not_to_a_newcomer():
    assert not Visitor().page.select(".mastery, .welcome-back")
    (mastery,) = Visitor(storage=learner()).page.select(".mastery")
    assert "1 of 3 rules mastered" in mastery.get_text()
    assert [tag.get_text() for tag in mastery.select(".mastered")] == ["✓ Seat patrons"]
    assert "Shaky:Cook a meal" in mastery.get_text()


def test_a_refresher_is_offered_after_a_break_and_not_again_once_watched():
    visits = (ROOT / "tests/samples/visits-1.json").read_text("utf-8")
    last = 1_800_000_000
    with patch("time.time", lambda: last + DAY):
        assert "Welcome back" not in Visitor(storage=learner() | {"visits": visits}).text
    with patch("time.time", lambda: last + 7 * DAY):
        visitor = Visitor(storage=learner() | {"visits": visits})
        visitor.press("One-minute refresher")
        _, captions = watch(visitor)
        assert len(captions) == 3
        visitor.open("tab=home")
        assert "Welcome back" not in visitor.text


@each_game
def test_a_refresher_takes_a_minute_at_most_and_has_the_shaky_rules(spec):
    rules = list(spec.words.get("rules"))
    marks = {f"met/{rule}": 3 for rule in rules} | {f"shaky/{rules[0]}": 1}
    link = f"game={spec.id}&chapter={spec.chapters[-1].id}&tab=teach&_way=refresh"
    visitor = Visitor(link, {"progress": Progress({spec.id: marks}).to_json()})
    seconds, captions = watch(visitor)
    assert 30 < seconds <= 60.1
    assert captions[0] == spec.brief(rules[0], visitor.session.visit.place.rules)
    assert progress_of(visitor.session.visit).shaky(spec) == rules[:1]


def test_each_missions_show_says_what_that_mission_is():
    assert "timers on strike" in Visitor("game=rush&mission=2&tab=teach&_way=show").text


def test_the_home_pages_ways_in_keep_the_usual_table():
    visitor = Visitor("game=rush&players=3&family=true&tab=teach&_way=box")
    for label in "A pinch of spice", "At the table: clock":
        visitor.open("tab=home")
        visitor.press(label)
        assert (visitor.address["players"], visitor.address["family"]) == ("3", "true")


def test_a_rally_table_keeps_its_own_track_and_events_for_the_next_map():
    visitor = Visitor("game=rally&races=1&tab=table")
    visitor.do("events", "real")
    visitor.do("name", 0, "Mum")
    visitor.do("name", 1, "mum")
    assert visitor.notices[-1] == "Somebody is already called mum."
    visitor.do("draw")
    boxes = {"penalty 0": "0", "penalty 1": "0", "changes 0": "9", "changes 1": "10"}
    visitor.do("score", boxes | {"damage 0": "3"})
    assert "Mum wins" in visitor.text
    # The third box is now red, and its 5 s outweigh 1 s and the Speed Bonus.
    visitor.do("track", "plain_boxes", "2")
    assert "Blue wins" in visitor.text
    visitor.press("Next: Map 2")
    visitor.press("At the table")
    assert visitor.address["plain_boxes"] == "2"
    assert visitor.screen.sheet.real_events and visitor.screen.rules.events
