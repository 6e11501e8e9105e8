"""What a language model costs a villager-tick, and how long a tick waits for one, against a loopback server.

The server's model blames the frost for everything. So it never agrees with a hunch, and is asked again at each piece
of news: one that agrees costs less.
"""

import os
from functools import partial
from statistics import median

from benchmarks.harness import Report, benchmark, seconds
from lethe_api import World
from lethe_core.scenarios.loading import builtins
from tests.model_server import ModelServer, sensible

MIND = "openai/loopback"
MOST_CALLS, MOST_TOKENS, MOST_SECONDS = 0.5, 200, 1.5
YOUTH = 30
"""The first days are the busiest, since every story is news to everyone."""


def cost(report: Report, server: ModelServer, world: World, scenario: str, ticks: int) -> None:
    server.calls.clear()
    when, lived = f"{scenario}, ticks {world.tick:,} to {world.tick + ticks:,}", len(world.show().villagers) * ticks
    world.run(ticks)
    tokens = sum(call.tokens + len(sensible(call)) // 4 for call in server.calls)
    report.figure(f"calls a villager-tick, {when}", len(server.calls) / lived, "", most=MOST_CALLS)
    report.figure("  and tokens", tokens / lived, "", most=MOST_TOKENS)


def main() -> None:
    with benchmark("Minds") as (report, folder), ModelServer() as server:
        os.environ.update(server.environment(), LETHE_LEDGER=str(folder / "ledger.sqlite"), OPENAI_API_KEY="none")

        for scenario in builtins():
            with World.create(folder / f"{scenario}.lethe", scenario, seed=1, mind=MIND) as world:
                cost(report, server, world, scenario, YOUTH)

        with World.create(None, "grain-thief", seed=1, mind=MIND, params={"embedder": "hashed"}) as world:
            for start in (100, 1000):
                world.run(until=start)
                cost(report, server, world, "grain-thief", 100)

        with World.open(folder / "town.lethe") as world:
            world.run(until=40)
            server.delay_seconds = 0.2
            waits = [seconds(partial(world.run, 1)) for _ in range(20)]
            report.figure("a tick of 25 villagers at 200 ms a call, median", median(waits), "s", most=MOST_SECONDS)
            report.figure("the slowest of 20", max(waits), "s", most=MOST_SECONDS)


if __name__ == "__main__":
    main()
