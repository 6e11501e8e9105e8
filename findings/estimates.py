"""Paired differences and shares, with the verdicts that `PLAN.md` defines."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from math import hypot
from pathlib import Path
from typing import NamedTuple, TypeVar

import pandas as pd
from scipy.stats import binomtest

from lethe_projections.analytics.effects import ALPHA
from lethe_projections.analytics.statistics import holm, paired, paired_test

HERE = Path(__file__).parent
K = TypeVar("K")


@cache
def table(study: str, name: str = "worlds") -> pd.DataFrame:
    return pd.read_csv(HERE / study / f"{name}.csv")


def rows(study: str, **where: object) -> pd.DataFrame:
    """The worlds whose columns have these values. A list allows any of its own."""
    worlds = table(study)
    for column, wanted in where.items():
        worlds = worlds[worlds[column].isin(wanted if isinstance(wanted, list) else [wanted])]
    if worlds.empty:
        raise KeyError(f"{study} has no world with {where}")
    return worlds.set_index("seed")


def by_seed(values: pd.Series) -> pd.Series:
    """Worlds that share a seed are not independent, so they count once."""
    return values.astype(float).groupby("seed").mean()


@dataclass(frozen=True)
class Difference:
    before: float
    after: float
    low: float
    high: float
    p: float
    pairs: int
    margin: float

    @property
    def mean(self) -> float:
        return self.after - self.before

    @property
    def more(self) -> bool:
        return self.p < ALPHA and self.mean > 0

    @property
    def less(self) -> bool:
        return self.p < ALPHA and self.mean < 0

    @property
    def within(self) -> bool:
        return -self.margin < self.low and self.high < self.margin

    @property
    def verdict(self) -> str:
        if self.more or self.less:
            return ("more" if self.more else "less") + ", but within the margin" * self.within
        return "equivalent" if self.within else "undecided"

    @property
    def percent(self) -> "Difference":
        """In hundredths of the baseline's mean, which is taken as exact."""
        scaled = ("before", "after", "low", "high", "margin")
        return replace(self, **{name: 100 * getattr(self, name) / self.before for name in scaled})


def difference(before: pd.Series, after: pd.Series, *, margin: float = 0, of_baseline: float = 0) -> Difference:
    """The margin is in the measure's units, or a share of the baseline's mean."""
    pairs = pd.concat([by_seed(before), by_seed(after)], axis=1).dropna()
    control, changed = (pairs.iloc[:, side].tolist() for side in (0, 1))
    effect, p = paired(control, changed), paired_test(control, changed).p
    width = float(margin) or of_baseline * abs(effect.control)
    return Difference(effect.control, effect.changed, effect.low, effect.high, 1 if p is None else p, len(pairs), width)


def family(differences: Mapping[K, Difference]) -> dict[K, Difference]:
    """With each p corrected by Holm's method for the others."""
    corrected = holm([each.p for each in differences.values()])
    return {key: replace(each, p=p) for (key, each), p in zip(differences.items(), corrected, strict=True)}


class Share(NamedTuple):
    """So many worlds of so many, with Wilson's 95% interval."""

    some: int
    of: int
    low: float
    high: float

    @property
    def mean(self) -> float:
        return self.some / self.of

    def __str__(self) -> str:
        return f"{self.some} of {self.of}"


def share(outcomes: pd.Series) -> Share:
    some, of = int(outcomes.sum()), len(outcomes)
    return Share(some, of, *(binomtest(some, of).proportion_ci(method="wilson") if of else (0, 1)))


def share_difference(before: pd.Series, after: pd.Series, *, margin: float) -> Difference:
    """For a yes or no, where Student's interval is too narrow: Newcombe's (1998), and McNemar's exact test."""
    old, new = share(before), share(after)
    gained, lost = int((after & ~before).sum()), int((before & ~after).sum())
    p = binomtest(gained, gained + lost).pvalue if gained + lost else 1
    low = new.mean - old.mean - hypot(new.mean - new.low, old.high - old.mean)
    high = new.mean - old.mean + hypot(new.high - new.mean, old.mean - old.low)
    return Difference(old.mean, new.mean, low, high, p, old.of, margin)
