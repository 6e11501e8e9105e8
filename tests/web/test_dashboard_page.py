import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from lethe_api import AssistantMemory
from tests.mcp_client import environment
from tests.web.browsing import choose, forgive, press

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


@pytest.fixture
def url(page):
    command = [sys.executable, "-m", "lethe_api", "dashboard", "--no-open", "--json"]
    with subprocess.Popen(command, env=environment("assistant.db"), stdout=subprocess.PIPE) as server:
        try:
            yield json.loads(server.stdout.readline())["url"]
            page.close()
        finally:
            server.terminate()


@pytest.fixture
def memory():
    """Another process's view of the store, which already has one faded memory."""
    with AssistantMemory("assistant.db", embedder=False, clock=lambda: time.time() - 200 * 86_400) as long_ago:
        long_ago.remember("The old gate code was 4412")
    with AssistantMemory("assistant.db", embedder=False) as opened:
        opened.remember("Sam is my brother", kind="person", name="Sam")
        opened.remember("Sam likes green tea", kind="preference", related_to=["Sam"], tags=["drinks"])
        opened.remember(MARKUP, name=MARKUP, tags=[MARKUP], kind=MARKUP, scope=MARKUP, related_to=["Sam"])
        yield opened


def test_an_empty_store_says_how_to_begin_then_imports_and_exports(page, url):
    page.goto(url)
    expect(page.get_by_role("heading", name="Nothing is remembered yet")).to_be_visible()
    assert "token" not in page.url
    assert Axe().run(page).violations_count == 0

    Path("old.jsonl").write_text('{"type": "entity", "name": "Kim", "entityType": "person", "observations": ["Sings"]}')
    page.get_by_label("File to import").set_input_files("old.jsonl")
    press(page, "Import")
    expect(page.get_by_text("Imported 2 memories.")).to_be_visible()
    expect(page.locator(".memory")).to_have_count(2)
    with page.expect_download() as saving:
        press(page, "Export")
    assert [node["name"] for node in json.loads(saving.value.path().read_text())["nodes"]] == ["Kim", "Kim: Sings"]


def test_search_pin_edit_forget_restore_and_erase(page, url, memory):
    page.goto(url)
    page.get_by_role("searchbox").fill("what tea?")
    press(page, "Search")
    expect(page.locator(".memory")).to_have_count(1)
    page.locator(".memory").click()

    press(page, "Pin")
    expect(page.get_by_role("button", name="Unpin")).to_be_visible()
    page.get_by_text("Edit", exact=True).click()
    page.get_by_label("Summary").fill("Sam likes black tea")
    press(page, "Save")
    expect(page.locator(".memory")).to_contain_text("black tea")
    [tea] = memory.browse("tea").memories
    assert (tea.name, tea.pinned, tea.tags) == ("Sam likes black tea", True, ("drinks",))
    assert tea.strength == pytest.approx(1, abs=0.01)

    press(page, "Forget")
    expect(page.locator(".memory")).to_have_count(0)
    press(page, "Restore")
    expect(page.locator(".memory")).to_have_count(1)
    page.get_by_text("Erase", exact=True).click()
    press(page, "Erase for good")
    expect(page.get_by_text("Its words are gone for good.")).to_be_visible()
    assert memory.history(tea.id).status == "erased"


def test_restoring_a_superseded_memory_names_the_one_beside_it(page, url, memory):
    oslo = memory.remember("I live in Oslo").id
    memory.remember("I live in Rome", supersedes=oslo)
    page.goto(url)
    page.locator(".memory", has_text="Rome").click()
    page.locator(".memory", has_text="Oslo").click()
    press(page, "Restore")
    expect(page.locator(".notice")).to_contain_text("“I live in Rome”, and recall now gives both")


def test_every_view_shows_the_store_as_text_and_passes_axe(page, url, memory):
    page.goto(url)
    choose(page, "Fading")
    expect(page.locator(".card", has_text="1 fading").locator(".memory")).to_contain_text("gate code")
    choose(page, "Timeline")
    page.get_by_role("navigation", name="Months").get_by_role("link").last.click()
    expect(page.locator(".memory")).to_have_count(1)
    choose(page, "Graph")
    expect(page.locator(".lights a")).to_have_count(4)
    expect(page.locator(".lights line")).to_have_count(2)
    page.locator(".lights").get_by_label(MARKUP).click()
    expect(page.locator(".text")).to_have_text(MARKUP)

    page.set_viewport_size({"width": 390, "height": 800})
    for view in ("List", "Graph", "Timeline", "Fading"):
        choose(page, view)
        found = Axe().run(page)
        assert found.violations_count == 0, f"{view}: {found.generate_report()}"
        assert page.locator("main img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") == 390

    choose(page, "List")
    memory.remember("Stored while the page was open")
    expect(page.get_by_text("Stored while the page was open")).to_be_visible()


def test_without_the_token_it_shows_nothing(page, url, memory):
    page.goto(url.partition("#")[0])
    expect(page.get_by_role("heading", name="This page needs its token")).to_be_visible()
    assert "Sam" not in page.content()
    forgive(page, "status of 401")
