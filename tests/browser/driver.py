"""Real servers and a real Chromium, for the browser tests and the benchmark."""

import asyncio
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
import psutil
from playwright.sync_api import expect, sync_playwright

from kitchen_ui.page import saved
from kitchen_ui.page.storage import Storage
from kitchen_ui.page.things.store import Things

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
KITCHEN = shutil.which("kitchen", path=Path(sys.executable).parent)
PATIENCE = 60

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

expect.set_options(timeout=PATIENCE * 1000)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def with_open_files(most, hard=False):
    """The program `kitchen`, started as a Mac starts it. It cannot raise a `hard` limit."""
    limit = f"ulimit -{'' if hard else 'S'}n {most}"
    return ("sh", "-c", f'{limit} && exec "$0" "$@"', KITCHEN) if os.name == "posix" else (KITCHEN,)


def run(coroutine):
    # Playwright keeps an event loop running on this thread.
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, coroutine).result()


def eventually(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.1)
    return found


def _heed_ctrl_c():
    # A test run that a shell put in the background ignores it, and so would its children.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Server:
    """`kitchen <arguments>` on a port of its own, until `stop`."""

    def __init__(
        self, *arguments, program=(KITCHEN,), port=None, env=None, cwd=None,
        flags=("--port", "{port}", "--no-browser"),
    ):  # fmt: skip
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log = Path(self._folder.name, "log")
        with self._log.open("wb") as log:
            self.process = psutil.Popen(
                [*program, *arguments, *(flag.format(port=self.port) for flag in flags)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                env=os.environ | (env or {}),
                cwd=cwd,
                start_new_session=True,
                preexec_fn=_heed_ctrl_c if psutil.POSIX else None,
            )
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.1)
        self.stop()
        raise RuntimeError(f"The server did not start:\n{self.output}")

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    def press_ctrl_c(self):
        """Returns the exit code, once the server and all that it started have gone."""
        children = self.process.children(recursive=True)
        os.killpg(self.process.pid, signal.SIGINT)
        code = self.process.wait(PATIENCE)
        assert psutil.wait_procs(children, PATIENCE)[1] == []
        return code

    def stop(self):
        with suppress(psutil.NoSuchProcess):
            for process in [self.process, *self.process.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def panel_serve(*files, program=(sys.executable, "-m", "panel"), **options):
    flags = "--address=127.0.0.1", "--port={port}", "--allow-websocket-origin=127.0.0.1:{port}"
    return Server("serve", *map(str, files), program=program, flags=flags, **options)


def write_notebook(path, *sources):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), path)


@contextmanager
def chromium(*preferred):
    installed = filter(None, map(shutil.which, (*preferred, *_BROWSERS)))
    path = os.getenv("KITCHEN_BROWSER") or next(installed, None)
    if path is None and sys.platform == "linux":
        raise RuntimeError(
            "The browser tests need Chromium. Install it (on Debian: apt install chromium), "
            "or set KITCHEN_BROWSER to the path of Chromium or Chrome."
        )
    # A Mac and Windows keep Chrome off the PATH, where Playwright knows to look.
    which = {"executable_path": path} if path else {"channel": "chrome"}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**which, args=[*_OFFLINE, "--disable-quic"])
        yield browser
        browser.close()


def new_page(browser, device=LAPTOP, **options):
    """A visitor with a browser profile of their own, who can reach only this machine.

    `page.outside` lists the requests that were blocked, and `page.faults` the uncaught errors.
    """
    context = browser.new_context(**device, **options)
    context.set_default_timeout(PATIENCE * 1000)
    page = context.new_page()
    page.outside, page.faults = [], []

    def block(route):
        page.outside.append(route.request.url)
        route.abort()

    context.route(lambda url: urlsplit(url).hostname not in ("127.0.0.1", None), block)
    page.on("pageerror", lambda error: page.faults.append(error.stack or str(error)))
    return page


def settle(page):
    """Wait until Python has answered everything, and every board and chart is drawn."""
    page.locator(".ks:not([aria-busy]) .content > *").first.wait_for(state="attached")
    waiting = "[data-island=stage]:not([data-drawn])"
    expect(page.locator(waiting)).to_have_count(0)


def press(page, name, exact=False):
    """Click the first button, spot or link whose label has `name`, and wait for the answer."""
    kit = page.locator(".ks")
    button = kit.get_by_role("button", name=name, exact=exact)
    button.or_(kit.get_by_role("link", name=name, exact=exact)).first.click()
    settle(page)


def go(page, link):
    """Move to another address within the app, without the cost of a new kernel."""
    page.evaluate("link => history.pushState(null, '', `?${link}`)", link)
    page.evaluate("dispatchEvent(new PopStateEvent('popstate'))")
    settle(page)


def leave(page):
    """Leaving is what tells Voila to stop the kernel. Watching requests would swallow that call."""
    page.context.unroute_all(behavior="ignoreErrors")
    page.goto("about:blank")


def stored_games(page):
    """The games in the page's storage, the latest first."""
    entries = page.evaluate("Object.entries(localStorage)")
    things = Things(Storage({key.removeprefix("kitchen-school/"): text for key, text in entries}))
    return [saved.read(thing).game() for thing in things if thing.kind == "game"]
