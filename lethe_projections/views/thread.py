"""The life of one story, told along the chain of tellings and rewrites that changed it most."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from lethe_core.english.phrases import listed
from lethe_core.village.events import Event, Overwritten, Remembered, Revised, Told
from lethe_core.village.state import Memory, Village
from lethe_projections.views.narration import Line, narrate

MOST_STEPS = 9
MOST_VERSIONS = 2


class Step(NamedTuple):
    """An event that gave someone a version, and the best chain that leads to it."""

    event: Event
    before: "Step | None"
    subjects: frozenset[str]
    changes: int

    @property
    def interest(self) -> tuple[int, int]:
        return len(self.subjects), self.changes

    def chain(self) -> list[Event]:
        events, step = [], self
        while True:
            events.append(step.event)
            if step.before is None:
                return events[::-1]
            step = step.before


def thread(origin: Event, events: Sequence[Event], village: Village, since: int) -> list[Line]:
    """`events` are all that made or changed a version of the story, in order."""
    lines = filter(None, map(narrate, [origin, *_trimmed(_best_chain(events, since))]))
    reached = dict.fromkeys(event.villager for event in events if isinstance(event, Remembered))
    return [*_without_echoes(lines), *_ending(origin.id, list(reached), village)]


def _without_echoes(lines: Iterable[Line]) -> Iterator[Line]:
    """A line whose words were only just quoted goes without them."""
    last = None
    for line in lines:
        yield (
            replace(line, text=line.text.removesuffix(":") + ".", quote=None)
            if line.quote and line.quote == last
            else line
        )
        last = line.quote or last


def _best_chain(events: Sequence[Event], since: int) -> list[Event]:
    steps: dict[str, Step] = {}
    for event in events:
        # Someone who takes another's culprit continues the other's chain.
        before = steps.get(event.causes[-1 if isinstance(event, Overwritten) and event.recast else 0])
        subjects, changes = (before.subjects, before.changes) if before else (frozenset(), 0)
        if isinstance(event, Told | Revised) and event.tick >= since:
            subjects |= {event.story.subject}
            changes += 1 + (event.text != event.was)
        steps[event.id] = Step(event, before, subjects, changes)
    best = max(steps.values(), key=lambda step: step.interest, default=None)
    return [event for event in best.chain() if event.tick >= since] if best else []


def _trimmed(chain: list[Event]) -> list[Event]:
    """The steps worth a line. A telling that only led to the next line's change of mind is folded into it."""
    absorbed = {event.causes[-1] for event in chain if isinstance(event, Overwritten)}
    steps = [
        event
        for event in chain
        if isinstance(event, Revised)
        or (isinstance(event, Told) and (event.id not in absorbed or "bent" in event.changes))
    ]

    def weight(event: Told | Revised) -> int:
        if isinstance(event, Told):
            return 3 if "bent" in event.changes else 2
        return 4 if event.recast else int(not isinstance(event, Overwritten))

    kept = sorted(steps, key=lambda event: -weight(event))[:MOST_STEPS]
    return [event for event in steps if event in kept]


def _ending(origin: str, reached: list[str], village: Village) -> list[Line]:
    living = [(v.name, m) for _, v in sorted(village.villagers.items()) if (m := v.memory_of(origin))]
    reach = f"In all it reaches {listed(reached, most=8)}."
    if not reached:
        return []
    if not living:
        return [Line(text=f"{reach} Today nobody remembers it.")]
    versions: dict[str, list[tuple[str, Memory]]] = {}
    for name, memory in sorted(living, key=lambda holder: holder[1].accuracy):
        versions.setdefault(memory.story.subject, []).append((name, memory))
    lines = [_version(holders_of[0]) for holders_of in list(versions.values())[:MOST_VERSIONS]]
    return [Line(text=reach), replace(lines[0], text=f"Today {lines[0].text}"), *lines[1:]]


def _version(holder: tuple[str, Memory]) -> Line:
    name, memory = holder
    if memory.hops and memory.source == "seen":
        return Line(text=f"{name}, who only heard it, remembers seeing this:", quote=memory.text)
    return Line(text=f"{name} has it like this:", quote=memory.text)
