"""A damaged file is either read, or refused in words. Nothing else may come of it."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lethe_api import AssistantMemory, LetheError, World, analyse
from lethe_api.experiments.study.plan import plan
from tests.worlds import SALTMARSH, world_of

TOKEN = re.compile(rb'"[^"\n]*"|[\w.+-]+|\s+|.', re.DOTALL)
ODDITIES = [
    *(
        b"",
        b"null",
        b"~",
        b"true",
        b"-1",
        b"0",
        b"1e999",
        b".nan",
        b"NaN",
        b"9" * 30,
        b"1.5",
        b'""',
        b'" "',
        b"[]",
        b"{}",
    ),
    *(
        b"[[1]]",
        b'{"a": 1}',
        b"*a",
        b"&a",
        b"!!binary",
        b"\n",
        b"\t",
        b":",
        b",",
        b"\0",
        b"\xff",
        b'"\\ud800"',
        b"~nobody/x",
    ),
    "北京 🍕".encode(),
    b'"' + b"x" * 3000 + b'"',
]
STUDY = b"""scenario: {extends: no-god, population: 6}
ticks: 5
at: [2]
worlds: 2
seed: 4
baseline: a memory.decay_rate=1
conditions:
  a: {mind: stub, set: {gossip.enabled: no}}
  b: {scenario: neutral, interventions: [{tick: 1, kind: nudge, to: Bob, mood: 0.5}]}
sweep: {memory.decay_rate: [1]}
outcomes: [valence_at_2]
"""
SMUGGLERS = """language: Spanish
villagers: [{name: Inés, pronouns: she}, Oskar, Mei]
offstage: [Crane]
pronouns: {Crane: he}
places: [el muelle, the chapel]
matters: [{name: el ron, kind: food, things: [{name: los barriles, kind: container}]}, the murder]
deeds:
  smuggle: {like: hide, text: "{actor} smuggled {thing}", verbs: [smuggled], gravity: 0.7, things: [container]}
  jilt: {text: "{actor} jilted {other}", doer: person, needs: [other], about: jilt, final: true, valence: -0.5}
extra_happenings: [{deed: smuggle, weight: 9}]
details: [{rungs: [a gull cried, the gulls screamed], for: [smuggle, dark]}]
rumours:
  - {to: Mei, text: Oskar smuggled el ron.}
  - {to: Inés, text: Mei vio a Oskar matar a Crane en el muelle.}
  - {to: Oskar, story: {deed: jilt, who: Mei, whom: Crane, where: the chapel}}
params: {memory: {decay_rate: 20}, belief: {consolidation_days: 1}}
""".encode()

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "80"))
fuzzing = settings(max_examples=EXAMPLES, suppress_health_check=[HealthCheck.function_scoped_fixture])
blows = st.lists(st.tuples(st.randoms(use_true_random=False), st.sampled_from(ODDITIES)), min_size=1, max_size=2)


def damaged(sample, blows, name):
    tokens = TOKEN.findall(sample)
    words = [index for index, token in enumerate(tokens) if len(token.strip()) > 1 or token.isalnum()]
    for chance, oddity in blows:
        tokens[chance.choice(words)] = chance.choice([oddity, oddity, tokens[chance.choice(words)]])
    Path(name).write_bytes(b"".join(tokens))
    return Path(name)


def is_told_in_words(world):
    """A run makes no sentence, so only reading it shows whether everything in it can be said."""
    assert all(event.text for event in world.events("happened", "told", "distorted"))
    assert str(world.chronicle())
    assert all(world.ask(each.name, "What have you heard?").answer for each in world.show().villagers[:2])


@pytest.mark.parametrize("sample", [SALTMARSH.read_bytes(), SMUGGLERS], ids=["saltmarsh", "smugglers"])
def test_a_scenario_that_is_accepted_runs_and_can_be_read(sample):
    @fuzzing
    @given(blows)
    def damaged_by(blows):
        try:
            world = World.create(None, damaged(sample, blows, "s.yaml"))
        except LetheError:
            return
        with world:
            assert world.run(6).tick == 6
            is_told_in_words(world)

    World.create(None, damaged(sample, [], "s.yaml")).close()
    damaged_by()


@fuzzing
@given(blows)
def test_a_study_that_is_accepted_has_its_baseline(blows):
    with suppress(LetheError):
        planned = plan(damaged(STUDY, blows, "study.yaml"))
        assert planned.baseline in planned.conditions


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    world, file = world_of(ticks=2), tmp_path_factory.mktemp("fuzz") / "whole.jsonl"
    fork = world.fork("other", 1, params={"memory.decay_rate": 2})
    fork.whisper("Ann", "The bread is cursed.", tick=3)
    world.fork("late", seed=2).nudge("Ben", mood=0.5)
    world.export(file)
    return file.read_bytes(), world.digest


@fuzzing
@given(blows=blows, line=st.integers(-9, 3))
def test_a_recording_that_is_accepted_has_the_same_history_and_goes_on(recording, blows, line):
    """The blows fall on the first and last lines, which no digest covers."""
    lines = recording[0].splitlines(keepends=True)
    lines[line] = damaged(lines[line], blows, "line").read_bytes()
    Path("r.jsonl").write_bytes(b"".join(lines))
    with suppress(LetheError), World.from_recording("r.jsonl") as world:
        assert world.digest == recording[1]
        for branch in world.branches():
            assert world.on(branch.name).run(2).tick == branch.tick + 2
            is_told_in_words(world.on(branch.name))


@pytest.fixture(scope="module")
def imports(tmp_path_factory):
    with AssistantMemory(tmp_path_factory.mktemp("fuzz") / "a.db", embedder=False) as memory:
        old = memory.remember("I live in Oslo", tags=["home"], scope="life", kind="address")
        memory.link(old.id, memory.remember("I live in Rome", supersedes=old.id).id, "came before")
        export = msgspec.json.encode(memory.export())
    entity = {"type": "entity", "name": "Sam", "entityType": "person", "observations": ["Likes tea"]}
    return (
        export,
        f'{json.dumps(entity)}\n{{"type": "relation", "from": "Sam", "to": "Kim", "relationType": "knows"}}'.encode(),
    )


@fuzzing
@given(blows=blows, which=st.integers(0, 1))
def test_an_import_of_memories_lands_and_can_be_read_or_else_changes_nothing(imports, tmp_path_factory, blows, which):
    with AssistantMemory(tmp_path_factory.mktemp("store") / "a.db", embedder=False) as memory:
        added = 0
        with suppress(LetheError):
            added = memory.import_(damaged(imports[which], blows, "in.json").read_bytes())
        nodes = msgspec.json.decode(msgspec.json.encode(memory.export()))["nodes"]
        assert len(nodes) == added >= memory.stats().total_nodes >= memory.recall("live tea", scope="*").total
        assert all(memory.get_context(node["id"]).nodes for node in nodes)


@fuzzing
@given(blows)
def test_a_csv_that_is_accepted_gives_probabilities(blows):
    sample = b"condition,seed,x,y\na,1,1.5,0\na,2,2,1\na,3,4,0\nb,1,2,1\nb,2,4.25,1\nb,3,5,1\n"
    with suppress(LetheError):
        assert all(0 <= (each.p_holm or 0) <= 1 for each in analyse(damaged(sample, blows, "w.csv")))
