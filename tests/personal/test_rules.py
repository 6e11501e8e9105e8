"""Each rule reads the parameters of the villager whom it is about."""

from random import Random

import pytest
from msgspec.structs import replace

from lethe_api import LetheError, World, parameters
from lethe_core.village.catalogue import concerns
from lethe_core.village.params import Params
from lethe_core.village.personal.values import Personal, overlaid
from tests.worlds import TRIO

PERSONAL = [each for each in parameters() if each.owner]
LIVELY = {"generations.lifespan": 25, "rites.founding": 0.6, "rites.brooding_days": 1, "rites.conviction": 0.3}
SHARED = {"rites.every": 3, "prophecy.rising": 0.8}


def sampled(seed):
    """A value for every personal parameter, from its plausible range."""
    chance = Random(seed)
    draws = {"float": chance.uniform, "int": chance.randint}
    return {
        each.name: draws[each.type](each.plausible_low, each.plausible_high) if each.type in draws else each.default
        for each in PERSONAL
    }


def history(world):
    """Less what only says who has which parameters."""
    events = (event for event in world.events() if event.type not in ("founded", "configured", "tuned"))
    kept = (replace(event, personal=()) if event.type == "arrived" else event for event in events)
    return [replace(event, causes=(), id="") if getattr(event, "how", "") == "reanchored" else event for event in kept]


class Unread:
    """In the place of a village's value that nobody has."""

    def _refuse(self, *_):
        raise AssertionError("A rule read the village's value of a personal parameter.")

    __bool__ = __eq__ = __ne__ = _refuse
    __hash__ = None


@pytest.mark.parametrize(
    ("scenario", "profile", "seed"),
    [("mystery", "human", 1), ("grain-thief", "classic", 2), ("campaign", "perfect", 3)],
)
def test_set_for_everyone_is_the_same_as_set_for_the_village(monkeypatch, scenario, profile, seed):
    values = sampled(seed) | LIVELY | {"memory.profile": profile}
    village = World.create(None, scenario, seed=seed, params=SHARED | values)
    village.run(40)

    plain, unread = Params.plain, [Personal(name, Unread(), "") for name in values]
    monkeypatch.setattr(Params, "plain", lambda params: overlaid(plain(params), unread))
    everyone = World.create(None, scenario, seed=seed, params=SHARED | {"vary": values})
    everyone.run(40)
    assert history(everyone) == history(village)


def test_heirs_keep_up_what_was_set_for_each_founder_by_name():
    values = {"generations.lifespan": 6, "memory.profile": "classic", "happenings.rate": 0.5, "social.first_trust": 0.2}
    named = {"villagers": dict.fromkeys(("Ann", "Ben", "Cy"), values)}
    cast = {"villagers": ["Ann", "Ben", "Cy"]}
    worlds = [World.create(None, cast, params=params) for params in (values, named)]
    for world in worlds:
        world.run(20)
    assert min(each.generation for each in worlds[1].show().villagers) >= 2
    assert history(worlds[0]) == history(worlds[1])


@pytest.mark.parametrize("change", [{"memory.profile": "perfect"}, {"memory.decay_rate": 3, "belief.fading": 0.2}])
def test_a_fork_for_everyone_is_the_same_as_one_for_the_village(change):
    world = World.create(None, "grain-thief")
    world.run(8)
    forks = [world.fork(name, params=params) for name, params in (("village", change), ("all", {"vary": change}))]
    for fork in forks:
        fork.run(8)
    assert history(forks[0]) == history(forks[1])


@pytest.mark.parametrize("seed", range(4))
def test_set_for_one_first_changes_that_one(seed):
    base = World.create(None, "grain-thief", seed=seed)
    name = Random(seed).choice(base.show().villagers).name
    inward = {key: value for key, value in sampled(seed).items() if key.startswith(("memory.", "mood.", "human."))}
    other = World.create(None, "grain-thief", seed=seed, params={"villagers": {name: inward}})
    for world in (base, other):
        world.run(4)
    first = next(ours for ours, theirs in zip(history(base), history(other), strict=False) if ours != theirs)
    assert name in concerns(first)


def test_only_she_has_perfect_memory():
    world = World.create(None, "grain-thief")
    world.run(10)
    fork = world.fork("alice", params={"villagers.Alice.memory.profile": "perfect"})
    fork.run(15)
    world.run(1)
    fading = {each.name: {m.curve.kind for m in fork.villager(each.name).memories} for each in fork.show().villagers}
    assert fading.pop("Alice") == {"flat"}
    assert set().union(*fading.values()) == {"history"}
    assert not [event for event in fork.events("forgot", "distorted") if event.villager == "Alice" and event.tick > 11]
    assert fork.diff(world).reached[0].name == "Alice"


def test_every_parameter_is_personal_or_is_refused_on_a_villager():
    for each in parameters():
        if not each.owner:
            with pytest.raises(LetheError, match=f"{each.name} is one for the whole village"):
                World.create(None, TRIO, params={f"vary.{each.name}": each.default})


@pytest.mark.parametrize("end", ["plausible_low", "plausible_high"])
def test_the_corners_of_the_plausible_ranges_are_worlds(end):
    numbers = [each for each in parameters() if each.type in ("int", "float")]
    assert all(x.low <= x.plausible_low <= x.default <= x.plausible_high <= x.high for x in numbers)
    assert all(x.plausible_low < x.plausible_high for x in numbers)
    world = World.create(None, "grain-thief", params={each.name: getattr(each, end) for each in numbers})
    world.run(10)
    assert world.measures()[-1].memories
