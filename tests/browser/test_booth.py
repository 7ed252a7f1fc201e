"""The Best Booth in a real browser."""

import json

from playwright.sync_api import expect

from kitchen_core import Turn
from kitchen_core.booth import Game, Roll, Rules
from kitchen_core.booth.spec import SPEC
from kitchen_core.chance import Stream
from kitchen_ui.boards.booth.painter import BUTTONS
from tests.browser.driver import PHONE, press, settle
from tests.browser.keyboard import key, tab_to

# A rich start makes a short game that still has to buy all six Upgrades.
RICH = Rules(starting_coins=84)


def tap(page, *spot):
    does = json.dumps(["tap", *spot], separators=(",", ":"))
    page.locator(f".spot[data-do='{does}']").click()
    settle(page)


def test_a_game_against_a_bot_is_played_to_its_end_by_keyboard_alone(open_screen):
    page = open_screen(
        "game=booth&tab=play&seed=2&starting_coins=84&seats=you,saver", reduced_motion="reduce"
    )
    key(page, "c")
    tab_to(page, "^Speed")
    for _ in range(3):
        key(page, "Enter")
    # This bot uses no chance, so a game played here says what the page must show.
    game, saver = Game(RICH, seed=2), SPEC.bots["saver"](Stream(0, "test"))
    shortcuts = dict(BUTTONS.values())
    while not game.over:
        seat = game.roller
        move = saver.choose(Turn(game, seat))
        if seat == 0:
            expect(page.locator(f'.spot[aria-label^="{game.describe(0, move)}"]')).to_be_visible()
            if move not in shortcuts:
                tab_to(page, f"^{game.describe(0, move)}", backwards=game.round > 1)
            key(page, shortcuts.get(move, "Enter"))
            expect(page.locator(".ks :focus")).to_have_count(1)
        game.play(seat, move)
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    expect(page.locator(".unseen[aria-live]")).to_contain_text("You bought the last Upgrade")
    page.reload()
    expect(page.locator(".players")).to_contain_text(f"{game.booths[0].coins} coin")
    expect(page.locator(".players")).to_contain_text("6 of 6 Upgrades")


def test_on_a_phone_a_card_is_read_then_bought_and_the_companion_adds_up(open_screen):
    page = open_screen("game=booth&tab=play&seed=1&seats=you,you", PHONE)
    game = Game(seed=1)
    game.play(0, Roll())
    # "Buy nothing" takes this button's place, and a slow double tap must not press it.
    page.get_by_role("button", name="Roll one die").click()
    settle(page)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settle(page)
    expect(page.locator(".log")).to_contain_text(f"Ana rolled {game.number}.")
    tap(page, "market", "Chocolate Bars")
    page.locator(".prompt").get_by_role("button", name="Buy Chocolate Bars").click()
    expect(page.locator(".log")).to_contain_text("Ana bought Chocolate Bars for 2 coins.")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    press(page, "Pages for")
    press(page, "At the table")
    press(page, "1", exact=True)
    expect(page.locator(".payments li")).to_have_text(
        ["Ana earned 1 coin from Newspapers.", "Ben earned 1 coin from Newspapers."]
    )
