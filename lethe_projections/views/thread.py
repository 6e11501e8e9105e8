"""The life of one story, told along the chain of tellings and rewrites that changed it most."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from lethe_core.english.phrases import counted, listed
from lethe_core.village.events import BeliefFormed, Distorted, Event, Overwritten, Remembered, Told, Version
from lethe_core.village.state import Memory, Village
from lethe_projections.views.narration import Line, narrate

MOST_STEPS = 8
MOST_HOPS = 4
MOST_BELIEFS = 2
MOST_VERSIONS = 2


class Step(NamedTuple):
    """An event that gave someone a version, and the chain that leads to it."""

    event: Event
    before: "Step | None"
    subjects: frozenset[str]
    """Everyone and everything that has been blamed along the way."""

    def chain(self) -> list[Event]:
        events = []
        step: Step | None = self
        while step:
            events.append(step.event)
            step = step.before
        return events[::-1]


def best_chain(life: Sequence[Event], since: int) -> list[Event]:
    """Of all the routes that the story took, the one with most culprits, and of those the longest lived.

    `life` is every event that made or changed a version of it, in order.
    """
    steps: dict[str, Step] = {}
    for event in life:
        # Someone who takes another's culprit continues the other's chain.
        before = steps.get(event.causes[-1 if _converts(event) else 0])
        subjects = before.subjects if before else frozenset()
        if isinstance(event, Version) and event.tick >= since:
            subjects |= {event.story.subject}
        steps[event.id] = Step(event, before, subjects)
    best = max(steps.values(), key=lambda step: (len(step.subjects), step.event.tick), default=None)
    return [event for event in best.chain() if event.tick >= since] if best else []


def _converts(event: Event) -> bool:
    return isinstance(event, Overwritten) and "actor" in event.replaced


def thread(
    origin: Event, life: Sequence[Event], chain: Sequence[Event], beliefs: Sequence[BeliefFormed], village: Village
) -> list[Line]:
    """`beliefs` are those that the chain's versions led to."""
    blamed = {event.story.actor for event in chain if isinstance(event, Version)}
    blamed |= {event.memory.story.actor for event in chain if isinstance(event, Remembered)}
    drawn = [event for event in beliefs if event.belief.claim.cause in blamed or event.belief.claim.supernatural]
    firsts = {event.belief.claim: event for event in reversed(drawn)}.values()
    weightiest = sorted(firsts, key=lambda event: (not event.belief.claim.supernatural, event.tick))[:MOST_BELIEFS]
    steps = sorted([*_turning_points(chain), *weightiest], key=lambda event: event.tick)
    lines = _without_echoes(filter(None, map(narrate, [origin, *steps])))
    return [*lines, *_reach(life), *_ending(origin.id, village)]


def _turning_points(chain: Sequence[Event]) -> list[Event]:
    """Changes of culprit first, then changes of hands, then whatever else there is room for."""
    hops = {event.id: event for event in chain if isinstance(event, Told)}
    converting = {event.causes[-1] for event in chain if _converts(event)}

    def weight(event: Event) -> int:
        if isinstance(event, Told):
            return 4 if "bent" in event.changes else 3 * (event.id not in converting)
        if isinstance(event, Distorted):
            return 4 if "actor" in event.replaced else 2 if event.recast or event.absorbed else len(event.replaced)
        # A conversion stands in for the telling that caused it, unless that telling has a line of its own.
        hop = hops.get(event.causes[-1])
        return 3 * (_converts(event) and not (hop and "bent" in hop.changes))

    kept = {event.id for event in sorted(filter(weight, chain), key=lambda event: -weight(event))[:MOST_STEPS]}
    return [event for event in chain if event.id in kept]


def _without_echoes(lines: Iterable[Line]) -> Iterator[Line]:
    """A line whose words were only just quoted goes without them."""
    last = None
    for line in lines:
        echo = line.quote and line.quote == last
        yield replace(line, text=line.text.removesuffix(":") + ".", quote=None) if echo else line
        last = line.quote or last


def _reach(life: Sequence[Event]) -> list[Line]:
    hops = [event for event in life if isinstance(event, Told)]
    if not hops:
        return [Line(text="Nobody has passed it on.")]
    reached = {event.villager for event in life if isinstance(event, Remembered)}
    firsts = listed([f"{hop.teller} to {hop.hearer}" for hop in hops if not hop.known][:MOST_HOPS])
    route = f", going first from {firsts}" if firsts else ""
    return [
        Line(text=f"In {counted(len(hops), 'telling')} it reaches {counted(len(reached), 'person', 'people')}{route}.")
    ]


def _ending(origin: str, village: Village) -> list[Line]:
    living = [(v.name, m) for _, v in sorted(village.villagers.items()) if (m := v.memory_of(origin))]
    if not living:
        return [Line(text="Today nobody remembers it.")]
    versions: dict[str, tuple[str, Memory]] = {}
    for name, memory in sorted(living, key=lambda holder: holder[1].accuracy):
        versions.setdefault(memory.story.subject, (name, memory))
    first, *others = [_version(*holder) for holder in list(versions.values())[:MOST_VERSIONS]]
    return [replace(first, text=f"Today {first.text}"), *others]


def _version(name: str, memory: Memory) -> Line:
    if memory.hops and memory.source == "seen":
        return Line(text=f"{name}, who only heard it, remembers seeing this:", quote=memory.text)
    return Line(text=f"{name} has it like this:", quote=memory.text)
