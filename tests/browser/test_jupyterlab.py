"""The kit inside JupyterLab, and inside Voila's own front end."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import kitchen_ui
from kitchen_core import registry
from kitchen_ui.hosts.files import PAGE_STYLES
from tests.browser.driver import Server, eventually, press, settle, write_notebook

LEAD, *_ = registry.games()
SOURCE = Path(kitchen_ui.__file__).parent
PARTS = """
import ipywidgets as w, panel as pn
from bokeh.models import ColumnDataSource
from bokeh.plotting import figure
import kitchen_ui as ui
from kitchen_core import booth, lab

replay, slider = ui.Replay(lab.simulate("booth", games=1).replay(0)), w.IntSlider()
w.link((slider, "value"), (replay, "step"))
board = ui.Board(booth.Game(seed=7), ["you", "you"])
moves, plot = ColumnDataSource({"x": [], "y": []}, name="moves"), figure(height=120)
plot.scatter(source=moves)
board.on_move(lambda events: moves.stream({"x": [board.step], "y": [len(events)]}))
board.on_move(lambda events: 1 / (2 - board.step))
knobs = ui.Knobs(booth.Rules(), only=["market_size"])
said = pn.bind(lambda rules: f"A market of {rules.market_size}", knobs)
w.VBox([slider, w.HBox([replay, board]), ui.as_widget(pn.Row(knobs, said, plot))])
"""
NOTEBOOKS = {
    "app": ["import kitchen_ui as ui\nui.app()"],
    "restarted": ["import kitchen_ui as ui\nui.app()"],
    "two": [f"import kitchen_ui as ui\nui.app('{game}', 'learn')" for game in ("booth", "rush")],
    "parts": [PARTS],
    "panels_way": [
        "import panel as pn, kitchen_ui as ui\nfrom kitchen_core import rally",
        "pn.extension(inline=True)",
        "pn.ipywidget(pn.Row(ui.Board(rally.Game(seed=1))))",
    ],
    "board": [
        "import kitchen_ui as ui\nfrom kitchen_core import rush",
        "ui.play(rush.Game(rush.Rules(scenario=2), players=2, seed=7), ['you', 'you'])",
    ],
}
# Safari gives the focus to the nearest thing around a clicked button that has a tabindex.
CLICK_AS_SAFARI = """() => addEventListener("mousedown", event => {
    const button = event.target.closest(".ks :is(button, a)")
    if (!button) return
    event.preventDefault()
    button.closest("[tabindex]").focus({preventScroll: true})
})"""
FOLLOW = """link => {
    const anchor = Object.assign(document.createElement("a"), {href: `?${link}`})
    anchor.dataset.go = ""
    document.querySelector(".ks").appendChild(anchor).click()
    anchor.remove()
}"""
# Copies the screen into a frame that has none of the host's styles, and compares each element.
RESTYLED = """({tags = [], classes = []}) => {
    const add = (parent, tag) => parent.appendChild(document.createElement(tag))
    const root = document.querySelector(".ks"), sample = add(root, "div")
    document.activeElement.blur()
    for (const tag of tags) add(sample, tag)
    for (const name of classes) add(sample, "div").className = name
    const frame = add(document.body, "iframe"), bare = frame.contentDocument
    frame.style.cssText = `position:fixed;border:0;width:${innerWidth}px;height:${innerHeight}px`
    bare.write(`<!doctype html><div style="width:${root.getBoundingClientRect().width}px"></div>`)
    bare.close()
    bare.body.firstChild.append(root.previousElementSibling.cloneNode(true), root.cloneNode(true))
    // Sizes and places follow from the rest. Language and selecting are the host's to say.
    const free = /^(width|height|(inline|block)-size|inset|top|right|bottom|left|grid-template|--)/
    const names = [...getComputedStyle(root)]
        .filter(name => !free.test(name) && !/origin|locale|user-select/.test(name))
    const ours = ".ks, .ks :not(svg *, [data-island=stage] *, option, style, script)"
    const copies = bare.querySelectorAll(ours), found = {}, seen = new Set()
    document.querySelectorAll(ours).forEach((element, index) => {
        const kind = `${element.localName}.${element.classList} ${element.type ?? ""}`
        if (seen.has(kind)) return
        seen.add(kind)
        for (const part of element.placeholder ? ["", "::placeholder"] : [""]) {
            const [here, there] = [element, copies[index]].map(e => getComputedStyle(e, part))
            for (const name of names) {
                const value = here.getPropertyValue(name)
                if (value === there.getPropertyValue(name)) continue
                found[`${name}: ${value}`] ??= kind + part
            }
        }
    })
    frame.remove()
    sample.remove()
    return found
}"""
LEAKS = """text => {
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(text)
    const selectors = ({cssRules}) => [...cssRules].flatMap(rule =>
        rule instanceof CSSStyleRule ? rule.selectorText.replace(/\\(.*?\\)/g, "").split(", ")
        : rule instanceof CSSConditionRule ? selectors(rule) : [])
    return selectors(sheet).filter(selector => !/^\\.ks($|[ .:])/.test(selector))
}"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """JupyterLab in its dark theme."""
    folder = tmp_path_factory.mktemp("lab")
    theme = folder / "SETTINGS/@jupyterlab/apputils-extension/themes.jupyterlab-settings"
    theme.parent.mkdir(parents=True)
    theme.write_text(json.dumps({"theme": "JupyterLab Dark"}), encoding="utf-8")
    (folder / "work").mkdir()
    for name, sources in NOTEBOOKS.items():
        write_notebook(folder / f"work/{name}.ipynb", *sources)
    private = {f"JUPYTERLAB_{name}_DIR": str(folder / name) for name in ("WORKSPACES", "SETTINGS")}
    with Server("notebooks", str(folder / "work"), env=private | {"JUPYTER_TOKEN": "t"}) as server:
        yield server


def run_all(page, lab, name):
    page.goto(f"{lab.url}lab/workspaces/{name}/tree/{name}.ipynb?token=t")
    expect(page.get_by_text(re.compile(r"\| Idle"))).to_be_visible()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu-item[data-command='runmenu:run-all']").click()


def found_in_source(pattern, *suffixes):
    files = [file for suffix in suffixes for file in SOURCE.rglob(f"*.{suffix}")]
    return {found for file in files for found in re.findall(pattern, file.read_text("utf-8"))}


def test_the_tour_draws_a_game_and_takes_moves_in_jupyterlab(lab, new_page):
    page = new_page()
    run_all(page, lab, "tour")
    expect(page.locator(".jp-OutputArea svg[aria-label*='salary']").last).to_be_attached()
    expect(page.locator(".jp-OutputArea svg[aria-label*='Rush board']")).to_be_attached()
    expect(page.get_by_text("official Jupyter news")).to_have_count(0)
    page.get_by_text("Now play on by hand").last.scroll_into_view_if_needed()
    settle(page)
    press(page, "Take the order")
    expect(page.locator(".ks").get_by_role("button", name="Your dish")).to_have_count(2)
    press(page, "Step to the next moment")
    cells = page.locator(".jp-Cell").count()
    # In a notebook, A would insert a cell.
    page.keyboard.press("a")
    expect(page.locator(".ks .log")).to_contain_text(re.compile("You took .* storeroom 1"))
    assert page.locator(".jp-Cell").count() == cells


def test_keys_stay_with_the_game_where_a_click_focuses_no_button(lab, new_page):
    page = new_page()
    run_all(page, lab, "board")
    settle(page)
    press(page, "Start")
    press(page, "Pause")
    page.evaluate(CLICK_AS_SAFARI)
    cells = page.locator(".jp-CodeCell").count()
    for clicked in page.get_by_role("button", name="Wait for me"), page.locator(".ks .score"):
        page.locator(".jp-CodeCell .cm-content").first.click()
        clicked.click()
        settle(page)
        # In a notebook, M would turn the cell into text, and the board would be gone.
        page.keyboard.press("m")
        assert page.locator(".jp-CodeCell").count() == cells
        expect(page.get_by_role("button", name="Hide the list of moves")).to_be_visible()
        press(page, "Hide the list of moves")


def test_after_a_restart_the_screen_says_to_run_the_cell_again(lab, new_page):
    page = new_page()
    run_all(page, lab, "restarted")
    settle(page)
    page.get_by_role("button", name="Restart the kernel", exact=True).click()
    page.get_by_role("button", name="Confirm Kernel Restart").click()
    page.get_by_role("link", name="Just play").first.click()
    expect(page.locator(".ks .notice")).to_contain_text("run the cell again")
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("Control+Enter")
    expect(page.locator(".ks .notice")).to_be_empty()
    settle(page)
    press(page, "Just play")
    expect(page.locator("[data-drawn]")).to_be_visible()


def test_two_widgets_in_one_window_keep_each_others_stars(lab, new_page):
    page = new_page()
    run_all(page, lab, "two")
    expect(page.locator(".ks .learn")).to_have_count(2)
    widgets = page.locator(".ks").all()
    for widget, label in zip(widgets, ("Roll one die", "Reception"), strict=True):
        widget.get_by_role("button", name=label).first.click(position={"x": 14, "y": 14})
        expect(widget.get_by_role("button", name="Next ›")).to_be_visible()
    widgets[0].get_by_role("link", name="Your stars").click()
    # Its table counts the drills passed in each game's first step.
    expect(widgets[0].get_by_role("cell", name=re.compile(r"^1 of \d+$"))).to_have_count(2)


def test_a_slider_drives_a_replay_and_a_tap_drives_a_chart_in_jupyterlab(lab, new_page):
    page = new_page()
    run_all(page, lab, "parts")
    replay, slider = page.locator(".ks .replay"), page.locator(".widget-slider .widget-readout")
    expect(page.locator("[data-drawn]")).to_have_count(2)
    page.locator(".noUi-handle").press("ArrowRight")
    expect(replay).to_contain_text("After move 1 of")
    replay.get_by_role("button", name="One move on").click()
    expect(slider).to_have_text("2")
    # Side by side, each has half of the output.
    left, right = (part.bounding_box() for part in page.locator(".widget-hbox .ks").all())
    assert abs(left["width"] - right["width"]) < 2 and left["y"] == right["y"]

    charted = "n => Bokeh.documents.some(d => d.get_model_by_name('moves')?.data.x.length === n)"
    page.locator(".ks .match .spot[aria-label^=Roll]").first.click()
    page.wait_for_function(charted, arg=1)
    page.locator(".ks .match").get_by_role("button", name="Buy nothing").first.click()
    expect(page.locator(".ks .aside pre")).to_contain_text("1 / (2 - board.step)")
    page.get_by_label("Market size", exact=True).fill("1")
    page.keyboard.press("Enter")
    expect(page.get_by_text("A market of 1", exact=True)).to_be_visible()

    # The kernel still has it all after a reload, and the notebook holds no megabytes of script.
    page.locator(".jp-Toolbar").get_by_role("button", name="Save and create checkpoint").click()
    saved = f"{lab.url}api/contents/parts.ipynb?token=t"
    eventually(lambda: "widget-view" in page.request.get(saved).text(), "the notebook to be saved")
    assert page.request.get(saved).json()["size"] < 20_000
    page.reload()
    expect(replay).to_contain_text("After move 2 of")
    expect(page.get_by_text("A market of 1", exact=True)).to_be_visible()
    page.wait_for_function(charted, arg=2)


def test_a_board_under_panels_own_ipywidget_takes_a_click_and_then_keys(lab, new_page):
    page = new_page()
    page.goto(f"{lab.url}voila/render/panels_way.ipynb?token=t")
    page.locator(".veil").get_by_role("button", name="Start").click()
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    page.keyboard.press("p")
    expect(page.get_by_role("button", name="Resume").first).to_be_visible()


@pytest.mark.parametrize("host", ["jupyterlab", "voila"])
def test_the_hosts_styles_change_nothing_in_a_screen(host, lab, new_page):
    page = new_page(reduced_motion="reduce")
    if host == "voila":
        page.goto(f"{lab.url}voila/render/app.ipynb?token=t")
    else:
        run_all(page, lab, "app")
        expect(page.locator("body[data-jp-theme-light=false]")).to_be_attached()
    settle(page)
    page.mouse.move(0, 0)
    # One of each tag and class in the source stands in for the screens that are not opened.
    tags = found_in_source(r"\bh\.([a-z]\w*)", "py") - {"html", "head", "body"}
    selectors = found_in_source(r"\.ks[^{]*", "css") | found_in_source(r'\("(\.[\w.-]+)"', "py")
    classes = set(re.findall(r"\.([a-z][\w-]*)", " ".join(selectors))) - {"ks"}
    assert {"dd", "pre"} < tags and {"meter", "strip"} < classes
    found = page.evaluate(RESTYLED, {"tags": sorted(tags), "classes": sorted(classes)})
    for link in (f"game={LEAD.id}&tab=play", f"game={LEAD.id}&tab=tinker", "tab=course&lesson=1"):
        page.evaluate(FOLLOW, link)
        settle(page)
        found |= page.evaluate(RESTYLED, {})
    assert not found, json.dumps(found, indent=1)
    page.keyboard.press("Tab")
    button = page.locator(".ks main button").first
    button.focus()
    expect(button).to_have_css("outline-width", "3px")


def test_our_styles_reach_nothing_outside_a_screen(new_page):
    page = new_page()
    assert page.evaluate(LEAKS, "@media print { .ks a, .ksx, p {} }") == [".ksx", "p"]
    # That one is for a whole page of ours.
    for sheet in set(SOURCE.rglob("*.css")) - {PAGE_STYLES}:
        # The arena's standings also show where there is no screen, so they have their own root.
        styles = sheet.read_text("utf-8").replace(".kitchen-arena", ".ks")
        assert page.evaluate(LEAKS, styles) == [], sheet.name
