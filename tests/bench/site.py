"""The app with no server.

`kitchen site` writes a folder, and Python's file server serves it on loopback, so the times leave
out the download. Headless Chromium opens Kitchen Rush scenario 4 once in a new profile, and
reloads once. Tap to paint is the median of nine taps. It needs npm.
"""

import gzip
import shutil
import statistics
import tempfile
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

from kitchen_ui.hosts.site.build import write_site
from tests.bench import Figure
from tests.bench.app import LINK, TAP, timed
from tests.browser import driver
from tests.browser.test_site import PlainHost, hosted


class UsualHost(PlainHost):
    guess_type = SimpleHTTPRequestHandler.guess_type


def to_board(page, arrive):
    arrive(wait_until="commit")
    page.wait_for_function("document.querySelector('[data-drawn]')")


def measure():
    if not shutil.which("npm"):
        yield Figure("The site", "not measured: npm is not installed")
        return
    with tempfile.TemporaryDirectory() as folder:
        size = write_site(Path(folder))
        files = [path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()]
        packed = sum(len(gzip.compress(content, 6)) for content in files)
        yield Figure("The folder", f"{size / 1e6:.1f} MB ({packed / 1e6:.1f} MB gzipped)")
        with hosted(folder, UsualHost) as url, driver.chromium() as browser:
            page = driver.new_page(browser)
            page.context.unroute_all()
            first = timed(lambda: to_board(page, partial(page.goto, url + LINK)))
            yield Figure("Link to board", f"{first:.1f} s")
            yield Figure("Reload to board", f"{timed(lambda: to_board(page, page.reload)):.1f} s")
            page.locator(".veil").get_by_role("button", name="Start").click()
            driver.press(page, "Take the order")
            taps = [page.evaluate(TAP, "Your dish") for _ in range(9)]
            yield Figure("Tap to paint", f"{statistics.median(taps):.0f} ms")
