"""A branch's inbox. Anyone may append to it, and the branch's one writer takes up what is due."""

from lethe_core.history.branch import Branch
from lethe_core.history.records import Queued
from lethe_core.history.rows import record_row


def post(branch: Branch, entry: Queued) -> None:
    log, stream = branch.log, f"{branch.stream}/inbox"
    with log.writing():
        log.append([record_row(stream, len(entries(branch)) + 1, entry)])


def entries(branch: Branch, after: int = 0) -> list[Queued]:
    return branch.log.records(f"{branch.stream}/inbox", gt=after)


def seen(branch: Branch, head: int) -> int:
    """How many entries the branch had looked at by its head. A parent's inbox is not inherited."""
    return branch.seal(head).inbox if head > branch.record.at else 0


def pending(branch: Branch, head: int) -> list[Queued]:
    looked_at = seen(branch, head)
    return [
        entry
        for number, entry in enumerate(entries(branch), 1)
        if number > looked_at or (entry.tick is not None and entry.tick > head)
    ]
