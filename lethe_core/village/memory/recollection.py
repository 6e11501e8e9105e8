"""Remembering, which is when a human memory goes wrong. One that nobody thinks of only fades.

Under the other profiles a memory comes back just as it is held.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from lethe_core.village.day import Day, Moment
from lethe_core.village.events import Occasion
from lethe_core.village.memory.guessing import Guess, guess
from lethe_core.village.memory.parts import left_out
from lethe_core.village.memory.retrieval import as_held, comes_to_mind, lapsed
from lethe_core.village.memory.rewriting import Rewriting, log_rewrites, rewriting
from lethe_core.village.state import Memory, Villager


def recollected(now: Moment, villager: Villager, memory: Memory) -> Memory:
    """The memory as the villager would report it today, guesses and all. Nothing is learnt by it."""
    gaps = lapsed(now, villager, memory)
    return _reported(now, villager, memory, gaps, guess(now, villager, memory, gaps))


def recollections(now: Moment, villager: Villager) -> list[Memory]:
    """All that the villager can report today."""
    return [recollected(now, villager, m) for m in villager.memories.values() if comes_to_mind(now, villager, m)]


def _reported(now: Moment, villager: Villager, memory: Memory, gaps: list[str], guessed: Guess | None) -> Memory:
    if guessed:
        filled = left_out(now, memory.story, guessed.story)
        memory, gaps = replace(memory, story=guessed.story, text=""), [gap for gap in gaps if gap not in filled]
    return as_held(now, villager, memory, gaps)


def bring_to_mind(day: Day, wanted: Iterable[tuple[Villager, Memory]], occasion: Occasion) -> dict[str, Memory]:
    """Each memory as it comes back, by its id. The errors that stick are logged as rewrites.

    Whatever is about to be told or dwelt on is learnt. In passing, only a culprit or a borrowed piece is guessed.
    """
    memories = {memory.id: (villager, memory) for villager, memory in wanted}
    busy, reports, passing = set(memories), {}, occasion in ("thought", "reflection")
    planned: list[Rewriting] = []
    for villager, memory in memories.values():
        gaps = lapsed(day, villager, memory)
        guessed = guess(day, villager, memory, gaps, busy, passing=passing) if gaps else None
        if guessed and day.is_cancelled(guessed.event):
            guessed = None
        reports[memory.id] = report = _reported(day, villager, memory, gaps, guessed)
        if guessed:
            planned.append(rewriting(guessed.kind, guessed.event, villager, memory, report.story, guessed.lender))
            busy.update([guessed.lender.id] if guessed.lender else [])
    if planned:
        log_rewrites(day, planned, occasion)
    for each in planned:
        villager, key = each.revision.villager, each.revision.memory.id
        reports[key] = as_held(day, villager, villager.memories[key], [])
    return reports
