"""What is measured of each world: Lethe's measures and totals, and the study's own."""

import logging
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import ExitStack
from functools import partial

from msgspec import json
from msgspec.structs import asdict, astuple

from lethe_api.experiments.study.conditions import Condition
from lethe_api.measures.choosing import BUILT_IN, Choice
from lethe_api.measures.forms import MeasureForm
from lethe_api.world import World
from lethe_core.errors import LetheError, advice, refuse_duplicates
from lethe_core.history.branch import Branch
from lethe_core.names import likeness
from lethe_core.plugins import seeking
from lethe_core.plugins.registry import loaded
from lethe_projections.analytics.csv_files import Cell
from lethe_projections.analytics.own import courses, finding
from lethe_projections.analytics.own.courses import Courses
from lethe_projections.analytics.own.specs import Builtin, Daily, Function, Query, Spec, Summary
from lethe_projections.views.village import Totals

MEASURES = BUILT_IN
TOTALS = [f"total_{name}" for name in Totals.__struct_fields__]
TRIAL_TICKS = 3

Own = Mapping[str, str | Spec]
"""By column. A text is a query that is asked only at the end, and at the study's `at`."""

_log = logging.getLogger(__name__)


def columns(own: Own, at: Sequence[int]) -> list[str]:
    """A study's own measure takes the place of any that Lethe has of that name, so that new ones break no study."""
    taken = set(map(likeness, own))
    names = [*(name for name in (*MEASURES, *TOTALS) if likeness(name) not in taken), *own]
    return [*names, *(f"{name}_at_{tick}" for tick in at for name in names)]


def own_daily(own: Own) -> list[str]:
    """Those of the study's own that have a value on each tick."""
    return [name for name, spec in own.items() if isinstance(spec, Daily)]


def daily(own: Own) -> list[str]:
    """All that have."""
    taken = set(map(likeness, own_daily(own)))
    return [*(name for name in MEASURES if likeness(name) not in taken), *own_daily(own)]


def checked(
    measures: Mapping[str, MeasureForm],
    rumours: Mapping[str, str],
    outcomes: Iterable[str],
    at: Sequence[int],
    conditions: Sequence[Condition],
    seed: int,
    ticks: int,
) -> dict[str, str | Spec]:
    """The study's own columns, once each has been taken of a world's first few days.

    An outcome that is a loaded measure's name, or one of a rumour's, is taken up without being listed.
    """
    with ExitStack() as stack:
        sample: list[World] = []

        def trial() -> World:
            if not sample:
                sample.append(stack.enter_context(_trial(conditions[0], seed, min(ticks, TRIAL_TICKS))))
            return sample[0]

        def keys_of(code: Function) -> tuple[str, ...]:
            return courses.keys_of(trial()._branch, code, trial().tick, finding.find_or_none)

        suffixes = [f"_at_{tick}" for tick in (*at, ticks)]
        bare = [next((name.removesuffix(x) for x in suffixes if name.endswith(x)), name) for name in outcomes]
        specs = Choice(measures, rumours, keys_of).columns(bare)
        own: dict[str, str | Spec] = {name: spec for name, spec in specs.items() if spec != Builtin(name)}
        _refuse_clashes(own, at)
        if late := [name for name, spec in own.items() if isinstance(spec, Summary) and spec.since > ticks]:
            raise LetheError(f"'{late[0]}' begins after the last tick, which is {ticks}.")
        if plain := {n: x.sql for n, x in own.items() if isinstance(x, Query) and _is_plain(measures[n])}:
            from lethe_projections.analytics.own.queries import by_tick

            dated = by_tick(trial()._branch, plain)
            own |= {name: sql for name, sql in plain.items() if name not in dated}
        if (unused := list(loaded("measure"))) and not (measures or bare):
            _log.warning("The study does not take your measure '%s'. List it under `measures`.", unused[0])
        if own:
            asked: set[str] = set()
            taken(trial(), own, (), series=True, find=partial(_noting, asked))
            _warn_of_unplanted(asked - set(rumours.values()), conditions, seed)
    return own


def _noting(asked: set[str], branch: Branch, which: str) -> finding.RumourStart:
    if not (found := finding.find_or_none(branch, which)).starts:
        asked.add(which)
    return found


def _trial(condition: Condition, seed: int, ticks: int) -> World:
    """No model is called for it."""
    world = Condition(condition.scenario, "rules").found(None, seed)
    with seeking.misses():  # another condition may have the story
        world.run(ticks)
    return world


def _is_plain(form: MeasureForm) -> bool:
    return form.every_tick is None and form.missing is None


def _refuse_clashes(own: Own, at: Sequence[int]) -> None:
    for name in own:
        if likeness(name) in ("condition", "seed", "digest", "tick"):
            raise LetheError(f"'{name}' is a column that every study has. Give yours another name.")
    refuse_duplicates(columns(own, at), "measure")


def refuse_unplanted(rumours: Mapping[str, str], conditions: Sequence[Condition], seed: int) -> None:
    """A condition may go without a rumour, as a control does, but some must plant it, or have a step that could."""
    _warn_of_unplanted(set(rumours.values()), conditions, seed, refuse=not any(x.has_steps for x in conditions))


def _warn_of_unplanted(asked: Set[str], conditions: Sequence[Condition], seed: int, *, refuse: bool = False) -> None:
    missing, names = set(asked), []
    for condition in _distinct(conditions) if asked else ():
        with _trial(condition, seed, 0) as world:
            missing -= {which for which in asked if finding.find_planted(world._branch, which)}
            names += finding.names_in(world._branch)
    if missing and refuse:
        raise finding.not_found(min(missing), names)
    for which in sorted(missing):
        hint = f" {advice(which, names)}" if names else ""
        _log.warning(
            "No scenario plants the rumour '%s'. Its measures are 0 unless a step of yours does.%s", which, hint
        )


def _distinct(conditions: Iterable[Condition]) -> Iterable[Condition]:
    """Parameters plant nothing."""
    return {json.encode(each.scenario | {"params": None}): each for each in conditions}.values()


def code_in(names: Iterable[str], *parts: object) -> list[str]:
    """Those of the user's rules that these may use. It goes by their names, so there may be a few more."""
    written = json.encode(parts) if (names := list(names)) else b""
    return [name for name in names if json.encode(name)[1:-1] in written]


def taken(
    world: World, own: Own, at: Sequence[int], *, series: bool = False, find: finding.Finder = finding.find_or_none
) -> tuple[dict[str, Cell], Courses]:
    """Its row, and with `series` the course of each of the study's own measures that is taken on every tick."""
    specs = {name: spec for name, spec in own.items() if not isinstance(spec, str)}
    first = 0 if series else min((world.tick, *at))
    found = courses.courses(world._branch, specs, range(first, world.tick + 1), find)
    answers: dict[int, dict[str, Cell]] = {}
    if asked := {name: sql for name, sql in own.items() if isinstance(sql, str)}:
        from lethe_projections.analytics.own import queries

        answers = queries.answers(world._branch, asked, (world.tick, *at))
    values = []
    for tick in (world.tick, *at):
        [measures] = world.measures(since=tick, at=tick)
        cells = asdict(measures) | dict(zip(TOTALS, astuple(world.status(at=tick).counts), strict=True))
        cells |= {name: course[tick - first] for name, course in found.items()} | answers.get(tick, {})
        values += [cells[name] for name in columns(own, ())]
    return dict(zip(columns(own, at), values, strict=True)), {name: found[name] for name in own_daily(own) if series}


def row(world: World, own: Own, at: Sequence[int]) -> dict[str, Cell]:
    return taken(world, own, at)[0]
