"""From the names in a world's setup to the code that they stand for."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from lethe_core.plugins import curves
from lethe_core.plugins.registry import HOW_TO_LOAD, LOADED, Kind, MissingRuleError, Rule, loaded
from lethe_core.plugins.today import take_step
from lethe_core.scenarios.parameters import flatten
from lethe_core.village.routine import ROUTINE, DayStep
from lethe_core.village.state import Setup
from lethe_core.village.tick import Rules

OWN_MIND = "own:"
"""What the name of a user's mind is stored after, so that it is never taken for a model's."""


def used_by(setup: Setup) -> dict[str, Kind]:
    """The users' rules that it cannot run without."""
    return named_in({key: setup.params.get(key, {}) for key in ("own", "memory")}, setup.mind)


def named_in(params: Mapping[str, Any], mind: str = "") -> dict[str, Kind]:
    """The curve, steps and mind that these parameters take up. Their names may be dotted, nested or both."""
    flat = flatten(params)
    used: dict[str, Kind] = {}
    for name in {key.split(".")[1] for key in flat if key.startswith("own.")}:
        if flat.get(f"own.{name}.enabled", name in loaded("step")):
            used[name] = "step"
    if curve := flat.get("memory.curve"):
        used[curve] = "curve"
    if mind.startswith(OWN_MIND):
        used[mind.removeprefix(OWN_MIND)] = "mind"
    return dict(sorted(used.items()))


def fingerprints(names: Iterable[str]) -> dict[str, str]:
    """Of those that are loaded."""
    return {name: LOADED[name].fingerprint for name in sorted(names) if name in LOADED}


def rules_for(setup: Setup) -> Rules:
    if not (used := used_by(setup)):
        return Rules()
    if missing := [f"the {kind} '{name}'" for name, kind in used.items() if name not in loaded(kind)]:
        raise MissingRuleError(f"This world cannot go on without {' and '.join(missing)}. {HOW_TO_LOAD}")
    return Rules(tuple(_routine([LOADED[name] for name, kind in used.items() if kind == "step"])), curves.shape)


def _routine(own: list[Rule]) -> Iterator[DayStep]:
    """Those that share a place go in the order of their names, whatever order they were loaded in."""

    def placed(where: str, name: str) -> list[DayStep]:
        return [DayStep(r.name, r.meaning, partial(take_step, r)) for r in own if r.options.get(where) == name]

    for step in ROUTINE:
        yield from placed("before", step.name)
        yield from placed("instead_of", step.name) or [step]
        yield from placed("after", step.name)
