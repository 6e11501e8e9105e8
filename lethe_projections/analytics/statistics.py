"""Statistics for runs that share their seeds, and so come in pairs, and for those that do not."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from lethe_projections.analytics.student import critical, tails

CONFIDENCE = 0.95
IDENTICAL = "the same in every pair"
ROUNDING = 1e-12
"""A spread this small, against the values, is rounding."""


class Effect(Struct, frozen=True, kw_only=True):
    """The mean of (changed − control) over pairs, with Student's t interval."""

    control: float
    changed: float
    difference: float
    low: float
    high: float

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0


class Test(NamedTuple):
    """A two-sided test of (changed − control), with its interval."""

    name: str | None
    p: float | None
    low: float | None = None
    high: float | None = None
    note: str | None = None


def paired(control: Sequence[float], changed: Sequence[float]) -> Effect:
    """Needs two pairs or more. If every pair differs by the same amount, the interval is that one point."""
    mean, margin = mean_and_margin(_differences(control, changed))
    return Effect(
        control=fmean(control), changed=fmean(changed), difference=mean, low=mean - margin, high=mean + margin
    )


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its interval. One value has no margin."""
    count = len(values)
    return fmean(values), critical(CONFIDENCE, count - 1) * sqrt(_variance(values) / count) if count > 1 else 0.0


def paired_test(control: Sequence[float], changed: Sequence[float]) -> Test:
    """Student's. With no spread, t is undefined and no interval is given: the exact sign test stands in."""
    mean, (error, freedom) = fmean(_differences(control, changed)), paired_error(control, changed)
    if error:
        return student_test("paired t", mean, error, freedom)
    if abs(mean) <= _noise(control, changed):
        return Test(None, None, note=IDENTICAL)
    return Test("sign", 2.0 ** (1 - len(control)), note="every pair differs by the same amount")


def welch_test(control: Sequence[float], changed: Sequence[float]) -> Test:
    error, freedom = welch_error(control, changed)
    if not error:
        return Test(None, None, note="no spread on either side")
    return student_test("Welch t", fmean(changed) - fmean(control), error, freedom)


def paired_error(control: Sequence[float], changed: Sequence[float]) -> tuple[float, float]:
    """The standard error of the difference, which is 0 if there is no spread, and its degrees of freedom."""
    variance, count = _variance(_differences(control, changed)), len(control)
    return sqrt(variance / count) if sqrt(variance) > _noise(control, changed) else 0.0, count - 1


def welch_error(control: Sequence[float], changed: Sequence[float]) -> tuple[float, float]:
    first, second = (_variance(side) / len(side) for side in (control, changed))
    if sqrt(first + second) <= _noise(control, changed):
        return 0.0, 0.0
    freedom = (first + second) ** 2 / (first**2 / (len(control) - 1) + second**2 / (len(changed) - 1))
    return sqrt(first + second), freedom


def pooled_deviation(control: Sequence[float], changed: Sequence[float]) -> float:
    squares = sum(_variance(side) * (len(side) - 1) for side in (control, changed))
    pooled = sqrt(squares / (len(control) + len(changed) - 2))
    return pooled if pooled > _noise(control, changed) else 0.0


def cohens_d(control: Sequence[float], changed: Sequence[float]) -> float | None:
    """The difference of the means over the pooled standard deviation, if there is any."""
    pooled = pooled_deviation(control, changed)
    return (fmean(changed) - fmean(control)) / pooled if pooled else None


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's step-down adjustment, which bounds the chance of even one false positive among them."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        adjusted[index] = highest = max(highest, min(1.0, (len(p_values) - rank) * p_values[index]))
    return adjusted


def student_test(name: str, difference: float, error: float, freedom: float) -> Test:
    margin = critical(CONFIDENCE, freedom) * error
    return Test(name, tails(difference / error, freedom), difference - margin, difference + margin)


def _differences(control: Sequence[float], changed: Sequence[float]) -> list[float]:
    return [after - before for before, after in zip(control, changed, strict=True)]


def _variance(values: Sequence[float]) -> float:
    mean = fmean(values)
    return fsum((value - mean) ** 2 for value in values) / (len(values) - 1)


def _noise(control: Sequence[float], changed: Sequence[float]) -> float:
    return ROUNDING * max(map(abs, (*control, *changed)))
