"""CSV files: written so that a spreadsheet runs nothing, and read as people and spreadsheets save them."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct
from msgspec.structs import astuple

from lethe_core.errors import LetheError, name_key, refuse_duplicates

Cell = int | float | str | None
Row = Mapping[str, Cell]

MOST_BYTES = 200_000_000
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_MISSING = {"", "na", "n/a", "nan", "null", "none", "#n/a", "-", "."}
_TRUTHS = {"true": 1, "false": 0, "yes": 1, "no": 0}
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?")
_DRESSED_NUMBER = re.compile(r"\W*\d[\d.,\s]*\W*")
"""Such as 1,234 or 12%, which could be read more than one way."""
_DECIMAL_COMMA = re.compile(r"[+-]?\d*,\d+")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_LARGEST = 1e70
"""Past this, or its inverse, the square of a variance cannot be held."""
_TEXT_COLUMNS = ("condition", "seed", "digest")


def inert(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value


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
    return [row for _, row in _numbered(path)[0]]


def read_worlds(path: Path) -> list[Row]:
    """A row a world. A column that is mostly numbers must be numbers throughout, or blank."""
    lines, delimiter = _numbered(path)
    worlds: list[dict[str, Cell]] = [dict(row) for _, row in lines]
    # 1,200 is a decimal only if something else in the file, such as 1,5, could be nothing else.
    every_cell = (text for _, row in lines for text in row.values())
    commas = delimiter != "," and any(_DECIMAL_COMMA.fullmatch(x) and not _GROUPED.fullmatch(x) for x in every_cell)
    for column in lines[0][1].keys() - set(_TEXT_COLUMNS) if lines else ():
        texts = [row[column] for _, row in lines]
        cells = [_number_with_comma(text) if commas else _number(text) for text in texts]
        words = [index for index, cell in enumerate(cells) if isinstance(cell, str)]
        is_mostly_numbers = 2 * len(words) <= sum(cell is not None for cell in cells)
        if words and (is_mostly_numbers or all(_DRESSED_NUMBER.fullmatch(texts[index]) for index in words)):
            number, text = lines[words[0]][0], texts[words[0]]
            raise LetheError(
                f"{path}, line {number}: {column} is '{text[:40]}'. Write a plain number, or leave it blank."
            )
        for world, cell, text in zip(worlds, cells, texts, strict=True):
            world[column] = text if words else cell
    _refuse_unclear_rows(path, lines, worlds)
    return list(worlds)


def _refuse_unclear_rows(path: Path, lines: Sequence[tuple[int, object]], worlds: list[dict[str, Cell]]) -> None:
    """Names that differ only in letter case are one condition, and 7 and 7.0 are one seed."""
    spellings: dict[str, str] = {}
    seen: dict[tuple[Cell, Cell], int] = {}
    for (number, _), world in zip(lines, worlds, strict=True):
        if not world["condition"]:
            raise LetheError(f"{path}, line {number}: the condition is blank.")
        world["condition"] = spellings.setdefault(name_key(str(world["condition"])), str(world["condition"]))
        if "seed" in world:
            world["seed"] = _number(str(world["seed"]))
            if world["seed"] is None:
                raise LetheError(f"{path}, line {number}: the seed is blank.")
            if (first := seen.setdefault((world["condition"], world["seed"]), number)) != number:
                raise LetheError(f"{path}, line {number}: this condition and seed are on line {first} too.")


def _number(text: str) -> Cell:
    word = text.casefold().replace("−", "-")
    if word in _MISSING:
        return None
    if word.isascii() and word.isdigit() and len(word) < 20:
        return int(word)
    if _NUMBER.fullmatch(word) and abs(float(word)) < _LARGEST:
        return float(word) if abs(float(word)) > 1 / _LARGEST else 0.0
    return _TRUTHS.get(word, text)


def _number_with_comma(text: str) -> Cell:
    """Where commas mark decimals, a point may mark thousands, and so is not guessed at."""
    return text if "." in text else _number(text.replace(",", "."))


def _numbered(path: Path) -> tuple[list[tuple[int, dict[str, str]]], str]:
    """Each row with its line, and the delimiter. The header is the first line with a `condition` column."""
    try:
        if path.stat().st_size > MOST_BYTES:
            raise LetheError(f"{path} is past the limit of {MOST_BYTES // 1_000_000} MB.")
        text = path.read_text(encoding="utf-8-sig")
        for delimiter in ",;\t":
            reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
            for header in reader:
                if "condition" in map(name_key, header) and len(header) > 1:
                    return _body(path, header, [(reader.line_num, cells) for cells in reader]), delimiter
    except OSError as error:
        raise LetheError(f"Cannot read {path}: {error.strerror}.") from error
    except (UnicodeDecodeError, csv.Error) as error:
        raise LetheError(f"Cannot read {path}: {error}. Save it as a UTF-8 CSV.") from error
    raise LetheError(f"{path} has no header with a `condition` column and a measure.")


def _body(path: Path, header: list[str], lines: list[tuple[int, list[str]]]) -> list[tuple[int, dict[str, str]]]:
    names = [name_key(name) if name_key(name) in _TEXT_COLUMNS else _plain(name) for name in header]
    refuse_duplicates(filter(None, names), f"column in {path},")
    rows = []
    for number, cells in lines:
        if not any(map(str.strip, cells)) or cells == header:
            continue
        if any(map(str.strip, cells[len(names) :])) or any(names[len(cells) :]):
            raise LetheError(f"{path}, line {number}: it has {len(cells)} values, and the header has {len(names)}.")
        rows.append((number, {name: _plain(cell) for name, cell in zip(names, cells, strict=False) if name}))
    return rows


def _plain(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell
