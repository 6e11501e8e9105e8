"""What reaches a branch from outside on each tick: the scenario's script, its parent's gods, and its changes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from lethe_core.history.branch import Branch
from lethe_core.history.formats import one
from lethe_core.history.records import Change, Forked
from lethe_core.history.registers import landmarks
from lethe_core.scenarios.parameters import changed
from lethe_core.village.events import Configured, Founded, Intervened, Lapsed
from lethe_core.village.gods import identify
from lethe_core.village.interventions import Intervention
from lethe_core.village.params import Params
from lethe_core.village.state import Setup, Village
from lethe_core.village.tick import RULES_VERSION, Inputs

FIRST_HUMAN_RULES = 3
"""Before these, `memory.human_rate` had another default, which a world does not take with it."""


class Agenda:
    def __init__(self, record: Forked, founded: Founded, parent: Branch | None = None) -> None:
        self._record = record
        self._cancelled = frozenset(record.without)
        self._due: dict[int, dict[str, Intervention]] = defaultdict(dict)
        if parent and not record.fresh:
            for event in parent.logged(record.at + 1, record.parent_head, Intervened, Lapsed):
                assert isinstance(event, Intervened | Lapsed)
                self._due[event.tick][event.id] = event.intervention
        scripted: dict[int, list[Intervention]] = defaultdict(list)
        for planned in () if record.unscripted else founded.script:
            if planned.tick > record.parent_head:
                scripted[planned.tick].append(planned.intervention)
        for tick, interventions in scripted.items():
            self._due[tick] |= identify(tick, interventions, self._due[tick])

    def inputs(self, tick: int, village: Village, queued: Sequence[Intervention] = ()) -> Inputs:
        due = self._due.get(tick, {})
        changes = (change for change in self._record.changes if change.tick == tick)
        added = identify(tick, queued, due.keys() | self._cancelled)
        upgrade = one.upgrade(village, tick) if village.setup.format == 1 else None
        setting = upgrade.setting if upgrade else village.setting
        acts = {key: one.carried_act(act, setting, village) for key, act in (due | added).items()}
        return Inputs(amended(village.setup, changes), acts, self._cancelled, upgrade)


def amended(setup: Setup, changes: Iterable[Change]) -> Setup:
    if setup.rules < FIRST_HUMAN_RULES and setup.params["memory"]["human_rate"] == one.HUMAN_RATE:
        default = {"memory.human_rate": Params().memory.human_rate}
        changes = [Change(tick=0, params=default), *changes]
    for change in changes:
        setup = replace(
            setup,
            seed=setup.seed if change.seed is None else change.seed,
            mind=change.mind or setup.mind,
            params=changed(Params.model_validate(setup.params), change.params).model_dump(),
        )
    return setup if setup.rules == RULES_VERSION else replace(setup, rules=RULES_VERSION)


def setups(branch: Branch, tick: int) -> list[Setup]:
    """Every setup that the branch has run with by this tick, in order."""
    return [branch.founding().setup, *(event.setup for event in landmarks(branch, tick, Configured))]


def setup_ahead(branch: Branch) -> Setup:
    """What the branch's next tick will run with."""
    head = branch.head()
    return amended(setups(branch, head)[-1], (change for change in branch.record.changes if change.tick == head + 1))
