"""Figures of a study by factor: means, heat maps, effects with their intervals, and a design's ranked indices."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from math import nan
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from matplotlib.ticker import LogFormatter

from lethe_projections.analytics.csv_files import Cell, Row
from lethe_projections.analytics.effects import shown
from lethe_projections.analytics.equivalence import INCONCLUSIVE, Equivalence
from lethe_projections.analytics.factorial import Contrast, Grid, Numbers
from lethe_projections.analytics.figures import COLOURS, DASHES, cut, sheet
from lethe_projections.analytics.sensitivity import CHANCE, Ranked

MOST_ACROSS = 3
MOST_BARS = 20
MOST_ROWS = 24
MOST_TICKS = 12
MOST_NUMBERED_CELLS = 100

_GREY = "#888888"
_MARKERS = "o^svD"

Panel = tuple[Grid, str, str | None]
"""A measure, the factor along the foot, and the factor that has a line or a row for each level."""


class _Whisker(NamedTuple):
    label: str
    value: float
    low: float | None
    high: float | None
    is_filled: bool
    colour: str = COLOURS[0]


def _panels(figure: Figure, count: int, across: int) -> list[Axes]:
    return [figure.add_subplot(-(-count // across), across, place + 1) for place in range(count)]


def means(panels: Sequence[Panel], across: int) -> Figure:
    with sheet(1.2 + 4.2 * across, 0.5 + 3 * -(-len(panels) // across)) as figure:
        for axes, panel in zip(_panels(figure, len(panels), across), panels, strict=True):
            _means(axes, *panel)
        figure.supxlabel("Means, with 95% intervals over seeds", fontsize=8, color=_GREY)
    return figure


def _means(axes: Axes, grid: Grid, x: str, by: str | None) -> None:
    levels = _in_order(grid.factors[x])
    numbers = [float(level) for level in levels if type(level) in (int, float) and level is not None]
    places = numbers or list(range(len(levels)))
    gap = min((after - before for before, after in pairwise(places)), default=1)
    if numbers and gap < (places[-1] - places[0]) / 30 and len(levels) <= MOST_TICKS:
        places, gap = list(range(len(levels))), 1  # as on a log scale, where they would crowd at one end
    lines: Sequence[Cell] = _in_order(grid.factors[by]) if by else [None]
    for number, line in enumerate(lines):
        found = [grid.mean({x: level} | ({by: line} if by else {})) for level in levels]
        aside = gap * min(0.08, 0.5 / len(lines)) * (number - (len(lines) - 1) / 2)
        axes.errorbar(
            [place + aside for place in places],
            [each.value for each in found],
            [0 if each.test.high is None else max(each.test.high - each.value, 0) for each in found],
            color=COLOURS[number % len(COLOURS)],
            linestyle=DASHES[number // len(COLOURS) % len(DASHES)] if numbers else "none",
            marker="o",
            markersize=4.5,
            linewidth=1.2,
            label=f" {cut(str(line), 24)}",
        )
    _foot(axes, places, levels)
    axes.set(xlabel=cut(x), ylabel=cut(grid.measure), xlim=(places[0] - gap / 2, places[-1] + gap / 2))
    if by:
        axes.legend(
            title=cut(by, 28),
            frameon=False,
            fontsize=8,
            title_fontsize=8,
            ncols=-(-len(lines) // 12),
            loc="upper left",
            bbox_to_anchor=(1, 1),
        )


def _in_order(levels: Sequence[Any]) -> list[Any]:
    return list(levels) if isinstance(levels[0], str) else sorted(levels)


def _ticks(places: Sequence[float], levels: Sequence[Cell]) -> tuple[Sequence[float], list[str]]:
    every = 1 if isinstance(levels[0], str) else -(-len(levels) // MOST_TICKS)
    return places[::every], [f"{each:g}" if isinstance(each, float) else cut(str(each), 24) for each in levels[::every]]


def _foot(axes: Axes, places: Sequence[float], levels: Sequence[Cell]) -> None:
    at, labels = _ticks(places, levels)
    slant: dict[str, Any] = {"rotation": 30, "ha": "right"} if max(map(len, labels)) * len(labels) > 44 else {}
    axes.set_xticks(at, labels, **slant)


def heat_maps(panels: Sequence[Panel], across: int) -> Figure:
    """Maps of one measure have one scale, so that a faint effect does not look like a strong one."""
    tables, scales = [_table(*panel) for panel in panels], {}
    for measure in {grid.measure for grid, *_ in panels}:
        own = (cells for (grid, *_), cells in zip(panels, tables, strict=True) if grid.measure == measure)
        values = [float(value) for cells in own for value in cells.flat if not np.isnan(value)] or [0.0]
        scales[measure] = Normalize(min(values), max(values))
    with sheet(0.6 + 4.8 * across, 0.5 + 3.5 * -(-len(panels) // across)) as figure:
        for axes, (grid, x, y), cells in zip(_panels(figure, len(panels), across), panels, tables, strict=True):
            assert y
            xs, ys = _in_order(grid.factors[x]), _in_order(grid.factors[y])
            mesh = axes.pcolormesh(range(len(xs)), range(len(ys)), cells, norm=scales[grid.measure], shading="nearest")
            figure.colorbar(mesh, ax=axes).outline.set_visible(False)
            for (row, column), value in np.ndenumerate(
                cells if cells.size <= MOST_NUMBERED_CELLS else np.empty((0, 0))
            ):
                colour = "black" if np.isnan(value) or scales[grid.measure](float(value)) > 0.45 else "white"
                words = "none" if np.isnan(value) else shown(value)
                axes.text(column, row, words, ha="center", va="center", color=colour, fontsize=min(9, 44 / len(xs)))
            _foot(axes, range(len(xs)), xs)
            axes.set_yticks(*_ticks(range(len(ys)), ys))
            axes.set(xlabel=cut(x), ylabel=cut(y))
            axes.set_title(f"Mean {cut(grid.measure)}", loc="left")
        figure.supxlabel("Colours span only the means shown, however close those are", fontsize=8, color=_GREY)
    return figure


def _table(grid: Grid, x: str, y: str | None) -> Numbers:
    assert y
    xs, ys = _in_order(grid.factors[x]), _in_order(grid.factors[y])
    return np.array([[grid.mean({x: one, y: other}).value for one in xs] for other in ys])


def contrasts(by_measure: Mapping[str, Sequence[Contrast]]) -> Figure:
    """Main effects and interactions, in each measure's own units."""
    counts = [min(len(each), MOST_ROWS) for each in by_measure.values()]
    pitch = 0.42 if any(getattr(x, "also_by", None) for each in by_measure.values() for x in each) else 0.3
    with sheet(9, 0.5 + sum(pitch * count + 0.6 for count in counts)) as figure:
        for axes, (measure, found) in zip(_stacked(figure, counts), by_measure.items(), strict=True):
            _whiskers(axes, measure, [_contrast(each) for each in found])
        figure.supxlabel("Difference, with its 95% interval (filled if p < 0.05 after correction)", fontsize=9)
    return figure


def _contrast(each: Contrast) -> _Whisker:
    value, colour = nan if each.difference is None else each.difference, COLOURS[hasattr(each, "by")]
    return _Whisker(each.label, value, each.low, each.high, each.is_clear, colour)


def equivalences(by_measure: Mapping[str, Sequence[Equivalence]]) -> Figure:
    counts = [min(len(each), MOST_ROWS) for each in by_measure.values()]
    with sheet(9, 0.85 + sum(0.25 * count + 0.6 for count in counts)) as figure:
        for axes, (measure, tests) in zip(_stacked(figure, counts), by_measure.items(), strict=True):
            _whiskers(axes, measure, [_equivalence(each) for each in tests])
            widest = 1.2 * max(*map(abs, axes.get_xlim()), *(each.margin or 0 for each in tests))
            for row, each in enumerate(tests[:MOST_ROWS]):
                low = -widest if each.claim == "not larger" else -(each.margin or 0)
                high = widest if each.claim == "not smaller" else each.margin or 0
                axes.barh(row, high - low, 1, low, color=COLOURS[2], alpha=0.13, linewidth=0)
                axes.text(1.01, row, each.verdict, transform=axes.get_yaxis_transform(), va="center", fontsize=8)
            axes.set_xlim(-widest, widest)
        foot = f"Difference from {cut(tests[0].baseline, 84)},\nwith its 90% interval. Within the margin is shaded"
        foot += ".\nVerdicts are corrected for the number of tests, and intervals are not"
        figure.supxlabel(foot, fontsize=9)
    return figure


def _equivalence(each: Equivalence) -> _Whisker:
    colour = COLOURS[2] if each.verdict == each.claim else _GREY if each.verdict == INCONCLUSIVE else COLOURS[1]
    value = nan if each.difference is None else each.difference
    return _Whisker(each.condition, value, each.low, each.high, each.verdict != INCONCLUSIVE, colour)


def _stacked(figure: Figure, counts: Sequence[int]) -> list[Axes]:
    return list(figure.subplots(len(counts), squeeze=False, height_ratios=[count + 0.5 for count in counts]).flat)


def _whiskers(axes: Axes, title: str, whiskers: Sequence[_Whisker], most: int = MOST_ROWS) -> None:
    drawn = whiskers[:most]
    axes.axvline(0, color=_GREY, linewidth=0.8)
    for row, each in enumerate(drawn):
        if each.low is not None:
            axes.plot([each.low, each.high or 0], [row, row], color=each.colour, linewidth=1.2)
        axes.plot(each.value, row, "o", color=each.colour, markersize=5, mfc=each.colour if each.is_filled else "white")
    axes.set_yticks(range(len(drawn)), [_in_lines(each.label) for each in drawn], fontsize=8)
    axes.locator_params("x", nbins=5)
    axes.set_ylim(max(len(drawn), 1) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0)
    axes.set_title(cut(title, 60) + f" (the first {most} of {len(whiskers):,})" * (len(whiskers) > most), loc="left")


def _in_lines(label: str) -> str:
    """An interaction's factors go one below another, or else the rows would be cut short to look alike."""
    first, by, rest = label.partition(", by ")
    second, also, third = rest.partition(", and by ")
    if not (by and len(label) > 72):
        return cut(label, 84)
    return f"{cut(first, 72)},\nby {cut(second, 72)}" + f",\nand by {cut(third, 72)}" * bool(also)


def indices(by_measure: Mapping[str, Sequence[Ranked]]) -> Figure:
    """The highest ranked, over the noise floor. A measure has one scale in all its conditions."""
    firsts: dict[str, Axes] = {}
    across, rows = min(len(by_measure), 2), min(MOST_BARS, max(map(len, by_measure.values())))
    with sheet(1 + 5 * across, 0.4 + (0.2 * rows + 0.9) * -(-len(by_measure) // across)) as figure:
        for axes, (measure, ranked) in zip(_panels(figure, len(by_measure), across), by_measure.items(), strict=True):
            if (first := firsts.setdefault(ranked[0].measure, axes)) is not axes:
                axes.sharex(first)
            whiskers = [
                _Whisker(
                    each.factor,
                    nan if each.value is None else each.value,
                    each.low,
                    each.high,
                    each.above_noise,
                    _GREY if each.factor == CHANCE else COLOURS[0],
                )
                for each in ranked
            ]
            _whiskers(axes, measure, whiskers, MOST_BARS)
            if noise := ranked[0].noise:
                axes.axvspan(-noise * (ranked[0].field == "prcc"), noise, color=_GREY, alpha=0.15, linewidth=0)
            axes.set_xlabel(ranked[0].title)
        figure.supxlabel(
            "95% intervals. The noise floor is shaded, and a filled point is above it", fontsize=8, color=_GREY
        )
    return figure


def scatters(
    worlds: Mapping[str, Sequence[Row]], panels: Sequence[tuple[str, str, str | None]], logs: Collection[str]
) -> Figure:
    """A design's worlds: a measure against a factor, or as a colour over two. Each named set of them has its own
    colour in the first, and its own panel in the second."""
    drawn = [(*panel, names) for panel in panels for names in ([[x] for x in worlds] if panel[2] else [[*worlds]])]
    each = len(drawn) // len({measure for measure, *_ in drawn})
    across = min(each if each > 1 else len(drawn), MOST_ACROSS)
    with sheet(0.8 + 3.8 * across, 0.3 + 3 * -(-len(drawn) // across)) as figure:
        for axes, (measure, x, y, names) in zip(_panels(figure, len(drawn), across), drawn, strict=True):
            kept = {name: [row for row in worlds[name] if isinstance(row[measure], int | float)] for name in worlds}
            for number, name in enumerate(names):
                values, xs, ys = (_column(kept[name], column) for column in (measure, x, y or measure))
                if y:
                    every = [value for rows in kept.values() for value in _column(rows, measure)] or [0]
                    dots = axes.scatter(xs, ys, s=18, c=values, cmap="viridis", vmin=min(every), vmax=max(every))
                    figure.colorbar(dots, ax=axes, label=cut(measure))
                    axes.set_title(cut(name, 48), loc="left")
                elif names[1:]:  # hollow, since conditions often agree at a point
                    colour, marker = COLOURS[number % len(COLOURS)], _MARKERS[number % len(_MARKERS)]
                    label = f" {cut(name, 48)}"
                    axes.scatter(xs, ys, s=26, edgecolors=colour, facecolors="none", marker=marker, label=label)
                else:
                    axes.scatter(xs, ys, s=12, color=COLOURS[0], alpha=0.6, linewidths=0)
            if names[1:] and not figure.legends:
                figure.legend(loc="outside lower center", ncols=min(len(names), across + 1), frameon=False, fontsize=8)
            axes.set(xlabel=cut(x), ylabel=cut(y or measure))
            if x in logs:
                axes.set_xscale("log")
            if y in logs:
                axes.set_yscale("log")
            for axis in (axis for axis, name in ((axes.xaxis, x), (axes.yaxis, y)) if name in logs):
                axis.set_major_formatter("{x:g}")  # the usual labels are mathematical text, which is turned off
                axis.set_minor_formatter(LogFormatter())
    return figure


def _column(rows: Sequence[Row], name: str) -> list[Any]:
    return [str(row[name]) if isinstance(row[name], bool) else row[name] for row in rows]
