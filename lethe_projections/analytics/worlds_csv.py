"""A CSV with a row for each world, as numbers to compare. Nothing in it is guessed at, or left out unsaid."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import prod, sqrt

from lethe_core import cells
from lethe_core.cells import Cell, Mark
from lethe_core.errors import LetheError, resolve
from lethe_core.names import likeness
from lethe_projections.analytics.csv_files import KEY_COLUMNS, Row, Sheet, Tell

_LONGEST_SHOWN = 40


def worlds(sheet: Sheet, measures: Sequence[str], decimal: str | None, tell: Tell) -> list[Row]:
    """Each row's condition, its seed, and these measures or else all. `decimal` is "point" or "comma", if known."""
    mark = _mark_named(decimal) if decimal else None
    names = measures or [name for name in sheet.columns if name not in KEY_COLUMNS]
    shown = {name: cells.marks_shown(texts) for name, texts in sheet.columns.items()}
    columns: dict[str, Sequence[Cell]] = dict(_identities(sheet))
    for name in names:
        if _holds_numbers(sheet, name, tell):
            columns[name] = _numbers(sheet, name, mark or _decimal_mark(sheet, name, shown))
        else:
            columns[name] = sheet.columns[name]
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def levels(sheet: Sheet, rows: Sequence[Row], factors: Sequence[str]) -> dict[Cell, dict[str, str]]:
    """Each condition's level of each factor, as it is first spelt. Every combination must be one condition."""
    found: dict[Cell, dict[str, str]] = {}
    spellings: dict[tuple[str, str], str] = {}
    for number, row in enumerate(rows):
        texts = {name: sheet.columns[name][number] for name in factors}
        own = {name: spellings.setdefault((name, text.casefold()), text) for name, text in texts.items()}
        if blank := [name for name, text in own.items() if not text]:
            raise LetheError(f"{sheet.where(number)}: {blank[0]} is blank.")
        if found.setdefault(row["condition"], own) != own:
            raise LetheError(f"{sheet.where(number)}: '{row['condition']}' has other levels in a row above.")
    combinations = {tuple(each.values()) for each in found.values()}
    if len(combinations) < len(found):
        raise LetheError(f"{sheet.path}: two conditions have the same {' and '.join(factors)}. Name every factor.")
    if len(found) < (crossed := prod(len({each[name] for each in found.values()}) for name in factors)):
        raise LetheError(
            f"{sheet.path} has {len(found)} of the factors' {crossed:,} combinations, and effects need all."
        )
    return found


def _mark_named(name: str) -> Mark:
    marks = cells.MARKS | {mark: mark for mark in cells.MARKS.values()}
    return marks[resolve(name, marks, "decimal mark")]


def _identities(sheet: Sheet) -> dict[str, list[Cell]]:
    """Spellings of one name are one condition, and 7 and 7.0 are one seed."""
    spellings: dict[str, str] = {}
    conditions: list[Cell] = [spellings.setdefault(likeness(name), name) for name in sheet.columns["condition"]]
    if "" in spellings:
        raise LetheError(f"{sheet.where(conditions.index(spellings['']))}: the condition is blank.")
    last = str(conditions[-1]) if conditions else ""
    if cells.is_summary(last) and conditions.count(last) == 1:
        raise LetheError(f"{sheet.where(-1)}: '{last}' looks like a summary of the rows above, not a world. Remove it.")
    if "seed" not in sheet.columns:
        return {"condition": conditions}
    seeds = [_seed(text) for text in sheet.columns["seed"]]
    seen: dict[tuple[Cell, Cell], int] = {}
    for row, (condition, seed) in enumerate(zip(conditions, seeds, strict=True)):
        if seed is None:
            raise LetheError(f"{sheet.where(row)}: the seed is blank.")
        if (first := seen.setdefault((condition, seed), row)) != row:
            raise LetheError(f"{sheet.where(row)}: this condition and seed are on line {sheet.lines[first]} too.")
    return {"condition": conditions, "seed": seeds}


def _seed(text: str) -> Cell:
    """A seed is whole, so the mark in 1.001 can only be for thousands."""
    [mark] = cells.marks_shown([text]) or {"," if cells.doubtful_mark(text) == "." else "."}
    return cells.value(text, mark)


def _holds_numbers(sheet: Sheet, name: str, tell: Tell) -> bool:
    """Whether the column is meant as numbers, even if some of it cannot be read as any."""
    texts = sheet.columns[name]
    counts = Counter(texts)
    words = [text for text in counts if cells.is_word(text)]
    if error := next(filter(cells.is_error, words), None):
        advice = "Mend it, leave it blank, or name other columns with --measure."
        raise LetheError(f"{_cell(sheet, name, error)}, a spreadsheet's error. {advice}")
    filled = sum(count for text, count in counts.items() if not cells.is_missing(text))
    if texts and not filled:
        tell(f"{sheet.path}: {name} has no values, and is left out.")
        return False
    if 2 * sum(counts[word] for word in words) > filled and not all(map(cells.is_dressed_number, words)):
        tell(f"{_cell(sheet, name, words[0])}. That column is mostly text, and is left out.")
        return False
    return True


def _decimal_mark(sheet: Sheet, name: str, shown: Mapping[str, set[Mark]]) -> Mark:
    """As the column shows it, or else the file, or else as is usual with the file's separator."""
    texts, own, in_file = dict.fromkeys(sheet.columns[name]), shown[name], set[Mark]().union(*shown.values())
    if len(own) > 1:
        point, comma = (next(text for text in texts if mark in cells.marks_shown([text])) for mark in ".,")
        raise LetheError(f"{_cell(sheet, name, comma)}, but it also has '{point}'. Use one decimal mark.")
    usual: set[Mark] = set() if sheet.delimiter == ";" else {"."}
    likely = own or in_file or usual
    largest = max((_size(text, ".") for text in texts if text.lstrip("+-").isdigit() and not own), default=0)
    for text in texts:
        mark = cells.doubtful_mark(text)
        # Beside 980, 1.234 is nearer in size as thousands than as a decimal. Beside 2, it is not.
        if mark and (likely != {mark} or largest > sqrt(1000) * _size(text, mark)):
            readings = f"{text.replace(mark, '')} or {text.rstrip('0').rstrip(mark)}"
            advice = "Say which mark is for decimals, with --decimal point or --decimal comma."
            raise LetheError(f"{_cell(sheet, name, text)}, which could be {readings}. {advice}")
    return "," if likely == {","} else "."


def _size(text: str, mark: Mark) -> float:
    number = cells.value(text, mark)
    return abs(number) if isinstance(number, int | float) else 0


def _numbers(sheet: Sheet, name: str, mark: Mark) -> list[Cell]:
    values = {text: cells.value(text, mark) for text in dict.fromkeys(sheet.columns[name])}
    for text, value in values.items():
        if isinstance(value, str):
            advice = "Write a plain number" if cells.is_word(text) else f"Write it with '{mark}' for decimals"
            raise LetheError(f"{_cell(sheet, name, text)}. {advice}, or leave it blank.")
    return [values[text] for text in sheet.columns[name]]


def _cell(sheet: Sheet, name: str, text: str) -> str:
    return f"{sheet.where(sheet.columns[name].index(text))}: {name} is '{text[:_LONGEST_SHOWN]}'"
