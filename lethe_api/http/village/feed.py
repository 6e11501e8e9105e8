"""A branch's event stream. It is read from the log, so it shows what any process does and resumes at any tick.

One task watches the log for all of a branch's listeners. A listener holds only its place, so one that stops
reading costs nothing and holds nobody up.
"""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import suppress
from threading import Lock
from typing import Any, Generic, Protocol, TypeVar

import msgspec
from anyio import to_thread
from litestar.response import ServerSentEventMessage
from msgspec.structs import replace

from lethe_api.daemon.clock import Clock, ClockView
from lethe_api.daemon.keeper import Keeper
from lethe_api.daemon.pacing import Spend
from lethe_api.gods import Receipt
from lethe_api.library import Library
from lethe_api.world import World
from lethe_core.errors import LetheError
from lethe_projections.analytics.measures import Measures
from lethe_projections.views.branches import BranchView
from lethe_projections.views.news import Item
from lethe_projections.views.view import View

POLL_SECONDS = 0.1
LONGEST_REST_SECONDS = 2
KEEP_ALIVE_SECONDS = 15
TICKS_KEPT = 200


class Dated(Protocol):
    @property
    def tick(self) -> int: ...


P = TypeVar("P", bound=Dated)


class Day(View, frozen=True, kw_only=True):
    tick: int
    digest: str
    measures: Measures
    news: list[Item]


class Pulse(View, frozen=True, kw_only=True):
    world: str
    name: str
    branch: str
    tick: int
    digest: str
    """It changes within a tick too, when something is reported."""
    mind: str
    clock: ClockView
    spend: Spend | None
    pending: list[Receipt]
    branches: list[BranchView]


class Feed(ABC, Generic[P]):
    """What its messages hold depends on whom they are for."""

    REST = 0.0
    """How many times as long as a look took to wait before the next, beyond the usual."""

    def __init__(self, key: str, world: World, clock: Clock, feeds: "Feeds") -> None:
        self._key, self._world, self._clock, self._feeds = key, world, clock, feeds
        self._read: tuple[int, P] | None = None
        self._seen: object = None
        self._head, self._pulse = -1, b""
        self._days: dict[int, bytes] = {}
        self._listeners = 0
        self._watcher: asyncio.Task[None] | None = None
        self._looked = asyncio.Event()

    @abstractmethod
    def _read_pulse(self) -> P: ...

    @abstractmethod
    def _read_day(self, tick: int) -> View: ...

    def pulse(self) -> P:
        """Every open page asks for this several times a second, so the log is read again only when it has grown."""
        revision, read = self._world.revision, self._read
        if not read or read[0] != revision:
            read = self._read = revision, self._read_pulse()
        return read[1]

    async def follow(self, last: int | None) -> AsyncIterator[bytes]:
        """The pulse, then every tick after `last`, and on from there."""
        self._listeners += 1
        self._watcher = self._watcher or asyncio.create_task(self._watch())
        try:
            sent, spoke = b"", time.monotonic()
            await self._looked.wait()
            last = self._head if last is None else min(last, self._head)
            while not self._feeds.closed and self._watcher:
                if sent != self._pulse:
                    yield (sent := self._pulse)
                elif last < self._head:
                    last += 1
                    yield self._days.get(last) or await to_thread.run_sync(self._day, last)
                elif time.monotonic() - spoke > KEEP_ALIVE_SECONDS:
                    yield ServerSentEventMessage(data=None, comment="still here").encode()
                else:
                    await self._looked.wait()
                    continue
                spoke = time.monotonic()
        finally:
            self._listeners -= 1

    async def _watch(self) -> None:
        try:
            with suppress(LetheError):  # the streams then end, and their clients learn why when they come back
                while self._listeners and not self._feeds.closed:
                    began = time.monotonic()
                    await to_thread.run_sync(self._look)
                    self._wake()
                    await asyncio.sleep(
                        POLL_SECONDS + min(self.REST * (time.monotonic() - began), LONGEST_REST_SECONDS)
                    )
        finally:
            self._watcher = None
            self._wake()

    def _wake(self) -> None:
        looked, self._looked = self._looked, asyncio.Event()
        looked.set()

    def _look(self) -> None:
        seen = self._world.revision, self._clock.view()
        if seen == self._seen:
            return
        self._feeds.keeper.give_way()
        pulse = self.pulse()
        oldest = pulse.tick - TICKS_KEPT
        fresh = range(self._head + 1, pulse.tick + 1) if self._head > max(oldest, -1) else ()
        # The day that was the latest may have gained a report since it was read.
        self._days = {t: day for t, day in self._days.items() if oldest < t < self._head} | {
            t: self._day(t) for t in fresh
        }
        self._seen, self._head, self._pulse = seen, pulse.tick, _message("pulse", pulse)

    def _day(self, tick: int) -> bytes:
        return _message("tick", self._read_day(tick), tick)


class OwnersFeed(Feed[Pulse]):
    def pulse(self) -> Pulse:
        pacer = self._clock.pacer
        return replace(super().pulse(), clock=self._clock.view(), spend=pacer.spend() if pacer else None)

    def _read_pulse(self) -> Pulse:
        world = self._world
        branches = world.branches()
        own = next(each for each in branches if each.number == world.branch_number)
        return Pulse(
            world=self._key,
            name=world.name,
            branch=own.name,
            tick=own.tick,
            digest=world.digest_at(own.tick),
            mind=world.mind,
            clock=self._clock.view(),
            spend=None,
            pending=world.pending(),
            branches=branches,
        )

    def _read_day(self, tick: int) -> Day:
        world = self._world
        [measures] = world.measures(since=tick, at=tick)
        return Day(tick=tick, digest=world.digest_at(tick), measures=measures, news=world.news(at=tick))


F = TypeVar("F", bound=Feed[Any])


class Feeds:
    def __init__(self, library: Library, keeper: Keeper) -> None:
        self.closed = False
        self._library, self.keeper = library, keeper
        self._feeds: dict[tuple[type, Clock], Any] = {}
        self._lock = Lock()

    def of(self, name: str | None, branch: str | None) -> OwnersFeed:
        return self.of_kind(OwnersFeed, name, branch)

    def of_kind(self, kind: type[F], name: str | None, branch: str | None) -> F:
        clock, library = self.keeper.clock(name, branch), self._library
        with self._lock:
            if (kind, clock) not in self._feeds:
                self._feeds[kind, clock] = kind(library.id_of(name), library.world(name, branch), clock, self)
            feed: F = self._feeds[kind, clock]
        return feed

    def close(self) -> None:
        self.closed = True


def _message(event: str, view: object, number: int | None = None) -> bytes:
    return ServerSentEventMessage(msgspec.json.encode(view), event, number, sep="\n").encode()
