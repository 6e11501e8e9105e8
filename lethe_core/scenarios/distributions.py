"""Reading a distribution as people write one: `normal(1, 0.3)`, `{uniform: [0.5, 2]}` or `{mean: 1, sd: 0.3}`."""

import re
from collections.abc import Callable, Mapping
from math import isfinite
from typing import Any

from pydantic.fields import FieldInfo

from lethe_core.errors import LetheError, resolve
from lethe_core.names import plain_marks
from lethe_core.scenarios.written import key_of
from lethe_core.village.personal.distributions import ARGUMENTS, Distribution
from lethe_core.village.tunable import Scalar, legal_range

_CALL = re.compile(r"([A-Za-z_-]+) ?\((.*)\)", re.DOTALL)
_SPREADS = ("sd", "sigma")
_FARTHEST = 10**15
"""Stands for an end that a user's rule leaves open."""


def as_text(written: Mapping[Any, Any]) -> str | None:
    """None if the map is no distribution."""
    given = {key_of(str(key)): value for key, value in written.items()}
    arguments: Any
    if "distribution" in given:
        kind, arguments = given.pop("distribution"), given
    elif len(given) == 1 and given.keys() <= ARGUMENTS.keys():
        [(kind, arguments)] = given.items()
    elif given.keys() == {"low", "high"} or given.keys() >= {"mean", "sd"}:
        kind, arguments = "normal" if "mean" in given else "uniform", given
    else:
        return None
    if isinstance(arguments, Mapping):
        arguments = [f"{key}={value}" for key, value in arguments.items()]
    listed = arguments if isinstance(arguments, list | tuple) else [arguments]
    return f"{kind}({', '.join(str(getattr(each, '__name__', each)) for each in listed)})"


def is_distribution(value: Any, field: FieldInfo) -> bool:
    """A parameter that is any text may well have brackets in it."""
    call = _CALL.fullmatch(value) if isinstance(value, str) else None
    return call is not None and (field.annotation is not str or call[1].casefold() in ARGUMENTS)


def read(text: str, field: FieldInfo, checked: Callable[[Any], Scalar]) -> Distribution:
    """`checked` gives a value of the parameter, or raises. Whatever can be drawn is such a value."""
    call = _CALL.fullmatch(plain_marks(text))
    assert call
    kind = resolve(call[1].replace("_", "").replace("-", ""), ARGUMENTS, "distribution")
    if re.search(r"\d,\d", call[2]) and re.search(r"[,;] |;", call[2]):
        raise LetheError("a comma could be a decimal one. Write decimals with a point, and `, ` between numbers.")
    words = [each.strip() for each in call[2].split(",")]
    if kind == "choice":
        return Distribution(kind, tuple(checked(each.strip("'\"")) for each in words))
    if field.annotation not in (int, float):
        raise LetheError(f"{kind} gives numbers, and this is none. Use choice(A, B), or a group with a `share`.")
    given = _named(kind, words)
    low, high = (min(max(end, -_FARTHEST), _FARTHEST) for end in legal_range(field))
    numbers: dict[str, Any] = {name: checked(given.get(name, end)) for name, end in (("low", low), ("high", high))} | {
        name: _number(name, word) for name, word in given.items() if name not in ("low", "high")
    }
    _refuse_nonsense(kind, numbers)
    return Distribution(kind, tuple(numbers[name] for name in ARGUMENTS[kind]))


def _named(kind: str, words: list[str]) -> dict[str, str]:
    names, given = ARGUMENTS[kind], {}
    for name, word in zip(names, words, strict=False):
        key, equals, value = word.rpartition("=")
        given[resolve(key.strip(), names, f"argument of {kind}") if equals else name] = value.strip()
    needed = names[:2] if names[1] in _SPREADS else names
    if len(given) != len(words) or not given.keys() >= {*needed}:
        raise LetheError(f"should be {kind}({', '.join(needed)}).")
    return given


def _number(name: str, word: str) -> float:
    try:
        if isfinite(number := float(word)):
            return number
    except ValueError:
        pass
    raise LetheError(f"`{name}` should be a number, not '{word[:60]}'.")


def _refuse_nonsense(kind: str, numbers: dict[str, float]) -> None:
    low, high = numbers["low"], numbers["high"]
    if low > high:
        raise LetheError(f"`low` is {low:g}, which is above `high`, {high:g}.")
    for name, number in numbers.items():
        if name in _SPREADS and number < 0:
            raise LetheError(f"`{name}` should be 0 or more, not {number:g}.")
        if name not in _SPREADS and not low <= number <= high:
            raise LetheError(f"`{name}` should be from {low:g} to {high:g}, not {number:g}.")
    if (logged := {"loguniform": "low", "lognormal": "median"}.get(kind)) and numbers[logged] <= 0:
        raise LetheError(f"`{logged}` should be above 0 for {kind}.")
