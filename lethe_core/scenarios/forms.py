"""What every form that users fill in has in common: forgiving keys, tidy text and errors that help."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PrivateAttr,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic_core import PydanticCustomError

from lethe_core.errors import LetheError
from lethe_core.names import plain_marks
from lethe_core.numeric import plain
from lethe_core.scenarios import lists
from lethe_core.scenarios.entries import Entry
from lethe_core.scenarios.faults import already_told, gather, told
from lethe_core.scenarios.faults import is_blank as is_blank
from lethe_core.scenarios.keys import Keys, keys_of
from lethe_core.scenarios.problems import Origin, Problems
from lethe_core.scenarios.written import Location, Refused, Wrapped, key_of

MAX_TEXT = 2_000
MAX_NAME = 80

T = TypeVar("T")

_KEY_RUN_ON = re.compile(r"name\s*[:=\uff1a]", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.000")


def refusal(sentence: str) -> PydanticCustomError:
    """For a validator to raise. It is told as it is, without the path of keys that led to it."""
    return PydanticCustomError("refusal", "{sentence}", {"sentence": sentence})


def _tidy(text: Any) -> Any:
    if is_blank(text):
        return ""
    return " ".join(unicodedata.normalize("NFC", text).split()) if isinstance(text, str) else text


def _printable(name: str) -> str:
    if any(unicodedata.category(character) == "Cc" for character in name):
        raise ValueError("a name cannot have control characters in it")
    return name


def _on_one_line(name: Any) -> Any:
    """A node's id is a name, though it be a number."""
    if isinstance(name, Wrapped):
        raise ValueError(f"'{name[:MAX_NAME]}' runs over several lines. Give each name a dash, all in line, or a comma")
    return str(name) if type(name) is int else _tidy(name)


def with_plain_minus(number: Any) -> Any:
    return plain_marks(number) if isinstance(number, str) else number


def without_thousands(number: Any) -> Any:
    """Pydantic would take 2.000 for the whole number 2, and true for 1."""
    if isinstance(number, bool):
        raise ValueError("should be a whole number")
    if isinstance(number, str) and _THOUSANDS.fullmatch(number.strip()):
        raise ValueError(f"'{number}' could be {number.partition('.')[0]} or {number.replace('.', '')}. Write which.")
    return number


def _keyword(value: Any) -> Any:
    return key_of(value) if isinstance(value, str) else value


def at_most(most: int) -> BeforeValidator:
    """Unlike `max_length`, this counts a list before any of its items is read."""

    def counted(value: Any) -> Any:
        if isinstance(value, list | tuple) and len(value) > most:
            raise ValueError(f"is {len(value):,} long, past the limit of {most:,}")
        return value

    return BeforeValidator(counted)


def problems_of(info: ValidationInfo) -> Problems | None:
    """Where to leave each mistake and read on, if validation was given that as its context."""
    return info.context if isinstance(info.context, Problems) else None


def _each_that_is_sound(items: Any, validate: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    if (problems := problems_of(info)) is None or not (items and isinstance(items, list)):
        return validate(items)
    kept: list[Any] = []
    for item in items:
        losses = problems.losses
        try:
            kept += [] if isinstance(item, Refused) else validate([item])
        except ValidationError as report:
            for error in report.errors():
                gather(problems, error, [item], info.field_name, after_loss=problems.losses > losses)
            problems.lose(item)
    if not kept:
        raise already_told()
    return kept


WHOLE = BeforeValidator(without_thousands)

Text = Annotated[str, Field(min_length=1, max_length=MAX_TEXT), BeforeValidator(_tidy)]
Name = Annotated[
    str, Field(min_length=1, max_length=MAX_NAME), BeforeValidator(_on_one_line), AfterValidator(_printable)
]
Share = Annotated[float, Field(ge=0, le=1)]
Signed = Annotated[float, Field(ge=-1, le=1), BeforeValidator(with_plain_minus)]
Many = Annotated[list[T], Field(fail_fast=True), WrapValidator(_each_that_is_sound), BeforeValidator(lists.listed)]
"""A list, or one item on its own. Unless problems are being gathered, it is read no further than its first."""
Names = Annotated[Many[T], BeforeValidator(lists.refuse_run_of_names)]
"""A list that brings new names in, so that nothing later would notice "a, b" taken for one."""
People = Annotated[Many[T], BeforeValidator(lists.refuse_run_of_people)]
Keyword = Annotated[T, BeforeValidator(_keyword)]


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    section: ClassVar[str] = ""
    """Those of the packs' `scenario.yaml` that have other spellings of its keys."""
    added: ClassVar[tuple[str, ...]] = ()
    """The lists that several of its keys may add to."""

    _origin: Origin = PrivateAttr(Origin())

    @property
    def origin(self) -> Origin:
        return self._origin

    def updated(self, values: Mapping[str, Any], origin: Origin) -> Self:
        form = self.model_copy(update=values)
        form._origin = origin
        return form

    @classmethod
    @cache
    def known_keys(cls) -> Keys:
        return keys_of(tuple(field.alias or name for name, field in cls.model_fields.items()), cls.section)

    @classmethod
    def from_text(cls, text: str) -> Any:
        """What it is if it is written as a text alone."""
        if "name" not in cls.model_fields or not cls.model_fields["name"].is_required():
            return text
        if _KEY_RUN_ON.match(text):
            raise ValueError(f"'{text[:MAX_NAME]}' would be the name itself. Write name, a colon and a space")
        return {"name": text}

    @classmethod
    def reshape(cls, entry: Entry) -> None:
        """Move values among its keys, where what a key means depends on its value."""

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, data: Any, validate: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Self:
        if isinstance(data, Form) and not isinstance(data, cls) and issubclass(cls, type(data)):
            data = data.model_dump(by_alias=True, exclude_unset=True)
        data = str(data) if type(data) is int else data
        data = cls.from_text(data) if isinstance(data, str) else data
        form: Self
        if not isinstance(data, Mapping):
            form = validate(data)
            return form
        problems = problems_of(info)
        losses = problems.losses if problems is not None else 0
        entry = Entry(data if problems is not None else plain(data), cls.known_keys(), cls.added, problems)
        cls.reshape(entry)
        if problems is None:
            form = validate(entry.values)
            form._origin = Origin(entry.values)
            return form
        written = entry.values or {problems.key(info.field_name) or "": None}
        problems.reading.append(entry.values)
        try:
            form = cls._salvaged(entry, validate, problems)
        finally:
            problems.reading.pop()
        form._origin = Origin(written, problems.losses > losses)
        return form

    @classmethod
    def _salvaged(cls, entry: Entry, validate: ValidatorFunctionWrapHandler, problems: Problems) -> Any:
        """The form without its faulty keys, if it can do without them."""
        values, losses = entry.values, problems.losses
        optional = {field.alias or name for name, field in cls.model_fields.items() if not field.is_required()}
        try:
            return validate(values)
        except ValidationError as report:
            errors = report.errors()
        after_loss, faulty = problems.losses > losses, {error["loc"][0] for error in errors if error["loc"]} & optional
        for error in errors:
            if error["loc"] and error["loc"][0] in faulty:
                gather(problems, error, values, None, after_loss=after_loss)
                problems.lose(values.get(str(error["loc"][0])))
        if entry.is_flawed and any(error["type"] == "missing" for error in errors):
            raise already_told()
        return validate({key: value for key, value in values.items() if key not in faulty})


@contextmanager
def explained(where: Callable[[Location], str] = lambda _: "", within: Location = ()) -> Iterator[None]:
    """Turn pydantic's report into one message about the first thing wrong. `within` is where the model stands."""
    try:
        yield
    except ValidationError as report:
        error = report.errors()[0]
        location = (*within, *error["loc"])
        place = where((*location, error["ctx"]["key"]) if error["type"] == "unknown_key" else location)
        raise LetheError(": ".join(filter(None, [place, told(error, location)]))) from None
