"""From the names in a world's setup to the code that they stand for."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from lethe_core.errors import LetheError
from lethe_core.plugins.curves import Drawn
from lethe_core.plugins.fingerprint import PYTHON
from lethe_core.plugins.minds import OwnMind
from lethe_core.plugins.placing import in_order
from lethe_core.plugins.registry import HOW_TO_LOAD, LOADED, OWN_MIND, Kind, MissingRuleError, Rule, loaded
from lethe_core.plugins.stock import STOCK
from lethe_core.plugins.today import take_step
from lethe_core.scenarios.parameters import flatten
from lethe_core.village.routine import DayStep
from lethe_core.village.state import Setup
from lethe_core.village.tick import USUAL, Code, Rules

_OFF = {"curve": "--set memory.curve=", "step": "--set own.{}.enabled=false", "mind": "--mind rules"}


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


def refuse_missing(used: Mapping[str, Kind]) -> None:
    if missing := {name: kind for name, kind in used.items() if name not in loaded(kind)}:
        named = " and ".join(f"the {kind} '{name}'" for name, kind in missing.items())
        off = " ".join(_OFF[kind].format(name) for name, kind in missing.items())
        raise MissingRuleError(
            f"This world cannot go on without {named}. {HOW_TO_LOAD} Or go without: `lethe fork NAME {off}`."
        )


def rules_for(setup: Setup, *, whole_days: bool = True) -> Rules:
    """What is done between two days needs no steps."""
    used = {name: kind for name, kind in used_by(setup).items() if whole_days or kind != "step"}
    if not used:
        return USUAL
    refuse_missing(used)
    rules = [LOADED[name] for name in used]
    code = {rule.name: Code(rule.kind, rule.name, rule.module, rule.fingerprint, PYTHON) for rule in rules}
    curve = next((Drawn(rule, code[rule.name].fingerprint) for rule in rules if rule.kind == "curve"), None)
    return Rules(tuple(_routine([rule for rule in rules if rule.kind == "step"])), curve, tuple(code.values()))


def own_mind(setup: Setup) -> OwnMind:
    name = setup.mind.removeprefix(OWN_MIND)
    refuse_missing({name: "mind"})
    return OwnMind(LOADED[name], setup.params.get("own", {}).get(name, {}))


def _routine(own: list[Rule]) -> Iterator[DayStep]:
    replaced: dict[str, Rule] = {}
    for step in own:
        if (name := step.options.get("instead_of")) and (other := replaced.setdefault(name, step)) is not step:
            raise LetheError(f"Both {other} and {step} stand instead of '{name}'. Switch one of them off.")
    for step in in_order(own):
        if step in own:
            usual = STOCK["step"].get(step.options.get("instead_of", ""))
            yield DayStep(step.name, step.meaning, partial(take_step, step, usual.function if usual else None))
        elif step.name not in replaced:
            yield DayStep(step.name, step.meaning, step.function)


def idle_rules(setup: Setup, names: Iterable[str] | None = None) -> list[str]:
    """A warning for each user's rule that is not in use, if any of `names`, or of all, tune it."""
    used, warnings = used_by(setup), []
    for name, values in setup.params.get("own", {}).items():
        if name in used or (rule := LOADED.get(name)) is None:
            continue
        tuned = [
            f"own.{name}.{key}={value}"
            for key, value in values.items()
            if rule.defaults.get(key, value) != value and (names is None or f"own.{name}.{key}" in names)
        ]
        if tuned:
            warnings.append(f"{', '.join(tuned)} {'do' if tuned[1:] else 'does'} nothing without {switch_of(rule)}.")
    return warnings


def switch_of(rule: Rule) -> str:
    """What has a world take it up."""
    ways = {"curve": "--set memory.curve={}", "step": "--set own.{}.enabled=true", "mind": "--mind {}"}
    return ways[rule.kind].format(rule.name)
