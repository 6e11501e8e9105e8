"""What reaches a branch from outside: the scenario's script, its parent's gods and steps, and its own changes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from lethe_core.history.branch import Branch
from lethe_core.history.formats import one
from lethe_core.history.records import Change, Forked, Ref, Stepped, day_end
from lethe_core.history.registers import landmarks
from lethe_core.scenarios.parameters import restored
from lethe_core.village.events import Configured, Founded, Intervened, Lapsed, Reported
from lethe_core.village.gods import identify
from lethe_core.village.interventions import Intervention, Planned
from lethe_core.village.params import Params
from lethe_core.village.state import Setup, Village
from lethe_core.village.tick import RULES_VERSION, Inputs

FIRST_HUMAN_RULES = 3
"""Before these, `memory.human_rate` had another default, which a world does not take with it."""
ACTS: tuple[type[Intervened | Lapsed | Reported], ...] = (Intervened, Lapsed, Reported)
"""The events that an intervention can be logged as."""
_TRIED: tuple[type[Intervened | Lapsed], ...] = (Intervened, Lapsed)


class Step(NamedTuple):
    """What was reported at one time, by the id of each act."""

    acts: dict[str, Intervention]
    refs: dict[str, Ref | None]


class Agenda:
    def __init__(self, record: Forked, founded: Founded, parent: Branch | None = None, after: int = -1) -> None:
        """It need not know of the steps before tick `after`."""
        self._record = record
        self._cancelled = frozenset(record.without)
        self._due: dict[int, dict[str, Intervention]] = defaultdict(dict)
        self.steps = _steps_of(parent, record, after) if parent else {}
        """The parent's, by the day that they follow."""
        if parent and not record.fresh:
            in_steps = {key for steps in self.steps.values() for step in steps for key in step.acts}
            for event in parent.between(day_end(max(record.at, after - 1)), day_end(record.parent_head), *_TRIED):
                if event.id not in in_steps and not event.causes:  # a user's step does its own acts again
                    self._due[event.tick][event.id] = event.intervention
        self._founding_script = () if record.unscripted else founded.script
        self._script: tuple[bytes, dict[int, list[Intervention]]] | None = None
        """By day, with the village's own that it was made from."""

    def _scripted(self, tick: int, village: Village) -> list[Intervention]:
        """Up to its head, the parent's own acts stand for the script."""
        if self._script is None or self._script[0] != village.script:
            self._script = village.script, defaultdict(list)
            revised = village.script and not self._record.unscripted
            for planned in json.decode(village.script, type=list[Planned]) if revised else self._founding_script:
                self._script[1][planned.tick].append(planned.intervention)
        return self._script[1].get(tick, []) if tick > self._record.parent_head else []

    def inputs(self, tick: int, village: Village, queued: Sequence[Intervention] = ()) -> Inputs:
        due = self._due.get(tick, {})
        due = due | identify(tick, self._scripted(tick, village), due)
        changes = (change for change in self._record.changes if change.tick == tick)
        added = identify(tick, queued, due.keys() | self._cancelled)
        return inputs_of(tick, village, due | added, self._cancelled, changes)


def inputs_of(
    tick: int,
    village: Village,
    acts: Mapping[str, Intervention],
    without: Iterable[str],
    changes: Iterable[Change] = (),
) -> Inputs:
    upgrade = one.upgrade(village, tick) if village.setup.format == 1 else None
    setting = upgrade.setting if upgrade else village.setting
    carried = {key: one.carried_act(act, setting, village) for key, act in acts.items()}
    return Inputs(amended(village.setup, changes), carried, frozenset(without), upgrade)


def _steps_of(parent: Branch, record: Forked, after: int) -> dict[int, list[Step]]:
    """As they were when the fork was made. A fresh one has only those of the day on which it parts."""
    end = day_end(record.parent_head) + record.parent_places
    sealed: dict[int, list[Stepped]] = defaultdict(list)
    for step in parent.steps(day_end(max(record.at, after)), min(end, day_end(record.at + 1)) if record.fresh else end):
        sealed[step.tick].append(step)
    found = {}
    for tick, steps in sealed.items():
        acts = {x.id: x.intervention for x in parent.between(day_end(tick), steps[-1].end, *ACTS)}
        found[tick] = [Step({key: acts[key] for key in step.acts}, step.acts) for step in steps]
    return found


def amended(setup: Setup, changes: Iterable[Change]) -> Setup:
    if setup.rules < FIRST_HUMAN_RULES and setup.params["memory"]["human_rate"] == one.HUMAN_RATE:
        default = {"memory.human_rate": Params().memory.human_rate}
        changes = [Change(tick=0, params=default), *changes]
    for change in changes:
        setup = replace(
            setup,
            seed=setup.seed if change.seed is None else change.seed,
            mind=change.mind or setup.mind,
            params=restored(Params.model_validate(setup.params), change.params).model_dump(),
        )
    return setup if setup.rules == RULES_VERSION else replace(setup, rules=RULES_VERSION)


def setups(branch: Branch, tick: int) -> list[Setup]:
    """Every setup that the branch has run with by this tick, in order."""
    return [branch.founding().setup, *(event.setup for event in landmarks(branch, tick, Configured))]


def setup_ahead(branch: Branch) -> Setup:
    """What the branch's next tick will run with."""
    head = branch.head()
    return amended(setups(branch, head)[-1], (change for change in branch.record.changes if change.tick == head + 1))
