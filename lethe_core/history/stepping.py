"""Adding a step to a branch: what is reported between two days, carried out at once.

Whoever holds the file's write lock may add one, even while the branch is running.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from lethe_core.history import states
from lethe_core.history.agenda import Step
from lethe_core.history.branch import Branch
from lethe_core.history.draft import Draft, Faculties, take
from lethe_core.history.formats import one
from lethe_core.history.records import Ref, Stepped, day_end, version_of
from lethe_core.village.events import Event, Intervened, Lapsed, Reported
from lethe_core.village.fold import begin, fold_all
from lethe_core.village.gods import identify
from lethe_core.village.interventions import Intervention
from lethe_core.village.state import Village


class Done(NamedTuple):
    """One act of a step, and all that it led to."""

    act: Intervened | Reported | Lapsed
    effects: list[Event]
    start: int
    """The version at which it was logged."""


class Ledger:
    """The acts of a branch's steps since some version. One that is shared may be used only with the write lock held."""

    def __init__(self, since: int) -> None:
        self.ids: set[str] = set()
        self.refs: dict[str, tuple[str, Stepped]] = {}
        """For each id of a caller's, the act that first had it, and its step."""
        self._read = since

    def read_on(self, branch: Branch) -> "Ledger":
        end = branch.end()
        for step in branch.steps(self._read, end):
            self.ids.update(step.acts)
            for key, ref in step.acts.items():
                if ref:
                    self.refs.setdefault(ref.name, (key, step))
        self._read = end
        return self

    def undone(self, step: Step) -> Step:
        """A parent's step, less what has been sent to the fork as well, under the same id."""
        due = [key for key, ref in step.refs.items() if not (ref and self._has(ref))]
        return Step({key: step.acts[key] for key in due}, {key: step.refs[key] for key in due})

    def _has(self, ref: Ref) -> bool:
        found = self.refs.get(ref.name)
        return found is not None and found[1].acts[found[0]] == ref


def done_as(branch: Branch, names: Collection[str]) -> dict[str, tuple[Ref, Done]]:
    """What the branch has already done under any of these ids of a caller's. Hold the write lock."""
    if not names:
        return {}
    ledger = (branch.notes.get(Ref) or Ledger(0)).read_on(branch)
    branch.notes.put(Ref, ledger, len(ledger.refs) // 8)
    acts = dict(ledger.refs[name] for name in names if name in ledger.refs)
    return {
        ref.name: (ref, done)
        for step in {each.end: each for each in acts.values()}.values()
        for done in _by_act(list(branch.between(step.start, step.end, Event)), step.start)
        if done.act.id in acts and (ref := step.acts[done.act.id])
    }


class Retracing:
    """The village just before one act after another. Asked in the order of the log, it folds each event once."""

    def __init__(self, branch: Branch, known: Village | None = None, at: int = 0) -> None:
        """`known` is the state at version `at`, and is left as it is."""
        self._branch, self._village, self._at, self._is_own = branch, known, at, False

    def before(self, done: Done) -> Village:
        """It holds until the next call."""
        branch, tick = self._branch, done.act.tick
        if self._village is None or not version_of(tick) <= self._at <= done.start:
            self._village = branch.village(tick - 1) if tick else begin(branch.founding())
            self._at, self._is_own = version_of(tick), False
        if self._at < done.start:
            village = self._village if self._is_own else states.copied(self._village)
            self._village = fold_all(village, branch.between(self._at, done.start, Event))
            self._at, self._is_own = done.start, True
        return self._village


def add(
    branch: Branch, head: Village, acts: Sequence[tuple[Intervention, Ref | None]], faculties: Faculties
) -> tuple[Village | None, list[Done]]:
    """`head` is left as it is. The village after the step is given only if it is too large to be shared."""
    tick, village = head.tick, states.copied(head)
    today = branch.notes.latest(Ledger, tick, lambda: Ledger(day_end(tick)), 1).read_on(branch)
    taken = today.ids.union(branch.record.without) if branch.record.without else today.ids
    identified = identify(tick, [act for act, _ in acts], taken, "step")
    refs = dict(zip(identified, [ref for _, ref in acts], strict=True))
    draft = Draft(branch.log, branch.record, branch.seal(tick))
    events = draft.add_step(village, Step(identified, refs), faculties)
    branch.log.append(draft.rows)
    if head.setup.format == 1:
        one.announce()
    branch.head()
    return None if branch.shelve(village, draft.seal) else village, list(_by_act(events, draft.seal.end - len(events)))


def tried(head: Village, acts: Sequence[Intervention], faculties: Faculties) -> list[Done]:
    """What would come of these acts now. Nothing is kept."""
    return list(_by_act(take(states.copied(head), Step(identify(head.tick, acts, (), "step"), {}), (), faculties)))


def _by_act(events: Sequence[Event], start: int = 0) -> Iterator[Done]:
    starts = [(at, event) for at, event in enumerate(events) if isinstance(event, Intervened | Reported | Lapsed)]
    for (at, act), end in zip(starts, [*(at for at, _ in starts[1:]), len(events)], strict=True):
        yield Done(act, list(events[at + 1 : end]), start + at)
