import re
from collections import Counter

import pytest

from tests.worlds import world_of


@pytest.mark.parametrize("seed", range(1, 11))
def test_the_chronicle_is_a_short_story_with_no_ids_slots_or_repeats(seed):
    story = world_of("grain-thief", 120, seed).chronicle()
    lines = [str(line) for chapter in story.chapters for line in chapter.lines]
    assert 15 < len(lines) < 70
    assert max(Counter(lines).values()) <= 2
    assert not re.search(r"[{}_|]|\bNone\b|\d-[0-9a-f]{10}", str(story))
    assert "rules mind" in story.byline

    rumour = story.chapters[0]
    assert rumour.title == "The rumour about Bob"
    assert rumour.lines[0].quote == "Bob was seen taking sacks from the common store by night."
    assert any(line.quote and not line.quote.startswith("Bob") for line in rumour.lines)


def test_every_quotation_is_in_the_log(grain_thief):
    log = " ".join(repr(event) for event in grain_thief.events())
    quotes = [line.quote for chapter in grain_thief.chronicle().chapters for line in chapter.lines if line.quote]
    assert len(quotes) > 10
    assert all(quote in log for quote in quotes)


def test_since_leaves_out_earlier_days_but_for_how_each_story_began(grain_thief):
    story = grain_thief.chronicle(since=90)
    for chapter in story.chapters:
        if not chapter.title.startswith("A doctrine"):
            assert all(line.tick is None or line.tick >= 90 for line in chapter.lines[1:])


def test_every_kind_of_intervention_is_told():
    world = world_of("no-god")
    world.scarcity("grain")
    world.nudge("Bob", mood=-0.5)
    world.stranger("Zed")
    world.happening("Carol hid the flour.")
    world.depart("Edith", how="dies")
    world.whisper("Edith", "Too late.")
    world.run(2)
    story = " ".join(str(world.chronicle()).split())
    for words in ("grain run short", "nudges Bob", "Zed", "Carol hid the flour", "Edith dies", "comes to nothing"):
        assert words in story
