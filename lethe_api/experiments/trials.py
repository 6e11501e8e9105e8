"""A trial is a fork that is run in memory and never logged, unless someone asks to keep it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, TypeVar

import msgspec

from lethe_api.experiments.pool import processes
from lethe_api.faculties import Faculties, for_forking
from lethe_core.errors import LetheError
from lethe_core.history import draft, forking, inbox, writer
from lethe_core.history.agenda import Agenda, amended, setups
from lethe_core.history.branch import Branch
from lethe_core.history.journal import LogJournal, LooseJournal
from lethe_core.history.records import Forked, Queued, encode
from lethe_core.plugins.registry import Kind
from lethe_core.plugins.shipping import shipped
from lethe_core.plugins.wiring import refuse_missing, used_by
from lethe_core.village.events import Event
from lethe_core.village.interventions import Planned
from lethe_core.village.mind import Reply
from lethe_core.village.state import Village
from lethe_core.village.tick import tick
from lethe_projections.analytics.series import OBSERVER

if TYPE_CHECKING:
    from lethe_core.minds.model.client import Client

T = TypeVar("T")
R = TypeVar("R")

Progress = Callable[[int, int], object]
"""Told how many runs are done, and how many there are."""


@dataclass(frozen=True)
class Trial:
    """Holds no file, so it can be sent to another process."""

    record: Forked
    added: tuple[Planned, ...]
    until: int
    agenda: Agenda
    start: bytes | list[Event]
    """The state as the day of the fork point left it, or the arrivals if that is before tick 0."""
    replies: dict[int, dict[str, Reply]]
    """What a model told the parent and its ancestors on these ticks."""
    rules: dict[str, Kind]
    """The users' rules that it needs."""

    def play(self, client: "Client | None" = None) -> Iterator[tuple[Village, list[Event]]]:
        """The village at the fork point, and then after each tick with that tick's events."""
        faculties = Faculties(LooseJournal(dict(self.replies)), client)
        if isinstance(self.start, bytes):
            village = msgspec.json.decode(self.start, type=Village)
        else:
            village, _ = writer.opened(self.start, self.agenda, faculties)

        def steps() -> list[Event]:
            due = self.agenda.steps.get(village.tick, ())
            return [event for step in due for event in draft.take(village, step, self.record.without, faculties)]

        yield village, steps()
        for today in range(village.tick + 1, self.until + 1):
            added = [each.intervention for each in self.added if each.tick == today]
            inputs = self.agenda.inputs(today, village, added)
            yield village, tick(village, inputs, *faculties(inputs.setup)) + steps()


class Bench:
    """Makes trials off one branch."""

    def __init__(self, parent: Branch) -> None:
        self.parent = parent
        self._founded = parent.founding()
        self._recall = cache(LogJournal(parent).recall)
        self._starts: dict[int, bytes | list[Event]] = {}

    def trial(self, record: Forked, until: int, added: Sequence[Planned] = ()) -> Trial:
        at, parent = record.at, self.parent
        if at not in self._starts:
            self._starts[at] = encode(parent.state_at(parent.day_seal(at))) if at >= 0 else parent.arrivals()
        ticks = range(max(at, 0), min(until, record.parent_head + 1) + 1)
        replies = {tick: known for tick in ticks if (known := self._recall(tick))}
        agenda = Agenda(record, self._founded, self.parent)
        return Trial(record, tuple(added), until, agenda, self._starts[at], replies, self._rules(record, until))

    def _rules(self, record: Forked, until: int) -> dict[str, Kind]:
        """Any that is missing is refused now, and not once workers have started."""
        at = max(record.at, 0)
        setup, used = setups(self.parent, at)[-1], dict[str, Kind]()
        first = used_by(setup)
        for day in sorted({at + 1, *(change.tick for change in record.changes if at < change.tick <= until)}):
            used |= used_by(setup := amended(setup, (change for change in record.changes if change.tick == day)))
        refuse_missing(used, setup.params)
        return first | used

    def check_names(self, names: Sequence[str]) -> None:
        for name in names:
            forking.check_name(self.parent, name)

    def keep(self, trial: Trial, name: str) -> None:
        """Run the trial again as a real branch."""
        branch = forking.add(self.parent, name, trial.record, for_forking(self.parent, trial.record.at), OBSERVER)
        for planned in trial.added:
            inbox.post(branch, Queued(intervention=planned.intervention, tick=planned.tick))
        with writer.writing(branch, Faculties(LogJournal(branch)), OBSERVER) as scribe:
            while scribe.village.tick < trial.until:
                scribe.advance()


def run_all(
    work: Callable[[T], R], items: Sequence[T], jobs: int, progress: Progress | None, trials: Iterable[Trial] = ()
) -> list[R]:
    """`trials` are those among the items, whose rules go with the work."""

    def collect(results: Iterator[R]) -> list[R]:
        done = []
        for result in results:
            done.append(result)
            if progress:
                progress(len(done), len(items))
        return done

    if jobs <= 1:
        return collect(map(work, items))
    try:
        with processes(min(jobs, len(items))) as pool:
            return collect(pool.map(shipped(work, {name for trial in trials for name in trial.rules}), items))
    except BrokenExecutor as error:
        raise LetheError("A worker's process died, perhaps for want of memory. Try again with --jobs 1.") from error
