"""The kinds of memory that a villager can have. A rule asks a profile what it does, and never what it is called."""

from typing import Literal

from msgspec import Struct

from lethe_core.village.params import Params


class Profile(Struct, frozen=True):
    curve: Literal["history", "exponential", "flat"]
    """The kind that its memories are put on."""
    fades: bool = True
    """Whether a memory ever weakens, changes or is lost."""
    has_parts: bool = False
    """Whether a memory is in parts, each held by its history of use, which lapse and are guessed."""
    has_thresholds: bool = False
    """Whether a memory is rewritten each time that its fidelity falls past a threshold."""


PROFILES = {
    "human": Profile("history", has_parts=True),
    "classic": Profile("exponential", has_thresholds=True),
    "perfect": Profile("flat", fades=False),
}


def profile_of(params: Params) -> Profile:
    return PROFILES[params.memory.profile]
