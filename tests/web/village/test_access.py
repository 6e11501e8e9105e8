"""The page by keyboard, on a small screen and without motion."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import VIEWS, axe_report, shows, turn_to, visit


@pytest.mark.parametrize(("width", "tick"), [(1440, 150), (390, 0)])
def test_every_view_passes_axe_and_fits_the_screen(page, village, width, tick):
    page.set_viewport_size({"width": width, "height": 900})
    [opening] = village.get("village")["interventions"]
    villager = village.get("scene", at=tick)["villagers"][0]["name"]
    memory = village.get("villager", name=villager, at=tick)["memories"][0]["id"]
    extras = {"villager": {"id": memory}, "trace": {"id": opening["event"]}, "compare": {"other": "perfect"}}
    visit(page, village, view=VIEWS[-1], tick=tick)
    for view in VIEWS:
        turn_to(page, view=view, tick=tick, villager=villager, q="the grain", **extras.get(view, {}))
        shows(page, tick)

        assert not (report := axe_report(page)), f"{view}: {report}"
        assert page.evaluate("document.documentElement.scrollWidth") == width, view


def test_the_views_keep_to_one_row_on_a_laptop(page, village):
    visit(page, village)
    expect(page.locator(".mast .group")).to_have_count(4)
    for width in (1440, 1300, 1280, 1024):
        page.set_viewport_size({"width": width, "height": 900})
        assert len(set(page.locator(".mast .group").evaluate_all("all => all.map(each => each.offsetTop)"))) == 1, width
        expect(page.get_by_role("link", name="Worlds", exact=True)).to_be_in_viewport(ratio=1)


def test_it_works_by_keyboard_alone(page, village):
    def tab_to(selector):
        for _ in range(200):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab never reaches {selector}.")

    last_mark = max(mark["tick"] for mark in village.get("timeline")["marks"] if mark["tick"] < 149)
    visit(page, village)
    page.wait_for_selector(".marks i")
    tab_to("[type=range]")
    page.keyboard.press("ArrowLeft")
    shows(page, 149)
    page.keyboard.press("PageDown")
    shows(page, last_mark)
    tab_to(".person")
    page.keyboard.press("Enter")
    shows(page, last_mark, "Villagers")
    tab_to("[name=question]")
    page.keyboard.type("Who took the grain?\n")

    expect(page.locator(".answer")).to_be_visible()


def test_nothing_moves_for_those_who_ask_for_reduced_motion(page, village):
    visit(page, village, tick=1)
    assert page.evaluate("document.getAnimations().length") == 0

    page.emulate_media(reduced_motion="no-preference")
    assert page.evaluate("document.getAnimations().length") > 0
