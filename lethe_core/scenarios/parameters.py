"""Changing parameters by name, from a scenario's `params`, `--set` or the Python API."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from lethe_core.errors import LetheError, unknown
from lethe_core.scenarios.document import Location, key_of
from lethe_core.scenarios.forms import explained
from lethe_core.village.params import Params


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


def flatten(tree: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in tree.items():
        name = prefix + key_of(str(key))
        if isinstance(value, Mapping):
            flat |= flatten(value, f"{name}.")
        elif value is not None:
            flat[name] = value.strip() if isinstance(value, str) else value
    return flat


def changed(params: Params, changes: Mapping[str, Any], where: Callable[[Location], str] = lambda _: "") -> Params:
    """The parameters with the changes made. Their names may be dotted, nested or both."""
    tree = params.model_dump()
    for name, value in flatten(changes).items():
        *groups, leaf = name.split(".")
        if name not in catalogue():
            problem = str(unknown(name, catalogue(), "parameter"))
            raise LetheError(": ".join(filter(None, [where((*groups, leaf)), problem])))
        is_keyword = isinstance(value, str) and catalogue()[name].annotation is not str
        (tree[groups[0]] if groups else tree)[leaf] = value.casefold() if is_keyword else value
    with explained(where):
        return Params.model_validate(tree)


def assignments(texts: Iterable[str]) -> dict[str, str]:
    """`KEY=VALUE` pairs as a map."""
    pairs = {}
    for text in texts:
        key, equals, value = text.partition("=")
        if not equals:
            raise LetheError(f"'{text}' is not KEY=VALUE. For example: --set memory.profile=perfect")
        pairs[key] = value
    return pairs
