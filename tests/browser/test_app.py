"""Kitchen Rush under Voila, by real clicks and keys."""

from playwright.sync_api import expect

from tests.browser.cooking import SCENARIO_1
from tests.browser.driver import PHONE, press, settle, stored_games


def moves_made(page):
    (game,) = stored_games(page)
    return [type(step.move).__name__ for step in game.history if step.seat == 0]


def test_two_visitors_have_separate_games_and_a_reload_finds_its_own(visit):
    link = "game=rush&scenario=2&players=2&seed=7&tab=play&seats=you,you"
    first, second = visit(link), visit(link, PHONE)
    for page in first, second:
        page.locator(".veil").get_by_role("button", name="Start").click()
        press(page, "Pause")
    # Two taps with no wait between them: neither may be lost.
    first.get_by_role("button", name="Take the order").evaluate_all(
        "all => all.map(b => b.click())"
    )
    second.get_by_role("button", name="Reception:").tap(position={"x": 12, "y": 12})
    settle(first)
    settle(second)
    first.reload()
    settle(first)
    assert moves_made(first) == ["TakeOrder", "TakeOrder"]
    assert moves_made(second) == ["Seat"]
    expect(first.get_by_role("button", name="Your dish")).to_have_count(2)
    expect(first.get_by_role("button", name="Resume")).to_be_visible()
    second.mouse.wheel(0, 600)
    second.wait_for_function("scrollY > 100")
    assert second.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_game_is_finished_by_keyboard_alone_and_moves_are_announced(visit):
    page = visit(SCENARIO_1 + "&shift_seconds=40", reduced_motion="reduce")
    for key in "Enter", "p", "1":
        page.keyboard.press(key)
        settle(page)
    expect(page.locator(".ks > [aria-live]")).to_contain_text("You took the order")
    while not page.get_by_text("Time! Shift 1 is over").count():
        page.keyboard.press("n")
        settle(page)
    for _ in range(2):
        page.keyboard.press("Enter")
        settle(page)
    expect(page.locator(".veil")).to_have_count(0)
    expect(page.get_by_role("heading", name="Not this time")).to_be_visible()


def test_an_uploaded_deck_is_played(visit):
    page = visit("game=rush&scenario=3&tab=cards")
    table = "Name;Kind;Plate;Ingredients\n" + "<i>Käse</i>;Regular;small;2 cheese\n" * 9
    file = {"name": "ours.csv", "mimeType": "text/csv", "buffer": table.encode("cp1252")}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("You are using your own 9 patrons")).to_be_visible()
    press(page, "Play with them")
    page.locator(".veil").get_by_role("button", name="Start").click()
    press(page, "Take the order: <i>Käse</i>")
    expect(page.locator(".log")).to_contain_text("You took the order for <i>Käse</i>")


def test_the_table_clock_keeps_time_without_the_server(visit):
    page = visit("game=rush&scenario=3&tab=table", PHONE)
    page.clock.install()
    page.get_by_role("button", name="Start", exact=True).tap()
    page.context.set_offline(True)
    page.clock.fast_forward(181_000)
    expect(page.get_by_text("One minute left")).to_be_visible()
    page.clock.fast_forward(60_000)
    expect(page.get_by_role("timer")).to_have_text("0:00")
    expect(page.get_by_text("Time! Finish your action.")).to_be_visible()
    page.context.set_offline(False)
