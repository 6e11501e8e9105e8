"""What a group of parameters is made of."""

from functools import cache
from typing import Any, Self, cast

from msgspec import Struct, defstruct
from pydantic import BaseModel, ConfigDict, Field


def number(default: float, meaning: str, low: float = 0, high: float = 1) -> Any:
    return Field(default, ge=low, le=high, description=meaning)


def choice(default: object, meaning: str) -> Any:
    return Field(default, description=meaning)


class Group(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    def plain(self) -> Self:
        """The same values, only to be read. A model's fields take three times as long to get as a struct's."""
        values = (value.plain() if isinstance(value, Group) else value for _, value in self)
        return cast(Self, _struct_for(type(self))(*values))


@cache
def _struct_for(group: type[Group]) -> type[Struct]:
    return defstruct(group.__name__, list(group.model_fields), frozen=True)
