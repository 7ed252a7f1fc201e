import csv
import io
import sqlite3
from dataclasses import asdict
from pathlib import Path

import pytest

from kitchen_core import BadInput, registry
from kitchen_ui.hosts.classroom import gate, roll
from kitchen_ui.hosts.classroom.store import FILE_NAME, Store
from tests.ui.hosts.classroom.forms import Class, now, seated


def test_of_two_taps_on_one_space_one_wins_and_the_other_is_told_why(form):
    ada, bo = seated(form, "Ada", "Bo")
    ada.press("Reception:")
    bo.press("Reception:")
    assert [step.seat for step in form.room.tables.all[0].match.game.history] == [0]
    assert "That move is not allowed" in bo.text
    assert "Ada seated" in bo.text


def test_a_student_cannot_take_another_seat_or_work_the_clock(form):
    ada, _ = seated(form, "Ada", "Bo")
    ada.do("sit", 1)
    ada.press("Take the order")
    for action in ["pause", True], ["skip"], ["take_back"], ["speed"]:
        ada.do(*action)
    for action in ["remove", True], ["set_task"], ["reseat", 2, "bot"], ["export", "csv"]:
        with ada.ignoring_unknown():
            ada.do(*action)
    match = form.room.tables.all[0].match
    assert [step.seat for step in match.game.history] == [0]
    assert (match.paused, match.speed, match.seats, ada.downloads) == (False, 1, ["you"] * 2, {})
    assert sum("only the host" in each for each in ada.notices) == 4


def test_nothing_sent_to_a_student_depends_on_a_rivals_hand_or_the_deck(form):
    _, bo = seated(form, "Ada", "Bo", game="street", seed=987654321)
    game, before = form.room.tables.all[0].match.game, bo.html
    hand = game.hands[0]
    game.hands[0] = type(hand)([*hand[1:], hand[0]])
    assert game.view(0) != game.view(1)
    now(bo)
    assert game.hands[0] != hand
    assert bo.html == before
    assert "987654321" not in bo.html + str(bo.address) + str(bo.storage)


@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_bots_fill_the_empty_seats_and_a_latecomer_takes_over_from_one(form, spec):
    seated(form, "Ada", "Bo", "Cy", game=spec.id)
    assert [table.match.people for table in form.room.tables.all] == [[0, 1], [0]]
    assert "Table 2" in form.join("Di").text
    assert form.room.tables.all[1].match.names == ["Cy", "Di"]


def test_the_teacher_sees_the_tables_before_starting_them(form):
    form.join("Ada")
    form.teacher.do("choose", "kind", "together")
    form.teacher.press("Give it to the class")
    assert "Ada Table 1" in form.teacher.text


def test_nobody_moves_while_the_class_is_paused(form):
    ada, _ = seated(form, "Ada", "Bo")
    form.teacher.press("Pause everyone")
    with ada.ignoring_unknown():
        ada.press("Take the order")
    assert "Paused" in ada.text
    assert form.room.tables.all[0].match.game.history == []


def test_after_a_restart_a_student_is_back_in_their_seat_with_the_game_paused(form):
    _, bo = seated(form, "Ada", "Bo")
    bo.press("Take the order")
    later = form.restarted()
    back = later.reopened(bo)
    assert "Paused" in back.text
    assert "table 1: Ada, Bo" in back.text
    later.teacher.press("Start everyone")
    assert "You took the order" in now(back)


def test_a_full_disk_is_announced_and_the_work_is_saved_once_there_is_room(form):
    ada, _ = seated(form, "Ada", "Bo")
    database = form.room.store._db
    database.execute("PRAGMA max_page_count = 1")
    form.room.roll.note(1, "storage", "essay", "x" * 50_000)
    ada.press("Take the order")
    assert "Not saved!" in ada.text
    assert "disk is full" in now(form.teacher)
    database.execute("PRAGMA max_page_count = 100000")
    assert "Not saved" not in now(ada)
    later = form.restarted()
    assert len(later.room.roll.notes(1, "storage")["essay"]) == 50_000
    assert len(later.room.tables.all[0].match.game.history) == 1


def test_the_teacher_sees_which_rules_go_wrong(form):
    ada, _ = seated(form, "Ada", "Bo")
    ada.press("Stoves")
    title = registry.find("rush").words.rule("order", form.room.task.place.rules).title
    assert f"{title} (1 of 2 students)" in now(form.teacher)


def test_the_teacher_sees_how_far_each_student_is_with_the_drills(form):
    ada = form.join("Ada")
    form.give(kind="drills", game="booth")
    now(ada)
    assert "0 of" in now(form.teacher)
    for move in registry.find("booth").drills[0].solution:
        ada.do("move", type(move).__name__, asdict(move))
    assert "Ada Learn 1 of" in now(form.teacher)


def test_the_teacher_sees_how_many_are_at_each_step_and_reads_their_words_in_the_export(form):
    pages = [form.join(name) for name in ("Ada", "Bo", "Cy")]
    form.give(lesson=3)
    for page in pages:
        now(page)
    pages[0].do("step", "discuss")
    pages[0].do("write", "talk", "No bargains")
    assert "Your teacher has your answers" in pages[0].text
    assert "Question 2 0–5 min Predict 0" in now(form.teacher)
    assert "Discuss 1 41–50 min" in form.teacher.text
    form.teacher.press("Save as CSV")
    assert b'Wrote,No bargains,"If every card lay' in form.teacher.downloads["class.csv"]


def test_finished_games_are_charted_beside_the_bots(form):
    seated(form, "Ada", "Bo")
    form.room.tables.all[0].match.game.end_shift()
    now(form.teacher)
    while form.teacher.wake_in is not None:
        form.teacher.do("wake")
    label = form.teacher.page.select_one("[data-island=stage]")["aria-label"]
    assert "The class 0" in label
    assert "Bots" in label


def test_a_nickname_stays_text_on_the_page_and_in_the_export(form):
    seated(form, "=1+1<b>", "Bo")
    form.teacher.press("Save as CSV")
    assert "<b>" not in form.teacher.html
    rows = list(csv.reader(io.StringIO(form.teacher.downloads["class.csv"].decode("utf-8-sig"))))
    assert rows[1][0] == "'=1+1<b>"


@pytest.mark.parametrize(
    ("nickname", "message"),
    [("  ", "1 to 20"), ("x" * 21, "1 to 20"), ("a\x1bb", "1 to 20"), ("you", "is taken")],
)
def test_a_bad_nickname_is_refused(form, nickname, message):
    form.join("Ada")
    assert message in form.join(nickname).text
    assert len(form.room.roll.students) == 1


def test_wrong_codes_lock_out_one_browser_and_not_the_others_at_its_address(form):
    eve = form.page()
    for _ in range(gate.MOST_WRONG_CODES):
        eve.do("join", {"code": "WRONG", "nickname": "Eve"})
        assert "not the code of an open class" in eve.text
    eve.reload()
    eve.do("join", {"code": form.code, "nickname": "Eve"})
    assert "Too many wrong codes" in eve.text
    assert "You are in" in form.join("Ada").text
    form.seconds += 301
    eve.do("join", {"code": form.code, "nickname": "Eve"})
    assert "You are in" in eve.text


def test_a_script_that_poses_as_many_browsers_is_stopped_by_its_address(form):
    for guess in range(gate.MOST_FROM_ONE_ADDRESS):
        with pytest.raises(BadInput, match="Wrong"):
            form.classes.gate.check(gate.Caller("10.0.0.1", str(guess)), False, "Wrong")
    assert "Too many wrong codes" in form.join("Eve").text
    assert "You are in" in form.join("Ada", address="10.0.0.2").text


def test_a_write_is_forced_out_of_a_macs_drive_cache(form):
    assert form.room.store._db.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_a_full_room_says_so(form, monkeypatch):
    monkeypatch.setattr(roll, "MOST_STUDENTS", 1)
    form.join("Ada")
    assert "class is full" in form.join("Bo").text


def test_a_removed_student_loses_their_seat_and_a_deleted_class_leaves_no_names(form):
    ada, bo = seated(form, "Adalovelace", "Bodiddley")
    code = form.code
    form.teacher.press("More about Adalovelace")
    form.teacher.press("Remove Adalovelace")
    form.teacher.press("Yes, remove")
    with ada.ignoring_unknown():
        ada.press("Take the order")
    assert "no longer in this class" in ada.text
    assert form.room.tables.all[0].match.game.history == []
    form.teacher.press("Classes")
    form.teacher.press("Delete Class 1")
    form.teacher.press("Yes, delete")
    assert "no longer in this class" in now(bo)
    assert form.code != code
    assert not any(b"Bodiddley" in file.read_bytes() for file in form.folder.iterdir())


def test_a_class_file_in_use_damaged_or_newer_is_refused(form, tmp_path):
    with pytest.raises(BadInput, match="already running"):
        Store(tmp_path)
    form.room.store.close()
    sqlite3.connect(tmp_path / FILE_NAME).execute("PRAGMA user_version = 4").connection.close()
    with pytest.raises(BadInput, match="newer Kitchen School"):
        Store(tmp_path)
    (tmp_path / FILE_NAME).write_text("not a database" * 20)
    with pytest.raises(BadInput, match="not a database"):
        Store(tmp_path)


def test_the_stored_sample_of_a_class_still_opens(tmp_path):
    sample = Path(__file__).parents[3] / "samples/class-1.sql"
    sqlite3.connect(tmp_path / FILE_NAME).executescript(
        sample.read_text("utf-8")
    ).connection.close()
    form = Class(tmp_path)
    assert "Ada Away Hand the seat to a bot Playing" in form.teacher.text
    assert len(form.room.tables.all[0].match.game.history) == 1


def test_a_students_second_tab_is_told_and_the_export_has_every_attempt(form):
    ada = form.join("Ada")
    form.give(lesson=3)
    now(ada)
    form.page(ada.storage)
    ada.do("write", "talk", "First thoughts")
    assert form.room.stale == {1}
    ada.do("clear", True)
    ada.do("write", "talk", "Second thoughts")
    form.teacher.press("Save as CSV")
    rows = csv.reader(io.StringIO(form.teacher.downloads["class.csv"].decode()))
    assert [(row[1], row[3]) for row in rows if row[2] == "Wrote"] == [
        ("Lesson 3", "Second thoughts"),
        ("Lesson 3, earlier attempt 1", "First thoughts"),
    ]
