"""Each condition's mean course over time."""

from collections.abc import Sequence
from math import ceil

from lethe_projections.analytics.measures import Measures
from lethe_projections.analytics.statistics import mean_and_margin
from lethe_projections.views.view import View

PLOTTED = (
    *("valence", "trust", "accuracy", "core_memories", "beliefs", "shared_claims"),
    *("supernatural_share", "factions", "story_variants", "rumour_reach", "doctrines", "emergence"),
)
MOST_POINTS = 40


class Point(View, frozen=True, kw_only=True):
    """The mean over worlds, with its 95% interval. One world has none, and gives the mean for both ends."""

    condition: str
    measure: str
    tick: int
    mean: float
    low: float
    high: float


class Curves:
    def __init__(self, ticks: int) -> None:
        self._ticks = sorted({*range(0, ticks, ceil(ticks / MOST_POINTS) or 1), ticks})
        self._worlds: dict[str, list[list[Measures]]] = {}

    def add(self, condition: str, series: Sequence[Measures]) -> None:
        self._worlds.setdefault(condition, []).append([series[tick] for tick in self._ticks])

    def points(self) -> list[Point]:
        points = []
        for condition, worlds in self._worlds.items():
            for measure in PLOTTED:
                for tick, days in zip(self._ticks, zip(*worlds, strict=True), strict=True):
                    mean, margin = mean_and_margin([getattr(day, measure) for day in days])
                    mean, low, high = (round(value, 3) + 0.0 for value in (mean, mean - margin, mean + margin))
                    points.append(Point(condition=condition, measure=measure, tick=tick, mean=mean, low=low, high=high))
        return points
