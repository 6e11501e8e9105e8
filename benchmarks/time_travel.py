"""Seeking, forking and loading DuckDB, on a world with a long history."""

import random
from functools import partial
from statistics import median

from benchmarks.harness import benchmark, seconds
from lethe_api import World
from lethe_core.history.snapshots import INTERVAL_TICKS

VILLAGERS, TICKS, FORKS = 100, 1000, 50


def main() -> None:
    with benchmark(f"Time travel, {VILLAGERS} villagers × {TICKS:,} ticks") as (report, folder):
        path = folder / "long.lethe"
        with World.create(path, {"population": VILLAGERS}) as world:
            events = world.run(TICKS).counts.events
        size = path.stat().st_size
        chance = random.Random(0)

        with World.open(path) as world:
            furthest_from_a_snapshot = [n * INTERVAL_TICKS - 1 for n in (1, 25, TICKS // INTERVAL_TICKS)]
            ticks = [chance.randrange(TICKS) for _ in range(40)] + furthest_from_a_snapshot
            seeks = [1000 * seconds(partial(world.show, at=tick)) for tick in ticks]
            report.figure("show(at=T), median", median(seeks), "ms")
            report.figure(f"show(at=T), slowest of {len(seeks)}", max(seeks), "ms", most=250)

            forks = [1000 * seconds(partial(world.fork, f"f{n}", chance.randrange(TICKS))) for n in range(FORKS)]
            report.figure(f"a fork, slowest of {FORKS}", max(forks), "ms", most=20)
        report.figure(
            f"growth of the file a fork, over {FORKS}", (path.stat().st_size - size) / FORKS, "bytes", most=10_000
        )
        report.figure("on disk a villager-tick", size / VILLAGERS / TICKS, "bytes", most=3000)

        with World.create(None) as warm:
            warm.sql("select 1")  # so that importing DuckDB is not counted as loading
        with World.open(path) as world:
            count = partial(world.sql, "select count(*) from events", branch="main")
            report.figure(f"loading {events:,} events into DuckDB", events / seconds(count), "a second", least=100_000)
            report.figure("the same query again", seconds(count), "s")
            steps = partial(world.sql, "select avg(fidelity) from decay_steps", branch="main")
            report.figure("the mean of every decay step", seconds(steps), "s")


if __name__ == "__main__":
    main()
