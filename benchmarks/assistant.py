"""Assistant memory over stdio at 100,000 memories, with the reference server beside it if npx is on the PATH.

The texts are English words drawn by Zipf's law. The stored vectors are mixtures of real ones, because embedding
so many would take ten minutes; each timed call embeds its own text.
"""

import json
import shutil
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from itertools import cycle
from pathlib import Path
from statistics import median

import anyio
import numpy as np
from mcp import Client, StdioServerParameters

from benchmarks.harness import Report, benchmark, seconds
from lethe_api import AssistantMemory
from lethe_core.minds import reranker
from lethe_core.minds.embedders import minilm
from lethe_projections.search.vectors import Vectors
from tests.mcp_client import connected, environment

MEMORIES, CALLS = 100_000, 100
REFERENCE = "@modelcontextprotocol/server-memory"
PERIODS = ("today", "last week", "in March", "two months ago")
YEAR_MS = 365 * 86_400_000
DEFAULTS = {"LETHE_MEMORY_EMBEDDER": "on", "LETHE_DASHBOARD": "on"}

chance = np.random.default_rng(0)


def sentences(count: int, length: int) -> list[str]:
    ranks = minilm(True).model.tokenizer.get_vocab()  # type: ignore[attr-defined]
    words = np.array(
        sorted((word for word in ranks if len(word) > 1 and word.isascii() and word.isalpha()), key=ranks.get)
    )
    shares = 1 / np.arange(1, len(words) + 1)
    return [" ".join(row) for row in chance.choice(words, (count, length), p=shares / shares.sum())]


def questions(count: int, periods: tuple[str, ...] = ("",)) -> list[str]:
    """Only a question is read by the reranker, which is about a quarter of the cost of a recall."""
    return [f"What {text} {period}".strip() + "?" for text, period in zip(sentences(count, 6), cycle(periods))]


def fill(store: Path, texts: list[str]) -> None:
    """They were stored evenly over the past year, so that every period has some."""
    now = round(time.time() * 1000)
    times = np.linspace(now - YEAR_MS, now, len(texts), dtype=np.int64).tolist()
    nodes = [{"id": f"m{n}", "summary": text, "created_at": times[n]} for n, text in enumerate(texts)]
    with AssistantMemory(store, embedder=False) as memory:
        memory.import_(json.dumps({"version": "1", "nodes": nodes}).encode())
    real = np.array(list(minilm(True).embed(texts[:500])), np.float32)
    with closing(sqlite3.connect(store)) as db, db:
        vectors = Vectors(db)
        for wording, parts in enumerate(chance.integers(len(real), size=(len(texts), 2)), 1):
            vectors.add(wording, real[parts].sum(axis=0))


async def median_ms(call: Callable[[str], Awaitable[object]], texts: list[str]) -> float:
    times = []
    for text in texts:
        start = time.perf_counter()
        await call(text)
        times.append(1000 * (time.perf_counter() - start))
    return median(times)


async def lethe(report: Report, store: Path) -> None:
    for label, path in (("an empty store", store.with_name("empty.db")), ("the full store", store)):
        waits = []
        for _ in range(5):
            start = time.perf_counter()
            async with connected(path, **DEFAULTS) as tools:
                await tools.client.list_tools()
                waits.append(time.perf_counter() - start)
        report.figure(f"launch to tools listed, {label} (median of 5)", median(waits), "s", most=1.5)

    new = sentences(CALLS, 16)
    async with connected(store, **DEFAULTS) as tools:
        first = await median_ms(lambda text: tools("recall", query=text), questions(1))
        report.figure("a recall sent at once after launch", first, "ms")
        await anyio.sleep(3)  # the dashboard starts
        report.figure(
            "remember, median", await median_ms(lambda text: tools("remember", content=text), new), "ms", most=25
        )
        asked = await median_ms(lambda text: tools("recall", query=text), questions(CALLS))
        report.figure("recall, median", asked, "ms", most=50)
        in_query = await median_ms(lambda text: tools("recall", query=text), questions(CALLS, PERIODS))
        report.figure("recall with a date in the query, median", in_query, "ms", most=50)
        since = await median_ms(lambda text: tools("recall", query=text, since="30d"), questions(CALLS))
        report.figure("recall with since, median", since, "ms", most=50)


async def reference(report: Report, file: Path, texts: list[str]) -> None:
    def entity(name: str, text: str) -> dict[str, object]:
        return {"name": name, "entityType": "note", "observations": [text]}

    file.write_text("\n".join(json.dumps({"type": "entity"} | entity(f"m{n}", text)) for n, text in enumerate(texts)))
    server = StdioServerParameters(
        command="npx", args=["--yes", REFERENCE], env=environment("", MEMORY_FILE_PATH=str(file))
    )
    async with Client(server) as client:

        async def call(tool: str, **arguments: object) -> None:
            assert not (await client.call_tool(tool, arguments)).is_error

        create = await median_ms(lambda text: call("create_entities", entities=[entity(text, text)]), sentences(15, 16))
        report.figure("the reference server: create_entities, median", create, "ms")
        search = await median_ms(lambda text: call("search_nodes", query=text), sentences(15, 7))
        report.figure("the reference server: search_nodes, median", search, "ms")


def main() -> None:
    reranker.fetch()
    with benchmark(f"Assistant memory, {MEMORIES:,} memories") as (report, folder):
        texts, store = sentences(MEMORIES, 16), folder / "assistant.db"
        fill(store, texts)
        report.figure("on disk a memory", store.stat().st_size / MEMORIES, "bytes")
        anyio.run(lethe, report, store)
        with AssistantMemory(store, embedder=False) as memory:
            report.figure("a hard forget", seconds(lambda: memory.forget("m7", hard=True)), "s")
        if shutil.which("npx"):
            anyio.run(reference, report, folder / "memory.jsonl", texts)


if __name__ == "__main__":
    main()
