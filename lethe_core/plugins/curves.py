"""A user's forgetting curve is logged as points, so that history can be read without its code."""

from bisect import bisect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Any

from lethe_core.plugins.registry import Rule, RuleError
from lethe_core.village.curve import Shape, Trace
from lethe_core.village.params import Params

OLDEST = 2**16
"""The age in days from which a curve is taken to be level."""
TOLERANCE = 0.001
MOST_POINTS = 400
_PROBES = 8


@dataclass(frozen=True)
class Drawn:
    rule: Rule
    fingerprint: str
    """Points are kept under it, since the same function gives others once a value that it reads has changed."""

    def __call__(self, params: Params, trace: Trace) -> Shape:
        values = tuple(params.own.get(self.rule.name, {}).items())
        ages, levels = _points(self, values, params.memory.decay_rate, trace if self.rule.arity > 1 else None)
        return Shape(ages, levels, trace.rehearsals)


@lru_cache(maxsize=4096)
def _points(
    curve: Drawn, values: tuple[tuple[str, Any], ...], speed: float, trace: Trace | None
) -> tuple[tuple[int, ...], tuple[float, ...]]:
    rule, given, levels = curve.rule, dict(values), dict[int, float]()

    def level(age: int) -> float:
        if age not in levels:
            levels[age] = _level(rule, given, age * speed, trace)
        return levels[age]

    ages = [0]
    for age in _corners(level, 0, _oldest(level)):
        ages.append(age)
        if len(ages) > MOST_POINTS:
            break
    for (young, was), (old, now) in pairwise(sorted(levels.items())):
        if now > was:
            rise = f"rises from {was:g} at age {young * speed:g} to {now:g} at age {old * speed:g}"
            raise rule.fault(f"{rise}. Left alone, a memory can only fade: let a step `rehearse` it.")
    if len(ages) > MOST_POINTS:
        raise rule.fault(f"takes over {MOST_POINTS} points to draw. Make it smoother.")
    runs = [list(run) for _, run in groupby(ages, level)]
    ages = [*(age for run in runs[:-1] for age in sorted({run[0], run[-1]})), runs[-1][0]]
    return tuple(ages), tuple(map(level, ages))


def _level(rule: Rule, values: dict[str, Any], age: float, trace: Trace | None) -> float:
    try:
        given = rule.call(values, age, trace)
    except RuleError as error:
        raise RuleError(f"{str(error).rstrip('.')}. The age was {age:g}.") from error.__cause__
    is_number = hasattr(given, "__float__") and not getattr(given, "ndim", 0) and not isinstance(given, complex)
    if not (is_number and 0 <= (level := round(float(given), 4)) <= 1):
        raise rule.fault(f"gives {given!r:.60} at age {age:g}. Keep it from 0 to 1.")
    return level + 0.0


def _oldest(level: Callable[[int], float]) -> int:
    """A formula such as the logistic overflows at a great age, long after it has levelled out."""

    def overflows(age: int) -> bool:
        try:
            level(age)
        except RuleError as error:
            if not isinstance(error.__cause__, OverflowError):
                raise
            return True
        return False

    for age in (0, 1):
        level(age)
    if not any(overflows(2**power) for power in range(OLDEST.bit_length())):
        return OLDEST
    return bisect(range(OLDEST + 1), False, key=overflows) - 1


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
