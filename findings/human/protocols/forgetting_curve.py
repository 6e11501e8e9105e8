"""The forgetting curve: villagers witness something of no emotional charge, never rehearse it, and are probed.

Departures: people relearned lists of syllables and were scored on the time saved. Villagers cannot relearn, so
the memory's fidelity stands in, and counts as 0 once it is lost. Only the shape is compared: each delay as a
share of the first day's. The two laws are fitted to four delays, and the published comparison used seven.

Parameters: nobody talks.
"""

from collections.abc import Sequence
from math import log
from statistics import correlation

from findings.human.materials import DETAILS, NO_TALK, THEFT, text_of, village_of
from findings.human.scoring import Scores
from lethe_api import World

PARTICIPANTS = 6
DAYS = (1, 2, 6, 31)
TEXT = text_of(THEFT, DETAILS[:4])


def run(seed: int) -> Scores:
    with World.create(None, village_of(PARTICIPANTS), seed=seed, params=NO_TALK) as world:
        names = [villager.name for villager in world.show().villagers]
        start = world.happening(TEXT, witnesses=names, charge=0).tick
        curve = []
        for day in DAYS:
            world.run(until=start + day)
            memories = [memory for name in names for memory in world.villager(name).memories]
            curve.append(sum(memory.fidelity for memory in memories if memory.truth == TEXT) / len(names))
    return {
        "fidelity_day_1": curve[0],
        **{f"share_of_first_day_{day}": level / curve[0] for day, level in zip(DAYS[1:], curve[1:], strict=True)},
        "power_law_advantage": _fit([log(day) for day in DAYS], curve) - _fit(DAYS, curve),
    }


def _fit(times: Sequence[float], curve: Sequence[float]) -> float:
    """R² of a straight line through log fidelity: against log time for a power law, time for an exponential."""
    return correlation(times, [log(level) for level in curve]) ** 2
