"""A branch's inbox. Anyone may append to it, and the branch's one writer takes up what is due."""

from collections.abc import Mapping

from eventsourcing.persistence import StoredEvent

from lethe_core.history.branch import Branch
from lethe_core.history.records import Queued, Withdrawn, decode_stored
from lethe_core.history.rows import payload_of, record_row

Entries = dict[int, Queued | Withdrawn]
"""By their numbers, which begin at 1."""


def post(branch: Branch, *entries: Queued | Withdrawn) -> None:
    """All or none."""
    with branch.log.writing():
        branch.log.append([record_row(_stream(branch), *each) for each in enumerate(entries, length(branch) + 1)])


def length(branch: Branch) -> int:
    query = "SELECT max(originator_version) FROM stored_events WHERE originator_id = ?"
    [(last,)] = branch.log.select(query, _stream(branch))
    return last or 0


def entries(branch: Branch, after: int = 0) -> Entries:
    log, stream = branch.log, _stream(branch)
    return dict(enumerate(log.records(stream, gt=after), after + 1)) if log.has_any(stream, after) else {}


def standing(posted: Mapping[int, Queued | Withdrawn]) -> dict[int, Queued]:
    """Those that none of the others withdraws."""
    gone = {entry.entry for entry in posted.values() if isinstance(entry, Withdrawn)}
    queued = {number: entry for number, entry in posted.items() if isinstance(entry, Queued)}
    return {number: entry for number, entry in queued.items() if number not in gone and entry.follows not in gone}


def seen(branch: Branch, head: int) -> int:
    """How many entries the branch had looked at by its head. A parent's inbox is not inherited."""
    return branch.day_seal(head).inbox if head > branch.record.at else 0


def put_off(branch: Branch, looked_at: int, head: int) -> dict[int, Queued]:
    """Those that it has looked at, and that are due after its head. SQLite picks them, so the rest are not decoded."""
    query = (
        "SELECT * FROM stored_events WHERE originator_id = ? AND originator_version <= ? "
        "AND (topic = 'withdrawn' OR json_extract(CAST(state AS TEXT), '$.tick') > ?) ORDER BY originator_version"
    )
    with branch.log.reading():
        rows = branch.log.select(query, _stream(branch), looked_at, head)
        return standing({row[1]: decode_stored(payload_of(StoredEvent(*row))) for row in rows})


def pending(branch: Branch, head: int) -> dict[int, Queued]:
    looked_at = seen(branch, head)
    return standing({**put_off(branch, looked_at, head), **entries(branch, after=looked_at)})


def _stream(branch: Branch) -> str:
    return f"{branch.stream}/inbox"
