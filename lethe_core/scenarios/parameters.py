"""Changing parameters by name, from a scenario's `params`, `--set` or the Python API."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from lethe_core.errors import LetheError, unknown
from lethe_core.names import plain_marks
from lethe_core.scenarios.document import Location, key_of
from lethe_core.scenarios.forms import explained, without_thousands
from lethe_core.scenarios.problems import Origin, Problems
from lethe_core.scenarios.written import spot_of
from lethe_core.village.params import Params
from lethe_core.whole import whole

T = TypeVar("T")


@cache
def catalogue() -> dict[str, FieldInfo]:
    """Every parameter, by its dotted name."""

    def leaves(model: type[BaseModel], prefix: str) -> Iterator[tuple[str, FieldInfo]]:
        for name, field in model.model_fields.items():
            if isinstance(field.default, BaseModel):
                yield from leaves(type(field.default), f"{prefix}{name}.")
            else:
                yield prefix + name, field

    return dict(leaves(Params, ""))


def flatten(tree: Mapping[str, Any]) -> dict[str, Any]:
    """By dotted names. A parameter or a group with no value is left out; anything else is kept, to be refused."""
    return _given_once((name, value) for name, value, _ in _leaves(tree, ""))


def _leaves(tree: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any, str]]:
    """Each with its last key as it was written."""
    for key, value in tree.items():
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
    """The parameters with the changes made. Their names may be dotted, nested or both."""
    tree = params.model_dump()
    for name, value in flatten(changes).items():
        *groups, leaf = name.split(".")
        try:
            typed = _typed(name, value)
        except (LetheError, ValueError) as problem:
            raise LetheError(": ".join(filter(None, [where((*groups, leaf)), str(problem)]))) from None
        (tree[groups[0]] if groups else tree)[leaf] = typed
    with explained(where):
        return Params.model_validate(tree)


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


def _typed(name: str, value: Any) -> Any:
    """The value as pydantic should see it."""
    if name not in catalogue():
        if value is None and name.rpartition(".")[2].isdigit():
            raise LetheError("a comma has split a value in two. Write decimals with a point, and a list in [ ].")
        raise unknown(name, catalogue(), "parameter")
    kind = catalogue()[name].annotation
    if kind is int and not isinstance(value, str):
        return whole(name, value)
    if kind is str or not isinstance(value, str):
        return value
    return without_thousands(value) if kind is int else plain_marks(value).casefold()


def assignments(texts: Iterable[str]) -> dict[str, str]:
    """`KEY=VALUE` pairs as a map."""
    return _given_once(map(_assignment, texts))


def _assignment(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise LetheError(f"'{text}' is not KEY=VALUE. For example: --set memory.profile=perfect")
    return key, value
