"""People know what they did. To be talked out of it, or into it, takes a faded memory and pressure as well.

That is how false confessions come about (Kassin and Kiechel 1996).
"""

from lethe_core.village.day import Moment
from lethe_core.village.memory.profiles import profile_of
from lethe_core.village.people.personality import lean
from lethe_core.village.state import Memory, Villager


def is_talked_out_of(now: Moment, villager: Villager, deed: Memory, pressure: float, key: str) -> bool:
    """Whether being told that another did it displaces the memory of their own deed."""
    return _gives_way(now, villager, deed.curve.at(now.tick), now.of(villager).conscience.firm, pressure, key)


def is_talked_into(now: Moment, villager: Villager, day: int, pressure: float, key: str) -> bool:
    """Whether being told that they did it displaces the memory of an uneventful day, which fades as a detail does."""
    human, memory = now.of(villager).human, now.of(villager).memory
    if not profile_of(now.of(villager)).fades or day < villager.arrived:
        return False
    hold = (1 + memory.human_rate * (now.tick - day)) ** -(human.decay * human.details * memory.decay_rate)
    return _gives_way(now, villager, hold, now.of(villager).conscience.clear, pressure, key)


def _gives_way(now: Moment, villager: Villager, hold: float, enough: float, pressure: float, key: str) -> bool:
    params = now.of(villager).conscience
    if not params.enabled or hold >= enough:
        return False
    pliancy = lean(villager.traits.neuroticism) * lean(villager.traits.agreeableness)
    return now.chance.happens(params.yielding * pliancy * pressure * (1 - hold / enough), "give way", key)
