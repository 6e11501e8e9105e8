"""What a villager has in place of the village's parameters."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from lethe_core.village.params import Params
from lethe_core.village.tunable import Scalar
from lethe_core.village.value import Value


class Personal(Value, frozen=True, array_like=True):
    parameter: str
    value: Scalar
    source: str
    """Such as `villagers.alice`, `members.guild`, `vary.sceptics` or `vary`."""


def overlaid(params: Params, personal: Iterable[Personal]) -> Params:
    """`params` are plain, and so is the result."""
    theirs: Any = params
    for each in personal:
        group, *path = each.parameter.split(".")
        if group == "own":
            rule, key = path
            changed = theirs.own | {rule: theirs.own.get(rule, {}) | {key: each.value}}
        else:
            changed = replace(getattr(theirs, group), **{path[0]: each.value})
        theirs = replace(theirs, **{group: changed})
    return theirs  # type: ignore[no-any-return]


def value_of(params: Params, parameter: str) -> Any:
    found: Any = params
    for step in parameter.split("."):
        found = found[step] if isinstance(found, dict) else getattr(found, step)
    return found
