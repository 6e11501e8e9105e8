"""One condition of a study: a whole scenario, with the changes that a study makes to it by name."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct
from pydantic import ValidationError

from lethe_api.faculties import mind_name
from lethe_api.founding import announced, new_world
from lethe_api.world import World
from lethe_core.plugins.registry import OWN_MIND
from lethe_core.plugins.wiring import named_in
from lethe_core.scenarios.document import key_of
from lethe_core.scenarios.intervention_forms import InterventionForm
from lethe_core.scenarios.loading import ScenarioSource, load, load_alone
from lethe_core.scenarios.parameters import changed, flatten
from lethe_core.scenarios.schema import Scenario
from lethe_core.scenarios.varying import as_map, edited, is_in_scenario, value_at, with_plain_picks
from lethe_core.village.params import Params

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
        scenario = edited(scenario, edits, partial(_loaded, folder=folder))
        params = scenario.params | {name: value for name, value in changes.items() if not is_in_scenario(name)}
        return cls(with_plain_picks(as_map(scenario.model_copy(update={"params": typed(params)}))), mind_name(mind))

    def with_values(self, changes: Changes) -> "Condition":
        """With changes that have been checked. They may come from a study's folder, so no file is read for them."""
        edits = {name: value for name, value in changes.items() if is_in_scenario(name)}
        scenario = as_map(edited(load_alone(self.scenario), edits, load_alone)) if edits else self.scenario
        params = typed(scenario["params"]) if edits else scenario["params"]
        params = params | {name: value for name, value in changes.items() if name not in edits}
        return Condition(scenario | {"params": params}, self.mind)

    def value_of(self, name: str) -> Any:
        """What a change has come to, with its proper type."""
        if not is_in_scenario(name):
            return self.scenario["params"].get(name)
        return value_at(self.scenario, name)

    def check(self, seed: int) -> None:
        """Found it, to hear now of whatever is wrong. No model is called for it."""
        mind = self.mind if self.mind.startswith(OWN_MIND) else "rules"
        World.create(None, Scenario.model_validate(self.scenario), seed=seed, mind=mind).close()

    @property
    def is_drawn(self) -> bool:
        """Whether its network comes from a generator."""
        network = self.scenario.get("relationships")
        return isinstance(network, dict) and "generator" in network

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
            return Condition(as_map(Scenario.model_validate(self.scenario)), self.mind)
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


def _loaded(source: ScenarioSource, folder: Path) -> Scenario:
    """What its files held and it did not take up can be told only now."""
    scenario = load(source, folder)
    announced(scenario.left_out)
    return scenario
