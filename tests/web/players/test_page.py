"""The players' page."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.browsing import card, forgive, press


def test_the_players_token_lands_on_their_page_where_they_question_the_town_and_follow_its_days(page, table):
    page.goto(f"{table.url}/?branch=main#token=player")
    card(page, "Talk of the town").get_by_role("link", name="Marga").first.click()
    page.keyboard.type("Who took the tithe chest?\n")

    expect(page.locator(".answer")).to_contain_text("Borin")
    expect(card(page, "News")).to_contain_text("A newcomer is in town: <i>Ivo</i> the tinker.")
    assert page.url == f"{table.url}/players?villager=Marga"

    page.get_by_label("Your words").fill("Half a thought")
    tick = table.step()["tick"]
    page.wait_for_selector(f"[data-tick='{tick}']")
    expect(page.get_by_label("Your words")).to_have_value("Half a thought")

    page.set_viewport_size({"width": 390, "height": 900})
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    forgive(page, "403")


def test_with_no_token_it_asks_for_one_and_the_owners_shows_no_more(page, table):
    page.goto(f"{table.url}/players")
    page.get_by_label("Token").fill("owner")
    press(page, "Enter")

    expect(card(page, "Talk of the town")).to_contain_text("Borin took the tithe chest")
    assert "hid the tithe" not in page.content()
    assert page.evaluate("localStorage.getItem('lethe-token')") is None
    forgive(page, "401")


def test_a_player_tells_a_villager_something_and_it_is_remembered_and_talked_of(page, table):
    page.goto(f"{table.url}/players?villager=Marga#token=player")
    page.get_by_label("Playing as").select_option("Kestra")
    page.get_by_label("Your words").fill("Ilyan burned the eel traps.")
    press(page, "Tell")
    expect(page.locator(".answer")).to_have_count(1)
    page.get_by_label("Your words").fill("What did I tell you?")
    press(page, "Ask")

    expect(page.locator(".answer").nth(1)).to_contain_text("eel traps")
    expect(card(page, "Talk of the town")).to_contain_text("Ilyan burned the eel traps")
