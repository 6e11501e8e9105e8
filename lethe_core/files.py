"""Lethe's SQLite files: recognising one without touching it, creating it whole, and locking it."""

import glob
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from lethe_core.errors import BusyError, LetheError, StorageError

WRITE_WAIT_SECONDS = 120


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(f"{path.name}-{suffix}")


def uri(path: Path, options: str) -> str:
    return f"{path.absolute().as_uri()}?{options}"


def check_marks(path: Path, application_id: int, newest: int, foreign: StorageError) -> None:
    """Raise `foreign` unless the file is a database with this id, and refuse one that is too new or cut off."""
    if not path.is_file():
        raise foreign
    # An immutable connection makes no side files, but it cannot see a write-ahead log.
    at_rest = not beside(path, "wal").exists()
    try:
        with closing(sqlite3.connect(uri(path, "immutable=1" if at_rest else "mode=ro"), uri=True)) as connection:
            owner, version, page_size = (
                connection.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("application_id", "user_version", "page_size")
            )
            connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    except sqlite3.Error as error:
        raise foreign if error.sqlite_errorname == "SQLITE_NOTADB" else storage_error(path, error) from error
    if owner != application_id:
        raise foreign
    if version > newest:
        raise StorageError(f"{path} is in format {version}, newer than this Lethe's {newest}. Upgrade Lethe.")
    if at_rest and path.stat().st_size % page_size:
        raise damaged(path, "it ends in the middle of a page")


def damaged(path: Path | None, how: object) -> StorageError:
    return StorageError(f"{path or 'The world'} is cut off or damaged ({how}). Restore it from a copy or an export.")


def storage_error(path: Path | None, error: BaseException) -> StorageError:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return damaged(path, error)
    reason = getattr(error, "strerror", None) or error
    return StorageError(
        f"Cannot use {path}: {reason}. Check that the disk has room and that the file and its folder can be "
        "written. All that was finished is kept."
    )


class Lock:
    """A lock on a file beside the database. Its holder may take it again; a crash releases it."""

    def __init__(self, path: Path, name: str, wait_seconds: float, refusal: str) -> None:
        self._path, self._refusal = path, refusal
        self._lock = FileLock(beside(path, f"{name}.lock"), timeout=wait_seconds)

    def __enter__(self) -> None:
        try:
            self._lock.acquire(poll_interval=0.002)
        except Timeout:
            raise BusyError(self._refusal) from None
        except OSError as error:
            raise storage_error(self._path, error) from error

    def __exit__(self, *_: object) -> None:
        self._lock.release()


def write_lock(path: Path) -> Lock:
    """Held around every write: SQLite before 3.51.3 can lose a commit that races another's checkpoint."""
    return Lock(path, "write", WRITE_WAIT_SECONDS, f"{path} has been locked for too long by another process.")


@contextmanager
def creating(path: Path) -> Iterator[Path]:
    """A draft that becomes `path` only once it is whole, so a kill never leaves half a world."""
    if not path.absolute().parent.is_dir():
        raise LetheError(f"There is no folder {path.parent}. Make it first, or name another file.")
    _refuse_to_replace(path)
    draft = beside(path, f"draft{os.getpid()}")
    _sweep_drafts(path)
    try:
        with _drafting(draft):
            yield draft
            with write_lock(path):
                _refuse_to_replace(path)
                for stale in ("wal", "shm"):  # SQLite would replay a deleted world's log into the new one
                    beside(path, stale).unlink(missing_ok=True)
                draft.replace(path)
    except StorageError as error:
        raise StorageError(str(error).replace(draft.name, path.name)) from error
    finally:
        _discard(draft)


def _drafting(draft: Path) -> Lock:
    return Lock(draft, "maker", 0, f"Another thread is making {draft.name.rpartition('-')[0]}.")


def _sweep_drafts(path: Path) -> None:
    """Those whose makers were killed."""
    for lock in path.absolute().parent.glob(f"{glob.escape(path.name)}-draft*-maker.lock"):
        draft = lock.with_name(lock.name.removesuffix("-maker.lock"))
        with suppress(LetheError):
            with _drafting(draft):
                pass
            _discard(draft)


def _discard(draft: Path) -> None:
    for leftover in (draft, *(beside(draft, each) for each in ("wal", "shm", "journal", "write.lock", "maker.lock"))):
        with suppress(OSError):
            leftover.unlink()


def _refuse_to_replace(path: Path) -> None:
    if path.exists():
        raise LetheError(f"{path} already exists. Name another file, or delete it first.")


def write_private(path: Path, content: bytes) -> None:
    """Whole or not at all, and for its owner's eyes only."""
    draft = beside(path, f"draft{os.getpid()}")
    try:
        draft.touch(mode=0o600)
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        raise storage_error(path, error) from error
    finally:
        draft.unlink(missing_ok=True)
