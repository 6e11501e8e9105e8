"""Measures in SQL. Each is the user's own query, as in `lethe sql`: none is run from a stored study."""

from collections.abc import Mapping, Sequence

from duckdb import DuckDBPyConnection

from lethe_core.errors import LetheError
from lethe_core.history.branch import Branch
from lethe_projections.analytics import tables
from lethe_projections.analytics.csv_files import Cell
from lethe_projections.analytics.definitions import needs_of
from lethe_projections.analytics.own.specs import MeasureError, Query
from lethe_projections.analytics.own.values import Number, number
from lethe_projections.analytics.query import Rows, run


def answers(branch: Branch, queries: Mapping[str, str], ticks: Sequence[int]) -> dict[int, dict[str, Cell]]:
    """The one value that each gives on each of these ticks. It may be text."""
    found: dict[int, dict[str, Cell]] = {}
    with _tables(branch, [*queries.values()], max(ticks)) as connection:
        for tick in sorted(ticks, reverse=True):
            tables.rewind(connection, branch, tick)
            values = {name: _only(name, _rows(connection, name, sql, 2)) for name, sql in queries.items()}
            found[tick] = {name: x if isinstance(x, str) else _number(name, x) for name, x in values.items()}
    return found


def by_tick(branch: Branch, queries: Mapping[str, str]) -> set[str]:
    """The names of those that give a row a tick."""
    with _tables(branch, [*queries.values()], branch.head()) as connection:
        return {name for name, sql in queries.items() if _places(_rows(connection, name, sql, 0))}


def courses(branch: Branch, queries: Mapping[str, Query], ticks: range) -> dict[str, list[Number]]:
    found: dict[str, dict[int, Number]] = {name: {} for name in queries}
    with _tables(branch, [each.sql for each in queries.values()], ticks[-1]) as connection:
        asked = dict(queries)
        for tick in reversed(ticks):
            tables.rewind(connection, branch, tick)
            for name, query in list(asked.items()):
                rows = _rows(connection, name, query.sql, None if tick == ticks[-1] else 2)
                if places := _places(rows):
                    found[name] = _dated(name, rows, *places)
                    del asked[name]
                else:
                    found[name][tick] = _number(name, _only(name, rows))
            if not asked:
                break
    return {
        name: [number(query.missing) if (value := found[name].get(tick)) is None else value for tick in ticks]
        for name, query in queries.items()
    }


def _tables(branch: Branch, queries: Sequence[str], last: int) -> DuckDBPyConnection:
    return tables.connect([branch], last, needs_of(queries))


def _rows(connection: DuckDBPyConnection, name: str, sql: str, most: int | None) -> Rows:
    try:
        return run(connection, sql, most_rows=most)
    except LetheError as error:
        raise MeasureError(f"'{name}': {error}") from None


def _places(rows: Rows) -> tuple[int, int] | None:
    """Of its tick and its value, if those are its columns. One for the branch is ignored."""
    columns = [each.lower() for each in rows.columns]
    others = [place for place, name in enumerate(columns) if name not in ("tick", "branch")]
    return (columns.index("tick"), others[0]) if "tick" in columns and len(others) == 1 else None


def _only(name: str, rows: Rows) -> object:
    if len(rows) > 1 or len(rows.columns) > 1:
        raise MeasureError(
            f"'{name}' should give one value, not several rows or columns. Use an aggregate, "
            "or for a row a tick, select `tick` and one value."
        )
    return (rows.fetchone() or (None,))[0]


def _dated(name: str, rows: Rows, when: int, what: int) -> dict[int, Number]:
    found: dict[int, Number] = {}
    for row in rows:
        if row[when] is None:
            continue
        if isinstance(row[when], str) or not isinstance(tick := _number(name, row[when]), int):
            raise MeasureError(f"'{name}' should give whole numbers for `tick`, not {row[when]!r:.60}.")
        if tick in found:
            raise MeasureError(f"'{name}' gives several rows for tick {tick}. Add: group by tick")
        found[tick] = _number(name, row[what])
    return found


def _number(name: str, value: object) -> Number:
    try:
        return number(value)
    except TypeError as kind:
        raise MeasureError(f"'{name}' should give a number or a truth value, not {kind}: {value!r:.60}.") from None
