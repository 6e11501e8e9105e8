"""A town of 10,000, by turns with two villages of 100: one of its own age, and one that is coming up to day 600.

Each is timed over 100 days, which is one generation from arrival to handing on.
"""

from benchmarks.harness import benchmark
from benchmarks.village import TICKS, VILLAGERS, todays

TOWN, YOUNG, TURNS, TICKS_A_TURN = 10_000, 20, 10, 10
SPAN = TURNS * TICKS_A_TURN


def main() -> None:
    with (
        benchmark(f"A town of {TOWN:,}, days {YOUNG + 1} to {YOUNG + SPAN}") as (report, folder),
        todays(folder / "town.lethe", TOWN) as town,
        todays(folder / "young.lethe") as young,
        todays(folder / "old.lethe") as old,
    ):
        for world, age in ((town, YOUNG), (young, YOUNG), (old, TICKS - SPAN)):
            world.skip(age)
        for world in [young, old, town] * TURNS:
            world.turn(TICKS_A_TURN)
        report.figure("villager-ticks a CPU second", town.rate, "")
        report.figure(
            f"cost, over that of {VILLAGERS} villagers by day {TICKS}", old.rate / town.rate, "times", most=1.3
        )
        report.figure(f"cost, over that of {VILLAGERS} villagers on the same days", young.rate / town.rate, "times")
        report.figure("peak memory", town.peak_bytes / 1e6, "MB", most=2000)
        size = town.path.stat().st_size / TOWN / (YOUNG + SPAN)
        report.figure("on disk a villager-tick", size, "bytes", most=1500)


if __name__ == "__main__":
    main()
