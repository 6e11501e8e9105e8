"""Running `lethe` in a capped child process, and judging what it did.

A child's peak memory counts what its parent held at the fork. So this process never imports the engine, and
large inputs are written a piece at a time.
"""

import os
import resource
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable
from functools import partial
from hashlib import file_digest
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from benchmarks.harness import LETHE

MB = 1_000_000
BAD_INPUT = 2
LONGEST_MESSAGE = 400
_RSS_UNIT_BYTES = 1 if sys.platform == "darwin" else 1024
# A memory cap counts what is reserved, and BLAS reserves a buffer for every core.
_ENVIRONMENT = {"LETHE_MEMORY_DB": "assistant.db", "LETHE_MEMORY_EMBEDDER": "off", "OPENBLAS_NUM_THREADS": "1"}


class Caps(NamedTuple):
    cpu_seconds: int
    megabytes: int


AT_ONCE = Caps(5, 400)


class Case(NamedTuple):
    """`command` is run in an empty folder, once `prepare` has made its input there."""

    what: str
    command: str
    prepare: Callable[[Path], object] = lambda _: None
    refusal: str | None = None
    """What the message must say. None if the command must succeed."""
    caps: Caps = AT_ONCE


class Outcome(NamedTuple):
    code: int
    out: str
    err: str
    cpu_seconds: float
    megabytes: float


def lethe(command: str, folder: Path, caps: Caps = AT_ONCE) -> Outcome:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("LETHE_")}
    with TemporaryFile("w+", encoding="utf-8") as out, TemporaryFile("w+", encoding="utf-8") as err:
        child = subprocess.Popen(
            [*LETHE, *shlex.split(command)],
            cwd=folder,
            env=inherited | _ENVIRONMENT,
            stdin=subprocess.DEVNULL,
            stdout=out,
            stderr=err,
            preexec_fn=partial(_impose, caps),
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        err.seek(0)
        cpu_seconds, megabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _RSS_UNIT_BYTES / MB
        return Outcome(child.returncode, out.read(MB), err.read(MB), cpu_seconds, megabytes)


def _impose(caps: Caps) -> None:
    limits = {resource.RLIMIT_CPU: caps.cpu_seconds, resource.RLIMIT_DATA: caps.megabytes * MB, resource.RLIMIT_CORE: 0}
    for kind, most in limits.items():
        resource.setrlimit(kind, (most, most))


def attempt(case: Case, folder: Path) -> tuple[Outcome, str | None]:
    """What happened, and what is wrong with it, if anything."""
    case.prepare(folder)
    before = _contents(folder)
    outcome = lethe(case.command, folder, case.caps)
    said = outcome.err.strip().rpartition("\n")[2][:LONGEST_MESSAGE]
    if outcome.code != (BAD_INPUT if case.refusal else 0):
        return outcome, f"killed by signal {-outcome.code}" if outcome.code < 0 else f"exit {outcome.code}: {said}"
    if case.refusal is None:
        return outcome, None
    if outcome.out or outcome.err.strip() != said:
        return outcome, f"more than one short message: {said}"
    if case.refusal not in said:
        return outcome, f"the message lacks '{case.refusal}': {said}"
    changed = sorted({name for name, _ in before ^ _contents(folder)})
    return outcome, f"changed or left behind: {', '.join(changed)}" if changed else None


def _contents(folder: Path) -> set[tuple[str, bytes]]:
    return {(str(path.relative_to(folder)), _digest(path)) for path in folder.rglob("*")}


def _digest(path: Path) -> bytes:
    if path.is_dir() or path.stat().st_size > 50 * MB:  # only an input is that large
        return b""
    with path.open("rb") as file:
        return file_digest(file, "sha256").digest()


def file(name: str, pieces: Callable[[], Iterable[str]]) -> Callable[[Path], None]:
    def write(folder: Path) -> None:
        with (folder / name).open("w", encoding="utf-8", newline="") as sink:
            sink.writelines(pieces())

    return write


def hollow(name: str, size: int) -> Callable[[Path], None]:
    """A file of zeros that takes no room on disk."""

    def write(folder: Path) -> None:
        (folder / name).touch()
        os.truncate(folder / name, size)

    return write
