"""CSV files: written so that a spreadsheet runs nothing, and read as people and spreadsheets save them."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from lethe_core.cells import DELIMITERS, has_swallowed_rows
from lethe_core.cells import Cell as Cell
from lethe_core.errors import LetheError, refuse_duplicates
from lethe_core.names import likeness

Row = Mapping[str, Cell]
Tell = Callable[[str], object]
"""Is given a sentence about each part of a file that is left out."""

MOST_BYTES = 200_000_000
KEY_COLUMNS = ("condition", "seed", "digest")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")

_Line = tuple[int, list[str]]


class Sheet(NamedTuple):
    path: Path
    delimiter: str
    columns: dict[str, list[str]]
    lines: list[int]
    """The line on which each row starts."""

    def where(self, row: int) -> str:
        return f"{self.path}, line {self.lines[row]}"


def inert(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value


def unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell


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
    try:
        if path.stat().st_size > MOST_BYTES:
            raise LetheError(f"{path} is past the limit of {MOST_BYTES // 1_000_000} MB.")
        text = path.read_text(encoding="utf-8-sig")
        for delimiter in DELIMITERS:
            lines, more_than_titles = _filled_lines(text, delimiter), False
            for number, cells in lines:
                if len(cells) > 1 and "condition" in map(likeness, cells):
                    if more_than_titles:
                        tell(f"{path}: the rows above the header on line {number} are left out.")
                    return _sheet(path, delimiter, cells, lines, tell)
                more_than_titles |= any(map(str.strip, cells[1:]))
    except OSError as error:
        raise LetheError(f"Cannot read {path}: {error.strerror}.") from error
    except (UnicodeDecodeError, csv.Error) as error:
        raise LetheError(f"Cannot read {path}: {error}. Save it as a UTF-8 CSV.") from error
    raise LetheError(f"{path} has no header with a `condition` column and a measure.")


def _filled_lines(text: str, delimiter: str) -> Iterator[_Line]:
    reader, number = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), 1
    for cells in reader:
        if any(map(str.strip, cells)):
            yield number, cells
        number = reader.line_num + 1


def _sheet(path: Path, delimiter: str, header: list[str], lines: Iterable[_Line], tell: Tell) -> Sheet:
    names = [likeness(name) if likeness(name) in KEY_COLUMNS else _plain(name) for name in header]
    refuse_duplicates(filter(None, names), f"column in {path},")
    body = [(number, cells) for number, cells in lines if cells != header]
    for number, cells in body:
        if any(has_swallowed_rows(cell, delimiter, len(names)) for cell in cells):
            raise LetheError(f"{path}, line {number}: a quotation mark takes in the rows below. Close or remove it.")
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
