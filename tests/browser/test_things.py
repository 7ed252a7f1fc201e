"""Two tabs on one browser's real storage, until it is full."""

import re

from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.driver import go, leave, press, settle

FILL = """() => {
    for (let size = 1 << 22, n = 0; size >= 1; n++) {
        try { localStorage.setItem(`filler ${n}`, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""
# A write that this page has not heard of yet, made after its tap has left.
RACE = """() => {
    const key = Object.keys(localStorage).find(key => key.includes("/thing/"))
    document.querySelector('[data-do="[\\\\"number\\\\",4]"]').click()
    const theirs = localStorage[key].replace('"stamp": "', '"stamp": "0')
    localStorage[key] = theirs.replace('"number": 1', '"number": 5')
}"""


def test_two_tabs_share_a_sheet_and_a_full_browser_says_so(visit):
    page = visit("game=booth&players=3&tab=table")
    press(page, "1", exact=True)
    other = page.context.new_page()
    other.goto(page.url)
    settle(other)
    press(other, "Edit Ana")
    for name in "Zoë 🙂", "Zoë 🙃":
        other.get_by_label("Name").fill(name)
        other.get_by_label("Name").blur()
        expect(page.get_by_text(f"{name} rolled 1")).to_be_visible()

    page.evaluate(RACE)
    expect(page.locator(".notice")).to_contain_text("Another tab changed this")
    for tab in page, other:
        expect(tab.get_by_text("rolled 5")).to_be_visible()
    go(other, "tab=things")
    expect(other.locator(".thing")).to_have_count(2)

    go(page, "tab=course&lesson=1")
    press(page, "Discuss")
    go(other, "tab=course&lesson=1")
    for tab, words in (page, "Ada"), (other, " and Bo"), (page, " and Cy"):
        box = tab.locator("[data-input]").first
        box.press("End")
        box.press_sequentially(words)
        for each in page, other:
            expect(each.locator("[data-input]").first).to_have_value(
                re.compile(f"^Ada.*{words[3:]}$")
            )
    expect(box).to_have_value("Ada and Bo and Cy")
    go(other, "tab=things")

    page.evaluate(FILL)
    go(page, "game=rush&tab=cards")
    table = b"name,kind,plate,ingredients\n" + b"Soup,friend,small,meat\n" * 20
    with page.expect_download():
        file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": table}
        page.locator("input[type=file]").set_input_files(file)
        press(page, "Save it as a file")
    expect(page.locator(".unsaved")).to_be_visible()
    expect(page.locator(".notice")).not_to_contain_text("in use")
    press(other, "Delete The Best Booth")
    press(page, "Make room")
    assert serious_faults(page) == []
    other.evaluate(
        "Object.keys(localStorage).forEach(k => /^filler/.test(k) && delete localStorage[k])"
    )
    press(other, "Undo")
    expect(page.locator(".unsaved")).to_have_count(0)
    expect(other.locator(".thing")).to_have_count(4)
    leave(other)
