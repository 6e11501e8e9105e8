"""Opening assistant memory for a command. Only one that succeeds in storing something makes a store."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from lethe_api.cli.terminal import warn
from lethe_core.errors import NotFoundError

if TYPE_CHECKING:
    from lethe_api.assistant.memory import AssistantMemory


def store_path() -> Path:
    from lethe_core.assistant.settings import Settings

    return Settings.from_environment().path


def has_store() -> bool:
    from lethe_core.assistant.store import is_blank
    from lethe_core.files.faults import translated

    with translated(path := store_path()):
        return not is_blank(path)


def existing(*, embedder: bool | None = None) -> "AssistantMemory":
    from lethe_api.assistant.memory import AssistantMemory

    if not has_store():
        raise NotFoundError(f"There is no store at {store_path()}. LETHE_MEMORY_DB names another.")
    return AssistantMemory(embedder=embedder)


@contextmanager
def existing_or_empty() -> Iterator["AssistantMemory"]:
    is_there = has_store()
    with existing() if is_there else _stand_in() as memory:
        yield memory
    if not is_there:
        warn(f"There is no store at {store_path()} yet.")


def made_for(rehearsal: Callable[["AssistantMemory"], object]) -> "AssistantMemory":
    """If there is no store yet, `rehearsal` is run on an empty one that is thrown away, and may refuse the command."""
    from lethe_api.assistant.memory import AssistantMemory

    if not has_store():
        with _stand_in(embedder=False) as memory:
            rehearsal(memory)
    return AssistantMemory()


@contextmanager
def _stand_in(*, embedder: bool | None = None) -> Iterator["AssistantMemory"]:
    from lethe_api.assistant.memory import AssistantMemory

    with TemporaryDirectory() as folder, AssistantMemory(Path(folder, "empty.db"), embedder=embedder) as memory:
        yield memory
