"""The built wheel, and an install from a git URL, run from outside the checkout."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from lethe_api import World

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
    assert "The rumour about Bob" in run(lethe, "run", "grain-thief", "--ticks", 120, "--seed", 1)
    with World.open("world.lethe") as world:
        assert world.digest == grain_thief.digest
