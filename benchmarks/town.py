"""A town of 1,000 for a year, beside a village of 100. They take turns, so a drift in the machine falls on both."""

import resource
import subprocess
import sys
from functools import partial
from pathlib import Path

from benchmarks.harness import LETHE, benchmark, cpu_seconds, seconds
from lethe_api import World
from lethe_core.history.snapshots import INTERVAL_TICKS

TOWN, VILLAGE = 1000, 100
TURNS, TICKS_A_TURN = 5, 73
TICKS = TURNS * TICKS_A_TURN


def peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def look(path: Path, at: int | None) -> None:
    with World.open(path) as world:
        world.show(at=at)


def main() -> None:
    with benchmark(f"A town of {TOWN:,} for {TICKS} ticks") as (report, folder):
        path = folder / "town.lethe"
        with (
            World.create(path, {"population": TOWN}) as town,
            World.create(folder / "village.lethe", {"population": VILLAGE}) as village,
        ):
            spent = {town: 0.0, village: 0.0}
            for world in [village, town] * TURNS:
                spent[world] += cpu_seconds(partial(world.run, TICKS_A_TURN))
            events = town.status().counts.events
        rate, small_rate = TOWN * TICKS / spent[town], VILLAGE * TICKS / spent[village]
        report.figure("villager-ticks a CPU second", rate, "")
        report.figure(f"as a share of the rate with {VILLAGE} villagers", 100 * rate / small_rate, "%", least=70)
        report.figure("peak memory, both worlds together", peak_bytes() / 1e6, "MB", most=2000)
        report.figure("on disk a villager-tick", path.stat().st_size / TOWN / TICKS, "bytes", most=3000)

        report.figure(f"opening its {events:,} events, and show()", seconds(partial(look, path, None)), "s", most=1)
        furthest = TICKS - TICKS % INTERVAL_TICKS - 1
        report.figure("the same at the tick furthest from a snapshot", seconds(partial(look, path, furthest)), "s")
        command = partial(subprocess.run, [*LETHE, "show", "--json", "--world", path], check=True, capture_output=True)
        report.figure("lethe show --json, start-up included", seconds(command), "s")


if __name__ == "__main__":
    main()
