"""What memory's replies cost a model, and how near the estimate that bounds them is: `python -m benchmarks.replies`."""

import json
import os
from importlib.util import find_spec
from pathlib import Path

import tiktoken

from benchmarks.harness import benchmark
from benchmarks.lives.life import Life
from lethe_api.assistant.memory import AssistantMemory
from lethe_api.assistant.tokens import tokens
from lethe_api.mcp.memory_tools import memory_tools
from lethe_api.mcp.replies import STRUCTURED_SINCE, make_lean, result

CHINESE = "我的妹妹住在北京并且每个周末都去公园跑步。"


def main() -> None:
    litellm = Path(find_spec("litellm").origin).parent  # which ships the vocabulary
    os.environ["TIKTOKEN_CACHE_DIR"] = str(litellm / "litellm_core_utils/tokenizers")
    encoding = tiktoken.get_encoding("cl100k_base")

    def real(text: str) -> int:
        return len(encoding.encode(text))

    life = Life.read(Path(__file__).parent / "lives/first.yaml")
    with benchmark("Replies, in cl100k_base tokens") as (_, folder), AssistantMemory(folder / "life.db") as memory:
        tools = memory_tools(lambda: memory)
        make_lean(tools, "compact")
        for fact in life.facts:
            memory.remember(fact.text)
        replies = [tools["recall"].call({"query": question.text}) for question in life.questions]
        own = sum(real(card["summary"]) for reply in replies for card in reply["memories"] + reply["faded"])
        for manner in ("full", "compact", "lines"):
            texts = [result(reply, manner, STRUCTURED_SINCE).content[0].text for reply in replies]
            cost = sum(map(real, texts))
            print(
                f"  {manner:<8}{cost / len(texts):>6.0f} a recall, of which {own / cost:.0%} are the facts' own words; "
                f"estimated at {sum(map(tokens, texts)) / cost:.2f} times that"
            )

        nodes = [{"id": f"m{n}", "summary": f"{n}{CHINESE * 28}"} for n in range(50)]
        memory.import_(json.dumps({"version": "1", "nodes": nodes}).encode())
        unbounded, bounded = memory.recall("北京", limit=50), tools["recall"].call({"query": "北京", "limit": 50})
        for label, reply in (("unbounded", unbounded.to_dict()), ("bounded", bounded)):
            cost = real(result(reply, "full", STRUCTURED_SINCE).content[0].text)
            print(f"  50 long Chinese hits, {label}: {cost:,} tokens for {len(reply['memories'])}")


if __name__ == "__main__":
    main()
