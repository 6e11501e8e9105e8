"""Each measure's mean over worlds, its 95% interval, and the verdict on it beside the human figure."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Literal, NamedTuple

from scipy.stats import t

from findings.human.published import Target, experiments
from findings.human.results import Result, cell

Verdict = Literal["agrees", "direction only", "misses", "unclear", "undefined", "not judged"]

MARGIN = 0.1
FEWEST_WORLDS = 30


class Comparison(NamedTuple):
    """A row of `comparison.csv`. `worlds` counts those in which the measure is defined."""

    protocol: str
    measure: str
    use: str
    human: str
    village: str
    low: str
    high: str
    worlds: str
    verdict: Verdict

    @property
    def label(self) -> str:
        return self.measure.replace("_day_", ", day ").replace("_hop_", ", hop ").replace("_", " ")


def compare(results: Iterable[Result]) -> list[Comparison]:
    values: dict[tuple[str, str], list[float]] = defaultdict(list)
    for result in results:
        if result.value:
            values[result.protocol, result.measure].append(float(result.value))
    rows = []
    for protocol, experiment in experiments().items():
        for measure, target in experiment.measures.items():
            sample = values[protocol, measure]
            estimate = interval(sample) if len(sample) > 1 else (None, None, None)
            mean, low, high = (cell(number, 3) for number in estimate)
            judged = verdict(target, float(low), float(high)) if len(sample) >= FEWEST_WORLDS else "undefined"
            rows.append(
                Comparison(protocol, measure, experiment.use, str(target), mean, low, high, str(len(sample)), judged)
            )
    return rows


def interval(sample: Sequence[float]) -> tuple[float, float, float]:
    """The mean, and the ends of Student's interval. Where every world gives the same value, that is a point."""
    mean = fmean(sample)
    reach = float(t.ppf(0.975, len(sample) - 1)) * stdev(sample) / sqrt(len(sample))
    return mean, mean - reach, mean + reach


def margin(figure: float) -> float:
    """How far off still counts as near. It shrinks with a small figure, so that nothing is not near to something."""
    return min(MARGIN, abs(figure) / 3) if figure else MARGIN


def verdict(target: Target, low: float, high: float) -> Verdict:
    if target.human is None:
        return "not judged"
    if target.span is None:
        return "agrees" if low > 0 else "misses" if high < MARGIN else "unclear"
    least, most = target.span
    floor, ceiling = least - margin(least), most + margin(most)
    if floor <= low and high <= ceiling:
        return "agrees"
    if high >= floor and low <= ceiling:
        return "unclear"
    same_sign = low > 0 if least > 0 else high < 0
    return "direction only" if target.effect and same_sign else "misses"
