"""Timing, and reporting each figure beside its target."""

import os
import platform
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

LETHE = [sys.executable, "-m", "lethe_api"]


class Report:
    def __init__(self) -> None:
        self.missed = False

    def figure(
        self, what: str, value: float, unit: str, *, least: float | None = None, most: float | None = None
    ) -> None:
        missed = (least is not None and value < least) or (most is not None and value > most)
        target = f"at least {least:,}" if least is not None else f"at most {most:,}" if most is not None else ""
        verdict = f"{target}: {'MISSED' if missed else 'met'}" if target else ""
        print(f"  {what:<62}{value:>12,.{2 if value < 100 else 0}f} {unit:<8} {verdict}".rstrip(), flush=True)
        self.missed |= missed


@contextmanager
def benchmark(title: str) -> Iterator[tuple[Report, Path]]:
    """A report and an empty folder on disk. The process exits with 1 if a target is missed."""
    print(f"{title} (Python {platform.python_version()}, {os.cpu_count()} cores)", flush=True)
    report = Report()
    with TemporaryDirectory() as folder:
        yield report, Path(folder)
    if report.missed:
        sys.exit(1)


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    work()
    return clock() - start


def cpu_seconds(work: Callable[[], object]) -> float:
    return seconds(work, time.process_time)
