"""The human profile's mechanisms, each seen in what a crowd of villagers reports."""

import random
from itertools import pairwise
from statistics import fmean

import pytest

from lethe_core.village.curve import Curve
from lethe_core.village.memory.strength import MOST_USES, used
from lethe_core.village.params import Params
from tests.worlds import ALONE, MEEK, QUIET, logged, world_of

NAMES = [f"Villager {letter}{number}" for letter in "ABCD" for number in range(15)]
CROWD = {"villagers": NAMES, "offstage": ["Garrow", "Tilda"], "places": ["the orchard", "the mill", "the quay"]}
THEFT = "Garrow stole the apples from the orchard at dusk."
STILL = ALONE | MEEK | {"plans.thoughts": False, "belief.enabled": False}
KEEPING = STILL | {"memory.forgetting": False}


def crowd(text=THEFT, params=KEEPING, seed=1, **keys):
    """Everyone has heard it on day 1."""
    world = world_of(CROWD, seed=seed, params=params)
    for name in NAMES:
        world.rumour(name, text, **keys)
    world.run(1)
    return world


def reports(world, day):
    world.run(until=max(day, world.status().tick))
    return [report for name in NAMES for report in world.recall(name, at=day)]


def share(world, day, test):
    return sum(bool(test(report)) for report in reports(world, day)) / len(NAMES)


def has(words):
    return lambda report: words in report.text.lower()


def history(*days, weight=1.0):
    curve = Curve("history", 0, 1.0, 1.0, Params().memory.human_rate)
    for day in days:
        curve = used(Params(), curve, day, weight)
    return curve


def test_a_use_wanes_the_faster_the_stronger_the_memory_was():
    [first, soon], [_, late] = history(0, 0).uses, history(0, 30).uses
    assert first.decay == 0.177
    assert soon.decay == pytest.approx(0.177 + 0.217)
    assert first.decay < late.decay < soon.decay


@pytest.mark.parametrize("seed", range(20))
def test_a_long_history_is_a_few_numbers_and_every_use_adds_to_it(seed):
    days = sorted(random.Random(seed).choices(range(120), k=25))
    curves = [history(*days[:count], weight=2) for count in range(1, len(days) + 1)]
    assert len(curves[-1].uses) == MOST_USES
    strengths = [curve.strength(150) for curve in curves]
    assert all(later > 0.97 * earlier for earlier, later in pairwise(strengths))
    assert strengths[-1] > strengths[0]


def test_wording_fades_before_details_and_details_before_who_did_it():
    world = crowd()
    wording, time, doer = (
        share(world, 30, test)
        for test in (lambda r: r.story.words, lambda r: r.story.when == "at dusk", lambda r: r.story.actor == "Garrow")
    )
    assert wording < time < doer


def test_a_report_is_the_same_when_asked_twice_and_loses_parts_only_one_way():
    world = crowd(params=KEEPING | {"human.guessing": 0})
    assert reports(world, 9) == reports(world, 9)
    for earlier, later in zip(reports(world, 5), reports(world, 60), strict=True):
        assert later.story.when in (earlier.story.when, None)
        assert later.story.place in (earlier.story.place, None)


def test_a_memory_that_nobody_thinks_of_fades_with_no_rewrite():
    world = crowd(params=STILL, importance=0.1, charge=0)
    assert 0 < len(reports(world, 60)) < len(reports(world, 2))
    assert logged(world, "forgot", why="faded")
    assert not logged(world, "distorted")
    assert not any(event.crossings for event in world.events("decayed"))


def test_fidelity_is_the_chance_of_recall():
    worlds = [crowd(params=STILL | {"recall.mood_bias": 0}, seed=seed, importance=0.1, charge=0) for seed in range(5)]
    curve = logged(worlds[0], "remembered")[0].memory.curve
    for day in (4, 40):
        assert fmean(share(world, day, bool) for world in worlds) == pytest.approx(curve.at(day), abs=0.09)


def test_more_of_a_long_story_is_missed_on_the_first_day():
    def taken_in(count):
        world = crowd(story={"details": [f"bell number {n} rang" for n in range(count)]})
        return fmean(sum("bell" in d.text.lower() for d in r.story.details) for r in reports(world, 1)) / count

    assert taken_in(40) < taken_in(4) < 1


def test_emotion_protects_who_did_it_and_confidence_but_no_detail():
    params = KEEPING | {"human.guessing": 0, "trauma.core_memories": False, "reminders.enabled": False}
    calm, shock = (crowd(params=params, charge=c, importance=i) for c, i in ((-0.05, 0.1), (-0.95, 0.75)))
    assert share(shock, 90, has("garrow")) > share(calm, 90, has("garrow"))
    assert fmean(r.confidence for r in reports(shock, 90)) > fmean(r.confidence for r in reports(calm, 90))
    assert share(shock, 90, has("dusk")) == share(calm, 90, has("dusk"))


def test_an_uncanny_detail_outlasts_a_plain_one():
    world = crowd(story={"details": ["a cat sat on the wall", {"text": "a dog spoke", "uncanny": True}]})
    assert share(world, 60, has("a dog spoke")) > share(world, 60, has("a cat sat"))


def test_one_story_among_many_like_it_fades_sooner():
    world = world_of(CROWD, params=KEEPING)
    for thing in ("pears", "plums", "nets", "apples"):
        world.rumour(NAMES[0], f"Garrow stole the {thing}.")
    world.rumour(NAMES[1], "Garrow stole the apples.")
    world.run(30)
    among, alone = (next(m for m in world.villager(name).memories if "apples" in m.truth) for name in NAMES[:2])
    assert among.fidelity < alone.fidelity


def test_pain_fades_faster_than_pleasure():
    bad, good = (crowd(charge=charge) for charge in (-0.5, 0.5))
    assert 0 < -reports(bad, 60)[0].valence < reports(good, 60)[0].valence < 0.5


def test_a_guess_that_is_told_is_learnt_and_logged_with_its_cause():
    world = crowd(params=KEEPING | {"human.guessing": 1, "gossip.mutation": False})
    world.run(until=60)
    for name in NAMES[1:]:
        world.tell(name, NAMES[0], "the apples")
    world.run(1)
    rewrites = logged(world, "distorted", occasion="telling")
    assert {"drift", "misattribution"} <= {event.kind for event in rewrites}
    for event in rewrites:
        [told] = logged(world, "told", teller=event.villager)
        assert event.id in told.causes
        assert told.text == event.text == world.recall(event.villager)[0].text


def test_a_part_that_a_teller_leaves_out_is_the_weaker_for_it():
    params = KEEPING | {"human.guessing": 0, "gossip.levelling": 1, "human.brevity": 1, "human.inhibition": 0.4}
    silent, telling = crowd(params=params), crowd(params=params)
    for name in NAMES[1:]:
        telling.tell(name, NAMES[0])
    assert share(telling, 20, has("dusk")) < share(silent, 20, has("dusk"))
    assert share(telling, 20, has("garrow")) > share(silent, 20, has("garrow"))


def test_a_story_outlives_the_doubt_that_came_with_its_teller():
    ties = [{"from": name, "to": "Liar", "trust": 0.05} for name in NAMES]
    params = KEEPING | {"memory.doubt": 0, "human.guessing": 0}
    world = world_of(CROWD | {"villagers": [*NAMES, "Liar"], "relationships": ties}, params=params)
    for name in NAMES:
        world.rumour(name, THEFT, teller="Liar")
    late = reports(world, 40)
    doubted, credited = ({r.confidence for r in late if r.teller == teller} for teller in ("Liar", None))
    assert doubted == {report.confidence for report in reports(world, 1)}
    assert min(credited) > 3 * max(doubted)


def test_a_planted_account_alters_a_witnesss_memory_and_the_more_for_coming_late():
    def misled(day):
        world = world_of(CROWD, params=KEEPING | {"human.guessing": 0})
        world.happening(THEFT, witnesses=NAMES)
        for name in NAMES:
            world.rumour(name, THEFT.replace("at dusk", "at noon"), tick=day)
        return share(world, day, lambda report: report.source == "seen" and "noon" in report.text)

    assert 0 < misled(2) < misled(90) < 1


def test_a_faded_story_is_learnt_again_on_top_of_what_is_left():
    world = crowd(params=STILL, importance=0.1, charge=0)
    world.run(until=40)
    name = logged(world, "forgot", why="faded")[0].villager
    world.rumour(name, THEFT, importance=0.1, charge=0)
    world.run(1)
    assert [use.tick for use in world.villager(name).memories[0].curve.uses] == [1, 41]


@pytest.mark.parametrize("seed", range(1, 4))
def test_no_telling_has_more_parts_than_the_memory_that_it_came_from(seed):
    def parts(story):
        return len(story.details) + sum(bool(part) for part in (story.place, story.when, story.tool, story.why))

    hops = [hop for hop in world_of("mystery", 30, seed).events("told") if hop.prior]
    assert all(parts(hop.story) <= parts(hop.prior.story) for hop in hops)
    assert any(hop.prior.story.when and not hop.story.when for hop in hops)


def test_a_rewrite_does_not_make_an_old_story_news():
    params = QUIET | MEEK | {"human.doer": 20, "memory.forgetting": False, "reminders.enabled": False}
    world = world_of(CROWD, 70, params=params, rumours=[{"to": name, "text": THEFT} for name in NAMES])
    newest = {(event.villager, event.memory.id): event.tick for event in world.events("remembered")}
    assert any(event.tick > 16 for event in logged(world, "distorted", kind="misattribution"))
    assert all(hop.tick - newest[hop.teller, hop.memory] <= 16 for hop in world.events("told"))


@pytest.mark.parametrize("kind", ["drift", "misattribution", "conflation"])
def test_each_sort_of_error_can_be_switched_off(kind):
    world = world_of("town", 50, params={f"distortion.{kind}": 0})
    assert {event.kind for event in world.events("distorted")} == {"drift", "misattribution", "conflation"} - {kind}


@pytest.mark.parametrize(
    "change",
    [{"memory.decay_rate": 3}, {"memory.decay_rate": 0}, {"memory.human_rate": 0.05}, {"memory.profile": "classic"}],
)
def test_a_fork_with_other_rates_goes_on_from_todays_fidelity(change):
    world = crowd()
    world.run(until=20)
    fork = world.fork("other", 10, params=change)
    fork.run(until=20)
    [same], [forked], [later] = (
        w.villager(NAMES[0], at=day).memories for w, day in ((world, 11), (fork, 11), (fork, 20))
    )
    assert forked.fidelity == pytest.approx(same.fidelity, abs=0.002)
    assert later.fidelity != world.villager(NAMES[0]).memories[0].fidelity


@pytest.mark.parametrize("seed", range(3))
def test_a_story_absorbed_and_heard_again_in_one_day_gets_a_new_id(seed):
    draw, names = random.Random(seed), ["Ann", "Ben", "Cy", "Di"]
    scenario = {"villagers": names, "offstage": ["Garrow"], "places": ["the mill"]}
    world = world_of(scenario, seed=seed, params={"human.guessing": 1, "human.attention": 0.3, "happenings.rate": 1})
    for _ in range(12):
        for _ in range(14):
            world.tell(*draw.sample(names, 2))
        world.run(1)
    ids = [event.id for event in world.events()]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize("seed", range(1, 4))
def test_every_root_and_borrowed_detail_names_an_event_in_the_log(seed):
    world = world_of("grain-thief", 150, seed, params={"human.doer": 3, "happenings.oddness": 3})
    borrowed = {d.borrowed for event in world.events("distorted", "told") for d in event.story.details if d.borrowed}
    roots = {event.belief.root.event for event in world.events("belief_formed")}
    assert borrowed
    assert borrowed | roots <= {event.id for event in world.events()}


@pytest.mark.parametrize("profile", ["perfect", "classic"])
def test_what_has_lapsed_does_not_come_back_under_another_profile(profile):
    world = crowd(teller="Tilda", params=KEEPING | {"distortion.rate": 0})
    world.run(until=40)
    fork = world.fork("other", 39, params={"memory.profile": profile, "memory.source_loss": 0.01})
    before, after = ([(r.text, r.teller, r.valence) for r in reports(each, 40)] for each in (world, fork))
    assert after == before
    assert len(set(before)) > 4
    fork.verify()
