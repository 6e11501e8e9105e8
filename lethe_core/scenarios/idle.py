"""Parameters that do nothing under a memory profile or in a world with no factions, and what to use in their place."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from lethe_core.scenarios.parameters import OWN, bare, catalogue, flatten
from lethe_core.village.memory.profiles import PROFILES, Profile, profile_of
from lethe_core.village.params import SWITCH, Params
from lethe_core.village.personal.allotment import AS_VILLAGE, VARY, VILLAGERS, address, addressed
from lethe_core.village.personal.distributions import outcomes
from lethe_core.village.personal.values import value_of
from lethe_core.village.setting import Setting

PROFILE = "memory.profile"
_MOST_LISTED = 3
_FADING = frozenset(
    {
        *("memory.curve", "memory.decay_rate", "memory.classic_rate", "memory.salience", "memory.source_loss"),
        *("memory.doubt", "memory.forgetting", "memory.forget_below", "memory.capacity", "trauma.core_slowing"),
        *("gossip.suggestibility", "generations.inherited_fidelity"),
        *(name for name in catalogue() if name.startswith("distortion.") and name != "distortion.max_details"),
    }
)
_MENDING = frozenset({"memory.rehearsal", "memory.rehearing"})
"""Under the perfect profile, these still mend a memory that had faded under another."""

_OF_THE_CLASSIC_CURVE = frozenset({"memory.classic_rate", "memory.salience", "trauma.core_slowing"})
_CLASSIC_ONLY = frozenset({"memory.classic_rate", "distortion.omen_affinity"})
_HUMAN_COUNTERPARTS = {
    "memory.classic_rate": "memory.decay_rate",
    "memory.rehearsal": "human.telling",
    "memory.rehearing": "human.spacing",
    "memory.source_loss": "human.source",
    "distortion.drift": "human.details",
    "distortion.misattribution": "human.doer",
    "distortion.conflation": "human.guessing",
    "distortion.omen_affinity": "distortion.omen_intrusion",
}


def idle_warnings(params: Params, names: Iterable[str] | None = None, *, faded: bool = False) -> list[str]:
    """A warning for those of `names`, or of all, that are off their defaults to no effect.

    `faded` says that the village has lived under a profile in which memories fade.
    """
    values, idle = flatten(params.model_dump()), defaultdict(list)
    anyones = {params.memory.profile}.union(*(outcomes(v) for k, v in values.items() if bare(k) == PROFILE))
    for name in values if names is None else names:
        parameter, value, where = bare(name), values[name], address(name)
        if parameter not in catalogue() or value in (catalogue()[parameter].default, AS_VILLAGE):
            continue
        theirs = outcomes(values.get(f"{where.source}.{PROFILE}", AS_VILLAGE)) if where else [AS_VILLAGE]
        profiles = sorted(map(str, anyones - {AS_VILLAGE} if AS_VILLAGE in theirs else theirs))
        whys = [_why_not_own(name, params) or _why(parameter, value, PROFILES[each], faded) for each in profiles]
        if all(whys):
            idle[profiles[0], whys[0]].append(f"{name}={str(value).lower()}")
    return [f"{_do(settings)} nothing under the {profile} profile, {why}" for (profile, why), settings in idle.items()]


def overruled_warnings(params: Params, setting: Setting, names: Iterable[str] | None = None) -> list[str]:
    """A warning if any of `names`, or of all, are set for a village in which everyone has a value of their own."""
    holders = Counter[str]()
    for where, value in addressed(params):
        if value != AS_VILLAGE:
            holders[where.parameter] += setting.seats if where.source == VARY else where.scope == VILLAGERS
    overruled = [
        f"{name}={str(value).lower()}"
        for name in (holders if names is None else names)
        if holders[name] >= setting.seats and name in catalogue() and not name.endswith(".enabled")
        if (value := value_of(params, name)) != catalogue()[name].default or names is not None
    ]
    return [f"{_do(overruled)} nothing for the founders or their heirs, who each have their own."] if overruled else []


def _do(settings: list[str]) -> str:
    """Villagers' own can run to thousands."""
    own = [each for each in settings if address(each.partition("=")[0])]
    listed = [*(each for each in settings if not address(each.partition("=")[0])), *own[:_MOST_LISTED]]
    more = f" and {len(own) - _MOST_LISTED:,} more" if own[_MOST_LISTED:] else ""
    return f"{', '.join(listed)}{more} {'do' if settings[1:] else 'does'}"


def faction_warnings(params: Params, setting: Setting, names: Iterable[str] | None = None) -> list[str]:
    """A warning if any of `names`, or of all, tune factions that are not there or are switched off."""
    values = flatten(params.model_dump())
    tuned = [
        f"{name}={values[name]}"
        for name in (values if names is None else names)
        if name.startswith("factions.") and name != "factions.enabled" and values[name] != catalogue()[name].default
    ]
    if not tuned or (setting.factions and params.factions.enabled):
        return []
    why = "while factions.enabled is false" if setting.factions else "where the scenario declares no `factions`"
    return [f"{_do(tuned)} nothing {why}."]


def _why(name: str, value: object, profile: Profile, faded: bool) -> str | None:
    if name.startswith(f"{OWN}."):
        return None
    if profile.has_parts:
        return _why_not_human(name, value)
    if name.startswith("human.") or name == "memory.human_rate":
        instead = ", or use memory.decay_rate and the distortion group" * profile.has_thresholds
        return f"where a memory has no parts that fade with a history of use. Set memory.profile=human{instead}."
    if not profile.fades and (name in _FADING or (name in _MENDING and not faded)):
        others = "classic" if _why_not_human(name, value) else "human or classic"
        return f"where no memory fades, changes or is lost. Set memory.profile to {others}."
    return None


def _why_not_own(name: str, params: Params) -> str | None:
    if params.memory.curve and profile_of(params).curve == "exponential" and name in _OF_THE_CLASSIC_CURVE:
        return f"while the curve '{params.memory.curve}' takes the place of its own. Use memory.decay_rate."
    return None


def _why_not_human(name: str, value: object) -> str | None:
    instead = f"Use {_HUMAN_COUNTERPARTS.get(name)}, or set memory.profile=classic."
    if name in _CLASSIC_ONLY:
        return f"as only the classic one reads it. {instead}"
    if value and SWITCH in (catalogue()[name].description or ""):
        return f"where it is only a switch that 0 turns off. {instead}"
    return None
