"""Ticks, days, counts and seeds are whole numbers."""

import inspect
from collections.abc import Callable
from functools import wraps
from numbers import Number
from typing import Any, TypeVar, cast

from lethe_core.errors import LetheError
from lethe_core.numeric import plain

F = TypeVar("F", bound=Callable[..., Any])
C = TypeVar("C", bound=type)

_WHOLE = (int, int | None, "int", "int | None")
_NAMES = ("villager", "name", "to", "toward", "teller", "liar", "who")


def whole(name: str, value: Any) -> int:
    """3.0 and NumPy's 3 are 3. A fraction, a truth value, NaN or text is refused."""
    if isinstance(value, Number) and not isinstance(value, bool | complex):
        number: Any = value
        if number == number and abs(number) != float("inf") and number == int(number):
            return int(number)
    raise LetheError(f"`{name}` should be a whole number, not {repr(value)[:80]}.")


def _is_node(name: str | None, value: Any) -> bool:
    """A grid's nodes are tuples of whole numbers. As `to`, such a tuple is several hearers."""
    is_cell = type(value) is tuple and len(value) > 1 and all(type(part) is int for part in value)
    return type(value) is int or (is_cell and name != "to")


def counts(function: F) -> F:
    """Has each argument that is declared an `int` made `whole`, and a `tick` among its other keys.

    NumPy's values become Python's in any argument, and a node's id a name. None stands for an argument's default.
    """
    parameters = inspect.signature(function).parameters.values()
    wholes = {each.name: each.default for each in parameters if each.annotation in _WHOLE}
    if any(each.kind is each.VAR_KEYWORD for each in parameters):
        wholes = {"tick": None} | wholes
    places = {place: each.name for place, each in enumerate(parameters) if each.kind <= each.POSITIONAL_OR_KEYWORD}

    def read(name: str | None, value: Any) -> Any:
        value = plain(value)
        if name is None or name not in wholes:
            return str(value) if name in _NAMES and _is_node(name, value) else value
        return wholes[name] if value is None and wholes[name] is not inspect.Parameter.empty else whole(name, value)

    @wraps(function)
    def checked(*given: Any, **keys: Any) -> Any:
        placed = (read(places.get(place), value) for place, value in enumerate(given))
        return function(*placed, **{name: read(name, value) for name, value in keys.items()})

    return cast(F, checked)


def counting(kind: C) -> C:
    """`counts` for each public method of a class, those that it inherits included."""
    for name in (name for name in dir(kind) if not name.startswith("_")):
        member = inspect.getattr_static(kind, name)
        if isinstance(member, classmethod | staticmethod):
            setattr(kind, name, type(member)(counts(member.__func__)))
        elif inspect.isfunction(member):
            setattr(kind, name, counts(member))
    return kind
