"""What someone writes before they have read the manual."""

import pytest

from lethe_api import LetheError, World
from lethe_api.plugins import curve, step

TOWN = {
    "villagers": ["Ann", "Ben", "Cal", "Dee"],
    "rumours": [{"name": "Well", "to": ["Ann", "Ben"], "text": "A ghost poisoned the well."}],
    "interventions": [
        {"tick": 1, "kind": "happening", "name": "mill", "text": "The mill burned.", "witnesses": ["Cal"]},
        {"tick": 1, "kind": "lie", "name": "lie", "from": "Dee", "to": "Cal", "text": "Ann stole the grain."},
    ],
}


def test_a_step_follows_a_story_by_its_name_even_after_a_restart():
    @step(after="fading")
    def count(day):
        day.state.update({name: len(day.versions(name)) for name in ("well", "mill", "lie", "none")})

    @step
    def checker(day):
        for memory in day.versions("well") if day.tick == 3 else ():
            day.forget(memory.holder, memory)

    with World.create("w.lethe", TOWN, params={"own.count.enabled": True, "own.checker.enabled": True}) as world:
        world.run(2)
    with World.open("w.lethe") as world:
        world.run(1)
        rows = world.measure(kept=lambda village: village.state_of("count"), since=1).df()
        assert rows.loc[1, ["kept_well", "kept_mill", "kept_lie"]].all()
        assert not rows["kept_none"].any()
        assert world.measure(rumor="well", since=2).df()["holders"].astype(bool).tolist() == [True, False]


def test_each_slip_is_told_with_its_remedy():
    @curve
    def scaled(age, scale=10):
        return 1 / (1 + age / scale)

    @curve
    def bare(age, k):
        return 1 / (1 + k * age)

    @step
    def peek(day):
        return day.agents

    @step
    def poke(day):
        day.villagers[0].mood = 1

    for params, remedy in [
        ({"own.scaled.scale": "7.5"}, "write its default with a point"),
        ({"memory.curve": "bare"}, "'k' is given a Trace.*give it a default"),
        ({"own.peek": True}, "Did you mean 'own.peek.enabled'"),
        ({"own.peek.enabled": True}, "It has: .*villagers"),
        ({"own.poke.enabled": True}, "day.set_mood"),
    ]:
        with pytest.raises(LetheError, match=remedy), World.create(None, TOWN, params=params) as world:
            world.run(1)
    with pytest.raises(LetheError, match=r"Unknown step 'gossip'.*talk"):
        step(peek, after="gossip")
