"""Everything that befell each case, from the trail that each of its stories has left in the log."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lethe_core.history.branch import Branch
from lethe_core.history.records import decode_event
from lethe_core.village import events as e
from lethe_core.village.catalogue import TAGS
from lethe_core.village.chance import tick_of
from lethe_projections.views.chronicle.cases import Case
from lethe_projections.views.chronicle.chronicler import Chronicler

_READ = (e.Remembered, e.Told, e.Distorted, e.Overwritten, e.Rehearsed, e.BeliefFormed)


@dataclass
class Life:
    """Each list is in the order of the log, and its events are as logged."""

    memories: list[e.Remembered] = field(default_factory=list)
    tellings: list[e.Told] = field(default_factory=list)
    bequests: list[e.Told] = field(default_factory=list)
    rewrites: list[e.Revised] = field(default_factory=list)
    reminders: list[e.Rehearsed] = field(default_factory=list)
    beliefs: list[e.BeliefFormed] = field(default_factory=list)
    order: dict[str, int] = field(default_factory=dict)
    """Each event's place among them all."""

    def add(self, event: e.Event) -> None:
        self.order[event.id] = len(self.order)
        if isinstance(event, e.Told):
            (self.bequests if event.inherited else self.tellings).append(event)
        elif isinstance(event, e.Revised):
            self.rewrites.append(event)
        elif isinstance(event, e.Remembered):
            self.memories.append(event)
        elif isinstance(event, e.Rehearsed) and event.cue:
            self.reminders.append(event)
        elif isinstance(event, e.BeliefFormed):
            self.beliefs.append(event)


class Step(NamedTuple):
    tick: int
    place: int
    """Among those of its tick that are of the kinds read, so that two trails can be put in the order of the log."""
    event: e.Event


class Trail(NamedTuple):
    """One story's versions, and the reminders and beliefs that came of them, up to the last tick that was read."""

    last: int
    steps: tuple[Step, ...] = ()


def lives_of(writer: Chronicler, cases: Sequence[Case]) -> dict[Case, Life]:
    lives: dict[Case, Life] = defaultdict(Life)
    owners = {origin: lives[case] for case in cases for origin in case.origins}
    trails = _trails(writer.branch, list(owners), writer.tick)
    steps = {step[:2]: step.event for trail in trails for step in trail.steps if step.tick <= writer.tick}
    for _, event in sorted(steps.items()):
        for link in _links(event):
            if life := owners.get(link):
                owners[event.id] = life
                life.add(event)
                break
    return lives


def _trails(branch: Branch, origins: Sequence[str], tick: int) -> list[Trail]:
    """Those that stop short of this tick are followed on, all in one pass."""
    trails, end = {origin: _kept_trail(branch, origin) for origin in origins}, branch.end(tick)
    behind = {origin: trail for origin, trail in trails.items() if trail.last < tick}
    leads: dict[str, set[str]] = defaultdict(set)
    for origin, trail in behind.items():
        for link in (origin, *(step.event.id for step in trail.steps)):
            leads[link].add(origin)
    found: dict[str, list[Step]] = defaultdict(list)
    first = min((trail.last for trail in behind.values()), default=tick) + 1
    for step in _candidates(branch, first, tick, behind):
        for origin in {origin for link in _links(step.event) for origin in leads.get(link, ())}:
            if step.tick > behind[origin].last:
                leads[step.event.id].add(origin)
                found[origin].append(step)
    for origin, trail in behind.items():
        trails[origin] = Trail(tick, (*trail.steps, *found[origin]))
        branch.notes.put((Trail, origin), (trails[origin], end), len(trails[origin].steps))
    return list(trails.values())


def _kept_trail(branch: Branch, origin: str) -> Trail:
    """Less its last tick, if that has grown since."""
    kept: tuple[Trail, int] | None = branch.notes.get((Trail, origin))
    if kept is None:
        return Trail((tick_of(origin) or 0) - 1)
    trail, end = kept
    if branch.steps(end, branch.end(trail.last), limit=1):
        return Trail(trail.last - 1, tuple(step for step in trail.steps if step.tick < trail.last))
    return trail


def _candidates(branch: Branch, first: int, last: int, origins: Iterable[str]) -> Iterator[Step]:
    """These stories' versions, and all reminders and beliefs. For many ids, a pattern is quicker than the log."""
    topics = [TAGS[kind] for kind in _READ]
    of_them = re.compile(f'"origin":"(?:{"|".join(map(re.escape, origins))})"'.encode()).search
    for page in branch.payloads(first, last, topics):
        day = opening = -1
        with branch.log.reading():
            for place, each in enumerate(page):
                if of_them(each) if b'"origin":' in each else b'"cue":' in each or b'"incident":' in each:
                    if (event := decode_event(each)).tick != day:
                        day, opening = event.tick, bisect_left(page, event.tick, hi=place, key=_tick_in)
                    yield Step(day, place - opening, event)


def _tick_in(payload: bytes) -> int:
    """It comes next after the type."""
    return int(payload.split(b",", 2)[1].removeprefix(b'"tick":'))


def _links(event: e.Event) -> Sequence[str]:
    if isinstance(event, e.Version):
        return (event.origin,)
    if isinstance(event, e.Remembered):
        return (event.memory.origin,)
    if isinstance(event, e.BeliefFormed):
        return (*event.belief.supports, *event.causes)
    if isinstance(event, e.Rehearsed):
        return (event.remains.origin if event.remains else event.memory,)
    return ()
