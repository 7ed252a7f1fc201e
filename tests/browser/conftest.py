import sys

import pytest

from tests.browser import driver

THE_APP_IN_PLACE_OF_A_CLASS = """
from kitchen_ui.cli import main
from kitchen_ui.hosts.classroom.school import Connection
from kitchen_ui.shell.frame import Shell

Connection._build = lambda _, visit: Shell(visit)
main()
"""


@pytest.fixture(scope="session")
def browser():
    # Chromium without its windows and menus does a tenth less work.
    with driver.chromium("chromium-headless-shell") as browser:
        yield browser


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """The app, with a Mac's file limit and a temporary folder at least as long as a Mac's."""
    env = {"TMPDIR": str(tmp_path_factory.mktemp("T" * 30))}
    with driver.Server("app", program=driver.with_open_files(256), env=env) as server:
        yield server


@pytest.fixture(scope="session")
def screens(tmp_path_factory):
    """The app's screens on the classroom's server, where one process serves every visitor."""
    program = sys.executable, "-c", THE_APP_IN_PLACE_OF_A_CLASS
    with driver.Server("class", program=program, cwd=tmp_path_factory.mktemp("class")) as server:
        yield server


@pytest.fixture
def new_page(browser):
    """Opens pages, and fails the test if one reached for the internet or threw an error."""
    pages = []

    def opened(device=driver.LAPTOP, **options):
        pages.append(driver.new_page(browser, device, **options))
        return pages[-1]

    yield opened
    for page in pages:
        if not page.is_closed():
            driver.leave(page)
        page.context.close()
    assert [url for page in pages for url in page.outside] == []
    assert [fault for page in pages for fault in page.faults] == []


def _visiting(server, new_page):
    def opened(link="", device=driver.LAPTOP, **options):
        page = new_page(device, **options)
        page.goto(f"{server.url}?{link}")
        driver.settle(page)
        return page

    return opened


@pytest.fixture
def visit(app, new_page):
    """`visit("game=rush&tab=play")` is a new visitor who has opened that link under Voila."""
    return _visiting(app, new_page)


@pytest.fixture
def open_screen(screens, new_page):
    """As `visit`, with no kernel to start. For a test of a screen, and not of its host.

    The page takes a jump of its clock for a lost connection, so `page.clock` needs `visit`.
    """
    return _visiting(screens, new_page)
