"""The names under which users' steps looked for a story, and found none.

A step cannot tell a mistyped name from a story that is still to come, so whoever runs the days judges afterwards.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_missed: ContextVar[set[str] | None] = ContextVar("missed", default=None)


def miss(name: str) -> None:
    if (missed := _missed.get()) is not None:
        missed.add(name)


@contextmanager
def misses() -> Iterator[set[str]]:
    """Only the outermost hears of them, since it knows the most."""
    heard: set[str] = set()
    token = _missed.set(heard if _missed.get() is None else _missed.get())
    try:
        yield heard
    finally:
        _missed.reset(token)
