"""Statistics for runs that share their seeds, and so come in pairs."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from msgspec import Struct

CONFIDENCE = 0.95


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


def paired(control: Sequence[float], changed: Sequence[float]) -> Effect:
    """Needs two pairs or more. If every pair differs by the same amount, the interval is that one point."""
    from scipy.special import stdtrit

    differences = [after - before for before, after in zip(control, changed, strict=True)]
    count, mean = len(differences), fmean(differences)
    margin = float(stdtrit(count - 1, (1 + CONFIDENCE) / 2)) * stdev(differences) / sqrt(count)
    return Effect(
        control=fmean(control), changed=fmean(changed), difference=mean, low=mean - margin, high=mean + margin
    )
