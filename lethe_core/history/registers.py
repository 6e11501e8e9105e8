"""Registers: the events that views need from all of history, read once and kept up as days arrive.

A register notes which versions it has read, and reads only the others. So one more day costs one day, and a look at the
past, or at recent days alone, undoes nothing.
"""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import attrgetter
from threading import Lock
from typing import Generic, TypeVar

from lethe_core.collector import collector_paused
from lethe_core.history.branch import Branch
from lethe_core.history.records import tick_before, version_of
from lethe_core.village.events import Event

E = TypeVar("E", bound=Event)

_tick = attrgetter("tick")


@dataclass(frozen=True)
class Register(Generic[E]):
    """Which events to keep, and how to file them. Declare one once, in the module that it serves."""

    kinds: tuple[type[E], ...]
    heading: Callable[[E], str | None] | None = None
    """What an event is filed under, or None to leave it out. With no such function, all have one heading."""
    mentioning: tuple[str, ...] = ()

    def at(self, branch: Branch, tick: int) -> "Extract[E]":
        return Extract(self, branch, tick)


def landmarks(branch: Branch, tick: int, *kinds: type[E]) -> list[E]:
    """All events of some rare kinds up to this tick, as logged."""
    return Register(kinds).at(branch, tick).under("")


class Extract(Generic[E]):
    """A register as it stood on one tick of one branch. Its events are as logged, and in the order of the log."""

    def __init__(self, register: Register[E], branch: Branch, tick: int) -> None:
        self._register, self._branch, self._end = register, branch, branch.end(tick)
        self._entries: _Entries[E] = branch.notes.once(register, _Entries)

    def under(self, heading: str | None, since: int = 0) -> list[E]:
        with self._entries.lock:
            self._read(since)
            events, last = self._entries.filed.get(heading or "", []), tick_before(self._end)
            found = events[bisect_left(events, since, key=_tick) : bisect_right(events, last, key=_tick)]
            ahead = min(self._entries.reach, version_of(last + 1))
        # Another reader may have seen later steps of the same tick.
        later = {event.id for event in self._between(self._end, ahead)} if found and ahead > self._end else None
        return [event for event in found if event.id not in later] if later else found

    def _between(self, low: int, high: int) -> Iterator[E]:
        return self._branch.between(low, high, *self._register.kinds, mentioning=self._register.mentioning)

    def _read(self, since: int) -> None:
        register, entries = self._register, self._entries
        for low, high in list(entries.gaps(version_of(max(since, 0)), self._end)):
            with collector_paused():
                events = self._between(low, high)
                headed = ((register.heading(event) if register.heading else "", event) for event in events)
                entries.add(low, high, [(heading, event) for heading, event in headed if heading is not None])
            self._branch.notes.put(register, entries, entries.size)


class _Entries(Generic[E]):
    def __init__(self) -> None:
        self.lock = Lock()
        self.filed: dict[str, list[E]] = {}
        self.size = 1
        self._spans: list[tuple[int, int]] = []
        """The versions that have been read, each from one up to another, in order."""

    @property
    def reach(self) -> int:
        """The version up to which any has been read."""
        return self._spans[-1][1] if self._spans else 0

    def gaps(self, low: int, high: int) -> Iterator[tuple[int, int]]:
        for start, stop in self._spans:
            if low < min(start, high):
                yield low, min(start, high)
            low = max(low, stop)
        if low < high:
            yield low, high

    def add(self, low: int, high: int, events: list[tuple[str, E]]) -> None:
        """All that a gap holds."""
        for heading, event in events:
            filed = self.filed.setdefault(heading, [])
            if filed and filed[-1].tick > event.tick:
                insort(filed, event, key=_tick)
            else:
                filed.append(event)
        self.size += len(events)
        before = [span for span in self._spans if span[1] <= low]
        after = self._spans[len(before) :]
        if before and before[-1][1] == low:
            low = before.pop()[0]
        if after and after[0][0] == high:
            high = after.pop(0)[1]
        self._spans = [*before, (low, high), *after]
