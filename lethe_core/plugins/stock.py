"""Lethe's own steps, curves and minds, as rules like a user's."""

from lethe_core.minds.rules import RulesMind
from lethe_core.minds.stub import StubMind
from lethe_core.plugins.registry import Kind, Rule
from lethe_core.village.curve import LAWS
from lethe_core.village.memory.profiles import PROFILES
from lethe_core.village.routine import ROUTINE

STOCK: dict[Kind, dict[str, Rule]] = {
    "step": {
        step.name: Rule("step", step.name, step.run, {"place": (number, 0), "essential": step.essential})
        for number, step in enumerate(ROUTINE)
    },
    "curve": {name: Rule("curve", name, LAWS[profile.curve]) for name, profile in PROFILES.items()},
    "mind": {"rules": Rule("mind", "rules", RulesMind), "stub": Rule("mind", "stub", StubMind)},
}
