"""Between a record's JSON, its payload, and a row of the log.

An event's `state` is its payload, packed. Any other record's is plain JSON, as is that of an event stored in format 1,
and leaves out the type and an event's tick, which the row has in its `topic` and its version:

    {"type":"went","tick":3,"id":"e3-…",…}    is    version: 3 × 2²⁴ + …    topic: went    state: {"id":"e3-…",…}
"""

from collections.abc import Iterable
from itertools import count, repeat

from eventsourcing.persistence import StoredEvent

from lethe_core.history.packing import FIRST_BYTE, packed
from lethe_core.history.records import EVENTS_PER_TICK, Record, encode

Row = tuple[str, int, str, bytes | bytearray]
"""Stream, version, topic and state. The library's `StoredEvent` takes longer to build than an event does to encode."""

PAYLOAD_SQL = f"""
    CASE WHEN state BETWEEN x'{FIRST_BYTE:x}' AND x'{FIRST_BYTE + 1:x}' THEN state
    ELSE '{{"type":"' || topic || '",' || CASE WHEN originator_id GLOB 'b*[0-9]'
        THEN '"tick":' || (originator_version / {EVENTS_PER_TICK}) || ',' ELSE '' END || substr(state, 2) END
"""
"""Any row's payload, packed or not."""


def event_rows(stream: str, first_version: int, topics: Iterable[str], payloads: list[bytes]) -> list[Row]:
    return list(zip(repeat(stream), count(first_version), topics, packed(payloads)))


def record_row(stream: str, version: int, record: Record) -> tuple[str, int, str, bytes]:
    return stream, version, record.type, b"{" + encode(record).partition(b",")[2]


def payload_of(stored: StoredEvent) -> bytes:
    """Of a record that is not an event."""
    return f'{{"type":"{stored.topic}",'.encode() + stored.state[1:]
