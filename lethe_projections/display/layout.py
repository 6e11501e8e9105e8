"""What a notebook shows of a view, or of a list of them: about a screen, and a note of what was left out."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import islice, pairwise
from math import isfinite
from numbers import Number
from typing import Any, NamedTuple

from msgspec import Struct

from lethe_projections.legible import legible

MOST_ROWS, MOST_INNER_ROWS, LAST_ROWS = 20, 8, 3
MOST_COLUMNS, MOST_LINES, MOST_POINTS = 40, 40, 60
MOST_ITEMS, MOST_DEPTH, CELL_LENGTH, TEXT_LENGTH = 12, 3, 200, 5000
TABLE_WIDTH, WRAPPED_WIDTH = 150, 36
"""In characters: the room for the columns of a table of views, and what a column of sentences takes of it."""


class Cell(NamedTuple):
    text: str
    is_number: bool = False


class Table(NamedTuple):
    columns: list[str]
    rows: list[list[Cell]]
    note: str


class Facts(NamedTuple):
    pairs: list[tuple[str, str]]


class Passage(NamedTuple):
    text: str
    note: str


class Trend(NamedTuple):
    name: str
    points: list[tuple[float, float]]
    """Each from 0 to 1: across, and up."""
    span: str


class Trends(NamedTuple):
    trends: list[Trend]


class Panel(NamedTuple):
    title: str
    blocks: "list[Table | Facts | Passage | Trends | Panel]"
    folded: bool = False


def record(view: Any, title: str = "") -> Panel:
    """A view that can say itself does, with its fields folded away below."""
    title = _cut(title) or _title(view)
    if not _speaks(view):
        return Panel(title, _blocks(_fields(view)))
    return Panel(title, [_passage(str(view)), Panel("fields", _blocks(_fields(view)), folded=True)])


def records(views: Sequence[Any]) -> Panel:
    kinds = set(map(type, views))
    title = f"{_title(views[0]) if len(kinds) == 1 else 'Records'} × {len(views):,}"
    if len(kinds) == 1 and (trends := _trends(views)):
        return Panel(title, [Trends(trends), Panel("rows", [_table_of(views, MOST_INNER_ROWS)], folded=True)])
    return Panel(title, [_table_of(views, MOST_ROWS)])


def table(columns: Sequence[str], count: int, row: Callable[[int], Sequence[object]], most: int = MOST_ROWS) -> Table:
    """The first rows and the last few. Only those are asked for."""
    names = [_cut(name) for name in columns[:MOST_COLUMNS]]
    rows = [
        [Cell("…")] * len(names) if at is None else [_cell(value) for value in row(at)[:MOST_COLUMNS]]
        for at in _places(count, most)
    ]
    notes = [f"{most} of {count:,} rows."] * (count > most) + ["No rows."] * (not count)
    notes += [f"{MOST_COLUMNS} of {len(columns):,} columns."] * (len(columns) > MOST_COLUMNS)
    return Table(names, rows, " ".join(notes))


def _places(count: int, most: int) -> list[int | None]:
    return [*range(count)] if count <= most else [*range(most - LAST_ROWS), None, *range(count - LAST_ROWS, count)]


def _table_of(views: Sequence[Any], most: int) -> Table:
    """Of the fields that these rows have something in, as many as fit, in order. Lists of records are only counted."""
    shown = {at: _fields(views[at]) for at in _places(len(views), most) if at is not None}
    if len({type(views[at]) for at in shown}) > 1:
        shown = _in_common(views, shown)
    values = {name: [fields[name] for fields in shown.values()] for name in shown[0]}
    filled = [name for name in values if not all(map(_is_blank, values[name]))]
    room, kept = TABLE_WIDTH, set[str]()
    for name in sorted(filled, key=lambda name: name != filled[0] and any(map(_is_secondary, values[name]))):
        width = 2 + max(len(name), *(min(len(_cell(value).text), WRAPPED_WIDTH) for value in values[name]))
        repeats = any(isinstance(values[name][0], str) and values[name] == values[other] for other in kept)
        if width <= room and not repeats:
            kept.add(name)
            room -= width
    columns = [name for name in filled if name in kept]
    made = table(columns, len(views), lambda at: [shown[at][name] for name in columns], most)
    others = _cut(", ".join(name for name in filled if name not in kept), 2 * CELL_LENGTH)
    return made._replace(note=f"{made.note} Each also has: {others}.".strip()) if others else made


def _in_common(views: Sequence[Any], shown: dict[int, dict[str, Any]]) -> dict[int, dict[str, Any]]:
    """Records of several types, as events are, have a column for each field that they share, and one for the rest."""
    shared = [name for name in shown[0] if all(name in fields for fields in shown.values())]
    return {
        at: {"type": _title(views[at])}
        | {name: fields[name] for name in shared}
        | {"fields": {name: value for name, value in fields.items() if name not in shared and not _is_blank(value)}}
        for at, fields in shown.items()
    }


def _is_secondary(value: Any) -> bool:
    """An event's id, or a record within a record."""
    if isinstance(value, str):
        return bool(re.fullmatch(r"[a-z]\d+-[0-9a-f]{10}", value))
    return _are_records(value) or (isinstance(value, Struct) and not _speaks(value))


def _blocks(fields: Mapping[str, Any]) -> list[Table | Facts | Passage | Trends | Panel]:
    """Single values first, and then a part for each list or large record. Only the largest of those lies open."""
    facts, parts, sizes = [], {}, {}
    for name, value in fields.items():
        if _are_records(value):
            parts[name] = Panel(f"{name} ({len(value):,})", [_table_of(value, MOST_INNER_ROWS)], folded=True)
            sizes[name] = len(value) * len(_fields(value[0]))
        elif isinstance(value, Struct) and not _speaks(value) and len(_fields(value)) > MOST_ITEMS:
            parts[name], sizes[name] = Panel(name, _blocks(_fields(value)), folded=True), 1
        elif not _is_blank(value):
            facts.append((name, _cut(_words(value), 2 * CELL_LENGTH)))
    if largest := max(sizes, key=sizes.__getitem__, default=None):
        parts[largest] = parts[largest]._replace(folded=False)
    return [Facts(facts), *parts.values()]


def _passage(text: str) -> Passage:
    lines = text.split("\n")
    kept = "\n".join(lines[:MOST_LINES])[:TEXT_LENGTH]
    if kept == text:
        return Passage(legible(text), "")
    return Passage(f"{legible(kept)} …", f"The start of {len(lines):,} lines. print() gives them all.")


def _trends(views: Sequence[Any]) -> list[Trend]:
    """A line for each number, if these are readings: one a tick, and nearly all numbers."""
    first = _fields(views[0])
    names = [name for name, value in first.items() if name != "tick" and type(value) in (int, float)]
    if len(views) < 3 or not isinstance(first.get("tick"), int) or len(names) < 0.8 * len(first):
        return []
    if not all(a.tick < b.tick for a, b in pairwise(views)):
        return []
    return [trend for name in names[: 2 * MOST_COLUMNS] if (trend := _trend(name, views))]


def _trend(name: str, views: Sequence[Any]) -> Trend | None:
    """None if it never moves. A long one is drawn by the extremes of each stretch, so that no peak is lost."""
    points = [(view.tick, y) for view in views if (y := getattr(view, name)) is not None and isfinite(y)]
    low, high = min((y for _, y in points), default=0), max((y for _, y in points), default=0)
    if low == high:
        return None
    step = -(-2 * len(points) // MOST_POINTS)
    stretches = (points[at : at + step] for at in range(0, len(points), step))
    kept = {points[0], points[-1], *(end(each, key=lambda point: point[1]) for each in stretches for end in (min, max))}
    start, days = views[0].tick, views[-1].tick - views[0].tick
    scaled = [((x - start) / days, (y - low) / (high - low)) for x, y in sorted(kept)]
    return Trend(name, scaled, f"{_words(low)} to {_words(high)}")


def _cell(value: Any) -> Cell:
    if _are_records(value) and not _speaks(value[0]):
        return Cell(f"× {len(value):,}", is_number=True)
    return Cell(_cut(_words(value)), isinstance(value, Number) and not isinstance(value, bool))


def _words(value: Any, depth: int = 0) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:z.0f}" if 1e4 <= abs(value) < 1e15 else f"{value:z.4g}"
    if isinstance(value, Struct) and not _speaks(value):
        value = {name: part for name, part in _fields(value).items() if not _is_blank(part)}
    if not isinstance(value, Mapping | list | tuple):
        return "" if value is None else str(value)
    if depth == MOST_DEPTH:
        return "…"
    if isinstance(value, Mapping):
        parts = [f"{key}: {_words(part, depth + 1)}" for key, part in islice(value.items(), MOST_ITEMS)]
    else:
        parts = [_words(part, depth + 1) or "–" for part in value[:MOST_ITEMS]]
    listed = ", ".join(parts + [f"and {len(value) - MOST_ITEMS:,} more"] * (len(value) > MOST_ITEMS))
    return f"({listed})" if depth else listed


def _cut(text: str, most: int = CELL_LENGTH) -> str:
    return legible(text if len(text) <= most else f"{text[: most - 1]}…").replace("\n", " ").replace("\r", " ")


def _title(view: Any) -> str:
    words = re.findall(r"[A-Z][a-z]*", type(view).__name__.removesuffix("View"))
    return " ".join(words).capitalize()


def _fields(view: Any) -> dict[str, Any]:
    return {name: getattr(view, name) for name in view.__struct_fields__}


def _speaks(value: Any) -> bool:
    return any("__str__" in vars(kind) for kind in type(value).__mro__[:-1])


def _is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str | list | tuple | Mapping) and not value)


def _are_records(value: Any) -> bool:
    return isinstance(value, list | tuple) and bool(value) and all(isinstance(each, Struct) for each in value)
