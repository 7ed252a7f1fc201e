"""`kitchen class` with a teacher and students, each in a browser profile of their own."""

import re
import sys
import time
from contextlib import suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.class_pages import joined, opened
from tests.browser.cooking import next_tap, tap
from tests.browser.driver import LAPTOP, PATIENCE, PHONE, Server, press, settle

# The real server, with its tables' clocks run fast so that a shift takes seconds.
HURRIED = """
from kitchen_ui.hosts.classroom import tables
from kitchen_ui.cli import main

class Hurried(tables.Match):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.set_pace(20, waits=False)

    @property
    def held(self):
        kitchen = self.game.kitchen
        busy = [len(b.orders) < 2 or not all(o.correct for o in b.orders) for b in kitchen.boards]
        standing = [t.owner for t in kitchen.timers if t.runs_out <= self.game.clock and t.station]
        return any(kitchen.ready_timers(seat) for seat in (0, 1) if busy[seat]) or bool(standing)

tables.Match = Hurried
main()
"""


def test_a_class_goes_through_a_lesson_and_a_killed_server_loses_nothing(new_page, tmp_path):
    arguments = "class", "--data", str(tmp_path)
    with Server(*arguments) as server:
        teacher, code = opened(server, new_page)
        assert teacher.url.endswith("?teacher=")
        expect(teacher.get_by_text("Only this computer can join")).to_be_visible()
        devices = {"Ada": LAPTOP, "Bo": PHONE, "<b>Cy</b>": LAPTOP}
        students = [joined(server.url, new_page, code, *each) for each in devices.items()]
        assert serious_faults(teacher) == serious_faults(students[1]) == []
        press(teacher, "Give it to the class")
        for page, guess in zip(students, ("6", "7", "11"), strict=True):
            press(page, "Next: Predict")
            page.locator("[name='guess.actions']").fill(guess)
            page.locator("[name='guess.tension']").fill("3")
            press(page, "Lock")
        expect(teacher.get_by_text("3 of 3 have locked in a prediction")).to_be_visible()
        expect(teacher.locator("[data-island=stage]")).to_have_count(0)
        expect(teacher.get_by_role("rowheader", name="<b>Cy</b>")).to_be_visible()

    with Server(*arguments, port=server.port) as server:
        # Each page finds the server again by itself.
        for page in students:
            expect(page.get_by_role("heading", name="Paused")).to_be_visible()
        press(teacher, "Start everyone")
        for page in students:
            for step in "Play", "Measure":
                press(page, f"Next: {step}")
        expect(teacher.get_by_role("cell", name="Lesson 1: Measure")).to_have_count(3)
        press(teacher, "Reveal")
        expect(teacher.get_by_role("img", name=re.compile(r"Predicted 8\b.*Bots"))).to_be_visible()
        assert serious_faults(teacher) == serious_faults(students[1]) == []
        for page in students:
            for step in "Change", "Exercise", "Discuss":
                press(page, f"Next: {step}")

    answer = students[0].locator("textarea").first
    expect(students[0].get_by_text("The connection dropped")).to_be_visible()
    answer.fill("Typed while the class was down")
    with Server(*arguments, port=server.port):
        expect(students[0].get_by_role("heading", name="Paused")).to_be_visible()
        press(teacher, "Start everyone")
        expect(answer).to_have_value("Typed while the class was down")
        settle(students[0])
        with teacher.expect_download() as download:
            press(teacher, "Save as CSV")
        exported = download.value.path().read_text("utf-8-sig")
        assert exported.count("Predicted:") == 6
        assert "Typed while the class was down" in exported

        for link in "?teacher=", f"?teacher={code}":
            students[0].goto(server.url + link)
            expect(students[0].get_by_text("This page is the teacher’s")).to_be_visible()

        press(teacher, "More about Bo")
        press(teacher, "Remove Bo")
        press(teacher, "Yes, remove")
        expect(students[1].get_by_role("heading", name="Join your class")).to_be_visible()
        assert serious_faults(students[1]) == []


def lend_a_hand(page):
    # The other cook, or the buzzer, may take away what was about to be tapped.
    page.set_default_timeout(4000)
    with suppress(PlaywrightTimeout):
        if page.get_by_role("button", name="Lift your timer").count():
            tap(page, "Lift your timer")
        if not page.get_by_text("Your sand is running").count() and (name := next_tap(page)):
            tap(page, name)
    page.set_default_timeout(PATIENCE * 1000)


def test_two_browsers_win_a_shift_together(new_page, tmp_path):
    """The clock is held while either cook has a move to make, so a slow machine cannot lose."""
    program = sys.executable, "-c", HURRIED
    with Server("class", "--data", str(tmp_path), program=program) as server:
        teacher, code = opened(server, new_page)
        cooks = [joined(server.url, new_page, code, *c) for c in (("Ada", LAPTOP), ("Bo", PHONE))]
        teacher.get_by_label("Task").select_option("together")
        teacher.get_by_label("Deal").fill("7")
        press(teacher, "Give it to the class")
        press(teacher, "Start everyone")
        for page in cooks:
            expect(page.locator("[data-drawn]")).to_be_visible()
        deadline = time.monotonic() + 240
        while not cooks[0].get_by_text("Time! Shift 1").count() and time.monotonic() < deadline:
            for page in cooks:
                lend_a_hand(page)
        for page in cooks:
            press(page, "Skip", exact=True)
            expect(page.get_by_role("heading", name="The team wins!")).to_be_visible()
        expect(teacher.get_by_role("cell", name="Goal reached")).to_have_count(2)
