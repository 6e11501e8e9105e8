"""Pydantic's reports, in words that say what to put right."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic_core import ErrorDetails, PydanticCustomError

from lethe_core.scenarios.problems import Problems
from lethe_core.scenarios.written import Location, Refused, Spot, key_of, spot_of, texts_in

_LONGEST_SHOWN = 80


def is_blank(value: Any) -> bool:
    """Whether it is text with nothing in it to see."""
    return isinstance(value, str) and all(each.isspace() or unicodedata.category(each) == "Cf" for each in value)


def already_told() -> PydanticCustomError:
    """For a validator to raise, when what it is given cannot be kept and `Problems` has the cause."""
    return PydanticCustomError("told", "")


def gather(problems: Problems, error: ErrorDetails, data: Any, field: str | None, *, after_loss: bool) -> None:
    """`error` is of `data`. `after_loss` says that part of that has been left out, so that the whole may not add up."""
    is_whole = not isinstance(error["input"], str | list) or (isinstance(data, list) and error["input"] is data[0])
    is_of_whole = is_whole and error["type"] in ("refusal", "value_error")
    is_refused = any(isinstance(each, Refused) for each in texts_in(error["input"])) and error["type"] != "missing"
    if error["type"] == "told" or is_refused or (after_loss and is_of_whole):
        return
    spot, beyond = _follow(data, error["loc"])
    if isinstance(error["input"], str):
        spot = spot_of(error["input"]) or spot
    spot = spot or spot_of(problems.key(field))
    path = spot.path if spot else (field or "",)
    problems.add(spot, told(error, (*path, *(beyond if error["type"] == "missing" or not spot else ()))))


def _follow(data: Any, location: Location) -> tuple[Spot | None, Location]:
    """The deepest part of `location` that was written, and its last step if that was not."""
    spot: Spot | None = spot_of(data)
    beyond: Location = ()
    for step in location:
        beyond = ()
        if isinstance(data, Mapping) and (keys := [key for key in data if step in (key, key_of(str(key)))]):
            data, spot = data[keys[0]], spot_of(keys[0]) or spot_of(data[keys[0]]) or spot
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            data, spot = data[step], spot_of(data[step]) or spot
        else:
            beyond = (step,)
    return spot, beyond


def told(error: ErrorDetails, path: Sequence[str | int]) -> str:
    keys = [step for step in path if isinstance(step, str) and step != "[key]"]
    if error["type"] == "refusal":
        return error["msg"]
    if keys and is_blank(error["input"]):
        return f"Nothing is written for '{keys[-1]}'. Fill it in, or leave it out."
    return ": ".join(filter(None, [".".join(keys), _problem(error)]))


def _problem(error: ErrorDetails) -> str:
    kind, given = error["type"], error["input"]
    message = error["msg"].removeprefix("Value error, ").removeprefix("Input ").replace("String should", "should")
    if kind == "missing":
        return "this is required."
    if kind in ("model_type", "dict_type", "model_attributes_type"):
        return "should be a map of keys and values."
    if kind == "string_type" and isinstance(given, dict):
        return "should be text. Put text that has a colon or braces in it in quotes."
    if kind in ("string_too_long", "too_long"):
        return f"is {len(given):,} long, past the limit of {error['ctx']['max_length']:,}."
    if isinstance(given, str | int | float) and message.startswith("should"):
        return f"{message.partition(', unable to')[0]}, not '{str(given)[:_LONGEST_SHOWN]}'."
    return message if message.endswith((".", "?", "…")) else f"{message}."
