"""Measures are worked out when someone looks, once, and are the same however they were come by."""

import shutil
from pathlib import Path

import pytest

from lethe_api import World
from lethe_core.history.snapshots import INTERVAL_TICKS
from lethe_core.village.day import Moment
from lethe_core.village.social.secrets import secret_in
from lethe_projections.analytics import notebook, series
from lethe_projections.analytics.allegiance import secrets_of

SMALL = {"population": 6}
DAYS = INTERVAL_TICKS + 4


@pytest.fixture
def taken(monkeypatch):
    """The tick of each reading that is taken. Every notebook is worth keeping."""
    ticks, measure = [], series.measure
    monkeypatch.setattr(series, "measure", lambda village: ticks.append(village.tick) or measure(village))
    monkeypatch.setattr(notebook, "WORTH_KEEPING_EVENTS", 1)
    return ticks


def lived(path, *, seed=1, days=DAYS, measured=False):
    world = World.create(path, SMALL, seed=seed)
    world.run(days, measured=measured)
    return world


def test_a_plain_run_measures_only_with_its_snapshots_and_a_measured_one_leaves_nothing_to_replay(taken):
    plain = lived(None)
    assert taken == [0, INTERVAL_TICKS]
    measured = lived(None, measured=True)
    taken.clear()
    rows = measured.measures()
    assert not taken
    assert (plain.measures(), plain.digest) == (rows, measured.digest)


def test_the_second_look_is_free_even_after_reopening_and_the_world_file_is_not_written(taken):
    lived("w.lethe").close()
    before = Path("w.lethe").read_bytes()
    with World.open("w.lethe") as world:
        rows = world.measures()
    assert Path("w.lethe").read_bytes() == before
    taken.clear()
    with World.open("w.lethe") as world, World.open("w.lethe") as other:
        assert (world.measures(), taken) == (rows, [])
        other.run(2)
        assert world.measures()[:-2] == rows
    assert taken == [DAYS + 1, DAYS + 2]


def test_a_fork_shares_its_parents_readings_up_to_the_fork_and_no_further(taken):
    forks = [lived(None, measured=measured).fork("other", 8, seed=2) for measured in (False, True)]
    for fork, measured in zip(forks, (False, True), strict=True):
        fork.run(5, measured=measured)
    forks[0].on("main").measures()
    taken.clear()
    assert forks[0].measures() == forks[1].measures()
    assert taken == [9, 10, 11, 12, 13]


def test_ticks_far_apart_are_each_reached_from_a_snapshot(taken):
    world, ticks = lived(None, days=2 * DAYS), [1, 2, 5, 5, 2 * DAYS - 1]
    assert series.series(world._branch, ticks) == [world.show(at=tick).measures for tick in ticks]


@pytest.mark.parametrize(("seed", "days"), [(2, DAYS), (1, 5)])
def test_another_world_in_the_same_file_does_not_get_the_readings(taken, seed, days):
    with lived("w.lethe") as world:
        world.measures()
    with lived("other.lethe", seed=seed, days=days) as other:
        expected = [other.show(at=tick).measures for tick in range(days + 1)]
    shutil.copy("other.lethe", "w.lethe")
    with World.open("w.lethe") as world:
        assert world.measures() == expected


@pytest.mark.parametrize("spoil", [lambda data: data[:-9], lambda data: data[:40] + b"??" + data[42:], lambda _: b""])
def test_a_damaged_notebook_is_passed_over(taken, spoil):
    with lived("w.lethe", days=5) as world:
        rows = world.measures()
    [file] = Path("w.lethe-tables").iterdir()
    file.write_bytes(spoil(file.read_bytes()))
    with World.open("w.lethe") as world:
        assert world.measures() == rows


def test_readings_stay_in_memory_where_no_folder_can_be_made(taken):
    Path("w.lethe-tables").touch()
    with lived("w.lethe", days=5) as world:
        rows = world.measures()
        taken.clear()
        assert (world.measures(), taken) == (rows, [])


def test_verify_notices_a_wrong_reading_in_a_notebook(taken):
    with lived("w.lethe", days=5) as world:
        rows = world.measures()
        book = notebook.notebook_of(world._branch, series.OBSERVER.topic)
        book.add({3: book.readings[4]}, 1)
        book.save(world._branch)
    with World.open("w.lethe") as world:
        assert [(problem.tick, problem.derived) for problem in world.verify().problems] == [(3, True)]
        assert world.verify(repair=True).ok
        assert world.measures() == rows


def test_no_secret_is_missed_for_looking_only_where_one_could_be(grain_thief):
    reasons = set()
    for tick in range(15, 121, 15):
        now = Moment(grain_thief._branch.state(tick))
        for villager in now.village.villagers.values():
            asked = ((memory, secret_in(now, villager, memory)) for memory in villager.knowledge())
            kept = {m.story.claim or m.origin for m, secret in asked if secret and secret.trust}
            found = list(secrets_of(now, villager))
            assert {m.story.claim or m.origin for m, _ in found} == kept
            reasons |= {secret.why for _, secret in found}
    assert reasons
