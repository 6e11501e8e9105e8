"""The exported page, opened from a `file:` address with no server."""

import gzip
import json
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from lethe_api import World
from tests import crimes
from tests.web.browsing import address, button, card, choose, press, shows, visit

VIEWS = ["Map", "Ties", "Chronicle", "Measures", "Villagers", "Rumours", "Desk", "Cases", "Doctrines"]
FORMAT_1 = Path(__file__).parents[2] / "formats/1/world.lethe.gz"
ASK = """async ([route, questions]) => {
  const { get } = await import("exported/village/api.js");
  return JSON.stringify(await Promise.all(questions.map((values) => get(route, values))));
}"""


@pytest.fixture(scope="module")
def crime(tmp_path_factory):
    path = tmp_path_factory.mktemp("exported") / "village.html"
    with World.create(None, crimes.SCENARIO, params=crimes.PARAMS | {"distortion.rate": 1}) as world:
        world.run(crimes.DAYS)
        world.export(path)
        yield world, path


def open_file(page, path, ready="[data-view]", **place):
    """Any request for more than the file itself fails the test, so the tab is a new one: a served page polls."""
    assert page.url == "about:blank"
    file = Path(path).absolute().as_uri()
    page.on("request", lambda sent: sent.url.startswith((file, "data:")) or page.errors.append(sent.url))
    page.goto(f"{file}?{urlencode(place)}")
    page.wait_for_selector(ready)


def walk(page):
    for view in VIEWS:
        choose(page, view)
        yield view, page.inner_text("main")


def test_it_plays_from_the_first_day_scrubs_and_stops_at_the_last(page, crime):
    world, path = crime
    open_file(page, path)
    shows(page, world.tick, "Map")
    page.get_by_label("Speed").select_option("60")
    press(page, "Play")
    shows(page, 0)
    press(page, "Pause")
    page.get_by_label("Day", exact=True).fill("1")
    expect(card(page, "Lately")).to_contain_text(world.news(at=1)[0].text)
    page.keyboard.press("PageUp")
    shows(page, next(mark.tick for mark in world.timeline().marks if mark.tick > 1))

    page.get_by_label("Speed").select_option("0")
    page.get_by_label("Day", exact=True).fill(str(world.tick - 2))
    page.get_by_role("heading", level=1).click()
    page.keyboard.press("ArrowLeft")
    shows(page, world.tick - 3)
    page.keyboard.press("Space")
    shows(page, world.tick)
    expect(button(page, "Play")).to_be_visible()


def test_a_belief_leads_back_to_what_really_happened_and_the_address_keeps_the_place(page, crime):
    world, path = crime
    claim = next(each for each in world.show().claims if each.root.kind == "seen")
    open_file(page, path)
    card(page, "What people believe").get_by_role("link", name=claim.text).first.click()
    shows(page, world.tick, "Trace")
    page.reload()

    expect(card(page, "How it came about")).to_contain_text("This really happens")
    expect(page.locator("main")).to_contain_text(world.trace(address(page)["id"]).outcome)
    page.go_back()
    shows(page, world.tick, "Map")


@pytest.mark.parametrize("width", [1440, 390])
def test_every_view_fits_and_offers_nothing_that_needs_a_server(page, crime, width):
    page.set_viewport_size({"width": width, "height": 900})
    open_file(page, crime[1], tick=0 if width == 390 else 12)

    assert page.get_by_role("navigation", name="Views").get_by_role("link").all_inner_texts() == VIEWS
    for view, text in walk(page):
        links = page.eval_on_selector_all("a[href*='view=']", "all => all.map((a) => a.getAttribute('href'))")
        linked = {link.partition("view=")[2].partition("&")[0] for link in links}
        assert linked <= {"villager", "trace", *map(str.lower, VIEWS)}, view
        assert page.locator("form").count() == 0, view
        assert not any(word in text for word in ("undefined", "NaN", "\0")), view
        assert page.evaluate("document.documentElement.scrollWidth") == width, view


def agrees(given, true, path=""):
    """In every field that the page keeps. Its chances are kept to half of a percent."""
    if isinstance(given, dict):
        for name in (given.keys() & true.keys()) - {"parts"}:
            agrees(given[name], true[name], f"{path}.{name}")
    elif isinstance(given, list):
        assert len(given) == len(true), path
        order = sorted if path.endswith(".memories") else lambda items, key: items
        for pair in zip(*(order(each, key=lambda row: row.get("id") or row["memory"]) for each in (given, true))):  # noqa: B905
            agrees(*pair, path)
    else:
        assert given == (pytest.approx(true, abs=0.0051) if isinstance(true, float) else true), path


@pytest.mark.parametrize("day", [7, crimes.DAYS])
def test_it_answers_as_the_world_does(page, crime, day):
    world, path = crime
    open_file(page, path)
    names = [each.name for each in world.scene(at=day).villagers]
    kinds = ("happened", "lied", "told", "belief_formed", "remembered", "distorted", "judged", "found")
    ids = [event.id for kind in kinds for event in list(world.events(kind, at=day))[::9][:6]]
    origins = [each.origin for each in world.rumours(at=day)][:5]

    def answers(route, key, values):
        return zip(values, json.loads(page.evaluate(ASK, [route, [{key: x, "at": day} for x in values]])), strict=True)

    for route, view in {"scene": world.scene, "society": world.society, "chronicle": world.chronicle}.items():
        [(_, given)] = answers(route, "", [None])
        agrees(given, view(at=day).to_dict(), route)
    for name, given in answers("villager", "name", names):
        agrees(given, world.villager(name, at=day).to_dict(), name)
    for name, given in answers("life", "name", names):
        agrees(given | {"beliefs": []}, world.life(name, at=day).to_dict() | {"beliefs": []}, name)
    for origin, given in answers("rumour-tree", "id", origins):
        true = world.rumour_tree(origin, at=day).to_dict()
        for carrier in true["carriers"]:
            if carrier["lost"] is not None:  # nobody is shown telling it so
                del carrier["text"], carrier["changes"]
        agrees(given, true, origin)
    for event, given in answers("trace", "id", ids):
        if day < world.tick and given["direction"] == "forward" and not given["outcome"]:
            del given["outcome"]
        agrees(given, world.trace(event, at=day).to_dict(), event)


def test_the_worlds_view_saves_a_page_that_reads_as_the_served_one(page, new_page, village):
    visit(page, village, view="worlds")
    page.get_by_label("From day").fill("145")
    with page.expect_download() as saving:
        press(page, "Save it as a page")
    saving.value.save_as("saved.html")
    visit(page, village, tick=147)
    page.wait_for_selector(".marks i")  # the timeline comes apart from the views, and Measures draws on it
    served = dict(walk(page))
    page.close()
    saved = new_page()
    open_file(saved, "saved.html", tick=147)
    exported = dict(walk(saved))

    for view in ("Map", "Ties", "Chronicle", "Measures", "Rumours", "Doctrines"):
        assert exported[view] == served[view], view
    saved.get_by_label("Day", exact=True).press("Home")
    shows(saved, 145)


def test_users_words_stay_words(page, new_page):
    title, name = '</title></script><!-- "$history" <img src=x>', "O'Neil"
    text = "</script><script>document.title = 1</script> <!-- \u2028 &amp;"
    with World.create(None, {"name": title, "villagers": [name, "Bo"], "places": ["<b>inn</b>"]}) as world:
        world.report({"kind": "rumour", "to": name, "text": text})
        world.run(2)
        world.export("village.html")
        world.export("players.html", players=True)

    open_file(page, "village.html")
    expect(page).to_have_title(f"Map · {title} · Lethe")
    expect(card(page, "Lately")).to_contain_text("<script>document.title = 1</script> <!--")
    assert page.locator("main img, main script, main figure b").count() == 0
    players = new_page()
    open_file(players, "players.html", ready="[data-tick]")
    expect(players.get_by_role("heading", level=1)).to_have_text(title)


def test_a_world_of_format_1_is_exported(page):
    Path("old.lethe").write_bytes(gzip.decompress(FORMAT_1.read_bytes()))
    with World.open("old.lethe") as world:
        world.export("old.html", until=12)
        preface = world.chronicle(at=12).preface
    open_file(page, "old.html")

    assert preface in dict(walk(page))["Chronicle"]


def test_the_players_page_gives_what_one_villager_would_tell_anyone(page, crime):
    world, _ = crime
    world.speaking("es").export("players.html", players=True)
    saying = world.speaking("es").talk().sayings[0]
    open_file(page, "players.html", ready="[data-tick]")
    page.locator("a.person").filter(has_text=saying.said_by[0]).press("Enter")

    expect(page.get_by_role("region", name="Conversación")).to_contain_text(saying.text)
    assert page.locator("form, select").count() == 0
