"""Fixtures for the browser tests: the browsers, a server for the built site, and `visit`."""

from contextlib import ExitStack
from itertools import cycle
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.host import hosting
from tests.e2e.profiles import Profiles, clear_storage
from tests.e2e.visitor import Visitor
from tools.browsers import firefox_options, light_chromium_options
from tools.steps import DIST

expect.set_options(timeout=30_000)

THRIFTY_FIREFOX = {  # each of these costs a short visit more than it saves
    "javascript.options.wasm_optimizingjit": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
    "browser.cache.disk.enable": False,
    "layout.frame_rate": 15,
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """When tests run side by side, only one process starts Firefox, and only one WebKit."""
    for item in items:
        if "webkit" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("webkit"))
        elif hasattr(item, "callspec") and item.callspec.params.get("browser") == "firefox":
            item.add_marker(pytest.mark.xdist_group("firefox"))


@pytest.fixture(scope="session")
def playwright():
    """Playwright, started once for all tests."""
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def chromium(playwright):
    """The profiles of one Chromium, which all tests share."""
    with playwright.chromium.launch(**light_chromium_options()) as browser, Profiles(browser) as profiles:
        yield profiles


@pytest.fixture(scope="session")
def firefox(playwright):
    """The profiles of one Firefox, which all tests share. Skips the test if there is no Firefox."""
    if not (options := firefox_options()):
        pytest.skip("there is no firefox-esr on PATH")
    with (
        playwright.firefox.launch(**options, firefox_user_prefs=THRIFTY_FIREFOX) as browser,
        Profiles(browser) as profiles,
    ):
        yield profiles


@pytest.fixture
def browser(request):
    """The profiles of Chromium, or of the browser that the test's parameter names."""
    return request.getfixturevalue(getattr(request, "param", "chromium"))


@pytest.fixture(scope="session")
def cached_urls():
    """Addresses whose files stay in the browser's cache. They take turns, so one is at rest when cleared."""
    with hosting(DIST) as running:
        yield cycle([running.url, running.another_url()])


@pytest.fixture
def server():
    """A server of the built site, at an origin that no browser has seen."""
    with hosting(DIST) as running:
        yield running


@pytest.fixture
def host(server):
    """A test that takes this is served by it alone, and so starts with nothing cached."""
    return server


@pytest.fixture
def visit(request, browser, server, cached_urls):
    """Opens the site as a new visitor. No test may end with a script error or a request to another origin.

    `script` runs before each page in that tab. The options are those of `Profiles.tab`.
    A test that changes its profile (`page.context`, `page.clock`) or measures its process must pass `alone`.
    """
    visitors, tabs = [], ExitStack()

    def visit(fragment="", script="", **options):
        tab = tabs.enter_context(browser.tab(**options))
        if script:
            tab.add_init_script(script)
        if visitors:
            url = server.another_url()
        elif "host" in request.fixturenames or not browser.is_chromium:
            url = server.url
        else:
            clear_storage(tab, url := next(cached_urls))
        visitors.append(Visitor(tab, url))
        return visitors[-1].go(fragment)

    with tabs:
        yield visit
    for visitor in visitors:
        origin = urljoin(visitor.url, "/")
        assert visitor.errors == []
        assert [url for url in visitor.requests if not url.removeprefix("blob:").startswith(origin)] == []
