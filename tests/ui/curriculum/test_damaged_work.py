"""Damaged lesson work, scenarios and answers give a clear refusal, or something that works."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from kitchen_core import BadInput, rush
from kitchen_ui.curriculum import handing_in
from kitchen_ui.curriculum.answers import read_number
from kitchen_ui.curriculum.desk import report_of
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.lessons.design import Scenario
from kitchen_ui.curriculum.work import read_work
from kitchen_ui.page.markup import href
from kitchen_ui.page.visit import Visit
from kitchen_ui.shell.results.codes import code_for, read_codes
from tests.damage import JUNK, PLACES, seeded, spliced, with_junk
from tests.ui.curriculum.pairs import Pair

SAMPLES = Path(__file__).parents[2] / "samples"
WORK = (SAMPLES / "lesson-1.json").read_text(encoding="utf-8")
SCENARIO = (SAMPLES / "scenario-1.json").read_text(encoding="utf-8")


def finish(pair):
    """Any fault in a step raises."""
    for step in "predict", "play", "measure", "change", "exercise", "discuss":
        pair.do("step", step)
    pair.do("hand_in", {})
    (page,) = pair.downloads.values()
    assert read_work(page).texts == pair.work.texts
    assert read_codes(code_for(Visit(), 1, report_of(pair.work))).faults == []


@cache
def handed_in():
    return handing_in.page(load(1), read_work(WORK)).encode()


@seeded(25)
@given(PLACES, JUNK)
def test_stored_work_with_a_value_changed_or_gone(place, junk):
    text = with_junk(WORK, place, junk)
    pair = Pair(1, storage={"course/1": text})
    refused = bool(pair.notices)
    finish(pair)
    assert not refused or text in [thing.body for thing in pair.things()]


@pytest.mark.parametrize(
    "changes",
    [
        {"guesses": {"actions": float("inf"), "tension": 4}},
        {"guesses": {"meals": 3}},
        {"hand": {"actions": float("nan")}},
    ],
)
def test_work_with_an_impossible_answer_is_put_aside(changes):
    pair = Pair(1, storage={"course/1": json.dumps(json.loads(WORK) | changes)})
    assert "damaged" in pair.notices[0]


@seeded(15)
@given(PLACES, st.integers(0, 4), st.binary(max_size=3))
def test_a_hand_in_page_with_bytes_changed_or_gone(place, lost, junk):
    head, mark, carried = handed_in().partition(b"<div hidden")
    pair = Pair(1)
    pair.do("write", "name", "Before")
    pair.upload("open_work", "work.html", head + spliced(mark + carried, place, lost, junk))
    assert (pair.work.texts.get("name") == "Before") == (pair.notices != ["Your work is back."])
    finish(pair)


def use(scenario):
    assert Scenario.from_json(scenario.to_json()) == scenario
    assert Scenario.from_text(href(scenario.address)) == scenario
    assert rush.Game(scenario.rules, scenario.players).legal_moves(0)


@seeded(60)
@given(PLACES, JUNK)
def test_a_scenario_with_a_value_changed_or_gone(place, junk):
    try:
        scenario = Scenario.from_json(with_junk(SCENARIO, place, junk))
    except BadInput:
        return
    use(scenario)


@seeded(60)
@given(PLACES, st.integers(0, 4), st.text(max_size=3))
def test_a_scenarios_file_link_or_code_with_letters_changed_or_gone(place, lost, junk):
    whole = Scenario.from_json(SCENARIO)
    for read, text in (
        (Scenario.from_json, SCENARIO),
        (Scenario.from_text, href(whole.address)),
        (Scenario.from_text, whole.code),
    ):
        scenario = None
        with suppress(BadInput):
            scenario = read(spliced(text, place, lost, junk))
        use(scenario or whole)


@seeded(150)
@given(st.text("0123456789.,/ %-+$½²٣e", max_size=8) | st.text(max_size=45))
@example("1/0")
@example("1 ./.")
def test_any_typed_answer_is_marked_or_called_unreadable(text):
    state, _ = load(3).blanks[0].judge(text)
    assert (state in ("blank", "unreadable")) == (read_number(text) is None)
