from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

ESSAY = "Sam lives in Oslo. " + " ".join(f"Point {n} is dull." for n in range(60))


def save(dashboard):
    dashboard.button("Save").click()
    expect(dashboard.page.get_by_text("Saved.", exact=True)).to_be_visible()


def test_a_corrected_observation_leaves_no_old_fact_in_its_name(dashboard, memory):
    memory.import_(b'{"type": "entity", "name": "Sam", "observations": ["Lives in Oslo"]}')
    dashboard.open(id=memory.browse("Oslo").memories[0].id)
    dashboard.edit("Summary", "Lives in Rome")
    save(dashboard)
    expect(dashboard.field("Name")).to_have_value("Sam: Lives in Rome")
    assert memory.recall("Oslo").total == 0


def test_saving_says_where_the_old_fact_still_is(page, dashboard, memory):
    dashboard.open(id=memory.remember(ESSAY, name="Home in Oslo").id)
    dashboard.edit("Summary", "Sam lives in Rome.")
    dashboard.button("Save").click()
    expect(page.get_by_text("name still says “Oslo”. Its full text (body) still says “Oslo”")).to_be_in_viewport()
    expect(page.get_by_text("Saved.", exact=True)).to_have_count(0)


def test_a_clients_update_leaves_an_open_edit_as_it_was_typed(page, dashboard, memory):
    tea = memory.remember("Sam likes tea").id
    dashboard.open(id=tea)
    dashboard.edit("Summary", "Sam likes black")
    memory.update(tea, summary="Sam likes coffee", tags=["drinks"])
    dashboard.poll()

    expect(dashboard.field("Tags")).to_have_value("drinks")
    expect(page.get_by_text("While you were editing, this was changed to “Sam likes coffee”")).to_be_visible()
    page.keyboard.type(" tea")
    save(dashboard)
    [card] = memory.browse().memories
    assert (card.summary, card.tags) == ("Sam likes black tea", ("drinks",))


def test_saving_does_not_replace_an_update_that_was_never_shown(page, dashboard, memory):
    tea = memory.remember("Sam likes tea").id
    page.clock.pause_at(datetime.now(UTC) + timedelta(hours=1))  # before it opens, so that it never polls
    dashboard.open(id=tea)
    dashboard.edit("Summary", "Sam likes black tea")
    memory.update(tea, summary="Sam likes coffee")
    dashboard.button("Save").click()
    expect(page.get_by_text("was changed elsewhere a moment ago")).to_be_visible()
    assert memory.browse().memories[0].summary == "Sam likes coffee"

    save(dashboard)
    assert memory.browse().memories[0].summary == "Sam likes black tea"


def test_an_edit_waits_while_another_memory_is_read_until_it_is_discarded(dashboard, memory):
    memory.remember("Kim sings")
    dashboard.open(id=memory.remember("Sam likes tea").id)
    dashboard.edit("Summary", "Sam likes black tea")
    dashboard.rows.filter(has_text="Kim").click()
    expect(dashboard.chosen).to_contain_text("Kim sings")
    dashboard.rows.filter(has_text="Sam").click()
    expect(dashboard.field("Summary")).to_have_value("Sam likes black tea")
    dashboard.button("Discard changes").click()
    expect(dashboard.field("Summary")).to_have_value("Sam likes tea")


def test_what_is_typed_while_a_save_is_on_its_way_is_kept(page, dashboard, memory):
    dashboard.open(id=memory.remember("Sam likes tea").id)
    held = dashboard.hold("update")
    dashboard.edit("Summary", "Sam likes black tea")
    with page.expect_request("**/api/update?*"):
        dashboard.button("Save").click()
    dashboard.edit("Summary", "Sam likes black tea, hot")
    held.pop().continue_()
    expect(dashboard.rows).to_contain_text("black tea")
    expect(dashboard.field("Summary")).to_have_value("Sam likes black tea, hot")
    expect(page.get_by_text("While you were editing")).to_have_count(0)


@pytest.mark.parametrize("added", ['"Lee, Ann"', "“Lee, Ann”"])
def test_a_tag_with_a_comma_or_a_quote_stays_one_tag(dashboard, memory, added):
    tags = ("Smith, John", '12" vinyl', "“so”")
    dashboard.open(id=memory.remember("Sam likes tea", tags=tags).id)
    dashboard.page.get_by_text("Edit", exact=True).click()
    dashboard.edit("Tags", f"{dashboard.field('Tags').input_value()}, plain,, {added},")
    save(dashboard)
    assert memory.browse().memories[0].tags == (*tags, "plain", "Lee, Ann")


def test_tags_with_a_quote_left_open_are_refused(page, dashboard, memory):
    dashboard.open(id=memory.remember("Sam likes tea", tags=["drinks"]).id)
    dashboard.edit("Tags", '"Smith, John')
    dashboard.button("Save").click()
    expect(page.get_by_text("has no closing quote")).to_be_visible()
    assert memory.browse().memories[0].tags == ("drinks",)
