"""Each condition of a study against its baseline, on each measure."""

from collections.abc import Collection, Mapping, Sequence
from statistics import fmean
from typing import TypeVar

from msgspec.structs import replace

from lethe_projections.analytics import statistics
from lethe_projections.analytics.csv_files import Row
from lethe_projections.views.view import View

ALPHA = 0.05
DIGITS = 6


class Corrected(View, frozen=True, kw_only=True):
    """One of a family of tests. Fields that are keyword-only come last, so a subclass's others go before these."""

    p: float | None = None
    p_holm: float | None = None

    @property
    def is_clear(self) -> bool:
        return self.p_holm is not None and bool(self.p_holm < ALPHA)


class Tested(Corrected, frozen=True, kw_only=True):
    """What cannot be worked out is None, and `note` says why."""

    test: str | None = None
    note: str | None = None


C = TypeVar("C", bound=Corrected)


class Comparison(Tested, frozen=True):
    condition: str
    baseline: str
    measure: str
    n: int
    """Pairs; or if unpaired, the worlds of the smaller side."""
    baseline_mean: float | None = None
    mean: float | None = None
    difference: float | None = None
    low: float | None = None
    high: float | None = None
    d: float | None = None

    @property
    def interval(self) -> str:
        return interval(self.low, self.high, self.note)


def interval(low: float | None, high: float | None, note: str | None = None) -> str:
    return "; ".join(filter(None, [None if low is None else f"{shown(low)} to {shown(high)}", note]))


def shown(value: float | None) -> str:
    return "" if value is None else f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3g}"


def numeric_columns(rows: Sequence[Row], besides: Collection[str] = ()) -> list[str]:
    def is_numeric(column: str) -> bool:
        kinds = {type(row[column]) for row in rows}
        return str not in kinds and kinds != {type(None)}

    return [column for column in (rows[0] if rows else ()) if column not in ("seed", *besides) and is_numeric(column)]


def compare(rows: Sequence[Row], baseline: str, measures: Sequence[str] = ()) -> list[Comparison]:
    """On the measures named, or on every numeric column. All the tests are corrected as one family."""
    groups = by_condition(rows)
    control, numeric = groups.pop(baseline, {}), numeric_columns(rows)
    found = [
        _compared(Comparison(condition=name, baseline=baseline, measure=measure, n=0), control, changed)
        for name, changed in groups.items()
        for measure in measures or numeric
    ]
    return corrected(found)


def by_condition(rows: Sequence[Row]) -> dict[str, dict[object, Row]]:
    groups: dict[str, dict[object, Row]] = {}
    for index, row in enumerate(rows):
        groups.setdefault(str(row["condition"]), {})[row.get("seed", index)] = row
    return groups


def corrected(family: Sequence[C]) -> list[C]:
    """With `p_holm` filled in, wherever there is a `p`."""
    holm = iter(statistics.holm([each.p for each in family if each.p is not None]))
    return [each if each.p is None else replace(each, p=rounded(each.p), p_holm=rounded(next(holm))) for each in family]


def samples(
    control: Mapping[object, Row], changed: Mapping[object, Row], measure: str
) -> tuple[list[float], list[float], bool]:
    """Each side's numbers, and whether they are paired by seed. Sides with no seed in common are independent."""
    ours, theirs = (
        {seed: value for seed, row in group.items() if isinstance(value := row[measure], int | float)}
        for group in (control, changed)
    )
    is_paired = not control.keys().isdisjoint(changed)
    shared = [seed for seed in ours if seed in theirs]
    before, after = ([float(side[seed]) for seed in (shared if is_paired else side)] for side in (ours, theirs))
    return before, after, is_paired


def _compared(blank: Comparison, control: dict[object, Row], changed: dict[object, Row]) -> Comparison:
    before, after, is_paired = samples(control, changed, blank.measure)
    n = min(len(before), len(after))
    if not n:
        return replace(blank, note="no numbers to compare")
    means = {"baseline_mean": fmean(before), "mean": fmean(after), "difference": fmean(after) - fmean(before)}
    described = replace(blank, n=n, **{name: rounded(value) for name, value in means.items()})
    if n < 2:
        return replace(described, note="too few worlds to test")
    test = (statistics.paired_test if is_paired else statistics.welch_test)(before, after)
    unpaired = len(control) + len(changed) - len(before) - len(after)
    notes = [
        test.note,
        f"{unpaired} world{'s' * (unpaired > 1)} left out for want of a value or a pair" * bool(unpaired),
    ]
    return replace(
        described,
        difference=described.difference if test.note != statistics.IDENTICAL else 0.0,
        low=rounded(test.low),
        high=rounded(test.high),
        d=rounded(statistics.cohens_d(before, after)),
        p=test.p,
        test=test.name,
        note="; ".join(filter(None, notes)) or None,
    )


def rounded(value: float | None) -> float | None:
    return None if value is None else float(f"{value:.{DIGITS}g}") + 0.0
