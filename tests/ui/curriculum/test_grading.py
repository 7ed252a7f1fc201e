"""`kitchen grade`. The stored page, from a release, has 9 and 10 for 9 and 11, unchecked."""

import json
from pathlib import Path

from openpyxl import load_workbook

from tests.ui.curriculum.pairs import Pair, designer
from tests.ui.hosts.classroom.forms import rows_of

PAGE = (Path(__file__).parents[2] / "samples/hand-in-1.html").read_bytes()


def folder(**files):
    for name, content in files.items():
        path = Path("pages", name.replace("__", "/") + ".html")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def handed_in(pair, name):
    pair.do("step", "discuss")
    pair.do("hand_in", {"name": name})
    return pair.downloads.popitem()[1]


def test_pages_are_marked_from_their_answers_and_the_rest_are_named(kitchen):
    cheat = Pair(3)
    cheat.check(blue="2/3", green="1/6", red="1")
    forged = handed_in(cheat, "=Cy()").replace(b"&#34;wrong&#34;", b"&#34;right&#34;")
    folder(a=PAGE, b=PAGE, moodle__c=forged, cut=PAGE[:-900], empty=b"")
    status, out, said = kitchen("grade pages --json --out marks.csv")
    assert status == 0
    assert [(r["file"], r["lesson"], r["mark"], r["out_of"]) for r in json.loads(out)] == [
        ("a.html", 1, 1, 2),
        ("b.html", 1, 1, 2),
        ("moodle/c.html", 3, 2, 3),
    ]
    assert "b.html is the same work as a.html" in said
    assert "Cannot read cut.html" in said
    assert "Cannot read empty.html" in said
    head, *rows = rows_of(Path("marks.csv").read_bytes())
    assert ",".join(head[:11]) == (
        "assignment,duedate,timestamp,student_id,last_name,first_name,email,raw_score,"
        "late_submission_penalty,score,max_score"
    )
    assert [(row[3], row[9]) for row in rows] == [("Ada", "1"), ("Bo", "1"), ("'=Cy()", "2")]


def test_two_different_pages_by_one_student_are_both_kept_and_named(kitchen):
    again = Pair(1)
    again.check(slow="9", quick="11")
    folder(first=PAGE, second=handed_in(again, "ada"))
    assert "share a student" in kitchen("grade pages --out marks.xlsx")[2]
    rows = list(load_workbook("marks.xlsx")["Lesson 1"].values)
    assert [row[:3] for row in rows[1:]] == [("Ada", 1, 2), ("ada", 2, 2), ("Bo", 1, 2)]


def test_a_goal_that_bots_must_judge_is_marked_without_check(kitchen):
    pair = designer()
    pair.do("write", "answer.goal", "80")
    folder(hopeless=handed_in(pair, "Di"))
    assert "Lesson 12: 0 of 1" in kitchen("grade pages")[1]


def test_a_folder_with_nothing_to_mark_or_a_wrong_kind_of_file_is_bad_input(kitchen):
    folder(cat=b"<p>Hello")
    assert "no hand-in page" in kitchen("grade pages")[2]
    assert "no folder" in kitchen("grade nowhere")[2]
    assert kitchen("grade pages --out marks.pdf")[0] == 2
