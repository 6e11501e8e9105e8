"""What is to be measured, as plain data that a study can store and send."""

from typing import Any, Literal

from msgspec import Struct

from lethe_core.errors import LetheError

How = Literal["peak", "lowest", "mean", "sum", "peak_tick", "first", "last", "days"]
Bound = Literal["at_least", "above", "at_most", "below"]


class MeasureError(LetheError):
    """A user's own measure failed."""


class _Spec(Struct, frozen=True, omit_defaults=True, tag_field="kind"):
    pass


class Builtin(_Spec, frozen=True, tag="built-in"):
    name: str


class OfRumour(_Spec, frozen=True, tag="rumour"):
    rumour: str
    column: str


class Function(_Spec, frozen=True, tag="python"):
    """It is only a name: the function must have been loaded by the user."""

    function: str
    values: dict[str, Any] = {}
    key: str | None = None
    """Which of its numbers, if it gives a map."""
    keys: tuple[str, ...] = ()
    """All that the map has."""


class Query(_Spec, frozen=True, tag="sql"):
    """One that gives a row a tick, or else one value, and is then asked of each tick in turn."""

    sql: str
    missing: float | None = None


Daily = Builtin | OfRumour | Function | Query


class Summary(_Spec, frozen=True, tag="summary"):
    """On any tick, it is of the days so far."""

    how: How
    of: Daily
    since: int = 0
    until: int | None = None
    bounds: dict[Bound, float] = {}
    missing: float | None = None


Spec = Daily | Summary
