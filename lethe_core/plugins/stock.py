"""Lethe's own steps, curves and minds, as rules like a user's."""

from lethe_core.minds.rules import RulesMind
from lethe_core.minds.stub import StubMind
from lethe_core.plugins.registry import Kind, Rule
from lethe_core.village.curve import LAWS
from lethe_core.village.routine import ROUTINE

_CURVES = {"human": LAWS["history"], "classic": LAWS["exponential"], "perfect": LAWS["flat"]}

STOCK: dict[Kind, dict[str, Rule]] = {
    "step": {
        step.name: Rule("step", step.name, step.run, {"place": (number, 0), "essential": step.essential})
        for number, step in enumerate(ROUTINE)
    },
    "curve": {profile: Rule("curve", profile, law) for profile, law in _CURVES.items()},
    "mind": {"rules": Rule("mind", "rules", RulesMind), "stub": Rule("mind", "stub", StubMind)},
}
