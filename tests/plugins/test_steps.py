"""A user's step: where it goes, what it can do, and what it may not."""

import re
import sys

import numpy as np
import pytest

from lethe_api import LetheError, World
from lethe_api.plugins import Luck, RuleError, rules, step
from tests.plugins import meddling
from tests.worlds import ALONE, TRIO, logged, world_of

STORY = [{"to": "Ann", "text": "Cy stole the bread."}]


def with_step(function, ticks=1, params=ALONE, **place):
    step(function, name="mine", **place)
    return world_of(ticks=ticks, params=params | {"own.mine.enabled": True}, rumours=STORY)


def days_of(world):
    return list(world.events(since=1))


def test_steps_go_where_they_are_placed_whatever_order_they_are_loaded_in():
    taken = []
    places = {"zed": {}, "abe": {}, "next": {"after": "abe"}, "early": {"before": "gods"}, "just": {"before": "zed"}}
    for name, place in places.items():
        step(lambda day, me=name: taken.append(me), name=name, **place)
    world_of(ticks=1, params={f"own.{name}.enabled": name != "abe" for name in places})
    assert taken == ["early", "next", "just", "zed"]
    listed = [each.name for each in rules().steps]
    assert listed[0] == "early"
    assert listed[listed.index("talk") :][:6] == ["talk", "abe", "next", "just", "zed", "inquiries"]


def test_a_step_that_only_takes_the_usual_one_changes_nothing():
    names = [each.name for each in rules().steps if not each.essential]
    for name in names:
        step(lambda day: day.usual(), name=f"my_{name}", instead_of=name)
    wrapped = world_of("grain-thief", 20, params={f"own.my_{name}.enabled": True for name in names})
    assert days_of(wrapped) == days_of(world_of("grain-thief", 20))


def test_a_step_in_anothers_place_switches_it_off():
    assert logged(with_step(lambda day: None, 5, {}), "talked")
    assert not logged(with_step(lambda day: None, 5, {}, instead_of="talk"), "talked")
    step(lambda day: None, name="other", instead_of="talk")
    with pytest.raises(LetheError, match=r"Both the step 'mine' and the step 'other'"):
        world_of(params={"own.mine.enabled": True, "own.other.enabled": True})


@pytest.mark.parametrize(
    ("place", "message"),
    [
        ({"instead_of": "fading"}, "the log depends on"),
        ({"after": "tallk"}, "Unknown step 'tallk'.*, talk,"),
        ({"after": "talk", "before": "sleep"}, "only one of"),
        ({"name": "talk"}, "Lethe has a step called 'talk'"),
    ],
)
def test_a_step_cannot_go_just_anywhere(place, message):
    with pytest.raises(LetheError, match=message):
        step(lambda day: None, **{"name": "mine"} | place)


def test_each_act_is_seen_at_once_and_is_logged_with_the_step_as_its_cause():
    def busy(day):
        ann, ben, cy = day.villagers
        [memory] = ann.memories
        day.tell(ann, ben, memory)
        day.rehearse("ben", ben.memories[0])
        day.forget(ann, memory)
        day.set_mood(cy, valence=-7)
        day.set_trust(ann, cy, np.float32(0.25))
        day.link(ann, cy)
        day.link(ann, ben)
        day.unlink(cy, ann)
        assert (ann.memories, cy.mood.valence, ann.ties["Cy"].trust, ann.links) == ((), -1, 0.25, (ben,))

    world = with_step(busy)
    [taken] = logged(world, "step_taken", step="mine")
    caused = [event.type for event in world.events() if taken.id in event.causes]
    assert caused == ["told", "rehearsed", "forgot", "nudged", "tie_shifted", *["linked"] * 3]
    [heard] = world.villager("Ben").memories
    assert "The step mine is taken." in str(world.trace(taken.id, forward=True))
    assert "Cy" in heard.text
    assert not world.villager("Ann").memories


def test_a_fork_runs_a_steps_interventions_again_and_does_not_copy_them():
    def prophet(day):
        day.state["done"] = day.act("whisper", "The well is cursed.", to=day.villagers[1])

    def whispers(branch):
        branch.run(until=3)
        return [e.id for e in logged(branch, "intervened") if e.intervention.god == "mine"]

    world = with_step(prophet, 3)
    first, second, third = whispers(world)
    assert whispers(world.fork("same", 0)) == [first, second, third]
    assert whispers(world.fork("off", 1, params={"own.mine.enabled": False})) == [first]
    assert whispers(without := world.fork("without", without=second)) == [first, third]
    assert logged(without, "step_kept", tick=2)[0].changed == {"done": "null"}


def test_a_steps_state_survives_a_restart_and_goes_with_a_fork():
    @step
    def tally(day):
        day.state["days"] = [*day.state.get("days", ()), np.int64(day.tick)]
        day.state.setdefault("first", day.tick)
        day.set_trust("Ann", "Ben", sum(day.state["days"]) / 100)

    with World.create("w.lethe", TRIO, params=ALONE | {"own.tally.enabled": True}) as world:
        world.run(16)
    with World.open("w.lethe") as world:
        (fork := world.fork("early", 3)).run(1)
        world.run(1)
        assert logged(fork, "tie_shifted")[-1].tie.trust == 0.1
        assert logged(world, "step_kept")[-1].changed == {"days": str([*range(1, 18)]).replace(" ", "")}


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (lambda day: 1 / 0, "ZeroDivisionError"),
        (lambda day: sys.exit(), "SystemExit"),
        (lambda day: day.talk("Ann", "Bem"), "Did you mean 'Ben'"),
        (lambda day: day.talk("Ann", "Ann"), "given twice"),
        (lambda day: day.set_mood("Ann", float("nan")), "`valence` should be a number"),
        (lambda day: day.rehearse("Ben", day.villager("Ann").memories[0]), "Ben holds no memory"),
        (lambda day: day.act("rumor", to="Ann"), "needs some text"),
        (lambda day: day.usual(), "placed with `instead_of`"),
        (lambda day: day.chance.draw(object()), "cannot key a draw"),
        (lambda day: day.state.update(seen={"Ann"}), "in its state a set"),
        (lambda day: day.state.update(seen={1: 2}), "the key 1"),
        (lambda day: day.state.update(mean=float("nan")), "nan"),
        (lambda day: day.state.update(long="x" * 10**6), "limit"),
    ],
)
def test_a_fault_names_the_rule_and_its_line_and_loses_nothing(fault, message):
    def flawed(day, until=2):
        day.talk("Ben", "Cy")
        if day.tick == until:
            fault(day)

    world = with_step(flawed)
    digest = world.digest
    with pytest.raises(RuleError, match=rf"The step 'mine'.* {re.escape(__file__)}, line \d+.*{message}"):
        world.run(3)
    assert (world.tick, world.digest) == (1, digest)
    assert world.fork("mended", params={"own.mine.until": 0}).run(2).tick == 3


def test_yesterdays_day_can_do_nothing():
    days = []
    with pytest.raises(RuleError, match="Day 1 is over"):
        with_step(lambda day: (days.append(day), days[0].talk("Ann", "Ben")), 2)


def test_a_draw_depends_on_its_seed_day_rule_and_key_and_on_nothing_else():
    luck = Luck(1, 5, "mine")
    assert luck.draw("a", 1, (2.5, None)) == Luck(1, 5, "mine").draw(np.str_("a"), np.int8(1), [np.float32(2.5), None])
    others = [Luck(*each).draw(1) for each in ((2, 5, "mine"), (1, 6, "mine"), (1, 5, "yours"))]
    assert len({*others, luck.draw(1), luck.draw("1"), luck.draw("a|b"), luck.draw("a", "b")}) == 7
    assert luck.pick({"a", "b", "c"}, 7) == luck.pick("abc", 7)
    assert [x for x in luck.shuffled(range(9)) if x != 4] == luck.shuffled([8, 7, 6, 5, 3, 2, 1, 0]) != [*range(9)]
    normals = [luck.normal(3, 2, n) for n in range(1000)]
    assert (np.mean(normals), np.std(normals)) == pytest.approx((3, 2), abs=0.2)
    assert [luck.weighted("abc", (1, 0, 3), n) for n in range(1000)].count("c") == pytest.approx(750, abs=50)


def test_whatever_steps_do_ids_are_unique_and_a_restarted_fork_is_exact():
    meddling.check(2, meddling.loaded(), days=5)


def test_a_step_can_pick_hearers_from_the_network_as_it_is():
    @step
    def mine(day):
        day.link("Ann", "Cy")
        day.link("Ben", "Cy")
        day.act("whisper", "Ann stole the bread.", to="highest degree")
        for _ in range(8):
            day.act("nudge", to="random", mood=0.1)

    world = world_of(ticks=1, params=ALONE | {"own.mine.enabled": True})
    whisper, *nudges = (each.intervention.to for each in world.events("intervened"))
    assert whisper == "Cy"
    assert len(set(nudges)) > 1
