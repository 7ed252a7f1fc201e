"""A teacher's own lessons: started, checked, taught and marked."""

import json
import shutil
import subprocess
from pathlib import Path

import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen_core import BadInput
from kitchen_core.formats import course_folder
from kitchen_ui import course
from kitchen_ui.curriculum import catalogue, notebooks
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.starting import STARTER
from kitchen_ui.hosts.site import library
from kitchen_ui.page.visit import Visit
from kitchen_ui.shell.results.codes import code_for, read_codes
from tests.browser.driver import KITCHEN
from tests.damage import PLACES, seeded
from tests.test_docs import ROOT, blocks
from tests.ui.curriculum.pairs import Pair
from tests.ui.hosts.classroom.forms import Class, at_lesson, now

SAMPLE = Path(__file__).parents[2] / "samples/course-1"
LESSON = Path("mine/lessons/13-my-lesson.toml")


def started(kitchen, old="", new=""):
    """The starter with one change, and the line that the change is on."""
    kitchen("new lesson mine")
    text = LESSON.read_text("utf-8")
    LESSON.write_text(text.replace(old, new, 1), "utf-8")
    return text[: text.index(old)].count("\n") + 1


def test_a_new_lesson_is_taught_handed_in_and_marked(kitchen):
    started(kitchen)
    assert kitchen("check mine")[0] == 0
    assert "From your teacher 13 How long should a game last?" in Pair(link="tab=course").text
    form = Class(Path("class"))
    (ada,) = at_lesson(form, 13, "Ada")
    # 4 rounds of 2 turns are 8 turns, and 4 minutes.
    for action in (
        ["write", "answer.turns", "8"],
        ["write", "answer.minutes", "2"],
        ["step", "discuss"],
    ):
        ada.do(*action)
    ada.do("hand_in", {"name": "Ada"})
    Path("pages").mkdir()
    Path("pages/ada.html").write_bytes(ada.downloads.popitem()[1])
    (row,) = json.loads(kitchen("grade pages --with mine --json")[1])
    assert (row["lesson"], row["mark"], row["out_of"]) == (13, 1, 2)

    course_folder.in_use = None
    assert "--with their course folder" in kitchen("grade pages")[2]
    without = form.restarted()
    assert "could not be opened" in without.teacher.text
    without.teacher.press("Marks")
    assert "Lesson 13 is left out" in without.teacher.text
    course.use("mine")
    assert without.restarted().room.task.lesson.number == 13


@pytest.mark.parametrize("number", range(1, 13))
def test_a_copy_of_each_of_ours_has_its_answers_and_leaves_ours_alone(kitchen, number):
    kitchen("new lesson mine")
    kitchen(f"new lesson mine --from {number}")
    course.use("mine")
    copy, ours = load(14), load(number)
    assert (copy.rules, copy.quantities, copy.dials) == (ours.rules, ours.quantities, ours.dials)
    assert [b.answer for b in copy.blanks] == [b.answer for b in ours.blanks]
    assert (copy.activity, copy.entry.is_ours) == (ours.activity, False)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('idea = "game length"', "idea = “game length”", "curly quotation marks"),
        ("short = 4", "short = 4 4", "not TOML"),
        ("version = 1", "version = 2", "newer Kitchen School"),
        ("number = 13", "number = 3", "are the kit’s"),
        ('id = "street"', 'id = "stret"', "Did you mean street?"),
        ('bots = "novice"', 'bots = "nvice"', "Did you mean novice?"),
        ('"take", "serve"', '"take", "sevre"', "Did you mean serve?"),
        ("games = 200", "gmaes = 200", "Did you mean games?"),
        ("games = 200", 'games = "many"', "experiment.games must be a whole number"),
        ("{rules.last_round}", "{rules.runds}", "Did you mean rounds?"),
        ("Somebody chose", "{ Somebody chose", "cannot be filled in"),
        ('keys = ["wins"]', 'keys = ["win"]', "Did you mean wins?"),
        ('measure = "win"', 'measure = "wni"', "There is no measure 'wni'"),
        ('trial = "full"', 'trial = "long"', "There is no trial 'long'"),
        ('{ rounds = "= short" }', '{ runds = "= short" }', "Did you mean rounds?"),
        ('{ rounds = "= short" }', "{ rounds = 400 }", "400"),
        ('{ score = "score" }', '{ score = "lead_changes" }', "only in the bots’ games"),
        ('knob = "rounds"', 'knob = "length"', "There is no knob 'length'"),
        ('"= short * players"', '"= shrot * players"', "Did you mean short?"),
        ('"= short * players"', '"= 1 / 0"', "division by zero"),
        ('"= short * players"', '"= 9 ** 9 ** 9"', "cannot be worked out"),
        ('"= short * players"', '"eight"', "must be a number"),
        ('puzzle = "Does', 'puzle = "Does', "needs its puzzle"),
        ("[keys.wins]", "[keys.wins]\nhigh = 0.01", "The bots find about"),
        ('answer = "= short * players"', "answer = 8\npercent = true", "a share from 0 to 1"),
        ("{ one_player =", "{ one_cook =", "There is no slip 'one_cook'"),
    ],
)
def test_a_fault_is_named_by_file_and_line(kitchen, old, new, cause):
    line = started(kitchen, old, new)
    status, _, said = kitchen("check mine")
    assert status == 2
    assert f"13-my-lesson.toml:{line}: " in said
    assert cause in said


def test_a_server_does_not_start_with_a_fault_in_the_folder(kitchen):
    started(kitchen, "short = 4", "short =")
    for command in "app", "class", "notebooks", "site out", "grade mine":
        status, _, said = kitchen(f"{command} --with mine")
        assert (status, "13-my-lesson.toml:" in said) == (2, True)


def test_a_fault_in_a_special_measure_is_named_in_its_python(kitchen):
    started(kitchen, '{ score = "score" }', '{ score = "per_rival" }')
    LESSON.with_suffix(".py").write_text("def per_rival(game, seat):\n    return 1 / 0\n")
    assert "13-my-lesson.py:2: " in kitchen("check mine")[2]
    LESSON.with_suffix(".py").write_text("def per_rival(game):\n    return game.players - 1\n")
    assert kitchen("check mine")[0] == 0


def test_the_file_reads_the_same_however_it_was_saved_and_an_edit_shows_at_once(kitchen):
    started(kitchen)
    course.use("mine")
    text, plain = LESSON.read_text("utf-8"), load(13).form
    for encoding, ending in ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n"):
        LESSON.write_bytes(text.replace("\n", ending).encode(encoding))
        assert load(13).form == plain
    LESSON.write_text(text.replace("short = 4", "short = 10"), "utf-8")
    assert load(13).blanks[0].answer == 20


def test_any_slip_of_the_keyboard_is_a_named_fault_or_a_lesson(kitchen):
    started(kitchen)
    course.use("mine")
    lines = STARTER.read_text("utf-8").splitlines()
    junk = st.sampled_from(
        ['""', "[]", "{}", "[[]]", "-1", "1e99", "nan", "true", '"="', '"{"', "[1]"]
    )

    @seeded(150)
    @given(PLACES, st.none() | junk)
    def slip(place, value):
        at = place % len(lines)
        changed = "" if value is None else f"{lines[at].partition(' = ')[0]} = {value}"
        LESSON.write_text("\n".join([*lines[:at], changed, *lines[at + 1 :]]), "utf-8")
        catalogue._read.cache_clear()
        try:
            lesson = load(13)
        except BadInput as problem:
            assert "13-my-lesson.toml:" in str(problem)
        else:
            assert notebooks.notebooks(lesson)
            assert lesson.heading in Pair(13).text

    slip()


def test_a_result_code_is_refused_once_its_lessons_keys_have_changed(kitchen):
    started(kitchen)
    course.use("mine")
    code = code_for(Visit(), 13, {"guess.wins": 0.7}, "7B00")
    assert read_codes(code).reports == {13: {"7B00": {"guess.wins": 0.7}}}
    LESSON.write_text(LESSON.read_text("utf-8").replace("luck", "chance"), "utf-8")
    assert "has been changed" in read_codes(code).faults[0]


def test_its_notebooks_and_the_site_are_made_from_it_and_nothing_else_in_the_folder(kitchen):
    started(kitchen, "Somebody chose", "For $5 or $6, *somebody* chose")
    Path("mine/marks.csv").write_text("secret")
    kitchen("check mine --notebooks books")
    cells = nbformat.read("books/course/13-my-lesson.ipynb", 4).cells
    assert sum("course.step(13" in cell.source for cell in cells) == 7
    assert r"<span>$</span>6, \*somebody\*" in cells[2].source
    assert any("base.but(rounds=4)" in cell.source for cell in cells)
    assert [Path(name).name for name in library._course()] == [LESSON.name]


def test_the_stored_sample_of_a_whole_folder_still_works_and_its_faults_are_all_named(tmp_path):
    def check(folder):
        return subprocess.run(
            [KITCHEN, "check", folder], capture_output=True, text=True, check=False
        )

    folder = shutil.copytree(SAMPLE, tmp_path / "course")
    assert check(folder).stdout.count("Works") == 5
    spoilt = {
        "drills/booth.py:9": ('solution=(booth.Buy("Milk"),)', "solution=(booth.Pass(),)"),
        "house/street/tips.txt:2": ("gains", "gian"),
        "decks/booth/small.csv:3": ("blue,4", "mauve,4"),
        "games/pig.py:1": ("from dataclasses", "from nowhere"),
    }
    for place, (old, new) in spoilt.items():
        path = folder / place.partition(":")[0]
        path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
    said = check(folder).stderr.replace("\\", "/")
    assert [place for place in spoilt if f"{place}: " not in said] == []


def test_the_manuals_lesson_works_and_its_measures_are_listed(kitchen):
    kitchen("new lesson mine")
    (example,) = blocks(ROOT / "docs/own-lessons.md", "toml")
    LESSON.write_text(example, "utf-8")
    assert kitchen("check mine")[0] == 0
    assert "rounds" in json.loads(kitchen("measures booth --json")[1])["measures"]


def test_a_page_from_another_folders_lesson_of_that_number_is_not_marked(kitchen):
    started(kitchen)
    course.use("mine")
    pair = Pair(13)
    pair.check(turns="8")
    pair.do("step", "discuss")
    pair.do("hand_in", {})
    Path("pages").mkdir()
    Path("pages/ada.html").write_bytes(pair.downloads.popitem()[1])
    kitchen("new lesson other --from 5")
    course_folder.in_use = None
    assert "another lesson 13" in kitchen("grade pages --with other")[2]


def test_a_plays_own_house_rule_is_named_above_its_board(kitchen):
    started(kitchen, 'asks = ["luck"]', 'asks = ["luck"]\nhouse = ["bad_review"]')
    course.use("mine")
    pair = Pair(13)
    pair.predict(wins="70")
    pair.do("step", "play")
    pair.press("Play: A short game")
    assert "Bad review" in pair.page.select_one(".changed-rules").get_text()


def test_a_typo_saved_in_class_is_named_and_leaves_the_teacher_their_controls(kitchen):
    started(kitchen)
    course.use("mine")
    form = Class(Path("class"))
    (ada,) = at_lesson(form, 13, "Ada")
    LESSON.write_text(LESSON.read_text("utf-8").replace('A short game"', "A short game"), "utf-8")
    assert "13-my-lesson.toml:" in now(form.teacher)
    form.teacher.press("Pause everyone")
    form.teacher.press("Start everyone")
    assert "This link does not work 13-my-lesson.toml:" in form.reopened(ada).text


def test_a_copy_of_lesson_9_with_dearer_salaries_shows_the_shortfall(kitchen):
    kitchen("new lesson mine --from 9")
    copy = Path("mine/lessons/13-money.toml")
    copy.write_text(
        copy.read_text("utf-8").replace("scenario = 5 }", "scenario = 5, salary = 4 }"), "utf-8"
    )
    course.use("mine")
    assert load(13).blanks[1].answer == 23 - 6 * 4
