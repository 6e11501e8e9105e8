"""Working out what each name, query and function stands for, and the columns that it fills."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial, wraps
from inspect import Parameter, Signature, signature
from typing import Any, ParamSpec, TypeVar

from msgspec.structs import replace
from pydantic import ValidationError

from lethe_api.measures.forms import HOWS, MeasureForm, is_query
from lethe_core.errors import LetheError, UnknownNameError, refuse_duplicates, resolve, unknown
from lethe_core.names import likeness
from lethe_core.plugins.registry import HOW_TO_LOAD, LOADED, Rule, loaded
from lethe_projections.analytics.measures import Measures
from lethe_projections.analytics.own.following import COLUMNS, HEADLINE
from lethe_projections.analytics.own.specs import Builtin, Daily, Function, OfRumour, Query, Spec, Summary

BUILT_IN = [name for name in Measures.__struct_fields__ if name != "tick"]

P = ParamSpec("P")
R = TypeVar("R")
KeysOf = Callable[[Function], tuple[str, ...]]


def lending(function: Callable[P, R]) -> Callable[P, R]:
    """The plain functions that are chosen during a call count as loaded until it ends, and in its thread alone."""

    @wraps(function)
    def call(*given: P.args, **keys: P.kwargs) -> R:
        with LOADED.only(LOADED.values()):
            return function(*given, **keys)

    return call


class Choice:
    """It puts plain functions in `LOADED`, so use it under `lending`."""

    def __init__(self, measures: Mapping[str, MeasureForm], rumours: Mapping[str, str], keys_of: KeysOf) -> None:
        self._keys_of = keys_of
        self._of_rumours = {
            "_".join(filter(None, [prefix, column])): OfRumour(which, column)
            for prefix, which in rumours.items()
            for column in COLUMNS
        }
        self._own: dict[str, Spec] = {}
        known = [*self._of_rumours, *loaded("measure"), *BUILT_IN]
        self._forms = {(form.source == name and _among(name, known)) or name: form for name, form in measures.items()}

    def columns(self, also: Iterable[str] = ()) -> dict[str, Spec]:
        """The rumours' first. Those of `also` that are a rumour's, or a loaded measure's, come last."""
        filled: dict[str, dict[str, Spec]] = {}
        for name, form in sorted(self._forms.items(), key=lambda pair: pair[1].sort in HOWS):
            filled[name] = self._filled(name, form)
            self._own |= filled[name]
        pairs = [pair for name in self._forms for pair in filled[name].items()]
        first = [(name, x) for name, x in self._of_rumours.items() if x.column in HEADLINE and (name, x) not in pairs]
        refuse_duplicates((name for name, _ in (*first, *pairs)), "measure")
        found: dict[str, Spec] = dict([*first, *pairs])
        for name in also:
            if not _among(name, [*found, *BUILT_IN]):
                found |= {key: spec for key, spec in self._unasked(name).items() if key not in found}
        return found

    def _unasked(self, name: str) -> dict[str, Spec]:
        if column := _among(name, self._of_rumours):
            return {column: self._of_rumours[column]}
        owners = [each for each in loaded("measure") if f"{likeness(name)} ".startswith(f"{likeness(each)} ")]
        return self._spread(owner := max(owners, key=len), Function(owner)) if owners else {}

    def _filled(self, name: str, form: MeasureForm) -> dict[str, Spec]:
        if form.sort in HOWS:
            how = next(each for each in HOWS if each == form.sort)
            return {
                name: Summary(
                    how, self._summarised(name, form.source), form.since or 0, form.until, form.bounds, form.missing
                )
            }
        spec = self._meant(name, form.source, is_sql=form.sort == "sql")
        if isinstance(spec, Function):
            return self._spread(name, replace(spec, values=_checked(LOADED[spec.function], form.set or {})))
        if form.set is not None:
            raise LetheError(f"'{name}': `set` is for the parameters of a measure in Python.")
        return {name: replace(spec, missing=form.missing) if isinstance(spec, Query) else spec}

    def _spread(self, name: str, code: Function) -> dict[str, Spec]:
        keys = self._keys_of(code)
        return {f"{name}_{key}": replace(code, key=key, keys=keys) for key in keys} or {name: code}

    def _summarised(self, name: str, source: str | Callable[..., Any]) -> Daily:
        among = self._own
        if isinstance(source, str) and not is_query(source) and not _among(source, [*among, *BUILT_IN]):
            among = self._unasked(source)
        column = _among(source, among) if isinstance(source, str) else None
        spec = among[column] if column else self._meant(name, source)
        if isinstance(spec, Summary) or spec == Builtin("arc"):
            raise LetheError(f"'{name}': '{source}' is not a number that is taken on each tick, so it has no summary.")
        if isinstance(spec, Function) and not column and (keys := self._keys_of(spec)):
            raise LetheError(
                f"'{name}': that measure gives several numbers. Name one, such as {spec.function}_{keys[0]}."
            )
        return spec

    def _meant(self, name: str, source: str | Callable[..., Any], *, is_sql: bool = False) -> Daily:
        if callable(source):
            return Function(_lent(name, source))
        if is_sql or is_query(source):
            return Query(str(source))
        known: dict[str, Daily] = {each: Builtin(each) for each in BUILT_IN}
        known |= {each: Function(each) for each in loaded("measure")} | self._of_rumours
        if found := _among(source, known):
            return known[found]
        if _among(source, COLUMNS):
            advice = f"Choose from: {', '.join(self._of_rumours)}" if self._of_rumours else "Say which, with `rumour`"
            raise LetheError(f"'{source}' is a measure of one rumour. {advice}.")
        problem = unknown(source, [*self._own, *loaded("measure"), *self._of_rumours, *known], "measure")
        raise LetheError(f"{problem} If it is yours: {HOW_TO_LOAD}")


def _among(name: str, names: Iterable[str]) -> str | None:
    try:
        return resolve(name, names, "measure")
    except UnknownNameError:
        return None


def _lent(column: str, function: Callable[..., Any]) -> str:
    """The name under which it is loaded. A plain function is given its column's, as near as may be."""
    if own := next((name for name, rule in loaded("measure").items() if rule.function is function), None):
        return own
    name = str(column)
    while name in LOADED:
        name += "_"
    try:
        signature(function).bind("the village")
    except (TypeError, ValueError):
        raise LetheError(f"The measure '{column}' should be a function of one argument, the village.") from None
    rule = Rule("measure", name, function)
    LOADED[name] = rule if _can_be_set(rule) else Rule("measure", name, _alone(function))
    return name


def _can_be_set(rule: Rule) -> bool:
    """Whether all but its first argument are parameters of the kinds that a rule may have."""
    try:
        rule.group()
    except (LetheError, ValidationError):
        return False
    return rule.arity == 1


def _alone(function: Callable[..., Any]) -> Callable[..., Any]:
    """With its other arguments out of sight."""
    alone: Any = partial(function)
    alone.__wrapped__, alone.__signature__ = function, Signature([Parameter("village", Parameter.POSITIONAL_ONLY)])
    return alone  # type: ignore[no-any-return]


def _checked(rule: Rule, values: Mapping[str, Any]) -> dict[str, Any]:
    named = {resolve(str(key), rule.group.model_fields, f"parameter of {rule}"): each for key, each in values.items()}
    try:
        return rule.group(**named).model_dump(include=set(named))
    except ValidationError as error:
        problem = error.errors()[0]
        raise LetheError(f"In {rule}, '{problem['loc'][0]}' is wrong: {problem['msg']}.") from None
