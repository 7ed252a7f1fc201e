import pytest

from tests.browser import driver


@pytest.fixture(scope="session")
def browser():
    with driver.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """The app, with a Mac's file limit and a temporary folder at least as long as a Mac's."""
    env = {"TMPDIR": str(tmp_path_factory.mktemp("T" * 30))}
    with driver.Server("app", program=driver.with_open_files(256), env=env) as server:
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


@pytest.fixture
def visit(app, new_page):
    """`visit("game=rush&tab=play")` is a new visitor who has opened that link under Voila."""

    def opened(link="", device=driver.LAPTOP, **options):
        page = new_page(device, **options)
        page.goto(f"{app.url}?{link}")
        driver.settle(page)
        return page

    return opened
