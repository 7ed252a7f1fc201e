"""A cook who plays scenario 1 by the labels on the board."""

import re

from tests.browser.driver import settle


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
