"""How fast the village runs with its log on disk, and how soon a newcomer has a story."""

import subprocess
from functools import partial
from statistics import median

from benchmarks.harness import LETHE, benchmark, cpu_seconds, seconds
from lethe_api import World

VILLAGERS, TICKS = 100, 300


def main() -> None:
    with benchmark("The village") as (report, folder):
        path = folder / "hundred.lethe"
        with World.create(path, {"population": VILLAGERS}) as world:
            spent = cpu_seconds(lambda: world.run(TICKS))
            events = world.status().counts.events
        days = VILLAGERS * TICKS
        report.figure(
            f"villager-ticks a CPU second, {VILLAGERS} villagers × {TICKS} ticks", days / spent, "", least=2500
        )
        report.figure("events a villager-tick", events / days, "")
        report.figure("on disk a villager-tick, snapshots included", path.stat().st_size / days, "bytes", most=3000)

        def command(*arguments: object) -> float:
            return seconds(partial(subprocess.run, [*LETHE, *map(str, arguments)], check=True, capture_output=True))

        runs = [command("run", "--ticks", 120, "--world", folder / f"{n}.lethe") for n in range(5)]
        report.figure("lethe run --ticks 120, start-up included (median of 5)", median(runs), "s", most=2)
        report.figure("lethe --help (median of 5)", median(command("--help") for _ in range(5)), "s", most=0.3)


if __name__ == "__main__":
    main()
