"""What marks a file as a world, and the lock that gives each of its branches one writer."""

import sqlite3
from contextlib import closing
from pathlib import Path

from lethe_core.errors import NotFoundError, StorageError
from lethe_core.files import Lock, check_marks, storage_error, uri
from lethe_core.history.records import FORMAT_VERSION

APPLICATION_ID = int.from_bytes(b"LETH")
PAGE_BYTES = 16_384
"""Four times SQLite's usual, which wastes less at the end of each page and takes fewer writes."""


def start_world(path: Path) -> None:
    """An empty database that is marked as Lethe's."""
    marks = {"page_size": PAGE_BYTES, "application_id": APPLICATION_ID, "user_version": FORMAT_VERSION}
    try:
        with closing(sqlite3.connect(uri(path, "mode=rwc"), uri=True)) as connection:
            for name, value in marks.items():
                connection.execute(f"PRAGMA {name} = {value}")
    except sqlite3.Error as error:
        raise storage_error(path, error) from error


def check_world(path: Path) -> None:
    """Refuse anything but a whole world of a known format. eventsourcing would convert any SQLite file."""
    if not path.exists():
        raise NotFoundError(f"There is no world at {path}. Found one with `lethe run`, or name one with --world.")
    foreign = StorageError(f"{path} is not a Lethe world, and was left as it is. Name another with --world.")
    check_marks(path, APPLICATION_ID, FORMAT_VERSION, foreign)


def branch_lock(path: Path, stream: str, name: str) -> Lock:
    refusal = f"Another process is running branch '{name}' of {path}. Wait for it, stop it, or fork a branch."
    return Lock(path, stream, 0, refusal)
