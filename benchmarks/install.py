"""What `make run` installs in a fresh clone, for the last release and for today's code."""

import os
import resource
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from benchmarks.harness import benchmark, seconds
from benchmarks.release import ROOT, unpacked

AS_A_USER = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


class Install(NamedTuple):
    packages: int
    megabytes: float
    bytecode: float
    cpu_seconds: float


def copied(folder: Path) -> Path:
    """The files as they are now, committed or not."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def set_up(source: Path) -> None:
    """All that `make run` does before it serves."""
    for command in (["make", ".venv/.run"], [".venv/bin/lethe", "run", "grain-thief", "--ticks", "150"]):
        subprocess.run(command, cwd=source, env=AS_A_USER, stdout=subprocess.DEVNULL, check=True)


def childrens_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def megabytes(files: Iterable[Path]) -> float:
    return sum(file.lstat().st_size for file in files if not file.is_dir()) / 1e6


def install(source: Path) -> Install:
    cpu = seconds(lambda: set_up(source), childrens_cpu)
    venv = source / ".venv"
    packages = len(list(venv.glob("lib/*/site-packages/*.dist-info")))
    measured = Install(packages, megabytes(venv.rglob("*")), megabytes(venv.rglob("*.pyc")), cpu)
    shutil.rmtree(venv)
    return measured


def main() -> None:
    with benchmark("The install, after its first run") as (report, folder):
        for name, source in (("the release", unpacked(folder)), ("today", copied(folder / "today"))):
            measured = install(source)
            report.figure(f"{name}: packages, with Lethe and the installers", measured.packages, "")
            report.figure(f"{name}: size of .venv", measured.megabytes, "MB")
            report.figure(f"{name}: of which bytecode", measured.bytecode, "MB")
            report.figure(f"{name}: installing, and the first 150 days", measured.cpu_seconds, "CPU s")


if __name__ == "__main__":
    main()
