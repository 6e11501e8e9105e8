"""What a visitor to the village's page does, and the worlds that tests put in its way."""

import sys
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect

from lethe_api import World

VIEWS = [
    *("map", "ties", "chronicle", "measures", "villager", "rumours", "cases", "doctrines", "search"),
    *("desk", "brief", "gods", "edit", "branches", "compare", "trace", "worlds"),
]
UNREACHABLE = "ERR_CONNECTION|ERR_INCOMPLETE|ERR_EMPTY|ERR_FAILED"
CACHEABLE = (sys.executable, "-P", str(Path(__file__).with_name("cacheable.py")))
"""A `program` for a server whose page is visited often."""


def visit(page, served, **address):
    page.goto(f"{served.url}/?{urlencode(address)}")
    page.wait_for_selector("[data-view]")


def turn_to(page, **address):
    """Goes to another view as a link does, without loading the page again."""
    last = page.locator("[data-view]").get_attribute("data-view")
    page.evaluate(
        "(to) => { history.pushState(null, '', to); dispatchEvent(new PopStateEvent('popstate')); }",
        f"?{urlencode(address)}",
    )
    page.wait_for_selector(f"[data-view]:not([data-view='{last}'])")


def axe_report(page):
    """What axe finds wrong with the page, which is empty if all is well."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = page.evaluate("axe.run({ resultTypes: ['violations'] }).then(({ violations }) => ({ violations }))")
    return AxeResults(found).generate_report() if found["violations"] else ""


def shows(page, tick, view=None):
    page.wait_for_selector(f"[data-tick='{tick}']" + (f"[data-view='{view}']" if view else ""))


def choose(page, view):
    page.get_by_role("navigation", name="Views").get_by_role("link", name=view).click()
    page.wait_for_selector(f"[data-view='{view}']")


def address(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def settled(page):
    expect(page.locator("form[aria-busy=true]")).to_have_count(0)


def press(page, name):
    """A poll can show what a form did while the form still awaits its answer, and until then it ignores a press."""
    settled(page)
    button(page, name).click()


def card(page, title):
    return page.locator("section.card").filter(has=page.get_by_role("heading", name=title, exact=True))


def fault(page):
    return page.locator(".outcome.fault")


def forgive(page, words):
    """The browser logs each request that fails, even where failing is what is being tested. Some fail late."""
    page.forgiven.append(words)


def world_beside(served, name, scenario, **options):
    """A new world in the server's folder."""
    return World.create(served.world.with_stem(name), scenario, seed=1, **options)
