"""Whether a difference is too small to matter: Schuirmann's two one-sided tests, or one of them, against a margin.

A test that finds no difference does not show that there is none. This one can, for a margin stated beforehand.
"""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from lethe_projections.analytics import statistics
from lethe_projections.analytics.csv_files import Row
from lethe_projections.analytics.effects import ALPHA, Comparison, Tested, by_condition, corrected, rounded, samples
from lethe_projections.analytics.factorial import Grid, MainEffect
from lethe_projections.analytics.student import critical, tails

Hypothesis = Literal["equivalent", "not larger", "not smaller"]
INCONCLUSIVE = "inconclusive"

_SIDES: dict[Hypothesis, tuple[int, ...]] = {"equivalent": (1, -1), "not larger": (1,), "not smaller": (-1,)}
_OPPOSITES: dict[Hypothesis, str] = {"equivalent": "different", "not larger": "larger", "not smaller": "smaller"}


class Margin(Struct, frozen=True):
    """The least difference that would matter."""

    claim: Hypothesis
    size: float
    unit: Literal["", "%", "sd"] = ""
    """The measure's own, hundredths of the baseline's mean, or pooled standard deviations."""


class Equivalence(Tested, frozen=True):
    condition: str
    baseline: str
    measure: str
    claim: Hypothesis
    verdict: str = INCONCLUSIVE
    """The claim, if it is shown; or else different, larger or smaller, if that is; or else inconclusive."""
    margin: float | None = None
    """In the measure's own units."""
    n: int = 0
    difference: float | None = None
    low: float | None = None
    """Of the 90% interval, which is inside the margin just when p is under 0.05."""
    high: float | None = None


def judge(rows: Sequence[Row], comparisons: Sequence[Comparison], margins: Mapping[str, Margin]) -> list[Equivalence]:
    """Each of the comparisons whose measure has a margin. These tests are corrected as a family of their own."""
    groups, wanted = by_condition(rows), [each for each in comparisons if each.measure in margins]
    tests = [
        _tested(
            each, margins[each.measure], *samples(groups.get(each.baseline, {}), groups[each.condition], each.measure)
        )
        for each in wanted
    ]
    return [_with_verdict(test, each) for test, each in zip(corrected(tests), wanted, strict=True)]


def judge_levels(
    grids: Sequence[Grid], effects: Sequence[MainEffect], margins: Mapping[str, Margin]
) -> list[MainEffect]:
    """The main effects, with a verdict on each whose measure has a margin."""
    paired = {grid.measure: grid for grid in grids if grid.is_paired and grid.measure in margins}
    tests: dict[MainEffect, tuple[Equivalence, Comparison]] = {}
    for each in (effect for effect in effects if effect.measure in paired):
        grid = paired[each.measure]
        means = dict(zip(map(str, grid.factors[each.factor]), grid.by_seed([each.factor]).T.tolist(), strict=True))
        before, after = means[each.reference], means[each.level]
        comparison = Comparison(
            condition=each.level,
            baseline=each.reference,
            measure=each.measure,
            n=len(before),
            difference=each.difference,
            p_holm=each.p_holm,
        )
        tests[each] = _tested(comparison, margins[each.measure], before, after, True), comparison
    judged = {
        each: replace(
            each, margin=test.margin, p_margin=test.p_holm, verdict=_with_verdict(test, tests[each][1]).verdict
        )
        for each, test in zip(tests, corrected([test for test, _ in tests.values()]), strict=True)
    }
    return [judged.get(each, each) for each in effects]


def _tested(of: Comparison, margin: Margin, before: list[float], after: list[float], is_paired: bool) -> Equivalence:
    blank = Equivalence(
        condition=of.condition,
        baseline=of.baseline,
        measure=of.measure,
        claim=margin.claim,
        n=of.n,
        difference=of.difference,
        note=of.note,
    )
    if of.n < 2:
        return blank
    units = {"": 1.0, "%": abs(fmean(before)) / 100, "sd": statistics.pooled_deviation(before, after)}
    if not (size := margin.size * units[margin.unit]):
        return replace(blank, note=f"{margin.size:g} {margin.unit} comes to 0 here; give it in the measure's units")
    test = tost(before, after, size, margin.claim, paired=is_paired)
    return replace(
        blank, margin=rounded(size), low=rounded(test.low), high=rounded(test.high), p=test.p, test=test.name
    )


def tost(
    control: Sequence[float],
    changed: Sequence[float],
    margin: float,
    claim: Hypothesis = "equivalent",
    *,
    paired: bool = True,
) -> statistics.Test:
    """A small p shows the claim. The interval is 90%. If every pair differs alike, the exact sign test stands in."""
    difference = fmean(changed) - fmean(control)
    room = min(margin - side * difference for side in _SIDES[claim])
    error, freedom = (statistics.paired_error if paired else statistics.welch_error)(control, changed)
    if not error:
        is_inside = room > statistics.ROUNDING * max(map(abs, (margin, *control, *changed)))
        return (
            statistics.Test("sign", 2.0 ** -len(control) if is_inside else 1.0)
            if paired
            else statistics.Test(None, None)
        )
    beyond, half = tails(room / error, freedom) / 2, critical(1 - 2 * ALPHA, freedom) * error
    name = "paired t" if paired else "Welch t"
    return statistics.Test(name, beyond if room > 0 else 1 - beyond, difference - half, difference + half)


def _with_verdict(test: Equivalence, comparison: Comparison) -> Equivalence:
    differs = comparison.is_clear and any(side * (test.difference or 0) > 0 for side in _SIDES[test.claim])
    if test.is_clear:
        verdict, remark = str(test.claim), "it differs, but by less than the margin" * differs
    elif differs:
        nearest = min(abs(test.low or 0), abs(test.high or 0))
        is_in_doubt = test.low is not None and nearest < (test.margin or 0)
        verdict, remark = _OPPOSITES[test.claim], "perhaps by less than the margin" * is_in_doubt
    else:
        verdict, remark = INCONCLUSIVE, ""
    return replace(test, verdict=verdict, note="; ".join(filter(None, [remark, test.note])) or None)
