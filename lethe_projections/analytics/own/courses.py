"""The value of each measure on each tick. It is always worked out from the log, so it needs none of a world's rules."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial

from lethe_core.history.branch import Branch
from lethe_projections.analytics.own import summaries
from lethe_projections.analytics.own.finding import Finder, find_rumour
from lethe_projections.analytics.own.functions import Calling, StartedLateError
from lethe_projections.analytics.own.hindsight import Replay
from lethe_projections.analytics.own.specs import Builtin, Daily, Function, OfRumour, Query, Spec, Summary
from lethe_projections.analytics.own.values import Number
from lethe_projections.analytics.series import series

Courses = dict[str, list[Number]]


def courses(branch: Branch, specs: Mapping[str, Spec], ticks: range, find: Finder = find_rumour) -> Courses:
    """One replay serves them all. It starts from the founding only if something depends on the days before."""
    daily = {name: spec.of if isinstance(spec, Summary) else spec for name, spec in specs.items()}
    span = range(ticks.stop) if any(isinstance(spec, Summary) for spec in specs.values()) else ticks
    try:
        found = _daily(branch, daily, span, find)
    except StartedLateError:
        found = _daily(branch, daily, span := range(ticks.stop), find)
    for name, spec in specs.items():
        if isinstance(spec, Summary):
            found[name] = list(summaries.running(spec, found[name]))
    return {name: found[name][ticks.start - span.start :] for name in specs}


def keys_of(branch: Branch, code: Function, tick: int, find: Finder = find_rumour) -> tuple[str, ...]:
    """Those of the map that it gives on this tick. There are none if it gives one number."""
    try:
        keys = list(Calling(code).given(Replay(branch, range(tick, tick + 1), find)))
    except StartedLateError:
        calling, replay = Calling(code), Replay(branch, range(tick + 1), find)
        keys = [key for _ in replay for key in calling.given(replay)]
    return tuple(dict.fromkeys(key for key in keys if key is not None))


def _daily(branch: Branch, specs: Mapping[str, Daily], ticks: range, find: Finder) -> Courses:
    """What several columns rest on is taken once, under the first of their names."""
    owners: dict[str, str] = {}
    distinct = {name: spec for name, spec in specs.items() if owners.setdefault(repr(spec), name) == name}
    found: Courses = {}
    if replayed := {name: spec for name, spec in distinct.items() if isinstance(spec, Function | OfRumour)}:
        found |= _replayed(branch, replayed, ticks, find)
    if asked := {name: spec for name, spec in distinct.items() if isinstance(spec, Query)}:
        from lethe_projections.analytics.own import queries

        found |= queries.courses(branch, asked, ticks)
    if stock := {name: spec for name, spec in distinct.items() if isinstance(spec, Builtin)}:
        days = series(branch, ticks)
        found |= {name: [getattr(day, spec.name) for day in days] for name, spec in stock.items()}
    return {name: found[owners[repr(spec)]] for name, spec in specs.items()}


def _replayed(branch: Branch, specs: Mapping[str, Function | OfRumour], ticks: range, find: Finder) -> Courses:
    replay = Replay(branch, ticks, find)
    readers: dict[str, Callable[[], Number]] = {}
    callings: dict[str, Calling] = {}
    for name, spec in specs.items():
        if isinstance(spec, OfRumour):
            readers[name] = partial(_of_rumour, replay, spec)
        else:
            calling = callings.setdefault(repr((spec.function, spec.values)), Calling(spec))
            readers[name] = partial(calling.value, replay, spec)
    found: Courses = defaultdict(list)
    for _ in replay:
        for name, read in readers.items():
            found[name].append(read())
    return found


def _of_rumour(replay: Replay, spec: OfRumour) -> Number:
    value: Number = getattr(replay.read(spec.rumour), spec.column)
    return value
