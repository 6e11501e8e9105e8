"""A study with every file read in and every name checked, so that any machine can run any of its worlds."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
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
from lethe_api.experiments.study.factors import LONE_CONDITION, Level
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
    conditions: dict[str, Condition]
    """With a design, the one that its points are changes to."""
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
        """Of the conditions that are run."""
        return list(self.design.places if self.design else self.conditions)

    def condition(self, name: str) -> Condition:
        return (
            self.conditions[self.baseline].with_values(self.design.changes(name))
            if self.design
            else self.conditions[name]
        )

    @property
    def seeds(self) -> range:
        """Those that all conditions share, unless there is a design."""
        return range(self.seed, self.seed + self.worlds)

    def seeds_of(self, name: str) -> range:
        return self.design.seeds(name, self.seed, self.worlds) if self.design else self.seeds

    @cached_property
    def columns(self) -> list[str]:
        """Those that say which condition a row is of."""
        if self.design:
            return [*factors.column_names(self.design.columns, measuring.columns(self.measures, self.at)).values()]
        return list(self.factors)

    def cells(self, name: str) -> dict[str, Level | None]:
        return dict(
            zip(self.columns, self.design.cells(name) if self.design else self._combinations[name], strict=True)
        )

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

    conditions, design = {}, None
    if form.design:
        conditions[LONE_CONDITION], design = _designed(form, worlds, folder, about)
        tried = [conditions[LONE_CONDITION].with_values(design.changes(next(iter(design.places))))]
        with about("design"):
            tried[0].found(None, form.seed).close()
    else:
        for name, options in crossing.items():
            place = (
                ("conditions", key_of(options[0].label)) if form.conditions else ("sweep" if form.sweep else "factors",)
            )
            with about(*place, label=f"condition '{name}'"):
                conditions[name] = factors.condition_of(form, options, folder)
                conditions[name].check(form.seed)
        tried = list(conditions.values())
    with about("baseline"):
        if form.baseline is None and ("baseline",) in document.lines and "null" in map(likeness, conditions):
            raise LetheError("null stands for nothing. Put it in quotes to name the condition.")
        baseline = _baseline(form.baseline, list(conditions))
    with about("rumour"):
        measuring.refuse_unplanted(form.rumour, tried, form.seed)
    with about("measures"):
        wanted = [*form.outcomes, *form.margins]
        own = measuring.checked(form.measures, form.rumour, wanted, at, tried[0], form.seed, form.ticks)
    with about("outcomes"):
        named = [name.removesuffix(f"_at_{form.ticks}") for name in form.outcomes]
        outcomes = [resolve(name, measuring.columns(own, at), "measure") for name in named]
    with about("margins"):
        stated = margins(form.margins, measuring.columns(own, at))
    with about("design" if design else "sweep" if form.sweep else "factors"):
        levels = factors.levels_of(crossing, conditions) if form.sweep or form.factors else {}
        columns = factors.column_names(design.columns if design else levels, measuring.columns(own, at))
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


def _designed(form: StudyForm, worlds: int, folder: Path, about: About) -> tuple[Condition, Design]:
    for key in ("conditions", "factors", "sweep", "baseline", "margins"):
        with about(key):
            if getattr(form, key):
                raise LetheError(
                    "a design's points are its conditions, and have no baseline. Remove this, or `design`."
                )
    with about("design", label="the scenario"):
        base = factors.condition_of(form, (), folder)
    return base, designed(form, base, worlds, folder, about)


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
