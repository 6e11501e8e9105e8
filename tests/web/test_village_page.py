import re
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from lethe_api import World
from tests.served import Served

VIEWS = "map ties chronicle measures villager rumours doctrines search gods branches compare trace worlds".split()  # noqa: SIM905
MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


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


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def forgive(page, words):
    """The browser logs each request that fails, even where failing is what is being tested."""
    page.errors[:] = [error for error in page.errors if not re.search(words, error)]


def test_ticks_arrive_while_it_plays_and_one_at_a_time_when_stepped(page, village):
    village.post("branches", {"name": "playing", "at": 10})
    visit(page, village, branch="playing")
    press(page, "On a day")
    shows(page, 11)

    page.get_by_label("Speed").select_option("0.3")
    press(page, "Play")
    page.wait_for_function("() => document.querySelector('[data-tick]').dataset.tick >= 14")
    press(page, "Pause")

    expect(page.locator(".today")).to_contain_text("paused")
    assert village.get("pulse", branch="playing")["clock"] | {"until": 0} == {
        "running": False,
        "seconds": 0.3,
        "until": 0,
        "paced_seconds": None,
        "reason": None,
    }


def test_the_map_follows_the_scrubber_and_the_address_keeps_the_day(page, village):
    visit(page, village)
    page.get_by_role("slider").fill("40")
    shows(page, 40)

    for villager in village.get("scene", at=40)["villagers"]:
        label = f"{villager['name']} the {villager['role']}, {villager['feeling']}: {villager['activity']}"
        expect(page.get_by_label(f"{label}, at {villager['place']}")).to_be_visible()
    page.wait_for_url(re.compile("tick=40"))
    choose(page, "Measures")
    page.reload()
    shows(page, 40, "Measures")
    press(page, "Live")
    shows(page, 150)


def test_replaying_the_past_ends_at_live_and_never_ticks_the_world(page, village):
    visit(page, village, tick=146)
    page.get_by_label("Speed").select_option("0")
    press(page, "Play")

    expect(page.get_by_role("button", name="Live")).to_have_attribute("aria-pressed", "true")
    assert village.get("pulse")["tick"] == 150


def test_an_autopsy_lights_the_changed_words_beside_the_truth(page, village):
    memory = min(village.get("villager", name="Dmitri", at=40)["memories"], key=lambda each: each["accuracy"])
    visit(page, village, tick=40)
    page.get_by_label(re.compile("^Dmitri the")).click()
    page.locator(f"a.memory[href*='{memory['id']}']").click()

    expect(page.locator(".autopsy blockquote")).to_have_text([memory["truth"], memory["text"]])
    expect(page.locator(".autopsy ins").first).to_be_visible()
    expect(page.get_by_text(re.compile(r"Rewritten [1-9]\d* times?, and heard again \d+"))).to_be_visible()
    assert address(page) == {"tick": "40", "view": "villager", "villager": "Dmitri", "id": memory["id"]}


def test_fork_whisper_and_compare(page, village):
    visit(page, village, tick=140)
    page.get_by_role("link", name="Fork here").click()
    page.get_by_label("Name", exact=True).fill("haunted")
    press(page, "Fork, and play god")

    page.get_by_label("Words").fill("The water remembers.")
    page.get_by_label("As the god").fill("Mischief")
    press(page, "Make it so")
    press(page, "Let a day pass")
    expect(page.get_by_text(re.compile("^It led to 1 memory"))).to_be_visible()

    choose(page, "Compare")
    press(page, "Run haunted to day 150")
    expect(page.get_by_role("heading", name="haunted and main on day 150")).to_be_visible()
    expect(page.get_by_text("They parted on day 141.")).to_be_visible()
    expect(page.get_by_text(re.compile("^Mischief whispers"))).to_be_visible()
    expect(page.locator(".map")).to_have_count(2)

    page.get_by_role("slider").fill("100")
    expect(page.get_by_text("So far they are the same")).to_be_visible()


def test_a_fork_can_go_without_the_opening_rumour(page, village):
    village.post("branches", {"name": "short", "at": 8})
    visit(page, village, view="gods", branch="short")
    page.get_by_role("link", name="What if it had not happened?").click()
    page.get_by_label("Name", exact=True).fill("innocent")
    press(page, "Fork, run and compare")

    expect(page.get_by_role("heading", name="innocent and short on day 8")).to_be_visible()
    assert village.get("village", branch="innocent")["interventions"] == []


def test_every_kind_of_act_can_be_done_from_the_console(page, village):
    village.post("branches", {"name": "busy", "at": 5})
    visit(page, village, view="gods", branch="busy")
    acts = {
        "Whisper": {"text": "Beware the mill."},
        "Rumour": {"text": "Bob broke the gate."},
        "Happening": {"text": "Lightning split the oak."},
        "Scarcity": {"resource": "grain"},
        "Nudge": {"mood": "-0.5"},
        "Stranger": {"name": "Zed", "goals": "sell salt, and leave", "openness": "0.9"},
        "Depart": {},
    }
    for done, (kind, fields) in enumerate(acts.items(), 1):
        press(page, kind)
        page.get_by_text("Finer control").click()
        for name, value in fields.items():
            page.locator(f"[name={name}]").fill(value)
        press(page, "Make it so")
        expect(page.get_by_role("heading", name=re.compile(f"{done} acts? waiting"))).to_be_visible()

    village.step(branch="busy")
    assert len(village.get("village", branch="busy")["interventions"]) == 1 + len(acts)
    assert village.get("villager", name="Zed", branch="busy")["traits"]["openness"] == 0.9


def test_a_refusal_names_its_cause_and_typing_survives_it_and_the_ticks(page, village):
    village.post("branches", {"name": "typing", "at": 5})
    visit(page, village, view="branches", branch="typing")
    page.get_by_label("Name", exact=True).fill("main")
    village.step(2, branch="typing")
    shows(page, 7)
    page.keyboard.press("Enter")

    expect(page.locator(".outcome.fault")).to_contain_text("main")
    expect(page.get_by_label("Name", exact=True)).to_have_value("main")
    forgive(page, "status of 400")


def test_search_finds_a_memory_by_the_words_it_began_with(page, village):
    visit(page, village, view="search", tick=40)
    page.get_by_label("Words").fill("Bob sacks")
    press(page, "Search")

    expect(page.locator(".memory")).to_have_count(village.get("search", q="Bob sacks", at=40)["total"])
    expect(page.locator(".memory").filter(has_text="Carol was seen taking sacks").first).to_be_visible()


def test_a_world_is_founded_saved_and_opened_again_from_the_page(page, village):
    Path("mine.yaml").write_bytes(b"\xef\xbb\xbfname: Mudflat\r\nvillagers: [Ann, Ben, Cy]\r\n")
    visit(page, village, view="worlds")
    founding = page.get_by_role("form", name="Found a world")
    founding.get_by_label("Name", exact=True).fill("mud")
    founding.get_by_label("scenario file").set_input_files("mine.yaml")
    press(page, "Found it")
    expect(page.get_by_role("heading", name="Mudflat")).to_be_visible()
    press(page, "Pause")

    page.get_by_role("link", name="Worlds").click()
    with page.expect_download() as saving:
        press(page, "Save this world as a recording")
    saving.value.save_as("again.jsonl.gz")
    page.get_by_label("Recording", exact=True).set_input_files("again.jsonl.gz")
    press(page, "Open it")

    expect(page.get_by_label(re.compile("^Ann the"))).to_be_visible()
    assert address(page) == {"world": "again"}


@pytest.mark.parametrize(("width", "tick"), [(1440, 150), (390, 0)])
def test_every_view_passes_axe_and_fits_the_screen(page, village, width, tick):
    page.set_viewport_size({"width": width, "height": 900})
    [opening] = village.get("village")["interventions"]
    villager = village.get("scene", at=tick)["villagers"][0]["name"]
    memory = village.get("villager", name=villager, at=tick)["memories"][0]["id"]
    extras = {"villager": {"id": memory}, "trace": {"id": opening["event"]}, "compare": {"other": "perfect"}}
    for view in VIEWS:
        visit(page, village, view=view, tick=tick, villager=villager, q="the grain", **extras.get(view, {}))
        shows(page, tick)
        found = Axe().run(page)

        assert found.violations_count == 0, f"{view}: {found.generate_report()}"
        assert page.evaluate("document.documentElement.scrollWidth") == width, view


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
    forgive(page, "status of 401|ERR_CONNECTION|ERR_INCOMPLETE|ERR_EMPTY")


def test_markup_in_names_whispers_and_replies_stays_text(page, server):
    name = "<i>Eve</i>"
    scenario = {"name": MARKUP, "villagers": [name, "Ben", "Cy"], "places": ["<u>the pit</u>", "the green"]}
    with World.create("world.lethe", scenario, mind="openai/gpt-4o-mini") as world:
        world.whisper(name, MARKUP)
        world.run(3)
        world.fork("twin", 1).run(2)
    with Served("world.lethe", "--paused", env=server.environment()) as served:
        for view in VIEWS:
            visit(page, served, view=view, villager=name, q="bold")
            assert page.locator("main :is(img, u), main :is(b, i):text-matches('bold|Eve')").count() == 0, view

        visit(page, served, view="villager", villager=name)
        expect(page.get_by_role("heading", level=1)).to_contain_text(name)
        expect(page.locator(".memory").filter(has_text=MARKUP)).to_be_visible()
        served.step()
        expect(page.locator(".spend")).to_contain_text(re.compile(r"[1-9]\d* calls today.*of \$1\.00"))
        server.respond = lambda _: f"I only heard {MARKUP} said."
        page.get_by_label(f"Ask {name}").fill("Well?")
        press(page, "Ask")
        expect(page.locator(".answer")).to_contain_text("<b>bold</b>")
        page.close()


def test_a_trace_with_one_origin_leads_to_who_told_whom(page, village):
    [opening] = village.get("village")["interventions"]
    visit(page, village, view="trace", id=opening["event"], tick=20)
    page.get_by_role("link", name="Who told whom").click()

    shows(page, 20, "Rumours")
    assert address(page)["id"] == opening["event"]


def test_an_autopsy_stays_open_once_the_memory_is_forgotten(page, village):
    then, now = ({each["id"] for each in village.get("villager", name="Alice", at=at)["memories"]} for at in (5, 80))
    visit(page, village, view="villager", villager="Alice", id=min(then - now), tick=5)
    expect(page.locator(".autopsy")).to_be_visible()
    expect(page.get_by_text("It has since been forgotten.")).to_be_hidden()

    page.get_by_role("slider").fill("80")
    expect(page.get_by_text("It has since been forgotten.")).to_be_visible()
