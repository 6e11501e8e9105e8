"""What a language model costs a villager-tick, and how long a tick waits for one, against a loopback server."""

import os
from functools import partial
from statistics import median

from benchmarks.harness import benchmark, seconds
from lethe_api import World
from tests.model_server import ModelServer, sensible

MIND = "openai/loopback"
WINDOW = 100


def main() -> None:
    with benchmark("Minds") as (report, folder), ModelServer() as server:
        os.environ.update(server.environment(), LETHE_LEDGER=str(folder / "ledger.sqlite"), OPENAI_API_KEY="none")

        with World.create(folder / "long.lethe", "grain-thief", mind=MIND) as world:
            rates = []
            for start in (100, 1000):
                world.run(until=start)
                server.calls.clear()
                world.run(WINDOW)
                days, ticks = 5 * WINDOW, f"ticks {start:,} to {start + WINDOW:,}"
                rates.append(sum(call.tokens + len(sensible(call)) // 4 for call in server.calls) / days)
                report.figure(f"calls a villager-tick, {ticks}", len(server.calls) / days, "", most=1)
                report.figure(f"tokens a villager-tick, {ticks}", rates[-1], "", most=500)
            report.figure("tokens, later over earlier", rates[1] / rates[0], "×", most=1.1)

        with World.create(folder / "town.lethe", "town", mind=MIND) as world:
            world.run(40)
            server.delay_seconds = 0.2
            waits = [seconds(partial(world.run, 1)) for _ in range(20)]
            report.figure("a tick of 25 villagers at 200 ms a call, median", median(waits), "s", most=1.5)
            report.figure("the slowest of 20", max(waits), "s", most=1.5)


if __name__ == "__main__":
    main()
