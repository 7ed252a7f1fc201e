"""A visit on Binder.

JupyterLab with Voila, configured by `binder/` and held to one core, serves a visitor who opens each
game, its drills and a lesson, and runs a comparison in the lab. Memory is the peak, sampled after
each page, of the server's and all its children's resident sets added up.
"""

import sys
from pathlib import Path

from playwright.sync_api import expect

from kitchen_core import registry
from kitchen_ui.page.binder import APP_PATH
from tests.bench import Figure
from tests.browser import driver

ROOT = Path(__file__).parents[2]


def measure():
    env = {"JUPYTER_TOKEN": "t", "JUPYTER_PATH": str(ROOT / "dashboards/kitchen_ui/jupyter")}
    options = "--allow-root", "--ip=127.0.0.1", f"--config={ROOT}/binder/jupyter_config.json"
    program = sys.executable, "-m", "jupyterlab"
    links = [
        f"game={s.id}&tab={tab}" for s in registry.games() for tab in ("play", "learn", "debrief")
    ]
    with (
        driver.Server(*options, program=program, env=env, cwd=ROOT) as server,
        driver.chromium() as browser,
    ):
        server.process.cpu_affinity([0])

        def memory():
            family = server.process, *server.process.children(recursive=True)
            return sum(process.memory_info().rss for process in family) / 1e6

        page, peak = driver.new_page(browser), 0
        page.goto(f"{server.url}{APP_PATH}?token=t")
        driver.settle(page)
        for link in *links, "tab=course&lesson=4", "game=rush&scenario=5&salary=4&tab=tinker":
            driver.go(page, link)
            peak = max(peak, memory())
        driver.press(page, "Run the comparison")
        expect(page.get_by_text("200 games each").first).to_be_visible()
        peak = max(peak, memory())
    yield Figure("Memory of a whole visit", f"{peak:.0f} MB", "450 MB", peak < 450)
