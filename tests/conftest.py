import gc
import json
import os
import sys
from functools import cache
from typing import NamedTuple

import pytest
import typer.main
from hypothesis import settings

from lethe_api import World
from lethe_api.cli import main
from lethe_core.collector import collector_paused
from lethe_core.cores import cores
from lethe_core.plugins.registry import LOADED
from tests.model_server import ModelServer
from tests.served import AMBIENT

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")

# Typer builds every command anew at each call, which takes longer than most of them do.
typer.main.get_command = cache(typer.main.get_command)
gc.set_threshold(50_000)  # as in a server: at the default, the collector walks each village many times over


def pytest_xdist_auto_num_workers(config):
    """`-n auto` is two more than the cores, since tests of servers and quotas spend much of their time waiting."""
    return cores() + 2 * (config.option.numprocesses == "auto")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What collecting imports lasts the whole run, so Python's cycle collector need never walk it."""
    with collector_paused():
        collected = yield
        gc.freeze()
    return collected


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """Each test works in an empty folder, with none of the user's settings, keys or models."""
    monkeypatch.chdir(tmp_path)
    saved = dict(os.environ)
    for name in filter(AMBIENT.match, saved):
        del os.environ[name]
    os.environ.update(LETHE_MEMORY_DB=str(tmp_path / "assistant.db"), LETHE_MEMORY_EMBEDDER="off")
    os.environ.update(
        LETHE_MODEL_DIR=str(tmp_path / "models"), LETHE_LEDGER=str(tmp_path / "spending" / "ledger.sqlite")
    )
    yield
    os.environ.clear()  # a .env file may have added to it
    os.environ.update(saved)


@pytest.fixture(autouse=True)
def _own_rules(monkeypatch):
    """Rules that a test loads, and the folders that it loads them from, are gone after it."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    before = dict(LOADED)
    yield
    LOADED.clear()
    LOADED.update(before)


@pytest.fixture(scope="session")
def grain_thief():
    """The default run. Read it; never change it."""
    with World.create(None, "grain-thief", seed=1) as world:
        world.run(120)
        yield world


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def lethe(monkeypatch, capsys):
    """Runs the command line in this process."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["lethe", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_:
            main()
        return Result(exit_.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def server(monkeypatch):
    """A loopback model server, which stands in for every provider."""
    with ModelServer() as running:
        for name, value in running.environment().items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("LETHE_RETRY_SECONDS", "0")
        yield running
