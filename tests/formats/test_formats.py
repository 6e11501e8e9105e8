"""Whatever any release stored opens whole."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from lethe_api import AssistantMemory, World
from lethe_core.assistant.events import Change
from lethe_core.assistant.store import FORMAT_VERSION as MEMORY_VERSION
from lethe_core.history.records import Record, Stepped
from tests.formats.answers import answer
from tests.formats.contents import NOW, SAMPLES, memory_contents, narrowed, recording_of, world_contents
from tests.surface.surface import released

VERSIONS = sorted(int(folder.name) for folder in SAMPLES.glob("[0-9]*"))
WORLDS = sorted((int(path.parent.name), path.name.split(".")[0]) for path in SAMPLES.glob("*/*.lethe.gz"))
each_version = pytest.mark.parametrize("version", VERSIONS)


def unpacked(version, name):
    Path(name).write_bytes(gzip.decompress((SAMPLES / str(version) / f"{name}.gz").read_bytes()))
    return Path(name)


def noted(version, part):
    return json.loads(unpacked(version, "contents.json").read_bytes())[part]


def column(path, query):
    with closing(sqlite3.connect(path)) as db:
        return {value for (value,) in db.execute(query)}


@each_version
@pytest.mark.parametrize("source", ["file", "recording"])
def test_a_world_opens_whole_and_goes_on(version, source):
    held = noted(version, "world")
    path = unpacked(version, "world.lethe")
    with World.open(path) if source == "file" else World.from_recording(recording_of(version)) as world:
        assert narrowed(world_contents(world), held) == held
        tick, [waiting] = world.tick, world.pending()
        world.run(3)
        [done] = world.events("intervened", since=tick + 1)
        assert (done.intervention.kind, done.intervention.tale.text) == ("happening", waiting.intervention.tale.text)
        assert world.verify().ok


@pytest.mark.parametrize(("version", "name"), [each for each in WORLDS if each[1] != "world"])
def test_a_world_that_began_otherwise_opens_whole_and_goes_on(version, name):
    held = noted(version, name)
    with World.open(unpacked(version, f"{name}.lethe")) as world:
        assert narrowed(world_contents(world), held) == held
        world.run(3)
        assert world.verify().ok


@each_version
def test_show_chronicle_trace_and_sql_give_what_they_gave(version):
    path = unpacked(version, "world.lethe")
    for arguments, gave in json.loads(unpacked(version, "answers.json").read_bytes()):
        assert narrowed(answer(path, arguments), gave) == gave, arguments


@each_version
def test_an_assistant_store_opens_whole_and_goes_on(version):
    held = noted(version, "memory")
    with AssistantMemory(unpacked(version, "memory.db"), scope="", clock=lambda: NOW) as memory:
        assert narrowed(memory_contents(memory), held) == held
        memory.rebuild()
        assert narrowed(memory_contents(memory), held) == held
        memory.remember("Sam's sister grows walnuts.")
        assert memory.recall("walnuts").total == 2


@each_version
def test_a_sample_is_of_its_format(version):
    world, store = unpacked(version, "world.lethe"), unpacked(version, "memory.db")
    header = json.loads(gzip.decompress(recording_of(version).read_bytes()).partition(b"\n")[0])
    assert (column(world, "PRAGMA user_version"), header["version"]) == ({version}, version)
    assert column(store, "PRAGMA user_version") == {min(version, MEMORY_VERSION)}


def test_the_newest_samples_hold_every_kind_of_record_that_was_released():
    newest = VERSIONS[-1]
    worlds = [unpacked(newest, f"{name}.lethe") for version, name in WORLDS if version == newest]
    topics = {topic for world in worlds for topic in column(world, "SELECT topic FROM stored_events")}
    tags = {fact.split()[1] for fact in released() if fact.startswith("event ")}
    assert topics == tags | {kind.__struct_config__.tag for kind in (*Record.__subclasses__(), Stepped)}
    changes = column(unpacked(newest, "memory.db"), "SELECT json_extract(CAST(event AS TEXT), '$.type') FROM events")
    assert changes == {kind.__struct_config__.tag for kind in Change.__subclasses__()}
