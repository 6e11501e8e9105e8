"""Markdown and CSV in which users' and models' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from lethe_core.csv_text import inert

_MARKUP = re.compile(r"[\\`*_\[\]|~$#]|(?<=\w):(?=//)|(?<=\bwww)\.|(?<=\w)@")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_OPENS_A_BLOCK = re.compile(r"^(\d*)([-+=.)])(?= |$|[-=])")


def one_line(text: object) -> str:
    return " ".join(_UNSEEN.sub(" ", str(text)).split())


def plain(text: object) -> str:
    """On one line, with nothing that would be taken for markup, HTML, a link or the edge of a cell."""
    escaped = _MARKUP.sub(r"\\\g<0>", one_line(text)).translate(_ENTITIES)
    return _OPENS_A_BLOCK.sub(r"\1\\\2", escaped)


def as_markdown(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [[*map(plain, headers)], ["---"] * len(headers), *([*map(plain, row)] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def as_csv(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Every text is quoted, so that a spreadsheet that splits on semicolons finds no formula within one."""
    file = io.StringIO()
    lines = ([inert(one_line(cell)) if isinstance(cell, str) else cell for cell in row] for row in (headers, *rows))
    csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC).writerows(lines)
    return file.getvalue()
