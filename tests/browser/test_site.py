"""`kitchen site`: the app on Pyodide, from a plain file server."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from kitchen_core import BadInput
from kitchen_core.formats import course_folder
from kitchen_ui.hosts.site.build import write_site
from tests.browser.driver import press, settle
from tests.source import ROOT
from tests.ui.visitor import Visitor

GAME = "game=rush&scenario=1&players=2&seed=7"


class PlainHost(SimpleHTTPRequestHandler):
    """Like an old host, it knows neither WebAssembly nor .mjs."""

    def guess_type(self, path):
        unknown = str(path).endswith((".wasm", ".mjs"))
        return "application/octet-stream" if unknown else super().guess_type(path)

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder, host=PlainHost):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(host, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def go(page, link):
    page.evaluate("link => history.pushState(null, '', '?' + link)", link)
    page.evaluate("dispatchEvent(new PopStateEvent('popstate'))")
    settle(page)


@pytest.mark.skipif(not shutil.which("npm"), reason="npm fetches Pyodide, and is not installed")
def test_a_visit_with_no_server(new_page, tmp_path, monkeypatch):
    monkeypatch.setattr(course_folder, "in_use", ROOT / "tests/samples/course-1")
    write_site(tmp_path / "our class" / "kitchen")
    page, errors = new_page(), []
    page.on("console", lambda said: "Traceback" in said.text and errors.append(said.text))
    with hosted(tmp_path) as root:
        page.goto(f"{root}our class/kitchen/?{GAME}&tab=play&seats=you,you")
        settle(page)
        page.locator(".veil").get_by_role("button", name="Start").click()
        press(page, "Take the order")
        page.reload()
        settle(page)
    # The host has gone: all the rest runs in the browser.
    expect(page.get_by_role("button", name="Your dish")).to_have_count(1)

    press(page, "Learn", exact=True)
    page.get_by_role("button", name="Reception").first.click(position={"x": 14, "y": 14})
    expect(page.locator(".note.good").get_by_label("3 of 3 stars")).to_be_visible()

    press(page, "Rules", exact=True)
    page.get_by_role("searchbox").fill("can i add salt after cookign")
    expect(page.locator(".finder .answer h3").first).to_have_text("Spices")
    page.keyboard.press("Escape")

    # The teacher's own lesson, on their own game.
    go(page, "tab=course&lesson=15")
    expect(page.get_by_text("Does the first to roll win more?")).to_be_visible()

    # A seed gives the same game in the browser's 32-bit Python as in the installed one.
    link = "game=rush&scenario=3&players=2&seed=5&tab=debrief"
    twin = Visitor(link)
    twin.press("Look back on a bots’ game")
    go(page, link)
    press(page, "Look back on a bots’ game")
    expect(page.locator(".review h1")).to_have_text(twin.page.select_one(".review h1").get_text())
    timeline = twin.page.select_one(".timeline svg")["aria-label"]
    expect(page.get_by_role("img", name=timeline)).to_be_visible()
    page.locator(".timeline .spot").first.click()
    expect(page.locator(".at-moment")).to_be_visible()

    go(page, "game=booth&tab=tinker&_games=20&_measure=rounds")
    page.get_by_label("Upgrades to win slider").press("Home")
    expect(page.get_by_text("What if we play with upgrades to win 1?")).to_be_visible()
    press(page, "Run the comparison")
    expect(page.locator(".finding")).to_contain_text("a change of −")
    with page.expect_download() as download:
        press(page, "Excel")
    with download.value.path().open("rb") as book:
        assert max(sheet.max_row for sheet in load_workbook(book)) > 40
    press(page, "Invent a rule")
    press(page, "Piggy bank")
    press(page, "Show me")
    expect(page.locator(".firing .story")).to_contain_text("gained 15 coins")
    assert errors == []


def test_what_stands_in_the_way_is_named_and_nothing_is_overwritten(tmp_path, monkeypatch):
    mine, new = tmp_path / "index.html", tmp_path / "new"
    mine.write_text("My own page")
    with pytest.raises(BadInput, match="did not write"):
        write_site(tmp_path)
    with pytest.raises(BadInput, match="could not be written"):
        write_site(mine)
    with pytest.raises(BadInput, match=r"has no pyodide\.mjs"):
        write_site(new, pyodide=tmp_path)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BadInput, match=r"Install Node\.js"):
        write_site(new)
    assert list(tmp_path.iterdir()) == [mine] and mine.read_text() == "My own page"
