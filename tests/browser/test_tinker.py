"""The Tinker tab under Voila, and the dashboard under `panel serve`."""

import re
import sys

from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import press

SERVE = """
import sys
from panel.command import main
# The driver ends a command with --port N --no-browser; the last is Panel's default.
script, _, port, _ = sys.argv[1:]
sys.argv[1:] = ["serve", script, "--address=127.0.0.1", f"--port={port}",
                f"--allow-websocket-origin=127.0.0.1:{port}"]
main()
"""


def test_turn_a_knob_compare_open_a_replay_and_cancel_a_long_run(visit):
    page = visit("game=booth&tab=tinker&_games=20&_measure=rounds")
    slider = page.get_by_label("Upgrades to win slider")
    slider.press("Home")
    expect(page.get_by_text("What if we play with upgrades to win 1?")).to_be_visible()
    page.get_by_label("Which way").select_option("go down")
    page.get_by_label("By how much").fill("1")
    press(page, "Lock it in")
    page.get_by_role("button", name="Run the comparison").click()
    finding = page.locator(".finding")
    expect(finding).to_contain_text(re.compile(r"^With upgrades to win 1, .* a change of −\d"))
    expect(finding).to_contain_text("Your guess, −1")

    press(page, "Replay game 2, upgrades to win 1")
    replay = page.get_by_role("dialog", name="Replay of game 2")
    expect(replay).to_contain_text("The end")
    replay.get_by_role("button", name="Start").click()
    expect(replay).to_contain_text("Move 0 of")
    page.keyboard.press("Escape")
    expect(replay).to_have_count(0)

    page.get_by_role("combobox", name=re.compile("^Games")).select_option("20,000")
    page.get_by_role("button", name="Run the comparison").click()
    expect(finding).to_contain_text("So far")
    expect(page.get_by_text("of 40,000 games")).to_be_visible()
    page.get_by_role("button", name="Stop").click()
    expect(finding).to_contain_text("Stopped early")
    with page.expect_download() as download:
        press(page, "CSV")
    assert download.value.path().read_text("utf-8-sig").startswith("rules,game,seed")


def test_the_dashboard_runs_under_panel_serve(new_page, tmp_path):
    script = tmp_path / "bench.py"
    script.write_text("from kitchen_ui.hosts.lab import dashboard\ndashboard('booth').servable()\n")
    with driver.Server(str(script), program=(sys.executable, "-c", SERVE)) as server:
        page = new_page()
        page.goto(f"{server.url}bench")
        expect(page.get_by_role("heading", name="The design lab")).to_be_visible()
        page.get_by_role("checkbox").first.check()
        page.get_by_label("Games", exact=True).select_option("20")
        page.get_by_role("button", name="Run").click()
        expect(page.get_by_text("base.but(kids=True)")).to_be_visible()
        expect(page.get_by_text("20 games each on the same deals")).to_be_visible()
        # A new run redraws the chart with fewer marks, while the layout changes around it.
        page.get_by_role("button", name="Try it with expert bots").click()
        expect(page.get_by_text("20 games each on the same deals, by expert")).to_be_visible()
        page.goto("about:blank")
