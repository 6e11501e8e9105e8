"""A worker that dies, as one does when memory runs out."""

import os

import pytest

from lethe_api import LetheError
from lethe_api.experiments.study import workers
from lethe_api.experiments.trials import run_all


class Fatal:
    """Ends the process that unpickles it."""

    code = ()

    def __reduce__(self):
        return os._exit, (1,)


def test_a_job_that_kills_its_worker_is_never_tried_in_the_studys_own_process():
    outcomes = dict(workers.on_this_machine(dict.fromkeys("abc", Fatal()), 2))
    assert outcomes == dict.fromkeys("abc", "Its process died, perhaps for want of memory.")


def test_a_what_if_says_that_a_worker_died():
    with pytest.raises(LetheError, match=r"died.*--jobs 1"):
        run_all(repr, [Fatal(), Fatal()], 2, None)
