"""Rebuilding a world from its log, and checking everything derived against the result."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from itertools import product, starmap
from typing import TypeVar

import pyarrow as pa
import pyarrow.parquet as pq

from lethe_core.collector import collector_paused
from lethe_core.errors import StorageError
from lethe_core.history import audit, recording, snapshots
from lethe_core.history.branch import Branch
from lethe_core.history.log import Log
from lethe_core.language.packs import PACKS
from lethe_core.village.state import Village
from lethe_projections import crew
from lethe_projections.analytics import notebook, parts, tables
from lethe_projections.analytics.definitions import needs_of
from lethe_projections.analytics.folder import folder_of
from lethe_projections.analytics.series import OBSERVER
from lethe_projections.views.branches import every_branch
from lethe_projections.views.code import rules_used
from lethe_projections.views.view import View
from lethe_projections.views.village import village_view

T = TypeVar("T")

LEAST_PARTS_A_HAND = 8
"""Fewer are replayed before a new process has started."""

_COUNTED = {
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
_AMENDING = ("rehearsed", "belief_confirmed", "beliefs_shaken", "consolidated")
"""These are many, and change a row of those tables but never add one."""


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
    remarks: tuple[str, ...] = ()
    """What could and could not be checked of the users' rules that made its days."""


class _Aside(ThreadPoolExecutor):
    """One other thread. Work that nobody waits for any more, as after Ctrl-C, ends at its next step."""

    def __init__(self) -> None:
        super().__init__(1)
        self._wanted = True

    def steps(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            if not self._wanted:
                raise CancelledError
            yield item

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._wanted = False
        super().shutdown(wait, cancel_futures=cancel_futures)


def verify(log: Log) -> Verdict:
    """What SQLite and DuckDB can check by themselves is done beside the replay, on another thread."""
    with _Aside() as aside:
        integrity = aside.submit(log.select, "PRAGMA integrity_check(3)")
        branches = every_branch(log)
        found, events = _check_all(branches, aside)
    faults = [row[0] for row in integrity.result() if row[0] != "ok"]
    problems = [*(Problem(message=f"SQLite reports: {fault}", derived=False) for fault in faults), *found]
    remarks = () if problems else _of_own_rules(branches)
    return Verdict(ok=not problems, branches=len(branches), events=events, problems=tuple(problems), remarks=remarks)


def _of_own_rules(branches: Sequence[Branch]) -> tuple[str, ...]:
    used = [each for branch in branches for each in rules_used(branch) if each.versions]
    said = (each.remark or f"The {each.kind} '{each.name}' is loaded, and is the code that last ran." for each in used)
    scope = "What users' rules did was replayed from the log. They were not run, so it was not checked against them."
    return (scope, *dict.fromkeys(said)) if used else ()


def _check_all(branches: Sequence[Branch], aside: _Aside) -> tuple[list[Problem], int]:
    """Gives the number of events too."""
    problems, events = [], 0
    broken: dict[str | None, int] = {}
    for branch in branches:
        if any(broken.get(record.parent, record.at + 1) <= record.at for record in branch.ancestry):
            continue  # it inherits damage that has been reported already
        try:
            branch.hold()
            head = branch.head()
            problems += _check(branch, head, aside)
            events += branch.seal(head).events - _inherited(branch)
        except audit.DamageError as error:
            broken[branch.name] = error.tick
            where = {"branch": error.branch, "tick": error.tick, "seq": error.seq}
            problems.append(Problem(message=str(error), derived=False, **where))  # type: ignore[arg-type]
        except StorageError as error:
            problems.append(Problem(message=str(error), derived=False, branch=branch.name))
    return problems, events


def _inherited(branch: Branch) -> int:
    return branch.day_seal(branch.record.at).events if branch.record.at >= 0 else 0


def _check(branch: Branch, head: int, aside: _Aside) -> list[Problem]:
    sizes = aside.submit(_table_sizes, branch, head, aside)
    problems: list[Problem] = []
    village = _replay_in_shares(branch, head)
    if village is None:
        village, problems = _replay(branch, branch.record.at, head)
    if problems:
        return problems
    if village_view(branch, branch.state(head)) != village_view(branch, village):
        problems.append(_wrong(branch, "the view of the village", head))
    miscounted = (table for table, size in sizes.result().items() if size != getattr(village.counts, _COUNTED[table]))
    return problems + [_wrong(branch, f"the {table} table", head) for table in miscounted]


def _wrong(branch: Branch, what: str, tick: int) -> Problem:
    message = f"Branch '{branch.name}', tick {tick}: {what} does not match the log."
    return Problem(message=message, derived=True, branch=branch.name, tick=tick)


@collector_paused()
def _replay(branch: Branch, after: int, last: int) -> tuple[Village, list[Problem]]:
    """The village at the end of some of the branch's own ticks, and all that was kept of them and is wrong."""
    problems, village, kept = [], None, _Kept(branch, range(after + 1, last + 1))
    for village in audit.replay(branch, last, after):
        problems += [_wrong(branch, what, village.tick) for what in kept.stale(village)]
    problems += [_wrong(branch, f"the table file {name}", tick) for name, tick in _stale_parts(branch, after, last)]
    return village or branch.state(last, from_snapshot=False), problems


def _replay_in_shares(branch: Branch, head: int) -> Village | None:
    """The village at the head, if a long history was shared among the cores and none of them found any fault.

    Each share starts from a snapshot that an earlier one checks, so together they are one replay. A fault spoils that,
    and is left for a plain replay to place.
    """
    with suppress(StorageError):
        spans = [part.span for part in parts.plan(branch, head)]
        *others, own = crew.divided(branch.log, spans, LEAST_PARTS_A_HAND)
        if others:
            shares = [(branch.name, share[0].first - 1, share[-1].last) for share in others]
            with crew.at_work(branch.log, _is_sound, shares) as results:
                village, problems = _replay(branch, own[0].first - 1, head)
                return village if not problems and all(results) else None
    return None


def _is_sound(log: Log, share: tuple[str, int, int]) -> bool:
    name, after, last = share
    return not _replay(Branch(log, name), after, last)[1]


class _Kept:
    """A branch's snapshots and readings. Missing ones, and those of another version, are no fault: they are unused."""

    def __init__(self, branch: Branch, ticks: range) -> None:
        self._branch = branch
        self._snapshots = set(_snapshot_ticks(branch))
        self._readings = branch.readings(ticks, OBSERVER.topic), notebook.Notebook(branch, OBSERVER.topic).readings

    def stale(self, village: Village) -> Iterator[str]:
        tick, branch = village.tick, self._branch
        if tick in self._snapshots:
            for row in branch.log.derived_rows(branch.stream, gt=tick - 1, lte=tick):
                if not snapshots.holds(row, village):
                    yield "its snapshot"
        readings = {kept[tick] for kept in self._readings if tick in kept}
        if readings and readings != {OBSERVER.read(village)}:
            yield "its row of measures"


def _snapshot_ticks(branch: Branch) -> Iterator[int]:
    if branch.log.derived_rows(branch.stream, limit=1):  # or else there may be no such table
        query = "SELECT originator_version FROM stored_snapshots WHERE originator_id = ? AND topic = ?"
        yield from (tick for (tick,) in branch.log.select(query, branch.stream, snapshots.TOPIC))


def _stale_parts(branch: Branch, after: int, last: int) -> Iterator[tuple[str, int]]:
    """In any language that the world has been queried in."""
    readers = [Branch(branch.log, branch.name, language=pack.code) for pack in PACKS]
    spans = [part.span for part in parts.plan(branch, last) if part.span.first > after and part.file]
    for part in starmap(parts.Part, product(readers, spans)):
        if (file := part.file) and file.exists():
            try:
                same = pq.ParquetFile(file).read().equals(part.read())
            except (pa.ArrowException, OSError):
                same = False
            if not same:
                yield file.name, part.span.first


def _table_sizes(branch: Branch, head: int, aside: _Aside) -> dict[str, int]:
    """No sentence is needed to count rows."""
    needs = needs_of(_COUNTED)
    log = parts.wordless(branch, head, [kind for kind in needs.types if kind not in _AMENDING])
    with tables.over({branch: head}, aside.steps(log), [], needs) as connection:
        counted = aside.steps(_COUNTED)
        return {table: connection.execute(f"SELECT count(*) FROM {table}").fetchall()[0][0] for table in counted}


def repair(log: Log) -> None:
    """Throw away everything derived, and make the snapshots and measures again."""
    if log.file:
        shutil.rmtree(folder_of(log.file), ignore_errors=True)
    log.execute("DROP TABLE IF EXISTS stored_snapshots", *log.derived.create_table_statements)
    for branch in every_branch(log):
        recording.rebuild_derived(branch, OBSERVER)
