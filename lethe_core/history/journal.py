"""A model's replies, kept in the log as they arrive and before their tick commits.

So a resumed tick pays only for what it had not got, and a fork only for what no ancestor was ever told.
"""

from lethe_core.history.branch import Branch
from lethe_core.history.log import Log
from lethe_core.history.pointers import stream_of
from lethe_core.history.records import Replied, version_of
from lethe_core.history.rows import record_row
from lethe_core.village.mind import Reply


def replies(log: Log, stream: str, tick: int) -> list[Reply]:
    stream, before = f"{stream}/replies", version_of(tick) - 1
    if not log.has_any(stream, before):
        return []
    found: list[Replied] = log.records(stream, gt=before, lte=version_of(tick + 1) - 1)
    return [each.reply for each in found]


class LogJournal:
    def __init__(self, branch: Branch) -> None:
        self._branch = branch

    def recall(self, tick: int) -> dict[str, Reply]:
        """An ancestor's replies count even from after the fork point. The nearest ancestor's win."""
        streams = [stream_of(record) for record in reversed(self._branch.ancestry)]
        return {reply.key: reply for stream in streams for reply in replies(self._branch.log, stream, tick)}

    def record(self, tick: int, reply: Reply) -> None:
        log, stream = self._branch.log, f"{self._branch.stream}/replies"
        query = (
            "SELECT max(originator_version) + 1 FROM stored_events "
            "WHERE originator_id = ? AND originator_version >= ? AND originator_version < ?"
        )
        with log.writing():
            [(version,)] = log.select(query, stream, version_of(tick), version_of(tick + 1))
            log.append([record_row(stream, version or version_of(tick), Replied(reply=reply))])


class LooseJournal:
    """For runs that are not logged: it knows what it was given, and keeps what it is told in memory."""

    def __init__(self, known: dict[int, dict[str, Reply]] | None = None) -> None:
        self._known = known or {}

    def recall(self, tick: int) -> dict[str, Reply]:
        return dict(self._known.get(tick, {}))

    def record(self, tick: int, reply: Reply) -> None:
        self._known[tick] = self.recall(tick) | {reply.key: reply}
