"""Locks on empty files beside a database."""

import os
import sys
from contextlib import suppress
from io import FileIO
from pathlib import Path

from filelock import FileLock, Timeout

from lethe_core.errors import BusyError
from lethe_core.files.faults import storage_error
from lethe_core.files.names import beside, real

if sys.platform != "win32":
    import fcntl

WRITE_WAIT_SECONDS = 120


class Lock:
    """Its holder may take it again; a crash releases it."""

    def __init__(self, path: Path, name: str, wait_seconds: float, refusal: str) -> None:
        self.file = beside(real(path), f"{name}.lock")
        self._path, self._refusal = path, refusal
        self._lock = FileLock(self.file, timeout=wait_seconds)

    def __enter__(self) -> None:
        try:
            self._lock.acquire(poll_interval=0.002)
        except Timeout:
            raise BusyError(self._refusal) from None
        except OSError as error:
            raise storage_error(self._path, error) from error

    def __exit__(self, *_: object) -> None:
        self._lock.release()


class BriefLock(Lock):
    """For one that is taken on every tick, where filelock's bookkeeping would cost as much as a small village's day.

    If its file is there and free, this takes the very lock that filelock would. It cannot be taken again by its holder.
    """

    _held: FileIO | None = None

    def __enter__(self) -> None:
        if held := _locked_at_once(self.file):
            self._held = held
        else:
            super().__enter__()

    def __exit__(self, *_: object) -> None:
        held, self._held = self._held, None
        if held is None:
            super().__exit__()
        elif sys.platform != "win32":
            with held:
                fcntl.flock(held, fcntl.LOCK_UN)  # closing is not enough, if a child process has been forked since


def _locked_at_once(path: Path) -> FileIO | None:
    if sys.platform != "win32":
        with suppress(OSError):
            file = FileIO(path, "r+")
            with suppress(OSError):
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                if os.fstat(file.fileno()).st_nlink:  # or it was deleted meanwhile, and keeps nobody out
                    return file
            file.close()
    return None


def write_lock(path: Path, wait_seconds: float = WRITE_WAIT_SECONDS) -> Lock:
    """Held around every write: SQLite before 3.51.3 can lose a commit that races another's checkpoint."""
    return BriefLock(path, "write", wait_seconds, f"{path} has been locked for too long by another process.")
