import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import AsyncExitStack, closing
from pathlib import Path

import anyio
import pytest
from mcp import MCPError

from lethe_api import AssistantMemory, StorageError, World
from lethe_core.assistant import store as store_file
from lethe_core.assistant.words import Words
from lethe_projections.search.terms import facet
from tests.mcp_client import connected

SECRETS = ["zanzibarquux", "xylophonewombat", "quagga", "vexillum", "jabberwock", "krakatoa", "fjordnym", "秘密"]


def every_byte(store):
    """Read by another process, since closing a file here would drop SQLite's locks on it."""
    script = (
        "import sys, pathlib; [sys.stdout.buffer.write(f.read_bytes()) for f in pathlib.Path(sys.argv[1]).iterdir()]"
    )
    return subprocess.run([sys.executable, "-c", script, store.parent], capture_output=True, check=True).stdout


def test_after_a_hard_forget_no_file_holds_any_version_of_the_words_or_their_vector(understanding, store):
    memory, before = understanding, [understanding.remember(f"Filler number {n}") for n in range(40)]
    content = "zanzibarquux 秘密 " + "long tail " * 2000
    secret = memory.remember(content, name="quagga", tags=["vexillum"], kind="jabberwock", scope="krakatoa")
    memory.link(before[0].id, secret.id, "fjordnym")
    memory.update(secret.id, summary="xylophonewombat")
    memory.recall("xylophonewombat", scope="*")
    memory.import_(
        json.dumps({"version": "1", "nodes": [{"id": f"n{n}", "name": f"zebra {n}"} for n in range(500)]}).encode()
    )
    with closing(sqlite3.connect(store)) as db:
        vectors = db.execute(
            "SELECT vector FROM vectors JOIN words USING (wording) WHERE name_key = 'quagga'"
        ).fetchall()
    traces = [word.encode() for word in SECRETS] + [vector[:64] for (vector,) in vectors]
    traces += [Words.of(content).fingerprint, facet("tag", "vexillum").encode()]
    assert len(vectors) == 2
    held = every_byte(store)
    assert all(trace in held for trace in traces)

    assert memory.forget(secret.id, hard=True).warning is None
    held = every_byte(store)
    assert [trace for trace in traces if trace in held] == []
    history = memory.history(secret.id)
    assert (history.status, history.changes[-1].action) == ("erased", "erased")
    assert not any(word in json.dumps(history.to_dict()) for word in SECRETS)
    assert memory.recall("Filler", limit=50).total == 40
    assert memory.get_context(before[0].id).edges == []


def test_a_purge_that_a_reader_blocks_says_so_and_is_finished_later(store, monkeypatch):
    monkeypatch.setattr(store_file, "BUSY_SECONDS", 0.05)
    with AssistantMemory(store, embedder=False) as memory, closing(sqlite3.connect(store)) as reader:
        secret = memory.remember(SECRETS[0])
        reader.execute("BEGIN").execute("SELECT * FROM words").fetchall()

        assert "another process" in memory.forget(secret.id, hard=True).warning
        assert memory.recall(SECRETS[0]).total == 0
        reader.rollback()
        assert SECRETS[0].encode() in every_byte(store)
        memory.warm_up()
        assert SECRETS[0].encode() not in every_byte(store)


@pytest.mark.anyio
async def test_four_processes_writing_at_once_lose_no_acknowledged_write_though_one_is_killed(store):
    acknowledged = {}

    async def write(lethe, writer):
        for n in range(250):
            content = f"Writer {writer} says {n}"
            if (writer, n) == (0, 100):
                writers.start_soon(kill, writer)
            try:
                acknowledged[(await lethe("remember", content=content))["id"]] = content
            except MCPError:
                assert writer == 0
                return

    async def kill(writer):
        await anyio.sleep(0.003)
        os.kill(int(Path(f"{writer}.pid").read_text()), signal.SIGKILL)

    async with AsyncExitStack() as stack:
        clients = [await stack.enter_async_context(connected(store, pid_file=f"{n}.pid")) for n in range(4)]
        async with anyio.create_task_group() as writers:
            for writer, lethe in enumerate(clients):
                writers.start_soon(write, lethe, writer)
        seen = (await clients[1]("stats"))["total_nodes"]

    assert 850 <= len(acknowledged) < 1000
    assert seen - len(acknowledged) in (0, 1)
    with AssistantMemory(store, embedder=False) as memory:
        assert acknowledged.items() <= {node.id: node.summary for node in memory.export().nodes}.items()
        assert memory.recall("says").total == seen


def test_the_projections_can_be_rebuilt_from_the_events(memory, store, clock):
    ann, bob, cy = (memory.remember(f"{name} likes tea", tags=[name]).id for name in ("Ann", "Bob", "Cy"))
    clock.wait(10)
    memory.link(ann, bob, "mentors"), memory.link(bob, cy, "knows"), memory.recall("Ann"), memory.pin(bob)
    memory.update(ann, summary="Ann likes coffee"), memory.forget(cy, hard=True)
    before = memory.export(), memory.browse("likes coffee")
    with closing(sqlite3.connect(store)) as db, db:
        for table in ("memories", "links", "keywords", "lengths"):
            db.execute(f"DELETE FROM {table}")

    memory.rebuild()
    with AssistantMemory(store, embedder=False, clock=clock) as reopened:
        assert (reopened.export(), reopened.browse("likes coffee")) == before


def test_the_store_is_made_for_its_owner_alone_under_a_folder_that_was_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("LETHE_MEMORY_DB", "~/notes/m.db")
    with AssistantMemory(embedder=False) as memory:
        memory.remember("tea")
        assert {(tmp_path / "notes" / name).stat().st_mode & 0o777 for name in ("m.db", "m.db-wal")} == {0o600}


def a_world(path):
    World.create(path).close()


def a_database(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE nodes (id)")


def a_newer_store(path):
    AssistantMemory(path, embedder=False).close()
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize("make", [a_world, a_database, a_newer_store, lambda path: path.write_text("notes" * 100)])
def test_a_file_that_is_not_this_lethes_store_is_refused_and_left_alone(make):
    make(path := Path("other.db"))
    before = path.read_bytes()
    with pytest.raises(StorageError, match=r"not a Lethe memory store|newer"):
        AssistantMemory(path)
    assert path.read_bytes() == before
