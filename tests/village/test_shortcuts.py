"""Whatever spares the rules from going through every memory gives what going through them all would."""

import random
from statistics import correlation, fmean

import pytest

from lethe_api import World
from lethe_core.minds.embedders import HashedEmbedder
from lethe_core.minds.rules import RulesMind
from lethe_core.scenarios import founding, loading
from lethe_core.village.chance import LUCKS, choose, luck_of
from lethe_core.village.cues import Cues
from lethe_core.village.curve import CLEAR, Curve, Use
from lethe_core.village.day import Moment
from lethe_core.village.fold import begin, fold_all
from lethe_core.village.memory.parts import DOER
from lethe_core.village.memory.retrieval import has_lost_doer, lapsed
from lethe_core.village.tick import Inputs, tick
from lethe_core.village.value import clamped, rounded
from tests.worlds import ALONE, logged, world_of

FEVERISH = {"happenings.rate": 0.4, "memory.decay_rate": 2, "memory.capacity": 15, "belief.capacity": 4}


def days(params, mind=None):
    """The village of a crowded, forgetful town after each day, and that day's events."""
    events = founding.found(loading.load({"population": 8}), 1, "rules", FEVERISH | params)
    village = fold_all(begin(events[0]), events)
    for _ in range(50):
        yield village, tick(village, Inputs(village.setup), mind or RulesMind(), HashedEmbedder())


@pytest.mark.parametrize("params", [{}, {"memory.profile": "classic", "memory.decay_rate": 20}])
def test_an_index_that_is_kept_up_is_the_one_that_would_be_made_afresh(params):
    for village, _ in days(params):
        for villager in village.villagers.values():
            kept, fresh = villager.cues, Cues(villager.memories.values())
            assert (kept.named, kept.troubles, kept.cores) == (fresh.named, fresh.troubles, fresh.cores)
            assert list(villager.claims.items()) == [(each.claim, each.id) for each in villager.beliefs.values()]
            assert villager.memories.keys() >= {*villager.lately}
    assert village.counts.distortions > 20


def test_a_lost_doer_is_one_of_the_parts_that_have_lapsed():
    verdicts = [
        (has_lost_doer(Moment(village), villager, memory), DOER in lapsed(Moment(village), villager, memory))
        for village, _ in days({})
        for villager in village.villagers.values()
        for memory in villager.memories.values()
    ]
    assert set(verdicts) == {(True, True), (False, False)}


def test_a_tacit_mind_is_spared_only_what_it_would_not_have_changed():
    class Asked(RulesMind):
        tacit = False

    assert [events for _, events in days({})] == [events for _, events in days({}, Asked())]


def test_a_memory_is_clear_and_comes_to_mind_on_every_day_that_it_is_safe():
    chance, safe = random.Random(0), 0
    for _ in range(500):
        uses = tuple(
            Use(day, chance.uniform(0.1, 3), chance.uniform(0.01, 1)) for day in (5, 7)[: chance.randint(1, 2)]
        )
        level, rate, pace = chance.uniform(0, 1), chance.uniform(0.01, 3), chance.uniform(0.1, 30)
        curve = Curve("history", uses[-1].tick, level, rate, pace, chance.randrange(LUCKS), uses)
        if (last := curve.safe_until() - 1) >= curve.anchor:
            safe += 1
            assert curve.at(last) >= max(CLEAR, curve.level * curve.luck / LUCKS)
    assert safe > 100


def test_the_numbers_of_one_luck_are_even_and_unrelated():
    lucks = random.Random(0).sample(range(LUCKS), 4000)
    gist, *parts = [luck / LUCKS for luck in lucks], *([luck_of(n, key) for n in lucks] for key in ("when", "place"))
    assert [fmean(each) for each in parts] == pytest.approx([0.5, 0.5], abs=0.02)
    assert max(abs(correlation(*pair)) for pair in (parts, (gist, parts[0]), (gist, parts[1]))) < 0.05


def test_a_choice_falls_in_proportion_and_never_on_what_has_no_weight():
    picks = [choose("abcd", [0, 1, 0, 3], n / 100) for n in range(100)]
    assert (picks.count("b"), picks.count("d")) == (25, 75)
    assert choose("ab", [0, 0], 0.5) is None


def test_rounding_is_pythons_own_with_no_negative_zero():
    chance = random.Random(0)
    for number in [*(n / 2000 for n in range(-2000, 2000)), *(chance.uniform(-1e6, 1e6) for _ in range(1000))]:
        assert repr(rounded(number)) == repr(round(number * 1000) / 1000)
        assert clamped(number, -1) == rounded(max(-1, min(1, number)))


def test_an_old_memory_can_stray_into_a_thought_but_the_latest_come_oftener():
    world = world_of(params=ALONE | {"memory.profile": "perfect"})
    for thing in [
        "bread",
        "salt",
        "rope",
        "kettle",
        "lamp",
        "spade",
        "barrel",
        "saddle",
        "hammer",
        "blanket",
        "ladder",
        "bucket",
    ]:
        world.rumour("Ann", f"Ben stole the {thing}.")
        world.run(1)
    world.run(120)
    thoughts = [e.thought.story.thing for e in logged(world, "slept", villager="Ann") if e.thought.story][12:]
    assert len(set(thoughts)) > 8
    again = fmean(thing in thoughts[n - 6 : n] for n, thing in enumerate(thoughts) if n >= 6)
    assert again > 0.5  # about 0.4 if all twelve came alike


@pytest.mark.parametrize(("sure", "thought_over"), [(0.3, False), (1, True)])
def test_old_news_of_what_one_is_sure_of_is_not_thought_over_again(sure, thought_over):
    world = world_of(params=ALONE | {"belief.sure": sure, "belief.fading": 0, "reminders.enabled": False})
    world.rumour("Ann", "Ben stole the bread.", importance=0.9)
    world.run(20)
    assert logged(world, "belief_formed", villager="Ann")
    assert bool(logged(world, "belief_confirmed", villager="Ann")) == thought_over


@pytest.mark.parametrize("pace", [5e-324, 1e-17])
def test_memories_that_all_but_never_fade_can_be_rehearsed_and_stored(pace):
    world = World.create(None, "mystery", seed=2, params={"memory.human_rate": pace})
    world.run(31)
    assert world.on("main").show() == world.show()
