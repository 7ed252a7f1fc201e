"""A house rule, from its blanks on a phone to a game in somebody else's browser."""

import re

from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.driver import PHONE, press, settle, stored_games

LONG = 90_000
SENTENCE = "When a player rolls, if the number is at most 12, each other player pays that player"


def test_build_a_rule_watch_it_fire_compare_it_and_play_it_from_its_link(visit):
    clipboard = ["clipboard-read", "clipboard-write"]
    page = visit("game=booth&tab=tinker&_games=20&_measure=rounds", PHONE, permissions=clipboard)
    press(page, "Invent a rule")
    press(page, "Start a new rule")
    press(page, "only if")
    menus = {"The test": "at most", "What happens": "pays coins", "Who": "each other player"}
    for label, option in (menus | {"To whom": "to that player"}).items():
        page.get_by_label(label, exact=True).select_option(label=option)
        settle(page)
    for label, text in ("The number to test against", "12"), ("How much", "2"), ("Name it", "Toll"):
        page.get_by_label(label, exact=True).fill(text)
        page.get_by_label(label, exact=True).blur()
        settle(page)
    expect(page.locator(".reads")).to_contain_text(SENTENCE)
    assert serious_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    press(page, "Show me")
    shown = page.get_by_role("dialog", name="Toll in a bot game")
    expect(shown.locator(".caption")).to_contain_text("Toll: Ben paid Ana 2 coins.")
    press(page, "Close")

    press(page, "Run the comparison")
    expect(page.locator(".finding")).to_contain_text("ith “Toll”, ")
    # The tap that copies the link is also what ends the typing.
    page.get_by_label("How much", exact=True).fill("3")
    page.get_by_role("button", name="Copy a link").tap()
    expect(page.locator(".notice")).to_contain_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")

    friend = visit(link.partition("?")[2])
    expect(friend.locator(".changed-rules summary")).to_contain_text(SENTENCE)
    press(friend, "Roll one die")
    expect(friend.locator(".log")).to_contain_text("Toll: Ben paid you 3 coins.")
    assert stored_games(friend)[0].rules.house_rules[0].name == "Toll"
    press(friend, "New game")
    assert friend.locator(".new-game .choices").evaluate("e => e.scrollWidth <= e.clientWidth")


def test_a_cards_rule_and_what_was_last_typed_outlast_a_reload(open_screen):
    page = open_screen("game=booth&tab=cards", PHONE)
    press(page, "Milk")
    press(page, "Give it a house rule")
    page.locator("[name=cost]").fill("7")
    expect(page).to_have_url(re.compile("cost%22%3A.{1,3}%227"))
    page.reload()
    expect(page.locator(".reads")).to_contain_text("this card, that player gains 1 coin.")
    expect(page.locator("[name=cost]")).to_have_value("7")


def test_break_a_game_find_the_loophole_and_mend_the_rule(open_screen):
    page = open_screen("game=booth&tab=tinker&_games=20")
    press(page, "Invent a rule")
    press(page, "Piggy bank")
    press(page, "Run the comparison")
    finding = page.locator(".finding")
    expect(finding).to_contain_text("could not notice")
    page.get_by_role("button", name="Find a loophole").click()
    expect(finding).to_contain_text(
        re.compile(r"Never buy a Product: that wins 9\d%"), timeout=LONG
    )
    assert serious_faults(page) == []
    page.reload()
    press(page, "Watch a game")
    expect(page.get_by_role("dialog").locator(".stage")).to_be_visible()
    press(page, "Close")

    page.get_by_label("How much", exact=True).fill("1")
    page.get_by_label("How much", exact=True).blur()
    expect(page.locator(".reads")).to_contain_text("gains 1 coin.")
    page.get_by_label("Look for up to").select_option("10")
    settle(page)
    page.get_by_role("button", name="Find a loophole").click()
    expect(finding).to_contain_text("No loophole was found. It tried", timeout=LONG)
    expect(page.get_by_role("link", name="Play against it")).to_have_count(0)
