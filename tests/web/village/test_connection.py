"""Many tabs, a server that comes and goes, and addresses that lead nowhere."""

import re

import pytest
from playwright.sync_api import expect

from tests.served import Served
from tests.web.browsing import (
    UNREACHABLE,
    choose,
    fault,
    forgive,
    press,
    shows,
    visit,
    world_beside,
)
from tests.worlds import TRIO


def test_an_address_that_leads_nowhere_says_why_and_offers_a_way_back(page, village):
    page.goto(f"{village.url}/?branch=mian")
    expect(page.get_by_text(re.compile("mian.*main"))).to_be_visible()
    page.get_by_role("link", name="Back to the village").click()

    shows(page, 150, "Map")
    forgive(page, "status of 404")


def test_the_page_asks_for_the_token_outlives_a_restart_and_shows_what_the_command_line_does(page, lethe):
    with Served("world.lethe", "--paused", env={"LETHE_TOKEN": "a-long-enough-secret"}) as served:
        page.goto(f"{served.url}/?view=gods")
        page.get_by_label("Token").fill("a-long-enough-secret")
        press(page, "Enter")
        shows(page, 0)

        served.stop()
        expect(page.get_by_text("will carry on when it is back")).to_be_visible()
        served.start()
        expect(page.get_by_text("will carry on when it is back")).to_be_hidden()

        assert lethe("god", "whisper", "Carol", "The water remembers.").code == 0
        expect(page.get_by_role("heading", name="1 act waiting")).to_be_visible()
        press(page, "On a day")
        shows(page, 1)
        expect(page.get_by_role("link", name="whispers to Carol")).to_contain_text("The water remembers.")
        page.close()
    forgive(page, f"status of 401|{UNREACHABLE}")


def test_more_tabs_than_a_browser_has_connections_all_load_and_stay_live(page, village):
    places = [{"world": "tabbed", "branch": f"tab{n}"} for n in range(4)] + [{"branch": f"tab{n}"} for n in range(3)]
    world_beside(village, "tabbed", TRIO).close()
    for place in places:
        village.post("branches", {"name": place["branch"], "at": 0}, world=place.get("world", "world"))
    tabs = [(page.context.new_page(), place) for place in places] + [(page, places[0])]
    for tab, place in tabs:
        visit(tab, village, view="chronicle", **place)

    for place in places:
        village.step(**place)
    for tab, _ in tabs:
        shows(tab, 1)
    press(page, "On a day")
    shows(tabs[0][0], 2)


@pytest.mark.parametrize("width", [1280, 390])
def test_a_lost_server_is_in_sight_however_far_down_and_is_forgotten_once_it_is_back(page, village, width):
    page.set_viewport_size({"width": width, "height": 500})
    visit(page, village, view="gods", branch=village.post("branches", {"name": f"lost{width}"})["name"])
    page.get_by_label("Words").fill("Is anyone there?")
    page.route("**/api/**", lambda route: route.abort())
    press(page, "Make it so")
    with page.expect_event("requestfailed", lambda request: "/api/clock" in request.url):
        press(page, "On a day")
    expect(fault(page)).to_have_text("The server cannot be reached.")
    page.mouse.wheel(0, 5000)
    page.wait_for_function("() => scrollY > 200")
    expect(page.get_by_text("will carry on when it is back")).to_be_in_viewport()

    page.unroute("**/api/**")
    expect(page.get_by_text("cannot be reached")).to_have_count(0)
    expect(fault(page)).to_contain_text("It is back now.")
    expect(page.get_by_label("Words")).to_have_value("Is anyone there?")
    forgive(page, UNREACHABLE)


def test_a_late_answer_to_an_earlier_request_is_not_taken_for_the_servers_return(page, village):
    visit(page, village, view="gods")
    page.get_by_label("Words").fill("Is anyone there?")
    held = []
    page.route(
        "**/api/**", lambda route: route.abort() if held or "/pulse" not in route.request.url else held.append(route)
    )
    while not held:
        page.wait_for_timeout(20)
    press(page, "Make it so")
    expect(fault(page)).to_have_text("The server cannot be reached.")
    held[0].continue_()

    expect(page.get_by_text("will carry on when it is back")).to_be_visible()
    expect(fault(page)).to_have_text("The server cannot be reached.")
    forgive(page, UNREACHABLE)


def test_a_page_that_was_refused_carries_on_once_it_can(page, village):
    page.goto(f"{village.url}/?branch=awaited")
    expect(page.get_by_role("heading", name="Nothing to show here")).to_be_visible()
    village.post("branches", {"name": "awaited", "at": 3})

    shows(page, 3, "Map")
    forgive(page, "status of 404")


def test_a_view_whose_request_was_dropped_loads_by_itself(page, village):
    visit(page, village, tick=10)
    page.route("**/api/society?*", lambda route: route.abort(), times=1)
    choose(page, "Ties")

    expect(page.get_by_role("heading", name="Who trusts whom")).to_be_visible()
    forgive(page, UNREACHABLE)
