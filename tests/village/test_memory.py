from collections import Counter

import pytest

from lethe_core.village.chance import tick_of
from lethe_core.village.curve import Curve
from lethe_core.village.memory.recall import scores
from lethe_core.village.params import RecallParams
from lethe_core.village.state import Memory, Mood
from lethe_core.village.story import Root, Story
from tests.worlds import ALONE, QUIET, logged, world_of

RUMOUR = {"to": "Ann", "from": "Cy", "text": "Ben stole the bread by night."}

KEEPING = ALONE | {"memory.forgetting": False}
CLASSIC = {"memory.profile": "classic", "memory.decay_rate": 10}


@pytest.fixture(scope="module")
def classic():
    return world_of("grain-thief", 120, params=CLASSIC)


def fidelities(world, ticks):
    return [world.villager("Ann", at=tick).memories[0].fidelity for tick in ticks]


@pytest.mark.parametrize("profile", ["human", "classic"])
def test_fidelity_starts_at_one_and_only_falls_without_rehearsal(profile):
    values = fidelities(world_of(ticks=30, params=KEEPING | {"memory.profile": profile}, rumours=[RUMOUR]), range(31))
    assert values[0] == 1
    assert values == sorted(set(values), reverse=True)


@pytest.mark.parametrize(
    ("slow", "fast"), [({"importance": 0.9}, {"importance": 0.1}), ({"charge": -0.6}, {"charge": 0})]
)
def test_important_and_emotional_memories_fade_more_slowly(slow, fast):
    slower, faster = (world_of(ticks=10, params=KEEPING, rumours=[RUMOUR | each]) for each in (slow, fast))
    assert fidelities(slower, [10]) > fidelities(faster, [10])


def test_classic_memory_rewrites_nothing_before_about_tick_fifty():
    world = world_of("grain-thief", 90, params={"memory.profile": "classic"})
    assert 48 <= logged(world, "distorted")[0].tick <= 70


def test_perfect_memory_is_never_rewritten_or_lost_and_beliefs_are_still_shared():
    world = world_of("grain-thief", 120, params={"memory.profile": "perfect"})
    assert not logged(world, "distorted", "overwritten", "forgot")
    first_words = {event.id: event.memory.text for event in world.events("remembered")}
    memories = [m for villager in world.show().villagers for m in world.villager(villager.name).memories]
    assert memories
    assert all(m.fidelity == 1 and m.text == first_words[m.id] for m in memories)
    assert max(row.shared_claims for row in world.measures()) > 0


def test_each_distortion_fires_once_a_memory_and_only_below_its_threshold(classic):
    rewrites = logged(classic, "distorted")
    thresholds = {"drift": 0.7, "misattribution": 0.4, "conflation": 0.1}
    assert {event.kind for event in rewrites} == set(thresholds)
    assert all(event.fidelity <= thresholds[event.kind] for event in rewrites)
    assert max(Counter((event.memory, event.kind) for event in rewrites).values()) == 1
    assert all(event.story != event.prior.story for event in rewrites)


def test_one_decay_event_a_tick_names_the_memories_that_are_rewritten(classic):
    decays = logged(classic, "decayed")
    assert [event.tick for event in decays] == list(range(1, 121))
    crossed = {(event.tick, each.memory, each.threshold) for event in decays for each in event.crossings}
    assert {(e.tick, e.memory, e.kind) for e in classic.events("distorted")} <= crossed


def test_misattribution_changes_the_culprit_and_never_to_oneself():
    for seed in range(8):
        world = world_of(ticks=30, seed=seed, params=ALONE | CLASSIC, rumours=[RUMOUR])
        [event] = logged(world, "distorted", kind="misattribution")
        assert event.story.actor in ("Cy", None)
        assert event.text.startswith(("Cy stole", "Cy took", "Someone stole", "Someone took"))
        assert event.root.kind == "rewrite"


def test_conflation_makes_two_memories_one(grain_thief):
    conflations = logged(grain_thief, "distorted", kind="conflation")
    event = next(each for each in conflations if each.tick not in (tick_of(each.memory), tick_of(each.absorbed)))

    def held(tick):
        return {memory.id for memory in grain_thief.villager(event.villager, at=tick).memories}

    assert {event.memory, event.absorbed} <= held(event.tick - 1)
    assert event.absorbed not in held(event.tick)


def test_a_distortion_rate_of_zero_lets_memories_fade_unchanged():
    world = world_of("grain-thief", 40, params=CLASSIC | {"distortion.rate": 0})
    assert not logged(world, "distorted")
    assert any(event.crossings for event in world.events("decayed"))


def test_hearsay_outlives_its_source():
    world = world_of(ticks=20, params=ALONE | CLASSIC, rumours=[RUMOUR])
    [fresh], [old] = (world.villager("Ann", at=tick).memories for tick in (0, 20))
    assert (fresh.source, fresh.teller) == ("heard", "Cy")
    assert (old.source, old.teller) == ("seen", None)


def test_confidence_in_an_emotional_memory_stays_high_while_accuracy_falls():
    def after_a_month(charge):
        whisper = {"tick": 1, "kind": "whisper", "to": "Ann", "text": "Ben stole the bread.", "charge": charge}
        params = ALONE | CLASSIC | {"trauma.core_memories": False}
        return world_of(ticks=30, params=params, interventions=[whisper]).villager("Ann").memories[0]

    shocking, everyday = after_a_month(-0.95), after_a_month(-0.1)
    assert shocking.accuracy < 0.6
    assert shocking.confidence > 0.9 > 0.6 > everyday.confidence


def test_retelling_strengthens_a_memory():
    world = world_of(ticks=15, params=QUIET | CLASSIC, rumours=[RUMOUR])
    event = logged(world, "rehearsed", how="told")[0]
    [before] = world.villager(event.villager, at=event.tick - 1).memories
    assert event.curve.level > before.curve.at(event.tick)


def test_a_villager_holds_a_bounded_number_of_memories():
    world = world_of("grain-thief", 60, params={"memory.capacity": 5, "happenings.rate": 0.8})
    assert max(len(world.villager("Alice", at=tick).memories) for tick in range(0, 61, 3)) == 5


def test_ordinary_memories_reach_conflation_before_they_are_lost(classic):
    lost = Counter(event.why for event in classic.events("forgot") for _ in event.memories)
    assert lost["conflated"] > lost["crowded"]


def memory(**fields):
    account = {"origin": "h", "text": "", "story": Story("work", "person"), "root": Root("seen", "h"), "arousal": 0}
    usual = {"importance": 0.5, "valence": 0, "curve": Curve("flat", 0, 0.25, 0), "source": "seen"}
    return Memory(
        id="m", formed=0, confidence=1, doubt=0, secrecy=0, accuracy=1, distortion=0, **account, **usual | fields
    )


def test_recall_weighs_recency_importance_and_relevance_by_the_root_of_fidelity():
    [score] = scores(RecallParams(), 7, Mood(0, 0), [memory()], [0.2])
    assert score == pytest.approx((0.4 * 0.5 + 0.3 * 0.5 + 0.3 * 0.2) * 0.5)


def test_recall_favours_memories_that_match_the_mood():
    sad, glad = scores(RecallParams(), 0, Mood(-0.8, 0), [memory(valence=-0.5), memory(valence=0.5)], [0, 0])
    assert sad > glad


def test_a_borrowed_gist_is_an_odd_sight_or_more_of_the_same_persons_doing(classic):
    stories = [event.story for event in logged(classic, "distorted", kind="conflation")]
    fresh = [(story, detail.story) for story in stories for detail in story.details if detail.story]
    assert fresh
    assert all(gist.motif or (gist.by_hand and gist.polarity == story.polarity) for story, gist in fresh)


def test_nobody_hushes_up_a_flood_or_hears_its_footsteps():
    flood = {"deed": "steal", "causes": ["the flood"], "things": ["the bread"]}
    details = [{"for": ["stealth"], "rungs": ["there were footsteps"]}, {"for": ["weather"], "rungs": ["it rained"]}]
    world = world_of(ticks=30, happenings=[flood], details=details)
    assert {detail.text for event in world.events("happened") for detail in event.story.details} == {"it rained"}
