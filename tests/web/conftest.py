import re
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from lethe_api import World
from lethe_api.daemon.keeper import MOST_RUNNING
from tests.served import Served
from tests.web import chromium
from tests.web.browsing import CACHEABLE

PATIENCE_MS = 45_000
STRICT_JSON = """
Response.prototype.json = async function () {
  const value = () => { throw new TypeError(`An object from ${this.url} was taken for text.`); };
  const guarded = (_, each) =>
    each?.constructor === Object ? Object.defineProperty(each, Symbol.toPrimitive, { value }) : each;
  return JSON.parse(await this.text(), guarded);
};
"""
"""Where a view has grown from a string into an object, JavaScript would carry on with "[object Object]"."""


class Browser:
    """Started when a test first wants it."""

    def __init__(self):
        self._stack = ExitStack()

    @cached_property
    def _chromium(self):
        expect.set_options(timeout=PATIENCE_MS)
        return chromium.launch(self._stack.enter_context(sync_playwright()))

    @cached_property
    def shared_context(self):
        return self.new_context()

    def new_context(self):
        context = self._chromium.new_context(viewport={"width": 1440, "height": 900}, reduced_motion="reduce")
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(STRICT_JSON)
        return context

    def close(self):
        self._stack.close()


BROWSER = pytest.StashKey[Browser]()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """The browser lasts while tests of this folder follow each other. Others cannot run beside its event loop."""
    try:
        return (yield)
    finally:
        if BROWSER in item.config.stash and not (nextitem and Path(__file__).parent in nextitem.path.parents):
            item.config.stash[BROWSER].close()
            del item.config.stash[BROWSER]


@pytest.fixture
def browser(pytestconfig):
    return pytestconfig.stash.setdefault(BROWSER, Browser())


@pytest.fixture
def context(browser):
    with browser.new_context() as context:
        yield context


@pytest.fixture
def new_page(context):
    """Opens a tab. Whatever is in its `errors` fails the test, unless it matches a pattern in `forgiven`."""
    errors, forgiven = [], []

    def new_page():
        page = context.new_page()
        page.errors, page.forgiven = errors, forgiven
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error.stack))
        return page

    yield new_page
    assert [error for error in errors if not any(re.search(words, error) for words in forgiven)] == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def village(tmp_path_factory):
    """The Grain Thief at day 150, with a fork. Tests may add worlds and branches, but leave these two as they are."""
    path = tmp_path_factory.mktemp("village") / "world.lethe"
    with World.create(path, "grain-thief", seed=1) as world:
        world.run(150)
        world.fork("perfect", 120, params={"memory.profile": "perfect"}).run(30)
    with Served(path, "--paused", program=CACHEABLE) as served:
        yield served


@pytest.fixture
def busy(village):
    """The same server, with every clock that it allows running, though slowly."""
    world = village.post("worlds", {"name": f"busy{len(village.get('worlds'))}", "text": "population: 1"})["id"]
    names = [village.post("branches", {"name": f"b{n}"}, world=world)["name"] for n in range(MOST_RUNNING)]
    for name in names:
        slowly = {"running": True, "seconds": 86_400}
        village.http.post("/api/clock", json=slowly, params={"world": world, "branch": name})  # some may be taken
    yield village
    for name in names:
        village.post("clock", {"running": False}, world=world, branch=name)
