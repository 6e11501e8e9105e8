"""A study's CSV files: written so that a spreadsheet runs nothing, and read into named columns."""

import csv
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from lethe_core import csv_text
from lethe_core.cells import Cell as Cell
from lethe_core.csv_text import Line, inert, unescaped
from lethe_core.csv_text import Tell as Tell
from lethe_core.errors import LetheError, refuse_duplicates
from lethe_core.names import likeness

Row = Mapping[str, Cell]

MOST_BYTES = 200_000_000
KEY_COLUMNS = ("condition", "seed", "digest")


class Sheet(NamedTuple):
    path: Path
    delimiter: str
    columns: dict[str, list[str]]
    lines: list[int]
    """The line on which each row starts."""

    def where(self, row: int) -> str:
        return f"{self.path}, line {self.lines[row]}"


@contextmanager
def writer(path: Path, columns: Iterable[str]) -> Iterator[Callable[[Iterable[object]], object]]:
    """Gives the function that writes a row. The file appears only when it is whole."""
    draft = path.with_name(f".{path.name}.draft")
    with draft.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file, lineterminator="\n")
        rows.writerow(map(inert, columns))
        yield lambda row: rows.writerow(map(inert, row))
    draft.replace(path)


def write(path: Path, columns: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    with writer(path, columns) as write_row:
        for row in rows:
            write_row(row)


def write_views(path: Path, kind: type[Struct], views: Iterable[Struct]) -> None:
    write(path, kind.__struct_fields__, map(astuple, views))


def read(path: Path) -> list[dict[str, str]]:
    columns = read_sheet(path, lambda _: None).columns
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def read_sheet(path: Path, tell: Tell) -> Sheet:
    """The header is the first line with a `condition` column."""
    text, source = csv_text.decoded(csv_text.content_of(path, MOST_BYTES), path), str(path)
    for delimiter in csv_text.DELIMITERS:
        lines = csv_text.headed(csv_text.lines_of(text, delimiter, source), _is_header, source, tell)
        if header := next(lines, None):
            return _sheet(path, delimiter, header[1], lines, tell)
    raise LetheError(f"{path} has no header with a `condition` column and a measure.")


def _is_header(line: Line) -> bool:
    return len(line[1]) > 1 and "condition" in map(likeness, line[1])


def _sheet(path: Path, delimiter: str, header: list[str], lines: Iterable[Line], tell: Tell) -> Sheet:
    names = [likeness(name) if likeness(name) in KEY_COLUMNS else _plain(name) for name in header]
    refuse_duplicates(filter(None, names), f"column in {path},")
    body, source = list(lines), str(path)
    for number, cells in body:
        csv_text.refuse_open_quote((number, cells), delimiter, len(names), source)
        if any(map(str.strip, cells[len(names) :])) or any(names[len(cells) :]):
            raise LetheError(f"{path}, line {number}: it has {len(cells)} values, and the header has {len(names)}.")
    columns = {}
    for index, name in enumerate(names):
        texts = [_plain(cells[index]) for _, cells in body if index < len(cells)]
        if name:
            columns[name] = texts
        elif any(texts):
            tell(f"{path}: column {index + 1} has no name, and is left out.")
    return Sheet(path, delimiter, columns, [number for number, _ in body])


def _plain(cell: str) -> str:
    return unescaped(cell.strip())
