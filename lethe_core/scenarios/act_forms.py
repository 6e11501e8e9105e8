"""What the forms of all interventions are made from."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, TypeAdapter, ValidatorFunctionWrapHandler, WrapValidator

from lethe_core.names import likeness
from lethe_core.scenarios.fitting import STOCK
from lethe_core.scenarios.forms import WHOLE, Form, Many, Name, Share, Signed, Text
from lethe_core.scenarios.seeding import as_phrase

MAX_TICK = 10_000_000
DEFAULT_GOD = "Fate"


def _pronoun(written: Any) -> Any:
    """As people write them: she/her and ella are both she."""
    first = likeness(written).partition("/")[0].strip() if isinstance(written, str) else None
    return STOCK["pronouns"].get(first, written)


Pronoun = Annotated[Literal["he", "she", "they"], BeforeValidator(_pronoun)]


@cache
def _adapters() -> tuple[TypeAdapter[str], TypeAdapter[str], TypeAdapter[list[str]]]:
    return TypeAdapter(Name), TypeAdapter(Text), TypeAdapter(Many[Name])


def _as_node(name: Any) -> Any:
    """A grid's nodes are tuples of whole numbers."""
    is_node = isinstance(name, list | tuple) and name[1:] and all(type(part) is int for part in name)
    return str(tuple(name)) if is_node else name


def _one_or_several(written: Any, _: ValidatorFunctionWrapHandler) -> str | list[str]:
    """A union would report a mistake once for each of its sides."""
    name, run_of_names, names = _adapters()
    written = as_phrase(written) if isinstance(written, Mapping) else written
    if isinstance(written, list | tuple | set | frozenset):
        listed = sorted(written, key=str) if isinstance(written, set | frozenset) else written
        return names.validate_python([*map(_as_node, listed)])
    return (run_of_names if isinstance(written, str) and "," in written else name).validate_python(written)


Whom = Annotated[Name | list[Name], WrapValidator(_one_or_several)]
"""A villager, a faction, a neighbourhood or everyone; or several of those; or a pick, such as "3 random"."""


def as_standing(written: Any) -> Any:
    if not isinstance(written, str) or not written.strip()[:1].isalpha():
        return written
    standings = STOCK["standings"]
    for number, words in standings.items():
        if likeness(written) in words:
            return number
    choices = ", ".join(words[0] for words in standings.values())
    raise ValueError(f"'{written[:80]}' is no standing. Give a number from -1 to 1, or one of: {choices}")


Standing = Annotated[Signed, BeforeValidator(as_standing)]


class TraitsForm(Form):
    openness: Share | None = None
    conscientiousness: Share | None = None
    extraversion: Share | None = None
    agreeableness: Share | None = None
    neuroticism: Share | None = None

    def given(self) -> dict[str, float]:
        return self.model_dump(exclude_none=True)


class ActForm(Form):
    tick: Annotated[int, Field(ge=0, le=MAX_TICK), WHOLE] | None = None
    god: Name = DEFAULT_GOD
