"""A study's `conditions`, `factors` and `sweep`, crossed."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from math import prod
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from lethe_api.experiments.study.conditions import Changes, Condition, by_name
from lethe_api.experiments.study.form import MAX_WORLDS, ConditionForm, StudyForm
from lethe_core.errors import LetheError, refuse_duplicates
from lethe_core.names import likeness
from lethe_core.scenarios.document import key_of
from lethe_core.scenarios.loading import DEFAULT_SCENARIO
from lethe_core.scenarios.varying import is_in_scenario
from lethe_projections.analytics.factorial import USUAL_ORDER
from lethe_projections.legible import as_label

MAX_CONDITIONS = 1024
LONE_CONDITION = "baseline"
VARIANT = "variant"
"""The factor that a study's `conditions` are, when they are crossed with others."""

_LONGEST_LABEL = 60

Level = bool | int | float | str


class Option(NamedTuple):
    """One level of a factor."""

    factor: str
    label: str
    scenario: Any = None
    mind: str | None = None
    changes: Mapping[str, Any] = {}
    interventions: Sequence[Any] = ()
    is_value: bool = False
    """Whether its label is the value itself, and so has that value's type."""

    @classmethod
    def of(cls, factor: str, label: str, form: ConditionForm) -> "Option":
        return cls(factor, label, form.scenario, form.mind, by_name(form.set), form.interventions)

    def level(self, condition: Condition) -> Level:
        value = condition.value_of(self.factor) if self.is_value else None
        is_typed = isinstance(value, int | float) or (isinstance(value, str) and not is_in_scenario(self.factor))
        level: Level = value if is_typed else self.label  # type: ignore[assignment]
        return (as_label(level) or "(none)") if isinstance(level, str) else level


def crossed(form: StudyForm) -> dict[str, tuple[Option, ...]]:
    """Each condition's name, with its level of each factor."""
    named = [Option.of(VARIANT, name, own) for name, own in form.conditions.items()]
    factors = [[Option.of(name, *level) for level in levels.items()] for name, levels in form.factors.items()]
    factors += [_swept(name, values) for name, values in _by_name(form.sweep).items()]
    if not 1 <= (count := (len(named) or 1) * prod(map(len, factors))) <= MAX_CONDITIONS:
        made = f"{count:,}" if count <= MAX_WORLDS else f"over {MAX_WORLDS:,}"
        advice = " For more, sample them with a `design`." * bool(count)
        raise LetheError(f"it makes {made} conditions. A study can have 1 to {MAX_CONDITIONS:,}.{advice}")
    refuse_duplicates([*[VARIANT] * bool(named), *(levels[0].factor for levels in factors)], "factor")
    found = []
    for options in product(*filter(None, [named]), *factors):
        words = (each.label if at < bool(named) else f"{each.factor}={each.label}" for at, each in enumerate(options))
        found.append((" ".join(words) or LONE_CONDITION, options))
    refuse_duplicates((name for name, _ in found), "condition")
    return dict(found)


def _by_name(sweep: Mapping[str, Any]) -> Changes:
    """`mind` is also a group of parameters, which a map would be."""
    own = {key: values for key, values in sweep.items() if key_of(key) == "scenario"}
    own |= {key: values for key, values in sweep.items() if key_of(key) == "mind" and not isinstance(values, Mapping)}
    names = [{key_of(key): values} if key in own else by_name({key: values}) for key, values in sweep.items()]
    refuse_duplicates((name for each in names for name in each), "factor")
    return {name: values for each in names for name, values in each.items()}


def _swept(name: str, values: Any) -> list[Option]:
    def option(label: str, value: Any) -> Option:
        if name in ("scenario", "mind"):
            return Option(name, label, **{name: value})
        is_value = not isinstance(values, Mapping) and (_is_scalar(value) or not is_in_scenario(name))
        return Option(name, label, changes={name: value}, is_value=is_value)

    return [option(label, value) for label, value in labelled(name, values)]


def labelled(name: str, values: Any) -> list[tuple[str, Any]]:
    """The levels in a list, or in a map from their labels."""
    if isinstance(values, str) and ", " in values:
        raise LetheError(f"to try several values of {name}, write them as a list: [{values}]")
    if isinstance(values, Mapping):
        return [(as_label(label), value) for label, value in values.items()]
    if isinstance(values, range) and len(values) > MAX_WORLDS:
        raise LetheError(f"{name} has {len(values):,} values. A study can have {MAX_CONDITIONS:,} conditions.")
    listed = list(values) if isinstance(values, list | tuple | range) else [values]
    return [(as_label(_label(value)) or str(place) * (value != ""), value) for place, value in enumerate(listed, 1)]


def _is_scalar(value: Any) -> bool:
    return value is None or isinstance(value, str | int | float | PathLike)


def _label(value: Any) -> str:
    """Empty if it has no short name."""
    if _is_scalar(value):
        return str(value).strip()
    if isinstance(value, Mapping | list | tuple):
        parts = [*value.values()] if isinstance(value, Mapping) else value
        words = " ".join(map(str, parts)) if all(map(_is_scalar, parts)) else ""
        return words if len(words) <= _LONGEST_LABEL else ""
    name = getattr(value, "__name__", None) or getattr(value, "name", None)
    return name if isinstance(name, str) else ""


def condition_of(study: StudyForm, options: Sequence[Option], folder: Path) -> Condition:
    """A level overrides the study, but never another factor's level."""
    setters: dict[str, str] = {}
    for each in options:
        whole = [key for key in ("scenario", "mind") if getattr(each, key) is not None]
        for name in (*each.changes, *whole):
            if (first := setters.setdefault(name, each.factor)) != each.factor:
                one = "it" if first == VARIANT else first
                other = "the sweep" if each.factor == name else each.factor
                raise LetheError(f"{one} sets {name}, which {other} would override. Remove one.")
    added = [*study.interventions, *(form for each in options for form in each.interventions)]
    if any(form.tick is None for form in added):
        raise LetheError("an intervention needs a tick.")
    if late := [form.tick for form in added if (form.tick or 0) > study.ticks]:
        raise LetheError(f"an intervention at tick {late[0]} would never happen: the last tick is {study.ticks}.")
    sources = (*(each.scenario for each in options), study.scenario, DEFAULT_SCENARIO)
    mind = next(filter(None, (*(each.mind for each in options), study.mind)), "rules")
    changes = by_name(study.set) | {name: value for each in options for name, value in each.changes.items()}
    return Condition.of(next(each for each in sources if each is not None), mind, changes, added, folder)


def levels_of(crossing: Mapping[str, Sequence[Option]], conditions: Mapping[str, Condition]) -> dict[str, list[Level]]:
    """Each factor's levels, in the order in which they are crossed."""
    found: dict[str, dict[str, Level]] = {}
    for name, options in crossing.items():
        for each in options:
            if each.label not in found.setdefault(each.factor, {}):
                found[each.factor][each.label] = each.level(conditions[name])
    return {factor: of_one_type(factor, levels.values()) for factor, levels in found.items()}


def of_one_type(factor: str, given: Iterable[Level]) -> list[Level]:
    levels = list(given)
    if len(set(levels)) < len(levels):
        twice = next(each for each in levels if levels.count(each) > 1)
        raise LetheError(f"{factor} is given the value {twice} twice. Remove one.")
    return [str(each) for each in levels] if any(isinstance(each, str) for each in levels) else levels


def checked_order(order: int, factors: Mapping[str, Sequence[object]]) -> int:
    """The most factors in an interaction."""
    varied = [len(levels) for levels in factors.values() if len(levels) > 1]
    if order < USUAL_ORDER:
        raise LetheError(f"an interaction is of two factors or more, not {order:,}.")
    if order > max(len(varied), USUAL_ORDER):
        raise LetheError(f"an interaction of {order:,} factors needs that many to be crossed, not {len(varied)}.")
    return order


def column_names(factors: Iterable[str], taken: Iterable[str]) -> dict[str, str]:
    """A factor with the name of a measure, as `population` has, gives way to it."""
    others = set(map(likeness, ("condition", "seed", "digest", "tick", "measure", "mean", "low", "high", *taken)))
    names = [(name, f"{name}_level" if likeness(name) in others else name) for name in factors]
    refuse_duplicates([*others, *(column for _, column in names)], "column")
    return dict(names)
