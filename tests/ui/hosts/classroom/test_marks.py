"""The gradebook on the teacher's page. Lesson 1's answers are 9 and 11."""

import json
from io import BytesIO
from pathlib import Path

from openpyxl import load_workbook

from tests.ui.hosts.classroom.forms import at_lesson, now, rows_of

PAGE = (Path(__file__).parents[3] / "samples/hand-in-1.html").read_bytes()


def saved(form):
    form.teacher.press("Save as CSV")
    head, *rows = rows_of(form.teacher.downloads.popitem()[1])
    return [dict(zip(head, row, strict=True)) for row in rows]


def scores(form):
    return {row["student_id"]: (row["score"], row["max_score"]) for row in saved(form)}


def test_answers_count_unchecked_and_the_teachers_own_mark_is_added_and_kept(form):
    ada, bo, _ = at_lesson(form, 1, "Ada", "Bo", "Cy")
    ada.do("write", "answer.slow", "9")
    ada.do("write", "answer.quick", "11 actions")
    ada.do("write", "claim", "=SUM(1)")
    bo.do("write", "answer.quick", "10")
    form.teacher.press("Marks")
    assert scores(form) == {"Ada": ("2", "2"), "Bo": ("0", "2"), "Cy": ("0", "2")}
    form.teacher.do("own_mark", 1, "1/1", "3,5")
    form.teacher.do("own_comment", "1/1", "Good <b>claim</b>")
    form.teacher.do("own_mark", 1, "2/1", "6")
    assert "from 0 to 5, not '6'" in form.teacher.notices[-1]
    form = form.restarted()
    form.teacher.press("Marks")
    assert "5.5 of 7" in form.teacher.text
    row = saved(form)[0]
    assert list(row)[:4] == ["assignment", "duedate", "timestamp", "student_id"]
    assert (row["1. With 30-second sand"], row["Teacher’s comment"]) == ("1", "Good <b>claim</b>")
    assert "'=SUM(1)" in row.values()


def test_starting_again_does_not_hide_the_help_that_was_had(form):
    (ada,) = at_lesson(form, 1, "Ada")
    for action in ["step", "exercise"], ["hint"], ["solution"], ["clear", True]:
        ada.do(*action)
    ada.do("write", "answer.slow", "9")
    form.teacher.press("Marks")
    (row,) = saved(form)
    assert (row["score"], row["Hints used"], row["Solution opened"]) == ("1", "1", "yes")
    assert "2 attempts" in row["Remarks"]


def test_both_of_a_pair_get_its_marks_and_the_term_adds_up(form):
    ada = form.join("Ada")
    ada.do("join", {"nickname": "Bo"})
    for lesson, key, answer in (1, "slow", "9"), (3, "red", "1/2"):
        form.give(lesson=lesson)
        now(ada)
        ada.do("step", "exercise")
        ada.do("check", {f"answer.{key}": answer})
    form.teacher.press("Marks")
    form.teacher.do("show_marks", "term")
    form.teacher.press("Save for Excel")
    book = load_workbook(BytesIO(form.teacher.downloads["marks-Class-1.xlsx"]))
    assert book.sheetnames == ["Marks", "Lesson 1", "Lesson 3", "nbgrader"]
    assert list(book["Marks"].values)[1:] == [
        ("Ada", 1, 1, 2),
        ("Bo", 1, 1, 2),
        ("Out of", 2, 3, 5),
    ]


def test_dropped_pages_join_the_roll_and_what_is_refused_is_named(form):
    at_lesson(form, 1, "ada", "Cy")
    form.teacher.press("Marks")
    for name, content in {"ours.html": PAGE, "copy.html": PAGE, "cat.html": b"<p>Hi"}.items():
        form.teacher.upload("drop_page", name, content)
    assert "copy.html: This is a duplicate of ours.html" in form.teacher.text
    assert "cat.html: This is not a page of work" in form.teacher.text
    form = form.restarted()
    form.teacher.press("Marks")
    assert scores(form) == {"ada": ("1", "2"), "Bo": ("1", "2"), "Cy": ("0", "2")}
    form.teacher.press("Remove ours.html")
    assert scores(form) == {"ada": ("0", "2"), "Cy": ("0", "2")}


def test_a_partner_gets_the_teachers_mark_once_and_their_own_page_adds_no_row(form):
    (ada,) = at_lesson(form, 1, "Ada")
    ada.do("join", {"nickname": "Bo"})
    ada.do("step", "discuss")
    ada.do("hand_in", {"name": "Ada & Bo"})
    form.teacher.press("Marks")
    form.teacher.upload("drop_page", *ada.downloads.popitem())
    form.teacher.do("own_mark", 1, "1/1", "4")
    assert [row["score"] for row in saved(form)] == ["4", "4"]
    form.teacher.do("own_mark", 1, "2/1", "3")
    assert [row["score"] for row in saved(form)] == ["4", "3"]


def test_a_marked_page_stays_when_its_student_opens_that_work_in_class(form):
    (ada,) = at_lesson(form, 1, "Ada")
    form.teacher.press("Marks")
    form.teacher.upload("drop_page", "ours.html", PAGE)
    box = form.teacher.page.select_one("[aria-label='Your mark for Ada']")
    form.teacher.do(*json.loads(box["data-change"]), "4")
    ada.upload("open_work", "ours.html", PAGE)
    marked = [(row["student_id"], row["File"]) for row in saved(form) if row["Teacher’s mark"]]
    assert ("Ada", "ours.html") in marked
