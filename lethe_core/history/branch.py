"""Reading a branch: its own stream, after as much of each ancestor's as it shares."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial, reduce
from itertools import takewhile
from operator import itemgetter
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from lethe_core import files
from lethe_core.collector import collector_paused
from lethe_core.errors import LetheError, NotFoundError
from lethe_core.history import snapshots, states
from lethe_core.history.log import Log
from lethe_core.history.pointers import branches, named, stream_of
from lethe_core.history.records import (
    FORMAT_VERSION,
    Forked,
    Sealed,
    Stepped,
    day_end,
    decode_event,
    tick_before,
    version_of,
)
from lethe_core.history.shelf import Notes, shelves_of
from lethe_core.language.packs import ENGLISH
from lethe_core.language.speech import Speech
from lethe_core.language.voicing import voiced
from lethe_core.village.chance import tick_of
from lethe_core.village.editing.furnishing import furnished, furnishes
from lethe_core.village.events import Arrived, Configured, Event, Founded, Intervened, Upgraded
from lethe_core.village.fold import begin, fold_all
from lethe_core.village.interventions import Intervention
from lethe_core.village.setting import Setting
from lethe_core.village.state import Village

E = TypeVar("E", bound=Event)

_PAGE_TICKS, _SEARCH_TICKS = 50, 200
_RESTORING_TICKS = 3
"""Restoring a snapshot takes about as long as folding so many ticks."""
_SHORT_MOVE_TICKS = 7
"""More are likely to follow a move of no more than this."""
_SPEECH_SIZE = 2000
"""What a speech counts for on the shelf, with the sentences that it keeps."""


class Segment(NamedTuple):
    """The days, first to last, that one stream supplies."""

    stream: str
    first: int
    last: int


class Stretch(NamedTuple):
    """The versions, from `low` up to `high`, that one stream supplies. The steps after a fork point are the fork's."""

    stream: str
    low: int
    high: int


class Branch:
    def __init__(
        self, log: Log, name: str, known: dict[str, Forked] | None = None, language: str | None = None
    ) -> None:
        """`known` is every branch's record by name, if they have been read already. `language` is the reader's."""
        known = known or {record.name: record for record in branches(log)}
        if not known:
            raise files.damaged(log.path, "it has no branches")
        self.log, self.language = log, language
        self.shelves = shelves_of(log)
        self._edge = 0
        """The version at which its history ended when it was last seen. Reads go no further."""
        self._held = False
        self._upgrade: Upgraded | None = None
        self._searched = 0
        """The version up to which the upgrade has been looked for."""
        self._speeches: dict[tuple[bool, int], Speech] = {}
        self._furnishing: tuple[int, tuple[Intervention, ...]] = 0, ()
        """The version up to which edits of the setting have been looked for, and those that were found."""
        self.record = named(name, known)
        self.name = self.record.name
        self.stream = stream_of(self.record)
        self.notes = Notes(self.shelves.notes, self.stream)
        self.ancestry = [self.record]
        """This branch, its parent, and so on back to main."""
        while parent := self.ancestry[-1].parent:
            self.ancestry.append(known[parent])

    def parent(self) -> "Branch | None":
        return self.ancestor(self.ancestry[1], self.language) if self.record.parent else None

    def ancestor(self, record: Forked, language: str | None = None) -> "Branch":
        """One of `ancestry`, though its name may have passed to another since."""
        return Branch(self.log, record.name, {each.name: each for each in self.ancestry}, language)

    def head(self) -> int:
        """The last tick that has committed. Steps can still be added to it."""
        if not self._held:
            last = "SELECT max(originator_version) FROM stored_events WHERE originator_id = ?"
            [(day, step)] = self.log.select(
                f"SELECT ({last}), ({last})", f"{self.stream}/ticks", f"{self.stream}/steps"
            )
            self._edge = max(day_end(self.record.at if day is None else day), step or 0, self._edge)
        return tick_before(self._edge)

    def hold(self) -> None:
        """From now on, read the branch as it stands now, whatever is added to it."""
        self.head()
        self._held = True

    def end(self, tick: int | None = None) -> int:
        """The version before which all lies that has been seen of a tick; or with none, all that there is now.

        It is what a note about a tick must be kept under, since the last tick can grow.
        """
        if tick is None or tick > tick_before(self._edge):
            self.head()
        return self._edge if tick is None else min(version_of(tick + 1), self._edge)

    def reached(self, tick: int) -> int:
        """The tick, or the head if that is earlier. Only what has committed may be kept."""
        return tick_before(self.end(tick))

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

    def stretches(self, low: int, high: int) -> list[Stretch]:
        found = []
        for record in self.ancestry:
            own = day_end(record.at)
            if (start := max(low, own)) < high:
                found.append(Stretch(stream_of(record), start, high))
            high = min(high, own)
        return found[::-1]

    def day_seals(self, first: int, last: int) -> list[Sealed]:
        return [
            seal
            for stream, low, high in self.segments(first, last)
            for seal in self.log.records(f"{stream}/ticks", gt=low - 1, lte=high)
        ]

    def day_seal(self, tick: int) -> Sealed:
        if found := self.day_seals(tick, tick):
            return found[0]
        raise files.damaged(self.log.path, f"tick {tick} of '{self.name}' is missing")

    def steps(self, low: int, high: int, **bounds: int) -> list[Stepped]:
        """Those that lie between two versions."""
        return [
            step
            for stream, start, stop in self.stretches(low, high)
            if self.log.has_any(f"{stream}/steps", start)
            for step in self.log.records(f"{stream}/steps", gt=start, lte=stop, **bounds)
        ]

    def seals(self, first: int, last: int) -> list[Sealed]:
        """The last of each tick: its last step's, or else its day's."""
        steps = self.steps(version_of(max(first, 0)), self.end(last))
        return list({seal.tick: seal for seal in (*self.day_seals(first, self.reached(last)), *steps)}.values())

    def seal(self, tick: int) -> Sealed:
        steps = self.steps(day_end(tick), self.end(tick), desc=True, limit=1)
        return steps[0] if steps else self.day_seal(tick)

    def payloads(
        self, first: int, last: int, topics: Collection[str] = (), containing: Collection[str] = ()
    ) -> Iterator[list[bytes]]:
        """Stored events, a page of whole ticks at a time."""
        return self.pages(version_of(max(first, 0)), self.end(last), topics, containing)

    def pages(
        self, low: int, high: int, topics: Collection[str] = (), containing: Collection[str] = ()
    ) -> Iterator[list[bytes]]:
        """The same, between two versions."""
        size = high + 1 if self.log.indexes(topics) else version_of(_SEARCH_TICKS if containing else _PAGE_TICKS)
        for start in range(version_of(tick_before(low + 1)), high, size):
            stretches = self.stretches(max(start, low), min(start + size, high))
            yield [payload for stretch in stretches for payload in self.log.payloads(*stretch, topics, containing)]

    def events(self, first: int, last: int, *types: type[E], mentioning: Collection[str] = ()) -> Iterator[E]:
        """The events of these ticks, in words: all of them, or those of some types, or those that mention some ids."""
        return map(partial(voiced, speech=self.speech), self.logged(first, last, *types, mentioning=mentioning))

    def logged(self, first: int, last: int, *types: type[E], mentioning: Collection[str] = ()) -> Iterator[E]:
        """Like `events`, but as the rules know them: with no words but a god's or a model's."""
        return self.between(version_of(max(first, 0)), self.end(last), *types, mentioning=mentioning)

    def between(self, low: int, high: int, *types: type[E], mentioning: Collection[str] = ()) -> Iterator[E]:
        """Like `logged`, between two versions."""
        topics = [str(kind.__struct_config__.tag) for kind in types if kind is not Event]
        for page in self.pages(low, high, topics, mentioning):
            with self.log.reading():
                yield from map(decode_event, page) if low > 0 else map(self.spoken_in, map(decode_event, page))

    def looked_up(self, first: int, last: int, *types: type[E], mentioning: Collection[str] = ()) -> tuple[E, ...]:
        """Like `logged`, for a few events that will be wanted again."""
        low, high = version_of(max(first, 0)), self.end(last)
        key = low, high, types, tuple(mentioning)
        return self.notes.once(key, lambda: tuple(self.between(low, high, *types, mentioning=mentioning)), len)

    def spoken_in(self, event: E) -> E:
        """A founding with the world's language put back in it. Any other event is left as it is."""
        if isinstance(event, Founded) and (language := self.ancestry[-1].language):
            return replace(event, setting=replace(event.setting, language=language))
        return event

    @property
    def speech(self) -> Speech:
        """A world of format 1 was narrated in English whatever its model spoke, and goes on so."""
        founded, upgrade, edits = self.founding(), self.upgrade(), self._furnishings()
        if (key := (upgrade is not None, len(edits))) not in self._speeches:
            language = self.language or (ENGLISH.code if founded.setup.format == 1 else None)

            def make() -> Speech:
                return Speech(self.setting(), language)

            self._speeches = {key: self.notes.once((Speech, *key, language), make, lambda _: _SPEECH_SIZE)}
        return self._speeches[key]

    def setting(self) -> Setting:
        """As it has been edited by now."""
        return reduce(furnished, self._furnishings(), (self.upgrade() or self.founding()).setting)

    def _furnishings(self) -> tuple[Intervention, ...]:
        """Edits only add names, so the latest speech can say any earlier day."""
        end = self._edge or self.end()
        if self._furnishing[0] < end:
            read, found = max(self._furnishing, self.notes.get(furnished) or self._furnishing, key=itemgetter(0))
            if read < end:
                acts = (event.intervention for event in self.between(read, end, Intervened))
                read, found = end, (*found, *filter(furnishes, acts))
                self.notes.put(furnished, (read, found), len(found))
            self._furnishing = read, found
        return self._furnishing[1]

    def upgrade(self) -> Upgraded | None:
        """The event that carried this branch out of format 1, if there has been one."""
        if self._upgrade is None and self.founding().setup.format == 1 and (end := self.end()) > self._searched:
            # Changes of setup have an index in every file, and the upgrade comes with one.
            changes = self.between(self._searched, end, Configured)
            tick = next((event.tick for event in changes if event.setup.format > 1), None)
            self._upgrade = None if tick is None else next(self.logged(tick, tick, Upgraded), None)
            self._searched = end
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
        if founded := self.notes.once(Founded, lambda: next(self.between(0, day_end(0), Founded), None)):
            return founded
        raise files.damaged(self.log.path, "its founding is missing")

    def arrivals(self) -> list[Event]:
        """Tick 0 up to the moment before anything was planted."""
        return list(takewhile(lambda event: isinstance(event, Founded | Arrived), self.logged(0, 0, Event)))

    def state(self, tick: int, *, from_snapshot: bool = True) -> Village:
        """The village after `tick`, for the caller alone: the nearest snapshot, with the events since folded in."""
        return self.state_at(self.seal(tick), from_snapshot=from_snapshot)

    @collector_paused()
    def state_at(self, seal: Sealed, *, from_snapshot: bool = True) -> Village:
        village = self._snapshot(seal.tick) if from_snapshot else None
        events = self.between(day_end(village.tick if village else -1), seal.end, Event)
        with self._folding():
            village = fold_all(village or begin(self.founding()), events)
        self._check(village, seal)
        return village

    def village(self, tick: int) -> Village:
        """Like `state`, but shared with other readers, so it must never be changed.

        It is folded from the nearest state that has been read. After a short move back, the days on the way are kept.
        """
        seal = self.seal(tick)
        low, start = self._nearest(seal.end)
        if start and low == seal.end:
            return start
        with collector_paused(), self._folding():
            if snapshot := self._snapshot(tick, after=start.tick + _RESTORING_TICKS if start else -1):
                low, start = day_end(snapshot.tick), snapshot
            later = self._shelved(seal.end, version_of(tick + _SHORT_MOVE_TICKS + 1))
            room = self.shelves.states.room if later else 0
            days = states.last_days(start or begin(self.founding()), self.between(low, seal.end, Event), tick, room)
        self._check(days[-1], seal)
        seals = {each.events: each for each in (*self.seals(days[0].tick, tick - 1), seal)}
        for day in days:
            if day.counts.events in seals:
                self.shelve(day, seals[day.counts.events])
        return days[-1]

    def shelve(self, village: Village, seal: Sealed) -> bool:
        """Share the state at a seal, in the place of any earlier one of its tick. Says whether there was room."""
        shelf, size = self.shelves.states, states.size_of(village)
        for key in self._shelved(day_end(seal.tick), seal.end - 1):
            shelf.drop(key)
        shelf.put((self.stretches(seal.end - 1, seal.end)[0].stream, seal.end), village, size)
        return size <= shelf.room

    def _nearest(self, end: int) -> tuple[int, Village | None]:
        """The latest state on the shelf that is no later than this version, and the version that it stands at."""
        latest = max(self._shelved(0, end), key=lambda key: key[1], default=None)
        village: Village | None = self.shelves.states.get(latest)
        return (latest[1], village) if latest and village else (0, None)

    def _shelved(self, low: int, high: int) -> list[tuple[str, int]]:
        """The stream and version of each state that is kept between these. Forks share those of their common past."""
        ends = {stream: range(start + 1, stop + 1) for stream, start, stop in self.stretches(low, high)}
        return [(stream, end) for stream, end in self.shelves.states.listed() if end in ends.get(stream, ())]

    @contextmanager
    def _folding(self) -> Iterator[None]:
        try:
            yield
        except (KeyError, ValueError) as error:
            raise files.damaged(self.log.path, f"an event refers to {error}, which is missing") from error

    def _check(self, village: Village, seal: Sealed) -> None:
        if village.counts.events != seal.events:
            raise files.damaged(self.log.path, f"events are missing by tick {seal.tick}")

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
