"""The built wheel, an install from a git URL and the bundle, run from outside the checkout."""

import csv
import json
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import anyio
import pytest
from mcp import Client, StdioServerParameters
from uv import find_uv_bin

from lethe_api import World
from tests.mcp_client import Tools, environment

ROOT = Path(__file__).parents[1]
UV = [sys.executable, "-m", "uv", "--quiet"]
CLUSTER = """
import importlib.util, sys
from distributed import LocalCluster

loopback = {"dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0", "host": "127.0.0.1"}
with LocalCluster(n_workers=2, threads_per_worker=1, processes=True, local_directory=".", **loopback) as cluster:
    with cluster.get_client() as client:
        assert not any(client.run(importlib.util.find_spec, "network_study").values())
        print(cluster.scheduler_address, flush=True)
        sys.stdin.read()
        print(*client.run(lambda dask_worker: dask_worker.state.executed_count).values())
"""


def run(*command, cwd=None):
    return subprocess.run(list(map(str, command)), cwd=cwd, stdout=subprocess.PIPE, check=True, text=True).stdout


def wheel(folder):
    run(*UV, "build", ROOT, "--out-dir", folder / "dist")  # by way of the source archive
    return next(folder.glob("dist/*.whl"))


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    source = folder / "source"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", ".hypothesis", "*.lethe*"))
    run("git", "init", "--quiet", cwd=source)
    run("git", "add", "--all", cwd=source)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-qm", "Test", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture(autouse=True)
def _as_a_user_has_it(monkeypatch):
    """The checkout cannot be imported, and an install compiles each module only once."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)


def install(package):
    run(*UV, "pip", "install", "--python", "env", "--constraint", ROOT / "constraints.txt", package)


def test_a_git_url_installs_and_runs_the_default_story(tmp_path, grain_thief):
    run(*UV, "venv", "--python", sys.executable, "env")
    install(git_url(tmp_path))
    check_the_default_story(tmp_path, grain_thief)


def test_the_wheel_runs_the_default_story_and_the_network_study_alone_and_on_two_dask_workers(tmp_path, grain_thief):
    run(*UV, "venv", "--python", sys.executable, "env")
    install(built := wheel(tmp_path))
    check_the_default_story(tmp_path, grain_thief)

    python, script = next(tmp_path.glob("env/*/python")), ROOT / "examples/network_study.py"
    assert len(script.read_text("utf-8").splitlines()) < 30
    for folder in ("alone", "dask"):
        Path(folder).mkdir()
        for file in (script, script.with_name("karate.csv")):
            shutil.copy(file, folder)
    run(python, script.name, cwd="alone")
    install(f"{built}[cluster]")
    with two_workers(python) as address:
        run(python, script.name, address, cwd="dask")
    for name in ("worlds.csv", "ticks.csv", "effects.csv"):
        assert Path("dask/results", name).read_bytes() == Path("alone/results", name).read_bytes(), name
    assert Path("dask/believers.png").read_bytes().startswith(b"\x89PNG")
    with Path("dask/results/worlds.csv").open(encoding="utf-8") as file:
        wordings = [int(row["wordings"]) for row in csv.DictReader(file)]
    assert len(wordings) == 9
    assert len(set(wordings)) > 2


@contextmanager
def two_workers(python):
    """In a folder of their own, where no user's file can be imported. Each must have had some of the work."""
    Path("cluster").mkdir()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([python, "-c", CLUSTER], cwd="cluster", **pipes) as cluster:
        address = cluster.stdout.readline().strip()
        assert address.startswith("tcp://127.0.0.1:")
        yield address
        assert [int(done) > 0 for done in cluster.communicate()[0].split()] == [True, True]


def check_the_default_story(tmp_path, grain_thief):
    lethe = next(tmp_path.glob("env/*/lethe*"))
    assert "The theft of the sacks" in run(lethe, "run", "grain-thief", "--ticks", 120, "--seed", 1)
    with World.open("world.lethe") as world:
        assert world.digest == grain_thief.digest
    run(lethe, "export", "village.html", "--until", 1)
    grain_thief.export("expected.html", until=1)
    assert Path("village.html").read_bytes() == Path("expected.html").read_bytes()


def test_the_unpacked_bundle_answers_when_started_as_its_manifest_says(tmp_path):
    run(sys.executable, ROOT / "bundle/build.py", "lethe.mcpb")
    shutil.unpack_archive("lethe.mcpb", "bundle", "zip")
    manifest = json.loads(Path("bundle/manifest.json").read_bytes())
    arguments = [
        each.replace("${__dirname}", str(tmp_path / "bundle")) for each in manifest["server"]["mcp_config"]["args"]
    ]
    launch = StdioServerParameters(
        command=find_uv_bin(), args=arguments, env=environment(tmp_path / "m.db", UV_PYTHON=sys.executable)
    )

    async def talk():
        async with Client(launch) as client:
            assert [tool.name for tool in (await client.list_tools()).tools] == [
                tool["name"] for tool in manifest["tools"]
            ]
            assert (await Tools(client)("remember", content="It works."))["action"] == "created"

    anyio.run(talk)
