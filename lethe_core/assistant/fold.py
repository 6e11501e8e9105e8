"""A memory is the fold of its events."""

from collections.abc import Iterable
from typing import Any, assert_never

from msgspec.structs import replace

from lethe_core.assistant import events as e
from lethe_core.assistant.events import Link, Memory
from lethe_core.assistant.strength import FADING, FIRST, decayed


def evolve(memory: Memory | None, event: e.MemoryEvent) -> Memory:
    at = event.at
    if isinstance(event, e.Remembered):
        return Memory(event.memory, event.id, event.kind, event.wording, FIRST, at, at, at, at)
    if isinstance(event, e.Imported):
        return event.state
    assert memory is not None
    changes: dict[str, Any]
    match event:
        case e.Reinforced():
            changes = {"level": event.level, "anchor": at, "accessed": at, "uses": memory.uses + 1}
        case e.Updated():
            changes = {"wording": event.wording, "updated": at}
        case e.Pinned():
            changes = {"pinned": True, "level": event.level, "anchor": at}
        case e.Unpinned():
            changes = {"pinned": False, "anchor": at}
        case e.Forgotten():
            changes = {"status": e.FORGOTTEN}
        case e.Superseded():
            changes = {"status": e.SUPERSEDED, "successor": event.by}
        case e.Restored():
            changes = {"status": e.ACTIVE, "successor": None}
        case e.Erased():
            changes = {"status": e.ERASED, "successor": None, "pinned": False}
        case _:
            assert_never(event)
    return replace(memory, **changes)


def fold(events: Iterable[e.Event]) -> tuple[dict[int, Memory], dict[str, Link]]:
    """The whole graph. It skips changes to what it has not seen made, which a clock set back can bring about."""
    memories: dict[int, Memory] = {}
    links: dict[str, Link] = {}
    for event in events:
        if isinstance(event, e.Linked):
            links[event.link.id] = event.link
        elif isinstance(event, e.Unlinked):
            links.pop(event.link.id, None)
        elif event.memory in memories or isinstance(event, e.Remembered | e.Imported):
            memories[event.memory] = evolve(memories.get(event.memory), event)
    living = {number for number, memory in memories.items() if memory.status != e.ERASED}
    return memories, {key: link for key, link in links.items() if link.source in living and link.target in living}


def strength(memory: Memory, now: int, half_life_ms: float) -> float:
    return memory.level if memory.pinned else decayed(memory.level, now - memory.anchor, half_life_ms)


def is_fading(memory: Memory, now: int, half_life_ms: float) -> bool:
    return not memory.pinned and strength(memory, now, half_life_ms) < FADING
