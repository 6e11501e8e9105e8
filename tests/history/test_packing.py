import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from lethe_api import StorageError, World
from lethe_core.history import columns, log, packing
from lethe_core.history.records import version_of
from tests.simulation.raw import Raw

PATH = Path("world.lethe")
TICKS = 8


@pytest.fixture
def payloads():
    with World.create(PATH) as world:
        world.run(TICKS)
    return [payload for _, payload in Raw(PATH.absolute()).streams["b0"]]


def change(statement, rows=((),)):
    with closing(sqlite3.connect(PATH)) as connection, connection:
        connection.executemany(statement, rows)


def store_every_third_event_plainly():
    events = Raw(PATH.absolute()).streams["b0"][::3]
    rows = [(b"{" + payload[payload.index(b'"id"') :], version) for version, payload in events]
    change("UPDATE stored_events SET state = ? WHERE originator_id = 'b0' AND originator_version = ?", rows)


def read(topics=(), containing=()):
    with log.Log(PATH) as opened:
        return opened.payloads("b0", 0, version_of(TICKS + 1), topics, containing)


def test_the_dictionary_of_format_2_never_changes():
    pinned = "bace6b9c8cf152c4a63f9e4fa0688874db5669de9b099d60584cf568f65c0976"
    assert sha256(packing.dictionary().as_bytes()).hexdigest() == pinned


def test_a_days_events_pack_to_under_half(payloads):
    days = [payload for payload in payloads if b'"tick":0,' not in payload]
    assert sum(map(len, packing.packed(days))) < sum(map(len, days)) / 2


@pytest.mark.parametrize("older_libraries", [False, True])
def test_packed_and_plain_rows_are_read_and_searched_alike_across_pages(payloads, monkeypatch, older_libraries):
    monkeypatch.setattr(log, "_ROWS_A_READ", 7)
    if older_libraries:
        monkeypatch.setattr(packing, "_IN_BATCHES", False)
        monkeypatch.setattr(columns, "_IN_HEX", True)
    store_every_third_event_plainly()
    assert read() == payloads
    for topics in (["went", "told"], ["arrived", "happened"]):
        of_topics = [each for each in payloads if each.split(b'"')[3].decode() in topics]
        naming = [each for each in of_topics if b"Alice" in each or b"mill" in each]
        assert read(topics) == of_topics
        assert read(topics, ["mill", "Alice"]) == naming != []
    assert read(containing=["}"]) == payloads
    assert read(containing=["nobody at all"]) == []
    with World.open(PATH) as world:
        world.run(1)
        world.export("world.jsonl.gz")
        with World.from_recording("world.jsonl.gz") as copy:
            assert copy.digest == world.digest


@pytest.mark.parametrize("in_batches", {False, packing._IN_BATCHES})
def test_a_damaged_frame_spoils_no_other_and_is_never_misread(payloads, monkeypatch, in_batches):
    monkeypatch.setattr(packing, "_IN_BATCHES", in_batches)
    chance = Random(1)
    for _ in range(500):
        some = chance.sample(payloads, 3)
        frames = packing.packed(some)
        frames[1][chance.randrange(1, chance.choice([8, len(frames[1])]))] ^= chance.randrange(1, 256)
        found = list(map(bytes, packing.unpacked(list(map(bytes, frames)))))
        assert found in (some, [some[0], b"", some[2]])


@pytest.mark.parametrize("size", [0, 2**32, 2**63 + 1, 2**64 - 3])
def test_a_frame_that_claims_an_absurd_size_is_damaged(size):
    [frame] = packing.packed([b'{"type":"went"}'])
    assert packing.unpacked([bytes(frame[:4]) + b"\xe4" + size.to_bytes(8, "little") + frame[6:]]) == [b""]


def test_a_damaged_row_stops_a_search_and_an_export(payloads):
    change("UPDATE stored_events SET state = substr(state, 1, 30) WHERE topic = 'went'")
    with pytest.raises(StorageError, match="damaged"):
        read(["went"], ["Alice"])
    with World.open(PATH) as world, pytest.raises(StorageError, match="damaged"):
        world.export("world.jsonl.gz")
    assert not list(Path().glob("*jsonl*"))


def test_an_event_under_another_topic_is_not_given_as_one_of_that_topic(payloads):
    change("UPDATE stored_events SET topic = 'told' WHERE topic = 'went'")
    with pytest.raises(StorageError, match="wrong topic"):
        read(["told"])
