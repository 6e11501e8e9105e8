"""One condition of a study: a whole scenario, with the changes that a study makes to it by name."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

from msgspec import Struct
from pydantic import ValidationError

from lethe_api.faculties import mind_name
from lethe_api.founding import announced, new_world
from lethe_api.world import World
from lethe_core.errors import LetheError, unknown
from lethe_core.names import likeness
from lethe_core.plugins.registry import OWN_MIND
from lethe_core.plugins.wiring import named_in
from lethe_core.scenarios.document import key_of
from lethe_core.scenarios.forms import Form
from lethe_core.scenarios.intervention_forms import InterventionForm
from lethe_core.scenarios.keys import folded
from lethe_core.scenarios.loading import ScenarioSource, load, load_alone
from lethe_core.scenarios.parameters import changed, flatten
from lethe_core.scenarios.schema import Scenario
from lethe_core.village.params import Params

IN_SCENARIO = "scenario."

Changes = dict[str, Any]
"""By dotted name: of a parameter, or of a key of the scenario or a path into it."""


class Condition(Struct, frozen=True):
    scenario: dict[str, Any]
    """As in a scenario file, with all that it extends or names and the condition's own changes merged in."""
    mind: str

    @classmethod
    def of(
        cls, source: ScenarioSource, mind: str, changes: Changes, added: Sequence[InterventionForm], folder: Path
    ) -> "Condition":
        scenario = _loaded(source, folder)
        scenario = scenario.model_copy(update={"interventions": [*scenario.interventions, *added]})
        edits = {name: value for name, value in changes.items() if is_in_scenario(name)}
        scenario = _edited(scenario, edits, partial(_loaded, folder=folder))
        params = scenario.params | {name: value for name, value in changes.items() if not is_in_scenario(name)}
        return cls(_written(scenario.model_copy(update={"params": typed(params)})), mind_name(mind))

    def with_values(self, changes: Changes) -> "Condition":
        """With changes that have been checked. They may come from a study's folder, so no file is read for them."""
        edits = {name: value for name, value in changes.items() if is_in_scenario(name)}
        scenario = _written(_edited(load_alone(self.scenario), edits, load_alone)) if edits else self.scenario
        params = typed(scenario["params"]) if edits else scenario["params"]
        params = params | {name: value for name, value in changes.items() if name not in edits}
        return Condition(scenario | {"params": params}, self.mind)

    def value_of(self, name: str) -> Any:
        """What a change has come to, with its proper type."""
        if not is_in_scenario(name):
            return self.scenario["params"].get(name)
        places = _places(Scenario.model_validate(self.scenario), self.scenario, _steps(name), name)
        return next((holder.get(key) if isinstance(holder, dict) else holder[key] for holder, key in places), None)

    def check(self, seed: int) -> None:
        """Found it, to hear now of whatever is wrong. No model is called for it."""
        mind = self.mind if self.mind.startswith(OWN_MIND) else "rules"
        World.create(None, Scenario.model_validate(self.scenario), seed=seed, mind=mind).close()

    @property
    def has_steps(self) -> bool:
        """Whether any step of the user's is in use."""
        return "step" in named_in(Scenario.model_validate(self.scenario).parameters).values()

    def found(self, path: Path | None, seed: int) -> World:
        """Any warning was given when the study was planned."""
        return World(new_world(path, Scenario.model_validate(self.scenario), seed, self.mind, {}))

    def restated(self) -> "Condition":
        """With the keys that scenarios have gained since it was stored, so that it equals the same one made today."""
        try:
            return Condition(_written(Scenario.model_validate(self.scenario)), self.mind)
        except ValidationError:
            return self


def typed(params: Changes) -> Changes:
    values = flatten(changed(Params(), params).model_dump())
    return {name: values[name] for name in params}


def by_name(tree: Mapping[str, Any]) -> Changes:
    """Parameters may be nested. What is given for a scenario's key is one value, even if it is a map."""
    edits = {
        key: value for key, value in tree.items() if is_in_scenario(key_of(str(key))) and not _are_personal(key, value)
    }
    params = flatten({key: value for key, value in tree.items() if key not in edits})
    return params | {key_of(key): value for key, value in edits.items()}


def _are_personal(key: str, value: Any) -> bool:
    """Parameters nested under villagers' names, as against a cast."""
    is_nested = isinstance(value, Mapping) and all(isinstance(each, Mapping) for each in value.values())
    return key_of(key) == "villagers" and is_nested


def is_in_scenario(name: str) -> bool:
    """Where a name could be either, as `factions` could, it is a parameter unless it starts with `scenario.`."""
    first = name.partition(".")[0]
    if (first in Params.model_fields and name != "villagers") or first in ("params", "extends"):
        return False
    return name.startswith(IN_SCENARIO) or folded(first) in Scenario.known_keys().fields


def _loaded(source: ScenarioSource, folder: Path) -> Scenario:
    """What its files held and it did not take up can be told only now."""
    scenario = load(source, folder)
    announced(scenario.left_out)
    return scenario


def _written(scenario: Scenario) -> dict[str, Any]:
    return scenario.model_dump(mode="json", by_alias=True, exclude_none=True)


def _steps(name: str) -> list[str]:
    return name.removeprefix(IN_SCENARIO).split(".")


def _edited(scenario: Scenario, edits: Changes, read: Callable[[dict[str, Any]], Scenario]) -> Scenario:
    """Outer keys first, so that one factor can choose a generator and another its arguments."""
    for _, names in groupby(sorted(edits, key=lambda name: len(_steps(name))), lambda name: len(_steps(name))):
        written = _written(scenario)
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
