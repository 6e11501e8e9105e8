"""Walking the causes that events name: back to where something came from, or on to all that it led to."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from lethe_core.history.branch import Branch
from lethe_core.village import events as e
from lethe_core.village.catalogue import EVENT_TYPES
from lethe_core.village.intent.events import Lied, Testified
from lethe_projections.views.planting import is_intervention, is_landing

MOST_ANCESTORS = 600

CAN_HAVE_CAUSES = [
    kind for kind in EVENT_TYPES.values() if kind not in (e.Went, e.Slept, e.Talked, e.Decayed, e.Consolidated)
]


def ancestors(branch: Branch, tick: int, starts: Iterable[str], detours: int) -> list[e.Event]:
    """The events behind these, themselves included, oldest first.

    A story's own line is always followed to its origin. A detour is a step into another line: to the memory
    that lent it a detail, or the belief that bent it. At most `detours` are taken on any path.
    """
    found: dict[str, e.Event] = {}
    queue = [(0, start) for start in sorted(starts)]
    while queue:
        taken, event_id = heappop(queue)
        if event_id in found or taken > detours or (taken and len(found) >= MOST_ANCESTORS):
            continue
        event = found[event_id] = branch.event(event_id, tick)
        for cause, is_detour in links(event):
            heappush(queue, (taken + is_detour, cause))
    return in_order(found.values())


def links(event: e.Event) -> Iterator[tuple[str, bool]]:
    """The events that a trace goes back to from this one, and whether each is a detour."""
    match event:
        case e.BeliefConfirmed():
            # Skip the long run of confirmations, to where the belief and its cause came from.
            yield from ((event.belief, False), (event.root.event, False))
        case Lied():
            # A lie is where its story begins. What prompted it is no part of that, unless a god did.
            yield from ((cause, False) for cause in event.causes if is_intervention(cause))
        case Testified():
            yield from ((cause, True) for cause in event.causes)
        case e.Overwritten():
            yield from (
                (event.causes[0], False),
                (event.causes[1], not ("actor" in event.replaced or is_landing(event))),
            )
        case e.Told() | e.Distorted():
            yield from ((cause, index > 0) for index, cause in enumerate(event.causes))
        case _:
            yield from ((cause, False) for cause in event.causes)


def in_order(events: Iterable[e.Event]) -> list[e.Event]:
    """By tick, and within a tick with causes before their effects."""
    by_id = {event.id: event for event in events}
    ordered: dict[str, e.Event] = {}

    def place(event: e.Event) -> None:
        for cause in event.causes:
            if cause in by_id and cause not in ordered:
                place(by_id[cause])
        ordered[event.id] = event

    for event in sorted(by_id.values(), key=lambda each: (each.tick, each.id)):
        if event.id not in ordered:
            place(event)
    return list(ordered.values())


def consequences(branch: Branch, tick: int, start: e.Event) -> list[e.Event]:
    """The event, and everything that names it as a cause, however indirectly. They are as logged."""
    found = {start.id: start}
    for event in branch.logged(start.tick, tick, *CAN_HAVE_CAUSES):
        if not found.keys().isdisjoint(event.causes):
            found[event.id] = event
    return list(found.values())
