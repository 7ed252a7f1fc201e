"""`kitchen site`: the app on Pyodide, from a plain file server."""

import shutil
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch
from urllib.parse import parse_qsl, urlencode

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from kitchen_core import BadInput
from kitchen_core.formats import course_folder
from kitchen_ui.hosts.site import build, first_pages
from kitchen_ui.hosts.site.build import write_site
from tests.browser.driver import PATIENCE, PHONE, go, press, settle
from tests.source import ROOT
from tests.ui.visitor import Visitor

GAME = "game=rush&scenario=1&players=2&seed=7"
#: Looks for an update, and gives the state in which its download ends.
UPDATE = """async () => {
    const {installing} = await (await navigator.serviceWorker.ready).update()
    return new Promise(done => installing.onstatechange = () => done(installing.state))
}"""


class PlainHost(SimpleHTTPRequestHandler):
    """Like an old host, it knows neither WebAssembly nor .mjs."""

    def guess_type(self, path):
        unknown = str(path).endswith((".wasm", ".mjs"))
        return "application/octet-stream" if unknown else super().guess_type(path)

    def copyfile(self, *files):
        # A page that is closed leaves its downloads.
        with suppress(ConnectionError):
            super().copyfile(*files)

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


@pytest.fixture(scope="module")
def contents():
    """A build takes half a minute, so the tests share one."""
    if not shutil.which("npm"):
        pytest.skip("npm fetches Pyodide, and is not installed")
    # First pages for a laptop are made in the same way, and would take as long again.
    with (
        patch.object(course_folder, "in_use", ROOT / "tests/samples/course-1"),
        patch.object(first_pages, "_WIDTHS", {"narrow": 390}),
    ):
        return build._contents(None)


def publish(folder, contents, mark=""):
    """`mark` makes it another build, which says so in its pages."""
    app, beside, pages = contents
    marked = app["page.js"] + f"\nwindow.edition = {mark!r}".encode()
    with patch.object(build, "_contents", lambda _: (app | {"page.js": marked}, beside, pages)):
        write_site(folder)


def test_first_pages_stand_in_for_python_and_a_tap_on_one_is_kept(new_page, tmp_path, contents):
    publish(tmp_path, contents)
    page, let_through = new_page(PHONE, locale="es", service_workers="block"), threading.Event()

    class SlowHost(PlainHost):
        def do_GET(self):
            if self.path.endswith("python.bin"):
                let_through.wait(PATIENCE)
            super().do_GET()

    with hosted(tmp_path, SlowHost) as url:
        page.goto(url)
        expect(page.locator(".home h1")).to_contain_text("Aprende")
        expect(page.get_by_role("status")).to_have_text("Abriendo la cocina…")
        page.get_by_label("Idioma").select_option("English")
        page.get_by_role("link", name="Two sittings").tap()
        expect(page.locator("main h1")).to_contain_text("Scenario 4")
        page.get_by_role("link", name="Play", exact=True).last.tap()
        expect(page.locator(".still svg")).to_be_visible()
        # An impatient second tap on Start must not pause the game again.
        for _ in range(2):
            page.locator(".veil").get_by_role("button", name="Start").tap()
            page.wait_for_timeout(600)
        let_through.set()
        settle(page)
        expect(page.get_by_role("button", name="Pause")).to_be_visible()
        expect(page.locator("#opening, .still, .kept").filter(visible=True)).to_have_count(0)
        expect(page.locator(".crumb")).to_contain_text("Two sittings")


def test_every_chapter_link_that_the_app_gives_has_a_first_page(contents):
    links = [each["href"] for each in Visitor().page.select(".path a, .ways a")]
    addresses = (sorted(p for p in parse_qsl(link[1:]) if p[0] != "players") for link in links)
    assert len(links) > 70 and {*map(urlencode, addresses)} <= contents[2].keys()


def test_it_opens_offline_and_an_update_arrives_whole_or_not_at_all(new_page, tmp_path, contents):
    publish(tmp_path, contents, "first")
    page = new_page()

    def reloaded():
        page.reload()
        settle(page)
        expect(page.get_by_role("button", name="Your dish")).to_have_count(1)
        return page.evaluate("window.edition")

    with hosted(tmp_path) as url:
        page.goto(f"{url}?{GAME}&tab=play&seats=you,you")
        settle(page)
        page.locator(".veil").get_by_role("button", name="Start").click()
        press(page, "Take the order")
        page.wait_for_function("navigator.serviceWorker.controller")
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []

        # An upload that has been cut off: the old build is gone, and the new one is not all there.
        publish(tmp_path, contents, "second")
        (pack,) = tmp_path.glob("build-*/python.bin")
        whole = pack.read_bytes()
        pack.write_bytes(whole[:1000])
        assert page.evaluate(UPDATE) == "redundant"
        assert reloaded() == "first"

        pack.write_bytes(whole)
        page.evaluate("navigator.serviceWorker.ready.then(each => each.update())")
        expect(page.locator(".notice")).to_contain_text("A new version is ready")
    assert reloaded() == "second"
    go(page, "game=rush&tab=table")
    expect(page.get_by_role("timer")).to_be_visible()


def test_a_visit_with_no_server(new_page, tmp_path, contents):
    publish(tmp_path / "our class" / "kitchen", contents)
    page, errors = new_page(service_workers="block"), []
    page.on("console", lambda said: "Traceback" in said.text and errors.append(said.text))
    with hosted(tmp_path) as root:
        page.goto(f"{root}our class/kitchen/?{GAME}&tab=play&seats=you,you")
        settle(page)
    # The host has gone: all the rest runs in the browser.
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

    go(page, f"{link}&lang=es")
    press(page, "Reglas", exact=True)
    page.get_by_role("searchbox").fill("puedo poner sal despues de cosinar")
    expect(page.locator(".finder .answer h3").first).to_have_text("Especias")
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
