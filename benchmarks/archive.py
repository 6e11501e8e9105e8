"""Verifying, exporting and querying a long history, in turns with the last release.

Each Lethe works on a world of its own making. An export is timed cold, with no tables beside the world, and again when
a query has made them.
"""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.harness import Report, benchmark
from benchmarks.release import ROOT, Runner, lethe_of, released
from benchmarks.turns import Cost
from lethe_api import World

VILLAGERS, TICKS = 25, 5000
FORMS = {"a recording": "jsonl.gz", ".duckdb": "duckdb", "Parquet": "parquet"}
TIMES_THE_RELEASE = 3


class Archive:
    """One Lethe's process, and its world."""

    def __init__(self, run: Runner, folder: Path, ticks: int) -> None:
        folder.mkdir()
        self.run, self.folder, self.path = run, folder, folder / "long.lethe"
        self.making = run(
            f"world = World.create({str(self.path)!r}, {{'population': {VILLAGERS}}}); world.run({ticks})"
        )
        run("World.create(None).verify()")  # so that importing DuckDB is not counted

    def afresh(self, statement: str, *, cold: bool) -> Cost:
        self.run(f"world.close(); world = World.open({str(self.path)!r})")
        if cold:
            shutil.rmtree(self.folder / "long.lethe-tables", ignore_errors=True)
        return self.run(statement)

    def verify(self, *, cold: bool = True) -> Cost:
        return self.afresh("assert world.verify().ok", cold=cold)

    def export(self, suffix: str, *, cold: bool = True) -> Cost:
        return self.afresh(f"world.export({str(self.folder / f'out.{suffix}')!r}, overwrite=True)", cold=cold)

    def query(self, sql: str) -> float:
        return self.run(f"world.sql({sql!r})").seconds


def compare(report: Report, what: str, theirs: Cost, ours: Cost, *, least: float | None = TIMES_THE_RELEASE) -> None:
    took = f"{ours.seconds:.1f} s against {theirs.seconds:.1f} s"
    report.figure(f"{what}: {took}", theirs.seconds / ours.seconds, "times", least=least)
    report.figure(
        f"  in CPU, {ours.cpu_seconds:.1f} s against {theirs.cpu_seconds:.1f} s",
        theirs.cpu_seconds / ours.cpu_seconds,
        "times",
    )


def querying(report: Report, ours: Archive) -> None:
    with World.open(ours.path) as world:
        events = world.status().counts.events
    count = "select count(*) from events"
    loading = ours.afresh(f"world.sql({count!r})", cold=True)
    report.figure(f"loading {events:,} events into DuckDB", events / loading.seconds, "a second", least=100_000)
    report.figure(
        "the same query, in a world opened afresh", ours.afresh(f"world.sql({count!r})", cold=False).seconds, "s"
    )
    report.figure("the first query of every day's measures", ours.query("select avg(trust) from metrics"), "s")
    report.figure("the mean of every decay step", ours.query("select avg(fidelity) from decay_steps"), "s")
    for table in ("events", "doctrines", "metrics"):
        times = []
        for _ in range(5):
            ours.run("world.run(1)")
            times.append(1000 * ours.query(f"select max(tick) from {table}"))
        report.figure(f"a query of {table} after one more day (median of 5)", median(times), "ms")


def main(ticks: int = TICKS) -> None:
    with (
        benchmark(f"The archive, {VILLAGERS} villagers × {ticks:,} ticks") as (report, folder),
        released(folder) as release,
        lethe_of(ROOT) as this,
    ):
        with ThreadPoolExecutor() as threads:
            both = theirs, ours = [
                *threads.map(partial(Archive, ticks=ticks), (release, this), (folder / "a", folder / "b"))
            ]
        report.figure("running it, in CPU", theirs.making.cpu_seconds / ours.making.cpu_seconds, "times")
        compare(report, "verify", verifying := theirs.verify(), ours.verify())
        for form, suffix in FORMS.items():
            compare(report, f"export as {form}", *(each.export(suffix) for each in both))
        compare(
            report, "export as .duckdb, once queried", *(each.export("duckdb", cold=False) for each in both), least=None
        )
        compare(report, "verify, with our table files to check too", verifying, ours.verify(cold=False), least=None)
        querying(report, ours)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
