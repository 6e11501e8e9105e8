"""A pinned memory is a fact that an author wants kept. It is on a flat curve, and no rule rewrites it or lets it go."""

from msgspec.structs import replace

from lethe_core.village.day import Day
from lethe_core.village.events import Rehearsed
from lethe_core.village.memory.decay import curve_for
from lethe_core.village.memory.profiles import profile_of
from lethe_core.village.memory.strength import used
from lethe_core.village.state import Memory, Villager


def set_pin(day: Day, villager: Villager, memory: Memory, cause: str, *, pinned: bool) -> None:
    """Either way it is whole today, with any parts that had lapsed. Unpinned, it fades from there."""
    memory = replace(memory, pinned=pinned, safe_until=0)
    curve = curve_for(day, villager, memory.id, memory, core=memory.core, alike=memory.alike, level=1.0)
    day.log(
        Rehearsed(
            id=day.id("e", "pinned", memory.id, cause),
            tick=day.tick,
            causes=(cause,),
            villager=villager.name,
            memory=memory.id,
            how="reanchored",
            curve=used(day.of(villager), curve, day.tick, 1.0)
            if profile_of(day.of(villager)).has_parts and not pinned
            else curve,
            confidence=memory.confidence,
            stale=memory.stale,
            remains=memory,
            pinned=pinned,
        )
    )
