"""How soon `lethe serve` answers a scrub, while its world ticks flat out and many clients listen."""

import random
import selectors
import socket
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from threading import Event, Thread

from benchmarks.harness import Report, benchmark, seconds
from lethe_api import World
from tests.served import Served

TICKS, LISTENERS, SCRUBS, LOOKS = 1000, 50, 200, 40
LONGEST_REST_SECONDS = 0.06
"""A rest before each request lets a tick begin, so that the request has one to contend with."""


def main() -> None:
    with benchmark(f"Serving, 25 villagers × {TICKS:,} ticks, {LISTENERS} listeners") as (report, folder):
        with World.create(folder / "town.lethe", "town") as world:
            world.run(TICKS)
        measure(report, folder / "town.lethe")


def measure(report: Report, path: Path) -> None:
    chance = random.Random(0)

    def milliseconds(work: Callable[[], object]) -> float:
        time.sleep(chance.uniform(0, LONGEST_REST_SECONDS))
        return 1000 * seconds(work)

    with Served(path, "--pace", 0) as served, listening(served.port) as heard, ThreadPoolExecutor(2) as browser:

        def scrub(at: int) -> None:
            asked = [browser.submit(served.get, "scene", at=at), browser.submit(served.get, "news", at=at, days=6)]
            for each in asked:
                each.result()

        first = served.get("pulse")["tick"]
        scrubs = [milliseconds(partial(scrub, chance.randrange(TICKS + 1))) for _ in range(SCRUBS)]
        report.figure("a scrub (scene and news), median", median(scrubs), "ms")
        report.figure(f"a scrub, 95th percentile of {SCRUBS}", p95(scrubs), "ms", most=100)
        report.figure("ticks made meanwhile", served.get("pulse")["tick"] - first, "", least=1)
        report.figure("ticks heard by the listener that heard fewest", min(heard.values()), "", least=1)

        times: dict[str, list[float]] = {}
        for at in chance.sample(range(TICKS + 1), LOOKS):
            for route, query in looks(served, at).items():
                times.setdefault(route, []).append(milliseconds(partial(served.get, route, at=at, **query)))
        for route, taken in times.items():
            report.figure(f"/api/{route}, 95th percentile of {LOOKS}", p95(taken), "ms")


def looks(served: Served, at: int) -> dict[str, dict[str, str]]:
    """What the page's other views ask for."""
    villager = {"name": served.get("scene", at=at)["villagers"][0]["name"]}
    widest = {"id": served.get("rumours", at=at)[0]["origin"]}
    plain: dict[str, dict[str, str]] = {route: {} for route in ("society", "village", "rumours", "timeline")}
    return plain | {"villager": villager, "life": villager, "rumour-tree": widest, "search": {"q": "strongbox"}}


def p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


@contextmanager
def listening(port: int) -> Iterator[dict[object, int]]:
    """The ticks that each listener has heard. They are bare sockets, so that they take little from the server."""
    heard: dict[object, int] = {}
    done = Event()
    with ExitStack() as stack, selectors.DefaultSelector() as selector:
        for _ in range(LISTENERS):
            listener = stack.enter_context(socket.create_connection(("127.0.0.1", port)))
            listener.sendall(b"GET /api/stream HTTP/1.1\r\nHost: localhost\r\n\r\n")
            selector.register(listener, selectors.EVENT_READ, listener)
            heard[listener] = 0

        def listen() -> None:
            while not done.is_set():
                for key, _ in selector.select(0.1):
                    heard[key.data] += key.data.recv(1 << 20).count(b"event: tick")

        thread = Thread(target=listen)
        thread.start()
        try:
            yield heard
        finally:
            done.set()
            thread.join()


if __name__ == "__main__":
    main()
