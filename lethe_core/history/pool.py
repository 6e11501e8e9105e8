"""A log's connections. A world file's all reach the file that was opened, whatever comes to have its name."""

import sqlite3
from pathlib import Path

from eventsourcing.sqlite import SQLITE3_DEFAULT_LOCK_TIMEOUT, SQLiteConnection, SQLiteConnectionPool

from lethe_core.files import uri
from lethe_core.files.faults import MovedError
from lethe_core.files.tether import Tether


class Pool(SQLiteConnectionPool):
    def _create_connection(self) -> SQLiteConnection:
        """The library's own would keep only one compiled statement."""
        connection = sqlite3.connect(
            self.db_name, timeout=SQLITE3_DEFAULT_LOCK_TIMEOUT, isolation_level=None, check_same_thread=False, uri=True
        )
        connection.row_factory = sqlite3.Row
        return SQLiteConnection(connection, self.max_age)


class TetheredPool(Pool):
    def __init__(self, path: Path) -> None:
        super().__init__(db_name="")
        self.tether = Tether(path, "stored_events", self._retire)
        self.db_name = uri(self.tether.file, self.tether.mode)

    def _create_connection(self) -> SQLiteConnection:
        connection = super()._create_connection()
        try:
            with connection.transaction(commit=False) as cursor:
                cursor.execute("PRAGMA user_version")  # SQLite opens the write-ahead log on the first read
            if not self.tether.is_in_place():
                raise MovedError(f"{self.tether.path} was moved, deleted or replaced while it was in use.")
        except BaseException:
            connection.close()
            raise
        return connection

    def _retire(self) -> None:
        """Unlike `close`, this leaves a connection that another thread is using to be closed when it comes back."""
        with self._put_condition:
            self.pool_size = 0
            while self._pool:
                self._pool.pop().close()
