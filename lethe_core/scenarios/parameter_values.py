"""Reading a value for a parameter, be it the village's or somebody's own."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn

from pydantic import TypeAdapter

from lethe_core.errors import LetheError, resolve, unknown
from lethe_core.names import plain_marks
from lethe_core.plugins.registry import HOW_TO_LOAD, LOADED, MissingRuleError, loaded
from lethe_core.scenarios import distributions
from lethe_core.scenarios.catalogue import OWN, catalogue, owner_of
from lethe_core.scenarios.document import key_of
from lethe_core.scenarios.forms import explained, without_thousands
from lethe_core.village.params import Params
from lethe_core.village.personal.allotment import AS_VILLAGE, SHARE, VARY, Address, address
from lethe_core.village.tunable import Scalar
from lethe_core.whole import whole

_FRACTION = re.compile(r"-?\d{0,20}\.0{0,20}[1-9]\d{0,20}")
_FOUNDING = ("relationships", "network", "population", "rumours", "interventions", "scenario")


def typed_value(name: str, value: Any, had: Mapping[str, Any]) -> Any:
    """The value as pydantic should see it."""
    if where := address(name):
        return _personal(where, value, had)
    if name in catalogue() and distributions.is_distribution(value, catalogue()[name]) and owner_of(name):
        raise LetheError(f"{name} has one value for the village. To draw one for each villager, set {VARY}.{name}.")
    if name == "memory.curve" and value != "":
        return _curve_named(getattr(value, "__name__", str(value)))
    if name not in catalogue():
        if name in had and name.endswith(".enabled"):
            return TypeAdapter(bool).validate_python(value)
        _refuse_unknown(name, value)
    kind = catalogue()[name].annotation
    if kind is int and name.startswith(f"{OWN}.") and _FRACTION.fullmatch(str(value)):
        advice = "If it may be a fraction, write its default with a point, as in 1.0, or annotate it as a float."
        raise LetheError(f"{name} should be a whole number, not {value}. {advice}")
    if kind is int and not isinstance(value, str):
        return whole(name, value)
    if kind is str or not isinstance(value, str):
        return value
    return without_thousands(value) if kind is int else plain_marks(value).casefold()


def _refuse_unknown(name: str, value: Any) -> NoReturn:
    if name.startswith(f"{OWN}.") and (rule := name.split(".")[1]) not in LOADED:
        raise MissingRuleError(f"No rule '{rule[:80]}' is loaded. {HOW_TO_LOAD}")
    if value is None and name.rpartition(".")[2].isdigit():
        raise LetheError("a comma has split a value in two. Write decimals with a point, and a list in [ ].")
    if f"{name}.enabled" in catalogue():
        raise LetheError(f"Unknown parameter '{name}'. Did you mean '{name}.enabled'?")
    if name.partition(".")[0] in _FOUNDING:
        raise LetheError(
            f"{name[:80]} is no parameter, but part of the scenario, and is settled when a world is founded. "
            "Write it in the scenario, or give it to `lethe run SCENARIO --set` or a study's `set`."
        )
    raise unknown(name, catalogue(), "parameter")


def _personal(where: Address, value: Any, had: Mapping[str, Any]) -> Scalar:
    """Checked in full, since `Params` takes any value for somebody's own."""
    name = where.parameter
    if name == SHARE and where.who:
        return _share(where, value)
    is_usual = isinstance(value, str) and key_of(value) == key_of(AS_VILLAGE)
    if name not in catalogue():
        if name in had and (is_usual or name.endswith(".enabled")):  # so that a world can go on without the code
            return AS_VILLAGE if is_usual else TypeAdapter(bool).validate_python(value)
        if value is None and name.endswith(")"):
            raise LetheError("a comma has split a distribution in two. Put it in quotes.")
        last = name.rpartition(".")[2]
        typed_value(name if name.partition(".")[0] in Params.model_fields else last, value, had)
    if not (where.who or where.scope == VARY):
        raise LetheError(f"{where.scope}.{name} is for nobody. Name them, as in {where.scope}.NAME.{name}.")
    if owner_of(name) is None:
        is_step = name.startswith(f"{OWN}.") and LOADED[name.split(".")[1]].kind == "step"
        how = " Or give the step a second argument, and it is taken for each villager with their own." * is_step
        raise LetheError(f"{name} is one for the whole village, and cannot differ by villager. Set it there.{how}")
    if is_usual:
        return AS_VILLAGE
    try:
        if distributions.is_distribution(value, field := catalogue()[name]):
            return str(distributions.read(value, field, partial(_checked, name)))
        if isinstance(value, Mapping | list | tuple):
            raise LetheError("should be a value, or a distribution such as uniform(0.5, 2) or choice(A, B).")
        if isinstance(value, str) and value.count("(") > value.count(")") and field.annotation is not str:
            raise LetheError("a comma has split a distribution in two. Put it in quotes.")
        return _checked(name, value)
    except LetheError as error:
        raise type(error)(f"{where.source}.{name}: {error}") from None


def _checked(name: str, value: Any) -> Scalar:
    *groups, leaf = name.split(".")
    group = LOADED[groups[1]].group if groups[0] == OWN else type(Params.model_fields[groups[0]].default)
    with explained():
        return getattr(group.model_validate({leaf: typed_value(name, value, {})}), leaf)  # type: ignore[no-any-return]


def _share(where: Address, value: Any) -> float:
    text = str(value).strip()
    with suppress(ValueError):
        if 0 <= (share := float(text[:-1]) / 100 if text.endswith("%") else float(text)) <= 1:
            return share
    raise LetheError(f"{where.source}.{SHARE} should be from 0 to 1, or a percentage, not {text[:60]}.")


def _curve_named(name: str) -> str:
    try:
        return resolve(name, loaded("curve"), "curve")
    except LetheError as error:
        problem = error if loaded("curve") else f"No curve '{name[:80]}' is loaded."
        raise MissingRuleError(f"{problem} {HOW_TO_LOAD}") from None
