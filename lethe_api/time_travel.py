"""The parts of the Python API that deal in branches and causes."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from lethe_api.casting import cast_at
from lethe_api.experiments import whatif, why
from lethe_api.experiments.trials import Progress
from lethe_api.faculties import for_forking, mind_name, with_routine_mind_named
from lethe_api.founding import announced, fork_warnings
from lethe_api.game.withdrawing import waiting
from lethe_api.own_rules import warn_of_changed_code
from lethe_api.receipts import Receipt
from lethe_core.errors import LetheError, NotFoundError
from lethe_core.history import forking
from lethe_core.history.branch import Branch
from lethe_core.history.pointers import branches
from lethe_core.language.packs import PACKS, pack_for
from lethe_core.scenarios.intervention_forms import intervention_form
from lethe_core.scenarios.understanding import understand
from lethe_core.village.interventions import Planned
from lethe_projections.analytics.series import OBSERVER
from lethe_projections.views.branches import BranchView, branch_view, listed
from lethe_projections.views.diff import Diff, diff
from lethe_projections.views.lineage import Trace, trace

MOST_NAMED = 5


class TimeTravel:
    warnings: tuple[str, ...] = ()
    """What was logged of its settings, if this object came from `create` or `fork`."""
    left_behind: tuple[Receipt, ...] = ()
    """If it came from `fork`, what was waiting in its parent's inbox. A fork does not take those with it."""

    def __init__(self, branch: Branch) -> None:
        if not isinstance(branch, Branch):
            raise TypeError("A world comes from World.open(path) or World.create(path).")
        self._branch = branch

    def fork(
        self,
        name: str,
        at: int | None = None,
        *,
        without: str | Sequence[str] = (),
        fresh: bool = False,
        seed: int | None = None,
        mind: str | None = None,
        params: Mapping[str, Any] | None = None,
    ) -> Self:
        """A new branch that shares this one's history up to `at`, and with no change would repeat the rest.

        `without` leaves out interventions, lies, clues, tellings or rewrites by id, or a report by the caller's own;
        `at` then defaults to just before them. `fresh` leaves out every later intervention.
        """
        record = forking.pointer(self._branch, _departure(at, without, fresh, seed, mind, params))
        made = type(self)(forking.add(self._branch, name, record, for_forking(self._branch, record.at), OBSERVER))
        made.left_behind = tuple(waiting(self._branch))
        left = [f"Still waiting on '{x.branch}', and not on this branch: {x.id}. {x.summary}" for x in made.left_behind]
        if more := left[MOST_NAMED:]:
            left[MOST_NAMED:] = [f"{len(more):,} more are waiting there, and are left behind too."]
        made.warnings = announced([*fork_warnings(self._branch, record, params or {}), *left])
        return made

    def rename(self, name: str) -> BranchView:
        """Give this branch another name. The old one still finds it, until another branch takes that."""
        self._branch = forking.label(self._branch, name)
        return self.branch_view()

    def hide(self, hidden: bool = True) -> BranchView:
        """Leave this branch out of `branches`, or put it back. It can still be opened, queried and exported."""
        self._branch = forking.label(self._branch, hidden=hidden)
        return self.branch_view()

    def on(self, branch: str) -> Self:
        """Another branch of the same world."""
        return type(self)(Branch(self._branch.log, branch, language=self._branch.language))

    def on_number(self, number: int) -> Self:
        """The branch that has this `branch_number`, whatever it is called by now."""
        known = {record.name: record for record in branches(self._branch.log)}
        if not 0 <= number < len(known):
            raise NotFoundError(f"There is no branch number {number}. Choose one from 0 to {len(known) - 1}.")
        return type(self)(Branch(self._branch.log, [*known][number], known, self._branch.language))

    def speaking(self, language: str | None) -> Self:
        """The same branch, read in another language, or with None in its own. Nothing that is stored changes.

        A god's, a scenario's and a model's own words stay as they are.
        """
        pack = pack_for(language) if language is not None else None
        if language is not None and pack is None:
            known = " and ".join(f"{each.names[0]} ({each.code})" for each in PACKS)
            raise LetheError(f"Lethe has no words in '{language[:80]}'. It speaks {known}.")
        return type(self)(self._branch.ancestor(self._branch.record, pack and pack.code))

    @property
    def language(self) -> str:
        """The code of the language that views are worded in."""
        return self._branch.speech.pack.code

    @property
    def branch_number(self) -> int:
        """Unlike its name, this never changes."""
        return self._branch.record.number

    def branch_view(self) -> BranchView:
        """This branch, as `branches` lists it."""
        return branch_view(self._branch)

    def branches(self, *, hidden: bool = False) -> list[BranchView]:
        return listed(self._branch, hidden)

    def diff(self, other: "TimeTravel | str", *, at: int | None = None) -> Diff:
        """This branch against another, by default on the last tick that both have."""
        return diff(self._branch, (self.on(other) if isinstance(other, str) else other)._branch, at)

    def trace(self, event: str, *, forward: bool = False, at: int | None = None) -> Trace:
        """Where a memory, telling, belief or doctrine came from; or, `forward`, all that an event led to."""
        return trace(self._branch, self._branch.village(self._branch.tick(at)), event, forward)

    def whatif(
        self,
        *interventions: Mapping[str, Any],
        at: int | None = None,
        without: str | Sequence[str] = (),
        fresh: bool = False,
        mind: str | None = None,
        params: Mapping[str, Any] | None = None,
        ticks: int | None = None,
        until: int | None = None,
        seeds: int = 20,
        keep: str | None = None,
        jobs: int = 1,
        progress: Progress | None = None,
    ) -> whatif.WhatIf:
        """The effect of a change, over many seeds. With none given, the change that this branch made to its parent.

        Interventions are maps, as in a scenario file. No branch is left behind unless `keep` gives a prefix.
        """
        if interventions or without or fresh or mind or params:
            record = forking.pointer(self._branch, _departure(at, without, fresh, None, mind, params))
            proposal = whatif.Proposal(self._branch, record, _planned(self._branch, max(record.at, 0), interventions))
            announced(fork_warnings(self._branch, record, params or {}))
        else:
            proposal = whatif.proposal_from(self._branch)
            if at not in (None, proposal.record.at):
                raise LetheError(
                    f"Branch '{self._branch.name}' was forked at tick {proposal.record.at}. Give no other tick."
                )
        warn_of_changed_code(self._branch, past=True)
        return whatif.whatif(proposal, ticks=ticks, until=until, seeds=seeds, keep=keep, jobs=jobs, progress=progress)

    def why(
        self,
        event: str = "verdict",
        *,
        most: int = 8,
        at: int | None = None,
        keep: str | None = None,
        jobs: int = 1,
        progress: Progress | None = None,
    ) -> why.Why:
        """Which of its `most` likeliest ancestors a verdict, belief or doctrine could not have come about without.

        `event` is an id, the name of a doctrine, of someone tried or of a victim, or `verdict` or `belief`.
        """
        warn_of_changed_code(self._branch, past=True)
        return why.why(self._branch, self._branch.tick(at), event, most=most, keep=keep, jobs=jobs, progress=progress)


def _departure(
    at: int | None,
    without: str | Sequence[str],
    fresh: bool,
    seed: int | None,
    mind: str | None,
    params: Mapping[str, Any] | None,
) -> forking.Departure:
    events = [without] if isinstance(without, str) else without
    named = mind_name(mind) if mind else None
    return forking.Departure(at, events, fresh, seed, named, with_routine_mind_named(params or {}))


def _planned(branch: Branch, at: int, entries: Sequence[Mapping[str, Any]]) -> list[Planned]:
    planned: list[Planned] = []
    for form in map(intervention_form, entries):
        if form.tick is not None and form.tick <= at:
            raise LetheError(f"Day {form.tick} is not after the fork point, day {at}. Fork at an earlier tick.")
        cast = cast_at(branch, at, [each.intervention for each in planned])
        planned.append(Planned(form.tick or at + 1, understand(form, cast)))
    return planned
