"""The README and the docs, taken apart into blocks, spans and tables."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
each_page = pytest.mark.parametrize("page", PAGES)

_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page, language):
    return [source for found, source in _BLOCK.findall(text(page)) if found == language]


def pages_with(language):
    return [page for page in PAGES if blocks(page, language)]


def spans(markdown):
    """What stands between single backticks, on one line."""
    return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", _BLOCK.sub("", markdown))]


def table(page, heading):
    """The rows, as lists of cells, of the table whose first column has this heading."""
    rows = re.search(rf"^\| {re.escape(heading)} \|.*\n.*\n((?:\|.*\n)+)", text(page), re.MULTILINE)[1]
    return [re.split(r"(?<!\\)\|", row)[1:-1] for row in rows.splitlines()]


def listed(page, heading):
    """The spans in that first column."""
    return [span for first, *_ in table(page, heading) for span in spans(first)]
