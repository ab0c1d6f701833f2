import os
import shutil
import signal

import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark every test that opens a browser as slow."""
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True, scope="session")
def interruptible():
    """A shell's background job ignores Ctrl-C, and so would each command that a test starts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test may touch the progress of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("DRILLBOOK_HOME", str(home))
    return home


@pytest.fixture
def browser():
    """Chromium or Chrome from PATH, or else the one that `playwright install` fetches."""
    from playwright.sync_api import Error, sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    executable = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=executable)
        except Error:
            if executable or os.environ.get("CI"):
                raise
            pytest.skip("needs Chromium or Chrome")
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    return browser.new_page(viewport={"width": 1200, "height": 900})
