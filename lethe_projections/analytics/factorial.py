"""A crossed study by factor: main effects, interactions, and the analysis of their variance.

Every combination runs on the same seeds, so a seed is a block. An effect is worked out within each seed, and its
interval comes from how that one number varies from seed to seed.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import combinations, product
from math import isnan, nan, prod, sqrt
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from lethe_projections.analytics import statistics
from lethe_projections.analytics.csv_files import Cell, Row
from lethe_projections.analytics.effects import Corrected, Tested, corrected, interval, rounded
from lethe_projections.analytics.student import f_tail

Numbers = NDArray[np.float64]
Factors = Mapping[str, Sequence[Cell]]
"""Each factor's levels."""

USUAL_ORDER = 2
"""The most factors in an interaction, unless more are asked for. Each test that is added weakens the rest."""


class Contrast(Tested, frozen=True):
    measure: str
    factor: str
    level: str
    reference: str
    n: int = 0
    difference: float | None = None
    low: float | None = None
    high: float | None = None

    @property
    def interval(self) -> str:
        return interval(self.low, self.high, self.note)

    @property
    def label(self) -> str:
        return f"{self.factor}: {self.level} against {self.reference}"


class MainEffect(Contrast, frozen=True, kw_only=True):
    """A level less the reference level, averaged over the other factors."""

    margin: float | None = None
    """If the measure has one, with the corrected p of the test against it, and the verdict."""
    p_margin: float | None = None
    verdict: str | None = None


class Interaction(Contrast, frozen=True, kw_only=True):
    """How much more that difference is at `by_level` of a second factor than at `by_reference`."""

    by: str
    by_level: str
    by_reference: str
    also_by: str | None = None
    """A third factor, or a list of further ones: it is then how much more that interaction is at `also_level`."""
    also_level: str | None = None
    also_reference: str | None = None

    @property
    def label(self) -> str:
        further = f", and by {self.also_by}: {self.also_level} against {self.also_reference}" * bool(self.also_by)
        return f"{super().label}, by {self.by}: {self.by_level} against {self.by_reference}{further}"


class FTest(Corrected, frozen=True):
    measure: str
    factor: str
    by: str | None = None
    n: int = 0
    f: float | None = None
    df: float | None = None
    """With Greenhouse and Geisser's correction, since levels that are close together give more alike worlds."""
    df_error: float | None = None
    partial_eta_squared: float | None = None


class Term(FTest, frozen=True, kw_only=True):
    """Whether a factor, or with `by` an interaction, matters at any of its levels: a repeated-measures F test."""

    note: str | None = None
    also_by: str | None = None


class WeightedSum(NamedTuple):
    """A weighted sum of the combinations' means."""

    value: float
    n: int
    test: statistics.Test


class Grid:
    """One measure by seed and by level of each factor, with NaN where a world has no value."""

    def __init__(self, rows: Sequence[Row], factors: Factors, measure: str) -> None:
        self.factors, self.measure = factors, measure
        places = [{level: place for place, level in enumerate(levels)} for levels in factors.values()]
        cells: dict[tuple[int, ...], dict[Cell, float]] = {}
        for number, row in enumerate(rows):
            cell = tuple(place[row[name]] for name, place in zip(factors, places, strict=True))
            value = row[measure]
            cells.setdefault(cell, {})[row.get("seed", number)] = value if isinstance(value, int | float) else nan
        seeds = dict.fromkeys(seed for cell in cells.values() for seed in cell)
        self.is_paired = len(seeds) < len(rows)
        depth = len(seeds) if self.is_paired else max(map(len, cells.values()), default=0)
        self._values = np.full((depth, *map(len, places)), nan)
        for cell, by_seed in cells.items():
            column = [by_seed.get(seed, nan) for seed in seeds] if self.is_paired else list(by_seed.values())
            np.moveaxis(self._values, 0, -1)[cell][: len(column)] = column

    def mean(self, at: Mapping[str, Cell]) -> WeightedSum:
        """At these levels, over all those of the other factors."""
        return self._estimate({name: {level: 1} for name, level in at.items()})

    def difference(self, levels: Mapping[str, Cell], references: Mapping[str, Cell]) -> WeightedSum:
        """With two factors, the difference of the differences, and so on with more."""
        return self._estimate({name: {level: 1, references[name]: -1} for name, level in levels.items()})

    def by_seed(self, names: Sequence[str]) -> Numbers:
        """The whole seeds, by level of these factors alone."""
        others = tuple(axis for axis, name in enumerate(self.factors, 1) if name not in names)
        means: Numbers = self._values.mean(axis=others).reshape(-1, prod(len(self.factors[name]) for name in names))
        return means[~np.isnan(means).any(axis=1)]

    def _estimate(self, weighed: Mapping[str, Mapping[Cell, int]]) -> WeightedSum:
        sides = [
            np.array([weighed[name].get(level, 0) if name in weighed else 1 / len(levels) for level in levels])
            for name, levels in self.factors.items()
        ]
        weights = reduce(np.multiply.outer, sides)
        cells, weights = self._values[:, weights != 0], weights[weights != 0]
        return (_within_seeds if self.is_paired else _between_worlds)(cells, weights)


def _within_seeds(cells: Numbers, weights: Numbers) -> WeightedSum:
    whole = cells[~np.isnan(cells).any(axis=1)]
    less, more = ((whole * np.maximum(sign * weights, 0)).sum(axis=1).tolist() for sign in (-1, 1))
    if len(whole) < 2:
        return _untested(more[0] - less[0] if more else nan, len(whole))
    test, lost = statistics.paired_test(less, more), len(cells) - len(whole)
    value = float(np.mean(np.subtract(more, less)))
    value = value if abs(value) > statistics.ROUNDING * np.abs(whole).max() else 0.0
    note = "; ".join(
        filter(None, [test.note, f"{lost} seed{'s' * (lost > 1)} left out for want of a value" * bool(lost)])
    )
    return WeightedSum(value, len(whole), test._replace(note=note or None))


def _between_worlds(cells: Numbers, weights: Numbers) -> WeightedSum:
    """Welch and Satterthwaite's, for combinations that have no seed in common."""
    counts = (~np.isnan(cells)).sum(axis=0)
    if not (n := int(counts.min())):
        return _untested(nan, 0)
    value = float((np.nanmean(cells, axis=0) * weights).sum())
    if n < 2:
        return _untested(value, n)
    parts = weights**2 * np.nanvar(cells, axis=0, ddof=1) / counts
    if (error := sqrt(parts.sum())) <= statistics.ROUNDING * np.nanmax(np.abs(cells)):
        return WeightedSum(value, n, statistics.Test(None, None, note="no spread"))
    freedom = float(parts.sum() ** 2 / (parts**2 / (counts - 1)).sum())
    return WeightedSum(value, n, statistics.student_test("Welch t", value, error, freedom))


def _untested(value: float, n: int) -> WeightedSum:
    return WeightedSum(
        value, n, statistics.Test(None, None, note="too few worlds to test" if n else "no numbers to compare")
    )


def main_effects(grids: Sequence[Grid], references: Mapping[str, Cell]) -> list[MainEffect]:
    return corrected(
        [MainEffect(**_contrast(grid, levels, references)) for grid in grids for levels in _steps(grid, references, 1)]
    )


def interactions(grids: Sequence[Grid], references: Mapping[str, Cell], order: int = USUAL_ORDER) -> list[Interaction]:
    """Of two factors, and of more up to `order`."""
    return corrected(
        [
            _interaction(grid, levels, references)
            for grid in grids
            for count in range(2, order + 1)
            for levels in _steps(grid, references, count)
        ]
    )


def _interaction(grid: Grid, levels: Mapping[str, Cell], references: Mapping[str, Cell]) -> Interaction:
    _, by, *further = levels
    return Interaction(
        **_contrast(grid, levels, references),
        by=by,
        by_level=str(levels[by]),
        by_reference=str(references[by]),
        also_by=_listed(further),
        also_level=_listed([levels[name] for name in further]),
        also_reference=_listed([references[name] for name in further]),
    )


def _listed(parts: Sequence[Cell]) -> str | None:
    return ", ".join(map(str, parts)) or None


def _steps(grid: Grid, references: Mapping[str, Cell], count: int) -> Iterator[dict[str, Cell]]:
    """Every way of moving this many factors off their reference levels."""
    for names in combinations(grid.factors, count):
        others = ([level for level in grid.factors[name] if level != references[name]] for name in names)
        yield from (dict(zip(names, levels, strict=True)) for levels in product(*others))


def _contrast(grid: Grid, levels: Mapping[str, Cell], references: Mapping[str, Cell]) -> dict[str, Any]:
    factor, (value, n, test) = next(iter(levels)), grid.difference(levels, references)
    return {
        "measure": grid.measure,
        "factor": factor,
        "level": str(levels[factor]),
        "reference": str(references[factor]),
        "n": n,
        "difference": None if isnan(value) else rounded(value),
        "low": rounded(test.low),
        "high": rounded(test.high),
        "p": test.p,
        "test": test.name,
        "note": test.note,
    }


def anova(grids: Sequence[Grid], order: int = USUAL_ORDER) -> list[Term]:
    terms = []
    for grid in (each for each in grids if each.is_paired):
        varied = [name for name, levels in grid.factors.items() if len(levels) > 1]
        terms += [_term(grid, names) for count in range(1, order + 1) for names in combinations(varied, count)]
    return corrected(terms)


def _term(grid: Grid, names: Sequence[str]) -> Term:
    means, sizes = grid.by_seed(names), [len(grid.factors[name]) for name in names]
    n = len(means)
    blank = Term(measure=grid.measure, factor=names[0], by=_listed(names[1:2]), also_by=_listed(names[2:]), n=n)
    if n < 2:
        return replace(blank, note="too few worlds to test")
    own = means.reshape(n, *sizes)
    for axis in range(1, own.ndim):
        own = own - own.mean(axis=axis, keepdims=True)
    own = own.reshape(n, -1)
    residuals = own - own.mean(axis=0)
    effect, error = float(n * (own.mean(axis=0) ** 2).sum()), float((residuals**2).sum())
    if sqrt(error / residuals.size) <= statistics.ROUNDING * np.abs(means).max():
        return replace(blank, note="the same on every seed")
    products = residuals @ residuals.T if n < residuals.shape[1] else residuals.T @ residuals
    f, freedom = effect / error * (n - 1), error**2 / float((products**2).sum())
    return replace(
        blank,
        f=rounded(f),
        df=rounded(freedom),
        df_error=rounded(freedom * (n - 1)),
        partial_eta_squared=rounded(effect / (effect + error)),
        p=f_tail(f, freedom, freedom * (n - 1)),
    )
