"""The manual's nbgitpuller link, on a real JupyterHub with nothing set up for the kit."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.cooking import SCENARIO_1, tap, win_scenario_1
from tests.browser.driver import Server, eventually, free_port, go, leave, press, settle
from tests.browser.programs import needs

ROOT = Path(__file__).parents[2]
SETTINGS = """
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args = [
    "--allow-root",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]
c.Spawner.http_timeout = 120
c.Spawner.env_keep = ["PATH", "JUPYTER_PATH"]
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}/school/"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
"""


@pytest.fixture
def hub(tmp_path):
    needs("configurable-http-proxy")
    ports = [free_port() for _ in range(3)]
    settings = SETTINGS.format(homes=str(tmp_path / "{username}"), ports=ports)
    (tmp_path / "jupyterhub_config.py").write_text(settings, encoding="utf-8")
    env = {"PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])}
    # An editable install holds a copy of the template, which may be older than the source.
    env["JUPYTER_PATH"] = str(ROOT / "dashboards/kitchen_ui/jupyter")
    program = sys.executable, "-m", "jupyterhub"
    with Server(program=program, port=ports[0], env=env, cwd=tmp_path, flags=()) as server:
        eventually(lambda: "JupyterHub is now running" in server.output, "the Hub")
        yield server


@pytest.fixture
def manuals_link(hub, tmp_path):
    """The link from the manual, for this Hub and a repository that holds the app."""
    repository = tmp_path / "kitchen-school"
    shutil.copytree(ROOT / "dashboards/apps", repository / "dashboards/apps")
    author = "-c", "user.name=Teacher", "-c", "user.email=teacher@school.example"
    for command in ("init", "-qb", "main"), ("add", "."), (*author, "commit", "-qm", "Add the app"):
        subprocess.run(["git", *command], cwd=repository, check=True)
    manual = (ROOT / "docs/jupyterhub.md").read_text(encoding="utf-8")
    link = re.search(r"https://HUB/\S+git-pull\S+", manual)[0]
    link = link.replace("https://github.com/OWNER/NAME", quote(str(repository)))
    return link.replace("https://HUB", f"{hub.url}school").replace("NAME", repository.name)


def sign_in(page, link, name):
    page.goto(link)
    page.get_by_label("Username").fill(name)
    page.get_by_role("button", name="Sign in").click()
    settle(page)


def kernels_of(hub):
    children = hub.process.children(recursive=True)
    living = (each for each in children if each.status() != psutil.STATUS_ZOMBIE)
    return [each for each in living if "ipykernel_launcher" in each.cmdline()]


def test_scenario_1_is_won_on_a_hub_with_a_slow_kernel_and_its_link_opens_for_another(
    hub, manuals_link, new_page
):
    ada = new_page()
    sign_in(ada, manuals_link, "ada@school")
    go(ada, SCENARIO_1)
    (kernel,) = kernels_of(hub)

    def hold_up_the_kernel():
        kernel.suspend()
        with ada.expect_response("**/api/kernels/*") as asked:
            ada.get_by_role("button", name="Take the order").first.click()
        ada.wait_for_timeout(5000)
        kernel.resume()
        assert asked.value.ok
        expect(ada.get_by_role("button", name="Your dish")).to_have_count(1)
        expect(ada.locator(".notice")).to_be_empty()

    win_scenario_1(ada, hold_up_the_kernel)
    press(ada, "Share")
    link = ada.get_by_label("Link", exact=True).input_value()
    assert link.startswith(f"{hub.url}school/hub/user-redirect/voila/render/kitchen-school/")
    leave(ada)
    eventually(lambda: not kernel.is_running(), "the closed page's kernel to stop")

    bo = new_page()
    sign_in(bo, manuals_link, "bo")
    bo.goto(link)
    settle(bo)
    assert "/user/bo/" in bo.url
    expect(bo.get_by_role("heading", name="The team wins!")).to_be_visible()
    press(bo, "Play again")
    bo.locator(".veil").get_by_role("button", name="Start").click()
    tap(bo, "Take the order")
    expect(bo.get_by_role("button", name="Your dish")).to_have_count(1)
