"""Changing parameters by name, from a scenario's `params`, `--set` or the Python API."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import reduce
from typing import Any, TypeVar

from pydantic import BaseModel

from lethe_core.errors import LetheError
from lethe_core.names import plain_marks
from lethe_core.numeric import plain
from lethe_core.plugins.registry import LOADED, OWN_MIND
from lethe_core.scenarios import distributions
from lethe_core.scenarios.catalogue import OWN as OWN
from lethe_core.scenarios.catalogue import catalogue as catalogue
from lethe_core.scenarios.document import Location, key_of
from lethe_core.scenarios.forms import explained
from lethe_core.scenarios.parameter_values import typed_value
from lethe_core.scenarios.problems import Origin, Problems
from lethe_core.scenarios.written import spot_of
from lethe_core.village.params import Params
from lethe_core.village.personal.allotment import AS_VILLAGE, MEMBERS, SCOPES, SHARE, VARY, VILLAGERS, Address, address
from lethe_core.village.personal.distributions import outcomes

T = TypeVar("T")


def is_parameter_like(name: str) -> bool:
    """Whether a column's heading is meant for a parameter, even one that is misspelt."""
    group, dot, _ = key_of(name).partition(".")
    return bool(dot) and (group == "params" or (group in Params.model_fields and group not in SCOPES))


def flatten(tree: Mapping[str, Any]) -> dict[str, Any]:
    """By dotted names. A parameter or a group with no value is left out; anything else is kept, to be refused."""
    return _given_once((name, value) for name, value, _ in _leaves(tree, ""))


def _leaves(tree: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any, str]]:
    """Each with its last key as it was written."""
    for key, value in zip(tree, map(plain, tree.values()), strict=True):
        name = _respelled(prefix + key_of(str(key)))
        where = address(name)
        if isinstance(value, Mapping) and where and where.parameter in catalogue():
            yield from ((each, given, key) for each, given in _drawn(name, where, value))
        elif isinstance(value, Mapping):
            yield from _leaves(value, f"{name}.")
        elif value is not None or not _can_be_empty(where.parameter if where else name):
            yield name, value.strip() if isinstance(value, str) else value, key


def _can_be_empty(name: str) -> bool:
    return name in catalogue() or name in Params.model_fields


def _respelled(name: str) -> str:
    """`factions.NAME.KEY` is for its members, and `villagers.NAME.params.KEY` is as a scenario nests it."""
    scope, dot, rest = name.partition(".")
    if scope == "villager" or (scope in ("faction", "factions") and "." in rest):
        scope = VILLAGERS if scope == "villager" else MEMBERS
    return f"{scope}{dot}{plain_marks(rest).replace('.params.', '.').replace('-', '_')}" if scope in SCOPES else name


def _drawn(name: str, where: Address, written: Mapping[Any, Any]) -> Iterator[tuple[str, Any]]:
    """What a map in the place of a value comes to. A share with a value is a group, named for its parameter."""
    given = {key_of(str(key)): value for key, value in written.items()}
    if where.source == VARY and given.keys() == {SHARE, "value"}:
        group = f"{VARY}.{where.parameter.replace('.', '_')}"
        yield from ((f"{group}.{SHARE}", given[SHARE]), (f"{group}.{where.parameter}", given["value"]))
    else:
        yield name, distributions.as_text(written) or written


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
            typed[name] = value if name in had and had[name] == value else typed_value(name, value, had)
        except (LetheError, ValueError) as problem:
            raise LetheError(": ".join(filter(None, [where(tuple(name.split("."))), str(problem)]))) from None
    tree = _with(params, _only_for_some(typed, had) | typed)
    for name in sorted(rules_named(typed) & LOADED.keys()):
        with explained(where, within=(OWN, name)):
            tree[OWN][name] = _spelled_out(LOADED[name].group, tree[OWN].get(name, {}))
    tree |= {key: dict(sorted(tree[key].items())) for key in (OWN, *SCOPES)}
    with explained(where):
        return Params.model_validate(tree)


def rules_named(flat: Mapping[str, Any]) -> set[str]:
    """The users' rules that these choose or tune, for the village or for anyone in it."""
    named = set[str]()
    for name, value in flat.items():
        parameter = bare(name)
        if parameter.startswith(f"{OWN}."):
            named.add(parameter.split(".")[1])
        elif parameter == "memory.curve":
            named.update(map(str, outcomes(value)))
    return named - {"", AS_VILLAGE}


def bare(name: str) -> str:
    """The parameter, whoever it is set for."""
    return where.parameter if (where := address(name)) else name


def _only_for_some(typed: Mapping[str, Any], had: Mapping[str, Any]) -> dict[str, bool]:
    """A step that is first named by switching it on for some is off for the rest."""
    switched = {bare(name) for name, value in typed.items() if value is not False and address(name)}
    return {
        name: False for name in switched if name.startswith(f"{OWN}.") and name.endswith(".enabled") and name not in had
    }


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
        *groups, leaf = name.split(".", 1 if address(name) else -1)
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
            _given_once([(name, kept.get(name, value)), (name, value)])
            changed(Params(), {name: value})
            kept[name] = value
        except LetheError as error:
            problems.add(spot_of(key), str(error))
    return kept if problems.attempt("params", Origin(tree), None, lambda _: changed(Params(), kept)) else {}


def assignments(texts: Iterable[str]) -> dict[str, str]:
    """`KEY=VALUE` pairs as a map."""
    return _given_once(map(_assignment, texts))


def _assignment(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise LetheError(f"'{text}' is not KEY=VALUE. For example: --set memory.profile=perfect")
    return key, value
