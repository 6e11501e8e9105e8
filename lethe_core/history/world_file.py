"""What marks a file as a world, and the lock that gives each of its branches one writer."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from lethe_core import files
from lethe_core.errors import NotFoundError, StorageError
from lethe_core.files import Lock, check_marks
from lethe_core.files.connections import connect
from lethe_core.files.faults import translated
from lethe_core.history.records import FORMAT_VERSION

APPLICATION_ID = int.from_bytes(b"LETH")
PAGE_BYTES = 16_384
"""Four times SQLite's usual, which wastes less at the end of each page and takes fewer writes."""
MARKING = (f"PRAGMA application_id = {APPLICATION_ID}", f"PRAGMA user_version = {FORMAT_VERSION}")


def start_world(path: Path) -> None:
    """An empty database that is marked as Lethe's."""
    with translated(path), closing(connect(path, "mode=rwc")) as connection:
        for statement in (f"PRAGMA page_size = {PAGE_BYTES}", *MARKING, "PRAGMA journal_mode = WAL"):
            connection.execute(statement)


def check_world(path: Path, advice: str = "and was left as it is. Name another with --world") -> None:
    """Refuse anything but a whole world of a known format. eventsourcing would convert any SQLite file."""
    if not path.exists():
        raise NotFoundError(f"There is no world at {path}. Found one with `lethe run`, or name one with --world.")
    foreign = StorageError(f"{path} is not a Lethe world, {advice}.")
    check_marks(path, APPLICATION_ID, FORMAT_VERSION, foreign)


@contextmanager
def creating(path: Path) -> Iterator[Path]:
    """A draft of a new world. It is refused if the world that had this name is still running, and so locks it."""
    refusal = f"Another process is still running the world that was at {path}. Stop it, or name another file."
    if not path.exists() and (main := Lock(path, "b0", 0, refusal)).file.exists():
        with main:
            pass
    with files.creating(path) as draft:
        yield draft


def branch_lock(path: Path, stream: str, name: str) -> Lock:
    refusal = f"Another process is running branch '{name}' of {path}. Wait for it, stop it, or fork a branch."
    return Lock(path, stream, 0, refusal)
