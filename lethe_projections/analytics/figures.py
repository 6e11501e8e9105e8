"""A study's figures, as SVG. The same data gives the same bytes."""

import warnings
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any, Literal

import matplotlib as mpl
from matplotlib.figure import Figure

from lethe_projections.analytics.curves import Point
from lethe_projections.analytics.effects import Comparison

COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999")
"""Okabe and Ito's, which the colour-blind can tell apart."""
DASHES = ("-", "--", ":", "-.")
MOST_BANDS = 6
MOST_ROWS = 72

_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "lethe",
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titley": 1.0,
}


class StyledFigure(Figure):
    """A figure that keeps its style whenever it is saved, and shows in a notebook without pyplot."""

    def savefig(self, *arguments: Any, **options: Any) -> None:
        with _styled():
            super().savefig(*arguments, **options)

    def _repr_png_(self) -> bytes:
        self.savefig(image := BytesIO(), format="png")
        return image.getvalue()


@contextmanager
def _styled() -> Iterator[None]:
    with mpl.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the text stays text, for the viewer's fonts to draw
        yield


@contextmanager
def sheet(width: float, height: float, layout: Literal["constrained"] | None = "constrained") -> Iterator[Figure]:
    with _styled():
        yield StyledFigure((width, height), layout=layout)


def save(figure: Figure, path: Path) -> None:
    figure.savefig(path, metadata={"Date": None, "Creator": None})


@contextmanager
def drawing(path: Path, width: float, height: float) -> Iterator[Figure]:
    with sheet(width, height, None) as figure:
        yield figure
        save(figure, path)


def cut(text: str, most: int = 40) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def curves(points: Sequence[Point]) -> Figure:
    """A panel for each measure."""
    measures = list(dict.fromkeys(point.measure for point in points))
    conditions = list(dict.fromkeys(point.condition for point in points))
    across = min(len(measures), 4)
    down, width = -(-len(measures) // across), min(11, 3 + 4 * across)
    columns = max(1, min(3, int(width * 13 / (max(map(len, conditions)) + 8))))
    legend_inches = 0.2 * -(-len(conditions) // columns) + 0.3
    with sheet(width, height := max(3.4, 2.15 * down) + legend_inches, None) as figure:
        margins = {
            "left": 0.6 / width,
            "right": 0.98,
            "bottom": 0.5 / height,
            "top": 1 - (legend_inches + 0.2) / height,
        }
        grid = figure.add_gridspec(down, across, **margins, wspace=0.25, hspace=0.35)
        axes, lines = {measure: figure.add_subplot(grid[place]) for place, measure in enumerate(measures)}, {}
        for (condition, measure), group in groupby(points, lambda point: (point.condition, point.measure)):
            number, curve = conditions.index(condition), list(group)
            colour, dashes = COLOURS[number % len(COLOURS)], DASHES[number // len(COLOURS) % len(DASHES)]
            ticks = [point.tick for point in curve]
            means = [point.mean for point in curve]
            [lines[f" {condition}"]] = axes[measure].plot(ticks, means, color=colour, linestyle=dashes, linewidth=1.3)
            if len(conditions) <= MOST_BANDS:
                low, high = [point.low for point in curve], [point.high for point in curve]
                axes[measure].fill_between(ticks, low, high, color=colour, alpha=0.13, linewidth=0)
        for measure, each in axes.items():
            each.set_title(measure.replace("_", " "), loc="left")
            each.locator_params(nbins=4)
            each.locator_params("x", integer=True)
        figure.supxlabel("tick", fontsize=9)
        figure.legend(lines.values(), lines, loc="upper center", ncols=columns, frameon=False)
    return figure


def forest(effects: Sequence[Comparison], measures: Collection[str]) -> Figure | None:
    """A forest plot of d, with the interval of each difference on the same scale. None if there is nothing to draw."""
    conditions = list(dict.fromkeys(each.condition for each in effects))
    drawn = [each for each in effects if each.measure in measures and each.d and each.difference]
    rest = f"; the first {MOST_ROWS} of {len(drawn)}" * (len(drawn) > MOST_ROWS)
    if not (drawn := drawn[:MOST_ROWS]):
        return None
    with sheet(9, height := 0.19 * len(drawn) + 0.9, None) as figure:
        axes = figure.subplots(
            gridspec_kw={"left": 0.52, "right": 0.97, "bottom": 0.6 / height, "top": 1 - 0.1 / height}
        )
        sizes = [each.d or 0 for each in drawn]
        lows, highs = zip(*map(_interval_of_d, drawn), strict=True)
        colours = [COLOURS[(conditions.index(each.condition) + 1) % len(COLOURS)] for each in drawn]
        fills = [colour if each.is_clear else "white" for each, colour in zip(drawn, colours, strict=True)]
        axes.axvline(0, color="#888888", linewidth=0.8)
        axes.hlines(range(len(drawn)), lows, highs, colors=colours, linewidth=1.2)
        axes.scatter(sizes, range(len(drawn)), s=26, c=fills, edgecolors=colours, zorder=3)
        for row, each in enumerate(drawn):
            label = f"{cut(each.condition, 56)}: {cut(each.measure, 24)}"
            axes.text(-0.01, row, label, transform=axes.get_yaxis_transform(), ha="right", va="center", fontsize=8)
        axes.set(
            yticks=[], ylim=(len(drawn) - 0.5, -0.5), xlabel=f"Cohen's d (filled if p < 0.05 after correction){rest}"
        )
    return figure


def _interval_of_d(effect: Comparison) -> tuple[float, float]:
    d, difference = effect.d or 0, effect.difference or 1
    if effect.low is None or effect.high is None:
        return d, d
    return effect.low * d / difference, effect.high * d / difference
