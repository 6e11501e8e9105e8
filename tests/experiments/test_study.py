import csv
import json
import signal
import subprocess
import time
from pathlib import Path
from xml.etree import ElementTree

import pytest

from lethe_api import LetheError, World, analyse, query_study, reproduce, run_study
from lethe_api.experiments.study.plan import plan
from tests.model_server import Fault
from tests.worlds import LETHE

STUDY = """
ticks: 25
at: [10]
worlds: 4
seed: 500
scenario: grain-thief
baseline: Plain
conditions:
  plain:
  "=haunted <b>|$x^$":
    set: {memory: {decay_rate: 2}}
    interventions: {tick: 2, kind: whisper, to: Bob, text: The river remembers., charge: -0.9}
measures:
  Bob's memories: select count(*) from memories where villager = 'Bob';
  last word: select max(text) from gossip -- text is kept, but not tested
"""
HAUNTED = "=haunted <b>|$x^$"


def rows_of(path):
    with Path(path).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def done(tmp_path_factory):
    """The folder of the study, run in one process. The file is beside it."""
    folder = tmp_path_factory.mktemp("study")
    (folder / "study.yaml").write_text(STUDY)
    run_study(folder / "study.yaml", folder / "out", jobs=1)
    return folder / "out"


def test_a_row_is_what_running_that_world_by_hand_gives(done):
    rows = rows_of(done / "worlds.csv")
    assert list(rows[0])[:2] == ["condition", "seed"]
    assert [(row["condition"], row["seed"]) for row in rows[3:5]] == [("plain", "503"), (f"'{HAUNTED}", "500")]

    with World.create(None, "grain-thief", seed=503) as world:
        world.run(25)
        bobs = "select count(*) from memories where villager = 'Bob'"
        assert rows[3]["digest"] == world.digest
        assert float(rows[3]["valence_at_10"]) == world.show(at=10).measures.valence
        assert int(rows[3]["Bob's memories_at_10"]) == world.sql(bobs, at=10).fetchone()[0]
        assert int(rows[3]["total_gossip_hops"]) == world.status().counts.gossip_hops


def test_the_effects_can_be_redone_from_the_csv_and_everything_queried(done, lethe):
    assert lethe("analyse", done / "worlds.csv", "--csv").out == (done / "effects.csv").read_text(encoding="utf-8")
    flipped = lethe("analyse", done / "worlds.csv", "--baseline", HAUNTED, "--measure", "total-interventions", "--json")
    assert [(each["condition"], each["difference"], each["test"]) for each in flipped.json] == [("plain", -1, "sign")]

    agreeing = "select count(*) as n from worlds join ticks t using (condition, seed, valence) where t.tick = 25"
    assert lethe("sql", "--study", done, agreeing, "--json").json == [{"n": 8}]
    assert query_study(done, f"select count(*) from ticks where condition = '{HAUNTED}'").fetchone() == (4 * 26,)
    assert "curves" in lethe("sql", "--study", done, "--tables").out
    own, usual = (lethe("sql", *study, "--tables", "--json").json[-1] for study in (["--study", done], []))
    assert (own.keys(), own["table"], own["columns"]["last word"]) == (usual.keys(), "worlds", "VARCHAR")


def test_the_report_keeps_names_as_text_and_says_what_made_it(done):
    report = (done / "report.md").read_text(encoding="utf-8")
    assert r"| =haunted \<b\>\|\$x^\$ | The Grain Thief | rules | memory.decay_rate=2.0 | 2 |" in report
    assert json.loads((done / "study.json").read_bytes())["version"] in report
    for figure in ("curves.svg", "effects.svg"):
        assert HAUNTED in "".join(ElementTree.parse(done / figure).getroot().itertext())


def test_any_row_can_be_rebuilt_as_a_world(done, lethe):
    reproduced = lethe("reproduce", done, HAUNTED, 502, "--json").json
    assert reproduced["digest"] == rows_of(done / "worlds.csv")[6]["digest"]
    assert "The river remembers" in lethe("show", "Bob", "--at", 2).out
    assert "500 to 503" in lethe("reproduce", done, "plain", 7, "--world", "other.lethe").err


def test_two_jobs_killed_and_resumed_give_the_same_files(done, lethe):
    study = done.with_name("study.yaml")
    with subprocess.Popen([*LETHE, "study", study, "--out", "out", "--jobs", "2"], stdout=subprocess.PIPE) as running:
        while not list(Path("out").glob(".finished/" + "?" * 24)):
            assert running.poll() is None
            time.sleep(0.01)
        running.send_signal(signal.SIGKILL)
        running.communicate(timeout=60)  # it ends only when the workers, which share its stdout, have gone too
    assert not Path("out/worlds.csv").exists()

    assert 1 <= lethe("study", study, "--out", "out", "--jobs", 2, "--json").json["resumed"] < 8
    for file in done.glob("*.*[a-z]"):
        assert file.is_dir() or Path("out", file.name).read_bytes() == file.read_bytes(), file.name


def test_two_dask_workers_give_the_same_worlds(done, lethe, tmp_path):
    from distributed import LocalCluster

    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": tmp_path / "dask"}
    with LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **loopback) as cluster:
        result = lethe("study", done.with_name("study.yaml"), "--out", "out", "--scheduler", cluster.scheduler_address)
    assert result.code == 0, result.err
    assert Path("out/worlds.csv").read_bytes() == (done / "worlds.csv").read_bytes()


def test_a_failed_world_is_reported_and_retried_and_a_models_world_is_kept_as_a_recording(server, lethe):
    study = {"ticks": 2, "worlds": 1, "set": {"embedder": "hashed"}}
    Path("s.json").write_text(
        json.dumps(study | {"conditions": {"rules": {}, "model": {"mind": "openai/gpt-4o-mini"}}})
    )
    sensible, server.respond = server.respond, lambda _: Fault(500)
    first = lethe("study", "s.json", "--out", "out", "--jobs", 1)
    assert (first.code, [row["condition"] for row in rows_of("out/worlds.csv")]) == (1, ["rules"])
    assert "Failed: model, seed 1001" in first.err
    assert [row["seed"] for row in rows_of("out/failures.csv")] == ["1001"]

    server.respond = sensible
    assert lethe("study", "s.json", "--out", "out", "--jobs", 1, "--json").json["resumed"] == 1
    assert not Path("out/failures.csv").exists()
    calls = len(server.calls)
    assert reproduce("out", "model", 1001).status().counts.model_calls > 0
    assert len(server.calls) == calls

    World.create(None).export(next(Path("out/recordings").iterdir()), overwrite=True)
    with pytest.raises(LetheError, match="not the world in that row"):
        reproduce("out", "model", 1001, "row.lethe")
    assert not Path("row.lethe").exists()


def test_a_folder_takes_more_worlds_but_not_another_study():
    small = {"ticks": 1, "worlds": 1}
    run_study(small, "out", jobs=1)
    assert run_study(small, "out", worlds=2, jobs=1).resumed == 1
    before = Path("out/worlds.csv").read_bytes()
    for other in (small, small | {"worlds": 2, "ticks": 2}):
        with pytest.raises(LetheError, match=r"different study.*--force"):
            run_study(other, "out", jobs=1)
    assert Path("out/worlds.csv").read_bytes() == before


def test_results_outlast_a_rerun_that_is_cut_short_and_are_not_reused_by_other_code(monkeypatch):
    study = {"ticks": 1, "worlds": 2, "sweep": {"memory.decay_rate": [0.5, 1.0]}, "baseline": 1}
    study |= {"measures": {"word": "select 'a'", "vast": "select exp(50)"}, "outcomes": ["word", "vast_at_1"]}
    first = run_study(study, "out", jobs=1)
    assert first.baseline == "memory.decay_rate=1.0"
    assert [each.note for each in first.effects] == ["no numbers to compare", "the same in every pair"]

    monkeypatch.setattr("lethe_api.experiments.study.jobs._code_fingerprint", lambda: b"changed")
    with pytest.raises(ZeroDivisionError):
        run_study(study, "out", jobs=1, progress=lambda *_: 1 / 0)
    assert analyse("out/worlds.csv") == first.effects
    assert run_study(study, "out", jobs=1).resumed == 1


def test_a_sweep_crosses_its_values_and_a_scenario_is_found_beside_the_study():
    Path("mine").mkdir()
    Path("mine/hamlet.yaml").write_text("villagers: [Ann, Ben]\nparams: {memory.capacity: 9}")
    text = (
        "\ufeffScenario: hamlet.yaml \r\nSweep:\r\n  memory: {Decay-Rate: [0.5, 2]}\r\n  gossip.mutation: [yes, no]\r\n"
    )
    Path("mine/sweep.yaml").write_bytes(text.encode())
    planned = plan("mine/sweep.yaml")
    conditions = planned.conditions
    assert planned.factors == {"memory.decay_rate": [0.5, 2.0], "gossip.mutation": [True, False]}

    assert len(conditions) == 4
    assert conditions["memory.decay_rate=2 gossip.mutation=no"].scenario["params"] == {
        "memory.capacity": 9,
        "memory.decay_rate": 2,
        "gossip.mutation": False,
    }


def test_conditions_may_be_named_by_yamls_own_words_or_differ_only_in_sign():
    text = "ticks: 0\nworlds: 1\nconditions: {No: , null: , -1: , 1: , 007: }\nbaseline: 'null'\n"
    Path("study.yaml").write_text(f"{text}measures:\n  x: select 1\n    + 1\noutcomes: x")
    effects = run_study("study.yaml", "out", jobs=1).effects
    assert [(e.baseline, e.condition, e.mean) for e in effects] == [("null", c, 2) for c in ("No", "-1", "1", "007")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tiks: 5", "line 1.*'ticks'"),
        ("conditions: {a: , b: }\nbaseline: c", "line 2: baseline.*'c'"),
        ("conditions:\n  a:\n  b: {set: {memory.profle: perfect}}", "line 3: condition 'b'.*memory.profile"),
        ("conditions:\n  a: {interventions: {tick: 1, kind: whisper, to: Bbo, text: Boo.}}", "condition 'a'.*Bob"),
        ("interventions: {kind: whisper, to: Bob, text: Boo.}", "needs a tick"),
        ("interventions: {tick: 121, kind: whisper, to: Bob, text: Boo.}", "never happen"),
        ("conditions: {a: {set: {gossip.enabled: no}}}\nsweep: {gossip.enabled: [yes]}", "override"),
        ("sweep: {memory.decay_rate: [1, -1]}", "decay_rate=-1"),
        ("sweep: {memory.decay_rate: [1, 1]}", "Duplicate condition"),
        ("sweep: {memory.decay_rate: []}", "0 conditions"),
        ("measures: {x: select nope from beliefs}", "measures: 'x'.*nope"),
        ("measures: {x: select name from villagers}", "one value"),
        ("measures: {x: drop view beliefs}", "only reads"),
        ("measures: {Seed: select 1}", "another name"),
        ("outcomes: [valense]", "'valence'"),
        ("at: [121]", "past the last tick"),
        ("worlds: 100000\nconditions: {a: , b: }", "100,000"),
        ("", "empty"),
        ("# to do\n---\n", "empty"),
        ("scenario: {}", "needs `villagers`"),
        ("scenario: ''", "Unknown scenario ''"),
        ("scenario:\n  villagers:\n    Ann\n    Ben", "Start each with a plain dash"),
        ("conditions: {a: , null: }\nbaseline: null", "line 2: baseline.*in quotes"),
        ("conditions: {é: , e\u0301: }", "given twice"),
        ("worlds: 1.000", "could be 1 or 1000"),
        ("ticks: 2000\nat: [1,000]", "line 2: a comma inside a number"),
        ("at: 10, 20", "not '10, 20'"),
        ("outcomes: trust, valence", "as a list"),
        ("outcomes: outcomes.txt", "looks like a file"),
        ("sweep: {memory.decay_rate: [0,5, 1,2]}", "a comma inside a number"),
        ("sweep: {memory.decay_rate: 0.5, 2}", "a comma has split a value"),
        ("sweep:\n  memory.decay_rate: 0.5, 2", r"line 1: sweep: .*\[0.5, 2\]"),
        ("sweep:\n  mind.routine: openai/a, openai/b", r"\[openai/a, openai/b\]"),
        ("set: {memory.profile perfect}", "Unknown parameter"),
        ("measures:\n  x: select count(*) from beliefs -- his\n    where cause = 'Bob'", "comment out the rest"),
    ],
)
def test_a_bad_study_is_refused_before_anything_is_made(text, cause):
    Path("bad.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(LetheError, match=f"(?s){cause}"):
        run_study("bad.yaml", "out")
    assert not Path("out").exists()


def test_a_studys_own_measure_takes_the_place_of_a_built_in_one():
    Path("study.yaml").write_text("ticks: 2\nat: [1]\nworlds: 2\nmeasures: {Convictions: select 41}\n")
    run_study("study.yaml", "out", jobs=1)
    [row, _] = rows_of("out/worlds.csv")
    assert (row["Convictions"], row["Convictions_at_1"], row["total_convictions"]) == ("41", "41", "0")
    assert "convictions" not in row
