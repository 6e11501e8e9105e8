"""Python's cycle collector, which walks everything that is alive whenever much has been allocated."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that builds a great deal that will last and has no cycles, such as a village or a library's types."""
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
