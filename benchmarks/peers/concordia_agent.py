# /// script
# requires-python = ">=3.12"
# dependencies = ["gdm-concordia==2.4.0", "numpy==2.5.5", "pandas==3.1.2"]
# ///
"""Concordia's stock basic agent, with no game master and a model that answers at once.

A piece of work is one round, in which each agent observes once and acts once.
"""

import json
import sys
import time
from importlib.metadata import version

import numpy as np
from concordia.associative_memory.basic_associative_memory import AssociativeMemoryBank
from concordia.language_model.no_language_model import NoLanguageModel
from concordia.prefabs.entity import basic

NAMES = ["Ada", "Bram", "Cora", "Dov", "Edda"]
EMBEDDING = np.ones(8)


class InstantModel(NoLanguageModel):
    def __init__(self) -> None:
        self.prompt_lengths: list[int] = []  # Concordia calls from several threads, and appending is atomic.

    def sample_text(self, prompt: str, **_options: object) -> str:
        self.prompt_lengths.append(len(prompt))
        return "going to the well."


def main() -> None:
    model = InstantModel()
    agents = [
        basic.Entity(params={"name": name}).build(model, AssociativeMemoryBank(lambda _text: EMBEDDING))
        for name in NAMES
    ]
    print(f"Concordia {version('gdm-concordia')}: {len(agents)} basic agents, no game master, a mock model", flush=True)
    for day, _request in enumerate(sys.stdin, 1):
        model.prompt_lengths.clear()
        start = time.process_time()
        for agent in agents:
            # The day makes each observation new, for the memory bank drops a text that it already holds.
            agent.observe(f"On day {day}, {agent.name} heard at the well that grain was missing from the store.")
            agent.act()
        cost = {
            "cpu_seconds": time.process_time() - start,
            "steps": len(agents),
            "calls": len(model.prompt_lengths),
            "prompt_characters": sum(model.prompt_lengths),
        }
        print(json.dumps(cost), flush=True)


if __name__ == "__main__":
    main()
