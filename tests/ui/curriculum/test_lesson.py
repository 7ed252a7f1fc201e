"""What every lesson does, tried mostly on the first."""

import html
import json
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from kitchen_core import BadInput
from kitchen_ui import course
from kitchen_ui.curriculum import catalogue, pooling
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.work import read_work
from tests.ui.curriculum.pairs import FEW_GAMES, Pair

SAMPLES = Path(__file__).parents[2] / "samples"
HOSTILE = '<img src=x onerror="alert(1)"> & "quotes" {rules}'
HUGE_CHART = {
    "kind": "curves", "title": "", "x_label": "", "series": {}, "source": "",
    "points": {"a": [-1.7e308, 0], "b": [1.7e308, 0]},
}  # fmt: skip


def predicted(**options):
    pair = Pair(1, **options)
    pair.predict(actions="7", tension="4")
    return pair


def play_the_first_game_out(pair):
    pair.do("step", "play")
    pair.press("Play: The clock runs")
    pair.press("Start")
    while not pair.lesson.body.playing.match.game.over:
        pair.do("skip")
    pair.do("put_away")


def test_the_list_has_twelve_lessons_and_shows_progress():
    pair = predicted()
    pair.open("tab=course")
    assert [number for number, _ in course.titles()] == list(range(1, 13))
    assert all(title in pair.text for _, title in course.titles())
    assert "2 of 7 steps done" in pair.text


@pytest.mark.parametrize("number", ["0", "13", "one", "", "-1", "1.5"])
def test_a_link_to_no_lesson_says_so(number):
    with pytest.raises(BadInput, match="They go from 1 to 12"):
        course.lesson(number)


@pytest.mark.parametrize("step", ["play", "measure", "change"])
def test_results_wait_for_a_prediction(step):
    pair = Pair(1)
    pair.do("step", step)
    with pair.ignoring_unknown():
        pair.do("measure")
    assert "Predict first" in pair.text
    assert pair.wake_in is None


def test_a_bad_prediction_is_refused_and_nothing_typed_is_lost():
    pair = Pair(1)
    pair.predict(actions="7", tension="9")
    assert "from 1 to 5, not '9'" in pair.notices[-1]
    assert pair.work.guesses == {}
    pair.reload()
    assert pair.page.select_one("[name='guess.actions']")["value"] == "7"


def test_thousands_may_be_written_with_a_separator():
    pair = Pair(4)
    pair.predict(first_wins="55", enough="1,000")
    assert pair.work.guesses == {"first_wins": 0.55, "enough": 1000}


def test_a_locked_prediction_stays_and_is_drawn_beside_the_result():
    pair = predicted()
    pair.predict(actions="2", tension="1")
    pair.do("write", "guess.actions", "3")
    pair.do("step", "measure")
    pair.press("Measure it")
    pair.wait()
    pair.reload()
    label = pair.page.select_one("figure svg")["aria-label"]
    assert "Your guess: 7; The bots: " in label
    assert f"{FEW_GAMES} games each, played by novice bots" in pair.text


def test_change_and_discuss_show_the_evidence_that_they_ask_about():
    pair = Pair(3)
    pair.predict(best="red", worst="green")
    pair.do("step", "measure")
    pair.press("Measure it")
    pair.wait()
    pair.do("step", "change")
    assert "Price against income" in pair.page.select_one("details[open]").get_text()
    pair.do("try_it", {"dial.card": "Green Tea", "dial.price": "1"})
    pair.wait()
    pair.do("step", "discuss")
    evidence = pair.page.select_one(".evidence").get_text(" ")
    for part in "Red Tea", "The worst is Green Tea", "New price: 1", "The worst is Pickles":
        assert part in evidence
    assert "Not finished yet: Play Exercise" in pair.text


@pytest.mark.parametrize("typed", ["30", "30 coins", "30.2"])
def test_a_predicted_goal_goes_onto_the_scenarios_card(typed):
    pair = Pair(12)
    pair.predict(team="family", twist="quick", players="3", target="60", goal=typed)
    pair.do("step", "play")
    assert "quick-3-30" in pair.text


def test_the_opening_that_bots_played_cannot_be_taken_back():
    pair = Pair(10)
    pair.predict(held="50", reds="same")
    pair.do("step", "play")
    pair.press("Play: In the lead")
    pair.do("take_back")
    assert pair.notices == ["You have made no move to take back."]
    assert pair.lesson.body.playing.match.game.round == 11


def test_a_game_survives_a_reload_and_its_results_are_noted():
    pair = predicted()
    pair.do("step", "play")
    pair.press("Play: The clock runs")
    pair.press("Start")
    pair.do("move", "TakeOrder", {"table": 0})
    pair.do("skip")
    clock = pair.lesson.body.playing.match.game.clock
    pair.reload()
    assert pair.lesson.body.playing.match.game.clock == clock
    pair.do("put_away")
    pair.reload()
    pair.press("Carry on: The clock runs")
    assert pair.lesson.body.playing.match.game.clock == clock > 0
    while not pair.lesson.body.playing.match.game.over:
        pair.do("skip")
    assert pair.work.hand["actions"] == 1
    assert "actions_stopped" not in pair.work.hand


def test_check_hints_and_solution_are_separate():
    pair = Pair(1)
    pair.check(slow="", quick="12")
    assert "Not answered yet" in pair.text
    assert "Hint 1" not in pair.text
    pair.press("Hint")
    assert "Hint 1" in pair.text
    assert "Hint 2" not in pair.text
    assert "round up to 11" not in pair.text
    pair.press("Solution")
    assert "round up to 11" in pair.text


def test_a_changed_answer_loses_its_mark():
    pair = Pair(1)
    pair.check(slow="9", quick="11")
    assert "All right" in pair.text
    pair.do("write", "answer.quick", "3")
    assert "All right" not in pair.text
    assert [mark.state for mark in pair.work.marks.values()] == ["right", "unchecked"]


def test_the_hand_in_page_keeps_words_as_text_and_brings_the_work_back():
    pair = predicted()
    pair.check(slow=HOSTILE, quick="11")
    pair.do("step", "discuss")
    pair.do("hand_in", {"name": "../Zoë & Li", "claim": HOSTILE})
    content = pair.downloads["lesson-1-Zoë-Li.html"]
    page = BeautifulSoup(content, "html.parser")
    assert page.select("img, script") == []
    assert page.get_text().count(HOSTILE) == 2

    elsewhere = Pair(1)
    elsewhere.upload("open_work", "work.html", content)
    assert elsewhere.work == pair.work

    other_lesson = Pair(3)
    other_lesson.do("write", "name", "Kept")
    other_lesson.upload("open_work", "work.html", content)
    assert "lesson 1, not lesson 3" in other_lesson.notices[-1]
    assert other_lesson.work.texts == {"name": "Kept"}


def test_starting_again_asks_first_and_keeps_the_old_work_with_its_games():
    pair = predicted()
    play_the_first_game_out(pair)
    pair.press("Start again")
    pair.press("No")
    assert pair.work.guesses
    pair.press("Start again")
    pair.press("Yes, start again")
    assert not pair.work.guesses
    assert not pair.lesson.desk.games
    pair.reload()
    pair.press("Back to your lesson work")
    assert pair.work.guesses and len(pair.lesson.desk.games) == 1


@pytest.mark.parametrize("text", ["{", '{"format": "kitchen-school/lesson", "version": 99}'])
def test_work_that_cannot_be_read_is_put_aside(text):
    pair = Pair(1, storage={"course/1": text})
    assert "kept in My things" in pair.notices[0]
    pair.do("write", "name", "Ada")
    assert text in [thing.body for thing in pair.things()]


def test_the_stored_sample_still_opens():
    text = (SAMPLES / "lesson-1.json").read_text(encoding="utf-8")
    assert read_work(text).guesses == {"actions": 7, "tension": 4}
    pair = Pair(1, storage={"course/1": text})
    pair.do("step", "measure")
    assert "Your prediction, beside the result" in pair.text
    assert pair.notices == []


def test_a_listener_hears_results_once_and_never_a_students_words():
    heard = []
    pair = predicted(listener=lambda *told: heard.append(told))
    pair.do("write", "name", "Private")
    play_the_first_game_out(pair)
    pair.do("rate", "tension", "5")
    pair.do("step", "measure")
    pair.press("Measure it")
    pair.wait()
    assert {(1, "guess.actions", 7), (1, "hand.tension", 5), (1, "step", "play")} <= set(heard)
    assert len(set(heard)) == len(heard)
    assert "Private" not in json.dumps(heard)
    assert {key for _, key, _ in heard} <= set(pooling.meanings(1))
    bots = pooling.bots_figure(pooling.bots_run(1, FEW_GAMES).finish(), "guess.actions")
    assert (1, "bots.actions", bots.value) in heard


@pytest.mark.parametrize("entry", catalogue.entries(), ids=lambda entry: entry.name)
def test_a_lesson_fills_fifty_minutes_and_answers_its_predictions(entry):
    lesson = load(entry.number)
    found = pooling.bots_run(entry.number, FEW_GAMES).finish()
    assert sum(lesson.minutes) == 50
    answered = {each.key for each in lesson.quantities if each.bots_answer}
    assert answered == {*found.figures, *found.verdicts}
    assert all(v in ("", *lesson.options(key)) for key, v in found.verdicts.items())
    assert all(meaning.label for meaning in pooling.meanings(entry.number).values())


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"step": "nap"}, "damaged"),
        ({"guesses": {"luck": 3}}, "luck does not belong"),
        ({"hints": "many"}, "hints"),
        ({"texts": {"name": "x" * 2001}}, "damaged"),
        ({"reviews": {"x": {"sentences": [], "charts": [HUGE_CHART]}}}, "charts"),
    ],
)
def test_a_damaged_hand_in_page_is_refused_and_the_work_stays(changes, cause):
    data = json.loads((SAMPLES / "lesson-1.json").read_bytes()) | changes
    pair = predicted()
    before = dict(pair.storage)
    page = f'<div hidden data-lesson-work="{html.escape(json.dumps(data))}">'
    pair.upload("open_work", "work.html", page.encode())
    assert cause in pair.notices[-1]
    assert pair.storage == before


def test_the_rules_open_over_a_lessons_board():
    pair = predicted()
    pair.do("step", "play")
    pair.press("Play: The clock runs")
    pair.do("show_rule", "timers")
    assert "Timers block their space" in pair.page.select_one(".drawer").get_text()
