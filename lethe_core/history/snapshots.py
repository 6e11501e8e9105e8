"""Snapshots: state in compressed MessagePack every few ticks, so that any tick is a short replay away. Disposable."""

import msgspec
import zstandard
from eventsourcing.persistence import StoredEvent

from lethe_core.history.packing import FRAME_FAULTS
from lethe_core.history.rows import Row
from lethe_core.village.state import Village

INTERVAL_TICKS = 15
"""Snapshots are then a sixth of the file. Less often would slow a look at the past."""
LONG_REPLAY_VILLAGER_TICKS = 2500
"""A run that ends further than this from a snapshot leaves one at the head, so that a large town opens quickly."""
LONG_REPLAY_TICKS = 3
"""A shorter replay is quicker than taking a snapshot, however large the town."""

TOPIC = "village.4"
"""Changed whenever state changes shape or the fold changes meaning. Other snapshots are then ignored."""

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Village).decode
_PACKING = zstandard.ZstdCompressionParameters.from_level(1, window_log=22, hash_log=16, write_checksum=True)
"""It looks further back than the level's own, since neighbours hold the same stories."""


def is_long_replay(village: Village, ticks: int) -> bool:
    return ticks >= LONG_REPLAY_TICKS and ticks * len(village.villagers) > LONG_REPLAY_VILLAGER_TICKS


def take(stream: str, village: Village) -> Row:
    packer = zstandard.ZstdCompressor(compression_params=_PACKING)
    return stream, village.tick, TOPIC, packer.compress(_encode(village))


def restore(stored: StoredEvent) -> Village | None:
    """The state, or None if the snapshot is outdated or damaged: the log can always stand in for it."""
    try:
        return _decode(_unpacked(stored))
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None


def holds(stored: StoredEvent, village: Village) -> bool:
    """Whether it is a snapshot of this state. That nearly always has the same bytes, which saves decoding it."""
    state = _encode(village)
    return _unpacked(stored) == state or _encode(restore(stored)) == state


def _unpacked(stored: StoredEvent) -> bytes:
    try:
        return zstandard.decompress(stored.state) if stored.topic == TOPIC else b""
    except (*FRAME_FAULTS, TypeError):
        return b""
