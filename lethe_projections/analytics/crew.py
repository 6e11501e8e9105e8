"""Sharing a long history's sentences and measures among the machine's cores. Run as a module, this is one hand.

A hand is another Python process, which only reads the world. It leaves the files of its parts beside it, and hands
back its readings. Nothing depends on it: whatever it fails to do is found missing afterwards, and is done then.
It is not started by `multiprocessing`, which would run a user's script again.
"""

import os
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import pairwise
from multiprocessing import parent_process
from pathlib import Path
from typing import IO, NamedTuple

import msgspec

from lethe_core.cores import cores
from lethe_core.history.branch import Branch
from lethe_core.history.log import Log
from lethe_projections.analytics import parts, series

LEAST_PARTS_A_HAND = 4
"""Fewer are done before a new process has started."""
MOST_HANDS = 8


class Task(NamedTuple):
    branch: str
    span: parts.Span
    words: bool
    unread: list[int]
    """The ticks that have no reading."""


class Share(NamedTuple):
    world: bytes
    language: str | None
    tasks: list[Task]


Readings = dict[int, bytes]


def prepare(streams: Sequence[tuple[Branch, int]], *, words: bool, readings: bool) -> None:
    """Make what is missing of each branch's own stream up to its tick, if there is enough of it to share out."""
    log, language = streams[0][0].log, streams[0][0].language
    if not (log.path and _can_start_python() and os.access(log.path.absolute().parent, os.W_OK)):
        return
    tasks = [task for branch, last in streams for task in _tasks(branch, last, words, readings)]
    if (hands := min(cores(), MOST_HANDS, len(tasks) // LEAST_PARTS_A_HAND)) < 2:
        return
    own, *others = (tasks[start:end] for start, end in pairwise(len(tasks) * n // hands for n in range(hands + 1)))
    branches = {branch.name: branch for branch, _ in streams}
    with ExitStack() as stack:
        started = []
        for share in others:
            with suppress(OSError):
                hand = stack.enter_context(_hand(Share(os.fsencode(log.path.absolute()), language, share)))
                started.append((share, hand))
        _note(branches, own, [_do(branches[task.branch], task) for task in own])
        for share, hand in started:
            with suppress(OSError, msgspec.DecodeError):
                _note(branches, share, msgspec.msgpack.decode(hand.read(), type=list[Readings]))


def _can_start_python() -> bool:
    """Not from a program that has Python built in, nor from a worker of a pool, whose fellows have the other cores."""
    is_python = Path(sys.executable or "").name.lower().startswith("python") and not hasattr(sys, "frozen")
    return is_python and parent_process() is None


def _tasks(branch: Branch, last: int, words: bool, readings: bool) -> Iterator[Task]:
    unread = series.unread(branch, range(branch.record.at + 1, last + 1)) if readings else set()
    for part in parts.plan(branch, last) if words or unread else ():
        file, span = part.file, part.span
        task = Task(
            branch.name,
            span,
            words and file is not None and not parts.is_whole(file),
            [tick for tick in range(span.first, span.last + 1) if tick in unread],
        )
        if task.words or task.unread:
            yield task


def _do(branch: Branch, task: Task) -> Readings:
    if task.words:
        parts.fetch(parts.Part(branch, task.span))
    return series.replay(branch, task.unread)


def _note(branches: dict[str, Branch], tasks: Iterable[Task], found: Iterable[Readings]) -> None:
    for task, readings in zip(tasks, found, strict=False):
        series.note(branches[task.branch], readings)


@contextmanager
def _hand(share: Share) -> Iterator[IO[bytes]]:
    """A process at work on the share. Gives the pipe on which it will answer."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    with subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process:
        try:
            assert process.stdin and process.stdout  # noqa: PT018
            with process.stdin as orders:
                orders.write(msgspec.msgpack.encode(share))
            yield process.stdout
        finally:
            process.kill()


def _work(share: Share) -> Iterator[Readings]:
    """It stops short if its employer has gone, or if the file is no longer the world that was meant."""
    employer = os.getppid()
    with Log(Path(os.fsdecode(share.world))) as log:
        branches = {name: Branch(log, name, language=share.language) for name in {task.branch for task in share.tasks}}
        for task in share.tasks:
            if os.getppid() != employer or branches[task.branch].seal(task.span.last).digest != task.span.digest:
                return
            yield _do(branches[task.branch], task)


if __name__ == "__main__":
    given = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=Share)
    sys.stdout.buffer.write(msgspec.msgpack.encode(list(_work(given))))
