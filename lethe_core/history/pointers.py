"""The list of a world's branches, under the names that they have now."""

from msgspec.structs import replace

from lethe_core import files
from lethe_core.errors import resolve
from lethe_core.history.log import Log
from lethe_core.history.records import BRANCHES, Forked, Labelled, Record
from lethe_core.history.rows import Row, record_row


def stream_of(record: Forked) -> str:
    return f"b{record.number}"


def branches(log: Log) -> list[Forked]:
    """By number. A stored record names its parent as that was called at the time."""
    found: list[Forked] = []
    for record in log.records(BRANCHES):
        if not isinstance(record, Labelled):
            found.append(record)
        elif 0 <= record.number < len(found):
            found = _labelled(found, record)
        else:
            raise files.damaged(log.path, f"it names a branch {record.number} that it does not have")
    return found


def _labelled(records: list[Forked], label: Labelled) -> list[Forked]:
    old = records[label.number]
    former = tuple(name for name in dict.fromkeys((*old.former, old.name)) if name != label.name)
    new = replace(old, name=label.name, hidden=label.hidden, former=former)
    return [new if x is old else replace(x, parent=new.name) if x.parent == old.name else x for x in records]


def named(name: str, known: dict[str, Forked]) -> Forked:
    """A former name still finds its branch, until another takes it."""
    renamed = (record for record in reversed(known.values()) if name in record.former)
    return known.get(name) or next(renamed, None) or known[resolve(name, known, "branch")]


def next_row(log: Log, record: Record) -> Row:
    """Hold the write lock until it is appended."""
    [(count,)] = log.select("SELECT count(*) FROM stored_events WHERE originator_id = ?", BRANCHES)
    return record_row(BRANCHES, count, record)
