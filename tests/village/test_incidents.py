"""Stories are of incidents: how they are told apart, what may be made of them, and which ones last."""

from collections import Counter

import msgspec
import pytest

from lethe_core.village.story import Claim, Incident
from tests.worlds import ALONE, MEEK, QUIET, belief, logged, world_of

FIVE = {"villagers": ["Ann", "Ben", "Cy", "Di", "Eli"], "places": ["the yard", "the pond"], "matters": ["the bread"]}
STEADY = ALONE | MEEK | {"memory.profile": "perfect"}
KILLING = Incident("kill", other="Crane")


def seen(tick, text, **keys):
    return {"tick": tick, "kind": "happening", "text": text, "witnesses": "Ann", **keys}


def heard(tick, text, to="Ann"):
    return {"tick": tick, "kind": "rumour", "text": text, "to": to}


def after(*script, ticks=9, params=STEADY, seed=1, **keys):
    return world_of(FIVE, ticks, seed, params, interventions=list(script), **keys)


def claims(world, name="Ann"):
    return {each.claim: each.confidence for each in world.villager(name).beliefs}


def test_a_belief_is_about_an_incident():
    [claim] = claims(after(heard(1, "Ben stabbed Crane at the pond.")))
    assert (claim.cause, claim.polarity, claim.incident) == ("Ben", "affirm", KILLING)


@pytest.mark.parametrize("later", [2, 30])
def test_two_thefts_can_have_two_thieves(later):
    first, second = seen(1, "Ben stole the bread."), seen(later, "Cy stole the bread.")
    both, ben, cy = (after(*script, ticks=later + 3) for script in ((first, second), (first,), (second,)))
    assert belief(both, "Ann", "Ben") == belief(ben, "Ann", "Ben") > 0
    assert belief(both, "Ann", "Cy") == belief(cy, "Ann", "Cy") > 0


def test_two_accounts_of_one_killing_are_rivals_however_far_apart():
    first, second = heard(1, "Ben stabbed Crane."), heard(30, "Cy drowned Crane.")
    assert belief(after(first, second, ticks=33), "Ann", "Ben") < belief(after(first, ticks=33), "Ann", "Ben")


def test_a_report_accuses_the_doer_and_a_proof_counts_for_more_than_a_suspicion():
    proved, said, suspected = (
        after(heard(1, f"Di {verb} that Ben killed Crane."), ticks=3) for verb in ("proved", "says", "suspects")
    )
    assert belief(proved, "Ann", "Ben") > belief(said, "Ann", "Ben") > belief(suspected, "Ann", "Ben") > 0
    assert belief(proved, "Ann", "Di") == 0


@pytest.mark.parametrize("denial", ["Ben was at the yard all that night.", "Ben is innocent."])
def test_an_alibi_goes_with_whatever_its_owner_is_accused_of(denial):
    accusation = heard(1, "Ben killed Crane at the pond.")
    cleared = after(accusation, heard(5, denial))
    assert belief(cleared, "Ann", "Ben") < belief(after(accusation), "Ann", "Ben")
    assert Claim("Crane", "Ben", "person", "deny", KILLING) in claims(cleared)


def test_it_takes_several_incidents_to_generalise():
    general = Claim("the bread", "Ben", "person", "affirm")
    theft, fire = seen(1, "Ben stole the bread."), seen(10, "Ben burned the bread.")
    assert general not in claims(after(theft, ticks=13))
    assert general in claims(after(theft, fire, ticks=13))


def test_trouble_with_several_matters_makes_a_character():
    world = after(seen(1, "Ben stole the bread."), seen(4, "Ben threatened Crane."))
    assert [claim.cause for claim in claims(world) if claim.of_character] == ["Ben"]


def test_stories_are_matched_by_what_they_say_and_not_by_their_origin():
    talk = QUIET | MEEK | {"memory.profile": "perfect", "gossip.mutation": False}
    world = after(heard(1, "Eli stole the bread."), heard(1, "Eli stole the bread.", "Ben"), ticks=15, params=talk)
    origins = {event.villager: event.memory.origin for event in world.events("remembered")}
    assert any(hop.known and hop.origin != origins[hop.hearer] for hop in world.events("told"))
    assert max(len(world.villager(name).memories) for name in FIVE["villagers"]) == 1


def test_one_happening_can_split_in_two():
    world = world_of("town", 40)
    formed = Counter((event.villager, event.memory.origin) for event in world.events("remembered"))
    again = [event for event in world.events("remembered") if formed[event.villager, event.memory.origin] > 1]
    held = (Counter(m.origin for m in world.villager(e.villager, at=e.tick).memories)[e.memory.origin] for e in again)
    assert any(count > 1 for count in held)


def test_a_loan_can_grow_into_a_theft():
    loan = heard(1, "Ben borrowed the bread.") | {"importance": 0.7, "charge": -0.6}
    worlds = (after(loan, ticks=25, params=QUIET | MEEK, seed=seed) for seed in range(12))
    stories = {(e.story.verb, e.story.polarity) for world in worlds for e in world.events("told", "distorted")}
    assert stories == {("borrow", None), ("take", "affirm"), ("steal", "affirm")}


def test_an_unknown_verb_keeps_its_words():
    world = after(heard(1, "Ben gyred the bread at the pond by night."), ticks=60, params=QUIET | MEEK)
    assert logged(world, "told")
    assert {e.text for e in world.events("told", "distorted")} == {"Ben gyred the bread at the pond by night."}
    assert not logged(world, "belief_formed")


def test_nothing_is_added_to_a_killing_that_does_not_suit_one():
    ladders = {"embellishments": [["it had been going on for weeks"]], "details": []}
    params = QUIET | MEEK | {"gossip.sharpening": 1, "memory.profile": "perfect"}
    theft, killing = (
        after(heard(1, text), ticks=20, params=params, **ladders)
        for text in ("Ben stole the bread.", "Ben killed Crane.")
    )
    assert any("weeks" in hop.text for hop in theft.events("told"))
    assert not any("weeks" in hop.text for hop in killing.events("told"))


def test_a_killer_keeps_it_to_themselves_and_is_not_talked_out_of_it():
    script = [seen(1, "Ben killed Crane.", witnesses=[]), heard(2, "Cy killed Crane.")]
    world = after(*script, ticks=90, params=QUIET | MEEK)
    killings = [memory for memory in world.villager("Ben").memories if memory.story.about == "kill"]
    assert [m.story.actor for m in killings if m.source == "seen" and not m.hops] == ["Ben"]
    assert not [claim for claim in claims(world, "Ben") if claim.incident == KILLING]
    assert not [hop for hop in logged(world, "told", teller="Ben") if hop.story.actor == "Ben"]


def late_tellings(*script, **params):
    world = after(*script, ticks=120, params=QUIET | MEEK | params)
    return [hop for hop in world.events("told", since=60) if hop.story.incident == KILLING], world


def test_a_grave_unsolved_matter_is_brought_back_by_its_place_its_people_and_its_anniversaries():
    rumour = heard(1, "Eli killed Crane at the pond.")
    (reminded, world), (left, _) = late_tellings(rumour), late_tellings(rumour, **{"reminders.enabled": False})
    assert {event.cue for event in logged(world, "rehearsed", how="reminded")} == {"place", "person", "anniversary"}
    assert len(reminded) > 3 * len(left)


@pytest.mark.parametrize(
    ("text", "cues"),
    [("Eli confessed to killing Crane.", {"anniversary"}), ("Eli stole the bread at the pond.", set())],
)
def test_what_is_solved_comes_back_only_with_its_day_and_what_is_slight_never(text, cues):
    assert {event.cue for event in logged(late_tellings(heard(1, text))[1], "rehearsed", how="reminded")} == cues


def test_a_synonym_changes_the_words_and_nothing_else():
    def history(text):
        world = world_of("no-god", 60, rumours=[{"to": "Alice", "text": text}])
        return [(event.id, event.type) for event in world.events()], world.measures()

    assert history("Bob stole the sacks by night.") == history("Bob pinched the sacks by night.")


def test_the_log_holds_no_sentence_of_the_rules(grain_thief):
    said = {event.text for event in grain_thief.events("happened")}
    said |= {event.thought.text for event in grain_thief.events("slept")}
    stored = msgspec.json.encode(list(grain_thief._branch.logged(0, grain_thief.tick))).decode()
    assert len(said) > 100
    assert not [sentence for sentence in said if sentence in stored]
