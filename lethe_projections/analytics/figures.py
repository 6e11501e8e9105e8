"""A study's figures, as SVG. The same data gives the same bytes."""

import warnings
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure

from lethe_projections.analytics.curves import PLOTTED, Point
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


@contextmanager
def drawing(path: Path, width: float, height: float) -> Iterator[Figure]:
    with mpl.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the text stays text, for the viewer's fonts to draw
        yield (figure := Figure((width, height)))
        figure.savefig(path, metadata={"Date": None, "Creator": None})


def draw_curves(path: Path, points: Sequence[Point]) -> None:
    conditions = list(dict.fromkeys(point.condition for point in points))
    legend_inches = 0.2 * -(-len(conditions) // 3) + 0.3
    with drawing(path, 11, height := 6.4 + legend_inches) as figure:
        margins = {"left": 0.05, "right": 0.98, "bottom": 0.07, "top": 1 - (legend_inches + 0.2) / height}
        grid = figure.subplots(3, 4, sharex=True, gridspec_kw={**margins, "wspace": 0.25, "hspace": 0.3})
        axes = dict(zip(PLOTTED, grid.flat, strict=True))
        for (condition, measure), group in groupby(points, lambda point: (point.condition, point.measure)):
            number, curve = conditions.index(condition), list(group)
            colour, dashes = COLOURS[number % len(COLOURS)], DASHES[number // len(COLOURS) % len(DASHES)]
            ticks = [point.tick for point in curve]
            axes[measure].plot(ticks, [point.mean for point in curve], color=colour, linestyle=dashes, linewidth=1.3)
            if len(conditions) <= MOST_BANDS:
                low, high = [point.low for point in curve], [point.high for point in curve]
                axes[measure].fill_between(ticks, low, high, color=colour, alpha=0.13, linewidth=0)
        for measure, each in axes.items():
            each.set_title(measure.replace("_", " "), loc="left")
            each.locator_params(nbins=4)
        figure.supxlabel("tick", fontsize=9)
        figure.legend(
            grid.flat[0].lines, [f" {name}" for name in conditions], loc="upper center", ncols=3, frameon=False
        )


def draw_effects(path: Path, effects: Sequence[Comparison], measures: Collection[str]) -> bool:
    """A forest plot of d, with the interval of each difference on the same scale. False if there is nothing to draw."""
    conditions = list(dict.fromkeys(each.condition for each in effects))
    drawn = [each for each in effects if each.measure in measures and each.d and each.difference]
    cut = f"; the first {MOST_ROWS} of {len(drawn)}" * (len(drawn) > MOST_ROWS)
    if not (drawn := drawn[:MOST_ROWS]):
        return False
    with drawing(path, 9, height := 0.19 * len(drawn) + 0.9) as figure:
        axes = figure.subplots(
            gridspec_kw={"left": 0.45, "right": 0.97, "bottom": 0.6 / height, "top": 1 - 0.1 / height}
        )
        sizes = [each.d or 0 for each in drawn]
        lows, highs = zip(*map(_interval_of_d, drawn), strict=True)
        colours = [COLOURS[(conditions.index(each.condition) + 1) % len(COLOURS)] for each in drawn]
        fills = [colour if each.is_clear else "white" for each, colour in zip(drawn, colours, strict=True)]
        axes.axvline(0, color="#888888", linewidth=0.8)
        axes.hlines(range(len(drawn)), lows, highs, colors=colours, linewidth=1.2)
        axes.scatter(sizes, range(len(drawn)), s=26, c=fills, edgecolors=colours, zorder=3)
        for row, each in enumerate(drawn):
            label = f"{each.condition[:34]}: {each.measure[:32]}"
            axes.text(-0.01, row, label, transform=axes.get_yaxis_transform(), ha="right", va="center", fontsize=8)
        axes.set(
            yticks=[], ylim=(len(drawn) - 0.5, -0.5), xlabel=f"Cohen's d (filled if p < 0.05 after correction){cut}"
        )
    return True


def _interval_of_d(effect: Comparison) -> tuple[float, float]:
    d, difference = effect.d or 0, effect.difference or 1
    if effect.low is None or effect.high is None:
        return d, d
    return effect.low * d / difference, effect.high * d / difference
