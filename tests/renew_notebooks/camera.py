"""Waits for one output on Voila's page to be drawn, and photographs it."""

import time

from tests.browser.driver import PATIENCE
from tests.renew_notebooks import shrink
from tests.renew_notebooks.stored import CannotRenew

#: As wide as our Voila page gets. What is taller than the window is cut short.
WINDOW = {"viewport": {"width": 1140, "height": 1100}}
STYLES = """
    html, body.jp-Notebook, #rendered_cells { background: white !important }
    #rendered_cells > div { padding-bottom: 100vh !important }
    .jp-RenderedHTML > svg { max-width: 960px !important }
    .jp-RenderedSVG > * { max-width: 800px !important; max-height: 560px; width: auto }
    [data-live]::before {
        content: "This is a picture. Run the cell to use the real thing.";
        display: block; padding: 4px 2px; color: #645b52; font: italic 14px/18px Helvetica, Arial;
    }
"""
# Playwright carries a screenshot's styles into shadow DOM.
_NO_VEIL = ".ks .veil { display: none !important }"
_BUSY = (
    "[aria-busy=true]",
    ".ks:has(.content):not(:has(.content > *))",
    "[data-island=stage]:not([data-drawn])",
    ".pn-loading",
    ":text-is('Loading widget...')",
)
_BROKEN = (
    ".jupyter-widgets-error-widget",
    ":text-matches('^Error displaying widget')",
    "[data-mime-type='application/vnd.jupyter.stderr']",
    ".ks .notice.problem",
)
_QUIET_MS = 300
# Panel hides a tab by making it clear, which Playwright still calls visible.
_TEXTS_IN_SIGHT = """all => all
    .filter(each => each.checkVisibility({opacityProperty: true, visibilityProperty: true}))
    .map(each => (each.ariaLabel ?? each.innerText).trim())"""
_TO_TOP = """element => {
    element.scrollIntoView({behavior: "instant"})
    const {x, y, width, height} = element.getBoundingClientRect()
    return {x, y, width, height}
}"""


def photograph(output, live):
    """A Pillow image of the output's element, or None if a still one shows nothing."""
    output.wait_for(state="attached")
    if not live:
        return shrink.trimmed(*_screenshot(output)) if output.is_visible() else None
    deadline, last = time.monotonic() + PATIENCE, None
    while time.monotonic() < deadline:
        if problems := _texts(output, _BROKEN):
            last_line = problems[0].rpartition("\n")[2]
            raise CannotRenew(f"it shows an error: {last_line}")
        ready = output.is_visible() and not _texts(output, _BUSY)
        shot = _screenshot(output) if ready else None
        if shot and shot == last and shrink.trimmed(*shot):
            output.evaluate("element => element.dataset.live = ''")
            return shrink.trimmed(*_screenshot(output))
        last = shot
        output.page.wait_for_timeout(_QUIET_MS)
    state = "busy" if _texts(output, _BUSY) else "changing"
    if state == "changing" and not (last and shrink.trimmed(*last)):
        state = "blank"
    raise CannotRenew(f"it was still {state} after {PATIENCE} s")


def description(output):
    """What the picture shows, from the labels that it gives a screen reader."""
    return next(filter(None, _texts(output, ("[role=img][aria-label]", "h1", "h2", "h3"))), "")


def _texts(output, selectors):
    """Locators see into shadow DOM. What is in a hidden tab may never be drawn, so is left out."""
    # From its parent, because a widget that has not loaded says so in the output's own element.
    return output.locator("..").locator(", ".join(selectors)).evaluate_all(_TEXTS_IN_SIGHT)


def _screenshot(output):
    box = output.evaluate(_TO_TOP)
    room = WINDOW["viewport"]["height"] - box["y"]
    clip = box | {"height": min(box["height"], room)}
    shot = output.page.screenshot(clip=clip, animations="disabled", style=_NO_VEIL)
    return shot, box["height"] > room
