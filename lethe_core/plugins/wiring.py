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
from lethe_core.scenarios.parameters import bare, flatten, rules_named
from lethe_core.village.personal.allotment import AS_VILLAGE, SCOPES
from lethe_core.village.routine import DayStep
from lethe_core.village.state import Setup
from lethe_core.village.tick import USUAL, Code, Rules

_OFF = {"curve": "--set memory.curve=", "step": "--set own.{}.enabled=false", "mind": "--mind rules"}


def used_by(setup: Setup) -> dict[str, Kind]:
    """The users' rules that it cannot run without."""
    return named_in({key: setup.params.get(key, {}) for key in ("own", "memory", *SCOPES)}, setup.mind)


def named_in(params: Mapping[str, Any], mind: str = "") -> dict[str, Kind]:
    """The curve, steps and mind that these parameters take up. Their names may be dotted, nested or both."""
    flat = flatten(params)
    used: dict[str, Kind] = {}
    curves = rules_named({key: value for key, value in flat.items() if bare(key) == "memory.curve"})
    switches = {
        bare(key) for key, value in flat.items() if key.endswith(".enabled") and value not in (False, AS_VILLAGE)
    }
    for name in rules_named(flat):
        switch = f"own.{name}.enabled"
        if name in curves:
            used[name] = "curve"
        elif switch in switches or (switch not in flat and name in loaded("step")):
            used[name] = "step"
    if mind.startswith(OWN_MIND):
        used[mind.removeprefix(OWN_MIND)] = "mind"
    return dict(sorted(used.items()))


def fingerprints(names: Iterable[str]) -> dict[str, str]:
    """Of those that are loaded."""
    return {name: LOADED[name].fingerprint for name in sorted(names) if name in LOADED}


def refuse_missing(used: Mapping[str, Kind], params: Mapping[str, Any] | None = None) -> None:
    """`params` are the world's, in which a rule may be taken up for only some."""
    if missing := {name: kind for name, kind in used.items() if name not in loaded(kind)}:
        *others, last = (f"the {kind} '{name}'" for name, kind in missing.items())
        named = " and ".join(filter(None, [", ".join(others), last]))
        off = " ".join(_OFF[kind].format(name) for name, kind in missing.items())
        for key, value in flatten({scope: (params or {}).get(scope, {}) for scope in SCOPES}).items():
            if named_in({key: value}).keys() & missing.keys():
                off += f" --set {key}={AS_VILLAGE}"
        raise MissingRuleError(
            f"This world cannot go on without {named}. {HOW_TO_LOAD} Or go without: `lethe fork NAME {off}`."
        )


def rules_for(setup: Setup, *, whole_days: bool = True) -> Rules:
    """What is done between two days needs no steps."""
    used = {name: kind for name, kind in used_by(setup).items() if whole_days or kind != "step"}
    if not used:
        return USUAL
    refuse_missing(used, setup.params)
    rules = [LOADED[name] for name in used]
    code = {rule.name: Code(rule.kind, rule.name, rule.module, rule.fingerprint, PYTHON) for rule in rules}
    curves = {rule.name: Drawn(rule, code[rule.name].fingerprint) for rule in rules if rule.kind == "curve"}
    curve = (lambda params, trace: curves[params.memory.curve](params, trace)) if curves else None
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
    flat = flatten({key: setup.params.get(key, {}) for key in ("own", *SCOPES)})
    for name in setup.params.get("own", {}):
        if name in used or (rule := LOADED.get(name)) is None:
            continue
        tuned = [
            f"{key}={value}"
            for key, value in flat.items()
            if bare(key).startswith(f"own.{name}.") and (names is None or key in names)
            if value not in (rule.defaults.get(key.rpartition(".")[2], value), AS_VILLAGE)
        ]
        if tuned:
            warnings.append(f"{', '.join(tuned)} {'do' if tuned[1:] else 'does'} nothing without {switch_of(rule)}.")
    return warnings


def switch_of(rule: Rule) -> str:
    """What has a world take it up."""
    ways = {"curve": "--set memory.curve={}", "step": "--set own.{}.enabled=true", "mind": "--mind {}"}
    return ways[rule.kind].format(rule.name)
