"""The built wheel, an install from a git URL and the bundle, run from outside the checkout."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import anyio
import pytest
from mcp import Client, StdioServerParameters
from uv import find_uv_bin

from lethe_api import World
from tests.mcp_client import Tools, environment

ROOT = Path(__file__).parents[1]
UV = [sys.executable, "-m", "uv", "--quiet"]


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


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_install_runs_the_default_story(package, tmp_path, grain_thief):
    run(*UV, "venv", "--python", sys.executable, "env")
    run(*UV, "pip", "install", "--python", "env", "--constraint", ROOT / "constraints.txt", package(tmp_path))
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
