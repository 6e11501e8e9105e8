"""Checking a branch's own stream event by event, and replaying it from nothing but the log."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from lethe_core.errors import StorageError
from lethe_core.history.branch import Branch
from lethe_core.history.log import Log
from lethe_core.history.records import (
    CHECK_BYTES,
    EVENTS_PER_DAY,
    Sealed,
    Stepped,
    chain,
    checks_of,
    day_end,
    decode_event,
    decode_stored,
    version_of,
)
from lethe_core.village.catalogue import TAGS
from lethe_core.village.events import Event
from lethe_core.village.fold import begin, fold
from lethe_core.village.state import Village

_TOPICS = {kind: tag.encode() for kind, tag in TAGS.items()}


class DamageError(StorageError):
    """Where a log is first wrong. `seq` counts the branch's events from 1, as the `events` table does."""

    def __init__(self, branch: str, tick: int, seq: int | None, what: str) -> None:
        where = f"event {seq:,}, on tick {tick}" if seq else f"tick {tick}"
        super().__init__(f"Branch '{branch}', {where}: {what}.")
        self.branch, self.tick, self.seq = branch, tick, seq


class _Rows(NamedTuple):
    versions: list[int]
    topics: list[bytes]
    payloads: list[bytes]


def replay(branch: Branch, head: int, after: int = -1) -> Iterator[Village]:
    """The village as each of the branch's own days up to `head` left it. It is one object, changed in place.

    Its steps are folded in before the next day, or the end. To begin `after` one of the days is to take the snapshots
    up to there on trust.
    """
    at = max(after, branch.record.at)
    auditor = _Auditor(branch, at)
    seals = _runs(branch.log, f"{branch.stream}/ticks", range(at + 1, head + 2))
    halves = _runs(branch.log, branch.stream, range(day_end(at), version_of(head + 1) + 1, EVENTS_PER_DAY))
    steps: dict[int, list[Stepped]] = defaultdict(list)
    for step in branch.steps(day_end(at), branch.end(head)):
        steps[step.tick].append(step)
    if at >= 0:
        auditor.check_steps(steps[at], next(halves))
    for tick, sealing in zip(range(at + 1, head + 1), seals, strict=True):
        yield auditor.check(_seal(branch, tick, sealing), version_of(tick), next(halves))
        auditor.check_steps(steps[tick], next(halves))


class _Auditor:
    def __init__(self, branch: Branch, at: int) -> None:
        self._branch = branch
        self._seal = branch.day_seal(at) if at >= 0 else Sealed(tick=at, digest="", events=0, checks=b"")
        self._village = branch.state_at(self._seal, from_snapshot=at > branch.record.at) if at >= 0 else None

    def check(self, seal: Sealed, first: int, rows: _Rows) -> Village:
        """Fold the rows of one day or step, which should begin at the `first` version."""
        branch, tick, before = self._branch, seal.tick, self._seal.events
        _check_rows(branch, seal, first, rows, before)
        if chain(self._seal.digest, rows.payloads) != seal.digest or before + len(rows.payloads) != seal.events:
            raise DamageError(branch.name, tick, None, "its events do not match its digest")
        village = self._village
        for place, payload in enumerate(rows.payloads):
            try:
                event: Event = decode_event(payload)
                if _TOPICS[type(event)] != rows.topics[place]:
                    raise _altered(branch, tick, place, before, rows)
                village = village or begin(branch.spoken_in(event))  # type: ignore[arg-type]
                fold(village, event)
                village.params  # noqa: B018  (raises if they are not valid)
            except (msgspec.DecodeError, AttributeError, KeyError, ValueError) as error:
                raise DamageError(branch.name, tick, before + place + 1, f"it cannot be replayed ({error})") from error
        if village is None or village.tick != tick:
            raise DamageError(branch.name, tick, None, "its events belong to another tick")
        self._seal, self._village = seal, village
        return village

    def check_steps(self, steps: Sequence[Stepped], rows: _Rows) -> None:
        branch, start = self._branch, 0
        for step in steps:
            end = bisect_left(rows.versions, step.end)
            own = _Rows(rows.versions[start:end], rows.topics[start:end], rows.payloads[start:end])
            self.check(step, self._seal.end, own)
            logged = b"".join(own.payloads)
            if not all(key.encode() in logged for key in step.acts):
                raise DamageError(branch.name, step.tick, None, "a step's seal names an act that is not in it")
            start = end
        if rows.versions[start:] and not branch.log.has_any(f"{branch.stream}/steps", rows.versions[-1]):
            raise DamageError(branch.name, self._seal.tick, self._seal.events + 1, "its step's seal is missing")


def _runs(log: Log, stream: str, bounds: range) -> Iterator[_Rows]:
    """A stream's rows from each of these versions up to the next, read a page at a time."""
    pages = log.pages(stream, bounds.start, bounds[-1], others=["CAST(originator_version AS INT)", "topic"])
    versions: list[int] = []
    topics: list[bytes] = []
    payloads: list[bytes] = []
    for bound in bounds[1:]:
        while (not versions or versions[-1] < bound) and (page := next(pages, None)):
            versions += map(int, page.others[0])
            topics += page.others[1]
            payloads += page.payloads
        end = bisect_left(versions, bound)
        yield _Rows(versions[:end], topics[:end], payloads[:end])
        del versions[:end], topics[:end], payloads[:end]


def _seal(branch: Branch, tick: int, rows: _Rows) -> Sealed:
    try:
        [seal] = map(decode_stored, rows.payloads)
    except (msgspec.DecodeError, ValueError):
        seal = None
    if type(seal) is not Sealed or seal.tick != tick:
        raise DamageError(branch.name, tick, None, "its seal is missing or cannot be read")
    return seal


def _check_rows(branch: Branch, seal: Sealed, first: int, rows: _Rows, before: int) -> None:
    count, checks = len(rows.versions), checks_of(rows.payloads)
    if checks == seal.checks and rows.versions == list(range(first, first + count)):
        return
    for place in range(max(count, len(seal.checks) // CHECK_BYTES)):
        if place >= count or rows.versions[place] != first + place:
            raise DamageError(branch.name, seal.tick, before + place + 1, "it is missing")
        own = slice(place * CHECK_BYTES, (place + 1) * CHECK_BYTES)
        if checks[own] != seal.checks[own] or not rows.payloads[place]:
            raise _altered(branch, seal.tick, place, before, rows)


def _altered(branch: Branch, tick: int, place: int, before: int, rows: _Rows) -> DamageError:
    onward = "FROM stored_events WHERE originator_id = ? AND originator_version >= ? ORDER BY originator_version"
    [(rowid,)] = branch.log.select(f"SELECT rowid {onward} LIMIT 1", branch.stream, rows.versions[place])
    topic = rows.topics[place].decode(errors="replace")
    what = f"this '{topic}' event (row {rowid} of stored_events) is not what was written"
    return DamageError(branch.name, tick, before + place + 1, what)
