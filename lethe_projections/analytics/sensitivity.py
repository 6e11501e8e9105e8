"""Global sensitivity analysis: where to sample many factors at once, and how much each of them matters.

A world is random, so chance is one more factor, whose value is the seed. Points that are compared share a seed unless
it is chance that differs between them. Chance's own index is then what a factor would get for doing no more than
shuffle the luck: the noise floor. See Marrel, Iooss, Da Veiga and Ribatet (2012) on the seed as an input.
"""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import import_module
from itertools import combinations
from math import atanh, isfinite, sqrt, tanh
from statistics import NormalDist
from typing import Any, ClassVar, Literal, TypeVar

import numpy as np
from msgspec.structs import replace

from lethe_core.errors import LetheError
from lethe_projections.analytics.effects import rounded
from lethe_projections.analytics.factorial import Numbers
from lethe_projections.analytics.statistics import CONFIDENCE, mean_and_margin
from lethe_projections.views.view import View

Method = Literal["latin", "morris", "sobol"]

CHANCE = "(chance)"
RESAMPLES = 200

_CONSTANT = "the measure never varies"
_TOO_FEW = "too few worlds have a value"


class Index(View, frozen=True, kw_only=True):
    """How much a factor matters to a measure. What cannot be worked out is None, and `note` says why."""

    field: ClassVar[str]
    """The one that it is ranked by."""
    title: ClassVar[str]

    condition: str | None = None
    """If the design is crossed with conditions."""
    baseline: str | None = None
    """If it is the index of the condition's difference from this one."""
    measure: str
    rank: int = 0
    factor: str

    @property
    def subject(self) -> str:
        """What the factors are ranked for."""
        return (
            self.measure + f", {self.condition}" * bool(self.condition) + f" less {self.baseline}" * bool(self.baseline)
        )

    @property
    def value(self) -> float | None:
        value: float | None = getattr(self, self.field)
        return value


class Morris(Index, frozen=True, kw_only=True):
    """An elementary effect is the change in the measure at one step, scaled to the factor's whole range."""

    field = "mu_star"
    title = "μ*"

    mu_star: float | None = None
    low: float | None = None
    high: float | None = None
    noise: float | None = None
    above_noise: bool = False
    mu: float | None = None
    mu_low: float | None = None
    mu_high: float | None = None
    sigma: float | None = None
    n: int = 0
    note: str | None = None


class Sobol(Index, frozen=True, kw_only=True):
    """Shares of the measure's variance: `st` with all the factor's interactions, and `s1` without."""

    field = "st"
    title = "total index"

    st: float | None = None
    low: float | None = None
    high: float | None = None
    noise: float | None = None
    above_noise: bool = False
    s1: float | None = None
    s1_low: float | None = None
    s1_high: float | None = None
    n: int = 0
    note: str | None = None


class Latin(Index, frozen=True, kw_only=True):
    """The rank correlation of factor and measure, once the other factors are allowed for."""

    field = "prcc"
    title = "partial rank correlation"

    prcc: float | None = None
    low: float | None = None
    high: float | None = None
    noise: float | None = None
    above_noise: bool = False
    n: int = 0
    note: str | None = None


class Pair(View, frozen=True, kw_only=True):
    """The share of variance that two factors account for only together."""

    condition: str | None = None
    measure: str
    factor: str
    by: str
    s2: float | None
    low: float | None
    high: float | None


Ranked = Morris | Sobol | Latin
R = TypeVar("R", Morris, Sobol, Latin)

KINDS: dict[Method, type[Ranked]] = {"morris": Morris, "sobol": Sobol, "latin": Latin}


def by_subject(indices: Iterable[Ranked]) -> dict[str, list[Ranked]]:
    found: dict[str, list[Ranked]] = {}
    for each in indices:
        found.setdefault(each.subject, []).append(each)
    return found


def block_size(method: Method, groups: int, pairs: bool) -> int:
    """The points in one sample, for this many factors or groups and chance."""
    return {"latin": 1, "morris": groups + 2, "sobol": (groups + 1) * (1 + pairs) + 2}[method]


def sample(method: Method, groups: Sequence[str], count: int, seed: int, *, levels: int, pairs: bool) -> Numbers:
    """A row a point, from 0 to 1 for each factor and last for chance. Factors of one group are moved together."""
    options = {"morris": {"num_levels": levels}, "sobol": {"calc_second_order": int(pairs)}}.get(method, {})
    with _salib(f"sample.{method}") as sampler:
        points: Numbers = sampler.sample(_problem([*groups, CHANCE]), count, seed=seed + 1, **options)
    return points.clip(0, 1)


@contextmanager
def _salib(module: str) -> Iterator[Any]:
    try:
        loaded = import_module(f"SALib.{module}")
    except ImportError:
        raise LetheError("A design needs SALib. Install it with: pip install 'lethe-village[designs]'") from None
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of measures that do not vary, which `note` reports
        yield loaded


def _problem(groups: Sequence[str]) -> dict[str, Any]:
    problem = {
        "num_vars": len(groups),
        "names": [f"x{n}" for n in range(len(groups))],
        "bounds": [[0, 1]] * len(groups),
    }
    return problem | ({"groups": list(groups)} if len(set(groups)) < len(groups) else {})


def morris(measure: str, values: Numbers, steps: Sequence[tuple[str, int] | None], levels: int) -> list[Morris]:
    """`steps` has the factor that was moved to reach each point, and which way: 1, -1, or 0 where there is no up or
    down. It is None where a trajectory starts.

    These are SALib's measures, but worked out step by step, so that a world with no value costs two effects and not
    its whole trajectory; and with Student's intervals, as trajectories are often few.
    """
    stride = levels / (2 * (levels - 1))
    effects: dict[str, list[float]] = {}
    for step, change in zip(steps[1:], np.diff(values).tolist(), strict=True):
        if step:
            effects.setdefault(step[0], []).extend([change * (step[1] or 1) / stride] * isfinite(change))
    unsigned = {step[0] for step in steps if step and not step[1]}
    note = _CONSTANT if _is_constant(values) else None
    found = [
        _elementary(Morris(measure=measure, factor=name, n=len(each), note=note), each, name not in unsigned)
        for name, each in sorted(effects.items())
    ]
    return _against_chance(found)


def _elementary(blank: Morris, effects: Sequence[float], is_signed: bool) -> Morris:
    if len(effects) < 2:
        return replace(blank, note=_TOO_FEW)
    size, margin = mean_and_margin([abs(each) for each in effects])
    found = {"mu_star": size, "low": max(size - margin, 0), "high": size + margin}
    if is_signed:
        mean, margin = mean_and_margin(effects)
        found |= {
            "mu": mean,
            "mu_low": mean - margin,
            "mu_high": mean + margin,
            "sigma": float(np.std(effects, ddof=1)),
        }
    return replace(blank, **_rounded(found))


def sobol(
    measure: str, values: Numbers, names: Sequence[str], seed: int, *, pairs: bool
) -> tuple[list[Sobol], list[Pair]]:
    """`names` are the factors or groups as they were sampled. A sample in which any world has no value is left out."""
    blocks = values.reshape(-1, block_size("sobol", len(names), pairs))
    whole, names = blocks[np.isfinite(blocks).all(axis=1)], [*names, CHANCE]
    blanks = [Sobol(measure=measure, factor=name, n=len(whole)) for name in names]
    if len(whole) < 2 or _is_constant(whole):
        return _against_chance([replace(each, note=_TOO_FEW if len(whole) < 2 else _CONSTANT) for each in blanks]), []
    with _salib("analyze.sobol") as analyser:
        found = analyser.analyze(_problem(names), whole.ravel(), pairs, RESAMPLES, CONFIDENCE, seed=seed + 1)

    def estimate(index: str, at: object, *fields: str) -> dict[str, Any]:
        value, margin = float(found[index][at]), float(found[f"{index}_conf"][at])
        return _rounded(dict(zip(fields, (value, value - margin, value + margin), strict=True)))

    lost = len(blocks) - len(whole)
    note = f"{lost} samples left out for want of a value" if lost else None
    indices = [
        replace(
            each, **estimate("ST", at, "st", "low", "high"), **estimate("S1", at, "s1", "s1_low", "s1_high"), note=note
        )
        for at, each in enumerate(blanks)
    ]
    together = [
        Pair(measure=measure, factor=names[one], by=names[other], **estimate("S2", (one, other), "s2", "low", "high"))
        for one, other in (combinations(range(len(names)), 2) if pairs else ())
    ]
    return _against_chance(indices), sorted(together, key=lambda each: -(each.s2 or 0))


def latin(measure: str, values: Numbers, inputs: Mapping[str, Sequence[float]]) -> list[Latin]:
    """Each point has seeds of its own, so the noise floor is the correlation that one idle factor in twenty passes."""
    has_value = np.isfinite(values)
    columns = {name: np.array(column, dtype=float)[has_value] for name, column in inputs.items()}
    varied = {name: column for name, column in columns.items() if not _is_constant(column)}
    blanks = {name: Latin(measure=measure, factor=name, n=int(has_value.sum())) for name in inputs}
    freedom = int(has_value.sum()) - len(varied) - 2
    if freedom < 1 or _is_constant(values):
        return _ranked([replace(each, note=_TOO_FEW if freedom < 1 else _CONSTANT) for each in blanks.values()])
    margin = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) / sqrt(freedom)
    found = {name: replace(each, note="the factor never varies") for name, each in blanks.items()}
    for name, r in zip(varied, _partial_correlations([*varied.values()], values[has_value]), strict=True):
        z = atanh(max(-1 + 1e-12, min(1 - 1e-12, r)))
        numbers = {"prcc": r, "low": tanh(z - margin), "high": tanh(z + margin), "noise": tanh(margin)}
        found[name] = replace(blanks[name], **_rounded(numbers), above_noise=abs(z) > margin)
    return _ranked([*found.values()])


def _partial_correlations(inputs: Sequence[Numbers], output: Numbers) -> list[float]:
    """From the regression of ranks on ranks."""
    with _salib("analyze.sobol"):
        ranks = import_module("scipy.stats").rankdata(np.column_stack([*inputs, output]), axis=0)
    ranks = (ranks - ranks.mean(axis=0)) / ranks.std(axis=0)
    x, y = ranks[:, :-1], ranks[:, -1]
    inverse = np.linalg.pinv(x.T @ x)
    slopes = inverse @ x.T @ y
    unexplained = max(((y - x @ slopes) ** 2).sum(), 1e-12)
    return [round(float(r), 9) for r in slopes / np.sqrt(slopes**2 + unexplained * np.diag(inverse))]


def _is_constant(values: Numbers) -> bool:
    return len(np.unique(values[np.isfinite(values)])) == 1


def _rounded(numbers: Mapping[str, float]) -> dict[str, Any]:
    return {name: rounded(value) if isfinite(value) else None for name, value in numbers.items()}


def _against_chance(indices: Sequence[R]) -> list[R]:
    noise = next(each.value for each in indices if each.factor == CHANCE)
    return _ranked([replace(each, noise=noise, above_noise=_clears(each, noise)) for each in indices])


def _clears(index: Ranked, noise: float | None) -> bool:
    return noise is not None and index.factor != CHANCE and (index.low or 0) > noise


def _ranked(indices: Sequence[R]) -> list[R]:
    ordered = sorted(indices, key=lambda each: (each.value is None, -abs(each.value or 0)))
    return [replace(each, rank=rank) for rank, each in enumerate(ordered, 1)]
