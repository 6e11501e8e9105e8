"""A layout as text, for IPython in a terminal and for viewers that show no HTML."""

import textwrap
from collections.abc import Iterator

from lethe_projections.display.layout import WRAPPED_WIDTH, Facts, Panel, Passage, Table, Trends

WIDTH = 120


def text(panel: Panel) -> str:
    return "\n".join(_lines(panel))


def _lines(block: Table | Facts | Passage | Trends | Panel) -> Iterator[str]:
    match block:
        case Panel(title, blocks):
            closed = [each.title for each in blocks if isinstance(each, Panel) and each.folded]
            yield title
            yield from (line for each in blocks if not getattr(each, "folded", False) for line in _lines(each))
            yield from textwrap.wrap(f"Not shown: {', '.join(closed)}." if closed else "", WIDTH)
        case Facts(pairs):
            yield from textwrap.wrap(" · ".join(f"{name}: {value}" for name, value in pairs), WIDTH)
        case Passage(words, note):
            yield from filter(None, [words, note])
        case Trends(trends):
            yield from textwrap.wrap(" · ".join(f"{trend.name}: {trend.span}" for trend in trends), WIDTH)
        case Table(columns, rows, note):
            grid = [columns, *([_short(cell.text) for cell in row] for row in rows)]
            widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
            yield from ("  ".join(map(str.ljust, row, widths)).rstrip() for row in grid)
            yield from textwrap.wrap(note, WIDTH)


def _short(cell: str) -> str:
    return cell if len(cell) <= WRAPPED_WIDTH else f"{cell[: WRAPPED_WIDTH - 1]}…"
