"""A branch's inbox. Anyone may append to it, and the branch's one writer takes up what is due."""

from eventsourcing.persistence import StoredEvent

from lethe_core.history.branch import Branch
from lethe_core.history.records import Queued, decode_stored
from lethe_core.history.rows import payload_of, record_row


def post(branch: Branch, entry: Queued) -> None:
    with branch.log.writing():
        branch.log.append([record_row(_stream(branch), length(branch) + 1, entry)])


def length(branch: Branch) -> int:
    query = "SELECT max(originator_version) FROM stored_events WHERE originator_id = ?"
    [(last,)] = branch.log.select(query, _stream(branch))
    return last or 0


def entries(branch: Branch, after: int = 0) -> list[Queued]:
    log, stream = branch.log, _stream(branch)
    return log.records(stream, gt=after) if log.has_any(stream, after) else []


def seen(branch: Branch, head: int) -> int:
    """How many entries the branch had looked at by its head. A parent's inbox is not inherited."""
    return branch.seal(head).inbox if head > branch.record.at else 0


def put_off(branch: Branch, looked_at: int, head: int) -> list[Queued]:
    """Those that it has looked at, and that are due after its head. SQLite picks them, so the rest are not decoded."""
    query = (
        "SELECT * FROM stored_events WHERE originator_id = ? AND originator_version <= ? "
        "AND json_extract(CAST(state AS TEXT), '$.tick') > ? ORDER BY originator_version"
    )
    with branch.log.reading():
        rows = branch.log.select(query, _stream(branch), looked_at, head)
        return [decode_stored(payload_of(StoredEvent(*row))) for row in rows]


def pending(branch: Branch, head: int) -> list[Queued]:
    looked_at = seen(branch, head)
    return put_off(branch, looked_at, head) + entries(branch, after=looked_at)


def _stream(branch: Branch) -> str:
    return f"{branch.stream}/inbox"
