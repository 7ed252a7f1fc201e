import pytest

from tests.browser import driver


def pytest_collection_modifyitems(items):
    # On an overloaded machine a Voila page now and then never loads, so a timeout gets a retry.
    for item in items:
        if "new_page" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.flaky(reruns=1, only_rerun="(?i)timeout"))


@pytest.fixture(scope="session")
def browser():
    with driver.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def app():
    with driver.Server("app") as server:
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
