"""The append-only log: an `eventsourcing` application over SQLite, with msgspec for its mapper."""

import re
import sqlite3
import threading
from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, cast
from uuid import uuid4

import msgspec
from eventsourcing.application import Application
from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import ConnectionPoolClosedError, IntegrityError, Mapper, PersistenceError, StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteCursor, SQLiteFactory
from eventsourcing.utils import Environment, EnvType

from lethe_core import files
from lethe_core.errors import BusyError, LetheError
from lethe_core.files import backups
from lethe_core.history import columns, landmarks, world_file
from lethe_core.history.packing import unpacked
from lethe_core.history.pool import Pool, TetheredPool
from lethe_core.history.records import Record, decode_stored, encode
from lethe_core.history.rows import PAYLOAD_SQL, Row, payload_of, record_row

_ROWS_A_READ = 5000
_ROWS_AN_INSERT = (128, 16, 4, 1)
"""Few sizes of statement, so that each is compiled once. An older SQLite takes 999 values at most."""


class Page(NamedTuple):
    """Some rows, column by column."""

    payloads: Sequence[bytes]
    """As `packing.unpacked` gives them."""
    others: list[list[bytes]]


class Entry(NamedTuple):
    """A record, and its place in a stream."""

    originator_id: str
    originator_version: int
    record: Record


class RecordMapper(Mapper[str]):
    """Topics are the short tags of the types, so a class can move without orphaning what it stored."""

    def to_stored_event(self, domain_event: DomainEventProtocol[str]) -> StoredEvent:
        return StoredEvent(*record_row(*cast(Entry, domain_event)))

    def to_domain_event(self, stored_event: StoredEvent) -> Entry:
        record = decode_stored(payload_of(stored_event))
        return Entry(str(stored_event.originator_id), stored_event.originator_version, record)


class TickRecorder(SQLiteApplicationRecorder):
    """Writes a tick's events, and whatever is derived from them, in one transaction."""

    def insert_rows(self, rows: Sequence[Row], derived: Sequence[Row]) -> None:
        with self.datastore.transaction(commit=True) as cursor:
            self._insert_rows(cursor, rows, derived)

    def _insert_rows(self, cursor: SQLiteCursor, rows: Sequence[Row], derived: Sequence[Row]) -> None:
        done = 0
        for size in _ROWS_AN_INSERT:
            if count := (len(rows) - done) // size * size:
                # OR FAIL spares SQLite a journal for each statement. The transaction is rolled back whole.
                statement = f"INSERT OR FAIL INTO stored_events VALUES {','.join(['(?,?,?,?)'] * size)}"
                values = chain.from_iterable(rows[done : done + count])
                cursor.executemany(statement, zip(*[values] * (4 * size), strict=True))
                done += count
        if derived:
            cursor.executemany("INSERT OR REPLACE INTO stored_snapshots VALUES (?,?,?,?)", derived)


class Log(Application[str]):
    """One world's log: a file, or with no path a database in memory."""

    def __init__(self, path: Path | None, *, new: bool = False) -> None:
        """A `new` one is private to its maker. Any other is tethered to its path."""
        self.path = path
        """As it was given, for messages."""
        self.file = path and path.absolute()
        """Where it is, whatever the working folder becomes."""
        if path is None:
            address = f"file:{uuid4().hex}?mode=memory&cache=shared"
        else:
            address = files.uri(path, "mode=rw")
            (world_file.start_world if new else world_file.check_world)(path)
        super().__init__(
            {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": address, "ORIGINATOR_ID_TYPE": "text"}
        )
        self._datastore = cast(SQLiteFactory, self.factory).datastore
        self.derived = SQLiteApplicationRecorder(self._datastore, "stored_snapshots")
        self._turn, self.tether, self._marked = threading.RLock(), None, new
        if path and not new:
            self._datastore.pool = pool = TetheredPool(path)
            self.tether = pool.tether
        else:
            self._datastore.pool = Pool(db_name=address)
        if new:
            self._create_tables()

    def close(self) -> None:
        super().close()
        if self.tether:
            self.tether.close()

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        """Unlike the library's, this ignores the process's environment, which could redirect the log."""
        return Environment(name, env)

    def construct_mapper(self) -> RecordMapper:
        return RecordMapper(self.construct_transcoder())

    def construct_recorder(self) -> TickRecorder:
        return TickRecorder(cast(SQLiteFactory, self.factory).datastore)

    def _create_tables(self) -> None:
        self.execute(
            *world_file.MARKING,  # in memory too, so that a backup of it is a world file
            *cast(TickRecorder, self.recorder).create_table_statements,
            *self.derived.create_table_statements,
            landmarks.CREATE_INDEX,
        )

    def execute(self, *statements: str) -> None:
        with self.writing(), self._datastore.transaction(commit=True) as cursor:
            for statement in statements:
                cursor.execute(statement)

    @contextmanager
    def reading(self) -> Iterator[None]:
        try:
            if self.tether:
                self.tether.check()
            yield
        except ConnectionPoolClosedError:
            raise LetheError(f"{self.path or 'The world'} has been closed. Open it again.") from None
        except IntegrityError as error:
            raise BusyError(f"Another process wrote to {self.path} first. Try again.") from error
        except PersistenceError as error:
            raise files.storage_error(self.path, error.__cause__ or error) from error
        except sqlite3.Error as error:
            raise files.storage_error(self.path, error) from error
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise files.damaged(self.path, f"an event cannot be read: {error}") from error

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Hold the file's write lock. Nest it to read and then append with nobody in between."""
        with self.tether.writing() if self.tether else self._turn, self.reading():
            yield

    def branch_lock(self, stream: str, name: str) -> AbstractContextManager[None]:
        if self.tether is None:
            return nullcontext()
        with self.writing():  # a world that is lost or read-only says so, and gets no lock file
            return world_file.branch_lock(self.tether.file, stream, name)

    def back_up(self, path: Path, *, overwrite: bool) -> None:
        origin = self.tether.file if self.tether else None
        with self.reading(), self._datastore.transaction(commit=False) as cursor:
            backups.back_up(cursor.sqlite_cursor.connection, origin, path, overwrite=overwrite)

    def append(self, rows: Sequence[Row], derived: Sequence[Row] = ()) -> None:
        """All or nothing. A version that is already taken means that another writer got there first."""
        with self.writing():
            if rows and not self._marked:  # an older Lethe must refuse the file from here on
                self.execute(*world_file.MARKING)
                self._marked = True
            cast(TickRecorder, self.recorder).insert_rows(rows, derived)

    def records(self, stream: str, **bounds: Any) -> list[Any]:
        """A stream's records, within the event store's `gt`, `lte`, `desc` and `limit`."""
        with self.reading():
            return [cast(Entry, entry).record for entry in self.events.get(stream, **bounds)]

    def has_any(self, stream: str, after: int) -> bool:
        """Whether a stream goes past this version. It is a quicker way than `records` to learn that it does not."""
        query = "SELECT 1 FROM stored_events WHERE originator_id = ? AND originator_version > ? LIMIT 1"
        return bool(self.select(query, stream, after))

    def indexes(self, topics: Collection[str]) -> bool:
        return bool(topics) and self._landmarks.topics.issuperset(topics)

    @cached_property
    def _landmarks(self) -> landmarks.Index:
        found = self.select("SELECT sql FROM sqlite_master WHERE name = 'landmarks'")
        return landmarks.index_of(found[0][0] if found else "")

    def payloads(
        self, stream: str, low: int, high: int, topics: Collection[str] = (), containing: Collection[str] = ()
    ) -> list[bytes]:
        """Stored events with versions in [low, high): all, or those of some topics that contain one of some texts."""
        found: list[bytes] = []
        for block in self.lines(stream, low, high, topics, containing):
            found += block.split(b"\n")
        return found

    def lines(
        self, stream: str, low: int, high: int, topics: Collection[str] = (), containing: Collection[str] = ()
    ) -> Iterator[bytes]:
        """The same, some thousands at a time, with a newline between each and the next."""
        stranger = re.compile(rf'\n(?!{{"type":"(?:{"|".join(map(re.escape, topics))})")'.encode())
        for page in self.pages(stream, low, high, topics):
            block = b"\n".join(self.whole(page))
            if containing:
                block = _lines_with(containing, block)
            if topics and block and stranger.search(b"\n" + block):
                raise files.damaged(self.path, "an event is stored under the wrong topic")
            if block:
                yield block

    def pages(
        self, stream: str, low: int, high: int, topics: Collection[str] = (), others: Sequence[str] = ()
    ) -> Iterator[Page]:
        """A stream's rows with versions in [low, high), damaged or not. `others` are more columns, in SQL."""
        source, condition = "stored_events", "originator_id = ?"
        if topics:
            condition += f" AND ({' OR '.join(['+topic = ?'] * len(topics))})"
        if self.indexes(topics):
            source += " INDEXED BY landmarks"
            condition = (
                f"originator_id = ? AND topic IN ({', '.join('?' * len(topics))}) AND {self._landmarks.condition}"
            )
        return self._pages(f"{source} WHERE {condition}", (stream, *topics), "originator_version", low, high, others)

    def all_pages(self, others: Sequence[str]) -> Iterator[Page]:
        """Every row that there is now, in the order of writing."""
        return self._pages("stored_events WHERE true", (), "rowid", 1, self.length() + 1, others)

    def _pages(
        self, rows: str, values: Sequence[str], key: str, low: int, high: int, others: Sequence[str]
    ) -> Iterator[Page]:
        named = {f"c{number}": each for number, each in enumerate([PAYLOAD_SQL, *others])}
        query = (
            f"SELECT count(*), max(place), {columns.joining(list(named))} FROM ("
            f"SELECT {key} AS place, {', '.join(f'{each} AS {name}' for name, each in named.items())} "
            f"FROM {rows} AND {key} >= ? AND {key} < ? ORDER BY {key} LIMIT {_ROWS_A_READ})"
        )
        while True:
            [(count, last, *joined)] = self.select(query, *values, low, high)
            if count:
                states, *rest = map(columns.split, joined)
                yield Page(unpacked(states), rest)
            if count < _ROWS_A_READ:
                return
            low = last + 1

    def whole(self, page: Page) -> Sequence[bytes]:
        """Its payloads, if none is damaged."""
        if not all(page.payloads):
            raise files.damaged(self.path, "an event cannot be read")
        return page.payloads

    def select(self, query: str, *values: object) -> list[Any]:
        with self.reading(), self._datastore.get_connection(commit=False) as connection, connection.cursor() as cursor:
            return cursor.execute(query, values).fetchall()

    def length(self) -> int:
        """How many rows the log has, in all its streams."""
        with self.reading():
            return self.recorder.max_notification_id() or 0

    def derived_rows(self, stream: str, **bounds: Any) -> Sequence[StoredEvent]:
        with self.reading():
            return self.derived.select_events(stream, **bounds) if self._has_derived() else []

    def derived_at(self, stream: str, topic: str, versions: Sequence[int]) -> dict[int, bytes]:
        query = (
            "SELECT originator_version, CAST(ifnull(state, '') AS BLOB) FROM stored_snapshots "
            "WHERE originator_id = ? AND topic = ? AND originator_version IN (SELECT value FROM json_each(?))"
        )
        return dict(self.select(query, stream, topic, encode(versions).decode())) if self._has_derived() else {}

    def make_room_for_derived(self) -> None:
        if not self._has_derived():
            self.execute(*self.derived.create_table_statements)

    def _has_derived(self) -> bool:
        """Snapshots and readings may have been deleted, table and all."""
        return bool(self.select("SELECT 1 FROM sqlite_master WHERE name = 'stored_snapshots'"))


def _lines_with(texts: Collection[str], block: bytes) -> bytes:
    found: dict[int, bytes] = {}
    for text in map(str.encode, texts):
        end = -1
        while (at := block.find(text, end + 1)) >= 0:
            start, end = block.rfind(b"\n", 0, at) + 1, block.find(b"\n", at)
            if end < 0:
                end = len(block)
            found[start] = block[start:end]
    return b"\n".join([found[start] for start in sorted(found)])
