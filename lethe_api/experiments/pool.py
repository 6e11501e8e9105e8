"""Worker processes that never outlive the one that started them."""

import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context, parent_process


@contextmanager
def processes(count: int) -> Iterator[Executor]:
    """Spawned, not forked: a child must not inherit open SQLite connections. Unfinished work is dropped on exit."""
    pool = ProcessPoolExecutor(count, get_context("spawn"), _follow_parent)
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
