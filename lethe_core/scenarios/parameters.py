"""Changing parameters by name, from a scenario's `params`, `--set` or the Python API."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, reduce
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter
from pydantic.fields import FieldInfo

from lethe_core.errors import LetheError, resolve, unknown
from lethe_core.names import plain_marks
from lethe_core.numeric import plain
from lethe_core.plugins.registry import HOW_TO_LOAD, LOADED, OWN_MIND, MissingRuleError, loaded
from lethe_core.scenarios.document import Location, key_of
from lethe_core.scenarios.forms import explained, without_thousands
from lethe_core.scenarios.problems import Origin, Problems
from lethe_core.scenarios.written import spot_of
from lethe_core.village.params import Params
from lethe_core.whole import whole

T = TypeVar("T")

OWN = "own"


def catalogue() -> dict[str, FieldInfo]:
    """Every parameter, by its dotted name: Lethe's, and then those of the users' rules that are loaded."""
    rules = (rule for rule in LOADED.values() if rule.kind != "measure")
    own = {name: field for rule in rules for name, field in _fields(rule.group, f"{OWN}.{rule.name}.").items()}
    return _fields(Params, "") | own if own else _fields(Params, "")


@cache
def _fields(model: type[BaseModel], prefix: str) -> dict[str, FieldInfo]:
    found: dict[str, FieldInfo] = {}
    for name, field in model.model_fields.items():
        if isinstance(field.default, BaseModel):
            found |= _fields(type(field.default), f"{prefix}{name}.")
        elif prefix + name != OWN:
            found[prefix + name] = field
    return found


def is_parameter_like(name: str) -> bool:
    """Whether a column's heading is meant for a parameter, even one that is misspelt."""
    group, dot, _ = key_of(name).partition(".")
    return bool(dot) and (group == "params" or group in Params.model_fields)


def flatten(tree: Mapping[str, Any]) -> dict[str, Any]:
    """By dotted names. A parameter or a group with no value is left out; anything else is kept, to be refused."""
    return _given_once((name, value) for name, value, _ in _leaves(tree, ""))


def _leaves(tree: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any, str]]:
    """Each with its last key as it was written."""
    for key, value in zip(tree, map(plain, tree.values()), strict=True):
        name = prefix + key_of(str(key))
        if isinstance(value, Mapping):
            yield from _leaves(value, f"{name}.")
        elif value is not None or not (name in catalogue() or name in Params.model_fields):
            yield name, value.strip() if isinstance(value, str) else value, key


def _given_once(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    given: dict[str, T] = {}
    for name, value in pairs:
        if name in given and given[name] != value:
            raise LetheError(f"{name} is set twice, to {given[name]} and to {value}. Remove one.")
        given[name] = value
    return given


def changed(params: Params, changes: Mapping[str, Any], where: Callable[[Location], str] = lambda _: "") -> Params:
    """The parameters with the changes made. Their names may be dotted, nested or both.

    To name a user's rule, or any of its parameters, brings it in with all the rest at their defaults.
    """
    had, typed = flatten(params.model_dump()) if params.own else {}, {}
    for name, value in flatten(changes).items():
        try:
            typed[name] = value if name in had and had[name] == value else _typed(name, value, had)
        except (LetheError, ValueError) as problem:
            raise LetheError(": ".join(filter(None, [where(tuple(name.split("."))), str(problem)]))) from None
    tree = _with(params, typed)
    named = {name.split(".")[1] for name in typed if name.startswith(f"{OWN}.")} | {typed.get("memory.curve", "")}
    for name in sorted(named & LOADED.keys()):
        with explained(where, within=(OWN, name)):
            tree[OWN][name] = _spelled_out(LOADED[name].group, tree[OWN].get(name, {}))
    tree[OWN] = dict(sorted(tree[OWN].items()))
    with explained(where):
        return Params.model_validate(tree)


def _spelled_out(group: type[BaseModel], values: Mapping[str, Any]) -> dict[str, Any]:
    """A world may have some that a rule's code has since lost. They stay, and do nothing."""
    known = {name: value for name, value in values.items() if name in group.model_fields}
    return group.model_validate(known).model_dump() | {name: values[name] for name in values if name not in known}


def with_mind(params: Params, mind: str | None) -> Params:
    """With those of a user's mind spelled out, as a curve's and a step's are when they are named."""
    name = (mind or "").removeprefix(OWN_MIND)
    if name == mind or name not in LOADED or name in params.own:
        return params
    return params.model_copy(update={"own": dict(sorted({**params.own, name: LOADED[name].defaults}.items()))})


def restored(params: Params, changes: Mapping[str, Any]) -> Params:
    """With changes that were checked when they were stored. It needs none of a user's code."""
    return Params.model_validate(_with(params, changes))


def _with(params: Params, changes: Mapping[str, Any]) -> dict[str, Any]:
    tree = params.model_dump()
    for name, value in changes.items():
        *groups, leaf = name.split(".")
        reduce(lambda group, key: group.setdefault(key, {}), groups, tree)[leaf] = value
    return tree


def sound(tree: Mapping[str, Any], problems: Problems) -> dict[str, Any]:
    """A scenario's parameters by dotted names, less those that are wrong."""
    with suppress(LetheError):
        changed(Params(), tree)
        return flatten(tree)
    kept: dict[str, Any] = {}
    for name, value, key in _leaves(tree, ""):
        try:
            _given_once([*kept.items(), (name, value)])
            changed(Params(), {name: value})
            kept[name] = value
        except LetheError as error:
            problems.add(spot_of(key), str(error))
    return kept if problems.attempt("params", Origin(tree), None, lambda _: changed(Params(), kept)) else {}


def _typed(name: str, value: Any, had: Mapping[str, Any]) -> Any:
    """The value as pydantic should see it."""
    if name == "memory.curve" and value != "":
        return _curve_named(getattr(value, "__name__", str(value)))
    if name not in catalogue():
        if name in had and name.endswith(".enabled"):
            return TypeAdapter(bool).validate_python(value)
        if name.startswith(f"{OWN}.") and (rule := name.split(".")[1]) not in LOADED:
            raise MissingRuleError(f"No rule '{rule[:80]}' is loaded. {HOW_TO_LOAD}")
        if value is None and name.rpartition(".")[2].isdigit():
            raise LetheError("a comma has split a value in two. Write decimals with a point, and a list in [ ].")
        raise unknown(name, catalogue(), "parameter")
    kind = catalogue()[name].annotation
    if kind is int and not isinstance(value, str):
        return whole(name, value)
    if kind is str or not isinstance(value, str):
        return value
    return without_thousands(value) if kind is int else plain_marks(value).casefold()


def _curve_named(name: str) -> str:
    try:
        return resolve(name, loaded("curve"), "curve")
    except LetheError as error:
        raise MissingRuleError(f"{error} {HOW_TO_LOAD}") from None


def assignments(texts: Iterable[str]) -> dict[str, str]:
    """`KEY=VALUE` pairs as a map."""
    return _given_once(map(_assignment, texts))


def _assignment(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise LetheError(f"'{text}' is not KEY=VALUE. For example: --set memory.profile=perfect")
    return key, value
