"""Double clicks, Back, two tabs, a lost connection and a nonsense link, in the real app."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import eventually, go, leave, press, settle
from tests.browser.relay import Relay

RUSH = "game=rush&scenario=2&players=2&seed=7&tab=play&seats=you,you"


def start(page):
    page.locator(".veil").get_by_role("button", name="Start").click()
    press(page, "Take the order")


def dishes(page):
    return page.get_by_role("button", name="Your dish")


def click_twice(page, control):
    """A person's double click, which is slow enough for the page to change between its halves."""
    control.hover()
    for count in 1, 2:
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        settle(page)


def test_back_a_double_click_a_second_tab_and_a_nonsense_link_lose_nothing(visit):
    page = visit(RUSH)
    start(page)
    page.get_by_role("link", name="Set up").dblclick()
    expect(page.get_by_text("Step 1 of")).to_be_visible()
    page.go_back()
    expect(dishes(page)).to_have_count(1)

    # "Show me" turns into "Do it", and Close opens where Share was.
    click_twice(page, page.get_by_role("button", name="Show me"))
    expect(page.get_by_role("button", name="Do it")).to_be_visible()
    expect(page.locator(".log li")).to_have_count(1)
    click_twice(page, page.get_by_role("button", name="Share"))
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Share")).to_be_focused()

    other = page.context.new_page()
    other.goto(page.url)
    settle(other)
    press(other, "Take the order")
    expect(dishes(page)).to_have_count(2)
    leave(other)

    page.evaluate(
        "history.pushState(null, '', '?game=rush&scenario=<b>9'); history.pushState(null, '', '?')"
    )
    page.go_back()
    expect(page.get_by_text("must be a whole number from 1 to 8, not '<b>9'")).to_be_visible()


@pytest.fixture
def relay(app):
    with Relay(app) as line:
        yield line


def test_a_cut_connection_mends_itself_and_a_stopped_kernel_needs_one_click(relay, new_page):
    page = new_page()
    page.goto(f"{relay.url}?{RUSH}")
    settle(page)
    start(page)

    # The server makes this move, but the line goes before its answer is seen.
    relay.deaf = True
    page.get_by_role("button", name="Take the order").first.click()
    eventually(lambda: page.title() and relay.lost_bytes > 10_000, "the answer")
    relay.cut()
    expect(page.get_by_text("The connection dropped")).to_be_visible()
    relay.mend()
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
    expect(page.get_by_text("The connection dropped")).to_have_count(0)
    expect(dishes(page)).to_have_count(1)
    press(page, "Resume")
    press(page, "Take the order")

    page.wait_for_function("document.querySelector('.clock').textContent <= '3:55'")
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    with page.expect_navigation():
        page.get_by_role("button", name="Reload and go on").click()
    expect(dishes(page)).to_have_count(2)
    assert page.locator(".clock").inner_text() <= "3:55"
    go(page, "tab=things")
    expect(page.locator(".thing")).to_have_count(1)
