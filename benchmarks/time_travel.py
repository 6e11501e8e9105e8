"""Seeking, the chronicle and forking, on worlds with long histories and on a large one.

Times are of the processor, but for those over HTTP, which are by the clock.
"""

import random
import subprocess
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from functools import partial
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from benchmarks.harness import LETHE, Report, benchmark, cpu_seconds, seconds
from lethe_api import World
from lethe_core.history.snapshots import INTERVAL_TICKS
from tests.served import Served

TOWN_DAYS, LONG_DAYS = 600, 5000
VILLAGERS, TICKS, FORKS = 100, 300, 50
CITY = 1000
LOOKS = 40
SEEK_MS, STEP_MS, CHRONICLE_MS = 40, 16, 100


def main() -> None:
    with benchmark("Time travel") as (report, folder):

        def made(name: str, scenario: str | dict[str, int], days: int) -> Path:
            with World.create(folder / f"{name}.lethe", scenario) as world:
                world.run(days)
            return folder / f"{name}.lethe"

        print(f" The scenario town, {TOWN_DAYS} days")
        seeking(report, made("town", "town", TOWN_DAYS))
        print(f" 25 villagers × {LONG_DAYS:,} days")
        long = made("long", {"population": 25}, LONG_DAYS)
        for part in (seeking, other_views, chronicling, serving):
            part(report, long)
        print(f" {VILLAGERS} villagers × {TICKS} days")
        forking(report, made("wide", {"population": VILLAGERS}, TICKS))
        print(f" {CITY:,} villagers × {INTERVAL_TICKS + 2} days")
        opening(report, made("city", {"population": CITY}, INTERVAL_TICKS + 2))


def timed(look: Callable[..., object], ticks: Iterable[int], clock: Callable[..., float] = cpu_seconds) -> list[float]:
    """In milliseconds."""
    return [1000 * clock(partial(look, at=tick)) for tick in ticks]


def routes(head: int) -> dict[str, tuple[Iterable[int], int]]:
    """Ways through a history, with their targets."""
    chance, start = random.Random(0), head - 4 * LOOKS
    return {
        "a random day": (chance.sample(range(head), LOOKS), SEEK_MS),
        f"a random one of the last {TOWN_DAYS} days": (chance.sample(range(head - TOWN_DAYS, head), LOOKS), SEEK_MS),
        "the next day": (range(start, start + LOOKS), STEP_MS),
        "the day before": (range(head, head - LOOKS, -1), STEP_MS),
    }


def seeking(report: Report, path: Path) -> None:
    with World.open(path) as world:
        ways = routes(world.tick)
    for way, (ticks, most) in ways.items():
        with World.open(path) as world:
            report.figure(f"show, {way}, median", median(timed(world.show, ticks)), "ms", most=most)


def other_views(report: Report, path: Path) -> None:
    with World.open(path) as world:
        name = world.show().villagers[0].name
        days = range(max(world.villager(name).arrived, world.tick - LOOKS), world.tick + 1)
    views = {"status": (), "villager": (name,), "recall": (name, "the grain"), "ask": (name, "What is the news?")}
    for view, arguments in views.items():
        with World.open(path) as world:
            look = partial(getattr(world, view), *arguments, **({"earlier": ()} if view == "ask" else {}))
            report.figure(f"{view}, the next day, median", median(timed(look, days)), "ms")


def chronicling(report: Report, path: Path) -> None:
    with World.open(path) as world:
        report.figure("the chronicle, just after opening", 1000 * cpu_seconds(world.chronicle), "ms")
        whole, recent, past = [], [], []
        for _ in range(LOOKS):
            today = world.run(1).tick
            whole.append(1000 * cpu_seconds(world.chronicle))
            recent.append(1000 * cpu_seconds(partial(world.chronicle, since=today - 30)))
            past.append(1000 * cpu_seconds(partial(world.chronicle, at=today // 2)))
    report.figure("the chronicle after one more day, median", median(whole), "ms", most=CHRONICLE_MS)
    report.figure(f"the same, slowest of {LOOKS}", max(whole), "ms")
    report.figure("in turn with it, that of the last 30 days, median", median(recent), "ms")
    report.figure("and that of the first half, median", median(past), "ms")
    run = partial(subprocess.run, [*LETHE, "run", "--ticks", "1", "--world", path], check=True, capture_output=True)
    report.figure("`lethe run --ticks 1`, by the clock", seconds(run), "s")


def serving(report: Report, path: Path) -> None:
    with Served(path, "--paused") as served, ExitStack() as stack:
        lines = {
            route: stack.enter_context(closing(HTTPConnection("127.0.0.1", served.port)))
            for route in ("scene?", "news?days=6&")
        }

        def scrub(at: int) -> None:
            """Both requests at once, as the page makes them, from a client that takes little time of its own."""
            for route, line in lines.items():
                line.request("GET", f"/api/{route}at={at}")
            for line in lines.values():
                with line.getresponse() as answer:
                    assert answer.status == HTTPStatus.OK
                    answer.read()

        for way, (ticks, most) in routes(served.get("pulse")["tick"]).items():
            report.figure(f"the page's scrub, {way}, median", median(timed(scrub, ticks, seconds)), "ms", most=most)

        served.get("chronicle")
        served.post("clock", {"running": True, "seconds": 0.2})
        times, told = [], served.get("pulse")["tick"]
        for _ in range(LOOKS // 2):
            told = served.wait_for(lambda pulse, told=told: pulse["tick"] > told)["tick"]
            times.append(1000 * seconds(partial(served.get, "chronicle")))
        report.figure("/api/chronicle while the world ticks, median", median(times), "ms", most=CHRONICLE_MS)


def forking(report: Report, path: Path) -> None:
    size, chance = path.stat().st_size, random.Random(0)
    with World.open(path) as world:
        furthest_from_a_snapshot = [n * INTERVAL_TICKS - 1 for n in (1, 10, TICKS // INTERVAL_TICKS)]
        seeks = timed(world.show, [*furthest_from_a_snapshot, *chance.sample(range(TICKS), LOOKS)])
        report.figure("show, a random day, median", median(seeks), "ms")
        report.figure(f"show, slowest of {len(seeks)}", max(seeks), "ms", most=250)
        forks = [1000 * seconds(partial(world.fork, f"f{n}", chance.randrange(TICKS))) for n in range(FORKS)]
        report.figure(f"a fork, slowest of {FORKS}, by the clock", max(forks), "ms", most=20)
    growth = (path.stat().st_size - size) / FORKS
    report.figure(f"growth of the file a fork, over {FORKS}", growth, "bytes", most=10_000)
    report.figure("on disk a villager-tick", size / VILLAGERS / TICKS, "bytes", most=1500)


def opening(report: Report, path: Path) -> None:
    def look(at: int | None) -> None:
        with World.open(path) as world:
            world.show(at=at)

    report.figure("opening it, and show", cpu_seconds(partial(look, None)), "s", most=1)
    report.figure("the same at the day furthest from a snapshot", cpu_seconds(partial(look, INTERVAL_TICKS - 1)), "s")


if __name__ == "__main__":
    main()
