"""The ways into Lethe. The Python API is `World` and `AssistantMemory`; the rest is a thin layer over those."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

from lethe_core.errors import BusyError, LetheError, NotFoundError, PausedError, StorageError

if TYPE_CHECKING:
    from lethe_api.assistant.memory import AssistantMemory
    from lethe_api.experiments.study.analysis import analyse, equivalence, factor_effects, query_study
    from lethe_api.experiments.study.running import open_study, reproduce, run_study
    from lethe_api.game.players import PlayersWorld
    from lethe_api.game.reporting import Report
    from lethe_api.game.withdrawing import AppliedError
    from lethe_api.receipts import Receipt
    from lethe_api.scenarios import builtin_scenarios, check_scenario, parameters
    from lethe_api.world import World
    from lethe_core.files.faults import MovedError
    from lethe_core.scenarios.problems import ScenarioError

__all__ = [
    "AppliedError",
    "AssistantMemory",
    "BusyError",
    "LetheError",
    "MovedError",
    "NotFoundError",
    "PausedError",
    "PlayersWorld",
    "Receipt",
    "Report",
    "ScenarioError",
    "StorageError",
    "World",
    "analyse",
    "builtin_scenarios",
    "check_scenario",
    "equivalence",
    "factor_effects",
    "open_study",
    "parameters",
    "query_study",
    "reproduce",
    "run_study",
]

_LAZY = {
    "AppliedError": "lethe_api.game.withdrawing",
    "AssistantMemory": "lethe_api.assistant.memory",
    "MovedError": "lethe_core.files.faults",
    "ScenarioError": "lethe_core.scenarios.problems",
    "PlayersWorld": "lethe_api.game.players",
    "Receipt": "lethe_api.receipts",
    "Report": "lethe_api.game.reporting",
    "World": "lethe_api.world",
    "analyse": "lethe_api.experiments.study.analysis",
    "equivalence": "lethe_api.experiments.study.analysis",
    "factor_effects": "lethe_api.experiments.study.analysis",
    "open_study": "lethe_api.experiments.study.running",
    "query_study": "lethe_api.experiments.study.analysis",
    "reproduce": "lethe_api.experiments.study.running",
    "run_study": "lethe_api.experiments.study.running",
    "builtin_scenarios": "lethe_api.scenarios",
    "check_scenario": "lethe_api.scenarios",
    "parameters": "lethe_api.scenarios",
}


def __getattr__(name: str) -> Any:
    """The engine is imported on first use, so that `lethe --help` need not wait for it."""
    if name in _LAZY:
        return getattr(import_module(_LAZY[name]), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__


if "IPython" in sys.modules:
    from lethe_projections.display.ipython import enrol

    enrol()
