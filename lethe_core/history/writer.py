"""The one writer of a branch's days. A day's events, seal, snapshot and reading commit together or not at all."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from lethe_core.collector import collector_paused
from lethe_core.history import inbox, pointers, snapshots, world_file
from lethe_core.history.agenda import Agenda
from lethe_core.history.branch import Branch
from lethe_core.history.draft import Draft, Faculties
from lethe_core.history.formats import one
from lethe_core.history.log import Log
from lethe_core.history.records import MAIN, Forked, Stepped, Withdrawn, day_end
from lethe_core.history.rows import Row
from lethe_core.history.stepping import Ledger
from lethe_core.village.events import Event, Founded
from lethe_core.village.fold import begin, fold_all
from lethe_core.village.state import Village
from lethe_core.village.tick import open_world, tick


class Observer(NamedTuple):
    """Takes a reading of the village with each snapshot. Readings are kept with the snapshots, and as disposable."""

    topic: str
    read: Callable[[Village], bytes]
    daily: bool = False
    """Whether to take one after every tick."""


class Writer:
    def __init__(self, branch: Branch, faculties: Faculties, observer: Observer, village: Village | None) -> None:
        head = branch.head()
        self.branch = branch
        self.seal = branch.seal(head)
        is_current = village and (village.tick, village.counts.events) == (head, self.seal.events)
        self.village = village if village and is_current else branch.state_at(self.seal)
        self._faculties, self._observer = faculties, observer
        self._agenda = Agenda(branch.record, branch.founding(), branch.parent(), head + 1)
        self._ledger = Ledger(day_end(branch.record.at))
        self._seen = inbox.seen(branch, head)
        self._waiting = inbox.put_off(branch, self._seen, head) if self._seen else {}

    @collector_paused()
    def advance(self) -> list[Event]:
        """Commit one more tick. If this raises, the log is at a whole tick and this writer must be dropped.

        A step or a withdrawal does not wait for the day in hand, but overtakes it. The day is then made again with the
        file locked, so that it cannot be overtaken twice. A model's replies are in the journal by then.
        """
        if (events := self._attempt()) is None:
            with self.branch.log.writing():
                self.village = self.branch.state_at(self.seal)
                events = self._attempt()
        return events or []

    def _attempt(self) -> list[Event] | None:
        """None if it was overtaken, which leaves the village a day ahead of the log."""
        self._take_in_steps()
        village, branch, today = self.village, self.branch, self.village.tick + 1
        arrived = inbox.entries(branch, after=self._seen)
        waiting, seen = inbox.standing({**self._waiting, **arrived}), self._seen + len(arrived)
        due = {number: entry.intervention for number, entry in waiting.items() if (entry.tick or 0) <= today}
        inputs = self._agenda.inputs(today, village, list(due.values()))
        if inputs.upgrade:
            one.announce()

        mind, embedder, rules = self._faculties(inputs.setup)
        events = tick(village, inputs, mind, embedder, rules)

        draft = Draft(branch.log, branch.record, self.seal)
        draft.add_day(village, events, seen, rules)
        derived = derive(branch.stream, village, self._observer)
        if steps := self._agenda.steps.get(today):
            for step in map(self._ledger.read_on(branch).undone, steps):
                events += draft.add_step(village, step, self._faculties)
        with branch.log.writing():
            late = inbox.entries(branch, after=seen).values() if due else ()
            if self._has_new_steps() or any(isinstance(each, Withdrawn) and each.entry in due for each in late):
                return None
            branch.log.append(draft.rows, derived)
        self.seal, self._seen = draft.seal, seen
        self._waiting = {number: entry for number, entry in waiting.items() if number not in due}
        return events

    def _has_new_steps(self) -> bool:
        return self.branch.log.has_any(f"{self.branch.stream}/steps", self.seal.end)

    def _take_in_steps(self) -> None:
        if self._has_new_steps():
            known, self.seal = self.seal, self.branch.seal(self.branch.head())
            fold_all(self.village, self.branch.between(known.end, self.seal.end, Event))

    def rest(self) -> None:
        """Leave a snapshot at the head if it would save a long replay. It takes the place of the last such one."""
        log, stream, village = self.branch.log, self.branch.stream, self.village
        own = f"FROM stored_snapshots WHERE originator_id = '{stream}'"
        if isinstance(self.seal, Stepped):  # a snapshot is of a day's own end
            return
        if not snapshots.is_long_replay(village, village.tick % snapshots.INTERVAL_TICKS):
            return
        [(latest,)] = log.select(f"SELECT max(originator_version) {own}")
        if snapshots.is_long_replay(village, village.tick - (latest or max(self.branch.record.at, 0))):
            log.execute(f"DELETE {own} AND originator_version % {snapshots.INTERVAL_TICKS}")
            log.append([], [snapshots.take(stream, village)])


@contextmanager
def writing(
    branch: Branch, faculties: Faculties, observer: Observer, village: Village | None = None
) -> Iterator[Writer]:
    """Become the branch's writer. `village` saves a replay if it is the state at the head."""
    with branch.log.branch_lock(branch.stream, branch.name):
        branch.log.make_room_for_derived()
        yield (writer := Writer(branch, faculties, observer, village))
        writer.rest()


def create(path: Path | None, founding: Sequence[Event], faculties: Faculties, observer: Observer) -> Log:
    """A new world, standing at tick 0."""
    founded = founding[0]
    assert isinstance(founded, Founded)
    main = Forked(name=MAIN, number=0, language=founded.setting.language)
    if path is None:
        log = Log(None, new=True)
        write_opening(log, main, None, founding, faculties, observer)
        return log
    with world_file.creating(path) as draft, Log(draft, new=True) as log:
        write_opening(log, main, None, founding, faculties, observer)
    return Log(path)


def write_opening(
    log: Log, record: Forked, parent: Branch | None, founding: Sequence[Event], faculties: Faculties, observer: Observer
) -> None:
    """Add a branch that has a tick 0 of its own."""
    founded = founding[0]
    assert isinstance(founded, Founded)
    agenda = Agenda(record, founded, parent)
    village, events = opened(founding, agenda, faculties)
    if founded.setup.format > 1:  # its language is on main's record, and in no digest
        events[0] = replace(founded, setting=replace(founded.setting, language=""))
    draft = Draft(log, record, None)
    draft.add_day(village, events, 0, faculties(village.setup)[2])
    derived = derive(pointers.stream_of(record), village, observer)
    for step in agenda.steps.get(0, ()):
        draft.add_step(village, step, faculties)
    log.append([pointers.next_row(log, record), *draft.rows], derived)


def opened(founding: Sequence[Event], agenda: Agenda, faculties: Faculties) -> tuple[Village, list[Event]]:
    """The village after tick 0, and all the events of that tick."""
    founded = founding[0]
    assert isinstance(founded, Founded)
    village = fold_all(begin(founded), founding)
    inputs = agenda.inputs(0, village)
    planted = open_world(village, inputs, *faculties(inputs.setup))
    return village, [*founding, *planted]


def derive(stream: str, village: Village, observer: Observer) -> list[Row]:
    """The disposable rows that go with a tick."""
    rows: list[Row] = []
    due = village.tick % snapshots.INTERVAL_TICKS == 0
    if due or observer.daily:
        rows.append((f"{stream}/readings", village.tick, observer.topic, observer.read(village)))
    if due and village.tick:
        rows.append(snapshots.take(stream, village))
    return rows
