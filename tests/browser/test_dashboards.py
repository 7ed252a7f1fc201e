"""The three dashboards under Voila and `panel serve`, and somebody's own notebook."""

import re

import pytest
from playwright.sync_api import expect

from kitchen_ui.hosts.files import APPS
from tests.browser import driver

CURSORS = """() => Bokeh.documents.flatMap(each => [...each.all_models])
    .filter(model => model.type === "Span").map(span => span.location)"""
POINTS = """() => Bokeh.documents.flatMap(each => [...each.all_models])
    .some(model => model.data?.high?.length && model.data.n.at(-1) === 40)"""
SLIP = """
from kitchen_core import booth
setup = ui.Setup(booth.Game())
setup.observe(lambda change: no_such_name, "step")
pn.Column(ui.Heading("Mine"), setup).servable()
"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    own = tmp_path_factory.mktemp("served") / "slip.ipynb"
    driver.write_notebook(own, "import panel as pn, kitchen_ui as ui", SLIP)
    with driver.panel_serve(APPS / "watch.ipynb", APPS / "bench.ipynb", own) as server:
        yield server


@pytest.fixture(params=["voila", "panel serve"])
def dashboard(request, new_page):
    def opened(name):
        page = new_page()
        if request.param == "voila":
            page.goto(f"{request.getfixturevalue('app').url}{name}.ipynb")
        else:
            page.goto(f"{request.getfixturevalue('served').url}{name}")
        expect(page.locator("[data-drawn]").first).to_be_visible()
        return page

    return opened


def test_from_the_home_page_through_set_up_and_mechanics_to_a_game(visit):
    page = visit("", driver.PHONE)
    page.get_by_role("link", name="Scenario by scenario").click()
    page.get_by_role("combobox", name="Scenario").select_option(index=1)
    expect(page.locator(".checklist .tag.new").first).to_be_visible()
    page.get_by_role("button", name="Next ›").click()
    expect(page.get_by_text("Step 2 of")).to_be_visible()
    page.get_by_role("button", name="On to the new rules").click()
    expect(page.locator(".caption.good")).to_contain_text("Watch it again")
    page.get_by_role("button", name="On to the game").click()
    page.locator(".veil").get_by_role("button", name="Start").click()
    page.get_by_role("button", name="Take the order").first.click()
    expect(page.locator(".log")).to_contain_text("You took the order")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    # Sand must not run out behind a closed tab.
    page.get_by_role("tab", name="1. Set up").click()
    expect(page.get_by_role("button", name="Resume", include_hidden=True)).to_be_attached()


def test_the_charts_follow_the_replay_and_a_click_on_one_moves_the_board(dashboard):
    page = dashboard("watch")
    page.get_by_role("button", name="One move on").click()
    page.wait_for_function(f"String(({CURSORS})()) === '1,1'")
    chart = page.locator(".bk-Figure").last
    chart.click(position={"x": 0.8 * chart.bounding_box()["width"], "y": 100})
    expect(page.locator(".caption")).to_contain_text(re.compile(r"After move \d\d of"))
    move, moves = map(int, re.findall(r"\d+", page.locator(".caption strong").inner_text()))
    assert 0.7 < move / moves < 0.9
    page.wait_for_function(f"String(({CURSORS})()) === '{move},{move}'")
    page.get_by_role("button", name="Watch", exact=True).click()
    page.wait_for_function(f"({CURSORS})()[0] > {move + 1}")
    page.get_by_label("Game", exact=True).select_option(label="The Best Booth")
    expect(page.locator(".caption")).to_contain_text("Next move (Ana)")


def test_the_bench_plays_and_measures_a_turned_knob(dashboard):
    page = dashboard("bench")
    page.get_by_label("Start from").select_option(label="The Best Booth")
    page.get_by_label("Upgrades to win slider").press("Home")
    expect(page.locator(".match .score")).to_contain_text("First to buy 1 ")
    page.get_by_label("Measure", exact=True).select_option("rounds")
    page.get_by_label("Games", exact=True).select_option("20")
    page.get_by_role("button", name="Compare").click()
    expect(page.locator(".finding")).to_contain_text(re.compile(r"^With upgrades .* change of −\d"))
    page.wait_for_function(POINTS)
    page.get_by_role("button", name="Watch a game").click()
    expect(page.get_by_role("dialog")).to_contain_text("The end")


def test_under_panel_serve_a_phone_fits_and_a_mistake_shows_its_line(served, new_page):
    page = new_page(driver.PHONE)
    page.goto(f"{served.url}slip")
    page.wait_for_function("innerWidth === 390")
    page.get_by_role("button", name="Next ›").click()
    expect(page.locator(".aside pre")).to_contain_text("lambda change: no_such_name")


def test_kitchen_app_serves_anybodys_notebook_and_a_reload_shows_an_edit(new_page, tmp_path):
    file = tmp_path / "my café.ipynb"
    driver.write_notebook(
        file,
        "import panel as pn\npn.extension()",
        "box = pn.widgets.Checkbox(label='Tick')\n"
        "pn.Row(box, pn.bind(lambda ticked: f'Ticked: {ticked}', box)).servable()",
    )
    with driver.Server("app", file.name, cwd=tmp_path) as server:
        page = new_page()
        page.goto(server.url)
        page.get_by_role("checkbox").check()
        expect(page.get_by_text("Ticked: True")).to_be_visible()
        expect(page.locator("body")).to_have_css("background-color", "rgb(250, 245, 238)")
        driver.write_notebook(file, "pans = 0\n3 / pans")
        page.reload()
        expect(page.get_by_text("ZeroDivisionError").first).to_be_visible()
        file.write_text("{", encoding="utf-8")
        page.reload()
        expect(page.get_by_text("is damaged")).to_be_visible()
