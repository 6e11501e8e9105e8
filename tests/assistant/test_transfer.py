import json
import tracemalloc
from pathlib import Path

import msgspec
import pytest

from lethe_api import AssistantMemory, LetheError, StorageError
from lethe_api.assistant import transfer
from lethe_core.assistant.store import Store

REFERENCE = [
    {"type": "entity", "name": "Sam", "entityType": "Person", "observations": ["Likes tea", "Lives in Tromsø\u2028"]},
    {"type": "entity", "name": "Kim", "entityType": "colleague", "observations": ["Likes tea"]},
    {"type": "relation", "from": "Sam", "to": "Acme", "relationType": "works at"},
]
JSONL = "\n".join(json.dumps(line, ensure_ascii=False) for line in REFERENCE)


def test_export_then_import_gives_the_same_store_and_they_go_on_alike(memory, clock):
    oslo = memory.remember("I live in Oslo", kind="fact", tags=["home"], scope="life")
    long = memory.remember("word " * 500, name="Essay", kind="draft")
    gone = memory.remember("An old plan")
    clock.wait(20)
    rome = memory.remember("I live in Rome", supersedes=oslo.id, related_to=["Essay"], scope="life")
    memory.link(long.id, oslo.id, "inspired by", weight=0.3), memory.pin(long.id), memory.forget(gone.id)
    memory.recall("Rome", scope="life")
    clock.wait(10)
    exported = msgspec.json.encode(memory.export())

    with AssistantMemory("copy.db", embedder=False, clock=clock) as copy:
        assert [copy.import_(exported), copy.import_(exported)] == [4, 0]
        assert msgspec.json.encode(copy.export()) == exported
        clock.wait(45)
        assert copy.browse() == memory.browse()
        assert copy.browse(shelf="forgotten") == memory.browse(shelf="forgotten")
        assert copy.get_context(rome.id) == memory.get_context(rome.id)


def test_an_export_of_the_go_server_comes_out_as_it_went_in(memory):
    times = {"created_at": 1_700_000_000_000, "last_accessed_at": 1_700_000_500_000, "access_count": 3}
    node = {"kind": "person", "tags": ["a"], "updated_at": 1_700_000_100_000, "strength": 2.5, "pinned": False} | times
    archive = {
        "version": "1",
        "nodes": [
            node | {"id": "01A", "name": "Sam", "summary": "A friend", "attributes": {"age": 40, "status": "busy"}},
            node
            | {
                "id": "01B",
                "name": "Soup",
                "kind": "custom",
                "custom_type": "recipe",
                "body": "Boil.",
                "attributes": {},
            },
        ],
        "edges": [
            times
            | {"id": "e", "src_id": "01A", "dst_id": "01B", "relation": "custom", "custom_relation": "cooks"}
            | {"weight": 0.5, "attributes": {"since": 2020}}
        ],
    }
    memory.import_(json.dumps(archive, indent=2).encode())

    assert msgspec.to_builtins(memory.export()) == archive
    assert [card.id for card in memory.recall("boil").memories] == ["01B"]
    assert memory.import_(b'{"version": "1", "nodes": null, "edges": null}') == 0


@pytest.mark.parametrize("saved", [JSONL, "\ufeff" + JSONL.replace("\n", " \r\n\r\n") + "\r\n"])
def test_each_observation_of_the_reference_server_becomes_a_memory_linked_to_its_entity(memory, saved):
    assert [memory.import_(saved.encode()), memory.import_(JSONL.encode())] == [6, 0]

    [sam] = memory.recall("Sam", kind="person").memories
    context = memory.get_context(sam.id)
    assert {node.name for node in context.nodes} == {"Sam", "Sam: Likes tea", "Sam: Lives in Tromsø", "Acme"}
    assert {edge.relation for edge in context.edges} == {"related_to", "works_at"}
    memory.unlink(context.edges[0].edge_id), memory.import_(saved.encode())
    assert len(memory.get_context(sam.id).edges) == len(context.edges) - 1
    assert memory.recall("does Kim like tea?").memories[0].name == "Kim: Likes tea"


def export_of(*nodes, edges=()):
    return json.dumps({"version": "1", "nodes": [{"id": "ok", "name": "Fine"}, *nodes], "edges": edges}, indent=1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (JSONL + '\n{"type": "entity", "name": ', "line 4"),
        (JSONL + '\n{"type": "relation", "from": "Sam"}', "line 4.*to"),
        (JSONL + '\n{"type": "entity", "name": " "}', "line 4.*no name"),
        ("{broken\n" + JSONL, "line 1"),
        (export_of({"id": "x", "name": "X", "strength": "high"}), r"nodes\[1\].*strength"),
        (export_of({"id": "x", "name": "X", "body": "b" * 70_000}), r"nodes\[1\].*64 KB"),
        (export_of(edges=[{"id": "e", "src_id": "ok", "dst_id": "lost"}]), r"edges\[0\].*lost"),
        (export_of({"id": "ok", "name": "Other"}), r"nodes\[1\].*also"),
        (export_of().replace('"Fine"', "Fine"), "line 6"),
        (export_of().replace('"1"', '"2"'), "version 2"),
        ("[" * 100_000, "line 1"),
        (" \n", "empty"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_import_names_the_place_and_changes_nothing(memory, text, cause):
    with pytest.raises(LetheError, match=cause):
        memory.import_(text.encode())
    assert memory.export().nodes == []
    assert memory.recall("Fine Sam").total == 0


def test_an_old_backup_does_not_bring_back_what_was_erased(memory):
    ann, bob = memory.remember("Ann"), memory.remember("Bob", related_to=["Ann"])
    backup = msgspec.json.encode(memory.export())
    memory.forget(ann.id, hard=True)

    assert memory.import_(backup) == 0
    assert [node.id for node in memory.get_context(bob.id).nodes] == [bob.id]


def test_the_shell_gives_the_same(lethe, monkeypatch):
    monkeypatch.setenv("LETHE_MEMORY_DB", "first.db")
    lethe("memory", "remember", "Sam likes \x1b[31m tea", "--tag", "drinks")
    assert lethe("memory", "export", "out.json").code == 0
    assert "already exists" in lethe("memory", "export", "out.json").err
    assert "already exists" in lethe("memory", "export", "first.db", "--force").err

    monkeypatch.setenv("LETHE_MEMORY_DB", "second.db")
    assert lethe("memory", "import", "out.json", "--json").json == {"imported": 1}
    assert lethe("memory", "recall", "green", "tea", "--json").json["memories"][0]["tags"] == ["drinks"]
    assert lethe("memory", "context").out.startswith(r"- Sam likes \x1b[31m tea (note, strength 2.00, ")
    assert lethe("memory", "recall", "tea", "--as-of", "2001-01-01").out == "Nothing matches.\n"
    with Path("huge.json").open("wb") as huge:
        huge.truncate(200_000_001)
    assert "200 MB" in lethe("memory", "import", "huge.json").err


def test_a_memory_can_be_forgotten_and_erased_from_a_shell(lethe):
    stored = lethe("memory", "remember", "Sam likes tea", "--json").json["id"]
    assert lethe("memory", "forget", stored).out == f"Forgotten {stored}.\n"
    assert lethe("memory", "recall", "tea").out == "Nothing matches.\n"
    assert lethe("memory", "forget", stored, "--hard", "--json").json["action"] == "erased"
    assert "is not a time" in lethe("memory", "recall", "tea", "--as-of", "yesterday").err


@pytest.mark.parametrize(
    ("node", "limit"), [({"body": "b" * 70_000}, "64 KB"), ({"tags": [str(n) for n in range(65)]}, "64 tags")]
)
def test_a_memory_past_a_limit_is_refused_before_the_store_is_written(memory, monkeypatch, node, limit):
    monkeypatch.delattr(Store, "writing")
    with pytest.raises(LetheError, match=rf"nodes\[1\].*{limit}"):
        memory.import_(export_of({"id": "x", "name": "X"} | node).encode())


def test_a_long_name_on_many_observations_counts_towards_the_limit(memory):
    entity = {"type": "entity", "name": "x" * 60_000, "observations": ["y"] * 4000}
    with pytest.raises(LetheError, match=r"line 1.*limit of 200 MB"):
        memory.import_(json.dumps(entity).encode())


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ('{"version": "1", "nodes": [' + "{}," * 300_000 + "{}]}", r"nodes\[0\]"),
        ('{"version": "1", "nodes": [' + "\n" * 900_000 + "oops]}", "line 900001"),
        (JSONL + "\n" * 900_000 + "oops", "line 900003"),
    ],
    ids=["empty nodes", "blank lines in an export", "blank lines in JSONL"],
)
def test_refusing_a_file_takes_little_more_memory_than_the_file(memory, text, place):
    data = text.encode()
    tracemalloc.start()
    try:
        with pytest.raises(LetheError, match=place):
            memory.import_(data)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 5 * len(data)


@pytest.fixture
def short_turns(monkeypatch):
    """One record a turn."""
    monkeypatch.setattr(transfer, "TURN_SECONDS", 0)
    monkeypatch.setattr(transfer, "PAUSE_SECONDS", 0)


def test_others_write_between_the_turns_of_an_import(memory, store, short_turns):
    with AssistantMemory(store, embedder=False) as other:
        assert memory.import_(JSONL.encode(), progress=lambda done, _: other.remember(f"Aside {done}")) == 6
    stats = memory.stats()
    assert (stats.total_nodes, stats.total_edges) == (6 + 11, 4)


@pytest.mark.parametrize("stop", [3, 10])
def test_an_import_that_was_stopped_is_finished_by_running_it_again(memory, clock, short_turns, stop):
    def interrupt(done, _):
        if done == stop:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        memory.import_(JSONL.encode(), progress=interrupt)
    memory.import_(JSONL.encode())
    with AssistantMemory("whole.db", embedder=False, clock=clock) as whole:
        whole.import_(JSONL.encode())
        assert memory.export() == whole.export()


def test_an_import_that_fails_midway_says_how_to_finish(memory, store, short_turns):
    with pytest.raises(StorageError, match="import it again"):
        memory.import_(JSONL.encode(), progress=lambda *_: store.rename(store.with_name("moved.db")))


LATE_FAULTS = [
    export_of({"id": "x"}),
    export_of({"id": "x", "name": "X", "kind": "k" * 201}),
    export_of({"id": "x", "name": "X", "attributes": {"a": "b" * 70_000}}),
    export_of(edges=[{"id": "e", "src_id": "ok", "dst_id": "lost"}]),
    export_of(edges=[{"id": "e", "src_id": "ok", "dst_id": "ok", "relation": "r" * 201}]),
]


@pytest.mark.parametrize("text", LATE_FAULTS, ids=range(len(LATE_FAULTS)))
def test_a_fault_in_the_last_record_writes_nothing_and_makes_no_store(memory, lethe, monkeypatch, short_turns, text):
    with pytest.raises(LetheError, match="Nothing was changed"):
        memory.import_(text.encode())
    assert memory.export().nodes == []

    monkeypatch.setenv("LETHE_MEMORY_DB", "new/assistant.db")
    Path("bad.json").write_text(text)
    assert "Nothing was changed" in lethe("memory", "import", "bad.json").err
    assert not Path("new").exists()


def test_an_import_that_strict_mode_refuses_makes_no_store(lethe, monkeypatch):
    monkeypatch.setenv("LETHE_MEMORY_DB", "new.db"), monkeypatch.setenv("LETHE_SCOPE_STRICT", "on")
    Path("good.json").write_text(export_of())
    assert "Strict mode" in lethe("memory", "import", "good.json").err
    assert not Path("new.db").exists()


def test_a_file_may_link_to_what_the_store_has(memory):
    sam = memory.remember("Sam").id
    assert memory.import_(export_of({"id": sam}, edges=[{"id": "e", "src_id": "ok", "dst_id": sam}]).encode()) == 1
    assert len(memory.get_context(sam).edges) == 1
