"""Playing with no pointer."""

import re

from tests.browser.driver import settle

_FOCUSED = "(e => e.getAttribute('aria-label') ?? e.textContent)(document.activeElement)"
_MOST_STOPS = 100


def key(page, *names):
    """Presses may run ahead of the server's answers."""
    for name in names:
        page.keyboard.press(name)
    settle(page)


def tab_to(page, label, backwards=False):
    """Press Tab until the focus is on a control whose label matches this pattern."""
    for _ in range(_MOST_STOPS):
        if re.match(label, page.evaluate(_FOCUSED)):
            return
        page.keyboard.press("Shift+Tab" if backwards else "Tab")
    raise AssertionError(f"Tab never reached {label}.")
