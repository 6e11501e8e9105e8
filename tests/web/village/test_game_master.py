"""Running a game from the page: acting now, taking it back, the desk, and edits."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.web.browsing import address, button, card, choose, fault, forgive, press, shows, visit, world_beside

TOWN = """\
name: Fen
villagers: [Ann, Bob, Cora]
players: [Kestra]
places: [the inn, the mill]
matters: [the grain]
params: {meetings: game}
"""
_numbers = count()


@pytest.fixture
def town(village, tmp_path):
    """The name of a new world at day 1, on the shared server."""
    name, scenario = f"fen{next(_numbers)}", tmp_path / "fen.yaml"
    scenario.write_text(TOWN)
    with world_beside(village, name, scenario) as world:
        world.run(1)
    return name


def test_a_players_lie_is_corrected_told_at_once_judged_and_taken_back(page, village, town):
    visit(page, village, world=town, view="gods")
    page.get_by_label("Words").fill("Beware the <b>mill</b>.")
    press(page, "Make it so")
    expect(card(page, "1 act waiting")).to_contain_text("Beware the <b>mill</b>.")

    press(page, "A player says")
    page.get_by_label("What they say").fill("He stole the grain.")
    page.get_by_label("It is a lie").check()
    page.get_by_text("Correct the reading").click()
    page.get_by_label("Deed").fill("steal")
    page.get_by_label("Doer").fill("Bob")
    expect(page.locator(".roles")).to_contain_text("DoerBob")
    assert village.get("desk", world=town, about="stole")["total"] == 0
    press(page, "Make it so")
    expect(page.locator(".receipt")).to_contain_text("It reached Ann.")

    choose(page, "Desk")
    expect(page.locator(".rumour", has_text="stole the grain")).to_contain_text(re.compile("^a lie.*Kestra.*Ann"))
    press(page, "Roll")
    expect(page.locator(".rolled")).to_contain_text(page.locator(".rolls [aria-current] td").inner_text()[:12])
    page.get_by_label("With the verdicts").uncheck()
    with page.expect_download() as saved:
        press(page, "Save as CSV")
    assert "stole the grain" in (table := saved.value.path().read_text())
    assert "Kestra made" not in table

    choose(page, "Branches")
    expect(page.get_by_role("group", name="Left behind")).to_contain_text("Beware")
    choose(page, "Gods")
    page.get_by_role("button", name="Withdraw").click()
    expect(page.locator(".notice")).to_contain_text("Withdrawn.")
    assert village.get("interventions/pending", world=town) == []
    page.get_by_role("button", name="Fork without this").click()
    expect(page.get_by_text("No god has touched this village.")).to_be_visible()
    assert address(page)["branch"] == "undone-1"


def test_the_page_follows_reports_and_renames_from_elsewhere_and_keeps_what_is_typed(page, village, town):
    village.post("branches", {"name": "draft"}, world=town)
    visit(page, village, world=town, branch="draft", view="villager", villager="Ann")
    page.get_by_label("Ask Ann").fill("Who took")
    seen = {"kind": "happening", "text": "Bob broke the gate.", "witnesses": ["Ann"]}
    village.post("reports", seen, world=town, branch="draft")
    village.http.patch("/api/branches", json={"name": "final"}, params={"world": town, "branch": "draft"})

    expect(card(page, "Memories")).to_contain_text("Bob broke the gate.")
    page.wait_for_url("**/*branch=final*")
    expect(page.get_by_label("Ask Ann")).to_have_value("Who took")
    expect(page.get_by_label("Ask Ann")).to_be_focused()

    choose(page, "Map")
    nudges = [{"kind": "nudge", "to": "Bob", "mood": n / 100} for n in range(1, 15)]
    village.post("reports", [*nudges, seen | {"text": "Cora fell ill."}], world=town, branch="final")
    expect(card(page, "Lately").locator("li").first).to_contain_text("Cora fell ill.")

    visit(page, village, world=town, view="branches")
    page.get_by_text("Rename or hide").click()
    press(page, "Hide")
    expect(page.get_by_label("Branch", exact=True).locator("option")).to_have_count(1)
    page.get_by_role("link", name="Show hidden").click()
    expect(page.locator(".branch", has_text="final")).to_contain_text("hidden")


def test_a_world_and_a_villager_are_edited_and_a_talk_is_remembered(page, village, town):
    visit(page, village, world=town, view="edit")
    press(page, "Player")
    page.get_by_label("Name", exact=True).fill("Wren")
    press(page, "Add the player")
    expect(page.get_by_text("So far: Kestra, Wren.")).to_be_visible()

    text = page.get_by_label("Or paste its text")
    text.fill(f"{TOWN}factons: []\npopulation: many\n")
    press(page, "Show the difference")
    expect(fault(page)).to_contain_text("2 problems")
    press(page, "Line 8")
    assert text.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == "population: many"
    text.fill(TOWN.replace("the mill", "the mill, the forge"))
    press(page, "Show the difference")
    expect(page.get_by_role("group", name="Changes")).to_contain_text("the forge")
    assert "the forge" not in village.get("scene", world=town)["neighbourhoods"][0]["places"]
    press(page, "Apply 1 change")
    expect(page.get_by_text("Applied, on day 1.")).to_be_visible()
    assert "the forge" in village.get("scene", world=town)["neighbourhoods"][0]["places"]

    village.post("reports", {"kind": "rumour", "to": "Ann", "text": "Bob stole the grain."}, world=town)
    traits = village.get("villager", world=town, name="Ann")["traits"]
    choose(page, "Villagers")
    page.locator("select[name=villager]").select_option("Ann")
    page.get_by_text("Role, traits and goals").click()
    page.get_by_label("Openness").fill("0.123")
    press(page, "Change them")
    expect(page.get_by_text("Fate changes Ann")).to_be_visible()
    assert village.get("villager", world=town, name="Ann")["traits"] == traits | {"openness": 0.123}

    page.get_by_label("Who is asking").select_option("Wren")
    page.get_by_label("Ann will remember").check()
    press(page, "What have you heard?")
    expect(card(page, "Interview")).to_contain_text(re.compile("Wren.*remembered"))

    planted = page.locator("a.memory", has_text="Bob stole the grain.").first
    expect(planted).to_contain_text("plantedfalse")
    planted.click()
    press(page, "Pin it")
    expect(button(page, "Unpin it")).to_be_visible()
    press(page, "Make Ann forget it")
    expect(page.get_by_text("It has since been forgotten.")).to_be_visible()

    press(page, "Back a day")
    shows(page, 0)
    expect(page.get_by_label("Ann will remember")).to_be_disabled()
    forgive(page, "status of 400")
