"""Several classes on shared laptops, over many hours."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kitchen_core import BadInput, registry
from kitchen_ui.hosts.classroom import gate
from kitchen_ui.hosts.classroom.roll import personal_code
from kitchen_ui.hosts.classroom.store import FILE_NAME
from tests.ui.hosts.classroom.forms import Class, at_lesson, now, seated

SAMPLES = Path(__file__).parents[3] / "samples"


def code_of(form, nickname):
    return personal_code(form.room.roll.by_nickname(nickname))


def talk(page, text=None):
    """What the Discuss step holds, after typing this into it."""
    page.do("step", "discuss")
    if text is not None:
        page.do("write", "talk", text)
    return page.page.select_one("textarea[name=talk]").get_text()


def predict(page, actions):
    page.do("step", "predict")
    page.do("lock", {"guess.actions": str(actions), "guess.tension": "3"})


def predictions(form):
    reports = form.room.lessons.reports(1, form.room.is_here)
    return sorted(each["guess.actions"] for each in reports if "guess.actions" in each)


def paired(form, page, nickname):
    page.press("personal code and partner")
    page.do("join", {"nickname": nickname})
    if "Hand the keyboard" in page.text:
        page.do("prove", {"personal": code_of(form, nickname)})
    page.do("me", False)


def test_the_next_class_is_asked_who_is_there_and_overwrites_nothing(form):
    (laptop,) = at_lesson(form, 1, "Ada")
    talk(laptop, "Ada wrote this")
    form.add("8B")
    assert "Who is there?" in now(laptop)
    assert "Ada wrote this" not in laptop.html
    form.give(lesson=1)
    laptop.do("join", {"code": form.code, "nickname": "Ada"})
    assert talk(laptop, "Another Ada") == "Another Ada"
    later = form.restarted()
    later.teacher.do("teach", 1)
    later.teacher.press("Start everyone")
    laptop = later.reopened(laptop)
    assert "Class 1 Who is there?" in laptop.text
    laptop.press("I am Ada")
    assert talk(laptop) == "Ada wrote this"


def test_a_reload_and_a_second_tab_are_not_asked_but_a_fresh_start_is(form):
    (ada,) = at_lesson(form, 1, "Ada")
    ada = form.reopened(ada)
    second = form.page(ada.storage)
    assert all("Lesson 1" in page.text for page in (ada, second))
    ada.session.close()
    second.session.close()
    assert "Who is there?" in form.page(ada.storage).text


def test_not_me_holds_in_every_tab_and_after_a_reload(form):
    (ada,) = at_lesson(form, 1, "Ada")
    second = form.page(ada.storage)
    ada.press("Not me")
    second.catch_up()
    assert "Who is there?" in second.text
    assert "Who is there?" in form.reopened(ada).text
    assert "Ada Away" in now(form.teacher)


def test_a_link_to_another_class_does_not_open_the_last_ones_work(form):
    (ada,) = at_lesson(form, 1, "Ada")
    other = form.classes.add("8B")
    assert "8B Who is there?" in form.page(ada.storage, link=f"code={other.settings.code}").text


def test_a_forgotten_student_is_not_offered(form):
    ada = form.join("Ada")
    ada.press("Forget me on this computer")
    assert "Ada" not in form.reopened(ada).text


def test_a_personal_code_brings_the_work_to_another_device_and_guesses_are_counted(form):
    (ada,) = at_lesson(form, 1, "Ada")
    talk(ada, "From school")
    ada.press("personal code and partner")
    assert code_of(form, "Ada") in ada.text
    eve = form.join("ada")
    for _ in range(gate.MOST_WRONG_CODES):
        eve.do("prove", {"personal": "AAAAA"})
    eve.do("prove", {"personal": code_of(form, "Ada")})
    assert "Too many wrong codes" in eve.text
    phone = form.join("ADA ")
    phone.do("prove", {"personal": f" {code_of(form, 'Ada').lower()}"})
    assert talk(phone) == "From school"
    assert code_of(form, "Ada") not in now(form.teacher)


@pytest.mark.parametrize("granted", [True, False])
def test_the_teachers_nod_lets_in_only_the_screen_that_asked(form, granted):
    at_lesson(form, 1, "Ada")
    phone, other = form.join("Ada"), form.join("Ada")
    phone.press("ask my teacher")
    other.press("ask my teacher")
    phone = form.reopened(phone)
    number = phone.page.select_one(".code").get_text()
    now(form.teacher)
    form.teacher.press(f"Ada, number {number}" if granted else f"No to number {number}")
    assert ("Lesson 1" if granted else "did not let you in") in now(phone)
    assert "Show them this number" in now(other)


def test_a_pair_has_one_piece_of_work_and_each_keeps_it(form):
    ada, bo, cy = at_lesson(form, 1, "Ada", "Bo", "Cy")
    talk(bo, "Bo alone")
    predict(ada, 7)
    predict(cy, 7)
    paired(form, ada, "Bo")
    talk(ada, "Together")
    now(bo)
    assert "Ada + Bo" in bo.text
    assert talk(bo) == "Together"
    assert predictions(form) == [7, 7]
    ada.press("personal code and partner")
    ada.press("Work alone")
    talk(ada, "Ada again")
    assert talk(bo) == "Together"
    assert any("Bo alone" in row for row in form.exported())


def test_a_look_at_an_old_lesson_does_not_cover_a_new_partners_work_on_it(form):
    ada, bo = at_lesson(form, 1, "Ada", "Bo")
    talk(bo, "Bo in week one")
    form.give(lesson=3)
    now(ada)
    paired(form, ada, "Bo")
    ada.open("tab=course&lesson=1")
    talk(ada, "Ada catches up")
    (attempt,) = form.room.lessons.attempts(2, 1)
    assert attempt.work.texts["talk"] == "Bo in week one"


def test_a_pair_has_one_seat_and_a_laptop_asks_whether_both_are_there(form):
    ada = form.join("Ada")
    ada.do("join", {"nickname": "Bo"})
    seated(form, "Cy")
    assert form.room.tables.all[0].match.names == ["Ada + Bo", "Cy"]
    form.teacher.press("End the hour")
    assert "We are" in now(ada)
    ada.press("Only Ada")
    assert form.room.tables.all[0].match.names == ["Ada", "Cy"]


def test_absent_students_are_not_seated_even_if_they_leave_before_the_start(form):
    pages = [form.join(name) for name in ("Ada", "Bo", "Cy", "Di")]
    pages[1].session.close()
    form.teacher.do("choose", "kind", "together")
    form.teacher.press("Give it to the class")
    assert [table.students for table in form.room.tables.all] == [[1, 3], [4, None]]
    pages[2].session.close()
    form.teacher.press("Start everyone")
    assert [table.students for table in form.room.tables.all] == [[1, None], [4, None]]


def test_the_teacher_swaps_moves_and_hands_seats_to_bots(form):
    ada, bo, _ = seated(form, "Ada", "Bo", "Cy")

    def after(student, where):
        form.teacher.do("reseat", student, where)
        return [table.students for table in form.room.tables.all]

    assert after(1, "swap 3") == [[3, 2], [1, None]]
    assert "Table 2" in now(ada)
    assert after(2, "table 2") == [[3, None], [1, 2]]
    assert after(2, "bot") == [[3, None], [1, None]]
    assert "A bot has your seat" in now(bo)
    assert "A bot has your seat" in form.reopened(bo).text
    assert after(2, "back") == [[3, None], [1, 2]]
    assert after(3, "table 2") == [[3, None], [1, 2]]
    assert "no seat free" in form.teacher.notices[-1]


def test_a_student_who_was_away_gets_their_seat_back_from_the_bot(form):
    ada, bo = seated(form, "Ada", "Bo")
    ada.press("Take the order")
    bo.session.close()
    now(form.teacher)
    form.teacher.press("Hand the seat to a bot: Bo")
    assert form.room.tables.all[0].match.people == [0]
    form.reopened(bo)
    assert form.room.tables.all[0].students == [1, 2]


def test_a_new_task_asks_before_it_ends_a_game_and_goes_into_the_history(form):
    ada, _ = seated(form, "Ada", "Bo")
    ada.press("Take the order")
    form.give(kind="lesson")
    assert "A game is still being played" in form.teacher.text
    form.teacher.press("Let them play on")
    assert form.room.task.kind == "together"
    form.teacher.press("Give it to the class")
    form.teacher.press("Give the task anyway")
    later = form.restarted()
    later.teacher.press("Classes")
    assert [each.get_text()[:12] for each in later.teacher.page.select(".history li")] == [
        "Lesson 1: Wh",
        "Kitchen Rush",
    ]


def test_an_archived_class_admits_nobody_keeps_its_marks_and_can_come_back(form):
    (ada,) = at_lesson(form, 1, "Ada")
    code = form.code
    form.add("8B")
    form.teacher.press("Classes")
    form.teacher.press("Archive Class 1")
    assert "Ada" not in now(ada)
    assert "not the code of an open class" in form.join("Bo", code).text
    form.teacher.press("Archive 8B")
    assert "only open class" in form.teacher.notices[-1]
    form.teacher.open("teacher=&view=marks&class=1")
    assert "Ada" in form.teacher.text
    form.teacher.press("Classes")
    form.teacher.press("Bring back Class 1")
    assert form.restarted().room.name == "8B"


def test_a_tap_in_a_teachers_second_tab_is_for_the_class_that_it_shows(form):
    at_lesson(form, 1, "Ada")
    second = form.teachers_tab()
    form.add("8B")
    second.press("Reveal")
    assert [room.settings.revealed for room in form.classes.rooms.values()] == [True, False]


def test_the_teachers_link_outlives_the_first_class_and_one_damaged_file(form):
    secret = form.classes.secret
    form.add("8B")
    form.add("9C")
    form.classes.delete(form.classes.rooms[1])
    form.classes.close()
    (form.folder / "class-2.sqlite").write_text("not a database" * 20)
    later = Class(form.folder)
    assert (later.classes.secret, later.room.name) == (secret, "9C")
    assert "class-2.sqlite cannot be opened" in later.teacher.text
    later.classes.add("10D")
    assert (form.folder / "class-2.sqlite").read_text().startswith("not a database")


@pytest.mark.parametrize("name", [" ", "x" * 41, "CLASS 1"])
def test_a_bad_name_for_a_class_is_refused(form, name):
    with pytest.raises(BadInput, match=r"1 to 40|already"):
        form.classes.add(name)


def test_a_released_class_file_is_the_first_class_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript((SAMPLES / "class-in-a-lesson-1.sql").read_text("utf-8"))
    form = Class(tmp_path)
    form.add("8B")
    form = form.restarted()
    form.teacher.do("teach", 1)
    form.teacher.press("Start everyone")
    ada = form.page({"class/student": "sample 1"})
    ada.press("I am Ada")
    assert form.classes.is_teacher("sample")
    assert ada.page.select_one("input[name='answer.slow']")["value"] == "9"
    # Bo had pressed Start again.
    assert predictions(form) == [7]
    assert any("Kitchen Rush, task 1, table 1" in row for row in form.exported())


def test_every_tab_moves_on_to_the_next_task_whenever_it_was_opened(form):
    (ada,) = at_lesson(form, 1, "Ada")
    second, asleep = form.page(ada.storage), form.page(ada.storage)
    ada = form.reopened(ada)
    form.give(lesson=3)
    assert all("Lesson 3" in now(page) for page in (ada, second))
    assert "Lesson 3" in form.reopened(asleep).text
    ada.press("All lessons")
    assert "For teachers" not in ada.text
    assert "Turning the Knobs" in form.reopened(ada).text


@pytest.mark.parametrize("covering", ["Pause everyone", "End the hour", "Give it to the class"])
def test_the_last_words_typed_reach_the_lesson_that_they_were_typed_in(form, covering):
    (ada,) = at_lesson(form, 1, "Ada")
    talk(ada, "Half a")
    owner = ada.page.select_one("[data-owner]")["data-owner"]
    form.teacher.do("choose", "lesson", "3")
    form.teacher.press(covering)
    address = now(ada) and dict(ada.address)
    ada.do("write", "talk", "Half a thought", typed_for=owner)
    assert ada.address == address
    lessons = form.room.lessons
    assert [each.work.texts["talk"] for each in lessons.attempts(1, 1)] == ["Half a thought"]
    assert lessons.attempts(1, 3) == []


def test_starting_again_wipes_the_results_and_a_prediction_after_reveal_leaves_a_trace(form):
    ada, bo = at_lesson(form, 1, "Ada", "Bo")
    predict(ada, 3)
    predict(bo, 5)
    form.teacher.press("Reveal")
    ada.do("clear", True)
    assert predictions(form) == [5]
    predict(ada, 8)
    form = form.restarted()
    assert predictions(form) == [3, 5]
    assert form.teacher.text.count("predicted after Reveal") == 1
    assert ["Ada", "Lesson 1", "Predicted after Reveal", "yes", ""] in form.exported()


def test_a_full_disk_loses_no_game_to_an_export_or_to_the_next_task(form):
    ada, _ = seated(form, "Ada", "Bo")
    form.room.store._db.execute("PRAGMA max_page_count = 1")
    form.room.roll.note(1, "storage", "essay", "x" * 50_000)
    ada.press("Take the order")
    assert any("task 1, table 1" in row[1] for row in form.exported())
    form.give(kind="lesson")
    form.teacher.press("Give the task anyway")
    assert "Not saved!" in form.teacher.text
    assert "Lesson 1" in now(ada)
    form.room.store._db.execute("PRAGMA max_page_count = 100000")
    assert "Not saved!" not in now(form.teacher)
    (game,) = form.restarted().room.store.games()
    assert game.replay.count("TakeOrder") == 1


def test_a_student_whose_storage_is_full_can_work_and_make_room(form):
    (ada,) = at_lesson(form, 1, "Ada")
    form.room.roll.note(1, "storage", "thing/abc", "x" * 4_100_000)
    ada = form.reopened(ada)
    assert talk(ada, "Still here") == "Still here"
    assert ada.page.select(".unsaved")
    form.room.roll.things(1).erase(form.room.roll.things(1).get("abc"))
    form.room.roll.things(1).storage.flush()
    now(ada)
    assert not ada.page.select(".unsaved")
    assert form.restarted().room.lessons.attempts(1, 1)[0].work.texts["talk"] == "Still here"


@pytest.mark.parametrize("column", ["replay", "seats"])
def test_one_damaged_game_costs_only_itself_and_stays_in_the_file(form, column):
    pages = seated(form, "Ada", "Bo", "Cy")
    pages[2].press("Take the order")
    form.room.store._db.execute(f"UPDATE games SET {column} = '{{' WHERE number = 1")
    form.room.store._db.commit()
    later = form.restarted()
    assert "could not be read" in later.teacher.text or "left out" in later.teacher.text
    later.teacher.press("Start everyone")
    later.reopened(pages[0])
    later.reopened(pages[1])
    assert [(t.number, t.students) for t in later.room.tables.all] == [(2, [3, 1]), (3, [2, None])]
    kept = later.room.store._db.execute(f"SELECT {column} FROM games WHERE number = 1")
    assert kept.fetchone() == ("{",)


def test_the_export_has_words_where_the_work_has_keys(form):
    (ada,) = at_lesson(form, 9, "Ada")
    ada.do("write", "dial.unpaid", "strike")
    assert [
        "Ada",
        "Lesson 9",
        "Wrote",
        "Timers go on strike",
        "If you cannot pay",
    ] in form.exported()
    form.room.roll.note(1, "drill", "booth/" + registry.find("booth").drills[0].id, True)
    assert not any("dial." in cell or "booth/" in cell for row in form.exported() for cell in row)


def test_a_pair_goes_on_with_the_work_that_has_got_further_and_nobody_is_blamed_for_it(form):
    ada, bo = at_lesson(form, 1, "Ada", "Bo")
    predict(ada, 7)
    talk(bo, "Hardly begun")
    form.teacher.press("Reveal")
    paired(form, bo, "Ada")
    assert predictions(form) == [7]
    now(form.teacher)
    assert [each.get_text() for each in form.teacher.page.select("tbody td:nth-of-type(2)")] == [
        "Predicted"
    ] * 2


def test_a_lesson_given_again_replaces_nobodys_work_until_a_new_pair_changes_it(form):
    ada, bo = at_lesson(form, 1, "Ada", "Bo")
    talk(ada, "Ada’s")
    talk(bo, "Bo’s")
    form.give(lesson=3)
    now(ada)
    paired(form, ada, "Bo")
    form.give(lesson=1)

    def bos():
        return [each.work.texts["talk"] for each in form.room.lessons.attempts(2, 1)]

    now(ada)
    ada.do("step", "exercise")
    assert (bos(), form.room.lessons.partners(2, 1)) == (["Bo’s"], [])
    talk(ada, "Ours")
    assert (bos(), form.room.lessons.partners(2, 1)) == (["Ours", "Bo’s"], [1])
