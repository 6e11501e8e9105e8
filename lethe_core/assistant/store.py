"""The store's file: making it, sharing it between threads and processes, and purging it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from lethe_core.errors import StorageError
from lethe_core.files import check_marks, write_lock
from lethe_core.files.backups import back_up
from lethe_core.files.connections import WRITE, connect
from lethe_core.files.drafts import drafting, land
from lethe_core.files.faults import translated
from lethe_core.files.names import real
from lethe_core.files.tether import Tether
from lethe_core.paths import user_path

APPLICATION_ID = int.from_bytes(b"LETM")
FORMAT_VERSION = 1
BUSY_SECONDS = 5


def refuse_if_foreign(path: Path) -> None:
    with translated(path):
        if not is_blank(path):
            check_store(path, "and was left as it is. Set LETHE_MEMORY_DB to another")


def check_store(path: Path, advice: str) -> None:
    check_marks(path, APPLICATION_ID, FORMAT_VERSION, StorageError(f"{path} is not a Lethe memory store, {advice}."))


def is_blank(path: Path) -> bool:
    return not path.exists() or (path.is_file() and not path.stat().st_size)


class Store:
    def __init__(self, path: Path, projections: str) -> None:
        """A missing store is made, with the tables that the script `projections` defines beside its own."""
        self.path = real(user_path(path))
        self._is_in_use = False
        """Whether a transaction is open. The connection cannot be asked, as it is closed if the file is moved."""
        with translated(self.path):
            refuse_if_foreign(self.path)
            if is_blank(self.path):
                self._create(projections)
            self._tether = Tether(self.path, "events", lambda: self.db.close())
            self.db = connect(self.path, self._tether.mode, BUSY_SECONDS)
            self.db.executescript(
                "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
                "PRAGMA cache_size = -32000; PRAGMA journal_size_limit = 8000000"
            )

    def _create(self, projections: str) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with write_lock(self.path), drafting(self.path) as draft:
            if not is_blank(self.path):  # another process has just made it
                return
            draft.touch(mode=0o600)
            with closing(connect(draft, WRITE)) as db:
                db.executescript(
                    f"PRAGMA journal_mode = OFF; BEGIN; PRAGMA application_id = {APPLICATION_ID};"
                    f"PRAGMA user_version = {FORMAT_VERSION};"
                    f"{files(__package__).joinpath('log.sql').read_text('utf-8')}"
                    f"{projections} COMMIT; PRAGMA journal_mode = WAL"
                )
            land(draft, self.path)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """One unchanging view of the store. Inside another, or inside `writing`, it is that one's."""
        with self._tether.turn:
            if self._is_in_use:
                yield
                return
            self._tether.check()
            with self._transaction("BEGIN"):
                yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing, and durable when it returns."""
        with self._tether.writing(), self._transaction("BEGIN IMMEDIATE"):
            yield

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with translated(self.path), self.db:
            self.db.execute(begin)
            self._is_in_use = True
            try:
                yield
            finally:
                self._is_in_use = False

    def back_up(self, path: Path, *, overwrite: bool) -> None:
        with self.reading():
            back_up(self.db, self.path, path, overwrite=overwrite)

    def needs_purge(self) -> bool:
        with self.reading():
            return self.db.execute("SELECT 1 FROM unpurged").fetchone() is not None

    def purge(self) -> bool:
        """Rewrite the file without what was erased. False if a reader elsewhere is holding on to the old pages.

        `secure_delete` alone is not enough: when SQLite rebalances a page, it leaves copies of rows in the gaps.
        """
        with self._tether.writing(), translated(self.path):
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
        with self._tether.turn:
            self.db.close()
            self._tether.close()
