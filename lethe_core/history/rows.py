"""Between a record's JSON, its payload, and a row of the log.

A payload opens with its type. A row keeps that in its `topic` column and the other fields in `state`, still as JSON:

    {"type":"went","id":"e3-…",…}    is    topic: went    state: {"id":"e3-…",…}
"""

from eventsourcing.persistence import StoredEvent

from lethe_core.history.records import Stored, encode

Row = tuple[str, int, str, bytes]
"""Stream, version, topic and state. The library's `StoredEvent` takes longer to build than an event does to encode."""

PAYLOAD_SQL = """'{"type":"' || topic || '",' || substr(state, 2)"""

_OPENING = len('{"type":"",')


def row_of(stream: str, version: int, topic: str, payload: bytes) -> Row:
    return stream, version, topic, b"{" + payload[_OPENING + len(topic) :]


def record_row(stream: str, version: int, record: Stored) -> Row:
    return row_of(stream, version, record.type, encode(record))


def payload_of(stored: StoredEvent) -> bytes:
    return b'{"type":"%b",%b' % (stored.topic.encode(), stored.state[1:])
