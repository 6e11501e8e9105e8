import json
import shlex
from pathlib import Path

import pytest

REFUSED = {
    "recall tea --since blah": "blah",
    "recall tea --limit 0": "limit",
    "recall ' '": "empty",
    "remember tea --supersedes zz": "zz",
    "remember tea --happened blah": "blah",
    "remember ' '": "empty",
    "export nowhere/all.json": "no folder",
    "export new.db": "the store itself",
    "restore none.db": "none.db",
    "forget zz": "no store",
    "rebuild": "no store",
    "recent": "no store",
    "backup": "no store",
}


@pytest.fixture(autouse=True)
def no_store(monkeypatch):
    monkeypatch.setenv("LETHE_MEMORY_DB", "new.db")
    monkeypatch.setenv("LETHE_MEMORY_EMBEDDER", "off")


@pytest.mark.parametrize(("command", "cause"), REFUSED.items())
def test_a_refused_command_makes_no_store(lethe, command, cause):
    assert cause in lethe("memory", *shlex.split(command)).err
    assert not list(Path().glob("new.db*"))


@pytest.mark.parametrize("command", ["remember tea", "recall tea", "context", "export - --markdown"])
def test_nor_does_one_that_strict_mode_refuses(lethe, monkeypatch, command):
    monkeypatch.setenv("LETHE_SCOPE_STRICT", "on")
    assert "Strict mode" in lethe("memory", *command.split(), "--scope", "another").err
    assert not list(Path().glob("new.db*"))


@pytest.mark.parametrize(
    ("command", "field"), [("recall tea", "memories"), ("context", "memories"), ("export -", "nodes")]
)
def test_one_that_only_reads_answers_as_an_empty_store_would(lethe, command, field):
    assert json.loads(lethe("memory", *command.split(), "--json").out)[field] == []
    assert not list(Path().glob("new.db*"))


def test_the_first_memory_makes_the_store_and_is_stored_once(lethe):
    assert lethe("memory", "remember", "I like tea").out.startswith("Created")
    assert "I like tea (note, strength 1.00" in lethe("memory", "context").out
