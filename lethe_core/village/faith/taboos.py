"""What a keeper stays away from. The sacred and the polluted are both set apart (Douglas 1966)."""

from lethe_core.village.day import Moment
from lethe_core.village.state import Villager


def aversion(now: Moment, villager: Villager, target: str) -> float:
    """From 0 to 1: the share of their visits to a place, or of their talk with a person, that the villager forgoes."""
    practice = villager.practice
    if practice is None or not (now.params.rites.enabled and now.of(villager).taboos.enabled):
        return 0.0
    taboo = practice.custom.taboo
    return now.of(villager).taboos.strength if (taboo and taboo.target == target) or target in practice.apart else 0.0
