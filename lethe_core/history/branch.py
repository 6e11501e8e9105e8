"""Reading a branch: its own stream, after as much of each ancestor's as it shares."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import takewhile
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from lethe_core import files
from lethe_core.collector import collector_paused
from lethe_core.errors import LetheError, NotFoundError, resolve
from lethe_core.history import snapshots, states
from lethe_core.history.log import Log
from lethe_core.history.records import BRANCHES, FORMAT_VERSION, Forked, Sealed, decode_event, version_of
from lethe_core.history.shelf import Notes, shelves_of
from lethe_core.language.packs import ENGLISH
from lethe_core.language.speech import Speech
from lethe_core.language.voicing import voiced
from lethe_core.village.chance import tick_of
from lethe_core.village.events import Arrived, Configured, Event, Founded, Upgraded
from lethe_core.village.fold import begin, fold_all
from lethe_core.village.state import Village

E = TypeVar("E", bound=Event)

_PAGE_TICKS, _SEARCH_TICKS = 50, 200
_RESTORING_TICKS = 3
"""Restoring a snapshot takes about as long as folding so many ticks."""
_STEP_TICKS = 7
"""A move of no more than this is a step, which more are likely to follow."""
_SPEECH_SIZE = 2000
"""What a speech counts for on the shelf, with the sentences that it keeps."""


class Segment(NamedTuple):
    """The ticks, first to last, that one stream supplies."""

    stream: str
    first: int
    last: int


def stream_of(record: Forked) -> str:
    return f"b{record.number}"


def branches(log: Log) -> list[Forked]:
    return log.records(BRANCHES)


class Branch:
    def __init__(
        self, log: Log, name: str, known: Mapping[str, Forked] | None = None, language: str | None = None
    ) -> None:
        """`known` is every branch's record by name, if they have been read already. `language` is the reader's."""
        known = known or {record.name: record for record in branches(log)}
        if not known:
            raise files.damaged(log.path, "it has no branches")
        self.log, self.language = log, language
        self.shelves = shelves_of(log)
        self._head = -1
        """As it was last seen."""
        self._upgrade: Upgraded | None = None
        self._searched = -1
        """The tick up to which the upgrade has been looked for."""
        self._speeches: dict[bool, Speech] = {}
        self.record = known.get(name) or known[resolve(name, known, "branch")]
        self.name = self.record.name
        self.stream = stream_of(self.record)
        self.notes = Notes(self.shelves.notes, self.stream)
        self.ancestry = [self.record]
        """This branch, its parent, and so on back to main."""
        while parent := self.ancestry[-1].parent:
            self.ancestry.append(known[parent])

    def parent(self) -> "Branch | None":
        known = {record.name: record for record in self.ancestry}
        return Branch(self.log, self.record.parent, known, self.language) if self.record.parent else None

    def head(self) -> int:
        """The last tick that has committed."""
        last: list[Sealed] = self.log.records(f"{self.stream}/ticks", desc=True, limit=1)
        self._head = head = last[0].tick if last else self.record.at
        return head

    def reached(self, tick: int) -> int:
        """The tick, or the head if that is earlier. Only what has committed may be kept."""
        return tick if tick <= self._head else min(tick, self.head())

    def tick(self, at: int | None) -> int:
        """The head, or `at` if the branch has such a tick."""
        head = self.head()
        if at is not None and not 0 <= at <= head:
            raise LetheError(f"Branch '{self.name}' has no tick {at}. Choose one from 0 to {head}.")
        return head if at is None else at

    def segments(self, first: int, last: int) -> list[Segment]:
        found = []
        for record in self.ancestry:
            if (start := max(first, record.at + 1)) <= last:
                found.append(Segment(stream_of(record), start, last))
            last = min(last, record.at)
        return found[::-1]

    def seals(self, first: int, last: int) -> list[Sealed]:
        return [
            seal
            for stream, low, high in self.segments(first, last)
            for seal in self.log.records(f"{stream}/ticks", gt=low - 1, lte=high)
        ]

    def seal(self, tick: int) -> Sealed:
        if found := self.seals(tick, tick):
            return found[0]
        raise files.damaged(self.log.path, f"tick {tick} of '{self.name}' is missing")

    def payloads(
        self, first: int, last: int, topics: Collection[str] = (), containing: Collection[str] = ()
    ) -> Iterator[list[bytes]]:
        """Stored events, a page of whole ticks at a time."""
        indexed = self.log.indexes(topics)
        for stream, low, high in self.segments(first, last):
            step = high - low + 1 if indexed else _SEARCH_TICKS if containing else _PAGE_TICKS
            for start in range(low, high + 1, step):
                end = min(start + step, high + 1)
                yield self.log.payloads(stream, version_of(start), version_of(end), topics, containing)

    def events(self, first: int, last: int, *types: type[E], mentioning: Collection[str] = ()) -> Iterator[E]:
        """The events of these ticks, in words: all of them, or those of some types, or those that mention some ids."""
        return map(partial(voiced, speech=self.speech), self.logged(first, last, *types, mentioning=mentioning))

    def logged(self, first: int, last: int, *types: type[E], mentioning: Collection[str] = ()) -> Iterator[E]:
        """Like `events`, but as the rules know them: with no words but a god's or a model's."""
        topics = [str(kind.__struct_config__.tag) for kind in types if kind is not Event]
        for page in self.payloads(first, last, topics, mentioning):
            with self.log.reading():
                yield from map(decode_event, page) if first > 0 else map(self.spoken_in, map(decode_event, page))

    def looked_up(self, first: int, last: int, *types: type[E], mentioning: Collection[str] = ()) -> tuple[E, ...]:
        """Like `logged`, for a few events that will be wanted again."""
        key = first, self.reached(last), types, tuple(mentioning)
        return self.notes.once(key, lambda: tuple(self.logged(first, key[1], *types, mentioning=mentioning)), len)

    def spoken_in(self, event: E) -> E:
        """A founding with the world's language put back in it. Any other event is left as it is."""
        if isinstance(event, Founded) and (language := self.ancestry[-1].language):
            return replace(event, setting=replace(event.setting, language=language))
        return event

    @property
    def speech(self) -> Speech:
        """A world of format 1 was narrated in English whatever its model spoke, and goes on so."""
        founded, upgrade = self.founding(), self.upgrade()
        if (upgraded := upgrade is not None) not in self._speeches:
            language = self.language or (ENGLISH.code if founded.setup.format == 1 else None)
            make = partial(Speech, (upgrade or founded).setting, language)
            self._speeches[upgraded] = self.notes.once((Speech, upgraded, language), make, lambda _: _SPEECH_SIZE)
        return self._speeches[upgraded]

    def upgrade(self) -> Upgraded | None:
        """The event that carried this branch out of format 1, if there has been one."""
        if self._upgrade is None and self.founding().setup.format == 1 and (head := self.head()) > self._searched:
            # Changes of setup have an index in every file, and the upgrade comes with one.
            changes = self.logged(self._searched + 1, head, Configured)
            tick = next((event.tick for event in changes if event.setup.format > 1), None)
            self._upgrade = None if tick is None else next(self.logged(tick, tick, Upgraded), None)
            self._searched = head
        return self._upgrade

    def format_at(self, tick: int) -> int:
        upgrade = self.upgrade()
        return FORMAT_VERSION if upgrade and upgrade.tick <= tick else self.founding().setup.format

    def event(self, event_id: str, last: int) -> Event:
        """The event with this id, up to the given tick."""
        event_id = event_id.strip().lower()
        tick = tick_of(event_id)
        if tick is not None and tick <= last:
            speech = self.speech
            event: Event | None = self.notes.once((speech, event_id), partial(self._voiced, event_id, tick, speech))
            if event:
                return event
        raise NotFoundError(
            f"Branch '{self.name}' has no event '{event_id[:80]}' by tick {last}. Ids look like m12-3fa9c1d2e0, "
            "and `lethe show` lists them."
        )

    def said(self, event: E) -> E:
        """A logged event in words, for one that will be wanted again."""
        speech = self.speech
        return self.notes.once((speech, event.id), partial(voiced, event, speech))

    def _voiced(self, event_id: str, tick: int, speech: Speech) -> Event | None:
        events = self.logged(tick, tick, Event, mentioning=[event_id])
        return next((voiced(event, speech) for event in events if event.id == event_id), None)

    def founding(self) -> Founded:
        return self._founding

    @cached_property
    def _founding(self) -> Founded:
        for founded in self.looked_up(0, 0, Founded):
            return founded
        raise files.damaged(self.log.path, "its founding is missing")

    def arrivals(self) -> list[Event]:
        """Tick 0 up to the moment before anything was planted."""
        return list(takewhile(lambda event: isinstance(event, Founded | Arrived), self.logged(0, 0, Event)))

    @collector_paused()
    def state(self, tick: int, *, from_snapshot: bool = True) -> Village:
        """The village after `tick`, for the caller alone: the nearest snapshot, with the events since folded in."""
        village = self._snapshot(tick) if from_snapshot else None
        first = village.tick + 1 if village else 0
        with self._folding():
            village = fold_all(village or begin(self.founding()), self.logged(first, tick, Event))
        self._check(village, tick)
        return village

    def village(self, tick: int) -> Village:
        """Like `state`, but shared with other readers, so it must never be changed.

        It is folded from the nearest day that has been read. If this is a step back, the days on the way are kept too.
        """
        near = self._nearest(tick)
        if near and near.tick == tick:
            return near
        with collector_paused(), self._folding():
            start = self._snapshot(tick, after=near.tick + _RESTORING_TICKS if near else -1) or near
            events = self.logged(start.tick + 1 if start else 0, tick, Event)
            room = self.shelves.states.room if self._shelved(tick + 1, tick + _STEP_TICKS) else 0
            days = states.last_days(start or begin(self.founding()), events, tick, room)
        self._check(days[-1], tick)
        for day in days:
            self.shelves.states.put((self.segments(day.tick, day.tick)[0].stream, day.tick), day, states.size_of(day))
        return days[-1]

    def _nearest(self, tick: int) -> Village | None:
        """The latest state on the shelf that is no later than this tick."""
        latest = max(self._shelved(0, tick), key=lambda key: key[1], default=None)
        village: Village | None = self.shelves.states.get(latest)
        return village

    def _shelved(self, first: int, last: int) -> list[tuple[str, int]]:
        """The stream and tick of each state that is kept of these ticks. Forks share those of their common past."""
        ticks = {stream: range(low, high + 1) for stream, low, high in self.segments(first, last)}
        return [(stream, tick) for stream, tick in self.shelves.states.listed() if tick in ticks.get(stream, ())]

    @contextmanager
    def _folding(self) -> Iterator[None]:
        try:
            yield
        except (KeyError, ValueError) as error:
            raise files.damaged(self.log.path, f"an event refers to {error}, which is missing") from error

    def _check(self, village: Village, tick: int) -> None:
        if village.counts.events != self.seal(tick).events:
            raise files.damaged(self.log.path, f"events are missing by tick {tick}")

    def _snapshot(self, tick: int, after: int = -1) -> Village | None:
        for stream, first, last in reversed(self.segments(after + 1, tick)):
            while rows := self.log.derived_rows(stream, gt=first - 1, lte=last, desc=True, limit=1):
                if village := snapshots.restore(rows[0]):
                    return village
                last = rows[0].originator_version - 1
        return None

    def readings(self, ticks: Sequence[int], topic: str) -> dict[int, bytes]:
        """What an observer noted after each of these ticks, in order, where that has been kept."""
        found: dict[int, bytes] = {}
        for stream, low, high in self.segments(ticks[0], ticks[-1]) if ticks else ():
            found |= self.log.derived_at(f"{stream}/readings", topic, [tick for tick in ticks if low <= tick <= high])
        return found
