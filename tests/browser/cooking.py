"""A cook who plays scenario 1 by the labels on the board."""

import re

from playwright.sync_api import expect

from tests.browser.driver import press, settle

SCENARIO_1 = "game=rush&scenario=1&players=2&seed=7&tab=play"


def next_tap(page):
    """What a cook does next, going only by the labels on the board."""
    labels = page.locator(".spot").evaluate_all("spots => spots.map(spot => spot.ariaLabel)")
    dishes = [label for label in labels if label.startswith("Your dish")]
    needs = next((label.partition("Needs")[2] for label in dishes if "Needs" in label), None)
    if needs is None:
        seated = any(label.startswith("Take the order") for label in labels)
        return None if len(dishes) == 2 else "Take the order" if seated else "Reception:"
    for food in re.findall("cheese|bread|pasta|salad|meat|vegetable", needs):
        in_stock = (re.match(f"Pick {food}.* in (.*): [1-9]", label) for label in labels)
        return next(found[1] for found in in_stock if found) + ":"
    return "Stoves:"


def tap(page, name):
    # The corner of a room is clear of the pieces in it.
    page.get_by_role("button", name=re.compile(f"^{name}")).first.click(position={"x": 12, "y": 12})
    settle(page)


def win_scenario_1(page, meanwhile=lambda: None):
    """`meanwhile` happens once the game has begun."""
    press(page, "Wait for me")
    page.locator(".veil").get_by_role("button", name="Start").click()
    press(page, "Pause")
    meanwhile()
    while not page.get_by_text("Time! Shift 1 is over").count():
        if page.get_by_text("Your sand is running").count() or not (name := next_tap(page)):
            press(page, "Step to the next moment")
        else:
            tap(page, name)
            expect(page.locator(".note.bad")).to_have_count(0)
    press(page, "Next: Goal")
    expect(page.locator(".reckoning")).to_contain_text("You: Meals 2 of 2")
    press(page, "Done")
    expect(page.get_by_role("heading", name="The team wins!")).to_be_visible()
