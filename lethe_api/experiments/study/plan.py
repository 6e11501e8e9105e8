"""A study with every file read in and every name checked, so that any machine can run any of its worlds."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache, cached_property, partial
from importlib.metadata import version
from itertools import product
from pathlib import Path
from typing import Any, cast

from msgspec import Struct, field

from lethe_api import founding
from lethe_api.experiments.study import factors, measuring
from lethe_api.experiments.study.conditions import Condition
from lethe_api.experiments.study.design import About, Design, designed
from lethe_api.experiments.study.factors import Level, Option
from lethe_api.experiments.study.form import MAX_WORLDS, USUAL_WORLDS, StudyForm
from lethe_api.experiments.study.margins import margins
from lethe_api.measures.forms import Asked, Handed
from lethe_api.world import World
from lethe_core.errors import LetheError, resolve
from lethe_core.names import likeness
from lethe_core.numeric import plain
from lethe_core.paths import user_path
from lethe_core.plugins.registry import LOADED
from lethe_core.plugins.wiring import fingerprints
from lethe_core.scenarios.document import Document, key_of, read_document
from lethe_core.scenarios.forms import explained
from lethe_core.scenarios.parameters import flatten
from lethe_core.scenarios.people.generators import drawing_fingerprint
from lethe_core.scenarios.schema import Scenario
from lethe_core.village.params import Params
from lethe_projections.analytics.equivalence import Margin
from lethe_projections.analytics.factorial import USUAL_ORDER
from lethe_projections.analytics.own.specs import Spec

StudySource = str | Path | Mapping[str, Any]

_OF_A_SCENARIO = ("villagers", "relationships", "population", "offstage")


class Plan(Struct, frozen=True, kw_only=True, dict=True, omit_defaults=True):
    name: str
    description: str
    version: str
    rules: str
    ticks: int
    at: list[int]
    seed: int
    worlds: int
    baseline: str
    measures: dict[str, str | Spec]
    outcomes: list[str]
    margins: dict[str, Margin] = field(default_factory=dict)
    series: bool = True
    """Whether the measures of each tick are written out."""
    factors: dict[str, list[Level]] = field(default_factory=dict)
    """By their columns' names. The conditions are their combinations, in order."""
    interactions: int = USUAL_ORDER
    """The most factors in one."""
    conditions: dict[str, Condition]
    """With a design, each of its points is run as a change to each of these."""
    defaults: dict[str, Any]
    """Every parameter that a condition does not set."""
    code: dict[str, str] = field(default_factory=dict)
    """A fingerprint of each of the user's own rules and measures."""
    design: Design | None = None
    networkx: str = ""
    """Its version, if it may draw any of the networks."""
    drawing: str = ""
    """A fingerprint of what it drew from a seed."""

    @property
    def names(self) -> list[str]:
        """Of all that is run, as the `condition` column of worlds.csv has them."""
        return list(self.parts)

    @cached_property
    def parts(self) -> dict[str, tuple[str, str]]:
        """For each of those names, its condition and its point of the design, if there is one."""
        if not self.design:
            return {name: (name, "") for name in self.conditions}
        pairs = product(self.conditions, self.design.places)
        return {f"{name} {point}" if self.factors else point: (name, point) for name, point in pairs}

    def condition(self, name: str) -> Condition:
        condition, point = self.parts[name]
        base = self.conditions[condition]
        return base.with_values(self.design.changes(point)) if self.design else base

    @property
    def seeds(self) -> range:
        """Those that all conditions share, unless there is a design."""
        return range(self.seed, self.seed + self.worlds)

    def seeds_of(self, name: str) -> range:
        return self.design.seeds(self.parts[name][1], self.seed, self.worlds) if self.design else self.seeds

    @cached_property
    def columns(self) -> list[str]:
        """Those that say which condition a row is of."""
        return [*self.factors, *self.sampled.values()]

    @cached_property
    def sampled(self) -> dict[str, str]:
        """What each of a design's columns is called."""
        if not self.design:
            return {}
        return factors.column_names(self.design.columns, measuring.columns(self.measures, self.at))

    def cells(self, name: str) -> dict[str, Level | None]:
        condition, point = self.parts[name]
        sampled = zip(self.sampled.values(), self.design.cells(point) if self.design else (), strict=True)
        return {**self.levels(condition), **dict(sampled)}

    def levels(self, condition: str) -> dict[str, Level]:
        return dict(zip(self.factors, self._combinations[condition], strict=True))

    @cached_property
    def _combinations(self) -> dict[str, tuple[Level, ...]]:
        if not self.factors:
            return dict.fromkeys(self.conditions, ())
        return dict(zip(self.conditions, product(*self.factors.values()), strict=True))


@cache
def rules_fingerprint() -> str:
    """The digest of a short default run, which a change to the rules or their defaults is all but sure to alter."""
    with World.create(None) as world:
        return world.run(25).digest[:16]


@contextmanager
def _each_warning_once() -> Iterator[None]:
    """However many conditions it is true of."""
    log, seen = logging.getLogger(founding.__name__), set()

    def is_new(record: logging.LogRecord) -> bool:
        was_seen = record.getMessage() in seen
        seen.add(record.getMessage())
        return not was_seen

    log.addFilter(is_new)
    try:
        yield
    finally:
        log.removeFilter(is_new)


@_each_warning_once()
def plan(source: StudySource, worlds: int | None = None, measures: Handed = ()) -> Plan:
    """Everything that can be found wrong before a world is run is refused here."""
    path = None if isinstance(source, Mapping) else user_path(source)
    document = (
        read_document(path) if path else Document("the study", plain(dict(cast("Mapping[str, Any]", source))), {})
    )
    if not document.data:
        raise LetheError(f"{document.name} is empty. A study has a scenario, ticks, worlds and conditions or a sweep.")
    for key in document.data if isinstance(document.data, Mapping) else ():
        if key not in StudyForm.known_keys() and Scenario.known_keys().field(key) in _OF_A_SCENARIO:
            raise LetheError(
                f"{document.where((key_of(key),))}: `{key}` is a key of a scenario. Put it under `scenario`."
            )
    with explained(document.where):
        form = StudyForm.model_validate(document.data)
    with explained():
        form.measures |= Asked.model_validate({"measures": measures}).measures
    folder, about = path.parent if path else Path(), partial(_about, document)
    with about("sweep" if form.sweep else "factors" if form.factors else "conditions"):
        crossing = factors.crossed(form)
    with about("worlds"):
        worlds = (form.worlds or (1 if form.design else USUAL_WORLDS)) if worlds is None else worlds
        if not 1 <= worlds * len(crossing) <= MAX_WORLDS:
            raise LetheError(f"a study can have from 1 to {MAX_WORLDS:,} worlds, not {worlds * len(crossing):,}.")
    with about("at"):
        if late := [tick for tick in form.at if tick > form.ticks]:
            raise LetheError(f"{late[0]} is past the last tick, which is {form.ticks}.")
    at = sorted(set(form.at) - {form.ticks})

    _refuse_idle_comparisons(form, about)
    conditions = {}
    for name, options in crossing.items():
        with _about_condition(about, form, name, options):
            conditions[name] = factors.condition_of(form, options, folder)
            if not form.design:
                conditions[name].check(form.seed)
    with about("baseline"):
        if form.baseline is None and ("baseline",) in document.lines and "null" in map(likeness, conditions):
            raise LetheError("null stands for nothing. Put it in quotes to name the condition.")
        baseline = _baseline(form.baseline, list(conditions))
    design, tried = None, list(conditions.values())
    if form.design:
        design = designed(form, crossing, conditions[baseline], worlds, folder, about)
        tried = [_tried(design, form, name, crossing[name], conditions[name], about) for name in conditions]
    with about("rumour"):
        measuring.refuse_unplanted(form.rumour, tried, form.seed)
    with about("measures"):
        wanted = [*form.outcomes, *form.margins]
        own = measuring.checked(form.measures, form.rumour, wanted, at, tried, form.seed, form.ticks)
    with about("outcomes"):
        named = [name.removesuffix(f"_at_{form.ticks}") for name in form.outcomes]
        outcomes = [resolve(name, measuring.columns(own, at), "measure") for name in named]
    with about("margins"):
        stated = margins(form.margins, measuring.columns(own, at))
    with about("design" if design else "sweep" if form.sweep else "factors"):
        levels = factors.levels_of(crossing, conditions) if form.sweep or form.factors or design else {}
        columns = factors.column_names([*levels, *(design.columns if design else ())], measuring.columns(own, at))
    with about("interactions"):
        order = factors.checked_order(form.interactions, levels)
    varies_network = design and any(each.name.split(".")[0] in ("relationships", "network") for each in design.ranges)
    is_drawn = varies_network or any(each.is_drawn for each in tried)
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
        measures=own,
        outcomes=list(dict.fromkeys([*outcomes, *stated])) if outcomes else [],
        margins=stated,
        series=not design if form.series is None else form.series,
        factors={columns[name]: each for name, each in levels.items()},
        interactions=order,
        conditions=conditions,
        defaults=flatten(Params().model_dump()),
        code=fingerprints(measuring.code_in(LOADED, conditions, own, design)),
        design=design,
        networkx=version("networkx") if is_drawn else "",
        drawing=drawing_fingerprint() if is_drawn else "",
    )


@contextmanager
def _about(document: Document, *location: str, label: str = "") -> Iterator[None]:
    try:
        yield
    except LetheError as error:
        raise LetheError(f"{document.where(location)}: {label or location[0]}: {error}") from None


def _refuse_idle_comparisons(form: StudyForm, about: About) -> None:
    for key in ("baseline", "margins") if form.design and not (form.conditions or form.factors or form.sweep) else ():
        with about(key):
            if getattr(form, key):
                raise LetheError("a design alone has nothing to compare. Add `conditions` or `sweep`, or remove this.")


def _about_condition(
    about: About, form: StudyForm, name: str, options: Sequence[Option]
) -> AbstractContextManager[None]:
    if form.conditions:
        return about("conditions", key_of(options[0].label), label=f"condition '{name}'")
    if form.design and not options:
        return about("design")
    return about("sweep" if form.sweep else "factors", label=f"condition '{name}'")


def _tried(
    design: Design, form: StudyForm, name: str, options: Sequence[Option], condition: Condition, about: About
) -> Condition:
    """The condition at the design's first point, once it has been founded."""
    with _about_condition(about, form, name, options):
        first = condition.with_values(design.changes(next(iter(design.places))))
        first.found(None, form.seed).close()
    return first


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
