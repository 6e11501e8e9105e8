"""From a table with a row for each villager to the maps that a scenario file would have."""

import csv
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from lethe_core import cells
from lethe_core.errors import LetheError
from lethe_core.names import likeness
from lethe_core.scenarios.act_forms import TraitsForm
from lethe_core.scenarios.keys import folded, slip_for
from lethe_core.scenarios.own_data import edge_lists, tables
from lethe_core.scenarios.own_data.tables import Table
from lethe_core.scenarios.parameters import is_parameter_like
from lethe_core.scenarios.people.forms import VillagerForm
from lethe_core.scenarios.people.networks import MAX_VILLAGERS
from lethe_core.scenarios.problems import Problems
from lethe_core.scenarios.shapes import in_words, meanings

Sort = Literal["id", "name", "label", "traits", "params", "notes", "key", "unknown"]

_NAMING, _GATHERED = frozenset({"id", "name", "label"}), ("traits", "params", "notes")
_OF_NAMES, _OF_PAIRS = ("faction", "personality"), ("traits", "params", "trust", "relationships")
_PAIR = re.compile(
    r"""\s*['"]?([^:=,;|'"]+?)['"]?\s*[:=]\s*['"]?((?:\([^()]*\)|\d,\d|[^,;|'"\n(])+)['"]?\s*(?:[,;|\n]|$)"""
)
_BETWEEN_ITEMS, _BETWEEN_NAMES = re.compile(r"[;|\n]"), re.compile(r"[,;|\n]")
_LONGEST_PAIRS = 2_000
_SOME_ID = re.compile(r".*(?:[ _.-](?i:id)|[a-z]I[Dd])")


class Column(NamedTuple):
    sort: Sort
    key: str


def column_for(heading: str) -> Column:
    group, dot, rest = heading.partition(".")
    keys, inner = VillagerForm.known_keys(), folded(group) if dot else None
    if inner in ("traits", "params", "notes"):
        return Column("traits" if inner == "traits" else "params" if inner == "params" else "notes", rest)
    if is_parameter_like(heading):
        return Column("params", heading)
    if meant := meanings("node columns").get(folded(heading)):
        return Column("id" if meant == "id" else "label", heading)
    if keys.field(heading) == "name":
        return Column("name", heading)
    if trait := TraitsForm.known_keys().field(folded(heading).replace("extroversion", "extraversion")):
        return Column("traits", trait)
    return Column("key" if heading in keys else "unknown", heading)


def read_cast(path: Path, problems: Problems) -> list[dict[str, Any]]:
    def fit(row: list[Any]) -> int:
        sorts = [column_for(cell).sort for cell in row[: tables.MAX_COLUMNS] if cell]
        if not _NAMING.isdisjoint(sorts):
            return tables.MAX_COLUMNS + len(sorts) - sorts.count("unknown")
        is_labelled = row[0] is None and {*sorts} - {"unknown"}
        return len(sorts) if is_labelled or _stand_ins(row) or edge_lists.is_header(row) else 0

    text, source = tables.text_of(path), str(path)
    table = tables.headed(text, source, fit, MAX_VILLAGERS, problems)
    if table is None and text.startswith('"') and '" "' in text.partition("\n")[0]:  # as R's write.table has it
        table = tables.headed(text, source, fit, MAX_VILLAGERS, problems, " ")
    if table is None:
        first = text.strip().partition("\n")[0][:200]
        raise LetheError(
            f"{path} has no header with a `name` column, or Gephi's `Id`. Add one as its first line, which is: {first}"
        )
    return villagers_in(table, problems)


def is_header(row: Sequence[Any]) -> bool:
    return bool(_stand_ins(row)) or not _NAMING.isdisjoint(column_for(each).sort for each in row if each)


def _stand_ins(headings: Sequence[Any]) -> list[int]:
    """The columns that say who each is, where none is the name or the id: a first and last name, or one other id."""
    parts = [meanings("name columns").get(folded(each or "")) for each in headings]
    if any(parts):
        return [parts.index(part) for part in ("first", "last") if part in parts]
    ids = [place for place, each in enumerate(headings) if each and _SOME_ID.fullmatch(each[:80])]
    return [] if ids[1:] else ids


def _name_rows(table: Table) -> None:
    """Failing a stand-in, a first column with no heading does, as pandas' index and R's row names are written."""
    headings = table.header[1]
    if not _NAMING.isdisjoint(column_for(each).sort for each in headings if each):
        return
    if edge_lists.is_header(headings):
        raise LetheError(f"{table.source} looks like an edge list. Give it as `relationships`.")
    if not (places := _stand_ins(headings) or [0] * tables.is_unnamed(headings[0])):
        return
    for place in places[1:]:
        for _, row in table.rows:
            row[places[0]], row[place] = " ".join(str(row[at]) for at in places if row[at] is not None) or None, None
    headings[places[0]] = "id"


def of_frame(frame: Any, problems: Problems) -> list[dict[str, Any]]:
    """If no column says who each is, its index does."""
    headings = [str(each) for each in (*frame.columns, *frame.index.names)]
    if frame.index.nlevels == 1 and not (is_header(headings) or tables.is_unnamed(headings[0])):
        frame = frame.rename_axis("id")
    return villagers_in(tables.of_frame(frame, "the cast", MAX_VILLAGERS), problems)


def villagers_in(table: Table, problems: Problems) -> list[dict[str, Any]]:
    if not table.rows:
        raise LetheError(f"{table.source} has a header, and no villagers under it.")
    _name_rows(table)
    columns = _columns(table, problems)
    for index in (index for index, column in columns.items() if column.sort in _NAMING):
        table.make_whole(index)
    if _NAMING.isdisjoint(column.sort for column in columns.values()):
        raise LetheError(f"{table.source} has no `name` or `id` column with anything in it.")
    people = [_villager(table, line, row, columns, problems) for line, row in table.rows]
    if (last := people[-1]) and cells.is_summary(last["name"]):
        problems.warnings.append(
            f"{table.source}: the last row, '{last['name']}', is taken for a villager. If it is a total, remove it."
        )
    return named_apart([each for each in people if each], problems)


def _columns(table: Table, problems: Problems) -> dict[int, Column]:
    (line, headings), columns, strange = table.header, {}, []
    keys, seen = VillagerForm.known_keys(), set()
    for index, heading in enumerate(headings):
        if table.is_index(index) or not any(row[index] is not None for _, row in table.rows):
            continue
        if tables.is_unnamed(heading):
            problems.warnings.append(f"{table.source}: column {index + 1} has no name, and is left out.")
            continue
        column = column_for(heading)
        if column.sort == "unknown" and (meant := slip_for(folded(heading), [*keys.own, *TraitsForm.model_fields])):
            advice = f"Did you mean '{meant}'? To keep it as a note, head it 'notes.{heading}'."
            problems.add(table.spot(line), f"Unknown column '{heading}'. {advice}")
        elif (alike := (column.sort, folded(column.key) if column.sort not in ("id", "name") else "")) in seen:
            problems.add(table.spot(line), f"The column '{heading}' is given twice. Remove one.")
        else:
            seen.add(alike)
            strange += [f"'{heading[:80]}'"] * (column.sort == "unknown")
            columns[index] = column
    if strange:
        fate = (
            "columns {} are no keys of a villager, and are" if strange[1:] else "column {} is no villager's key, and is"
        )
        problems.warnings.append(f"{table.source}: the {fate.format(', '.join(strange))} only kept as notes.")
    return columns


def _villager(
    table: Table, line: int, row: list[Any], columns: Mapping[int, Column], problems: Problems
) -> dict[str, Any] | None:
    person: dict[str, Any] = {}
    called: dict[str, str] = {}
    for index, column in columns.items():
        if (cell := row[index]) is not None and column.sort in _NAMING:
            called[column.sort] = tables.as_id(cell)
        elif not (cell is None or (isinstance(cell, str) and cells.is_missing(cell))):
            try:
                key, value = _entry(table, column, cell)
                person[key] = person.get(key, {}) | value if key in _GATHERED else value
            except ValueError as problem:
                problems.add(table.spot(line), f"{column.key} {problem}.")
    if not called:
        problems.add(table.spot(line), "This row has no name. Give it one, or remove the row.")
        return None
    name = called.get("name") or called.get("label") or called["id"]
    if others := {key: called[key] for key in ("id", "label") if called.get(key, name) != name}:
        person["notes"] = person.get("notes", {}) | others
    whole = {"name": name, **person}
    return {table.written(line, key, key): _traced(table, line, value, key) for key, value in whole.items()}


def _entry(table: Table, column: Column, cell: Any) -> tuple[str, Any]:
    """The villager's key that a cell goes under, and its value there."""
    sort, key = column
    field = VillagerForm.known_keys().field(key) if sort == "key" else None
    if sort in ("traits", "params"):
        return sort, {key: _number_or_word(table, cell)}
    if sort != "key":
        return "notes", {key: in_words(cell)}
    value = _unpacked(table, cell, key, field)
    if field in _GATHERED and isinstance(value, Mapping):
        return field, dict(value)
    if field == "params":
        raise ValueError("should be written as in: memory.decay_rate=2; memory.profile=classic")
    return ("notes", {key: value}) if field == "notes" else ("personality" if field == "traits" else key, value)


def _traced(table: Table, line: int, value: Any, key: str) -> Any:
    """As text that knows its line, which is how a scenario file's values come."""
    if isinstance(value, Mapping):
        keys = {inner: table.written(line, str(inner), key, str(inner)) for inner in value}
        return {keys[inner]: _traced(table, line, each, str(inner)) for inner, each in value.items()}
    if isinstance(value, list | tuple | set):
        return [
            _traced(table, line, each, key) for each in (sorted(value, key=str) if isinstance(value, set) else value)
        ]
    return (
        value
        if value is None
        else table.written(line, value if isinstance(value, str) else in_words(tables.whole_if_so(value)), key)
    )


def _number_or_word(table: Table, cell: Any) -> Any:
    if isinstance(cell, str) and any(map(str.isalpha, cell)) and cells.is_word(cell):
        return cell
    return cell if isinstance(cell, str) and cell.isalpha() else table.number(cell)


def _unpacked(table: Table, cell: Any, key: str, field: str | None) -> Any:
    """A cell that holds a map, as in "openness: 0.8; neuroticism: 0.2", or a list, as in "rest; get rich"."""
    if not isinstance(cell, str):
        return [cell] if field in VillagerForm.added and isinstance(cell, int | float) else cell
    if field in _OF_PAIRS and len(cell) <= _LONGEST_PAIRS and not _PAIR.sub("", inside := cell.strip("{}")).strip():
        return {inner.strip(): _number_or_word(table, each.strip()) for inner, each in _PAIR.findall(inside)}
    is_regard = field is None and VillagerForm.known_keys().asides.get(folded(key)) == "regards"
    if not (field in (*VillagerForm.added, "traits") or is_regard):
        return cell
    if cell.startswith("[") and cell.endswith("]"):
        with suppress(csv.Error):
            items = csv.reader([cell[1:-1]], quotechar="'" if cell[1] == "'" else '"', skipinitialspace=True)
            return [item.strip() for item in next(items, []) if item.strip()]
    between = _BETWEEN_NAMES if field in _OF_NAMES and not _BETWEEN_ITEMS.search(cell) else _BETWEEN_ITEMS
    return [item.strip() for item in between.split(cell) if item.strip()]


def named_apart(people: list[dict[str, Any]], problems: Problems) -> list[dict[str, Any]]:
    """Nodes that share a label are told apart by their ids."""
    counts, ids = Counter(likeness(each["name"]) for each in people), set()
    for person in people:
        name, own = person["name"], person.get("notes", {}).get("id")
        if own and likeness(own) in ids:
            problems.add(name.spot, f"Duplicate id '{own}': it is already taken. Give each its own.")
        elif own:
            ids.add(likeness(own))
            person["name"] = type(name).at(name.spot, f"{name} {own}") if counts[likeness(name)] > 1 else name
    return people


def is_tabular(records: Any) -> bool:
    """Whether a list of maps has what only a table's rows would: ids, a column for a trait, or a gap marked NaN."""
    if not (isinstance(records, list) and records and all(isinstance(each, Mapping) for each in records)):
        return False
    sorts = {column_for(key).sort for key in {str(key) for each in records for key in each if each[key] is not None}}
    is_flat = not sorts.isdisjoint(("traits", "params", "label")) or ("id" in sorts and "name" not in sorts)
    has_gaps = any(isinstance(value, float) and value != value for each in records for value in each.values())
    return (is_flat or has_gaps) and not sorts.isdisjoint(_NAMING)
