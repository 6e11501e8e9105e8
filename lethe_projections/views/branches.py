"""The branches of a world, and how each differs from its parent."""

from typing import Any

from lethe_core.history.branch import Branch
from lethe_core.history.log import Log
from lethe_core.history.pointers import branches
from lethe_core.history.records import Change
from lethe_projections.views.view import View


class BranchView(View, frozen=True, kw_only=True):
    name: str
    parent: str | None
    forked_at: int | None
    """-1 for a fork that went without an opening rumour, and so has a tick 0 of its own."""
    tick: int
    digest: str
    fresh: bool
    without: tuple[str, ...]
    changes: dict[str, Any]
    """The seed, mind and parameters that it set for itself."""
    hidden: bool = False
    number: int = 0
    """It stays the same if the branch is renamed."""


def branch_view(branch: Branch) -> BranchView:
    record, head = branch.record, branch.head()
    parent = branch.ancestry[1] if record.parent else record
    changes: dict[str, Any] = {}
    for change in record.changes:
        if change not in parent.changes:
            changes |= settings_of(change)
    return BranchView(
        name=branch.name,
        parent=record.parent,
        forked_at=record.at if record.parent else None,
        tick=head,
        digest=branch.seal(head).digest,
        fresh=record.fresh,
        without=tuple(event for event in record.without if event not in parent.without),
        changes=changes,
        hidden=record.hidden,
        number=record.number,
    )


def settings_of(change: Change) -> dict[str, Any]:
    given = {"seed": change.seed, "mind": change.mind, **change.params}
    return {name: value for name, value in given.items() if value is not None}


def listed(branch: Branch, hidden: bool) -> list[BranchView]:
    """A hidden branch is still listed if it is the reader's own, or if one that is listed comes from it."""
    every = every_branch(branch.log)
    shown = (each for each in every if hidden or not each.record.hidden or each.stream == branch.stream)
    wanted = {record.number for each in shown for record in each.ancestry}
    return [branch_view(each) for each in every if each.record.number in wanted]


def every_branch(log: Log, language: str | None = None) -> list[Branch]:
    """Parents before their children."""
    known = {record.name: record for record in branches(log)}
    return [Branch(log, name, known=known, language=language) for name in known]
