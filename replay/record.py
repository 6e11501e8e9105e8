"""Records The Grain Thief, with a branch on which the rumour was never planted. Run it with `make replay`."""

from pathlib import Path

from lethe_api import World

with World.create(None, "grain-thief", seed=2) as world:
    world.run(120)
    [rumour] = world.events("intervened")
    world.fork("innocent", without=rumour.id).run(120)
    world.export(Path(__file__).with_name("grain-thief.jsonl.gz"), overwrite=True)
