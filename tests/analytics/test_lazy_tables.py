"""A query pays only for what it needs, and only once, and has the same answer as if it had paid for everything."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from lethe_api import LetheError, World
from lethe_projections import crew, verification
from lethe_projections.analytics import backlog, parts, series, tables
from lethe_projections.analytics.definitions import definitions, needs_of

SMALL = {"population": 6}
EVERYTHING = """select branch, count(*), max(seq), md5(string_agg(data, '' order by seq)),
    (select sum(m.memories * m.tick) from metrics m where m.branch = e.branch)
    from events e group by branch order by 1"""


@pytest.fixture
def worded(monkeypatch):
    """The tick of each event that is put into words by this process."""
    ticks, voiced = [], parts.voiced
    monkeypatch.setattr(parts, "voiced", lambda event, speech: ticks.append(event.tick) or voiced(event, speech))
    monkeypatch.setattr(parts, "PART_EVENTS", 100)
    return ticks


@pytest.mark.parametrize(
    ("query", "log", "readings"),
    [
        ("select * from branches", False, False),
        ("select * from DOCTRINES", True, False),
        ("select avg(beliefs) as beliefs from metrics where memories > doctrines", False, True),
        ('select beliefs from metrics, "Beliefs"', True, True),
        ("pivot metrics on arc using max(trust)", False, True),
        ("select type as metrics from stored.log", True, False),
        ("from query_table('met' || 'rics')", True, True),
        ("show tables", False, False),
    ],
)
def test_a_query_needs_the_log_or_the_measures_only_if_it_reads_them(query, log, readings):
    needs = needs_of([query])
    assert (needs.log, needs.readings) == (log, readings)


def test_each_view_is_given_all_that_it_is_made_from():
    for each in definitions():
        given = {needed.word for needed in needs_of([each.word]).definitions}
        code = "\n".join(line.partition("--")[0] for line in each.statement.splitlines())
        for other in definitions():
            if any(f"{mark} {other.name}{end}" in code for mark in ("FROM", "JOIN") for end in " \n;)"):
                assert other.word in given
    world = World.create(None, SMALL)
    assert world.sql("select count(*) from lies, main.clues").fetchall() == [(0,)]
    assert ("gossip",) in world.sql("select table_name from information_schema.tables").fetchall()
    with pytest.raises(LetheError, match='Did you mean "gossip"'):
        world.sql("select * from branches join gosip using (branch)")


def test_a_query_of_events_takes_no_readings_and_one_of_measures_makes_no_sentences(worded, monkeypatch):
    world = World.create(None, SMALL)
    world.run(3)
    assert world.sql("select count(memories) from metrics").fetchall() == [(4,)]
    assert not worded
    world.run(1)
    monkeypatch.setattr(series, "measure", None)
    assert world.sql("select max(tick) from days").fetchall() == [(4,)]


@pytest.mark.parametrize("path", [None, "w.lethe"])
def test_one_more_day_is_all_that_is_read_and_the_answers_are_those_of_a_cold_read(worded, path):
    with World.create(path, SMALL) as world:
        world.run(6)
        world.fork("other", 3, seed=2).run(2)
        world.sql(EVERYTHING)
        for day in (7, 8, 9):
            worded.clear()
            world.run(1)
            world.sql("from events")
            assert set(worded) == {day}
        worded.clear()
        warm = [world.sql(EVERYTHING, at=at).fetchall() for at in (4, None)]
        assert not worded
        world.backup("copy.lethe")
    with World.open("copy.lethe") as cold:
        assert [cold.sql(EVERYTHING, at=at).fetchall() for at in (4, None)] == warm


@pytest.mark.parametrize("works", [True, False])
def test_a_long_history_is_shared_with_another_process_and_done_here_if_that_fails(worded, monkeypatch, works):
    monkeypatch.setattr(crew, "cores", lambda: 2)
    monkeypatch.setattr(backlog, "LEAST_PARTS_A_HAND", 1)
    if not works:
        monkeypatch.setattr(sys, "executable", str(Path("no", "python").absolute()))
    with World.create("w.lethe", SMALL) as world, World.create(None, SMALL) as alone:
        for each in (world, alone):
            each.run(12)
        expected = alone.sql(EVERYTHING).fetchall()
        all_of_it = len(worded)
        worded.clear()
        assert world.sql(EVERYTHING).fetchall() == expected
        assert (len(worded) < all_of_it) == works


@pytest.mark.parametrize(
    ("harm", "tick"),
    [
        (None, None),
        ("DELETE FROM stored_events WHERE originator_id = 'b0' AND originator_version IN (2 << 24, 18 << 24)", 2),
        ("UPDATE stored_snapshots SET state = '{}' WHERE originator_id = 'b0/readings' AND originator_version = 0", 0),
    ],
)
def test_a_verification_that_is_shared_with_another_process_gives_the_first_fault(worded, monkeypatch, harm, tick):
    monkeypatch.setattr(crew, "cores", lambda: 2)
    monkeypatch.setattr(verification, "LEAST_PARTS_A_HAND", 1)
    with World.create("w.lethe", SMALL) as world:
        world.run(20)
    if harm:
        with closing(sqlite3.connect("w.lethe")) as database, database:
            database.execute(harm)
    starts, replay = [], verification.audit.replay
    monkeypatch.setattr(verification.audit, "replay", lambda *given: starts.append(given[2]) or replay(*given))
    with World.open("w.lethe") as world:
        assert [problem.tick for problem in world.verify().problems] == ([tick] if harm else [])
    assert starts[0] > 0
    assert starts[1:] == ([-1] if harm else [])


def test_verify_notices_a_table_with_too_few_rows(monkeypatch):
    world = World.create(None, SMALL)
    world.run(3)
    create = tables._create_views

    def create_wrongly(connection, needs):
        create(connection, needs)
        connection.execute("CREATE OR REPLACE VIEW happenings AS SELECT 1 WHERE false")

    monkeypatch.setattr(verification.tables, "_create_views", create_wrongly)
    [problem] = world.verify().problems
    assert "the happenings table" in problem.message
