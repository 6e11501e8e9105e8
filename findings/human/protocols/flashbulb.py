"""Flashbulb memory: on one day villagers witness a shocking event and an everyday one, and are probed on both.

Consistency is the share of six parts that the memory still has as it first had them. A lost memory has no
consistency and no confidence. The two texts swap roles from one seed to the next.

Departures: people heard news of an attack, and rated their own belief in what they recalled. Villagers see the
event, because hearsay never becomes a core memory, and their confidence is read off the memory. The same villagers
serve for every delay, because a probe rehearses nothing.

Parameters: nobody talks, and nobody retires.
"""

from statistics import fmean

from findings.human.materials import DETAILS, NO_RETIREMENT, NO_TALK, THEFT, text_of, village_of
from findings.human.scoring import Scores, share
from lethe_api import World
from lethe_core.village.interventions import Tale, tale_of

PARTICIPANTS = 6
DAYS = (7, 42, 224)
TEXTS = (text_of(THEFT, DETAILS[:2]), text_of("Tilda took the kindling from the smithy before dawn", DETAILS[2:4]))
SHOCKING, EVERYDAY = (-0.9, 0.9), (0.2, 0.15)
"""Charge and importance: those of a stock disaster, and of a stock day's work."""


def run(seed: int) -> Scores:
    with World.create(None, village_of(PARTICIPANTS), seed=seed, params=NO_TALK | NO_RETIREMENT) as world:
        names = [villager.name for villager in world.show().villagers]
        shocking = _witnessed(world, names, TEXTS[seed % 2], *SHOCKING)
        everyday = _witnessed(world, names, TEXTS[1 - seed % 2], *EVERYDAY)
        start = world.run(1).tick
        _, shock_at_first = _probe(world, names, shocking)
        _, everyday_at_first = _probe(world, names, everyday)
        scores: Scores = {}
        for day in DAYS:
            world.run(until=start + day)
            shock_consistency, shock_confidence = _probe(world, names, shocking)
            everyday_consistency, everyday_confidence = _probe(world, names, everyday)
            scores |= {
                f"consistency_gap_day_{day}": shock_consistency - everyday_consistency,
                f"shocking_confidence_fall_day_{day}": shock_at_first - shock_confidence,
                f"everyday_confidence_fall_day_{day}": everyday_at_first - everyday_confidence,
            }
    return scores


def _witnessed(world: World, names: list[str], text: str, charge: float, importance: float) -> Tale:
    tale = tale_of(world.happening(text, witnesses=names, charge=charge, importance=importance).intervention)
    assert tale
    return tale


def _probe(world: World, names: list[str], tale: Tale) -> tuple[float, float]:
    """Mean consistency and confidence."""
    memories = [next((m for m in world.villager(name).memories if m.truth == tale.text), None) for name in names]
    return (
        fmean(share(tale.story, memory.story if memory else None, "accurate") for memory in memories),
        fmean(memory.confidence if memory else 0.0 for memory in memories),
    )
