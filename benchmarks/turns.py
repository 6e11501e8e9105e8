"""Work that is done in another process, a piece at a time. Run as a script, this file is that process."""

import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout

import msgspec


class Cost(msgspec.Struct, frozen=True):
    cpu_seconds: float
    seconds: float
    peak_bytes: int
    """The most memory that the process has held so far."""


@contextmanager
def take_turns(command: Sequence[object], env: Mapping[str, str]) -> Iterator[Callable[[str], Cost]]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(list(map(str, command)), env=env, text=True, **pipes) as process:

        def run(statement: str) -> Cost:
            print(statement, file=process.stdin, flush=True)
            answer = process.stdout.readline() or sys.exit(f"`{statement}` stopped with status {process.wait()}.")
            return msgspec.json.decode(answer, type=Cost)

        yield run


def _cpu_seconds() -> float:
    """With those of the processes that this one has started and waited for."""
    return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def main() -> None:
    from lethe_api import World

    variables = {"World": World}
    for statement in sys.stdin:
        cpu, wall = _cpu_seconds(), time.perf_counter()
        with redirect_stdout(sys.stderr):
            exec(statement, variables)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        cost = Cost(_cpu_seconds() - cpu, time.perf_counter() - wall, peak)
        print(msgspec.json.encode(cost).decode(), flush=True)


if __name__ == "__main__":
    del sys.path[0]  # this folder's modules must not stand in for any of Lethe's, or of the library's
    main()
