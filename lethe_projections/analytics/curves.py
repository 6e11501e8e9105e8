"""Each condition's mean course over time."""

from collections.abc import Mapping, Sequence
from math import ceil

from lethe_core.names import likeness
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
    def __init__(self, ticks: int, own: Sequence[str] = ()) -> None:
        """`own` are a study's own measures, which come first."""
        self._ticks = sorted({*range(0, ticks, ceil(ticks / MOST_POINTS) or 1), ticks})
        self._measures = [*own, *(name for name in PLOTTED if likeness(name) not in map(likeness, own))]
        self._worlds: dict[tuple[str, str], list[list[float | None]]] = {}

    def add(self, condition: str, course: Mapping[str, Sequence[float | None]]) -> None:
        for measure in self._measures:
            self._worlds.setdefault((condition, measure), []).append([course[measure][tick] for tick in self._ticks])

    def points(self) -> list[Point]:
        """Each is of the worlds that have a value on its tick."""
        points = []
        for (condition, measure), worlds in self._worlds.items():
            for tick, values in zip(self._ticks, zip(*worlds, strict=True), strict=True):
                if numbers := [each for each in values if isinstance(each, int | float)]:
                    mean, margin = mean_and_margin(numbers)
                    mean, low, high = (_short(value, measure) for value in (mean, mean - margin, mean + margin))
                    points.append(Point(condition=condition, measure=measure, tick=tick, mean=mean, low=low, high=high))
        return points


def _short(value: float, measure: str) -> float:
    """A user's own measure may be on any scale."""
    return (round(value, 3) if measure in PLOTTED else float(f"{value:.6g}")) + 0.0
