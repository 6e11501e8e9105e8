"""Your own rules: decorate a function, and a world can name it. `docs/plugins.md` describes each kind."""

from collections.abc import Callable
from typing import Any, TypeVar, overload

from lethe_api.own_rules import RulesView, rules
from lethe_core.errors import LetheError
from lethe_core.plugins.loading import load
from lethe_core.plugins.luck import Luck
from lethe_core.plugins.minds import Musing
from lethe_core.plugins.placing import placed
from lethe_core.plugins.registry import Kind, MissingRuleError, Rule, RuleError, register
from lethe_core.plugins.sight import Opinion, Recollection, Sight, Someone
from lethe_core.plugins.stock import STOCK
from lethe_core.plugins.today import Today
from lethe_core.village.curve import Trace
from lethe_core.village.mind import Explain, Interview, Name, Request, Retell, Rewrite, Speak, Think
from lethe_core.village.story import Claim
from lethe_core.village.tunable import choice, number
from lethe_projections.analytics.own.hindsight import Hindsight

__all__ = [
    "Claim",
    "Explain",
    "Hindsight",
    "Interview",
    "Luck",
    "MissingRuleError",
    "Musing",
    "Name",
    "Opinion",
    "Recollection",
    "Request",
    "Retell",
    "Rewrite",
    "RuleError",
    "RulesView",
    "Sight",
    "Someone",
    "Speak",
    "Think",
    "Today",
    "Trace",
    "choice",
    "curve",
    "load",
    "measure",
    "mind",
    "number",
    "rules",
    "step",
]

F = TypeVar("F", bound=Callable[..., Any])
Step = str | Callable[..., Any]
"""The name of one, or one of your own."""


@overload
def curve(function: F, /, *, name: str | None = None) -> F: ...
@overload
def curve(*, name: str | None = None) -> Callable[[F], F]: ...
def curve(function: F | None = None, /, *, name: str | None = None) -> F | Callable[[F], F]:
    """A forgetting curve, from a memory's age in days, and its `Trace` if wanted, to its fidelity from 0 to 1."""

    def decorate(function: F) -> F:
        return _registered("curve", function, range(1, 3), name)

    return decorate if function is None else decorate(function)


@overload
def mind(function: F, /, *, name: str | None = None) -> F: ...
@overload
def mind(*, name: str | None = None) -> Callable[[F], F]: ...
def mind(function: F | None = None, /, *, name: str | None = None) -> F | Callable[[F], F]:
    """A mind, from a `Request`, and a `Musing` if wanted, to words or a `Claim`. None leaves it to the rules."""

    def decorate(function: F) -> F:
        return _registered("mind", function, range(1, 3), name)

    return decorate if function is None else decorate(function)


@overload
def measure(function: F, /, *, name: str | None = None) -> F: ...
@overload
def measure(*, name: str | None = None) -> Callable[[F], F]: ...
def measure(function: F | None = None, /, *, name: str | None = None) -> F | Callable[[F], F]:
    """A measure, from a `Hindsight` of the village at the end of a day to a number, or a dict of numbers."""

    def decorate(function: F) -> F:
        return _registered("measure", function, range(1, 2), name)

    return decorate if function is None else decorate(function)


@overload
def step(
    function: F,
    /,
    *,
    name: str | None = None,
    before: Step | None = None,
    after: Step | None = None,
    instead_of: Step | None = None,
) -> F: ...
@overload
def step(
    *, name: str | None = None, before: Step | None = None, after: Step | None = None, instead_of: Step | None = None
) -> Callable[[F], F]: ...
def step(
    function: F | None = None,
    /,
    *,
    name: str | None = None,
    before: Step | None = None,
    after: Step | None = None,
    instead_of: Step | None = None,
) -> F | Callable[[F], F]:
    """A step in the day, which is given `Today`, and if wanted each villager in turn. Unplaced, it follows `talk`."""

    def decorate(function: F) -> F:
        options = placed(name or _name_of(function), before=before, after=after, instead_of=instead_of)
        return _registered("step", function, range(1, 3), name, **options)

    return decorate if function is None else decorate(function)


def _registered(kind: Kind, function: F, arities: range, name: str | None = None, **options: Any) -> F:
    if not callable(function) or isinstance(function, type):
        raise LetheError(f"@{kind} goes on a function, not on {function!r:.60}. Give any options by name.")
    name = name or _name_of(function)
    if name in STOCK.get(kind, ()) or (kind, name) == ("mind", "auto"):
        raise LetheError(f"Lethe has a {kind} called '{name}'. Give yours another name.")
    register(Rule(kind, name, function, options), arities)
    return function


def _name_of(function: object) -> str:
    return getattr(function, "__name__", repr(function))
