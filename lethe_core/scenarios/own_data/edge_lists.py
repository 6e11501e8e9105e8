"""From a table of edges, as Gephi, networkx, SNAP or a spreadsheet writes one, to a network's nodes and edges."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from lethe_core import cells
from lethe_core.csv_text import Line
from lethe_core.errors import LetheError, resolve
from lethe_core.names import likeness
from lethe_core.scenarios.forms import MAX_NAME
from lethe_core.scenarios.keys import folded, slip_for
from lethe_core.scenarios.own_data import tables
from lethe_core.scenarios.own_data.tables import Table
from lethe_core.scenarios.people.networks import MAX_EDGES, MAX_VILLAGERS, MAX_WEIGHT, Edge
from lethe_core.scenarios.problems import Problems
from lethe_core.scenarios.shapes import flag, meanings

_RANGES = {"weight": (-MAX_WEIGHT, MAX_WEIGHT), "trust": (0, 1), "affinity": (-1, 1)}
_DIRECTIONS = {"directed": False, "undirected": True, "mutual": True}
_COMMENT = re.compile(r"^[ \t]*[#%].*", re.MULTILINE)
_REMARK = re.compile(r"^[ \t]*[#%]+( .*)?$", re.MULTILINE)
"""A comment, even under a header, where #metoo could be a node."""
_TUPLE = re.compile(r"(?<![^ \n])\([^()\n]{1,80}\)(?![^ \n])")
_LAST_COMMENT = re.compile(r"[ \t]#( .*)?$", re.MULTILINE)
_DATA = re.compile(r"(?<=[ \t,;])\{.*")
_WEIGHT_IN_DATA = re.compile(r"""['"]weight['"]: *(?:np\.\w+\()?([^,})]+)""")
_SPACES = re.compile(r"[ \t]+")
_GAPS = frozenset({"NA", "N/A", "n/a", "<NA>", "#N/A", "#NV", "NaN", "nan", "-"})
"""In just these spellings, since Na and Nan are names."""
_IN_ORDER = ("source", "target", "weight")
_NUMBERED = (["v1", "v2", "v3"], ["x1", "x2", "x3"], ["column1", "column2", "column3"])
"""What R and spreadsheets call columns that were never named."""
_NAME_THEM = "Or say which they are, as in `relationships: {file: FILE, source: COLUMN, target: COLUMN}`."

Chosen = Mapping[str, str]
"""The headings that a user has given for the source, the target and the weight."""


def _field(heading: str | None) -> str | None:
    return meanings("edge columns").get(folded(heading or "").lstrip("#% "))


def _fields(headings: Sequence[Any], chosen: Chosen, *, is_frame: bool = False) -> list[str | None]:
    """What each column holds. A line of 0, 1 and 2 could be an edge, unless an index has an empty heading before it."""
    start = int(bool(headings) and tables.is_unnamed(headings[0]))
    words = [folded(each or "") for each in headings[start:]]
    numberings = (*_NUMBERED, ["0", "1", "2"]) if start or is_frame else _NUMBERED
    if not chosen and words[1:] and any(words == each[: len(words)] for each in numberings):
        return [*[None] * start, *_IN_ORDER[: len(words)]]
    wanted = {folded(heading): field for field, heading in chosen.items()}
    usual = (None if (field := _field(each)) in chosen else field for each in headings)
    return [wanted.get(folded(heading or "")) or field for heading, field in zip(headings, usual, strict=True)]


def is_header(row: Sequence[Any]) -> bool:
    return {"source", "target"} <= {*_fields(row, {})}


def read_edges(path: Path, problems: Problems, chosen: Chosen) -> dict[str, Any]:
    text, source = _REMARK.sub("", tables.text_of(path)), str(path)

    def fit(row: list[Any]) -> int:
        fields = [*filter(None, _fields(row[: tables.MAX_COLUMNS], chosen))]
        return len(fields) if {"source", "target"} <= {*fields} and not str(row[0]).startswith(("#", "%")) else 0

    table = tables.headed(text, source, fit, MAX_EDGES, problems)
    if table is None and not (table := tables.headed(_SPACES.sub(" ", text), source, fit, MAX_EDGES, problems, " ")):
        if chosen:
            wanted = " and ".join(f"'{heading[:MAX_NAME]}'" for heading in chosen.values())
            first = text.strip().partition("\n")[0][:200]
            raise LetheError(f"{source} has no header with {wanted}, and both ends of an edge. It starts: {first}")
        table = _headless(text, source)
    if table.header[0]:
        table.rows = [each for each in table.rows if not (str(each[1][0]).startswith("#") and each[1][1] is None)]
    return edges_in(table, problems, chosen)


def _headless(text: str, source: str) -> Table:
    """Two ends and perhaps a weight on each line, which networkx may write as {'weight': 4}."""

    def weight_in(data: re.Match[str]) -> str:
        return found[1] if (found := _WEIGHT_IN_DATA.search(data[0])) else ""

    text = _DATA.sub(weight_in, _LAST_COMMENT.sub("", _COMMENT.sub("", text)))
    first = next((line for line in text.split("\n") if line.strip(" \t,;") and not line.lower().startswith("sep=")), "")
    delimiter = next((each for each in "\t;|" if each in first), "," if "," in first else " ")
    if _TUPLE.match(first):  # as networkx writes the nodes of a grid
        text, delimiter = _TUPLE.sub(r'"\g<0>"', text), " "
    if delimiter == "," and re.fullmatch(r"\s*[^\s,]+ +[^\s,]+ +-?\d+,\d+\s*", first):
        delimiter = " "
    lines = tables.lines_of(_SPACES.sub(" ", text) if delimiter == " " else text, delimiter, source)
    if not (rows := tables.capped(lines, MAX_EDGES, source)):
        raise LetheError(f"{source} has no edges in it.")
    if _is_matrix(rows) or is_bare_matrix([row for _, row in rows]):
        raise LetheError(f"{source} looks like an adjacency matrix. List its edges, under Source, Target and Weight.")
    if not _opens_with_an_edge(rows, is_spaced=delimiter in " \t"):
        raise LetheError(
            f"{source}, line {rows[0][0]}: it needs a header with Source and Target, or from and to. "
            f"It has: {tables.headings_in(rows[0][1])}. {_NAME_THEM}"
        )
    if wide := next((line for line in rows if len(line[1]) > 3), None):
        raise LetheError(
            f"{source}, line {wide[0]}: it has {len(wide[1])} values, and an edge has two ends and perhaps a weight. "
            "Name the columns in a first line, such as: source target weight time"
        )
    return tables.checked(Table(source, (0, ["source", "target", "weight"]), rows, delimiter))


def _is_matrix(rows: list[Line]) -> bool:
    across = rows[0][1][1:]
    return len(across) > 1 and across == [row[0] for _, row in rows[1:]] and all(len(row) > 2 for _, row in rows)


def is_bare_matrix(rows: Any) -> bool:
    """Square, all numbers, and with zeros down its diagonal. Two rows of two could as well be two edges."""
    if not (isinstance(rows, list) and rows[2:] and all(isinstance(row, list) for row in rows)):
        return False
    if any(len(row) != len(rows) for row in rows) or any(cells.is_word(str(cell)) for cell in rows[0]):
        return False
    return all(str(row[place]) in ("0", "0.0") for place, row in enumerate(rows))


def _opens_with_an_edge(rows: list[Line], *, is_spaced: bool) -> bool:
    """As against a header in words that are not known."""
    first, ends = rows[0][1], {cell for _, row in rows[1:] for cell in row[:2] if cell}
    if len(first) < 2 or None in first[:2] or any(cell and cells.is_word(cell) for cell in first[2:3]):
        return False
    if first[2:3] or all(map(str.isdigit, first[:2])) or not ends.isdisjoint(first[:2]):
        return True
    return (
        is_spaced
        and not (ends and all(map(str.isdigit, ends)))
        and not any(len(each) > 2 and _field(each) for each in first)
    )


def edges_in(table: Table, problems: Problems, chosen: Chosen) -> dict[str, Any]:
    columns = _columns(table, problems, chosen)
    _blank_missing_ends(table, columns)
    for key in ("source", "target"):
        table.make_whole(columns[key])
    nodes: dict[str, str] = {}
    edges, seen = [], set()
    for line, row in table.rows:
        given = {field: row[index] for field, index in columns.items() if row[index] is not None}
        ends = [tables.as_id(given[key]) for key in ("source", "target") if key in given]
        for end in (end for end in ends if end not in seen):
            seen.add(end)
            nodes.setdefault(likeness(end), table.written(line, end, "name"))
        if len(nodes) > MAX_VILLAGERS:
            raise LetheError(f"{table.source} has more nodes than the limit of {MAX_VILLAGERS:,}.")
        try:
            if len(ends) == 2:
                edges.append(_edge(table, ends, given))
            elif "source" not in given or not given.keys().isdisjoint(_RANGES):
                raise ValueError("An edge needs both its ends")
            else:
                problems.warnings.append(f"{table.spot(line)}: {ends[0][:MAX_NAME]} has no target, so this is no edge.")
        except ValueError as problem:
            problems.add(table.spot(line), f"{problem}.")
    if not nodes:
        raise LetheError(f"{table.source} has no edges in it.")
    return {"nodes": [{"name": name} for name in nodes.values()], "edges": edges}


def _blank_missing_ends(table: Table, columns: Mapping[str, int]) -> None:
    """An end that is NA is nobody, as for someone who named no friend, unless an edge goes from NA to somebody."""
    source, target = columns["source"], columns["target"]
    gaps = _GAPS - {str(row[source]) for _, row in table.rows if row[target] and str(row[target]) not in _GAPS}
    for _, row in table.rows:
        if str(row[target]) in gaps:
            row[:] = [None if str(cell) in gaps else cell for cell in row]


def _columns(table: Table, problems: Problems, chosen: Chosen) -> dict[str, int]:
    (line, headings), strange = table.header, []
    columns: dict[str, int] = {}
    fields = _fields(headings, chosen, is_frame=table.delimiter is None)
    for missing in (heading for field, heading in chosen.items() if field not in fields):
        resolve(missing, filter(None, headings), f"column of {table.source},")
    for index, (heading, field) in enumerate(zip(headings, fields, strict=True)):
        if (
            field == "unused"
            or table.is_index(index)
            or not (field or any(row[index] is not None for _, row in table.rows))
        ):
            continue
        if field in columns:
            raise LetheError(f"{table.spot(line)}: '{headings[columns[field]]}' and '{heading}' are both the {field}.")
        if field:
            columns[field] = index
        elif not _field(heading) and (meant := slip_for(folded(heading or ""), [*_RANGES, "mutual", "type"])):
            problems.add(table.spot(line), f"Unknown column '{heading}'. Did you mean '{meant}'? If not, remove it.")
        else:
            strange.append(f"'{heading[:MAX_NAME]}'" if heading else str(index + 1))
    if not {"source", "target"} <= columns.keys():
        raise LetheError(f"{table.source} needs the columns source and target, or from and to. {_NAME_THEM}")
    if strange:
        left = f"column{'s' * bool(strange[1:])} {', '.join(strange)} {'are' if strange[1:] else 'is'} left out"
        problems.warnings.append(f"{table.source}: {left}. An edge has a weight, type, trust, affinity and mutual.")
    return columns


def _edge(table: Table, ends: list[str], given: dict[str, Any]) -> Edge:
    if long := next((end for end in ends if len(end) > MAX_NAME), None):
        raise ValueError(f"'{long[:MAX_NAME]}…' is longer than the limit of {MAX_NAME} for a name")
    words = str(given.get("type", ""))
    mutual = _DIRECTIONS.get(likeness(words).rstrip(".")) if words else None
    words = words if mutual is None and not cells.is_missing(words) else ""
    words = str(given.get("words", words))
    for key, means in (("mutual", True), ("directed", False)):
        if key in given and not cells.is_missing(written := tables.as_id(given[key])):
            if (answer := flag(written)) is None:
                raise ValueError(f"{key} should be yes or no, not '{written[:MAX_NAME]}'")
            mutual = answer == means
    return Edge(ends[0], ends[1], mutual=mutual, type=words or None, **dict(numbers_in(table, given)))


def numbers_in(table: Table, given: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, (low, high) in _RANGES.items():
        try:
            number = table.number(given.get(key))
        except ValueError as problem:
            raise ValueError(f"{key} {problem}") from None
        if number is not None and not low <= number <= high:
            raise ValueError(f"{key} should be from {low:g} to {high:g}, not {given[key]}")
        yield key, None if number is None else float(number)


def are_edges(records: Any, *, has_cast: bool) -> bool:
    """Whether a list is of an edge table's rows, and not of relationships among a scenario's own villagers."""
    if not (isinstance(records, list) and records):
        return False
    if all(isinstance(each, dict) for each in records):
        has_ends = not has_cast and all({"source", "target"} <= {_field(str(key)) for key in each} for each in records)
        return has_ends or any(folded(key) == "weight" for each in records for key in each)
    return all(isinstance(each, list) and len(each) in (2, 3) for each in records) and (
        not has_cast or any(not isinstance(part, str) for each in records for part in each)
    )
