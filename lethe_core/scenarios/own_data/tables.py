"""A table from a file as spreadsheets save it, from a data frame, or from a list of maps."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from lethe_core import cells, csv_text
from lethe_core.csv_text import Line
from lethe_core.errors import LetheError
from lethe_core.names import INVISIBLE
from lethe_core.numeric import is_a, plain
from lethe_core.scenarios.problems import Problems
from lethe_core.scenarios.written import Spot, Written

MAX_BYTES = 20_000_000
MAX_COLUMNS = 500
_MOST_TITLES = 30

_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?[,;\t]*$', re.IGNORECASE | re.MULTILINE)
_CURLY_CELL = re.compile(r'(?<![^,;\t|\n]) ?[“„«]([^“”„«»"\n]*)[”“»] ?(?![^,;\t|\n])')
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_FLOATED = re.compile(r"-?\d+\.0")


@dataclass
class Table:
    source: str
    header: Line
    rows: list[Line]
    """An empty cell is None."""
    delimiter: str | None = None
    """None if it came from Python, where rows are counted and not lines."""
    unit: str = "row"

    def spot(self, line: int, *path: str) -> Spot:
        if self.delimiter is None:
            return Spot(f"{self.source}, {self.unit} {line}" if line else self.source, None, path, line)
        return Spot(self.source, line, path)

    def written(self, line: int, text: str, *path: str) -> Written:
        return Written.at(self.spot(line, *path), text)

    def number(self, cell: Any) -> float | None:
        """None for a blank or an NA. Raises `ValueError` with what is wrong."""
        if not isinstance(cell, str):
            if cell is not None and not isinstance(cell, int | float):
                raise ValueError(f"should be a number, not {repr(cell)[:80]}")
            return cell
        mark = cells.doubtful_mark(cell)
        if mark and self._marks != {mark} and (self._marks or mark == "," or self.delimiter == ";"):
            whole, decimal = cell.replace(mark, ""), f"{cell.replace(mark, '.')}0"
            raise ValueError(f"is '{cell}', which could be {whole} or {decimal}. Write one of those")
        value = cells.value(cell, mark or ".")
        value = cells.value(cell, ",") if isinstance(value, str) else value
        if isinstance(value, str):
            raise ValueError(f"should be a number, not '{cell[:80]}'")
        return value

    def is_index(self, column: int) -> bool:
        """Whether it is the row numbers that pandas and R write first, under no heading."""
        is_first = all(map(is_unnamed, self.header[1][: column + 1]))
        return is_first and all(as_id(row[column]).isdigit() for _, row in self.rows)

    def make_whole(self, column: int) -> None:
        """Ids that are all written as 2.0 are whole numbers which passed through a column of floats."""
        rows = [row for _, row in self.rows if row[column] is not None]
        if all(isinstance(row[column], str) and _FLOATED.fullmatch(row[column]) for row in rows):
            for row in rows:
                row[column] = row[column].removesuffix(".0")

    @cached_property
    def _marks(self) -> set[cells.Mark]:
        return cells.marks_shown({cell for _, row in self.rows for cell in row if isinstance(cell, str)})


def is_unnamed(heading: str | None) -> bool:
    """pandas and R's readr each make up a heading when they read a column that has none."""
    return heading is None or heading.startswith(("Unnamed: ", "..."))


def headings_in(row: Sequence[Any]) -> str:
    return ", ".join(str(cell)[:40] for cell in row[:8] if cell) + ", …" * bool(row[8:])


def content_of(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise LetheError(f"{path} is not a file.")
    return csv_text.content_of(path, MAX_BYTES)


def text_of(path: Path) -> str:
    if path.suffix.lower() in (".xlsx", ".xlsm", ".xls", ".ods", ".numbers"):
        raise LetheError(f"{path} is a workbook. Save its sheet as CSV UTF-8, and name that file.")
    text = csv_text.decoded(content_of(path), path)
    if "\0" in text:
        raise LetheError(f"{path} is not UTF-8 text. Save it as CSV UTF-8.")
    return _CURLY_CELL.sub(r'"\1"', _FENCE.sub("", text))


def lines_of(text: str, delimiter: str, source: str) -> Iterator[Line]:
    """Those with anything in them, less their empty cells at the end."""
    for number, written in csv_text.lines_of(text, delimiter, source):
        row = [_tidy(cell) for cell in written]
        while row and row[-1] is None:
            row.pop()
        if row and not (number == 1 and _SEPARATOR_LINE.match(text)):
            yield number, row


def _tidy(cell: str) -> str | None:
    cell = cell.strip() if cell.isascii() or INVISIBLE.sub("", cell).strip() else ""
    return csv_text.unescaped(cell) or None


def delimiters_of(text: str) -> str:
    stated = _SEPARATOR_LINE.match(text)
    return stated[1] if stated and stated[1] != '"' else csv_text.DELIMITERS


def headed(
    text: str, source: str, fit: Callable[[list[Any]], int], most: int, problems: Problems, delimiters: str = ""
) -> Table | None:
    """The table under the early line that best fits as a header, if any does at all."""
    candidates = [
        (fit(row), len(row), -number, delimiter)
        for delimiter in delimiters or delimiters_of(text)
        for number, row in islice(lines_of(text[:100_000], delimiter, source), _MOST_TITLES)
    ]
    best = max(candidates, key=lambda each: each[:3], default=None)
    if not (best and best[0]):
        return None
    lines = lines_of(text, best[3], source)
    lines = csv_text.headed(lines, lambda line: line[0] == -best[2], source, problems.warnings.append, ("#", "%"))
    header, rows = next(lines), capped(lines, most, source)
    return checked(Table(source, _over_row_numbers(header, rows, text), rows, best[3]))


def _over_row_numbers(header: Line, rows: list[Line], text: str) -> Line:
    """R's `write.table` starts each row with its number in quotes, and gives that column no heading at all."""
    is_short = rows and all(len(row) == len(header[1]) + 1 and str(row[0]).isdigit() for _, row in rows)
    is_numbered = is_short and header[0] == 1 and text.startswith('"') and f'\n"{rows[0][1][0]}"' in text
    return (header[0], [None, *header[1]]) if is_numbered and len({row[0] for _, row in rows}) == len(rows) else header


def capped(rows: Iterator[Line], most: int, source: str) -> list[Line]:
    if len(kept := list(islice(rows, most + 1))) > most:
        raise LetheError(f"{source} has more rows than the limit of {most:,}.")
    return kept


def checked(table: Table) -> Table:
    """With every row as wide as the header."""
    if (width := len(table.header[1])) > MAX_COLUMNS:
        raise LetheError(f"{table.source} has {width:,} columns, past the limit of {MAX_COLUMNS}.")
    for number, row in table.rows:
        if table.delimiter:
            csv_text.refuse_open_quote((number, row), table.delimiter, width, table.source)
        if len(row) > width:
            advice = " Put a value that has a comma in it in quotes." * (table.delimiter == ",")
            raise LetheError(f"{table.spot(number)}: it has {len(row)} values, and there are {width} columns.{advice}")
        row += [None] * (width - len(row))
    return table


def is_frame(value: Any) -> bool:
    return is_a(value, "pandas", "DataFrame")


def of_frame(frame: Any, source: str, most: int) -> Table:
    """An index that has a name is a column too."""
    frame = frame.reset_index(allow_duplicates=True) if any(frame.index.names) else frame
    values = frame.head(most + 1).astype(object)
    rows = values.where(values.notna(), None).itertuples(index=False, name=None)
    lines = ((number, [*map(_held, row)]) for number, row in enumerate(rows, 1))
    filled = (line for line in lines if any(cell is not None for cell in line[1]))
    return checked(Table(source, (0, [*map(str, frame.columns)]), capped(filled, most, source)))


def of_records(records: Sequence[Mapping[Any, Any]], source: str, most: int) -> Table:
    keys = list(dict.fromkeys(key for record in records for key in record))[: MAX_COLUMNS + 1]
    lines = ((number, [_held(record.get(key)) for key in keys]) for number, record in enumerate(records, 1))
    return checked(Table(source, (0, [*map(str, keys)]), capped(lines, most, source)))


def _held(value: Any) -> Any:
    value = plain(value)
    if isinstance(value, str):
        return _tidy(value)
    return None if type(value).__name__ == "NAType" or (isinstance(value, float) and value != value) else value


def whole_if_so(value: Any) -> Any:
    """pandas makes floats of whole numbers in a column that has a gap."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def as_id(value: Any) -> str:
    return " ".join(str(whole_if_so(plain(value))).split())
