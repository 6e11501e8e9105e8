"""Where a study's jobs are run: here, in a pool of processes, or on a Dask cluster."""

from collections.abc import Callable, Generator, Mapping
from concurrent.futures import BrokenExecutor, as_completed
from contextlib import closing, suppress

from lethe_api.experiments.pool import processes
from lethe_api.experiments.study.jobs import Job, Unmeasured, attempt
from lethe_core.errors import LetheError
from lethe_core.plugins.shipping import shipped

CONNECT_SECONDS = 10
MOST_UNMEASURED = 5

Finished = Generator[tuple[str, bytes | str], None, None]
"""Each job's key as it finishes, and what `attempt` gave."""


def on_this_machine(jobs: Mapping[str, Job], count: int) -> Finished:
    if min(count, len(jobs)) <= 1:
        return _while_measures_hold((key, attempt(job)) for key, job in jobs.items())
    return _while_measures_hold(_in_a_pool(jobs, count))


def on_a_cluster(jobs: Mapping[str, Job], scheduler: str) -> Finished:
    return _while_measures_hold(_on_a_cluster(jobs, scheduler))


def _while_measures_hold(finished: Finished) -> Finished:
    """Mending a measure runs every world again, so one that often fails must not be let run on."""
    failed = 0
    with closing(finished):
        for done, (key, outcome) in enumerate(finished, 1):
            failed += isinstance(outcome, Unmeasured)
            if isinstance(outcome, Unmeasured) and failed >= MOST_UNMEASURED and 4 * failed >= done:
                raise LetheError(
                    f"A measure failed in {failed} of the first {done} worlds, so no more were run. {outcome}"
                )
            yield key, outcome


def _with_code(jobs: Mapping[str, Job]) -> Callable[[Job], bytes | str]:
    return shipped(attempt, sorted({name for job in jobs.values() for name in job.code}))


def _in_a_pool(jobs: Mapping[str, Job], count: int) -> Finished:
    futures, lost, work = {}, dict(jobs), _with_code(jobs)
    with processes(min(count, len(jobs))) as pool:
        with suppress(BrokenExecutor):  # a worker may die before the last job is handed over
            for key, job in jobs.items():
                futures[pool.submit(work, job)] = key
        for future in as_completed(futures):
            key = futures.pop(future)
            with suppress(BrokenExecutor):
                yield key, future.result()
                del lost[key]
    yield from _after_a_crash(lost, count)


def _after_a_crash(jobs: dict[str, Job], count: int) -> Finished:
    """A worker that dies takes every waiting job with it. Those in hand are tried alone, to find the cause."""
    work = _with_code(jobs)
    for key in list(jobs)[:count]:
        with processes(1) as pool:
            try:
                yield key, pool.submit(work, jobs.pop(key)).result()
            except BrokenExecutor:
                yield key, "Its process died, perhaps for want of memory."
    if jobs:
        yield from _in_a_pool(jobs, count)  # even one: it may be the cause, and must not take this process too


def _on_a_cluster(jobs: Mapping[str, Job], scheduler: str) -> Finished:
    try:
        import distributed
    except ImportError:
        raise LetheError("--scheduler needs Dask. Install Lethe with its `cluster` extra.") from None
    try:
        client = distributed.Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LetheError(f"Cannot reach a Dask scheduler at {scheduler}: {error}") from error
    with client:
        work = _with_code(jobs)
        futures = {client.submit(work, job, pure=False): key for key, job in jobs.items()}
        for future in distributed.as_completed(list(futures), loop=client.loop):
            try:
                outcome = future.result()
            except Exception as error:  # a worker that died, or has no Lethe
                outcome = f"The cluster could not run it: {error!r}"
            yield futures.pop(future), outcome
