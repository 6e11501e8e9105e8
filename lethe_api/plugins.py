"""Your own rules: decorate a function, and a world can name it. `docs/plugins.md` describes each kind."""

from collections.abc import Callable
from typing import Any, TypeVar, overload

from lethe_core.errors import LetheError, resolve
from lethe_core.plugins.loading import load
from lethe_core.plugins.registry import Kind, Rule, register
from lethe_core.plugins.sight import Sight, Someone
from lethe_core.plugins.today import Today
from lethe_core.village.curve import Trace
from lethe_core.village.routine import ROUTINE
from lethe_core.village.tunable import choice, number

__all__ = ["Sight", "Someone", "Today", "Trace", "choice", "curve", "load", "measure", "number", "step"]

F = TypeVar("F", bound=Callable[..., Any])


def curve(function: F) -> F:
    """A forgetting curve, from a memory's age in days, and its `Trace` if wanted, to its fidelity from 0 to 1."""
    return _registered("curve", function, range(1, 3))


def measure(function: F) -> F:
    """A measure, from a `Sight` of the village to a number."""
    return _registered("measure", function, range(1, 2))


@overload
def step(function: F, /) -> F: ...
@overload
def step(*, before: str | None = None, after: str | None = None, instead_of: str | None = None) -> Callable[[F], F]: ...
def step(function: F | None = None, /, **place: str | None) -> F | Callable[[F], F]:
    """A step in the day, which is given `Today`. It comes after `talk`, unless it is placed."""
    steps = {each.name: each for each in ROUTINE}
    given = {where: resolve(name, steps, "step") for where, name in place.items() if name is not None}
    if len(given) > 1 or not given.keys() <= {"before", "after", "instead_of"}:
        raise LetheError("Place a step with one of `before`, `after` and `instead_of`.")
    if (name := given.get("instead_of")) and steps[name].essential:
        raise LetheError(f"No step can take the place of '{name}', which the log depends on. Go before or after it.")

    def decorate(function: F) -> F:
        return _registered("step", function, range(1, 2), **(given or {"after": "talk"}))

    return decorate(function) if function else decorate


def _registered(kind: Kind, function: F, arities: range, **options: str) -> F:
    register(Rule(kind, getattr(function, "__name__", repr(function)), function, options), arities)
    return function
