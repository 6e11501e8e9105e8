# /// script
# requires-python = ">=3.12"
# dependencies = ["mesa==3.5.1", "networkx==3.7", "numpy==2.5.5", "pandas==3.1.2"]
# ///
"""Mesa's own virus on a network, whose agents do next to nothing: a ceiling for a simulation in Python.

A piece of work is one outbreak on a new network. The example's data collector is on, as it ships. Building the
network takes far longer than the outbreak, for Mesa lays it out for drawing, and is not timed.
"""

import json
import random
import sys
import time
from importlib.metadata import version

from mesa.examples import VirusOnNetwork

AGENTS, STEPS = 1000, 100


def main() -> None:
    print(f"Mesa {version('mesa')}: virus on a network, {AGENTS:,} agents, data collector on", flush=True)
    for seed, _request in enumerate(sys.stdin):
        random.seed(seed)  # The example draws its network from the global generator, not the model's.
        model = VirusOnNetwork(num_nodes=AGENTS, rng=seed)
        start = time.process_time()
        for _ in range(STEPS):
            model.step()
        print(json.dumps({"cpu_seconds": time.process_time() - start, "steps": AGENTS * STEPS}), flush=True)


if __name__ == "__main__":
    main()
