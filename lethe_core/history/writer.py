"""The one writer of a branch. A tick's events, seal, snapshot and reading commit together or not at all."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from lethe_core.collector import collector_paused
from lethe_core.history import inbox, journal, snapshots, world_file
from lethe_core.history.agenda import Agenda
from lethe_core.history.branch import Branch, stream_of
from lethe_core.history.formats import one
from lethe_core.history.log import Log
from lethe_core.history.records import BRANCHES, MAIN, Forked, Sealed, chain, checks_of, encode, version_of
from lethe_core.history.rows import Row, event_rows, record_row
from lethe_core.village.catalogue import TAGS
from lethe_core.village.events import Event, Founded
from lethe_core.village.fold import begin, fold_all
from lethe_core.village.mind import Embedder, Mind, Reply
from lethe_core.village.state import Setup, Village
from lethe_core.village.tick import open_world, tick


class Faculties(Protocol):
    def __call__(self, setup: Setup) -> tuple[Mind, Embedder]:
        """The mind and embedder that a setup names."""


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
        self.village = village if village and village.tick == head else branch.state(head)
        self.seal = branch.seal(head)
        self._faculties, self._observer = faculties, observer
        self._agenda = Agenda(branch.record, branch.founding(), branch.parent())
        self._seen = inbox.seen(branch, head)
        self._waiting = inbox.put_off(branch, self._seen, head) if self._seen else []

    @collector_paused()
    def advance(self) -> list[Event]:
        """Commit one more tick. If this raises, the log is at a whole tick and this writer must be dropped."""
        village, log = self.village, self.branch.log
        today = village.tick + 1
        arrived = inbox.entries(self.branch, after=self._seen)
        waiting = [*self._waiting, *arrived]
        due = [entry.intervention for entry in waiting if (entry.tick or 0) <= today]
        inputs = self._agenda.inputs(today, village, due)
        if inputs.upgrade:
            one.announce()

        events = tick(village, inputs, *self._faculties(inputs.setup))

        self._seen += len(arrived)
        self._waiting = [entry for entry in waiting if (entry.tick or 0) > today]
        stream = self.branch.stream
        paid_for = journal.replies(self.branch, stream, today)
        rows, self.seal = _sealed(stream, village, events, self.seal, self._seen, paid_for)
        log.append(rows, derive(stream, village, self._observer))
        return events

    def rest(self) -> None:
        """Leave a snapshot at the head if it would save a long replay. It takes the place of the last such one."""
        log, stream, village = self.branch.log, self.branch.stream, self.village
        own = f"FROM stored_snapshots WHERE originator_id = '{stream}'"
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
    village, events = opened(founding, Agenda(record, founded, parent), faculties)
    stream = stream_of(record)
    if founded.setup.format > 1:  # its language is on main's record, and in no digest
        events[0] = replace(founded, setting=replace(founded.setting, language=""))
    rows, _ = _sealed(stream, village, events, None, 0, ())
    log.append([record_row(BRANCHES, record.number, record), *rows], derive(stream, village, observer))


def opened(founding: Sequence[Event], agenda: Agenda, faculties: Faculties) -> tuple[Village, list[Event]]:
    """The village after tick 0, and all the events of that tick."""
    founded = founding[0]
    assert isinstance(founded, Founded)
    village = fold_all(begin(founded), founding)
    inputs = agenda.inputs(0, village)
    planted = open_world(village, inputs, *faculties(inputs.setup))
    return village, [*founding, *planted]


def _sealed(
    stream: str,
    village: Village,
    events: Sequence[Event],
    before: Sealed | None,
    seen: int,
    paid_for: Sequence[Reply],
) -> tuple[list[Row], Sealed]:
    payloads = list(map(encode, events))
    rows = event_rows(stream, version_of(village.tick), [TAGS[type(event)] for event in events], payloads)
    seal = Sealed(
        tick=village.tick,
        digest=chain(before.digest if before else "", payloads),
        checks=checks_of(payloads),
        events=village.counts.events,
        inbox=seen,
        model_calls=(before.model_calls if before else 0) + len(paid_for),
        unusable_replies=(before.unusable_replies if before else 0) + sum(each.text is None for each in paid_for),
    )
    return [*rows, record_row(f"{stream}/ticks", village.tick, seal)], seal


def derive(stream: str, village: Village, observer: Observer) -> list[Row]:
    """The disposable rows that go with a tick."""
    rows: list[Row] = []
    due = village.tick % snapshots.INTERVAL_TICKS == 0
    if due or observer.daily:
        rows.append((f"{stream}/readings", village.tick, observer.topic, observer.read(village)))
    if due and village.tick:
        rows.append(snapshots.take(stream, village))
    return rows
