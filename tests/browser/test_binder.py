"""A clean environment built from `binder/` alone, with Jupyter under a prefix and a token.

The project is installed there as a wheel and served from a copy, so this tests the packaging too.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from kitchen_ui.curriculum import starting
from kitchen_ui.page import binder
from tests.browser.driver import Server, eventually, leave, press, settle

ROOT = Path(__file__).parents[2]
PREFIX, TOKEN = "user/abc/", "open-sesame"
LINKS = {link.name: link.url for link in binder.links(binder.launcher("github.com/a/b"), "rush")}

pytestmark = pytest.mark.skipif(not shutil.which("uv"), reason="It builds an environment with uv.")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The copy of the repository, and the variables that select its environment."""
    base = tmp_path_factory.mktemp("binder")
    home, venv = base / "repo", base / "venv"
    shutil.copytree(ROOT, home, ignore=shutil.ignore_patterns(".*", "__pycache__", "tests"))
    starting.start(home / "course", None)
    env = {"VIRTUAL_ENV": str(venv), "PATH": f"{venv}/bin{os.pathsep}{os.environ['PATH']}"}
    for command in (
        ["uv", "venv", "-q", "--seed", "--python", sys.executable, str(venv)],
        ["uv", "pip", "install", "-q", "--no-compile-bytecode", "-r", "binder/requirements.txt"],
        ["bash", "binder/postBuild"],
    ):
        subprocess.run(command, cwd=home, env=os.environ | env, check=True)
    return home, env | {"JUPYTERLAB_WORKSPACES_DIR": str(base / "workspaces")}


@pytest.fixture(scope="module")
def hub(built):
    home, env = built
    options = f"--ServerApp.base_url=/{PREFIX}", f"--IdentityProvider.token={TOKEN}", "--allow-root"
    program = ("binder/start", f"{env['VIRTUAL_ENV']}/bin/jupyter-lab", "--ip=127.0.0.1")
    with Server(*options, program=program, env=env, cwd=home) as server:
        yield server.url + PREFIX


def follow(page, hub, name):
    """Go where Binder sends a visitor once their server is up."""
    path = parse_qs(urlsplit(LINKS[name]).query)["urlpath"][0]
    page.goto(f"{hub}{path}{'&' if '?' in path else '?'}token={TOKEN}")


def test_a_course_folders_lesson_has_a_notebook_whose_steps_share_one_piece_of_work(hub, new_page):
    page = new_page()
    page.goto(f"{hub}voila/render/notebooks/course/13-my-lesson.ipynb?token={TOKEN}")
    page.get_by_label("What share of full games").fill("70")
    expect(page.get_by_text("A strong bot plays a weak one")).to_have_count(1)
    page.get_by_role("button", name="Lock it in").click()
    expect(page.get_by_role("button", name="Measure it")).to_be_visible()
    expect(page.locator(".evidence")).to_contain_text("70%")


def test_a_game_outlives_a_reload_and_a_stopped_kernel(hub, new_page):
    page = new_page()
    follow(page, hub, "Open the app")
    settle(page)
    press(page, "Just play")
    page.locator(".veil").get_by_role("button", name="Start").click()
    press(page, "Take the order")
    press(page, "Pause")
    assert urlsplit(page.url).path == f"/{PREFIX}{binder.APP_PATH}"
    signed = {"Authorization": f"token {TOKEN}"}
    for kernel in page.request.get(f"{hub}api/kernels", headers=signed).json():
        assert page.request.delete(f"{hub}api/kernels/{kernel['id']}", headers=signed).ok
    page.get_by_role("button", name="Resume").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Reload and go on").click()
    settle(page)
    expect(page.get_by_role("button", name="Your dish")).to_have_count(1)
    leave(page)
    eventually(
        lambda: not page.request.get(f"{hub}api/kernels", headers=signed).json(),
        "the closed page's kernel to be stopped",
    )


def test_the_links_to_a_scenario_a_lesson_and_jupyterlab_open_them(hub, new_page):
    page = new_page()
    follow(page, hub, "Learn the first scenario")
    expect(page.locator("[data-island=stage][data-drawn]")).to_be_visible()
    expect(page.locator(".tabs [aria-current]")).to_have_text("Learn")
    follow(page, hub, "Open lesson 1")
    expect(page.locator(".ks main")).to_contain_text("Lesson 1")
    press(page, "Kitchen School")
    watch = page.get_by_role("link", name="Watch a game")
    expect(watch).to_have_js_property("href", f"{hub}voila/render/dashboards/apps/watch.ipynb")
    follow(page, hub, "Open JupyterLab")
    expect(page.get_by_role("heading", name="A tour of Kitchen School")).to_be_visible()


def test_repo2docker_makes_a_build_plan_of_the_folder(built):
    tool = ["uv", "tool", "run", "-q", "--from", "jupyter-repo2docker", "jupyter-repo2docker"]
    options = ["--no-build", "--user-id", "1000", "--user-name", "jovyan", str(built[0])]
    plan = subprocess.check_output([*tool, *options], stderr=subprocess.STDOUT, text=True)
    assert all(part in plan for part in ("binder/requirements.txt", "binder/postBuild", "3.12"))


def test_the_installed_wheel_serves_the_app_from_anywhere(built, new_page, tmp_path):
    kitchen = f"{built[1]['VIRTUAL_ENV']}/bin/kitchen"
    with Server("app", program=(kitchen,), env=built[1], cwd=tmp_path) as server:
        page = new_page()
        page.goto(f"{server.url}?game=rush&tab=setup")
        expect(page.locator("[data-island=stage][data-drawn]")).to_be_visible()
