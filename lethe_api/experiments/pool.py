"""Worker processes that never outlive the one that started them."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import parent_process
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType

_starting = threading.Lock()


class _Worker(SpawnProcess):
    def start(self) -> None:
        """Python would run the user's script again in it. That is not needed, as their rules come with the work."""
        with _starting:
            main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
            try:
                super().start()
            finally:
                sys.modules["__main__"] = main


class _Spawning(SpawnContext):
    Process = _Worker


@contextmanager
def processes(count: int) -> Iterator[Executor]:
    """Spawned, not forked: a child must not inherit open SQLite connections. Unfinished work is dropped on exit.

    The work must be a function of a module that can be imported, and so not of `__main__`.
    """
    pool = ProcessPoolExecutor(count, _Spawning(), _follow_parent)
    try:
        yield pool
    except BaseException:
        for worker in pool._processes.values():  # Python has no public way to do this before 3.14
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    def exit_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to act on
    threading.Thread(target=exit_with_parent, daemon=True).start()
