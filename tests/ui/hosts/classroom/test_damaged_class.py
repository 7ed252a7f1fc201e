"""A damaged class file is refused and left as it was, or opens as a class that works."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen_core import BadInput
from kitchen_ui.hosts.classroom.store import FILE_NAME
from tests.damage import JUNK, PLACES, seeded, with_junk
from tests.ui.hosts.classroom.forms import Class

SAMPLES = Path(__file__).parents[3] / "samples"
JSON_COLUMNS = [("settings", "value"), ("notes", "value"), ("games", "seats"), ("games", "replay")]
OTHER_COLUMNS = [
    ("settings", "name"), ("students", "token"), ("students", "nickname"), ("notes", "student"),
    ("notes", "kind"), ("notes", "key"), ("games", "task"), ("games", "replay"),
]  # fmt: skip


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    """The files of a class at its tables, and of the same class in a revealed lesson."""
    folder = tmp_path_factory.mktemp("class")
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.executescript((SAMPLES / "class-1.sql").read_text("utf-8"))
    at_tables = copied(tmp_path_factory, (folder / FILE_NAME).read_bytes())
    form = Class(folder)
    form.give(kind="lesson", lesson=1)
    form.teacher.press("Give the task anyway")
    ada = form.page({"class/student": "sample 1"})
    ada.press("I am Ada")
    ada.do("step", "predict")
    ada.do("lock", {"guess.actions": "7", "guess.tension": "4"})
    form.teacher.press("Reveal")
    form.classes.close()
    return at_tables, folder / FILE_NAME


def copied(factory, content):
    path = factory.mktemp("damaged") / FILE_NAME
    path.write_bytes(content)
    return path


def change(path, table, column, row, changed):
    with closing(sqlite3.connect(path)) as db, db:
        rows = db.execute(f"SELECT rowid, {column} FROM {table}").fetchall()
        rowid, value = rows[row % len(rows)]
        db.execute(
            f"UPDATE OR IGNORE {table} SET {column} = ? WHERE rowid = ?", (changed(value), rowid)
        )


def open_or_refuse(path):
    before = path.read_bytes()
    try:
        form = Class(path.parent)
    except BadInput as problem:
        assert str(path) in str(problem)
        assert path.read_bytes() == before
        return
    with closing(form.room.store):
        form.teacher.press("Start everyone" if form.room.task.kind else "Give it to the class")
        ada = form.page({"class/student": "sample 1"})
        if "I am" in ada.text:
            ada.press("I am")
        assert ada.text
        form.teacher.press("Save as CSV")
        assert form.teacher.downloads["class.csv"].decode("utf-8-sig").startswith("Student,")
        for view in "Marks", "Classes":
            form.teacher.press(view)


@seeded(40)
@given(st.integers(0, 1), st.sampled_from(JSON_COLUMNS), PLACES, PLACES, JUNK)
def test_a_value_changed_or_gone(originals, tmp_path_factory, which, column, row, place, junk):
    path = copied(tmp_path_factory, originals[which].read_bytes())
    change(path, *column, row, lambda text: with_junk(text, place, junk))
    open_or_refuse(path)


@seeded(25)
@given(
    st.integers(0, 1),
    st.sampled_from(OTHER_COLUMNS),
    PLACES,
    st.sampled_from(["", "rush/nothing", "1/", "x/y", "miss", "result", "task", b"\xff", -1, 0.5]),
)
def test_a_cell_changed(originals, tmp_path_factory, which, column, row, junk):
    path = copied(tmp_path_factory, originals[which].read_bytes())
    change(path, *column, row, lambda _: junk)
    open_or_refuse(path)


@seeded(25)
@given(st.integers(0, 1), PLACES, st.binary(min_size=1, max_size=4), st.booleans())
def test_bytes_overwritten_or_cut_off(originals, tmp_path_factory, which, place, junk, cut):
    content = originals[which].read_bytes()
    # Most of the file is padding, where damage would show nothing.
    used = [at for at, byte in enumerate(content) if byte]
    at = used[place % len(used)]
    rest = b"" if cut else content[at + len(junk) :]
    open_or_refuse(copied(tmp_path_factory, content[:at] + junk + rest))


def test_one_students_damaged_work_does_not_stop_the_export(originals, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(originals[1].read_bytes())
    form = Class(tmp_path)
    for key, text in list(form.room.roll.notes(1, "storage").items()):
        form.room.roll.note(1, "storage", key, text.replace('"texts"', '"texts"{'))
    form.teacher.press("Save as CSV")
    exported = form.teacher.downloads["class.csv"].decode()
    assert "Ada,Lesson 1,Not readable" in exported
    assert "Bo," in exported
