"""Previewing, withdrawing, and keeping branches in order."""

import pytest

from lethe_api import AppliedError, LetheError, NotFoundError, World
from lethe_core.history import writer
from tests.worlds import ALONE, logged, world_of

THEFT = "Ben stole the bread."


@pytest.fixture
def world():
    return world_of(params=ALONE)


@pytest.mark.parametrize("days_waiting", [0, 2])
def test_a_withdrawn_act_leaves_no_trace_in_history(world, days_waiting):
    mistake, kept = world.rumour("Ann", THEFT, tick=4), world.whisper("Cy", "The water remembers.", tick=4)
    world.run(days_waiting)
    assert world.withdraw(mistake.id.upper()).state == world.withdraw(mistake.id).state == "withdrawn"
    assert [each.id for each in world.pending()] == [kept.id]
    world.run(1)
    assert [each.id for each in world.on("main").pending()] == [kept.id]
    world.on("main").run(until=5)

    other = world_of(params=ALONE)
    other.whisper("Cy", "The water remembers.", tick=4)
    assert other.run(5).digest == world.digest


def test_a_stranger_who_is_withdrawn_takes_their_creed_and_their_name_with_them(world):
    world.withdraw(world.stranger("Zed", goals=[{"spread": THEFT}]).id)
    assert world.pending() == []
    with pytest.raises(LetheError, match="Zed"):
        world.rumour("Zed", THEFT)


def test_an_act_can_be_withdrawn_while_its_day_is_being_made(tmp_path, monkeypatch):
    with World.create(tmp_path / "w.lethe", "no-god") as world, World.open(world.path) as other:
        due, tick = [world.whisper("everyone", THEFT).id], writer.tick

        def overtaken(*arguments):
            if due:
                other.withdraw(due.pop())
            return tick(*arguments)

        monkeypatch.setattr(writer, "tick", overtaken)
        world.run(1)
        assert not logged(world, "intervened")


def test_for_an_act_that_is_done_the_fork_without_it_is_offered(world):
    twins = [world.rumour("Ann", THEFT).id for _ in range(2)]
    world.run(2)
    now = world.rumour("Cy", THEFT, now=True, id="mine")
    events = [event.id for event in logged(world, "intervened")]
    for key, event in (*zip(twins, events, strict=False), (now.id, now.id), ("mine", now.id)):
        with pytest.raises(AppliedError, match=f"lethe fork undone --without {event}") as refusal:
            world.withdraw(key)
        assert refusal.value.event == event
    assert not world.fork("undone", without=now.id).villager("Cy").memories


@pytest.mark.parametrize("key", ["q9", "", "nonsense", "i0-0123456789"])
def test_an_unknown_id_cannot_be_withdrawn(world, key):
    with pytest.raises(NotFoundError):
        world.withdraw(key)


def test_a_fork_says_which_waiting_acts_it_leaves_behind(world):
    waiting = world.rumour("Ann", THEFT, tick=9)
    fork = world.fork("other")
    assert (fork.left_behind, fork.pending()) == ((waiting,), [])
    assert [THEFT in warning and waiting.id in warning for warning in fork.warnings] == [True]


def test_a_dry_run_shows_the_reading_and_its_roles_can_be_corrected(world):
    revision, read = world.revision, world.rumour("Ann", "Ben hit Cy in the yard.", dry_run=True)
    assert (read.state, read.id, world.revision) == ("previewed", None, revision)
    assert {key: read.story[key] for key in ("who", "whom", "where")} == {
        "who": "Ben",
        "whom": "Cy",
        "where": "the yard",
    }
    assert world.rumour("Ann", story=read.story, dry_run=True).story == read.story
    corrected = world.rumour("Ann", "Ben hit Cy in the yard.", story=read.story | {"who": "Cy", "whom": "Ben"})
    assert corrected.claim.cause == "Cy"


def test_a_renamed_branch_keeps_its_history_and_children_and_frees_its_name(world, tmp_path):
    first = world.fork("try", seed=2)
    first.run(2)
    stale = world.on("try")
    first.fork("child")
    assert first.rename("canon").digest == world.on("try").digest == world.on("canon").digest
    world.fork("try")
    stale.fork("late")
    tree = [("main", None, 0), ("canon", "main", 2), ("child", "canon", 2), ("try", "main", 0), ("late", "canon", 2)]
    world.export(tmp_path / "w.jsonl.gz")
    for each in (world, World.from_recording(tmp_path / "w.jsonl.gz")):
        assert [(branch.name, branch.parent, branch.tick) for branch in each.branches()] == tree


@pytest.mark.parametrize(
    ("branch", "name", "message"),
    [
        ("main", "x", "cannot be renamed"),
        ("a", "Main", "already a branch"),
        ("a", "a b", "cannot name"),
        ("a", "", "cannot name"),
    ],
)
def test_a_bad_new_name_is_refused(world, branch, name, message):
    world.fork("a")
    with pytest.raises(LetheError, match=message):
        world.on(branch).rename(name)


def test_a_hidden_branch_is_left_out_of_the_list_and_nothing_else(world):
    def listed(**options):
        return [branch.name for branch in world.branches(**options)]

    fork = world.fork("old")
    fork.hide()
    assert (listed(), listed(hidden=True), world.on("old").run(1).tick) == (["main"], ["main", "old"], 1)
    child = fork.fork("child")
    assert listed() == ["main", "old", "child"]
    child.hide()
    fork.hide(False)
    assert listed() == ["main", "old"]
    with pytest.raises(LetheError, match="cannot be renamed or hidden"):
        world.hide()
