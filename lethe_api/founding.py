"""Founding a world, and what to warn of in the settings that it or a fork is given."""

import logging
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Self

from msgspec.structs import asdict

from lethe_api.faculties import Faculties, mind_name, with_routine_mind_named
from lethe_core.history import writer
from lethe_core.history.agenda import amended, setups
from lethe_core.history.branch import Branch
from lethe_core.history.forking import with_names
from lethe_core.history.records import MAIN, Forked
from lethe_core.plugins.wiring import idle_rules
from lethe_core.scenarios.founding import found, language_warning
from lethe_core.scenarios.idle import faction_warnings, idle_warnings, overruled_warnings
from lethe_core.scenarios.parameters import bare, flatten
from lethe_core.scenarios.people.edges import edge_warnings
from lethe_core.scenarios.schema import Scenario
from lethe_core.village.events import Founded
from lethe_core.village.memory.profiles import PROFILES
from lethe_core.village.params import Params
from lethe_projections.analytics.series import OBSERVER
from lethe_projections.views.branches import BranchView

_log = logging.getLogger(__name__)


class NewBranch(BranchView, frozen=True, kw_only=True):
    warnings: tuple[str, ...]

    @classmethod
    def of(cls, view: BranchView, warnings: tuple[str, ...]) -> Self:
        return cls(**asdict(view), warnings=warnings)


def new_world(path: Path | None, scenario: Scenario, seed: int, mind: str, params: Mapping[str, Any]) -> Branch:
    founding = found(scenario, seed, mind_name(mind), with_routine_mind_named(scenario.params | flatten(params)))
    return Branch(writer.create(path, founding, Faculties(), OBSERVER), MAIN)


def founding_warnings(founded: Founded) -> list[str]:
    language = language_warning(founded.setting.language, founded.setup.mind)
    params = Params.model_validate(founded.setup.params)
    return [
        *filter(None, [language]),
        *idle_warnings(params),
        *faction_warnings(params, founded.setting),
        *overruled_warnings(params, founded.setting),
        *idle_rules(founded.setup),
    ]


def data_warnings(scenario: Scenario) -> list[str]:
    """Of whatever in its own cast and network is not taken as it stands."""
    return [*scenario.left_out, *(edge_warnings(scenario.network) if scenario.network else ())]


def fork_warnings(parent: Branch, record: Forked, given: Mapping[str, Any]) -> list[str]:
    """Of the parameters that a fork is given, or if it is given a profile, of those that it inherits too."""
    at = max(record.at, 0)
    if not (names := with_names(parent, at, given)):
        return []
    past = setups(parent, at)
    setup = amended(past[-1], (change for change in record.changes if change.tick == at + 1))
    lived = {v for each in past for k, v in flatten(each.params).items() if bare(k) == "memory.profile"}
    faded = any(name not in PROFILES or PROFILES[name].fades for name in lived)  # what is drawn by chance may fade
    params = Params.model_validate(setup.params)
    idle = idle_warnings(params, None if "memory.profile" in names else names, faded=faded)
    setting = parent.founding().setting
    unheeded = [*faction_warnings(params, setting, names), *overruled_warnings(params, setting, names)]
    return [*idle, *unheeded, *idle_rules(setup, names)]


def announced(warnings: Iterable[str]) -> tuple[str, ...]:
    warnings = tuple(warnings)
    for warning in warnings:
        _log.warning("%s", warning)
    return warnings
