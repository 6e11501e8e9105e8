"""A user's forgetting curve is logged as points, so that history can be read without its code."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from numbers import Real
from typing import Any

from lethe_core.plugins.registry import LOADED, Rule, RuleError
from lethe_core.village.curve import Shape, Trace
from lethe_core.village.params import Params

OLDEST = 2**16
"""The age in days from which a curve is taken to be level."""
TOLERANCE = 0.001
MOST_POINTS = 400
_PROBES = 8


def shape(params: Params, trace: Trace) -> Shape:
    rule = LOADED[params.memory.curve]
    values = tuple(params.own[rule.name].items())
    ages, levels = _points(rule, values, params.memory.decay_rate, trace if rule.arity > 1 else None)
    return Shape(ages, levels, trace.rehearsals)


@lru_cache(maxsize=4096)
def _points(
    rule: Rule, values: tuple[tuple[str, Any], ...], speed: float, trace: Trace | None
) -> tuple[tuple[int, ...], tuple[float, ...]]:
    @cache
    def level(age: int) -> float:
        given = rule.call(dict(values), age * speed, trace)
        if not (isinstance(given, Real) and 0 <= float(given) <= 1):
            raise RuleError(f"The curve '{rule.name}' gives {given!r:.60} at age {age * speed:g}. Keep it from 0 to 1.")
        return round(float(given), 4)

    ages = [0]
    for age in _corners(level, 0, OLDEST):
        ages.append(age)
        if len(ages) > MOST_POINTS:
            raise RuleError(f"The curve '{rule.name}' takes over {MOST_POINTS} points to draw. Make it smoother.")
    runs = [list(run) for _, run in groupby(ages, level)]
    ages = [*(age for run in runs[:-1] for age in sorted({run[0], run[-1]})), runs[-1][0]]
    return tuple(ages), tuple(map(level, ages))


def _corners(level: Callable[[int], float], young: int, old: int) -> Iterator[int]:
    """The ages after `young` between which straight lines keep close to the curve."""
    span = old - young
    probes = {young + 1, old - 1, *range(young, old, span // _PROBES or 1)}
    slope = (level(old) - level(young)) / span
    if old <= 2 * (young or 1) and all(abs(level(young) + slope * (a - young) - level(a)) <= TOLERANCE for a in probes):
        yield old
    else:
        yield from _corners(level, young, young + span // 2)
        yield from _corners(level, young + span // 2, old)
