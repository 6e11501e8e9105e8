import random

import pytest

from tests.faults.kills import VICTIMS


@pytest.mark.parametrize("victim", VICTIMS)
def test_a_kill_loses_nothing_that_was_committed_or_acknowledged(tmp_path, victim):
    assert victim(tmp_path, random.Random(1))
