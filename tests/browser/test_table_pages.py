from playwright.sync_api import expect

from tests.browser.driver import PHONE, press


def test_on_a_phone_a_typed_sum_counts_and_the_next_thing_to_press_is_in_view(open_screen):
    page = open_screen("game=rally&tab=table&players=6&races=2&seed=1", PHONE)
    press(page, "Draw the locations")
    expect(page.locator(".finishers")).to_be_in_viewport(ratio=0.99)
    for seat in range(6):
        page.locator(f"[name='changes {seat}']").fill("5")
    page.locator("[name='penalty 0']").press_sequentially("4+2")
    press(page, "add it up")
    expect(page.locator(".standings li").first).to_contain_text("penalty +6")
    draw = page.get_by_role("button", name="Draw the locations")
    expect(draw).to_be_in_viewport(ratio=0.99)
    assert draw.bounding_box()["height"] >= 44
