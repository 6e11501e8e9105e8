"""The one CSV reader: from a file to its text, its numbered rows and its header. `cells.py` reads what a cell holds."""

import csv
import io
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from lethe_core.errors import LetheError

DELIMITERS = ",;\t|"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")

Line = tuple[int, list[Any]]
"""Where a row starts, and its cells."""
Tell = Callable[[str], object]
"""Is given a sentence about each part of a file that is left out."""


def content_of(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            if path.stat().st_size <= most_bytes and len(content := file.read(most_bytes + 1)) <= most_bytes:
                return content
    except OSError as error:
        raise LetheError(f"Cannot read {path}: {error.strerror}.") from error
    raise LetheError(f"{path} is larger than the limit of {most_bytes // 1_000_000} MB.")


def decoded(content: bytes, path: Path) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise LetheError(f"{path}, line {line}: this is not UTF-8 text. Save it as CSV UTF-8.") from None


def lines_of(text: str, delimiter: str, source: str) -> Iterator[Line]:
    """Those with anything in them."""
    reader, number = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), 1
    try:
        for row in reader:
            if any(map(str.strip, row)):
                yield number, row
            number = reader.line_num + 1
    except csv.Error as error:
        raise LetheError(f"{source}, line {number}: {error}. Is a quotation mark left open?") from None


def headed(
    lines: Iterator[Line], is_header: Callable[[Line], bool], source: str, tell: Tell, remarks: tuple[str, ...] = ()
) -> Iterator[Line]:
    """The first line that is a header, if any is, and then those below it that do not repeat it.

    A title above it goes unmentioned, and so does a row that starts with one of `remarks`.
    """
    has_rows_above = False
    for number, row in lines:
        if is_header((number, row)):
            if has_rows_above:
                tell(f"{source}: the rows above the header on line {number} are left out.")
            yield number, row
            yield from (line for line in lines if line[1] != row)
        elif any(map(str.strip, filter(None, row[1:]))) and not str(row[0]).startswith(remarks):
            has_rows_above = True


def refuse_open_quote(line: Line, delimiter: str, width: int, source: str) -> None:
    """A cell holds whole rows of its table after a quotation mark that was left open."""
    for cell in line[1]:
        if cell and "\n" in cell and any(each.count(delimiter) == width - 1 for each in cell.split("\n")[1:]):
            raise LetheError(f"{source}, line {line[0]}: a quotation mark takes in the rows below. Close or remove it.")


def inert(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value


def unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell
