"""Running a user's query, and the rows that it gives."""

import csv
import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import IO, TYPE_CHECKING, Any

import duckdb
import msgspec
import pyarrow as pa

from lethe_core.csv_text import inert
from lethe_core.errors import LetheError
from lethe_projections.display import Shown, layout

if TYPE_CHECKING:
    import pandas as pd

_FROM_A_TABLE_FILE = re.compile(r"TProtocolException|ZSTD Decompression|\.log\.parquet")
_EXPLAINING = re.compile(r"\s*explain(?:\s+analy[sz]e)?\s(.*)", re.IGNORECASE | re.DOTALL)


class Rows(Shown):
    """The result of a query. Print it, iterate over its tuples, or take it as a DataFrame or an Arrow table."""

    def __init__(self, table: pa.Table, json_columns: Iterable[int] = ()) -> None:
        self._table = table
        self._json_columns = set(json_columns)

    @property
    def columns(self) -> list[str]:
        return list(self._table.column_names)

    def arrow(self) -> pa.Table:
        return self._table

    def df(self) -> "pd.DataFrame":
        return duckdb.connect().from_arrow(self._table).df()

    def fetchall(self) -> list[tuple[Any, ...]]:
        try:
            return list(zip(*(column.to_pylist() for column in self._table.columns), strict=True))
        except (OverflowError, ValueError, pa.ArrowException) as error:
            raise LetheError(f"The answer has a value that Python cannot hold ({error}). Cast it to text.") from error

    def fetchone(self) -> tuple[Any, ...] | None:
        return next(iter(self.head(1)), None)

    def head(self, count: int) -> "Rows":
        return Rows(self._table.slice(0, count), self._json_columns)

    def dicts(self) -> list[dict[str, Any]]:
        """One map a row, of values that JSON can hold. A column name that repeats gets a number."""
        names = [f"{n}_{self.columns[:i].count(n)}" if n in self.columns[:i] else n for i, n in enumerate(self.columns)]
        return [
            {
                name: _parsed(value) if index in self._json_columns and value else _plain(value)
                for index, (name, value) in enumerate(zip(names, row, strict=True))
            }
            for row in self
        ]

    def write_csv(self, file: IO[str]) -> None:
        """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
        writer = csv.writer(file, lineterminator="\n")
        writer.writerows([_cell(value) for value in row] for row in (self.columns, *self))

    def __iter__(self) -> Any:
        return iter(self.fetchall())

    def __len__(self) -> int:
        return len(self._table)

    def __repr__(self) -> str:
        return str(duckdb.connect().from_arrow(self._table))

    def _panel(self) -> layout.Panel:
        def row(at: int) -> list[Any]:
            return [_shown(column[at]) for column in self._table.columns]

        title = f"{len(self):,} {'row' if len(self) == 1 else 'rows'}"
        return layout.Panel(title, [layout.table(self.columns, len(self), row)])


def _shown(value: pa.Scalar) -> Any:
    try:
        return value.as_py()
    except (OverflowError, ValueError, pa.ArrowException):
        return f"({value.type})"


def _parsed(json: str) -> Any:
    """DuckDB's JSON may hold NaN, which real JSON may not. That stays text."""
    try:
        return msgspec.json.decode(json)
    except (msgspec.DecodeError, RecursionError):
        return json


def _plain(value: Any) -> Any:
    if isinstance(value, Decimal):
        return int(value) if value == value.to_integral_value() else float(value)
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return {key: _plain(item) for key, item in value.items()} if isinstance(value, dict) else value


def _cell(value: Any) -> Any:
    if isinstance(value, list | dict):
        return msgspec.json.encode(_plain(value)).decode()
    return inert(value)


def new_connection() -> duckdb.DuckDBPyConnection:
    """In memory, and never reaching for the network or for Python's variables."""
    settings: dict[str, Any] = {"autoinstall_known_extensions": False, "python_enable_replacements": False}
    connection = duckdb.connect(config=settings)
    with suppress(duckdb.InvalidInputException):  # in Jupyter without ipywidgets it is off, and cannot be set
        connection.execute("SET enable_progress_bar = false")
    return connection


def syntax_tree(query: str) -> str | None:
    """As JSON, if it is a plain query that DuckDB can parse. Nothing in it is looked up or run."""
    with new_connection() as connection, suppress(duckdb.Error):
        asked = connection.execute("SELECT json_serialize_sql(?)", [query.encode(errors="replace").decode()])
        [(tree,)] = asked.fetchall()
        return str(tree) if tree.startswith('{"error":false') else None
    return None


def run(
    connection: duckdb.DuckDBPyConnection,
    query: str,
    values: Sequence[object] = (),
    *,
    most_rows: int | None = None,
    advice: str = "`lethe sql --tables` lists the tables and their columns.",
) -> Rows:
    """One statement that only reads."""
    query = query.removeprefix("\ufeff").encode(errors="replace").decode()
    try:
        if not _only_reads(connection, query):
            raise LetheError("Give one query that only reads, such as: select * from doctrines")
        result = connection.sql(query, params=list(values) or None)
        result = result if most_rows is None else result.limit(most_rows)
        kinds = map(str, result.types)
        return Rows(result.to_arrow_table(), (index for index, kind in enumerate(kinds) if kind == "JSON"))
    except (duckdb.Error, pa.ArrowException, OSError) as error:
        if _FROM_A_TABLE_FILE.search(str(error)):
            advice = "A table file beside the world may be damaged. `lethe verify --repair` makes it again."
        raise LetheError(f"{str(error).strip()}\n{advice}") from None


def _only_reads(connection: duckdb.DuckDBPyConnection, query: str) -> bool:
    statements = connection.extract_statements(query)
    if len(statements) == 1 and statements[0].type == duckdb.StatementType.MULTI:
        # DuckDB calls anything with a PIVOT in it that. Only a query will parse as a subquery.
        return bool(connection.extract_statements(f"FROM ({statements[0].query.strip().rstrip(';')}\n)"))
    if len(statements) == 1 and statements[0].type == duckdb.StatementType.EXPLAIN:
        # EXPLAIN ANALYZE runs what it explains.
        explained = _EXPLAINING.fullmatch(statements[0].query)
        return bool(explained and _only_reads(connection, explained[1]))
    return len(statements) == 1 and statements[0].type == duckdb.StatementType.SELECT
