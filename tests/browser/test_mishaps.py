"""Double clicks, Back, two tabs, a lost connection and a nonsense link, in the real app."""

from playwright.sync_api import expect

from tests.browser.driver import leave, press, settle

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


def test_a_dropped_connection_mends_itself_and_a_stopped_kernel_needs_one_click(app, new_page):
    page, sockets = new_page(), []
    page.add_init_script(
        "WebSocket = class extends WebSocket { constructor(to) { super(to); window.line = this } }"
    )
    page.on("websocket", sockets.append)
    page.goto(f"{app.url}?{RUSH}")
    settle(page)
    start(page)

    page.context.set_offline(True)
    page.evaluate("line.close()")
    expect(page.get_by_text("The connection dropped")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
    expect(page.get_by_text("The connection dropped")).to_have_count(0)
    press(page, "Take the order")
    assert len(sockets) == 2

    page.evaluate("dispatchEvent(new Event('pagehide'))")
    with page.expect_navigation():
        page.get_by_role("button", name="Reload and go on").click()
    expect(dishes(page)).to_have_count(2)
