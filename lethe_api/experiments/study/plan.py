"""A study with every file read in and every name checked, so that any machine can run any of its worlds."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from msgspec import Struct
from pydantic import ValidationError

from lethe_api.experiments.study import measuring
from lethe_api.experiments.study.form import MAX_WORLDS, ConditionForm, StudyForm
from lethe_api.faculties import mind_name
from lethe_api.founding import new_world
from lethe_api.world import World
from lethe_core.errors import LetheError, refuse_duplicates, resolve
from lethe_core.names import likeness
from lethe_core.paths import user_path
from lethe_core.scenarios.document import Document, key_of, read_document
from lethe_core.scenarios.forms import explained
from lethe_core.scenarios.loading import DEFAULT_SCENARIO, load
from lethe_core.scenarios.parameters import changed, flatten
from lethe_core.scenarios.schema import Scenario
from lethe_core.village.params import Params

MAX_CONDITIONS = 256
LONE_CONDITION = "baseline"

StudySource = str | Path | Mapping[str, Any]


class Condition(Struct, frozen=True):
    scenario: dict[str, Any]
    """As in a scenario file, with all that it extends and the condition's own changes merged in."""
    mind: str

    def found(self, path: Path | None, seed: int) -> World:
        """Any warning was given when the study was planned."""
        return World(new_world(path, Scenario.model_validate(self.scenario), seed, self.mind, {}))

    def restated(self) -> "Condition":
        """With the keys that scenarios have gained since it was stored, so that it equals the same one made today."""
        try:
            return Condition(_written(Scenario.model_validate(self.scenario)), self.mind)
        except ValidationError:
            return self


def _written(scenario: Scenario) -> dict[str, Any]:
    return scenario.model_dump(mode="json", by_alias=True, exclude_none=True)


class Plan(Struct, frozen=True, kw_only=True):
    name: str
    description: str
    version: str
    rules: str
    ticks: int
    at: list[int]
    seed: int
    worlds: int
    baseline: str
    measures: dict[str, str]
    outcomes: list[str]
    conditions: dict[str, Condition]
    defaults: dict[str, Any]
    """Every parameter that a condition does not set."""

    @property
    def seeds(self) -> range:
        return range(self.seed, self.seed + self.worlds)


@cache
def rules_fingerprint() -> str:
    """The digest of a short default run, which a change to the rules or their defaults is all but sure to alter."""
    with World.create(None) as world:
        return world.run(25).digest[:16]


def plan(source: StudySource, worlds: int | None = None) -> Plan:
    """Everything that can be found wrong before a world is run is refused here."""
    path = None if isinstance(source, Mapping) else user_path(source)
    document = read_document(path) if path else Document("the study", source, {})
    if not document.data:
        raise LetheError(f"{document.name} is empty. A study has a scenario, ticks, worlds and conditions or a sweep.")
    with explained(document.where):
        form = StudyForm.model_validate(document.data)
    with _about(document, "sweep" if form.sweep else "conditions"):
        variants = _variants(form)
    with _about(document, "worlds"):
        worlds = form.worlds if worlds is None else worlds
        if not 1 <= worlds * len(variants) <= MAX_WORLDS:
            raise LetheError(f"a study can have from 1 to {MAX_WORLDS:,} worlds, not {worlds * len(variants):,}.")
    with _about(document, "at"):
        if late := [tick for tick in form.at if tick > form.ticks]:
            raise LetheError(f"{late[0]} is past the last tick, which is {form.ticks}.")
    at = sorted(set(form.at) - {form.ticks})

    conditions = {}
    for name, (own, swept) in variants.items():
        with _about(document, "conditions", key_of(name), label=f"condition '{name}'"):
            conditions[name] = _condition(form, own, swept, path.parent if path else Path(), form.seed)
    with _about(document, "baseline"):
        if form.baseline is None and ("baseline",) in document.lines and "null" in map(likeness, conditions):
            raise LetheError("null stands for nothing. Put it in quotes to name the condition.")
        baseline = _baseline(form.baseline, list(conditions))
    with _about(document, "measures"):
        measures = measuring.checked(form.measures, at)
    with _about(document, "outcomes"):
        named = [name.removesuffix(f"_at_{form.ticks}") for name in form.outcomes]
        outcomes = [resolve(name, measuring.columns(measures, at), "measure") for name in named]
    return Plan(
        name=form.name or (path.stem if path else "Study"),
        description=form.description or "",
        version=version("lethe-village"),
        rules=rules_fingerprint(),
        ticks=form.ticks,
        at=at,
        seed=form.seed,
        worlds=worlds,
        baseline=baseline,
        measures=measures,
        outcomes=list(dict.fromkeys(outcomes)),
        conditions=conditions,
        defaults=flatten(Params().model_dump()),
    )


@contextmanager
def _about(document: Document, *location: str, label: str = "") -> Iterator[None]:
    try:
        yield
    except LetheError as error:
        raise LetheError(f"{document.where(location)}: {label or location[0]}: {error}") from None


def _variants(form: StudyForm) -> dict[str, tuple[ConditionForm, dict[str, Any]]]:
    """Each condition, crossed with each combination of the swept values."""
    sweep = {name: _swept(name, values) for name, values in flatten(form.sweep).items()}
    named = form.conditions or {"": ConditionForm()}
    if not 1 <= (count := len(named) * prod(map(len, sweep.values()))) <= MAX_CONDITIONS:
        made = f"{count:,}" if count <= MAX_WORLDS else f"over {MAX_WORLDS:,}"
        raise LetheError(f"its conditions and sweep make {made} conditions. A study can have 1 to {MAX_CONDITIONS}.")
    variants = []
    for (name, own), values in product(named.items(), product(*sweep.values())):
        swept = dict(zip(sweep, values, strict=True))
        label = " ".join([name, *(f"{key}={str(value).strip()}" for key, value in swept.items())]).strip()
        variants.append((label or LONE_CONDITION, (own, swept)))
    refuse_duplicates((label for label, _ in variants), "condition")
    return dict(variants)


def _swept(name: str, values: Any) -> list[Any]:
    if isinstance(values, str) and ", " in values:
        raise LetheError(f"to try several values of {name}, write them as a list: [{values}]")
    return values if isinstance(values, list) else [values]


def _condition(study: StudyForm, own: ConditionForm, swept: dict[str, Any], folder: Path, seed: int) -> Condition:
    scenario = load(next(each for each in (own.scenario, study.scenario, DEFAULT_SCENARIO) if each is not None), folder)
    added = [*study.interventions, *own.interventions]
    if any(form.tick is None for form in added):
        raise LetheError("an intervention needs a tick.")
    if late := [form.tick for form in added if (form.tick or 0) > study.ticks]:
        raise LetheError(f"an intervention at tick {late[0]} would never happen: the last tick is {study.ticks}.")
    if twice := sorted(flatten(own.set).keys() & swept.keys()):
        raise LetheError(f"it sets {twice[0]}, which the sweep would override. Remove one.")
    params = scenario.params | flatten(study.set) | flatten(own.set) | swept
    typed = flatten(changed(Params(), params).model_dump())
    merged = {"params": {name: typed[name] for name in params}, "interventions": [*scenario.interventions, *added]}
    written = _written(scenario.model_copy(update=merged))
    World.create(None, Scenario.model_validate(written), seed=seed).close()
    return Condition(written, mind_name(own.mind or study.mind or "rules"))


def _baseline(given: str | float | None, names: list[str]) -> str:
    """The first condition, unless another is named. A swept value alone will do for its name."""
    if given is None:
        return names[0]
    by_value = [name for name in names if name.count("=") == 1 and _plain(name.partition("=")[2]) == _plain(given)]
    return by_value[0] if len(by_value) == 1 else resolve(str(given), names, "condition")


def _plain(value: str | float) -> str | float:
    try:
        return float(str(value))
    except ValueError:
        return likeness(str(value))
