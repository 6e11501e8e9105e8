"""A world as DuckDB tables: in memory for a query, or in files for other tools."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import get_args

import duckdb
import pyarrow as pa
from msgspec.structs import astuple, fields

from lethe_core.history.branch import Branch
from lethe_core.history.pointers import stream_of
from lethe_core.history.records import tick_before
from lethe_projections.analytics import backlog, parts
from lethe_projections.analytics.definitions import Needs, definitions, everything
from lethe_projections.analytics.duckdb_paths import unglobbed, writable
from lethe_projections.analytics.measures import Measures
from lethe_projections.analytics.own.finding import names_in
from lethe_projections.analytics.own.following import RumourMeasures
from lethe_projections.analytics.own.hindsight import Replay
from lethe_projections.analytics.query import new_connection
from lethe_projections.analytics.series import series

_ARROW_TYPES = {int: pa.int32(), float: pa.float64()}
_READINGS = pa.schema(
    {"stream": pa.string()}
    | {f.name: pa.string() if get_args(f.type) else _ARROW_TYPES[f.type] for f in fields(Measures)}
)
_FOLLOWED = pa.schema(
    {"branch": pa.string(), "rumour": pa.string(), "tick": pa.int32()}
    | {f.name: pa.int32() if f.type is int else pa.float64() for f in fields(RumourMeasures)}
)


def connect(branches: Sequence[Branch], at: int | None = None, needs: Needs | None = None) -> duckdb.DuckDBPyConnection:
    """The tables of these branches as they stand now, or as they stood at a tick: all, or only what is needed."""
    needs = needs or everything()
    heads = {branch: branch.head() if at is None else min(at, branch.head()) for branch in branches}
    streams = list(_streams(heads))
    backlog.catch_up(streams, words=needs.log, readings=needs.readings)
    log = [parts.fetch(part) for stream in streams if needs.log for part in parts.plan(*stream)]
    return over(heads, log, [_readings(*stream) for stream in streams if needs.readings], needs)


def over(
    heads: dict[Branch, int], log: Iterable[Path | pa.Table], readings: Iterable[pa.Table], needs: Needs
) -> duckdb.DuckDBPyConnection:
    """The tables, made of these rows."""
    connection = new_connection()
    connection.execute("CREATE SCHEMA stored")
    _describe_branches(connection, heads)
    files = _attach(connection, "log", parts.SCHEMA, log)
    _attach(connection, "readings", _READINGS, readings)
    _attach(
        connection,
        "followed",
        _FOLLOWED,
        (rows for each in heads.items() if needs.rumours for rows in _followed(*each)),
    )
    # These stay readable if the connection is later confined.
    allowed = [spelling for file in files for spelling in {file.as_posix(), unglobbed(file)}]
    connection.execute(f"SET allowed_paths = [{', '.join(map(literal, allowed))}]")
    _create_views(connection, needs)
    return connection


def rewind(connection: duckdb.DuckDBPyConnection, branch: Branch, tick: int) -> None:
    """Take the tables of one branch back to the end of a day, before any steps. They cannot go forward again."""
    seal = branch.day_seal(tick)
    connection.execute(
        f"UPDATE stored.branches SET tick = {seal.tick}, digest = {literal(seal.digest)};"
        f"UPDATE stored.segments SET last_tick = least(last_tick, {seal.tick}),"
        f" last_seq = least(last_seq, {seal.events})"
    )


def _streams(heads: dict[Branch, int]) -> Iterator[tuple[Branch, int]]:
    """Each stream is loaded once, as far as any of the branches needs it. Gives its owner, and that tick."""
    needed: dict[str, int] = {}
    owners: dict[str, str] = {}
    for branch, head in heads.items():
        owners |= {stream_of(record): record.name for record in branch.ancestry}
        for stream, _, high in branch.stretches(0, branch.end(head)):
            needed[stream] = max(tick_before(high), needed.get(stream, 0))
    some, given = next(iter(heads)), {branch.stream: branch for branch in heads}
    for stream, last in needed.items():
        yield given.get(stream) or Branch(some.log, owners[stream], language=some.language), last


def _readings(branch: Branch, last: int) -> pa.Table:
    rows = series(branch, range(branch.record.at + 1, last + 1))
    columns = [[branch.stream] * len(rows), *zip(*map(astuple, rows), strict=True)]
    return pa.table(columns, schema=_READINGS) if rows else _READINGS.empty_table()


def _followed(branch: Branch, last: int) -> Iterator[pa.Table]:
    """A branch with no named rumour is not replayed."""
    if names := names_in(branch):
        replay = Replay(branch, range(last + 1))
        rows = [(branch.name, name, tick, *astuple(replay.read(name))) for tick in replay for name in names]
        yield pa.table(list(zip(*rows, strict=True)), schema=_FOLLOWED)


def _describe_branches(connection: duckdb.DuckDBPyConnection, heads: dict[Branch, int]) -> None:
    connection.execute(
        "CREATE TABLE stored.branches (branch TEXT, parent TEXT, forked_at INT, tick INT, digest TEXT);"
        "CREATE TABLE stored.segments (branch TEXT, stream TEXT, last_tick INT, last_seq BIGINT)"
    )
    rows: dict[str, list[tuple[object, ...]]] = {
        "branches": [
            (b.name, b.record.parent, b.record.at if b.record.parent else None, head, b.seal(head).digest)
            for b, head in heads.items()
        ],
        "segments": [(b.name, *segment) for b, head in heads.items() for segment in _segments(b, head)],
    }
    for table, values in rows.items():
        columns = {str(number): column for number, column in enumerate(zip(*values, strict=True))}
        connection.from_arrow(pa.table(columns)).insert_into(f"stored.{table}")


def _segments(branch: Branch, head: int) -> Iterator[tuple[str, int, int]]:
    """Each stream, with the last tick and the last event that the branch has of it."""
    end = branch.end(head)
    for stream, _, high in branch.stretches(0, end):
        last = tick_before(high)
        yield stream, last, (branch.seal(last) if high == end else branch.day_seal(last)).events


def _attach(
    connection: duckdb.DuckDBPyConnection, table: str, schema: pa.Schema, sources: Iterable[Path | pa.Table]
) -> list[Path]:
    """Gives those of the sources that are files, and are left where they are."""
    files, selects = [], [f"FROM stored.latest_{table}"]
    connection.from_arrow(schema.empty_table()).create(f"stored.latest_{table}")
    for source in sources:
        if isinstance(source, Path):
            files.append(source)
        else:
            connection.from_arrow(source).insert_into(f"stored.latest_{table}")
    if files:
        names = ", ".join(literal(unglobbed(file)) for file in files)
        selects.insert(0, f"FROM read_parquet([{names}], hive_partitioning = false)")
    connection.execute(f"CREATE VIEW stored.{table} AS {' UNION ALL '.join(selects)}")
    return files


def literal(text: object) -> str:
    """For the few places where DuckDB takes no parameter."""
    return "'" + str(text).replace("'", "''") + "'"


def _create_views(connection: duckdb.DuckDBPyConnection, needs: Needs) -> None:
    statements = []
    for name, statement, about, columns, _ in needs.definitions:
        statements.append(statement)
        if about and needs.comments:
            statements.append(f"COMMENT ON VIEW {name} IS {literal(about)};")
            statements += [f'COMMENT ON COLUMN {name}."{column}" IS {literal(c)};' for column, c in columns.items()]
    connection.execute("\n".join(statements))


def write_database(branches: Sequence[Branch], path: Path) -> None:
    """A DuckDB file with the same views over its own copy of the rows."""
    with connect(branches, needs=Needs([])) as connection, writable(path) as file:
        connection.execute(f"ATTACH {literal(file)} AS copy (TYPE duckdb); CREATE SCHEMA copy.stored")
        for table in ("branches", "segments", "log", "readings", "followed"):
            connection.execute(f"CREATE TABLE copy.stored.{table} AS FROM memory.stored.{table}")
        connection.execute("USE copy")
        _create_views(connection, everything())
        connection.execute("USE memory; DETACH copy")


def write_parquet(branches: Sequence[Branch], folder: Path) -> None:
    """One file for each table. The views read the log some 70 times in all, so it is unpacked first."""
    with connect(branches, needs=Needs(definitions(), comments=False)) as connection, writable(folder) as draft:
        draft.mkdir()
        connection.execute(
            "CREATE TABLE stored.unpacked AS FROM stored.log; CREATE OR REPLACE VIEW stored.log AS FROM stored.unpacked"
        )
        for name in (each.name for each in definitions() if each.about):
            file = literal(draft / f"{name}.parquet")
            connection.execute(f"COPY {name} TO {file} (FORMAT parquet, COMPRESSION zstd)")
