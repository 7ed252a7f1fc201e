"""axe on the kit's own markup, on every kind of screen."""

import re

from playwright.sync_api import expect

from kitchen_core import registry
from kitchen_ui.shell import routes
from tests.browser.axe import serious_faults
from tests.browser.driver import go, press

LEAD, *OTHERS = registry.games()
LINKS = [
    *(f"tab={tab}" for tab in routes.PAGES),
    "tab=course&lesson=1",
    *(f"game={LEAD.id}&tab=teach&_way={way}" for way in ("", "box", "show")),
    f"game={LEAD.id}&tab=play&_guide=new",
    *(f"game={LEAD.id}&tab={tab}" for tab in (*routes.GAME_TABS, *routes.extras_of(LEAD))),
    *(f"game={s.id}&tab={tab}" for s in OTHERS for tab in ("play", *routes.extras_of(s))),
]


def test_axe_finds_nothing_serious(open_screen):
    page, found = open_screen(reduced_motion="reduce"), []

    def check(where):
        found.extend(f"{where}: {fault}" for fault in serious_faults(page, ".ks"))

    for link in LINKS:
        go(page, link)
        check(link)
    for drawer in "Pages for Food Chain", "New game…", "Rules", "Share":
        press(page, drawer, exact=True)
        check(drawer)
        press(page, "Close", exact=True)
    assert found == []


def test_arrows_cross_a_board_and_the_focus_finds_next_turns_roll(visit):
    page = visit("game=booth&seed=7&tab=play&seats=you,novice")
    roll = page.locator(".stage").get_by_role("button", name="Roll one die")
    page.keyboard.press("Tab")
    roll.focus()
    page.keyboard.press("ArrowLeft")
    assert page.locator(".spot:focus").bounding_box()["x"] < roll.bounding_box()["x"]
    roll.focus()
    page.keyboard.press("Enter")
    expect(page.locator(".spot:focus")).to_have_accessible_name(re.compile("Buy nothing"))
    page.keyboard.press("Enter")
    expect(roll).to_be_focused()
