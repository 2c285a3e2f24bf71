"""Starting things is most of a test's time, so tests share a Python, a host and their tabs.

A test that breaks or watches the host, or changes the browser, asks for `host`. It then has a host
and a browser profile of its own.
"""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.browsers import FIREFOX, launch
from tests.browser.reader import Reader
from tests.browser.server import serve
from tests.browser.warm import WORKER
from tests.known import ROOT

expect.set_options(timeout=30_000)

STAND_INS = {
    "worker.js": WORKER,
    # The theme indexes the whole site afresh on every page.
    "search_index.json": b'{"config": {"lang": ["en"], "separator": " ", "pipeline": [], '
    b'"fields": {}}, "docs": []}',
    "blank.html": b'<!doctype html><link rel="icon" href="data:,">',
    "axe.js": (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_bytes()
    + (ROOT / "tests" / "browser" / "violations.js").read_bytes(),
}


def pytest_collection_modifyitems(config, items):
    if FIREFOX:
        others = [item for item in items if item.get_closest_marker("chromium_only")]
        config.hook.pytest_deselected(items=others)
        items[:] = [item for item in items if item not in others]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@contextmanager
def quick_host(site, python):
    with serve(site) as host:
        host.python, host.stand_ins = python, dict(STAND_INS)
        yield host


@pytest.fixture(scope="session")
def shared_host(site, python):
    with quick_host(site, python) as host:
        yield host


@pytest.fixture
def host(site, python):
    with quick_host(site, python) as host:
        yield host


@pytest.fixture
def own_python(host):
    """Let each page download and start Python, as a reader's does."""
    del host.stand_ins["worker.js"]


@pytest.fixture
def no_python(host):
    """Python does not start until the host is released, so only recorded answers can show."""
    host.faults["/worker.js"] = "held"


@pytest.fixture(scope="session")
def idle_readers():
    return []


@pytest.fixture
def new_reader(request, browser, idle_readers):
    """A reader with nothing stored. Any console error or outside request fails the test."""
    alone = "host" in request.fixturenames
    url = request.getfixturevalue("host" if alone else "shared_host").url
    readers = []

    def new_reader(width=1280, height=800, **options):
        options = {"reduced_motion": "reduce", **options}
        alike = [idle for idle in idle_readers if (idle.url, idle.options) == (url, options)]
        if alike:
            idle_readers.remove(alike[0])
        reader = alike[0] if alike else Reader(browser, url, options)
        reader.page.set_viewport_size({"width": width, "height": height})
        reader.page.bring_to_front()
        readers.append(reader)
        return reader

    yield new_reader
    outside = [got for each in readers for got in each.requests if not got.startswith(each.url)]
    # The browser itself logs each download that a test has broken on purpose.
    errors = [error for reader in readers for error in reader.errors if not reader.expects_errors]
    for reader in readers:
        if alone:
            reader.page.context.close()
        else:
            reader.forget()
            idle_readers.append(reader)
    assert outside == []
    assert errors == []


@pytest.fixture
def reader(new_reader):
    return new_reader()


@pytest.fixture(params=[pytest.param("touch", marks=pytest.mark.chromium_only), "keyboard"])
def hands_on(request, new_reader):
    """A reader, and the only way that they can press things."""
    if request.param == "touch":
        return new_reader(360, has_touch=True, is_mobile=True), lambda target: target.tap()
    reader = new_reader(reduced_motion="no-preference")

    def press(target):
        reader.tab_to(target)
        reader.page.keyboard.press("Enter")

    return reader, press
