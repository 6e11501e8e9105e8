"""Sharing work on a long history among the machine's cores. Run as a module, this is one hand.

A hand is another Python process, which only reads the world. Nothing may depend on it: whoever gave it work must be
able to do without. It is not started by `multiprocessing`, which would run a user's script again.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import pairwise
from multiprocessing import parent_process
from pathlib import Path
from threading import Thread
from typing import IO, Any, TypeVar

from lethe_core.cores import cores
from lethe_core.history.log import Log

T = TypeVar("T")
R = TypeVar("R")

MOST_HANDS = 8


def divided(log: Log, items: Sequence[T], least: int) -> list[Sequence[T]]:
    """The items in order, in a share for each core, or in fewer so that each has at least so many."""
    count = max(1, min(cores(), MOST_HANDS, len(items) // least)) if log.file and _can_start_python() else 1
    return [items[start:end] for start, end in pairwise(len(items) * n // count for n in range(count + 1))]


def _can_start_python() -> bool:
    """Not from a program that has Python built in, nor from a worker of a pool, whose fellows have the other cores."""
    is_python = Path(sys.executable or "").name.lower().startswith("python") and not hasattr(sys, "frozen")
    return is_python and parent_process() is None


@contextmanager
def at_work(log: Log, work: Callable[[Log, T], R], shares: Sequence[T]) -> Iterator[Iterator[R | None]]:
    """A hand for each share. Gives their results, each when it is ready, with None for a hand that failed."""
    world = log.tether.file if log.tether else log.file
    with ExitStack() as stack:
        pipes: list[IO[bytes] | None] = []
        for share in shares:
            try:
                pipes.append(stack.enter_context(_hand((world, work, share))))
            except OSError:
                pipes.append(None)
        yield map(_result, pipes)


def _result(pipe: IO[bytes] | None) -> Any:
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        return pickle.load(pipe) if pipe else None
    return None


@contextmanager
def _hand(orders: object) -> Iterator[IO[bytes]]:
    """Gives the pipe on which it will answer."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    with subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process:
        try:
            assert process.stdin and process.stdout  # noqa: PT018
            pickle.dump(orders, process.stdin)
            process.stdin.flush()
            yield process.stdout
        finally:
            process.kill()


def _end_with_employer() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _main() -> None:
    world, work, share = pickle.load(sys.stdin.buffer)
    Thread(target=_end_with_employer, daemon=True).start()
    with Log(world) as log:
        result = work(log, share)
    pickle.dump(result, sys.stdout.buffer)
    sys.stdout.flush()


if __name__ == "__main__":
    _main()
