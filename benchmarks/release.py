"""The last release, taken from this repository's history, so that a benchmark can take turns with it."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.turns import Cost, take_turns

COMMIT = "9cfbe8d"
ROOT = Path(__file__).parent.parent

Runner = Callable[[str], Cost]


@contextmanager
def lethe_of(source: Path) -> Iterator[Runner]:
    """A process with the Lethe in this folder. What it yields runs a statement there, and gives its cost.

    The statements share their variables, and have `World`.
    """
    command = [sys.executable, Path(__file__).with_name("turns.py")]
    with take_turns(command, env=os.environ | {"PYTHONPATH": str(source)}) as run:
        yield run


def unpacked(folder: Path) -> Path:
    (source := folder / COMMIT).mkdir(exist_ok=True)
    archive = subprocess.run(["git", "-C", ROOT, "archive", COMMIT], capture_output=True)
    if archive.returncode:
        sys.exit(f"This needs a clone that has commit {COMMIT}. Run `git fetch --unshallow`, or clone it whole.")
    subprocess.run(["tar", "-x", "-C", source], input=archive.stdout, check=True)
    return source


@contextmanager
def released(folder: Path) -> Iterator[Runner]:
    with lethe_of(unpacked(folder)) as run:
        yield run
