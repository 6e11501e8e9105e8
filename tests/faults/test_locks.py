from pathlib import Path

import pytest

from lethe_core.errors import BusyError
from lethe_core.files.locks import BriefLock, Lock


@pytest.mark.parametrize("first", [Lock, BriefLock])
@pytest.mark.parametrize("second", [Lock, BriefLock])
def test_either_kind_of_lock_keeps_out_either_until_it_is_released(first, second):
    holder, other = (kind(Path("world.lethe"), "write", 0, "Taken.") for kind in (first, second))
    for _ in range(2):  # with no file yet, and then with one
        with holder, pytest.raises(BusyError, match="Taken"), other:
            pass
        with other:
            pass
