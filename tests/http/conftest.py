from itertools import count

import pytest

from lethe_api import World
from tests.served import Served

_numbers = count()


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """The default run, paused at day 120. Read it; to change something, use `own`."""
    path = tmp_path_factory.mktemp("served") / "world.lethe"
    with World.create(path) as world:
        world.run(120)
    with Served(path, "--paused") as running:
        yield running
    assert "Traceback" not in running.log


@pytest.fixture
def own(served):
    """The id of a new Grain Thief on that server, for this test alone."""
    name = served.post("worlds", {"name": f"own{next(_numbers)}"})["id"]
    yield name
    for branch in served.get("branches", world=name):
        served.post("clock", {"running": False}, world=name, branch=branch["name"])
