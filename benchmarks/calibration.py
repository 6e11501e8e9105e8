"""What the default parameters give on the calibration seeds, 1 to 30. No study uses these seeds."""

import sys
from collections import Counter

from lethe_api import World
from lethe_core.scenarios.parameters import assignments
from lethe_core.village.events import Distorted

SEEDS = range(1, 31)
TICKS = 120


def main() -> None:
    params = assignments(sys.argv[1:])
    worlds: Counter[str] = Counter()
    claims: Counter[str] = Counter()
    for seed in SEEDS:
        with World.create(None, "grain-thief", seed=seed, params=params) as world:
            world.run(TICKS)
            doctrines = world.show().doctrines
            kinds = {event.kind for event in world.events("distorted") if isinstance(event, Distorted)}
        worlds["all three distortions"] += len(kinds) == 3
        worlds["a doctrine"] += bool(doctrines)
        worlds["a supernatural doctrine"] += any(each.supernatural for each in doctrines)
        worlds["a doctrine that is not supernatural"] += any(not each.supernatural for each in doctrines)
        claims.update({f"{each.claim.cause} / {each.claim.matter} / {each.claim.polarity}" for each in doctrines})

    print(f"The Grain Thief, {TICKS} ticks, {len(SEEDS)} seeds. Worlds with:")
    for what, count in worlds.items():
        print(f"  {count:3} {what}")
    print(f"{claims.total()} doctrines, making {len(claims)} different claims. The commonest:")
    for claim, count in claims.most_common(5):
        print(f"  {count:3} {claim}")


if __name__ == "__main__":
    main()
