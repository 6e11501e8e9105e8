"""From the names in a world's setup to the code that they stand for."""

from collections.abc import Iterator
from functools import partial

from lethe_core.plugins import curves
from lethe_core.plugins.registry import HOW_TO_LOAD, LOADED, Kind, MissingRuleError, Rule, loaded
from lethe_core.plugins.today import take_step
from lethe_core.village.routine import ROUTINE, DayStep
from lethe_core.village.state import Setup
from lethe_core.village.tick import Rules

OWN_MIND = "own:"
"""What the name of a user's mind is stored after, so that it is never taken for a model's."""


def used_by(setup: Setup) -> dict[str, Kind]:
    """The users' rules that it cannot run without."""
    used: dict[str, Kind] = {
        name: "step" for name, group in setup.params.get("own", {}).items() if group.get("enabled")
    }
    if curve := setup.params["memory"].get("curve"):
        used[curve] = "curve"
    if setup.mind.startswith(OWN_MIND):
        used[setup.mind.removeprefix(OWN_MIND)] = "mind"
    return dict(sorted(used.items()))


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
