"""One Chromium and one server for all the browser tests; a fresh profile for each page."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import harness
from tests.support.server import Server

expect.set_options(timeout=harness.PATIENCE_MS)


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    if harness.find_chromium() is None:
        pytest.skip("Chromium is not on PATH, and CATAMARAN_CHROMIUM does not name it")
    harness.build_if_stale()
    folder, flags = tmp_path_factory.mktemp("server"), ("--public-url", harness.PLAIN_HTTP)
    with Server(folder, *flags, module="tests.browser.loaded_dice") as running:
        yield running


# For the package, not the session: while Playwright runs, its event loop bars `asyncio.run`.
@pytest.fixture(scope="package")
def browser(server):
    with sync_playwright() as playwright, harness.launch(playwright, server.port) as chromium:
        yield chromium


@pytest.fixture
def console():
    """Fails the test if any of its pages logs an error."""
    watched = harness.Console()
    yield watched
    assert not watched.errors


@pytest.fixture
def visit(browser, server, console):
    """``visit("phone", "dark")`` is a new person's blank page, whose ``goto`` takes paths."""
    pages = []

    def visit(device="desktop", theme="light", *, url=None, **options):
        page = harness.new_page(browser, url or server.url, device, theme, **options)
        page.context.add_init_script(harness.UNPAINTED)
        console.watch(page.context)
        pages.append(page)
        return page

    yield visit
    for page in pages:
        page.context.close()


@pytest.fixture
def page(visit):
    return visit()


@pytest.fixture
def phone(visit):
    return visit("phone")


@pytest.fixture
def restart(server, console):
    """Kill the server and start it again, on the same port and database."""

    def restart():
        with harness.server_down(server, console):
            pass

    return restart
