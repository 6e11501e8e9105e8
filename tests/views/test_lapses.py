"""Every view shows a human memory as it can be had today, though nothing is logged as it fades."""

import pytest
from msgspec.structs import replace

from lethe_core.village.day import Moment
from lethe_core.village.memory.retrieval import comes_to_mind, retrieved
from tests.worlds import ALONE, logged, world_of

RUMOUR = "Ben stole the bread in the yard at dawn."
STILL = ALONE | {"reminders.enabled": False, "distortion.rate": 0, "human.attention": 1, "human.span": 10_000}
BLURRED = STILL | {"human.gist": 0, "human.doer": 0, "human.details": 100, "human.wording": 100, "human.source": 100}
"""All but who did what lapses within days."""


def heard(params, days=10):
    world = world_of(params=params)
    world.rumour("Ann", RUMOUR, teller="Cy")
    world.run(days)
    return world


def test_what_has_lapsed_is_left_out_and_named_and_the_log_keeps_it():
    world = heard(BLURRED)
    [fresh], [dim] = world.villager("Ann", at=1).memories, world.villager("Ann").memories

    assert (fresh.text, fresh.teller, fresh.accuracy, fresh.lapsed) == (RUMOUR, "Cy", 1, ())
    assert (dim.text, dim.story.place, dim.teller, dim.truth) == ("Ben stole the bread.", None, None, RUMOUR)
    assert dim.accuracy < 1
    assert fresh.valence < dim.valence <= 0
    assert dim.lapsed == ("the place", "the time", "the exact words", "who told it")
    assert [(part.kind, part.retention) for part in dim.parts if not part.lapsed] == [("actor", 1), ("thing", 1)]
    assert world.speaking("es").villager("Ann").memories[0].lapsed[:2] == ("el lugar", "el momento")
    assert world.sql("select text, teller from memories").fetchall() == [(RUMOUR, "Cy")]


def test_every_view_gives_the_same_version():
    world = heard(BLURRED | {"belief.learning": 0})
    [memory] = world.villager("Ann").memories
    autopsy, chronicle = world.trace(memory.id).autopsy, world.chronicle()

    assert (autopsy.last, autopsy.lapsed) == (memory.text, memory.lapsed)
    assert [each.memory for each in world.search("bread").matches] == [memory]
    assert world.ask("Ann", "Who stole the bread?").memories == (replace(memory, ruling=None),)
    assert [each.text for each in world.rumour_tree(memory.id).carriers] == [memory.text]
    assert [line.quote for line in chronicle.chapters[0].lines if line.event == memory.id] == [memory.text]
    assert f"{memory.accuracy:.0%} accurate" in chronicle.afterword


def test_search_ranks_words_that_are_still_had_above_those_that_have_lapsed():
    world = heard(BLURRED)
    world.happening("Ann swept the yard.", witnesses=["Cy"], importance=0.1)
    world.run(1)
    assert world.search("yard").matches[-1].memory.truth == RUMOUR


def test_hearsay_stays_the_truth_when_it_has_come_to_feel_witnessed():
    [memory] = (
        heard(BLURRED | {"distortion.rate": 1, "human.guessing": 1, "human.hearsay": 100}).villager("Ann").memories
    )
    assert (memory.source, memory.hearsay) == ("seen", True)
    assert "that it was only hearsay" in memory.lapsed


def test_a_memory_that_no_longer_comes_to_mind_is_nobodys_version():
    world = heard(STILL | {"human.gist": 100, "belief.consolidation_days": 300}, days=6)
    [memory] = world.villager("Ann").memories
    [carrier] = world.rumour_tree(memory.id).carriers

    assert not memory.comes_to_mind
    assert world.rumours() == []
    assert world.search("bread").total == 0
    assert "Today nobody remembers it." in str(world.chronicle())
    assert "no longer comes to Ann's mind" in world.trace(memory.id).outcome
    assert [world.villager("Ann", at=carrier.lost - n).memories[0].comes_to_mind for n in (1, 0)] == [True, False]


def test_a_whole_village_is_shown_as_it_is_retrieved(grain_thief):
    village = grain_thief._state(60)
    now = Moment(village)
    for villager in village.villagers.values():
        for view in grain_thief.villager(villager.name, at=60).memories:
            memory = villager.memories[view.id]
            today = retrieved(now, villager, memory)
            assert (view.source, view.teller, view.valence) == (today.source, today.teller, today.valence)
            assert (view.story.when, len(view.story.details)) == (today.story.when, len(today.story.details))
            assert view.confidence == pytest.approx(today.confidence_at(60), abs=1e-3)
            assert view.comes_to_mind == comes_to_mind(now, villager, memory)


@pytest.mark.parametrize("profile", ["classic", "perfect"])
def test_nothing_lapses_under_the_other_profiles(profile):
    world = heard(BLURRED | {"memory.profile": profile}, days=3)
    [memory] = world.villager("Ann").memories
    assert (memory.text, memory.lapsed, memory.parts) == (logged(world, "remembered")[0].memory.text, (), ())


def test_show_says_what_has_lapsed_and_with_all_each_parts_retention(lethe):
    heard(BLURRED).export("heard.jsonl.gz")
    assert lethe("import", "heard.jsonl.gz").code == 0
    brief, full = (" ".join(lethe("show", "Ann", *more).out.split()) for more in ([], ["--all"]))

    assert "Lapsed: the place;" in brief
    assert "fidelity" not in brief
    assert "Retention: who did it 100%;" in full
