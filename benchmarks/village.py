"""How fast the village runs on disk, by turns with the last release, and how soon a newcomer has a story."""

import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.harness import LETHE, Report, benchmark, seconds
from benchmarks.release import ROOT, Runner, lethe_of, released
from lethe_api import World

VILLAGERS, TURNS, TICKS_A_TURN = 100, 12, 50
TICKS = TURNS * TICKS_A_TURN


class Runs:
    """A village in a process of its own, and the CPU time that it has taken."""

    def __init__(self, run: Runner, path: Path, villagers: int = VILLAGERS) -> None:
        self._run, self.path, self.villagers = run, path, villagers
        self.peak_bytes = run(f"world = World.create({str(path)!r}, {{'population': {villagers}}})").peak_bytes
        self.cpu_seconds, self.ticks = 0.0, 0

    def skip(self, ticks: int) -> None:
        """Run on without counting it."""
        self._run(f"world.run({ticks})")

    def turn(self, ticks: int = TICKS_A_TURN) -> None:
        cost = self._run(f"world.run({ticks})")
        self.cpu_seconds, self.ticks = self.cpu_seconds + cost.cpu_seconds, self.ticks + ticks
        self.peak_bytes = cost.peak_bytes

    @property
    def rate(self) -> float:
        """Villager-ticks a CPU second."""
        return self.villagers * self.ticks / self.cpu_seconds


@contextmanager
def todays(path: Path, villagers: int = VILLAGERS) -> Iterator[Runs]:
    with lethe_of(ROOT) as run:
        yield Runs(run, path, villagers)


def race(report: Report, folder: Path, *others: Callable[[], object]) -> Runs:
    """Today's village and the release's take turns with any other work, so a drift in the machine falls on all."""
    with released(folder) as run, todays(folder / "today.lethe") as today:
        release = Runs(run, folder / "release.lethe")
        for work in [today.turn, release.turn, *others] * TURNS:
            work()
    report.figure(f"villager-ticks a CPU second, {VILLAGERS} villagers × {TICKS} ticks", today.rate, "")
    report.figure("the same in the last release", release.rate, "")
    report.figure("today's rate over the release's", today.rate / release.rate, "times", least=2)
    days = VILLAGERS * TICKS
    report.figure("on disk a villager-tick, snapshots included", today.path.stat().st_size / days, "bytes", most=1500)
    report.figure("the same in the last release", release.path.stat().st_size / days, "bytes")
    with World.open(today.path) as world:
        report.figure("events a villager-tick", world.status().counts.events / days, "")
    return today


def main() -> None:
    with benchmark("The village") as (report, folder):
        race(report, folder)

        def command(*arguments: object) -> float:
            return seconds(partial(subprocess.run, [*LETHE, *map(str, arguments)], check=True, capture_output=True))

        runs = [command("run", "--ticks", 120, "--world", folder / f"{n}.lethe") for n in range(5)]
        report.figure("lethe run --ticks 120, start-up included (median of 5)", median(runs), "s", most=2)
        report.figure("lethe --help (median of 5)", median(command("--help") for _ in range(5)), "s", most=0.3)


if __name__ == "__main__":
    main()
