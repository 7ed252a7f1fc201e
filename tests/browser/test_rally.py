"""Drawing a race in a real browser: by mouse, by keys and by touch."""

from playwright.sync_api import expect

from kitchen_core.rally import Map, Rules, best_routes
from kitchen_core.rally.rules.setup import programme
from kitchen_ui.page.markup import href
from tests.browser.driver import PHONE, press, settle

LAYOUT = "tAttffB/ttg!gt/twgtt/ttttt/tCmmtt"
FLOOR = Map.parse(LAYOUT)
# Two people share the screen, so that no bot's finish can hurry a slow test machine.
RACE = f"game=rally&tab=play&seed=1&seats=you,you&races=1&course=ABC&layout={LAYOUT}"
RACE += "&race_seconds=3600&close_seconds=3600"


def started(open_screen, *device):
    page = open_screen(RACE, *device)
    press(page, "Start")
    return page, page.locator(".rally-pad")


def at(pad, column, row):
    """The screen point of a place on the map, in squares from the middle of the first."""
    box = pad.bounding_box()
    cell = box["width"] / FLOOR.width
    return box["x"] + (column + 0.5) * cell, box["y"] + (row + 0.5) * cell


def expect_line(pad, path):
    expect(pad).to_have_attribute("data-line", ",".join(map(str, FLOOR.trace(path))))


def test_a_race_is_drawn_by_mouse_and_by_keys(open_screen):
    page, pad = started(open_screen)
    page.mouse.move(*at(pad, 0, 0))
    page.mouse.down()
    page.mouse.move(*at(pad, 4, 0))
    expect_line(pad, "A RRRR")
    page.mouse.move(*at(pad, 1, 0))
    expect_line(pad, "A R")
    page.mouse.move(*at(pad, 1, 2))
    expect(page.get_by_text("Careful! The line runs into a cupboard")).to_be_visible()
    for wobbly in (1, 0), (3.4, 0.55), (4.1, -0.1), (4.4, 0.3), (3.45, 0.6), (4, 1), (4, 3):
        page.mouse.move(*at(pad, *wobbly))
    expect_line(pad, "A RRRRDDD")
    page.mouse.move(*at(pad, 0, 3))
    page.mouse.move(*at(pad, 0, 4))
    page.mouse.up()
    expect(page.locator(".log")).to_contain_text("Red finished first")

    press(page, "I am Blue")
    expect(pad).to_have_attribute("data-line", "")
    for key in ["Down", "Up", *["Right"] * 4, *["Down"] * 4, *["Left"] * 4]:
        page.keyboard.press(f"Arrow{key}")
    expect(page.get_by_role("heading", name="Red wins")).to_be_visible()
    expect(page.locator(".log")).to_contain_text("Red took 0 s")


def test_a_race_is_drawn_by_touch_without_scrolling_the_page(open_screen):
    page, pad = started(open_screen, PHONE)
    screen = page.context.new_cdp_session(page)

    def touch(kind, *place):
        points = [dict(zip("xy", at(pad, *place), strict=True))] if place else []
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    top = pad.bounding_box()["y"]
    touch("touchStart", 0, 0)
    for place in (0, 3), (4, 3), (4, 2), (4, 1), (4, 0):
        touch("touchMove", *place)
    expect_line(pad, "A DDDRRRRUUU")
    touch("touchEnd")
    settle(page)
    assert pad.bounding_box()["y"] == top

    touch("touchStart", 4, 0)
    for place in (3, 0), (3, 4), (0, 4):
        touch("touchMove", *place)
    touch("touchEnd")
    expect(page.locator(".log")).to_contain_text("Red finished first")


def test_a_championship_is_finished_by_keyboard_alone_and_keeps_still(open_screen):
    rules = Rules(map=3, close_seconds=5, race_seconds=3600)
    link = href({"game": "rally", "tab": "play", "seed": 1, **rules.settings()})
    page = open_screen(link.lstrip("?"), reduced_motion="reduce")
    keys = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}
    pad, holes = page.locator(".rally-pad"), 0
    page.keyboard.press("Enter")
    for number, race in enumerate(programme(rules, 1), 1):
        expect(page.locator(".veil")).to_have_count(0)
        expect(pad).to_have_attribute("data-line", "")
        line = best_routes(race)[0].squares
        for steps, heading in enumerate(race.floor.headings(line), 2):
            if heading not in keys:
                holes += 1
                expect(page.get_by_role("button", name="Take the mouse hole")).to_be_visible()
            page.keyboard.press(keys.get(heading, "t"))
            if steps < len(line):
                expect(pad).to_have_attribute("data-line", ",".join(map(str, line[:steps])))
            if line[steps - 1] == race.checkpoint and heading in keys:
                expect(page.locator(".rally-voice")).to_contain_text("the Checkpoint")
                expect(pad).to_be_focused()
        expect(pad).to_have_count(0)
        while not page.get_by_role("button", name="Show the route of seat 1").count():
            page.keyboard.press("n")
            settle(page)
        # With reduced motion the totals are not held back for the kart's drive.
        assert page.locator(".suspense").count() == 0
        assert page.locator(".ks :focus").count() == 1
        expect(page.locator(".ks > [aria-live]")).to_contain_text("You took")
        if number < rules.races:
            page.keyboard.press("r")
    expect(page.get_by_role("heading", name="You win")).to_be_visible()
    assert holes
