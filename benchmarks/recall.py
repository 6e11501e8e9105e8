"""Evidence recall@10 through the `recall` tool, with reinforcement on.

    python -m benchmarks.recall FILE

FILE is JSON: {"conversations": [{"turns": [text], "questions": [{"question": text, "evidence": [turn numbers]}]}]}.
Each conversation gets a store of its own, with one memory a turn.
"""

import json
import sys
from pathlib import Path
from statistics import mean

import anyio

from benchmarks.harness import benchmark
from lethe_core.minds import reranker
from lethe_core.minds.embedders import minilm
from tests.mcp_client import connected


async def scores(conversation: dict, store: Path, embedder: str) -> list[float]:
    async with connected(store, LETHE_MEMORY_EMBEDDER=embedder) as lethe:
        ids = [(await lethe("remember", content=turn))["id"] for turn in conversation["turns"]]
        shares = []
        for question in conversation["questions"]:
            found = {memory["id"] for memory in (await lethe("recall", query=question["question"]))["memories"]}
            if evidence := question["evidence"]:
                shares.append(mean(ids[turn] in found for turn in evidence))
        return shares


def main(path: Path) -> None:
    conversations = json.loads(path.read_bytes())["conversations"]
    minilm(True)
    reranker.fetch()
    with benchmark(f"Recall on {path.name}") as (report, folder):
        for embedder, label, least in (("on", "keywords and meaning", 0.76), ("off", "keywords alone", None)):
            shares = [
                share
                for number, conversation in enumerate(conversations)
                for share in anyio.run(scores, conversation, folder / f"{embedder}{number}.db", embedder)
            ]
            report.figure(
                f"evidence recall@10, {len(shares)} questions, {label}",
                100 * mean(shares),
                "%",
                least=least and 100 * least,
            )


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
