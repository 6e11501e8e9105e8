"""The measures of any ticks, worked out when someone looks.

A writer leaves a reading with each snapshot, or with every tick if it is asked to. The rest are found by replay, and
go into the stream's notebook. A tick's measures are of the day's own end, before any steps.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise

import msgspec

from lethe_core import files
from lethe_core.collector import collector_paused
from lethe_core.history import snapshots
from lethe_core.history.branch import Branch
from lethe_core.history.pointers import stream_of
from lethe_core.history.records import day_end
from lethe_core.history.writer import Observer
from lethe_core.village.events import Event
from lethe_core.village.fold import fold_all
from lethe_core.village.state import Village
from lethe_projections.analytics.measures import Measures, measure
from lethe_projections.analytics.notebook import notebook_of

OBSERVER = Observer("measures.4", lambda village: msgspec.json.encode(measure(village)))
"""The topic is changed whenever a measure is, so that older readings are taken again."""

_decode = msgspec.json.Decoder(Measures).decode
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError)


@collector_paused()
def series(branch: Branch, ticks: Sequence[int]) -> list[Measures]:
    """`ticks` are in order."""
    found: dict[int, Measures] = {}
    for tick, reading in branch.readings(ticks, OBSERVER.topic).items():
        with suppress(*_UNREADABLE):
            found[tick] = _decode(reading)
    if missing := sorted({*ticks} - found.keys()):
        owners = {stream_of(record): record for record in branch.ancestry}
        for stream, first, last in branch.segments(missing[0], missing[-1]):
            if own := [tick for tick in missing if first <= tick <= last]:
                owner = branch if stream == branch.stream else branch.ancestor(owners[stream])
                found |= zip(own, map(_decode, _noted(owner, own)), strict=True)
    return [found[tick] for tick in ticks]


def measures_of(branch: Branch, village: Village) -> Measures:
    """Of a state that is in hand. A server's clock leaves a reading of every tick, which is quicker still."""
    with suppress(KeyError, *_UNREADABLE):
        return _decode(branch.readings([village.tick], OBSERVER.topic)[village.tick])
    has_steps = village.counts.events > branch.day_seal(village.tick).events
    return series(branch, [village.tick])[0] if has_steps else measure(village)


def _noted(branch: Branch, ticks: Sequence[int]) -> list[bytes]:
    """The readings of some of the branch's own ticks."""
    notebook = notebook_of(branch, OBSERVER.topic)
    known = {tick: notebook.readings[tick] for tick in ticks if tick in notebook.readings}
    note(branch, new := replay(branch, [tick for tick in ticks if tick not in known]))
    notebook.save(branch)
    return [known.get(tick) or new[tick] for tick in ticks]


def unread(branch: Branch, ticks: Sequence[int]) -> set[int]:
    """Those of the branch's own ticks that would take a replay."""
    missing = {*ticks} - branch.readings(ticks, OBSERVER.topic).keys()
    return missing and missing.difference(notebook_of(branch, OBSERVER.topic).readings.copy())


@collector_paused()
def replay(branch: Branch, ticks: Sequence[int]) -> dict[int, bytes]:
    return {village.tick: OBSERVER.read(village) for run in _runs(ticks) for village in _replayed(branch, run)}


def note(branch: Branch, readings: dict[int, bytes]) -> None:
    if readings:
        last = max(readings)
        events_a_tick = branch.seal(last).events // (last + 1)
        notebook_of(branch, OBSERVER.topic).add(readings, len(readings) * events_a_tick)


def _runs(ticks: Sequence[int]) -> Iterator[Sequence[int]]:
    """The ticks, parted wherever a snapshot is a shorter way to the next one than a replay."""
    gaps = (at for at, (tick, later) in enumerate(pairwise(ticks), 1) if later - tick > snapshots.INTERVAL_TICKS)
    return (ticks[start:end] for start, end in pairwise([0, *gaps, len(ticks)]) if start < end)


def _replayed(branch: Branch, ticks: Sequence[int]) -> Iterator[Village]:
    """The village after each of the days. It is one object, changed in place."""
    first = branch.day_seal(ticks[0])
    if len(ticks) == 1 and branch.seal(first.tick) == first:
        yield branch.village(first.tick)
        return
    yield (village := branch.state_at(first))
    wanted, events = set(ticks[1:]), branch.between(first.end, day_end(ticks[-1]), Event)
    for seal in branch.day_seals(first.tick + 1, ticks[-1]):
        try:
            fold_all(village, islice(events, max(seal.events - village.counts.events, 0)))
        except (KeyError, ValueError) as error:
            raise files.damaged(branch.log.path, f"an event refers to {error}, which is missing") from error
        if (village.tick, village.counts.events) != (seal.tick, seal.events):
            raise files.damaged(branch.log.path, f"events are missing by tick {seal.tick}")
        if seal.tick in wanted:
            yield village
    if village.tick != ticks[-1]:
        raise files.damaged(branch.log.path, f"tick {ticks[-1]} of '{branch.name}' is missing")
