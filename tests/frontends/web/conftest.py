import pytest
from playwright.sync_api import expect

from tests.frontends.web.helpers import CLICKER, WEB, Host, chromium, preset

PATIENCE_MS = 60_000


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    started = Host(tmp_path_factory.mktemp("web"), *WEB)
    yield started
    started.stop()


@pytest.fixture
def new_host(tmp_path):
    """Start a server for one test: `forgehall web`, or else the command that is given."""

    def start(*arguments, **variables):
        started.append(Host(tmp_path / str(len(started)), *(arguments or WEB), **variables))
        return started[-1]

    started = []
    yield start
    for each in started:
        each.stop()


# Playwright keeps an event loop running, which would break the asyncio.run of tests that come later.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS / 2)
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_page(browser):
    """Open a page in a browser profile of its own. The test fails on any error in its console."""

    def open_page(pace="instant", **options):
        contexts.append(browser.new_context(**{"viewport": {"width": 1280, "height": 720}} | options))
        page = contexts[-1].new_page()
        page.errors = errors
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        page.add_init_script(path=CLICKER)
        preset(page, pace=pace)
        return page

    contexts, errors = [], []
    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(new_page):
    return new_page()
