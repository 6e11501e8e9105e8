"""What a group of parameters is made of."""

from functools import cache
from math import ceil, floor, inf, nextafter
from typing import Any, Self, cast

from msgspec import Struct, defstruct
from pydantic import BaseModel, ConfigDict, Field
from pydantic.fields import FieldInfo

Scalar = bool | int | float | str


def number(default: float, meaning: str, low: float = 0, high: float = 1) -> Any:
    return Field(default, ge=low, le=high, description=meaning)


def choice(default: object, meaning: str) -> Any:
    return Field(default, description=meaning)


def legal_range(field: FieldInfo) -> tuple[float, float]:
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


class Group(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    def plain(self) -> Self:
        """The same values, only to be read. A model's fields take three times as long to get as a struct's."""
        values = (value.plain() if isinstance(value, Group) else value for _, value in self)
        return cast(Self, _struct_for(type(self))(*values))


@cache
def _struct_for(group: type[Group]) -> type[Struct]:
    return defstruct(group.__name__, list(group.model_fields), frozen=True)
