"""What a visitor to the village's page does, and the worlds that tests put in its way."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from lethe_api import World

VIEWS = [
    *("map", "ties", "chronicle", "measures", "villager", "rumours", "cases", "doctrines", "search"),
    *("desk", "brief", "gods", "edit", "branches", "compare", "trace", "worlds"),
]
UNREACHABLE = "ERR_CONNECTION|ERR_INCOMPLETE|ERR_EMPTY|ERR_FAILED"


def visit(page, served, **address):
    page.goto(f"{served.url}/?{urlencode(address)}")
    page.wait_for_selector("[data-view]")


def shows(page, tick, view=None):
    page.wait_for_selector(f"[data-tick='{tick}']" + (f"[data-view='{view}']" if view else ""))


def choose(page, view):
    page.get_by_role("navigation", name="Views").get_by_role("link", name=view).click()
    page.wait_for_selector(f"[data-view='{view}']")


def address(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).click()


def card(page, title):
    return page.locator("section.card").filter(has=page.get_by_role("heading", name=title, exact=True))


def fault(page):
    return page.locator(".outcome.fault")


def forgive(page, words):
    """The browser logs each request that fails, even where failing is what is being tested."""
    page.errors[:] = [error for error in page.errors if not re.search(words, error)]


def world_beside(served, name, scenario, **options):
    """A new world in the server's folder."""
    return World.create(served.world.with_stem(name), scenario, seed=1, **options)
