"""Snapshots: state in compressed MessagePack every few ticks, so that any tick is a short replay away. Disposable."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, zip_longest

import msgspec
import zstandard
from eventsourcing.persistence import StoredEvent
from msgspec.structs import replace

from lethe_core.history.packing import FRAME_FAULTS
from lethe_core.history.rows import Row
from lethe_core.village.state import Village, Villager

INTERVAL_TICKS = 15
"""Snapshots are then a sixth of the file. Less often would slow a look at the past."""
LONG_REPLAY_VILLAGER_TICKS = 2500
"""A run that ends further than this from a snapshot leaves one at the head, so that a large town opens quickly."""
LONG_REPLAY_TICKS = 3
"""A shorter replay is quicker than taking a snapshot, however large the town."""

TOPIC = "village.10"
"""Changed whenever state changes shape or the fold changes meaning. Other snapshots are then ignored."""

_VILLAGERS_A_PART = 250
"""A snapshot is a list of parts, each compressed alone, so that a large town is never in memory twice over."""

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Village).decode
_decode_villagers = msgspec.msgpack.Decoder(dict[str, Villager]).decode
_decode_frames = msgspec.msgpack.Decoder(list[bytes]).decode
_FAULTS = (*FRAME_FAULTS, msgspec.DecodeError, TypeError, StopIteration)
_PACKING = zstandard.ZstdCompressionParameters.from_level(1, window_log=22, hash_log=16, write_checksum=True)
"""It looks further back than the level's own, since neighbours hold the same stories."""


def is_long_replay(village: Village, ticks: int) -> bool:
    return ticks >= LONG_REPLAY_TICKS and ticks * len(village.villagers) > LONG_REPLAY_VILLAGER_TICKS


def take(stream: str, village: Village) -> Row:
    packer = zstandard.ZstdCompressor(compression_params=_PACKING)
    return stream, village.tick, TOPIC, _encode(list(map(packer.compress, _parts_of(village))))


def restore(stored: StoredEvent) -> Village | None:
    """The state, or None if the snapshot is outdated or damaged: the log can always stand in for it."""
    with suppress(*_FAULTS):
        parts = _stored_parts(stored)
        village = _decode(next(parts))
        for part in parts:
            village.villagers |= _decode_villagers(part)
        return village
    return None


def holds(stored: StoredEvent, village: Village) -> bool:
    """Whether it is a snapshot of this state. That nearly always has the same bytes, which saves decoding it."""
    with suppress(*_FAULTS):
        if _are_parts_of(village, _stored_parts(stored)):
            return True
    restored = restore(stored)
    return restored is not None and _are_parts_of(village, _parts_of(restored))


def _parts_of(village: Village) -> Iterator[bytes]:
    villagers = iter(village.villagers.items())
    yield _encode(replace(village, villagers=dict(islice(villagers, _VILLAGERS_A_PART))))
    while some := dict(islice(villagers, _VILLAGERS_A_PART)):
        yield _encode(some)


def _stored_parts(stored: StoredEvent) -> Iterator[bytes]:
    return map(zstandard.decompress, _decode_frames(stored.state) if stored.topic == TOPIC else ())


def _are_parts_of(village: Village, parts: Iterator[bytes]) -> bool:
    return all(ours == theirs for ours, theirs in zip_longest(_parts_of(village), parts))
