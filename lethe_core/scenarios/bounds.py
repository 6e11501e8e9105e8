"""What values a parameter may take, and between which of them a design samples it."""

from math import ceil, floor, inf, nextafter
from typing import Literal, NamedTuple, get_args

from pydantic.fields import FieldInfo

from lethe_core.errors import unknown
from lethe_core.scenarios.parameters import OWN, catalogue

Type = Literal["float", "int", "bool", "choice", "text"]

PLAUSIBLE_FACTOR = 2


class Bounds(NamedTuple):
    type: Type
    choices: tuple[bool | str, ...] = ()
    low: float | None = None
    """The least that is allowed. Only a user's rule can leave an end open."""
    high: float | None = None
    plausible_low: float | None = None
    """Where a design starts if it is given no range. Every number has both ends."""
    plausible_high: float | None = None


def bounds_of(name: str) -> Bounds:
    if (field := catalogue().get(name)) is None:
        raise unknown(name, catalogue(), "parameter")
    kind = field.annotation
    if kind is bool:
        return Bounds("bool", (False, True))
    if kind is str:
        return Bounds("text")
    if kind not in (int, float):
        return Bounds("choice", get_args(kind))
    low, high = _legal(field)
    is_stated = name.startswith(f"{OWN}.") and -inf < low and high < inf
    least, most = (low, high) if is_stated else _about(field.default, low, high)
    ends = (None if low == -inf else low, None if high == inf else high)
    if kind is int:
        return Bounds("int", (), *ends, floor(least), ceil(most))
    return Bounds("float", (), *ends, float(least), float(most))


def _legal(field: FieldInfo) -> tuple[float, float]:
    """Both ends are allowed."""
    low, high, is_whole = -inf, inf, field.annotation is int
    for limit in field.metadata:
        if (end := getattr(limit, "ge", None)) is not None:
            low = max(low, ceil(end) if is_whole and end > -inf else end)
        if (end := getattr(limit, "gt", None)) is not None:
            low = max(low, floor(end) + 1 if is_whole else nextafter(end, inf))
        if (end := getattr(limit, "le", None)) is not None:
            high = min(high, floor(end) if is_whole and end < inf else end)
        if (end := getattr(limit, "lt", None)) is not None:
            high = min(high, ceil(end) - 1 if is_whole else nextafter(end, -inf))
    return low, high


def _about(default: float, low: float, high: float) -> tuple[float, float]:
    """From half the default to twice it, as far as is allowed. Zero has no scale, so it goes 1 each way."""
    least, most = sorted((default / PLAUSIBLE_FACTOR, default * PLAUSIBLE_FACTOR)) if default else (-1, 1)
    return max(low, least), min(high, most)
