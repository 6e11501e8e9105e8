"""What readers keep never gives another answer than a cold read."""

import gc
import random
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from lethe_api import World
from lethe_core.errors import LetheError
from lethe_core.files.faults import MovedError
from lethe_core.history import shelf
from lethe_core.history.branch import Branch
from lethe_core.history.records import EVENTS_PER_DAY, encode, tick_before
from lethe_core.history.registers import Register
from lethe_core.history.snapshots import INTERVAL_TICKS
from lethe_core.village.events import Told
from lethe_projections.views import affairs
from lethe_projections.views.chronicle import saga

DAYS = 50


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    with World.create(tmp_path_factory.mktemp("shelf") / "world.lethe", "mystery") as world:
        world.run(DAYS)
        yield world


@pytest.fixture
def world(original, tmp_path, monkeypatch):
    """Its history counts as long, and its affairs as settled, after a few days."""
    monkeypatch.setattr(saga, "LONG_DAYS", 30)
    monkeypatch.setattr(affairs, "SETTLED_DAYS", 2)
    original.backup(tmp_path / "copy.lethe")
    with World.open(tmp_path / "copy.lethe") as copy:
        yield copy


def looks(world, at=None, since=0):
    shown = world.show(at=at)
    return (
        shown,
        world.news(6, at=at),
        world.chronicle(since=since, at=at),
        world.cases(at=at),
        world.villager(shown.villagers[0].name, at=at),
    )


def cold(world, **when):
    with World.open(world.path, world.branch) as fresh:
        return looks(fresh.speaking(world.language), **when)


@pytest.fixture
def reads(monkeypatch):
    """The spans of days that are read from the file."""
    spans, pages = [], Branch.pages

    def spy(branch, low, high, *more):
        first, last = tick_before(low + EVENTS_PER_DAY + 1), tick_before(high)
        spans.extend([(first, last)] * (first <= last))
        return pages(branch, low, high, *more)

    monkeypatch.setattr(Branch, "pages", spy)
    return spans


def test_a_shared_state_is_the_replayed_one_and_stays_so(world):
    branch = world._branch
    ticks = [*range(DAYS + 1), *range(DAYS, -1, -1)]
    held = {tick: branch.village(tick) for tick in [*random.Random(0).sample(ticks, 6), *ticks]}
    world.run(1)
    assert all(encode(village) == encode(branch.state(tick)) for tick, village in held.items())


def test_a_step_on_reads_one_day_and_only_the_first_step_back_reads_any(world, reads):
    world.status(at=25)
    reads.clear()
    for tick in (26, 25, 24, 23, 22, 21):
        world.on("main").status(at=tick)
    assert reads == [(26, 26), (24 - 24 % INTERVAL_TICKS + 1, 24)]


def test_a_register_reads_each_tick_once_in_whatever_order_it_is_asked(world, reads):
    branch, register = world._branch, Register((Told,), lambda hop: hop.teller)
    hops = list(branch.logged(0, DAYS, Told))
    reads.clear()
    for since, tick in [(40, 45), (5, 9), (20, 20), (8, 42), (0, 3), (0, DAYS + 10), (11, 30)]:
        wanted = [hop for hop in hops if hop.teller == hops[0].teller and since <= hop.tick <= tick]
        assert register.at(branch, tick).under(hops[0].teller, since) == wanted
    assert sorted(tick for first, last in reads for tick in range(first, last + 1)) == list(range(DAYS + 1))


def test_views_that_are_kept_up_day_by_day_are_those_of_a_cold_read(world):
    for tick in range(0, DAYS, 2):
        world.chronicle(at=tick)
        if tick % 16 == 14:
            assert looks(world, at=tick) == cold(world, at=tick)
    assert world.status().counts.inquiries


def test_the_past_recent_days_and_another_language_leave_each_other_alone(world):
    for when in ({"since": DAYS - 5}, {"at": 12}, {}, {"since": 10, "at": 33}):
        assert looks(world, **when) == cold(world, **when)
    spanish = world.speaking("es")
    assert looks(spanish) == cold(spanish) != looks(world)


def test_the_chronicle_after_one_more_day_reads_only_that_day(world, reads):
    world.chronicle(at=DAYS - 1)
    world.chronicle(at=10)
    reads.clear()
    world.chronicle()
    assert {span for span in reads if span[0] != span[1]} == set()


def test_forks_share_only_their_common_past(world):
    looks(world), looks(world, at=22)
    for name, at in (("late", 20), ("early", 14)):
        fork = world.fork(name, at, seed=9)
        fork.run(until=22)
        assert looks(world.on(name)) == cold(fork)
        assert fork.digest != world.digest_at(22)
    assert looks(world, at=22) == cold(world, at=22)


def test_what_another_process_writes_is_seen(world):
    looks(world)
    program = f"from lethe_api import World; World.open({str(world.path)!r}).run(3)"
    subprocess.run([sys.executable, "-c", program], check=True)
    assert world.show().tick == DAYS + 3
    assert looks(world) == cold(world)


def test_nothing_is_given_of_a_file_that_was_replaced(world, tmp_path):
    looks(world, at=3)
    with World.create(tmp_path / "other.lethe") as other:
        other.run(3)
        shown = other.show()
    other.path.replace(world.path)
    for look in (world.show, world.chronicle):
        with pytest.raises(MovedError):
            look(at=3)
    with World.open(world.path) as reopened:
        assert reopened.show(at=3) == shown


def test_threads_that_read_while_the_world_ticks_get_what_one_reader_would(world):
    ticks = [7, 8, 31, 30, 9, 32, DAYS, DAYS - 1]
    with ThreadPoolExecutor(4) as pool:
        running = pool.submit(world.on("main").run, 5)
        seen = list(pool.map(lambda tick: looks(world.on("main"), at=tick), ticks))
        running.result()
    with World.open(world.path) as alone:
        assert seen == [looks(alone, at=tick) for tick in ticks]


def test_with_little_room_the_answers_are_the_same(world, monkeypatch):
    wanted = looks(world, at=40)
    monkeypatch.setattr(shelf, "ROOM_FOR_STATES", 10)
    monkeypatch.setattr(shelf, "ROOM_FOR_NOTES", 10)
    assert cold(world, at=40) == wanted


def test_a_full_shelf_drops_what_was_used_longest_ago():
    small = shelf.Shelf(room=4)
    small.put("a", "A", 2)
    small.put("b", "B", 2)
    small.get("a")
    small.put("c", "C", 1)
    small.put("too large", "D", 5)
    assert small.listed() == ["a", "c"]


def test_what_was_kept_goes_with_its_world(world):
    looks(world)
    world.close()
    assert not world._branch.shelves.notes.listed()
    with pytest.raises(LetheError, match="closed"):
        world.show()

    dropped = World.create(None)
    looks(dropped)
    shelves = weakref.ref(dropped._branch.shelves)
    del dropped
    gc.collect()
    assert shelves() is None
