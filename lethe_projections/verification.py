"""Rebuilding a world from its log, and checking everything derived against the result."""

import shutil
from collections.abc import Iterator

import pyarrow as pa
import pyarrow.parquet as pq

from lethe_core.errors import StorageError
from lethe_core.history import audit, recording, snapshots
from lethe_core.history.branch import Branch
from lethe_core.history.log import Log
from lethe_core.history.records import encode
from lethe_core.village.state import Village
from lethe_projections.analytics import notebook, parts, tables
from lethe_projections.analytics.series import OBSERVER
from lethe_projections.views.branches import every_branch
from lethe_projections.views.view import View
from lethe_projections.views.village import village_view

_COUNTED = {
    "events": "events",
    "villagers": "villagers",
    "happenings": "happenings",
    "memories": "memories",
    "distortions": "distortions",
    "gossip": "gossip_hops",
    "beliefs": "beliefs",
    "doctrines": "doctrines",
    "lies": "lies",
    "inquiries": "inquiries",
    "sects": "sects",
    "rites": "rites_kept",
    "prophecies": "prophecies",
}


class Problem(View, frozen=True, kw_only=True):
    message: str
    derived: bool
    """True if only something rebuildable is wrong, and false if the log itself is."""
    branch: str | None = None
    tick: int | None = None
    seq: int | None = None


class Verdict(View, frozen=True, kw_only=True):
    ok: bool
    branches: int
    events: int
    problems: tuple[Problem, ...]


def verify(log: Log) -> Verdict:
    faults = [row[0] for row in log.select("PRAGMA integrity_check(3)") if row[0] != "ok"]
    problems = [Problem(message=f"SQLite reports: {fault}", derived=False) for fault in faults]
    branches, events = every_branch(log), 0
    broken: dict[str | None, int] = {}
    for branch in branches:
        if any(broken.get(record.parent, record.at + 1) <= record.at for record in branch.ancestry):
            continue  # it inherits damage that has been reported already
        try:
            head = branch.head()
            problems += _check(branch, head)
            events += branch.seal(head).events - (branch.seal(branch.record.at).events if branch.record.at >= 0 else 0)
        except audit.DamageError as error:
            broken[branch.name] = error.tick
            where = {"branch": error.branch, "tick": error.tick, "seq": error.seq}
            problems.append(Problem(message=str(error), derived=False, **where))  # type: ignore[arg-type]
        except StorageError as error:
            problems.append(Problem(message=str(error), derived=False, branch=branch.name))
    return Verdict(ok=not problems, branches=len(branches), events=events, problems=tuple(problems))


def _check(branch: Branch, head: int) -> list[Problem]:
    def wrong(what: str, tick: int) -> Problem:
        message = f"Branch '{branch.name}', tick {tick}: {what} does not match the log."
        return Problem(message=message, derived=True, branch=branch.name, tick=tick)

    problems, village = [], None
    for village in audit.replay(branch, head):
        problems += [wrong(what, village.tick) for what in _stale_rows(branch, village)]
    village = village or branch.state(head, from_snapshot=False)
    problems += [wrong(f"the table file {name}", tick) for name, tick in _stale_parts(branch, head)]
    if problems:
        return problems
    if village_view(branch, branch.state(head)) != village_view(branch, village):
        problems.append(wrong("the view of the village", head))
    with tables.connect([branch], head) as connection:
        for table, total in _COUNTED.items():
            if connection.execute(f"SELECT count(*) FROM {table}").fetchone() != (getattr(village.counts, total),):
                problems.append(wrong(f"the {table} table", head))
    return problems


def _stale_rows(branch: Branch, village: Village) -> Iterator[str]:
    """Missing rows, and rows from another version, are no fault: they are never used."""
    tick = village.tick
    for row in branch.log.derived_rows(branch.stream, gt=tick - 1, lte=tick):
        if row.topic == snapshots.TOPIC and encode(snapshots.restore(row)) != encode(village):
            yield "its snapshot"
    noted = notebook.notebook_of(branch, OBSERVER.topic).readings
    readings = {branch.readings([tick], OBSERVER.topic).get(tick), noted.get(tick)} - {None}
    if readings and readings != {OBSERVER.read(village)}:
        yield "its row of measures"


def _stale_parts(branch: Branch, head: int) -> Iterator[tuple[str, int]]:
    for part in parts.plan(branch, head):
        for table in ("log", "readings"):
            if (file := part.file(table)) and file.exists():
                try:
                    same = pq.ParquetFile(file).read().equals(part.read(table))
                except (pa.ArrowException, OSError):
                    same = False
                if not same:
                    yield file.name, part.first


def repair(log: Log) -> None:
    """Throw away everything derived, and make the snapshots and measures again."""
    if log.path:
        shutil.rmtree(parts.folder_of(log.path), ignore_errors=True)
    notebook.forget(log)
    log.execute("DROP TABLE IF EXISTS stored_snapshots", *log.derived.create_table_statements)
    for branch in every_branch(log):
        recording.rebuild_derived(branch, OBSERVER)
