"""Changing a scenario by a path into it, such as `relationships.degree` or `rumours.1.to`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any

from lethe_core.errors import LetheError, unknown
from lethe_core.names import likeness
from lethe_core.scenarios.forms import Form
from lethe_core.scenarios.founding import found
from lethe_core.scenarios.keys import folded
from lethe_core.scenarios.schema import Scenario
from lethe_core.scenarios.seeding import pick_in
from lethe_core.village.params import Params

IN_SCENARIO = "scenario."


def is_in_scenario(name: str) -> bool:
    """Where a name could be either, as `factions` could, it is a parameter unless it starts with `scenario.`."""
    first = name.partition(".")[0]
    if (first in Params.model_fields and name != "villagers") or first in ("params", "extends"):
        return False
    return name.startswith(IN_SCENARIO) or folded(first) in Scenario.known_keys().fields


def as_map(scenario: Scenario) -> dict[str, Any]:
    return scenario.model_dump(mode="json", by_alias=True, exclude_none=True)


def _steps(name: str) -> list[str]:
    return name.removeprefix(IN_SCENARIO).split(".")


def edited(scenario: Scenario, edits: Mapping[str, Any], read: Callable[[dict[str, Any]], Scenario]) -> Scenario:
    """Outer keys first, so that one factor can choose a generator and another its arguments."""
    for _, names in groupby(sorted(edits, key=lambda name: len(_steps(name))), lambda name: len(_steps(name))):
        written = as_map(scenario)
        for name in names:
            for holder, key in _places(scenario, written, _steps(name), name):
                holder[key] = edits[name]
        scenario = read(written)
    return scenario


def _places(read: Any, written: Any, steps: Sequence[str], name: str) -> Iterator[tuple[Any, Any]]:
    """Each map or list that a path ends in, with the key. `read` is what `written` was made from."""
    step, *rest = steps
    inner: dict[Any, Any]
    if isinstance(read, Form):
        if (key := read.known_keys().field(step)) is None:
            raise unknown(step, read.known_keys().own, f"key in {name},")
        [field] = (field for field, about in type(read).model_fields.items() if (about.alias or field) == key)
        inner = {key: getattr(read, field)}
    elif isinstance(read, Mapping):
        inner = {key: read[key] for key in read if likeness(key) == likeness(step)} or {step: None}
    elif isinstance(read, list) and read:
        inner, rest = _items(read, steps, name)
    else:
        raise LetheError(f"the scenario has nothing at {name} to change. Give it what comes before '{step}'.")
    for place, item in inner.items():
        if rest:
            yield from _places(item, written[place] if item is not None else None, rest, name)
        else:
            yield written, place


def _items(items: list[Any], steps: Sequence[str], name: str) -> tuple[dict[int, Any], list[str]]:
    """The item of that number or name, or else all of them; and the steps that are left."""
    step, *rest = steps
    if step.isdecimal():
        if not 1 <= int(step) <= len(items):
            raise LetheError(f"{name} counts from 1, in a list of {len(items)}.")
        return {int(step) - 1: items[int(step) - 1]}, rest
    named = {at: each for at, each in enumerate(items) if likeness(getattr(each, "name", "") or "") == likeness(step)}
    return (named, rest) if named else (dict(enumerate(items)), list(steps))


def value_at(written: dict[str, Any], name: str) -> Any:
    places = _places(Scenario.model_validate(written), written, _steps(name), name)
    return next((holder.get(key) if isinstance(holder, dict) else holder[key] for holder, key in places), None)


def with_plain_picks(written: dict[str, Any]) -> dict[str, Any]:
    """With one spelling for `{random: 1}`, "at random" and "random", unless the words turn out to be someone's name."""

    def respelled(act: dict[str, Any]) -> dict[str, Any]:
        with suppress(LetheError):
            to = act.get("to")
            phrase = to[0] if isinstance(to, list) and len(to) == 1 else to
            if isinstance(phrase, str) and (pick := pick_in(phrase)):
                return act | {"to": str(pick)}
        return act

    def first_day(scenario: dict[str, Any]) -> object:
        return found(Scenario.model_validate(scenario), 1, "rules", {})

    plain = written | {key: [*map(respelled, written[key])] for key in ("rumours", "interventions")}
    with suppress(LetheError):
        if plain == written or first_day(plain) == first_day(written):
            return plain
    return written
