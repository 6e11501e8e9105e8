from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import Any, NamedTuple

from matplotlib.figure import Figure

from findings.drawing import BLUE, RED, bare
from findings.estimates import rows

SHOWN = 8


class Agreement(NamedTuple):
    """The chance that two worlds have the same label, and its jackknife 95% interval."""

    mean: float
    low: float
    high: float


def agreement(labels: Sequence[str]) -> Agreement:
    def chance(sample: Sequence[str]) -> float:
        return sum(count * (count - 1) for count in Counter(sample).values()) / (len(sample) * (len(sample) - 1))

    without = [chance([*labels[:index], *labels[index + 1 :]]) for index in range(len(labels))]
    margin = 1.96 * sqrt((len(labels) - 1) * fmean((each - fmean(without)) ** 2 for each in without))
    return Agreement(chance(labels), max(chance(labels) - margin, 0), min(chance(labels) + margin, 1))


def figure_of(god: str) -> str:
    """Without its place or person: the white bird, of "the white bird over the mill"."""
    words = god.split()
    return " ".join(words[: next((n for n, w in enumerate(words) if w in ("at", "over", "under", "near", "of")), None)])


def gods(condition: str) -> list[str]:
    return rows("gods", condition=condition).god.dropna().tolist()


def results() -> dict[str, Any]:
    labels = {"alone": gods("left alone"), "planted": gods("a planted ghost")}
    labels["figures"] = list(map(figure_of, labels["alone"]))
    return {
        "worlds": len(rows("gods", condition="left alone")),
        "counts": {name: Counter(each) for name, each in labels.items()},
        "same": {name: agreement(each) for name, each in labels.items()},
    }


def draw(figure: Figure) -> None:
    figure.set_figheight(3.2)
    conditions = {"left alone": ("Left alone", BLUE), "a planted ghost": ("With a ghost story", RED)}
    for axes, (condition, (title, colour)) in zip(figure.subplots(1, 2, sharex=True), conditions.items(), strict=True):
        ranked = sorted(Counter(gods(condition)).items(), key=lambda each: (-each[1], each[0]))
        counts, rest = dict(ranked[:SHOWN]), [count for _, count in ranked[SHOWN:]]
        counts |= {f"{len(rest)} others, in all": sum(rest)} if rest else {}
        colours = [colour if place < SHOWN else "#bbbbbb" for place in range(len(counts))]
        axes.bar_label(axes.barh(list(counts), list(counts.values()), color=colours), padding=2)
        axes.set_title(title, loc="left")
        axes.set(xlabel="villages with this god", ylim=(SHOWN + 0.6, -0.6))
        axes.margins(x=0.12)
        bare(axes)
