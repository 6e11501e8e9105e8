import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from lethe_api import BusyError, LetheError, StorageError, World
from lethe_core.history import snapshots
from lethe_core.minds.rules import RulesMind
from lethe_core.village.chance import Chance
from tests.simulation.raw import Raw
from tests.worlds import world_of

PATH = Path("world.lethe")


@pytest.fixture
def saved():
    with World.create(PATH) as world:
        return world.run(25)


def sql(statement):
    with closing(sqlite3.connect(PATH)) as connection, connection:
        return connection.execute(statement).fetchall()


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def test_stored_types_are_short_names_and_payloads_are_json(saved):
    raw = Raw(PATH.absolute())
    assert all(topic.isidentifier() for _, _, topic, _ in raw.rows)
    assert all(record.keys() & {"id", "name", "digest"} for stream in raw.streams for record in raw.records(stream))


def test_replay_calls_no_mind_and_draws_no_number(saved, monkeypatch):
    monkeypatch.delattr(RulesMind, "answer")
    monkeypatch.delattr(Chance, "_number")
    with World.open(PATH) as world:
        assert world.show().digest == saved.digest


@pytest.mark.parametrize(
    "loss", ["DELETE FROM stored_snapshots", "DROP TABLE stored_snapshots", "UPDATE stored_snapshots SET state = x'00'"]
)
def test_snapshots_and_readings_can_be_lost(saved, loss):
    with World.open(PATH) as world:
        before = world.show(), world.measures()
    sql(loss)
    with World.open(PATH) as world:
        assert (world.show(), world.measures()) == before
        assert world.run(10).digest == world_of("grain-thief", 35).digest


def test_a_tick_that_fails_leaves_no_trace(saved, monkeypatch):
    with World.open(PATH) as world:
        with monkeypatch.context() as patch:
            patch.setattr("lethe_core.village.culture.doctrine.take_stock", lambda day: 1 / 0)
            with pytest.raises(ZeroDivisionError):
                world.run(1)
        assert world.status() == saved
        assert world.run(5).digest == world_of("grain-thief", 30).digest


def test_a_branch_has_one_writer_but_anyone_may_read_it_or_post_to_its_inbox(saved):
    with World.open(PATH) as world, World.open(PATH) as other:

        def meanwhile(tick):
            if tick == 26:
                with pytest.raises(BusyError, match="Another process is running branch 'main'"):
                    other.run(1)
                assert other.show().tick == 26
                other.whisper("Alice", "Hush.")

        world.run(3, on_tick=meanwhile)
        assert [event.tick for event in other.events("intervened", since=1)] == [27]
        assert other.pending() == []


def test_an_intervention_for_a_later_day_waits_across_runs_and_happens_once(saved):
    with World.open(PATH) as world:
        world.whisper("Alice", "Later.", tick=30)
    for _ in range(4):
        with World.open(PATH) as world:
            assert bool(world.pending()) is (world.tick < 30)
            world.run(2)
    with World.open(PATH) as world:
        assert [event.tick for event in world.events("intervened", since=1)] == [30]


def test_the_environment_cannot_redirect_the_log(monkeypatch):
    monkeypatch.setenv("SQLITE_DBNAME", "elsewhere.db")
    monkeypatch.setenv("PERSISTENCE_MODULE", "eventsourcing.popo")
    with World.create("odd ?name#%20é.lethe") as world:
        world.run(1)
    with World.open("odd ?name#%20é.lethe") as world:
        assert world.tick == 1
    assert not Path("elsewhere.db").exists()


def test_creating_never_replaces_a_file(saved):
    before = folder()
    with pytest.raises(LetheError, match="already exists"):
        World.create(PATH)
    assert folder() == before


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda: PATH.write_text("Dear diary"), "not a Lethe world"),
        (lambda: PATH.write_bytes(b""), "not a Lethe world"),
        (lambda: (PATH.unlink(), sql("CREATE TABLE notes (text)")), "not a Lethe world"),
        (lambda: sql("PRAGMA user_version = 99"), "format 99, newer"),
        (lambda: PATH.write_bytes(PATH.read_bytes()[:65536]), "cut off"),
        (lambda: PATH.write_bytes(PATH.read_bytes()[:-100]), "cut off"),
        (lambda: PATH.write_bytes(PATH.read_bytes()[:200]), "cut off"),
    ],
)
def test_a_foreign_newer_or_cut_off_file_is_refused_and_left_untouched(saved, spoil, message):
    spoil()
    before = folder()
    with pytest.raises(StorageError, match=message):
        World.open_or_create(PATH)
    assert folder() == before


@pytest.mark.parametrize(
    "spoil",
    [
        "DELETE FROM stored_events",
        "UPDATE stored_events SET state = x'7b'",
        "UPDATE stored_events SET state = NULL",
        "UPDATE stored_events SET state = substr(state, 1, length(state) - 1)",
    ],
)
def test_a_missing_or_garbled_event_is_reported(saved, spoil):
    sql(f"{spoil} WHERE rowid = (SELECT max(rowid) FROM stored_events WHERE topic = 'went')")
    with World.open(PATH) as world, pytest.raises(StorageError, match="damaged"):
        world.show()


def test_the_draft_of_a_killed_founding_is_swept_away():
    for name in ("world.lethe-draft1", "world.lethe-draft1-wal", "world.lethe-draft1-maker.lock"):
        Path(name).touch()
    World.create(PATH).close()
    assert not list(Path().glob("*draft*"))


def test_the_home_of_no_known_user_is_just_a_missing_folder():
    for use in (World.open, World.create, World.from_recording):
        with pytest.raises(LetheError, match="~nobody-at-all"):
            use("~nobody-at-all/world.lethe")


def test_a_world_that_is_closed_or_was_never_opened_says_so(saved):
    world = World.open(PATH)
    world.close()
    with pytest.raises(LetheError, match="has been closed"):
        world.show()
    with pytest.raises(TypeError, match=r"World\.open"):
        World(PATH)


def test_a_long_replay_is_saved_by_one_snapshot_at_the_head(saved, monkeypatch):
    monkeypatch.setattr(snapshots, "LONG_REPLAY_VILLAGER_TICKS", 10)
    with World.open(PATH) as world:
        for until, kept in [(26, [15, 26]), (27, [15, 26]), (29, [15, 29]), (31, [15, 29, 30]), (44, [15, 30, 44])]:
            world.run(until=until)
            taken = sql("SELECT originator_version FROM stored_snapshots WHERE originator_id = 'b0' ORDER BY 1")
            assert [tick for (tick,) in taken] == kept
        assert world.verify().ok
    with World.open(PATH) as world:
        assert world.show() == world_of("grain-thief", 44).show()
