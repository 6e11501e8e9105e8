"""Loading code, noting it, doing without it, and sending it to workers."""

import json
import runpy
import subprocess
import sys
from collections import deque
from datetime import timedelta
from fractions import Fraction
from pathlib import Path

import networkx as nx
import pytest

from lethe_api import LetheError, World, check_scenario, reproduce, run_study
from lethe_api.plugins import MissingRuleError, load, step
from lethe_api.scenarios import check_text
from lethe_core.plugins.fingerprint import fingerprint
from lethe_core.plugins.registry import LOADED
from tests.docs.pages import ROOT
from tests.served import Served
from tests.worlds import TRIO, logged

RULES = """import my_helpers
from lethe_api.plugins import curve, step

open("imported", "w").close()
print("Loading.")
DAYS = 4

@curve
def cliff(age, floor=0.2):
    return my_helpers.drop(age < DAYS, floor)

@step
def chat(day):
    day.talk(*day.villagers[:2])
"""
HELPERS = "from functools import cache\n@cache\ndef drop(young, floor):\n    return 1 if young else floor\n"
OWN = {"memory.curve": "cliff", "own.chat.enabled": True}


def unload():
    LOADED.clear()
    for name in ("my_rules", "my_helpers"):
        sys.modules.pop(name, None)
    Path("imported").unlink(missing_ok=True)


@pytest.fixture(autouse=True)
def _files(monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    Path("my_rules.py").write_text(RULES, encoding="utf-8")
    Path("my_helpers.py").write_text(HELPERS, encoding="utf-8")
    yield
    unload()


@pytest.fixture
def orphan():
    """A world whose rules are not loaded, though they could be imported."""
    load("my_rules.py")
    with World.create("world.lethe", params=OWN) as world:
        world.run(12)
    unload()
    with World.open("world.lethe") as world:
        yield world


@pytest.mark.parametrize("plugin", ["my_rules.py", "my_rules", "./my_rules.py"])
def test_a_command_takes_a_file_or_a_module_and_keeps_its_json_clean(lethe, plugin):
    listed = lethe("rules", "--plugin", plugin, "--plugin", "my_rules.py", "--json").json
    [cliff] = [each for each in listed["curves"] if each["module"]]
    assert (cliff["name"], cliff["parameters"][0]["name"]) == ("cliff", "own.cliff.floor")


def test_a_file_is_read_as_editors_save_it_and_hides_no_module(lethe):
    Path("json.py").write_bytes(RULES.replace("\n", "\r\n").encode("utf-8-sig"))
    result = lethe("--plugin", "json.py", "run", "--ticks", 0)
    assert "uses none of the rules" in result.err
    assert "--set memory.curve=cliff or --set own.chat.enabled=true" in result.err
    assert sys.modules["json"] is json


@pytest.mark.parametrize(
    ("plugin", "source", "message"),
    [
        ("nowhere.py", None, "There is no file nowhere.py"),
        ("nowhere", None, "There is no module 'nowhere'"),
        ("bad.py", "x = 1\ndef f(:\n", "bad.py, line 2: invalid syntax"),
        ("bad.py", "\nimport nowhere\n", "bad.py, line 2: ModuleNotFoundError: No module named 'nowhere'"),
        ("bad.py", "raise SystemExit(0)", "bad.py, line 1: SystemExit"),
        ("bad.py", "x = 1", "bad.py has no rules"),
        (
            "bad.py",
            RULES.replace("cliff", "ledge"),
            "The step 'chat' in bad has the name of the step 'chat' in my_rules",
        ),
        ("bad.ipynb", "{}", "not a .py file"),
    ],
)
def test_a_plugin_that_cannot_be_loaded_says_why_and_leaves_nothing(lethe, plugin, source, message):
    if source:
        Path(plugin).write_text(source, encoding="utf-8")
    result = lethe("run", "--plugin", "my_rules.py", "--plugin", plugin)
    sys.modules.pop("bad", None)
    assert (result.code, message in result.err) == (2, True), result.err
    assert (set(LOADED), Path("world.lethe").exists()) == ({"cliff", "chat"}, False)


def test_without_its_code_a_world_can_be_read_in_every_way_and_imports_nothing(orphan, lethe):
    assert orphan.fork("plain", 6, params={"memory.curve": "", "own.chat.enabled": "no"}).run(6).tick == 12
    orphan.export("w.jsonl.gz")
    copy = World.from_recording("w.jsonl.gz")
    used = [(x.name, x.standing, x.needed, x.versions[0].module) for x in copy.on("plain").rules().used]
    assert used == [("chat", "missing", False, "my_rules"), ("cliff", "missing", False, "my_rules")]
    assert copy.sql("SELECT min(fidelity) FROM decay_steps", branch="main").fetchall() == [(pytest.approx(0.2),)]
    memory = logged(orphan, "remembered")[-1].id
    for command in (["show"], ["trace", memory], ["diff", "plain"], ["ask", "Bob", "Any news?"], ["export", "w.html"]):
        assert (result := lethe(*command)).code == 0, result.err
    assert lethe("run", "grain-thief", "--branch", "plain", "--ticks", 1).code == 0
    verdict = lethe("verify")
    assert (verdict.code, "The curve 'cliff', from the module my_rules, is not loaded." in verdict.out) == (0, True)
    assert not Path("imported").exists()


def test_without_its_code_a_world_says_what_it_needs_to_go_on(orphan):
    belief = logged(orphan, "belief_formed")[0].id
    for go_on in (
        lambda: orphan.run(1),
        lambda: orphan.fork("same").run(1),
        lambda: orphan.whatif(params={"gossip.patience": 3}, ticks=2, jobs=2),
        lambda: orphan.why(belief),
        lambda: orphan.meet("Alice", "Bob"),
    ):
        with pytest.raises(MissingRuleError, match=r"without the step 'chat' and the curve 'cliff'.*--plugin"):
            go_on()
    assert (orphan.tick, Path("imported").exists()) == (12, False)


def test_no_scenario_study_or_setting_imports_what_it_names(orphan, lethe):
    Path(".env").write_text("LETHE_PLUGIN=my_rules\nLETHE_PLUGINS=my_rules\n", encoding="utf-8")
    for params in ({"memory.curve": "my_rules.cliff"}, {"memory.curve": "my_rules"}, {"own.my_rules.enabled": True}):
        for read in (check_scenario, lambda scenario: check_text(json.dumps(scenario))):
            with pytest.raises(LetheError, match="--plugin"):
                read(TRIO | {"params": params})
    for keys in ({"plugins": ["my_rules"]}, {"mind": "own:my_rules"}, {"set": OWN}):
        with pytest.raises(LetheError):
            run_study({"conditions": {"a": {}}, "worlds": 2, "ticks": 1} | keys, "out", jobs=1)
    assert lethe("run").code == 2
    assert not Path("imported").exists()


def test_a_server_shows_the_world_without_its_code_and_says_why_it_stands_still(orphan):
    with Served("world.lethe", "--paused") as served:
        served.post("clock", {"ticks": 1})
        assert "--plugin" in served.wait_for(lambda pulse: pulse["clock"]["reason"])["clock"]["reason"]
        assert not Path("imported").exists()


@pytest.mark.parametrize(
    ("file", "old", "new", "is_changed"),
    [
        ("my_rules.py", "    return", '    """A drop."""\n    # At once.\n\n    return', False),
        ("my_rules.py", "age < DAYS", "age <= DAYS", True),
        ("my_rules.py", "DAYS = 4", "DAYS = 5", True),
        ("my_helpers.py", "1 if", "0.9 if", True),
    ],
)
def test_a_world_warns_once_if_its_code_has_changed_and_notes_both(orphan, caplog, file, old, new, is_changed):
    Path(file).write_text(Path(file).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    load("my_rules")
    orphan.run(1)
    orphan.run(1)
    assert caplog.text.count("The code of the curve 'cliff'") == is_changed
    assert [each.since for each in orphan.rules().used[1].versions] == [0, 13][: 1 + is_changed]
    assert [each.since for each in orphan.fork("before", 12).rules().used[1].versions] == [0]


def test_a_study_runs_again_only_the_worlds_whose_code_has_changed():
    study = {"conditions": {"plain": {}, "own": {"set": OWN}}, "worlds": 2, "ticks": 2, "seed": 1}
    load("my_rules.py")
    run_study(study, "out", jobs=1)
    Path("my_rules.py").write_text(RULES.replace("DAYS = 4", "DAYS = 1"), encoding="utf-8")
    load("my_rules.py")
    with pytest.raises(LetheError, match="The code of 'cliff' has changed"):
        reproduce("out", "own", 1)
    assert run_study(study, "out", jobs=1, overwrite=True).resumed == 2


def test_workers_need_neither_the_files_nor_a_guarded_script():
    script = """
import os, sys
from lethe_api import World
from lethe_api.plugins import load, step
load("my_rules.py")
os.remove("my_rules.py"), os.remove("my_helpers.py")
@step
def cheer(day, by=0.0):
    for each in day.villagers:
        day.set_mood(each, by)
world = World.create(None, params={"memory.curve": "cliff", "own.cheer.by": 0})
here, there = (world.whatif(params={"own.cheer.by": 0.9}, ticks=3, seeds=2, jobs=jobs) for jobs in (1, 2))
print(here == there)
"""
    Path("script.py").write_text(script, encoding="utf-8")
    done = subprocess.run([sys.executable, "script.py"], capture_output=True, encoding="utf-8", check=False)
    assert done.stdout == "True\n", done.stderr


def test_a_rule_that_cannot_be_sent_is_named():
    world = World.create(None)
    step(lambda day: world.tick, name="nosy")
    with pytest.raises(LetheError, match=r"The step 'nosy' cannot be sent.*--jobs 1"):
        world.whatif(params={"own.nosy.enabled": True}, ticks=1, seeds=2, jobs=2)


def test_the_example_runs(capsys):
    runpy.run_path(str(ROOT / "examples/own_rules.py"), run_name="__main__")
    plain, haunted = (int(line.split(", ")[1].partition("%")[0]) for line in capsys.readouterr().out.splitlines())
    assert haunted > plain


@pytest.mark.parametrize("make", [nx.path_graph, Fraction, lambda n: deque([n]), timedelta])
def test_a_fingerprint_goes_by_what_a_graph_or_other_value_holds(make):
    def of(size):
        value = make(size)
        return fingerprint(lambda: value)

    assert of(3) == of(3) != of(4)
