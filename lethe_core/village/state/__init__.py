"""The state of a village. Only `fold` changes it, and all that is a `Value` is frozen."""

from lethe_core.village.curve import Curve
from lethe_core.village.state.beliefs import Adherent, Backing, Belief, Doctrine, Quorum
from lethe_core.village.state.character import UNMET, Dread, Mood, Person, Tie, Traits
from lethe_core.village.state.memories import Account, Memory, Origin, Remnant, Source, Threshold
from lethe_core.village.state.talk import Caller, Certainty, Courtesy, Feeling, Manner, Said, Thought, Why
from lethe_core.village.state.village import Counts, Setup, Shortage, Village
from lethe_core.village.state.villager import Villager

__all__ = [
    "UNMET",
    "Account",
    "Adherent",
    "Backing",
    "Belief",
    "Caller",
    "Certainty",
    "Counts",
    "Courtesy",
    "Curve",
    "Doctrine",
    "Dread",
    "Feeling",
    "Manner",
    "Memory",
    "Mood",
    "Origin",
    "Person",
    "Quorum",
    "Remnant",
    "Said",
    "Setup",
    "Shortage",
    "Source",
    "Thought",
    "Threshold",
    "Tie",
    "Traits",
    "Village",
    "Villager",
    "Why",
]
