"""Makes a dictionary for packing events: `python -m tests.formats.dictionary FILE`.

A released format's dictionary is never made again, as nothing that was packed with it could then be read.
"""

import sys
from pathlib import Path
from random import Random

import zstandard

from lethe_api import World

SIZE_BYTES = 32_768
SAMPLES_A_WORLD = 4000
WORLDS = [
    ({"population": 60}, 250, {}),
    ({"population": 25}, 600, {}),
    ("grain-thief", 300, {}),
    ("grain-thief", 200, {"memory.profile": "classic"}),
    ("mystery", 120, {}),
    ("campaign", 120, {}),
    ("starship", 200, {}),
    ("high-trauma", 200, {}),
]


def samples():
    for seed, (scenario, ticks, params) in enumerate(WORLDS, 1001):
        with World.create(None, scenario, seed=seed, params=params) as world:
            world.run(ticks)
            payloads = [payload for page in world._branch.payloads(1, ticks) for payload in page]
        yield from Random(seed).sample(payloads, min(SAMPLES_A_WORLD, len(payloads)))


if __name__ == "__main__":
    shuffled = list(samples())
    Random(0).shuffle(shuffled)
    Path(sys.argv[1]).write_bytes(zstandard.train_dictionary(SIZE_BYTES, shuffled, d=8, steps=12, level=1).as_bytes())
