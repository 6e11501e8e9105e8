"""A villager's own parameters, for those who read."""

from collections.abc import Iterable

from lethe_core.history.branch import Branch
from lethe_core.history.registers import landmarks
from lethe_core.village.events import Arrived, Told, Tuned
from lethe_core.village.memory.profiles import PROFILES, Profile
from lethe_core.village.personal.values import Personal
from lethe_core.village.tunable import Scalar


def own_params(personal: Iterable[Personal]) -> dict[str, Scalar]:
    return {each.parameter: each.value for each in personal}


def as_settings(params: dict[str, Scalar]) -> str:
    """As `--set` would take them."""
    return ", ".join(f"{name}={str(v).lower() if isinstance(v, bool) else v}" for name, v in params.items())


def tellers_profile(branch: Branch, told: Told, usual: str) -> Profile:
    """The memory profile that they had that day. `usual` names the village's."""
    events: list[Arrived | Tuned] = landmarks(branch, told.tick, Arrived, Tuned)
    personal = next((each.personal for each in reversed(events) if each.villager == told.teller), ())
    return PROFILES[str(own_params(personal).get("memory.profile", usual))]
