"""`kitchen app` from start to Ctrl+C, and when its kernels or its connection fail it."""

import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    PATIENCE,
    Server,
    eventually,
    free_port,
    leave,
    settle,
    with_open_files,
)
from tests.browser.proxy import proxy_to

pytestmark = pytest.mark.skipif(not psutil.POSIX, reason="They send POSIX signals.")

# As on Windows, or wherever no folder has a short enough name.
WITH_NO_SOCKET_FILES = "from kitchen_ui.cli import app, main; app._LONGEST_FOLDER = 0; main()"
# The signal comes as the method returns, while nothing holds its result yet.
WITH_A_SIGNAL_AFTER = """
import pkgutil, signal, sys
from kitchen_ui.cli import main

name, number, note, *arguments = sys.argv[1:]
owner, _, method = name.rpartition(".")
owner = pkgutil.resolve_name(owner)
original = getattr(owner, method)

def send():
    from kitchen_ui.cli._voila import KitchenVoila

    with open(note, "w", encoding="utf-8") as file:
        file.write(KitchenVoila.instance().connection_dir)
    signal.raise_signal(int(number))

signal.signal(signal.SIGINT, signal.default_int_handler)
setattr(owner, method, lambda *args, **options: (original(*args, **options), send())[0])
main(arguments)
"""


def warm_kernels(server):
    """The two waiting kernels, once they have gone quiet."""

    def quiet():
        kernels = server.process.children()
        with suppress(psutil.NoSuchProcess):
            before = [kernel.cpu_times().user for kernel in kernels]
            time.sleep(1)
            busy = [k.cpu_times().user - was > 0.02 for k, was in zip(kernels, before, strict=True)]
            return len(kernels) == 2 and not any(busy) and kernels

    return eventually(quiet, "two warm kernels")


def visit_and_leave(server, new_page):
    page = new_page()
    page.goto(server.url)
    settle(page)
    leave(page)


def test_waiting_kernels_that_have_died_or_hung_are_not_handed_out(new_page):
    with Server("app") as server:
        for kernel in warm_kernels(server):
            kernel.kill()
        visit_and_leave(server, new_page)
        dead, hung = warm_kernels(server)
        dead.kill()
        hung.suspend()
        # By now Jupyter has noticed the dead one, and would have put an empty kernel in its place.
        time.sleep(4)
        for _ in range(2):
            visit_and_leave(server, new_page)
        assert not hung.is_running()
        assert server.press_ctrl_c() == 0
        assert len(server.output.splitlines()) == 1


def test_the_app_opens_a_browser_and_runs_over_local_ports_without_a_word(new_page, tmp_path):
    opened = tmp_path / "opened"
    env = {"BROWSER": f"""sh -c 'echo "$0" > "{opened}"' %s"""}
    program = sys.executable, "-c", WITH_NO_SOCKET_FILES
    with Server("app", program=program, env=env, flags=["--port={port}"]) as server:
        url = eventually(lambda: opened.exists() and opened.read_bytes().strip(), "the browser")
        assert url.decode() == server.url
        page = new_page()
        page.goto(server.url)
        settle(page)
        assert server.press_ctrl_c() == 0
        assert len(server.output.splitlines()) == 1
        expect(page.locator(".notice")).to_contain_text("The connection dropped")
    with Server("app", port=server.port) as again:
        expect(page.get_by_role("button", name="Reload and go on")).to_be_visible()
        assert len(again.output.splitlines()) == 1


def test_with_few_open_files_a_page_too_many_is_told_to_close_some(new_page):
    # Room for three kernels, of which two wait in the pool.
    with Server("app", program=with_open_files(64 + 3 * 16, hard=True)) as server:
        first, second = new_page(), new_page()
        first.goto(server.url)
        settle(first)
        eventually(lambda: len(server.process.children()) == 3, "the pool to fill")
        second.goto(server.url)
        expect(second.get_by_text("Close some")).to_be_visible()
        leave(first)
        eventually(lambda: second.reload().ok, "room for the second page")
        settle(second)
        assert len(server.output.splitlines()) == 1


def test_ctrl_c_stops_the_kernels_and_spares_the_browser_that_the_app_opened():
    env = {"BROWSER": "sh -c 'exec sleep 300' %s"}
    with Server("app", env=env, flags=["--port={port}"]) as server:

        def named(name):
            return [each for each in server.process.children() if name in each.name().lower()]

        (browser,) = eventually(lambda: named("sleep"), "the browser")
        kernels = eventually(lambda: named("python"), "a kernel")
        # A real browser has a session of its own, so the key reaches only the server.
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        assert psutil.wait_procs(kernels, PATIENCE)[1] == []
        assert browser.is_running() and browser.status() != psutil.STATUS_ZOMBIE
        browser.kill()


@pytest.mark.parametrize("command", ["app", "class", "notebooks"])
def test_ctrl_c_straight_after_the_start_prints_no_warning(command, tmp_path):
    with Server(command, cwd=tmp_path) as server:
        if command == "notebooks":
            eventually(lambda: "Skipped non-installed" in server.output, "JupyterLab's last line")
        if command == "app":
            eventually(server.process.children, "a kernel to start")
        server.press_ctrl_c()
        for word in "Traceback", "Warning", "[W ", "[E ":
            assert word not in server.output, server.output


@pytest.mark.parametrize(
    ("method", "number"),
    [
        # Kernels are planned, but the event loop does not run yet.
        ("voila.app.Voila.init_handlers", signal.SIGINT),
        ("voila.app.Voila.init_handlers", signal.SIGTERM),
        # A coroutine is made, but not yet awaited.
        ("jupyter_client.provisioning.LocalProvisioner.launch_kernel", signal.SIGINT),
    ],
)
def test_a_stop_at_the_worst_moment_prints_nothing_and_leaves_no_folder(method, number, tmp_path):
    note = tmp_path / "folder"
    program = sys.executable, "-c", WITH_A_SIGNAL_AFTER, method, str(int(number)), note
    # A kernel that outlived the app would hold these pipes open.
    ended = subprocess.run(
        [*program, "app", "--no-browser", f"--port={free_port()}"],
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )
    assert ended.stderr == ""
    assert ended.returncode == 0
    assert not Path(note.read_text(encoding="utf-8")).exists()


def test_a_page_that_cannot_open_says_so_and_offers_another_try(app, new_page, tmp_path):
    page = new_page()
    again = page.get_by_role("link", name="Try again")

    def cut_short(route):
        route.fulfill(response=(whole := route.fetch()), body=whole.text().split("<script>host")[0])

    page.route(app.url, cut_short, times=1)
    page.goto(app.url)
    expect(page.get_by_role("status")).to_contain_text("could not start")

    page.route_web_socket("**/channels*", lambda _: None)
    with page.expect_navigation():
        again.click()
    expect(again).to_be_hidden()
    page.evaluate("document.getAnimations().forEach(deadline => deadline.finish())")
    expect(page.get_by_text("taking longer than it should")).to_be_visible()
    expect(again).to_be_visible()

    with proxy_to(app, tmp_path) as proxy:
        blocked = new_page()
        blocked.goto(proxy.url)
        expect(blocked.get_by_role("status")).to_contain_text("blocking websockets")
        leave(blocked)
