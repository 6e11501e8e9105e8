"""The folder beside a world, in which readers keep what they have worked out.

Nothing here is locked, so a reader holds up no writer. A file appears whole or not at all, and can always be deleted.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from lethe_core import files


def folder_of(world: Path) -> Path:
    return files.beside(world, "tables")


def keep(file: Path, write: Callable[[BinaryIO], object]) -> bool:
    """Whether it could be written. If not, its contents are only worked out again."""
    draft = file.with_name(f".{uuid4().hex}")
    try:
        file.parent.mkdir(exist_ok=True)
        with draft.open("wb") as sink:
            write(sink)
        draft.replace(file)
    except OSError:
        return False
    finally:
        with suppress(OSError):
            draft.unlink()
    return True
