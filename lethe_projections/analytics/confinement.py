"""SQL from someone who may not be the user: one SELECT that reaches no file, within limits of time, memory and size."""

from threading import Event, Timer
from typing import TYPE_CHECKING, Any

import msgspec

from lethe_core.errors import LetheError
from lethe_projections.views.view import View

if TYPE_CHECKING:
    import duckdb

MOST_ROWS = 10_000
MOST_BYTES = 8_000_000
MOST_CHARACTERS = 20_000
SECONDS = 10.0
MEMORY = "1GB"


class Table(View, frozen=True, kw_only=True):
    columns: list[str]
    rows: list[dict[str, Any]]
    cut: bool
    """Whether there were more rows than these."""


def run(connection: "duckdb.DuckDBPyConnection", query: str, most_rows: int = MOST_ROWS) -> Table:
    """`connection` must come from `tables.connect`, which names the files that its views read. It is left locked."""
    from lethe_projections.analytics import query as queries

    if len(query) > MOST_CHARACTERS:
        raise LetheError(f"A query may have {MOST_CHARACTERS:,} characters, not {len(query):,}.")
    connection.execute(
        f"SET memory_limit = '{MEMORY}'; SET threads = 2; SET temp_directory = '';"
        "SET autoload_known_extensions = false; SET enable_external_access = false; SET lock_configuration = true"
    )
    late = Event()

    def interrupt() -> None:
        late.set()
        connection.interrupt()

    timer = Timer(SECONDS, interrupt)
    timer.start()
    try:
        found = queries.run(connection, query, most_rows=most_rows + 1)
    except LetheError:
        if late.is_set():
            raise LetheError(f"The query took more than the limit of {SECONDS:g} seconds. Use `lethe sql`.") from None
        raise
    finally:
        timer.cancel()
    rows = found.head(most_rows)
    if rows.arrow().nbytes > MOST_BYTES:
        raise LetheError(f"The answer is larger than the limit of {MOST_BYTES // 10**6} MB. Select less.")
    plain = msgspec.to_builtins(rows.dicts(), str_keys=True, enc_hook=str)
    return Table(columns=rows.columns, rows=plain, cut=len(found) > most_rows)
