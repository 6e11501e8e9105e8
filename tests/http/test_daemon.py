"""Stopping at a whole tick, and going on from there."""

import signal
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from msgspec.structs import replace

from lethe_api import World
from lethe_api.daemon.keeper import Keeper
from lethe_api.library import Library
from tests.http.client import listening
from tests.served import Served
from tests.worlds import wait_for_tick

PATH = Path("world.lethe")
A_DAY = 86_400


@contextmanager
def kept(paused=False, seconds=None):
    """The daemon with no HTTP around it."""
    if not PATH.exists():
        World.create(PATH).close()
    with closing(Library(PATH)) as library:
        keeper = Keeper(library, A_DAY)
        keeper.start(paused=paused, seconds=seconds)
        try:
            yield keeper
        finally:
            keeper.stop()


def order(keeper, branch=None, **changes):
    keeper.order(None, branch, lambda orders: replace(orders, **changes))


def test_however_it_is_stopped_it_goes_on_with_the_history_of_an_unbroken_run():
    with Served(PATH, "--pace", 0) as served:
        for how, code in [(signal.SIGTERM, 0), (signal.SIGINT, 0), (signal.SIGKILL, -signal.SIGKILL)]:
            if served.process.returncode is not None:
                served.start()
            began = served.get("pulse")["tick"]
            served.wait_for(lambda pulse, began=began: pulse["tick"] > began + 2)
            assert served.stop(how) == code
            assert "Traceback" not in served.log
    with World.open(PATH) as world, World.create(None) as unbroken:
        assert not world.verify().problems
        assert world.digest == unbroken.run(world.tick).digest


def test_a_stop_ends_streams_cleanly_and_a_restart_keeps_what_was_set():
    with Served(PATH) as served:
        assert served.get("pulse")["clock"]["running"]
        served.post("clock", {"running": False, "seconds": 7})
        before = served.step(2)
        with listening(served) as stream:
            next(stream)
            served.process.terminate()
            assert all(message.event == "pulse" for message in stream)  # a stream that was cut would raise
        assert served.process.wait() == 0
        served.restart()
        assert served.get("pulse")["clock"] == before["clock"]


def test_a_reseeded_fork_that_was_running_runs_again():
    with World.create(PATH) as world:
        world.fork("other", 0, seed=2)
    with kept() as keeper:
        order(keeper, "other", running=True, seconds=600)
    with kept() as keeper:
        assert keeper.clock(None, "other").active
        assert keeper.clock(None, "other").orders.seconds == 600


def test_options_overrule_what_was_left_for_one_start_only():
    with kept() as keeper:
        order(keeper, seconds=600)
    with kept(paused=True, seconds=900) as keeper:
        assert (keeper.clock(None, None).active, keeper.clock(None, None).orders.seconds) == (False, 900)
    with kept() as keeper:
        assert (keeper.clock(None, None).active, keeper.clock(None, None).orders.seconds) == (True, 600)


def test_a_world_founded_afresh_does_not_take_the_orders_of_the_one_before():
    with kept() as keeper:
        order(keeper, running=False, until=5)
        wait_for_tick(PATH, 5)
    PATH.unlink()
    with kept() as keeper:
        assert (keeper.clock(None, None).orders.running, keeper.clock(None, None).orders.until) == (True, 0)


GONE = '[{"world": "gone", "branch": "main", "tick": 0, "digest": "", "orders": {"seconds": 1}}]'


@pytest.mark.parametrize("content", ["", "{", '[{"world": "world"}]', GONE])
def test_a_note_of_the_clocks_that_is_damaged_or_names_no_world_is_ignored(content):
    Path("world.lethe-clocks.json").write_text(content)
    with kept() as keeper:
        assert keeper.clock(None, None).active


def test_a_branch_that_another_process_is_running_says_so_and_waits_its_turn(served, own):
    def wait_until_it_is_held_up():
        served.post("clock", {"until": 2}, world=own)
        reasons.append(served.wait_for(lambda pulse: pulse["clock"]["reason"], world=own)["clock"]["reason"])
        return True

    reasons = []
    with World.open(served.world.with_stem(own)) as world:
        world.run(1, stop=wait_until_it_is_held_up)
    assert "Another process is running branch 'main'" in reasons[0]
    assert served.wait_for(lambda pulse: pulse["tick"] == 2 and not pulse["clock"]["reason"], world=own)


def test_a_reader_who_never_leaves_slows_the_clock_but_does_not_stop_it():
    with kept(paused=True) as keeper, keeper.reading():
        order(keeper, until=1)
        wait_for_tick(PATH, 1)
    with World.open(PATH) as world:
        assert world.tick == 1


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can change the limits of a running process.")
def test_a_full_disk_stops_the_clock_with_its_reason_until_there_is_room():
    import resource

    with Served(PATH, "--paused") as served:
        served.step()
        room = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, (200_000, room[1]))
        served.post("clock", {"until": 30})
        pulse = served.wait_for(lambda pulse: pulse["clock"]["reason"])
        assert "the disk has room" in pulse["clock"]["reason"]
        assert served.get("scene")["tick"] < 30
        resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, room)
        pulse = served.wait_for(lambda pulse: pulse["tick"] == 30)
    with World.create(None) as unbroken:
        assert pulse["branches"][0]["digest"] == unbroken.run(30).digest
