import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.server import Server


@pytest.fixture(scope="module")
def launched():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def browser(launched):
    yield launched
    for context in launched.contexts:
        context.close()


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.kill()
