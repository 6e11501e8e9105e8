"""Snapshots: compressed state every few ticks, so that any tick is a short replay away. They can be deleted."""

import zlib

import msgspec
from eventsourcing.persistence import StoredEvent

from lethe_core.history.records import encode
from lethe_core.village.state import Village

INTERVAL_TICKS = 10

TOPIC = "village.1"
"""Changed whenever state changes shape or the fold changes meaning. Other snapshots are then ignored."""

_decode = msgspec.json.Decoder(Village).decode


def take(stream: str, village: Village) -> StoredEvent:
    return StoredEvent(stream, village.tick, TOPIC, zlib.compress(encode(village), level=1))


def restore(stored: StoredEvent) -> Village | None:
    """The state, or None if the snapshot is outdated or damaged: the log can always stand in for it."""
    if stored.topic != TOPIC:
        return None
    try:
        return _decode(zlib.decompress(stored.state))
    except (zlib.error, msgspec.DecodeError, TypeError):
        return None
