"""Each condition of a study against its baseline, on each measure."""

from collections.abc import Sequence
from statistics import fmean

from msgspec.structs import replace

from lethe_projections.analytics import statistics
from lethe_projections.analytics.csv_files import Row
from lethe_projections.views.view import View

ALPHA = 0.05
DIGITS = 6


class Comparison(View, frozen=True, kw_only=True):
    """What cannot be worked out is None, and `note` says why."""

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
    p: float | None = None
    p_holm: float | None = None
    test: str | None = None
    note: str | None = None

    @property
    def is_clear(self) -> bool:
        return self.p_holm is not None and self.p_holm < ALPHA

    @property
    def interval(self) -> str:
        ends = None if self.low is None else f"{shown(self.low)} to {shown(self.high)}"
        return "; ".join(filter(None, [ends, self.note]))


def shown(value: float | None) -> str:
    return "" if value is None else f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3g}"


def numeric_columns(rows: Sequence[Row]) -> list[str]:
    def is_numeric(column: str) -> bool:
        kinds = {type(row[column]) for row in rows}
        return str not in kinds and kinds != {type(None)}

    return [column for column in (rows[0] if rows else ()) if column != "seed" and is_numeric(column)]


def compare(rows: Sequence[Row], baseline: str, measures: Sequence[str] = ()) -> list[Comparison]:
    """On the measures named, or on every numeric column. All the tests are corrected as one family."""
    groups: dict[str, dict[object, Row]] = {}
    for index, row in enumerate(rows):
        groups.setdefault(str(row["condition"]), {})[row.get("seed", index)] = row
    control, numeric = groups.pop(baseline, {}), numeric_columns(rows)
    found = [
        _compared(Comparison(condition=name, baseline=baseline, measure=measure, n=0), control, changed)
        for name, changed in groups.items()
        for measure in measures or numeric
    ]
    corrected = iter(statistics.holm([each.p for each in found if each.p is not None]))
    return [
        each if each.p is None else replace(each, p=_rounded(each.p), p_holm=_rounded(next(corrected)))
        for each in found
    ]


def _compared(blank: Comparison, control: dict[object, Row], changed: dict[object, Row]) -> Comparison:
    """Worlds are paired by seed. Conditions that have no seed in common are taken as independent."""
    ours, theirs = (
        {seed: value for seed, row in group.items() if isinstance(value := row[blank.measure], int | float)}
        for group in (control, changed)
    )
    is_paired = not control.keys().isdisjoint(changed)
    shared = [seed for seed in ours if seed in theirs]
    before, after = ([float(side[seed]) for seed in (shared if is_paired else side)] for side in (ours, theirs))
    n = min(len(before), len(after))
    if not n:
        return replace(blank, note="no numbers to compare")
    means = {"baseline_mean": fmean(before), "mean": fmean(after), "difference": fmean(after) - fmean(before)}
    described = replace(blank, n=n, **{name: _rounded(value) for name, value in means.items()})
    if n < 2:
        return replace(described, note="too few worlds to test")
    test = (statistics.paired_test if is_paired else statistics.welch_test)(before, after)
    unpaired = len(control) + len(changed) - len(before) - len(after)
    notes = [test.note, f"{unpaired} worlds left out for want of a value or a pair" * bool(unpaired)]
    return replace(
        described,
        difference=described.difference if test.note != statistics.IDENTICAL else 0.0,
        low=_rounded(test.low),
        high=_rounded(test.high),
        d=_rounded(statistics.cohens_d(before, after)),
        p=test.p,
        test=test.name,
        note="; ".join(filter(None, notes)) or None,
    )


def _rounded(value: float | None) -> float | None:
    return None if value is None else float(f"{value:.{DIGITS}g}") + 0.0
