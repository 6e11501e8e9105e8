"""Whether a fact that has changed is told from one that only looks like another, with no `supersedes` given.

Each pair is alone in a scope, a month apart. `benchmarks.lives` measures the same among a year's other facts.
"""

import sys
from collections import Counter
from itertools import count
from pathlib import Path

from benchmarks.harness import benchmark
from lethe_api import AssistantMemory
from lethe_core.data import packaged

MONTH = 30 * 86_400


def pairs(sort: str, *, tuning: bool) -> list[list[str]]:
    return [line.split(" | ") for line in packaged("benchmarks", "changes.yaml")[sort].splitlines()[not tuning :: 2]]


def tally(store: Path, *, embedder: bool, tuning: bool) -> Counter[str]:
    counts: Counter[str] = Counter()
    scopes, now = map(str, count()), 1_767_225_600
    with AssistantMemory(store, embedder=embedder, clock=lambda: now) as memory:
        for sort in ("changes", "look-alikes"):
            for older, newer, *questions in pairs(sort, tuning=tuning):
                memory.scope = next(scopes)
                memory.remember(older)
                now += MONTH
                stored = memory.remember(newer)
                results = {f"{sort} marked": bool(stored.conflicts)}
                for question in questions:
                    results["changes led by the newer"] = stored.id in [
                        card.id for card in memory.recall(question).memories[:1]
                    ]
                counts.update({sort: 1} | {label: int(result) for label, result in results.items()})
                if tuning and set(results.values()) != {sort == "changes"}:
                    print(older, "|", newer, results)
    return counts


def main() -> None:
    tuning = "--tuning" in sys.argv
    with benchmark("Facts that change") as (report, folder):
        for way, embedder in (("with the embedder", True), ("by keyword", False)):
            counts = tally(folder / f"{way}.db", embedder=embedder, tuning=tuning)
            for label in ("changes led by the newer", "changes marked", "look-alikes marked"):
                report.figure(f"{label}, {way}", counts[label], f"of {counts[label.split()[0]]}")


if __name__ == "__main__":
    main()
