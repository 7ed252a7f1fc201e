"""Lesson 1 from its question to the page that is handed in, in a real browser."""

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.driver import press, settle


def cook_with_the_coach(page):
    """Make the coach's first move, then let the clock run out."""
    press(page, "Show me")
    press(page, "Do it", exact=True)
    for _ in range(200):
        if page.locator(".coach.result").count():
            return
        page.keyboard.press("n")
        settle(page)


def test_a_pair_does_lesson_1_and_hands_it_in(open_screen):
    page = open_screen("tab=course")
    press(page, "Where does the panic come from?")
    press(page, "Next: Predict")
    # The keyboard goes on from the top of the new step.
    page.keyboard.press("Tab")
    expect(page.get_by_label("How many actions")).to_be_focused()
    page.get_by_label("How many actions").fill("7")
    page.get_by_label("How tense").fill("4")
    page.get_by_label("Why do you think so").fill("The sand <b>never</b> stops")
    assert serious_faults(page) == []
    press(page, "Lock it in")

    press(page, "Next: Play")
    press(page, "Play: The clock runs")
    press(page, "Start", exact=True)
    cook_with_the_coach(page)
    press(page, "Back to the lesson")
    page.get_by_label("How tense was it").select_option("5")
    assert serious_faults(page) == []

    press(page, "Next: Measure")
    press(page, "Measure it")
    expect(page.get_by_role("img", name="Your guess: 7; You played: 1; The bots")).to_be_visible()
    assert serious_faults(page) == []

    press(page, "Next: Change")
    page.get_by_label("Seconds of sand").select_option("15")
    press(page, "Let the bots try it")
    expect(page.get_by_role("heading", name="Seconds of sand: 15")).to_be_visible()
    assert serious_faults(page) == []

    press(page, "Next: Exercise")
    page.get_by_label("With 25-second sand").fill("10")
    press(page, "Check", exact=True)
    expect(page.get_by_text("Not answered yet")).to_be_visible()
    expect(page.get_by_text("A common slip")).to_be_visible()

    # Typed but never checked. A reload gets a new kernel, so only the browser can remember it.
    page.get_by_label("With 30-second sand").fill("9,0")
    expect(page.get_by_text("Not checked yet")).to_be_visible()
    page.reload()
    settle(page)
    expect(page.get_by_label("With 30-second sand")).to_have_value("9,0")
    page.get_by_label("With 25-second sand").fill("11")
    press(page, "Check", exact=True)
    expect(page.get_by_text("All right")).to_be_visible()
    assert serious_faults(page) == []

    press(page, "Next: Discuss")
    page.get_by_label("Finish this line").fill("I changed the sand")
    page.get_by_label("Your names").fill("Pair 3")
    assert serious_faults(page) == []
    with page.expect_download() as download:
        press(page, "Download my work")
    assert download.value.suggested_filename == "lesson-1-Pair-3.html"
    handed_in = BeautifulSoup(download.value.path().read_bytes(), "html.parser").get_text(" ")
    for part in ("The sand <b>never</b> stops", "Seconds of sand: 15", "I changed the sand"):
        assert part in handed_in
    assert handed_in.count("✓ Right") == 2
