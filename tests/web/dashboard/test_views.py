from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.web.dashboard.driver import DESKTOP, PHONE, notes


def made(*time):
    return {"summary": f"Made at {time}", "created_at": int(datetime(*time, tzinfo=UTC).timestamp() * 1000)}


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_timeline_opens_on_the_newest_month_and_reaches_every_other(page, dashboard, add, size):
    add(*(made(year, month, 15) for year in (2023, 2024, 2025) for month in range(1, 13)))
    dashboard.open(size, view="timeline")
    expect(page.get_by_title("December 2025")).to_be_in_viewport(ratio=0.9)
    page.get_by_title("January 2023").click()
    expect(dashboard.rows).to_have_count(1)
    expect(page.get_by_title("January 2023")).to_be_focused()
    page.reload()
    expect(page.get_by_title("January 2023")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(
    ("zone", "month", "day"),
    [("Pacific/Auckland", "January 2026", "1 Jan 2026"), ("America/Los_Angeles", "December 2025", "31 Dec 2025")],
)
def test_months_and_days_are_both_the_readers_own(page, dashboard, add, zone, month, day):
    add(made(2025, 12, 31, 23), made(2026, 1, 1, 1))
    page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", {"timezoneId": zone})
    dashboard.open(view="timeline")
    page.get_by_title(f"{month}: 2 memories").click()
    expect(page.get_by_title(month)).to_have_attribute("aria-current", "true")
    expect(page.locator(".card", has=page.get_by_role("heading", name=day)).locator(".memory")).to_have_count(2)
    date = datetime.strptime(day, "%d %b %Y").date().isoformat()
    dashboard.open(since=date, until=date)
    expect(dashboard.rows).to_have_count(2)


@pytest.mark.parametrize("view", ["list", "timeline"])
def test_a_page_that_has_emptied_gives_way_to_the_last_one(page, dashboard, add, view):
    add(*notes(41))
    dashboard.open(view=view, page=2, id="m40")
    expect(page.get_by_text("Page 2 of 2")).to_be_visible()
    dashboard.button("Forget").click()
    expect(dashboard.rows).to_have_count(40)
    expect(page.get_by_role("navigation", name="Pages")).to_have_count(0)
    expect(dashboard.button("Restore")).to_be_focused()


def test_an_address_that_makes_no_sense_shows_the_nearest_that_does(page, dashboard, add):
    add(*notes(41))
    dashboard.open(shelf="attic", order="oldest", page=10**12)
    expect(page.get_by_text("Page 2 of 2")).to_be_visible()
    dashboard.open(kind="person", page=3)
    expect(page.get_by_label("Kind")).to_have_value("person")
    expect(page.get_by_role("navigation", name="Pages")).to_have_count(0)


def test_a_name_that_repeats_the_text_is_not_shown_beside_it(page, dashboard, memory):
    long = "Keeps bees on the roof of the old customs house, and sells their honey at the market"
    memory.import_(f'{{"type": "entity", "name": "Kim", "observations": ["Sings", "{long}"]}}'.encode())
    memory.remember("Milk\nEggs")
    memory.remember("Sam is my brother", name="Sam")
    dashboard.open()
    expect(dashboard.rows.locator(".words")).to_have_text(
        ["Sam Sam is my brother", "Milk Eggs", f"Kim {long}", "Kim Sings", "Kim"]
    )
    dashboard.rows.filter(has_text="Sings").click()
    expect(dashboard.chosen.get_by_role("heading")).to_have_text("Kim")
