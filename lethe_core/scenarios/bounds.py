"""What values a parameter may take, and between which of them a design samples it."""

from math import ceil, floor, inf
from typing import Literal, NamedTuple, get_args

from lethe_core.errors import unknown
from lethe_core.scenarios.catalogue import OWN, catalogue
from lethe_core.village.personal.allotment import SHARE, address
from lethe_core.village.tunable import legal_range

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
    """Of a parameter, whether it is named as the village's or as somebody's own."""
    if where := address(name):
        return Bounds("float", (), 0, 1, 0.0, 1.0) if where.parameter == SHARE else bounds_of(where.parameter)
    if (field := catalogue().get(name)) is None:
        raise unknown(name, catalogue(), "parameter")
    kind = field.annotation
    if kind is bool:
        return Bounds("bool", (False, True))
    if kind is str:
        return Bounds("text")
    if kind not in (int, float):
        return Bounds("choice", get_args(kind))
    low, high = legal_range(field)
    is_stated = name.startswith(f"{OWN}.") and -inf < low and high < inf
    least, most = (low, high) if is_stated else _about(field.default, low, high)
    ends = (None if low == -inf else low, None if high == inf else high)
    if kind is int:
        return Bounds("int", (), *ends, floor(least), ceil(most))
    return Bounds("float", (), *ends, float(least), float(most))


def _about(default: float, low: float, high: float) -> tuple[float, float]:
    """From half the default to twice it, as far as is allowed. Zero has no scale, so it goes 1 each way."""
    least, most = sorted((default / PLAUSIBLE_FACTOR, default * PLAUSIBLE_FACTOR)) if default else (-1, 1)
    return max(low, least), min(high, most)
