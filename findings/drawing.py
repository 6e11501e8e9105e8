"""What the figures share. Each is headed by its answer."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from findings.estimates import Difference
from lethe_projections.analytics.figures import COLOURS, drawing

BLUE, RED, GREEN = COLOURS[:3]
GREY, PALE = "#777777", "#e6e6e6"


@contextmanager
def picture(path: Path, headline: str) -> Iterator[Figure]:
    with drawing(path, 8.5, 3.8) as figure:
        figure.set_layout_engine("constrained", w_pad=0.1, h_pad=0.06)
        figure.suptitle(headline, x=0.012, ha="left", size=12, weight="bold")
        yield figure


def forest(axes: Axes, series: Mapping[str, Sequence[Difference]], labels: Sequence[str]) -> None:
    """A row a label, and in it each series' difference and interval, in per cent. The band is the margin."""
    for place, (name, found) in enumerate(series.items()):
        rows = [row + 0.22 * (place - (len(series) - 1) / 2) for row in range(len(found))]
        colour = (BLUE, RED, GREY)[place]
        axes.hlines(rows, [each.low for each in found], [each.high for each in found], colour, linewidth=1.8)
        axes.plot([each.mean for each in found], rows, "os^"[place], color=colour, markersize=5, label=name)
    margin = next(iter(series.values()))[0].margin
    axes.axvspan(-margin, margin, color=PALE, zorder=0, linewidth=0, label="the margin, set beforehand")
    axes.axvline(0, color=GREY, linewidth=0.8, zorder=1)
    axes.set_yticks(range(len(labels)), labels)
    axes.xaxis.set_major_formatter(lambda x, _: f"{x:+.0f}%".replace("-", "−") if x else "0")
    axes.set_ylim(len(labels) - 0.5, -0.5)
    bare(axes)


def bare(axes: Axes) -> None:
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)


def key(figure: Figure, axes: Axes) -> None:
    handles, labels = axes.get_legend_handles_labels()
    figure.legend(handles, labels, loc="outside lower center", ncols=len(labels), frameon=False)
