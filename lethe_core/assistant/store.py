"""The store's file: making it, sharing it between threads and processes, and purging it."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from lethe_core.errors import StorageError
from lethe_core.files import beside, check_marks, storage_error, write_lock
from lethe_core.paths import user_path

APPLICATION_ID = int.from_bytes(b"LETM")
FORMAT_VERSION = 1
BUSY_SECONDS = 5


def refuse_if_foreign(path: Path) -> None:
    try:
        if not _is_blank(path):
            foreign = f"{path} is not a Lethe memory store, and was left as it is. Set LETHE_MEMORY_DB to another."
            check_marks(path, APPLICATION_ID, FORMAT_VERSION, StorageError(foreign))
    except OSError as error:
        raise storage_error(path, error) from error


def _is_blank(path: Path) -> bool:
    return not path.exists() or (path.is_file() and not path.stat().st_size)


class Store:
    def __init__(self, path: Path, projections: str) -> None:
        """A missing store is made, with the tables that the script `projections` defines beside its own."""
        self.path = Path(os.path.realpath(user_path(path)))  # so that every process takes the same lock
        self._turn = threading.RLock()
        self._write_lock = write_lock(self.path)
        with self._translated():
            refuse_if_foreign(self.path)
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self._write_lock:
                if _is_blank(self.path):
                    self._create(projections)
                self.db = sqlite3.connect(
                    self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
                )
                self.db.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
                    "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -32000; PRAGMA journal_size_limit = 8000000"
                )

    def _create(self, projections: str) -> None:
        draft = beside(self.path, "draft")
        for stale in (draft, beside(self.path, "wal"), beside(self.path, "shm")):
            stale.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(draft)) as db:
            db.executescript(
                f"PRAGMA journal_mode = OFF; BEGIN; PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {FORMAT_VERSION}; {files(__package__).joinpath('log.sql').read_text('utf-8')}"
                f"{projections} COMMIT; PRAGMA journal_mode = WAL"
            )
        draft.replace(self.path)

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, OSError) as error:
            raise storage_error(self.path, error) from error

    @contextmanager
    def reading(self) -> Iterator[None]:
        """One unchanging view of the store."""
        with self._turn, self._transaction("BEGIN"):
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing, and durable when it returns."""
        with self._turn, self._write_lock, self._transaction("BEGIN IMMEDIATE"):
            yield

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with self._translated(), self.db:
            self.db.execute(begin)
            yield

    def needs_purge(self) -> bool:
        with self.reading():
            return self.db.execute("SELECT 1 FROM unpurged").fetchone() is not None

    def purge(self) -> bool:
        """Rewrite the file without what was erased. False if a reader elsewhere is holding on to the old pages.

        `secure_delete` alone is not enough: when SQLite rebalances a page, it leaves copies of rows in the gaps.
        """
        with self._turn, self._write_lock, self._translated():
            if not self._checkpoint():  # or else each attempt would add a copy of the store to the log
                return False
            self.db.execute("VACUUM")
            if not self._checkpoint():
                return False
            self.db.execute("DELETE FROM unpurged")
            return True

    def _checkpoint(self) -> bool:
        blocked, *_ = self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return not blocked

    def close(self) -> None:
        with self._turn, self._write_lock:  # closing may checkpoint
            self.db.close()
