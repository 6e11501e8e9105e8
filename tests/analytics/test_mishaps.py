"""What is kept beside a world stays right when the working folder changes, rows are damaged or a check is cut short."""

import shutil
import sqlite3
import time
from contextlib import closing
from itertools import repeat
from pathlib import Path
from threading import Event

import pytest

from lethe_api import LetheError, World
from lethe_projections import crew, verification
from lethe_projections.analytics import backlog, notebook, parts

COUNTS = "select count(*), max(data), (select sum(memories) from metrics) from events"


@pytest.fixture(autouse=True)
def small_files(monkeypatch):
    monkeypatch.setattr(parts, "PART_EVENTS", 100)
    monkeypatch.setattr(notebook, "WORTH_KEEPING_EVENTS", 1)


def made(path="w.lethe", seed=1):
    world = World.create(path, {"population": 6}, seed=seed)
    world.run(16)
    return world


def tamper(statement):
    with closing(sqlite3.connect("w.lethe")) as connection, connection:
        connection.execute(statement)


def test_a_world_is_not_taken_for_its_namesake_in_a_later_working_folder(monkeypatch):
    monkeypatch.setattr(crew, "cores", lambda: 2)
    monkeypatch.setattr(backlog, "LEAST_PARTS_A_HAND", 1)
    home, expected = Path.cwd(), made(None).sql(COUNTS).fetchall()
    with made() as world:
        Path("elsewhere").mkdir()
        monkeypatch.chdir("elsewhere")
        with made(seed=2) as namesake:
            assert world.sql(COUNTS).fetchall() == expected
            with pytest.raises(LetheError, match="one world"):
                world.diff(namesake)
        assert (home / "w.lethe-tables").is_dir()
        assert not Path("w.lethe-tables").exists()
        assert Path(world.backup().path).parent == home


def test_a_query_of_a_world_that_lacks_an_event_is_refused_and_leaves_nothing_to_spoil_its_backup():
    with made() as world:
        events = len(list(world.events()))
    shutil.copy("w.lethe", "backup.lethe")
    tamper("DELETE FROM stored_events WHERE rowid = (SELECT min(rowid) FROM stored_events WHERE topic = 'went')")
    with World.open("w.lethe") as world, pytest.raises(LetheError, match="events are missing"):
        world.sql("select count(*) from events")
    World.restore("backup.lethe", "w.lethe")
    with World.open("w.lethe") as world:
        assert world.sql("select count(*) from events").fetchall() == [(events,)]


@pytest.mark.parametrize("state", ["NULL", "5", """CAST(replace(state, '"arc":"', '"arc":"' || x'ff') AS BLOB)"""])
def test_a_damaged_reading_is_taken_again(state):
    with made() as world:
        expected = world.measures(), world.scene(at=15)
    tamper(f"UPDATE stored_snapshots SET state = {state} WHERE originator_id = 'b0/readings'")
    with World.open("w.lethe") as world:
        assert (world.measures(), world.scene(at=15)) == expected


def test_a_damaged_table_file_in_another_language_is_explained_found_and_repaired():
    with made() as world:
        spanish = world.speaking("es")
        expected = spanish.sql(COUNTS).fetchall()
        file = min(Path("w.lethe-tables").glob("*-es.log.parquet"))
        file.write_bytes(bytes(1000) + file.read_bytes()[1000:])
        with pytest.raises(LetheError, match="verify --repair"):
            spanish.sql(COUNTS)
        assert file.name in world.verify().problems[0].message
        assert world.verify(repair=True).ok
        assert spanish.sql(COUNTS).fetchall() == expected


def test_an_interrupted_verify_does_not_wait_for_the_tables_to_be_counted(monkeypatch):
    begun, read = Event(), []

    def endless(*_):
        for page in repeat(parts.SCHEMA.empty_table(), 5000):
            begun.set()
            read.append(page)
            yield page
            time.sleep(0.01)  # or it could read them all before the other thread next had a turn

    def interrupt(*_):
        begun.wait(30)
        raise KeyboardInterrupt

    monkeypatch.setattr(parts, "wordless", endless)
    monkeypatch.setattr(verification, "_replay", interrupt)
    with pytest.raises(KeyboardInterrupt):
        made(None).verify()
    assert 0 < len(read) < 5000
