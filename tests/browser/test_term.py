"""A teacher's term, on one shared laptop."""

import csv
import io

from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.class_pages import joined, opened
from tests.browser.driver import PHONE, Server, press, settle
from tests.source import ROOT


def go_to(teacher, view):
    teacher.get_by_role("link", name=view, exact=True).first.click()
    settle(teacher)


def choose(teacher, name, value):
    teacher.locator(f"select[data-change*='\"{name}\"']").select_option(value)
    settle(teacher)


def join(page, code, nickname):
    page.get_by_label("Class code").fill(code)
    page.get_by_label("Your nickname").fill(nickname)
    press(page, "Join")


def answer(page, text):
    page.get_by_role("button", name="Exercise 6").click()
    page.get_by_label("With 30-second sand").fill(text)


def try_a_design(page, comment):
    press(page, "Ready to play")
    press(page, "Stop, and answer")
    for question in page.get_by_role("group", name="How").all():
        question.get_by_role("button", name="4").click()
    page.get_by_label("What one thing").fill(comment)
    press(page, "Send")


def test_two_classes_a_restart_another_device_a_playtest_and_marks(tmp_path, new_page):
    data = "--data", str(tmp_path)
    with Server("class", *data) as server:
        teacher, first_code = opened(server, new_page)
        laptop = joined(server.url, new_page, first_code, "Ada")
        personal = laptop.locator(".personal").inner_text()
        press(teacher, "Give it to the class")
        answer(laptop, "9")

        go_to(teacher, "Classes")
        teacher.get_by_label("A new class").fill("8B")
        press(teacher, "Add it")
        assert axe.serious_faults(teacher) == []
        press(teacher, "Teach 8B")
        press(teacher, "Give it to the class")
        expect(laptop.get_by_role("heading", name="Who is there?")).to_be_visible()
        assert axe.serious_faults(laptop) == []
        join(laptop, teacher.locator(".code").inner_text(), "Cy")
        answer(laptop, "10")
        expect(teacher.get_by_text("Lesson 1: Exercise")).to_be_visible()
        laptop.wait_for_function("!document.querySelector('[data-input]').unheard")

    with Server("class", *data, port=server.port):
        expect(laptop.get_by_text("Eyes to the front, Cy")).to_be_visible()
        expect(teacher.get_by_text("Connected again")).to_be_visible()
        teacher.get_by_label("Teaching").select_option(label="Class 1")
        expect(teacher.locator(".code")).to_have_text(first_code)
        press(teacher, "Start everyone")

        phone = joined(server.url, new_page, first_code, "ada", PHONE)
        phone.get_by_label("Your personal code").fill(personal)
        press(phone, "Back to my work")
        expect(phone.get_by_label("With 30-second sand")).to_have_value("9")
        join(laptop, first_code, "Bo")

        choose(teacher, "kind", "design")
        choose(teacher, "game", "street")
        press(teacher, "Give it to the class")
        for page, title in (phone, "Sprint"), (laptop, "Dash"):
            page.get_by_role("spinbutton", name="Rounds", exact=True).fill(str(len(title)))
            page.get_by_label("Its name").fill(title)
            press(page, "Hand in this design")
        assert axe.serious_faults(laptop) == []
        expect(teacher.get_by_text("Designs: 2")).to_be_visible()
        press(teacher, "Deal the designs")
        expect(laptop.get_by_role("heading", name="Rounds: 6")).to_be_visible()
        try_a_design(laptop, "Longer, please")
        try_a_design(phone, "Just right")
        expect(phone.get_by_text("Longer, please")).to_be_visible()
        press(teacher, "Back to designing")
        phone.get_by_role("spinbutton", name="Rounds", exact=True).fill("8")
        press(phone, "Hand in this version")
        expect(phone.locator(".versions .card")).to_have_count(2)

        go_to(teacher, "Marks")
        teacher.locator("input[type=file]").set_input_files(
            [ROOT / "tests/samples" / name for name in ("hand-in-1.html", "cards-1.csv")]
        )
        expect(teacher.get_by_text("cards-1.csv: This is not a page")).to_be_visible()
        press(teacher, "Remove hand-in-1.html")
        teacher.get_by_label("Your mark for Ada").fill("4")
        teacher.get_by_label("Your comment for Ada").fill("Well argued")
        expect(teacher.get_by_text("5 of 7")).to_be_visible()
        teacher.wait_for_function("!document.querySelector('textarea').unheard")
        assert axe.serious_faults(teacher) == []
        with teacher.expect_download() as download:
            press(teacher, "Save as CSV")
    rows = csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    assert [(row["student_id"], row["score"], row["Teacher’s comment"]) for row in rows] == [
        ("Ada", "5", "Well argued"),
        ("Bo", "0", ""),
    ]
