"""How soon a town of 200 answers a game: in the game's own process, and over HTTP."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from statistics import median
from typing import Any

from benchmarks.harness import Report, benchmark, seconds
from benchmarks.serving import p95
from lethe_api import World
from tests.served import Served

PEOPLE, TICKS, DAYS, ROUNDS_A_DAY = 200, 100, 10, 10
TOWN = {"extends": "town", "population": PEOPLE, "players": ["Kestra"]}
QUESTIONS = (
    "What is the news?",
    "What do you think of Kestra?",
    "What do you know about {}?",
    "Who took the strongbox?",
    "What did I tell you?",
)

Call = Callable[[dict[str, Any]], object]


def main() -> None:
    with benchmark(f"A game, {PEOPLE} villagers from day {TICKS}") as (report, folder):
        with World.create(folder / "town.lethe", TOWN) as world:
            world.run(TICKS)
            world.backup(folder / "served.lethe")

            def ask(body: dict[str, Any]) -> object:
                return world.ask(body.pop("villager"), **body)

            measure(report, "in process", world, world.report, ask, lambda: world.run(1))
        with Served(folder / "served.lethe", "--paused") as served, World.open(served.world) as reader:
            day = partial(served.post, "clock", {"ticks": 1, "wait": True})
            measure(report, "HTTP", reader, partial(served.post, "reports"), partial(served.post, "ask"), day)


def measure(report: Report, how: str, world: World, tell: Call, ask: Call, day: Callable[[], object]) -> None:
    """Every call counts, the first after each new day included."""
    dice, ids, times = random.Random(0), count(), defaultdict(list)
    for _ in range(DAYS):
        names = [each.name for each in world.scene().villagers]
        for _ in range(ROUNDS_A_DAY):
            for what, body in calls(dice, names):
                work = partial(ask, body) if "question" in body else partial(tell, body | {"id": next(ids)})
                times[what].append(1000 * seconds(work))
        day()
    for what, taken in times.items():
        report.figure(f"{what}, {how}, median of {len(taken)}", median(taken), "ms", most=30)
        report.figure("  95th percentile", p95(taken), "ms")


def calls(dice: random.Random, names: Sequence[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    one, other, third = dice.sample(names, 3)
    deed = f"{third} {dice.choice(['stole', 'broke', 'hid'])} the strongbox {dice.choice(['at dusk', 'by night'])}."
    yield "a happening", {"kind": "happening", "text": deed, "witnesses": [one]}
    yield "a meeting", {"kind": "meet", "who": [one, other]}
    yield "a saying", {"kind": "say", "from": "Kestra", "to": other, "text": f"I think that {deed}"}
    for what, remember in (("an ask", False), ("an ask that is remembered", True)):
        question = dice.choice(QUESTIONS).format(third)
        yield what, {"villager": dice.choice(names), "question": question, "by": "Kestra", "remember": remember}


if __name__ == "__main__":
    main()
