"""Memories are lost when they have faded too far, or when there are too many."""

from collections.abc import Iterable
from typing import Literal

from lethe_core.village.curve import CLEAR
from lethe_core.village.day import Day
from lethe_core.village.events import Forgot
from lethe_core.village.memory.profiles import profile_of
from lethe_core.village.memory.retrieval import comes_to_mind, on_conscience
from lethe_core.village.params import Params
from lethe_core.village.state import Memory, Villager

ROOM = 0.1
"""The share of its capacity that a crowded mind clears, so that it is not gone through again the next night."""


def let_go(day: Day, consolidating: Iterable[Villager]) -> None:
    tick = day.tick
    for villager in consolidating:
        if _forgets(params := day.of(villager)):
            wary = params.memory.forget_below > CLEAR
            doubtful = [memory for memory in villager.memories.values() if tick >= memory.safe_until or wary]
            forget(day, villager, [memory.id for memory in doubtful if _has_faded(day, villager, memory)], "faded")
    for villager in day.villagers():
        params = day.of(villager)
        capacity = params.memory.capacity
        is_full = len(villager.memories) > capacity and _forgets(params)
        if is_full and (excess := len(_loose(villager)) - capacity) > 0:
            forget(day, villager, _weakest(day, villager, excess + int(capacity * ROOM)), "crowded")


def _forgets(params: Params) -> bool:
    return params.memory.forgetting and profile_of(params).fades


def _loose(villager: Villager) -> list[Memory]:
    """What is pinned takes up no room."""
    return [memory for memory in villager.memories.values() if not memory.pinned]


def _weakest(day: Day, villager: Villager, count: int) -> list[str]:
    """Those that matter least for how well they are held. A grave misdeed of one's own goes last."""
    grave, tick = day.params.reminders.grave, day.tick
    ranked = [
        (m.importance >= grave and on_conscience(day, villager, m), m.importance * m.curve.at(tick), m.id)
        for m in _loose(villager)
    ]
    return [memory for _, _, memory in sorted(ranked)[:count]]


def _has_faded(day: Day, villager: Villager, memory: Memory) -> bool:
    if memory.curve.at(day.tick) < day.of(villager).memory.forget_below:
        return not on_conscience(day, villager, memory)
    return not comes_to_mind(day, villager, memory)


def forget(day: Day, villager: Villager, memories: list[str], why: Literal["faded", "crowded", "conflated"]) -> None:
    if memories:
        day.log(
            Forgot(
                id=day.id("e", "forgot", *memories),
                tick=day.tick,
                villager=villager.name,
                memories=tuple(memories),
                why=why,
            )
        )
