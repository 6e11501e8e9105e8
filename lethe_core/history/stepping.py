"""Adding a step to a branch: what is reported between two days, carried out at once.

Whoever holds the file's write lock may add one, even while the branch is running.
"""

from collections.abc import Iterator, Sequence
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


class _Ledger:
    """The acts of a branch's steps since some version. Use it only with the write lock held."""

    def __init__(self, since: int) -> None:
        self.ids: set[str] = set()
        self.refs: dict[str, Stepped] = {}
        self._read = since

    def read_on(self, branch: Branch) -> "_Ledger":
        low, self._read = self._read, branch.end()
        for step in branch.steps(low, self._read):
            self.ids.update(step.acts)
            self.refs |= {ref.name: step for ref in step.acts.values() if ref}
        return self


def done_as(branch: Branch, name: str) -> tuple[Ref, Done] | None:
    """What the branch has already done under a caller's own id."""
    ledger = (branch.notes.get(Ref) or _Ledger(0)).read_on(branch)
    branch.notes.put(Ref, ledger, len(ledger.refs) // 8)
    if (step := ledger.refs.get(name)) is None:
        return None
    key, ref = next((key, ref) for key, ref in step.acts.items() if ref and ref.name == name)
    events = list(branch.between(step.start, step.end, Event))
    return ref, next(done for done in _by_act(events) if done.act.id == key)


def state_before(branch: Branch, ref: str) -> Village:
    """The village as it was when the step with this id of a caller's began. Call `done_as` first."""
    step = (branch.notes.get(Ref) or _Ledger(0).read_on(branch)).refs[ref]
    start = states.copied(branch.village(step.tick - 1)) if step.tick else begin(branch.founding())
    return fold_all(start, branch.between(version_of(step.tick), step.start, Event))


def add(
    branch: Branch, head: Village, acts: Sequence[tuple[Intervention, Ref | None]], faculties: Faculties
) -> tuple[Village | None, list[Done]]:
    """`head` is left as it is. The village after the step is given only if it is too large to be shared."""
    tick, village = head.tick, states.copied(head)
    today = branch.notes.latest(_Ledger, tick, lambda: _Ledger(day_end(tick)), 1).read_on(branch)
    taken = today.ids.union(branch.record.without) if branch.record.without else today.ids
    identified = identify(tick, [act for act, _ in acts], taken, "step")
    refs = dict(zip(identified, [ref for _, ref in acts], strict=True))
    draft = Draft(branch.log, branch.record, branch.seal(tick))
    events = draft.add_step(village, Step(identified, refs), faculties)
    branch.log.append(draft.rows)
    if head.setup.format == 1:
        one.announce()
    branch.head()
    return None if branch.shelve(village, draft.seal) else village, list(_by_act(events))


def tried(head: Village, acts: Sequence[Intervention], faculties: Faculties) -> list[Done]:
    """What would come of these acts now. Nothing is kept."""
    return list(_by_act(take(states.copied(head), Step(identify(head.tick, acts, (), "step"), {}), (), faculties)))


def _by_act(events: Sequence[Event]) -> Iterator[Done]:
    starts = [(at, event) for at, event in enumerate(events) if isinstance(event, Intervened | Reported | Lapsed)]
    for (at, act), end in zip(starts, [*(at for at, _ in starts[1:]), len(events)], strict=True):
        yield Done(act, list(events[at + 1 : end]))
