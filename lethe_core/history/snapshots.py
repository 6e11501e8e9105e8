"""Snapshots: compressed state every few ticks, so that any tick is a short replay away. They can be deleted."""

import msgspec
import zstandard
from eventsourcing.persistence import StoredEvent

from lethe_core.history.records import encode
from lethe_core.history.rows import Row
from lethe_core.village.state import Village

INTERVAL_TICKS = 15
"""More often would take a villager's day past 3 KB on disk; less often would slow a look at the past."""
LONG_REPLAY_VILLAGER_TICKS = 2500
"""A run that ends further than this from a snapshot leaves one at the head, so that a large town opens quickly."""

TOPIC = "village.3"
"""Changed whenever state changes shape or the fold changes meaning. Other snapshots are then ignored."""

_decode = msgspec.json.Decoder(Village).decode


def take(stream: str, village: Village) -> Row:
    packer = zstandard.ZstdCompressor(level=1, write_checksum=True)
    return stream, village.tick, TOPIC, packer.compress(encode(village))


def unpacked(stored: StoredEvent) -> bytes:
    """The state's JSON, or nothing if the snapshot is damaged."""
    try:
        return zstandard.ZstdDecompressor().decompressobj().decompress(stored.state)
    except (zstandard.ZstdError, TypeError):
        return b""


def restore(stored: StoredEvent) -> Village | None:
    """The state, or None if the snapshot is outdated or damaged: the log can always stand in for it."""
    if stored.topic != TOPIC:
        return None
    try:
        return _decode(unpacked(stored))
    except (msgspec.DecodeError, TypeError):
        return None
