"""What is erased is really gone, and what is pinned stays as it is."""

import pytest

from lethe_api import World

TOWN = {
    "villagers": [{"name": "Ann", "role": "constable", "goals": [{"find out": "the bread"}]}, "Ben", "Cy"],
    "players": ["Kestra"],
    "places": ["the yard", "the mill"],
    "matters": ["the bread", "the bell"],
    "params": {"generations.enabled": False},
}
FACT = "Kestra stole the bell from the mill at dusk. A dog was barking."


def villager(world, name):
    return world._state(None).villagers[name]


@pytest.fixture
def world():
    made = World.create(None, TOWN, params={"happenings.rate": 0})
    made.happening("Kestra stole the bread.", witnesses=["Ann", "Cy"], importance=1, charge=-1)
    made.rumour("Ann", "Ben broke the bell.")
    made.run(4)
    return made


def test_a_dry_run_lists_what_would_go_and_then_nothing_is_left(world):
    ann, digest = villager(world, "Ann"), world.digest
    assert any(belief.claim.cause == "Kestra" for belief in ann.beliefs.values())
    foreseen = world.forget("everyone", "the bread", dry_run=True)
    assert world.digest == digest
    assert [*map(str, foreseen.effects)] == [*map(str, world.forget("everyone", "the bread").effects)]
    for days in (0, 12):
        world.run(days)
        for name in ("Ann", "Ben", "Cy"):
            held = villager(world, name)
            assert "the bread" not in repr((held.memories, held.beliefs, held.dreads, held.closed, held.remnants))
            assert not (held.inquiry and held.inquiry.story.thing == "the bread")
            assert "Kestra" not in world.ask(name, "Who stole the bread?").answer
    assert all(goal.aim is None for goal in villager(world, "Ann").goals)
    assert "Ben" in world.ask("Ann", "Who broke the bell?").answer


def test_a_memory_is_picked_by_its_id_from_its_holder_or_from_all(world):
    [memory] = [m for m in villager(world, "Cy").memories.values() if m.story.verb == "steal"]
    assert world.forget(memory=memory.id, dry_run=True).reached == ("Cy",)
    assert {"Ann", "Cy"} <= {*world.forget("everyone", memory=memory.id).reached}
    assert world.acts()[-1].quote == "Kestra stole the bread."
    assert "erased on day 4" in str(world.trace(memory.id).to_dict())


def test_a_person_is_forgotten_with_all_that_passed_with_them(world):
    world.say("Kestra", "Cy", "Ben burnt the mill.")
    world.forget("Cy", person="Kestra")
    assert "Kestra" not in repr(villager(world, "Cy"))
    assert "Kestra" in repr(villager(world, "Ann").memories)


def test_nothing_matching_is_said(world):
    assert world.forget("Ann", "dragons").lapsed == "Ann has no memory that matches “dragons”"
    assert "would come to nothing" in str(world.pin("dragons", dry_run=True))
    assert world.unpin("the bread").lapsed == "nothing that matches is pinned"


@pytest.mark.parametrize(("profile", "then"), [("human", "classic"), ("classic", "human")])
def test_a_pinned_fact_outlasts_everything_in_whoever_is_told_it(profile, then):
    harsh = {"memory.profile": profile, "memory.capacity": 5, "memory.decay_rate": 4, "gossip.suggestibility": 1}
    world = World.create(None, TOWN, params=harsh)
    world.rumour("Cy", "Kestra stole the bell.", now=True)
    world.happening(FACT, witnesses=["Ann"], pinned=True, now=True)
    [fact] = villager(world, "Ann").memories.values()
    world.tell("Ann", ["Ben", "Cy"], "the bell", now=True)
    world.rumour("everyone", "Ben stole the bell from the yard.", tick=5)
    world.run(150)
    world = world.fork("changed", params={"memory.profile": then})
    world.run(150)
    for name in ("Ann", "Ben", "Cy"):
        pinned = [memory for memory in world.villager(name).memories if memory.pinned]
        assert {memory.story.actor for memory in pinned} == {"Kestra"}
        kept = min(pinned, key=lambda memory: memory.formed)
        assert (kept.text, kept.fidelity, kept.lapsed) == (FACT, 1, ())
        assert villager(world, name).memories[kept.id].story == fact.story
    assert not any(told.changes for told in world.events("told") if told.memory == fact.id)


def test_a_memory_is_pinned_as_it_is_and_fades_again_when_unpinned(world):
    def bell():
        return next(memory for memory in world.villager("Ann").memories if "broke the bell" in memory.text)

    world.rumour("Ann", "Ben did not break the bell.", now=True)
    assert [line.quote for line in world.pin("Ben broke the bell", who="Ann").effects] == ["Ben broke the bell."]
    world.run(10)
    assert bell().fidelity == 1
    world.unpin(memory=bell().id)
    assert villager(world, "Ann").memories[bell().id].curve.at(60) < 1
