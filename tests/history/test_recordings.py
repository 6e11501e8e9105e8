import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from lethe_api import LetheError, World
from lethe_core.history import recording
from lethe_core.history.packing import packed
from tests.simulation.raw import Raw

REPLAY = Path(__file__).parents[2] / "replay"
FILE = Path("village.jsonl.gz")


@pytest.fixture
def world():
    with World.create("world.lethe") as main:
        main.run(22)
        side = main.fork("side", 4, params={"gossip.patience": 5})
        side.run(8)
        side.whisper("Bob", "Still waiting.")
        main.fork("innocent", without=next(main.events("intervened")).id)
        main.export(FILE)
        yield main


def lines():
    return gzip.decompress(FILE.read_bytes()).splitlines(keepends=True)


def rewrite(content):
    FILE.write_bytes(gzip.compress(b"".join(content)))


def test_a_recording_brings_back_every_branch_and_inbox_and_can_go_on(world):
    with World.from_recording(FILE, "copy.lethe") as copy:
        assert copy.branches() == world.branches()
        assert copy.on("side").show(at=9) == world.on("side").show(at=9)
        assert copy.verify().ok
        copy.export("again.jsonl.gz")
        assert copy.on("side").run(3) == world.on("side").run(3)
    assert Path("again.jsonl.gz").read_bytes() == FILE.read_bytes()


def test_a_recording_that_was_unpacked_and_resaved_reads_the_same(world):
    Path("plain.JSONL").write_bytes(b"\xef\xbb\xbf" + b"".join(lines()).replace(b"\n", b" \r\n") + b"\r\n")
    assert World.from_recording("plain.JSONL").branches() == world.branches()


@pytest.mark.parametrize("file", sorted(REPLAY.glob("*.jsonl.gz")), ids=lambda path: path.name)
def test_every_recording_in_replay_opens_whole(file):
    with World.from_recording(file) as world:
        assert world.verify().ok
        assert world.tick >= 45
        assert str(world.chronicle())


def test_the_recorded_grain_thief_has_a_what_if():
    with World.from_recording(REPLAY / "grain-thief.jsonl.gz") as world:
        assert world.diff("innocent").doctrines


def edited(old, new):
    return lambda: rewrite([b"".join(lines()).replace(old, new, 1)])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda: FILE.write_bytes(FILE.read_bytes()[:-3000]), "cut off"),
        (lambda: rewrite(lines()[:-40]), "cut off"),
        (lambda: rewrite([*lines()[:99], lines()[99][:30]]), "line 100, is cut off"),
        (lambda: rewrite([*lines()[:9], b" \n" * 1_500_000, b"{\xff\n"]), "line 1500010, is cut off"),
        (lambda: FILE.write_text("Dear diary"), "not a Lethe recording"),
        (lambda: rewrite([b'{"a": 1}\n']), "not a Lethe recording"),
        (lambda: rewrite([*lines()[:9], *lines()[8:]]), "same row twice|cut off"),
        (edited(b'"version":2}', b'"version":3}'), "format 3, newer"),
        (edited(b"was seen taking", b"was seen making"), "event 1, on tick 0.*byte for byte"),
        (edited(b'"parent":"main"', b'"parent":"side"'), "Branch 1 does not follow"),
        (edited(b'"stream":"b0/ticks"', b'"stream":"b0/inbox"'), "does not belong"),
        (FILE.unlink, "Cannot read"),
    ],
)
def test_a_bad_recording_is_refused_and_leaves_nothing_half_made(world, spoil, message):
    spoil()
    before = set(Path().iterdir())
    with pytest.raises(LetheError, match=message):
        World.from_recording(FILE, "copy.lethe")
    assert set(Path().iterdir()) == before


def test_a_recording_past_the_limit_is_refused_before_it_is_read(world):
    with gzip.open(FILE.with_name("bomb.jsonl.gz"), "wb", 1) as bomb:
        bomb.write(lines()[0])
        bomb.writelines(b" " * 1_000_000 for _ in range(201))
    with pytest.raises(LetheError, match="limit of 200 MB"):
        World.from_recording("bomb.jsonl.gz")


def test_the_limit_counts_every_byte_whatever_ends_the_lines(world, monkeypatch):
    content = b"".join(lines()).replace(b"\n", b"\r\n")
    rewrite([content])
    monkeypatch.setattr(recording, "MAX_BYTES", len(content))
    World.from_recording(FILE).close()
    monkeypatch.setattr(recording, "MAX_BYTES", len(content) - 1)
    with pytest.raises(LetheError, match="more than the limit"):
        World.from_recording(FILE)


def test_neither_export_nor_import_replaces_a_file_unasked(world):
    for attempt in (lambda: world.export(FILE), lambda: World.from_recording(FILE, "world.lethe")):
        with pytest.raises(LetheError, match="already exists"):
            attempt()
    with pytest.raises(LetheError, match="Cannot tell"):
        world.export("village.zip")
    assert world.export(FILE, overwrite=True).form == "recording"


def tamper(statement, **values):
    with closing(sqlite3.connect("world.lethe")) as connection, connection:
        assert connection.execute(statement, values).rowcount


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE stored_events SET state = :reworded",
        "UPDATE stored_events SET state = CAST(substr(state, 1, 20) || x'0000' || substr(state, 23) AS BLOB)",
        "UPDATE stored_events SET state = NULL",
        "UPDATE stored_events SET state = 'not json'",
        "UPDATE stored_events SET topic = 'went'",
        "DELETE FROM stored_events",
    ],
)
def test_verify_gives_the_position_of_a_damaged_event(world, lethe, damage):
    seq, tick, event = world.sql(
        "select seq, tick, id from events where type = 'told' and data like '%sacks%' order by seq limit 1",
        branch="main",
    ).fetchone()
    version, payload = Raw(Path("world.lethe").absolute()).streams["b0"][seq - 1]
    assert event.encode() in payload
    [reworded] = packed([payload.replace(b"sacks", b"socks")])
    tamper(f"{damage} WHERE originator_id = 'b0' AND originator_version = {version}", reworded=reworded)
    result = lethe("verify", "--json")
    problem = json.loads(result.out)["problems"][0]
    assert (result.code, problem["branch"], problem["tick"], problem["seq"]) == (1, "main", tick, seq)
    assert f"event {seq}, on tick {tick}" in lethe("verify").out


def test_verify_notices_a_wrong_snapshot_or_reading_and_can_repair_them(world):
    world.run(until=30)
    same_stream = "s.originator_id = stored_snapshots.originator_id"
    later = f"(SELECT state FROM stored_snapshots AS s WHERE {same_stream} AND originator_version = 30)"
    tamper(f"UPDATE stored_snapshots SET state = {later} WHERE originator_id LIKE 'b0%' AND originator_version = 15")
    problems = world.verify().problems
    assert [(problem.tick, problem.derived) for problem in problems] == [(15, True), (15, True)]
    assert world.verify(repair=True).ok
