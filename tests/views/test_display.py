"""What a notebook is given. How lists show, and the rest that needs a kernel, is in `tests/examples`."""

from xml.etree import ElementTree

import pytest
from IPython.lib.pretty import pretty

from lethe_api import World, parameters
from lethe_projections.display import layout, markup
from tests.worlds import TRIO, world_of

TAGS = {"style", "div", "b", "i", "span", "small", "details", "summary", "table", "thead", "tbody", "tr", "th", "td"}


def parsed(html):
    return ElementTree.fromstring(f"<div>{html.replace('<details open>', '<details>')}</div>")


def rows(html):
    return [[cell.text for cell in row] for row in parsed(html).iter("tr")]


def test_each_view_of_a_long_history_says_the_main_thing_in_about_a_screen(grain_thief):
    world, villager = grain_thief, grain_thief.show().villagers[0]
    person = world.villager(villager.name)
    memory = person.memories[0]
    expected = [
        (world, world.digest),
        (world.show(), villager.title),
        (person, memory.text),
        (memory, memory.text),
        (world.chronicle(), world.chronicle().chapters[0].title),
        (world.trace(memory.id), world.trace(memory.id).outcome),
        (world.diff(world), str(world.diff(world))),
        (world.timeline(), "120"),
        (world.life(villager.name), villager.name),
        (world.desk(), world.desk().rumours[0].reason),
        (world.sql("from events"), f"20 of {world.status().counts.events:,} rows"),
    ]
    for view, words in expected:
        assert words in "".join(parsed(view._repr_html_()).itertext())
        assert len(view._repr_html_()) < 30_000
        assert pretty(view).count("\n") < 50


def test_a_long_table_shows_its_first_and_last_rows():
    html = world_of().sql("select range as n, range / 3 as third from range(1000000)")._repr_html_()
    head, *body = rows(html)
    assert (head, body[1], body[-4], body[-1]) == (["n", "third"], ["1", "0.3333"], ["…", "…"], ["999999", "333333"])
    assert "20 of 1,000,000 rows" in html


@pytest.mark.parametrize(
    "query",
    [
        "select 1 where false",
        "select repeat('x', 1000000), range(100000)",
        "select 'infinity'::timestamp, '290000-01-01'::date, 'nan'::double, {a: [[[[[1]]]]]}, 'a'::blob, null",
        f"select {', '.join(map(str, range(500)))}",
    ],
)
def test_any_answer_shows_within_bounds(query):
    assert len(rows(html := world_of().sql(query)._repr_html_())) <= 2
    assert len(html) < 5000


def test_a_users_text_stays_text():
    words = "<img src=x onerror=alert(1)> & </div>"
    world = world_of(TRIO | {"name": words})
    world.whisper("Ann", f"Ben stole the bread {words}")
    world.run(1)
    hostile = world.sql(f'select ? || chr(27) || chr(0) as "{words}"', [words])
    for view in (world, world.chronicle(), world.show(), hostile):
        page = parsed(view._repr_html_())
        assert {element.tag for element in page.iter()} <= TAGS
        assert words in "".join(page.itertext())


def test_readings_are_drawn_with_their_peaks_however_many_there_are(grain_thief):
    readings = grain_thief.measures()
    [trends] = [block for block in layout.records(readings).blocks if isinstance(block, layout.Trends)]
    [memories] = [trend for trend in trends.trends if trend.name == "memories"]
    counts = [each.memories for each in readings]
    assert memories.span == f"{min(counts)} to {max(counts)}"
    assert len(memories.points) < 70
    assert (counts.index(max(counts)) / 120, 1) in memories.points


def test_a_list_of_views_is_a_table_that_names_what_it_leaves_out(grain_thief):
    memories = grain_thief.villager(grain_thief.show().villagers[0].name).memories
    html = markup.html(layout.records(memories))
    head, first, *_ = rows(html)
    assert (head[:2], first[:2]) == (["id", "text"], [memories[0].id, memories[0].text])
    assert "curve" in html.partition("Each also has")[2]
    assert rows(markup.html(layout.records(parameters())))[1][0] == parameters()[0].name


def test_a_closed_world_still_shows():
    World.create("closed.lethe", TRIO).close()
    with World.open("closed.lethe") as world:
        pass
    assert "closed.lethe" in world._repr_html_()
