"""The app with no server.

Python's file server serves what `kitchen site` writes on loopback, so the times leave out the
download. Bare Pyodide is its npm package unchanged, started in a worker until it has run `1`.
Headless Chromium takes turns between them, and each time is a median of five. A first visit has a
new profile. The board is Kitchen Rush scenario 4, drawn and answering taps. It needs npm.
"""

import gzip
import shutil
import statistics
import tempfile
from collections import defaultdict
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

from kitchen_ui.hosts.site import supplies
from kitchen_ui.hosts.site.build import write_site
from tests.bench import Figure
from tests.bench.app import LINK, TAP
from tests.browser import driver
from tests.browser.test_site import PlainHost, hosted

RUNS, MOST_TIMES_BARE, SECONDS_TO_PAINT = 5, 1.3, 0.5
_BARE = {
    "index.html": b"""<!doctype html><body><script>new Worker("bare.mjs", {type: "module"})
        .onmessage = () => document.body.dataset.drawn = 1</script>""",
    "bare.mjs": b"""import {loadPyodide} from "./pyodide.mjs"
        postMessage((await loadPyodide()).runPython("1"))""",
}
#: Notes when there is first something on the page, and a drawn board, at the frame after each.
_WATCH = """window.seen = {}
    new MutationObserver(() => {
        for (const [what, selector] of [["page", ".ks main"], ["board", "[data-drawn]"]])
            if (!(what in seen) && document.querySelector(selector)) {
                seen[what] = 0
                requestAnimationFrame(() => setTimeout(() => seen[what] = performance.now() / 1000))
            }
    }).observe(document, {subtree: true, childList: true, attributeFilter: ["data-drawn"]})"""


class UsualHost(PlainHost):
    guess_type = SimpleHTTPRequestHandler.guess_type


def seconds_to(page, what):
    return page.wait_for_function(f"window.seen?.{what}", polling=200).json_value()


def visits(browser, url, what, again=False):
    """The seconds of a first visit, and then of a second."""
    page = driver.new_page(browser)
    page.context.unroute_all()
    page.add_init_script(_WATCH)
    page.goto(url, wait_until="commit")
    yield seconds_to(page, what)
    if again:
        page.evaluate("location.pathname.includes('bare') || navigator.serviceWorker.ready.then()")
        page.goto("about:blank")
        page.goto(url, wait_until="commit")
        yield seconds_to(page, what)
    page.context.close()


def timings(root):
    found = defaultdict(list)
    with hosted(root, UsualHost) as url, driver.chromium() as browser:
        boards = {"bare": "bare/", "en": f"site/{LINK}", "es": f"site/{LINK}&lang=es"}
        for _ in range(RUNS):
            for name, link in boards.items():
                for nth, seconds in enumerate(visits(browser, url + link, "board", again=True)):
                    found[name, nth].append(seconds)
            for name, link in {
                "home": "",
                "chapter": "?game=rush&scenario=4&tab=new",
                "board": LINK,
            }.items():
                found[name] += visits(browser, f"{url}site/{link}", "page")
        page = driver.new_page(browser)
        page.goto(f"{url}site/{LINK}")
        driver.settle(page)
        page.locator(".veil").get_by_role("button", name="Start").click()
        driver.press(page, "Take the order")
        found["tap"] = [page.evaluate(TAP, "Your dish") for _ in range(9)]
    return {name: statistics.median(each) for name, each in found.items()}


def measure():
    if not shutil.which("npm"):
        yield Figure("The site", "not measured: npm is not installed")
        return
    with tempfile.TemporaryDirectory() as folder:
        site, bare = Path(folder, "site"), Path(folder, "bare")
        size = write_site(site)
        bare.mkdir()
        for name, content in (supplies.runtime(None, bare) | _BARE).items():
            (bare / name).write_bytes(content)
        needed = (f for f in site.rglob("*") if f.is_file() and "first" not in f.parts)
        packed = sum(len(gzip.compress(file.read_bytes(), 6)) for file in needed)
        took = timings(folder)
    yield Figure(
        "The folder", f"{size / 1e6:.0f} MB. A first visit fetches {packed / 1e6:.0f} MB, gzipped."
    )
    for name, about in {
        "home": "the home page",
        "chapter": "a chapter",
        "board": "a still board",
    }.items():
        yield Figure(
            f"First paint of {about}",
            f"{took[name]:.2f} s",
            f"{SECONDS_TO_PAINT} s",
            took[name] <= SECONDS_TO_PAINT,
        )
    for nth, visit in enumerate(("first visit", "second visit")):
        yield Figure(f"Bare Pyodide, {visit}", f"{took['bare', nth]:.2f} s")
        for code, name in ("en", "English"), ("es", "Spanish"):
            times = took[code, nth] / took["bare", nth]
            yield Figure(
                f"A playable board in {name}, {visit}",
                f"{took[code, nth]:.2f} s, or {times:.2f} times bare Pyodide's",
                f"{MOST_TIMES_BARE} times",
                times <= MOST_TIMES_BARE,
            )
    yield Figure("Tap to paint", f"{took['tap']:.0f} ms")
