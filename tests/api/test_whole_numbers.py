"""A tick, a day, a count or a seed is a whole number, whichever way it comes."""

import inspect

import numpy as np
import pytest

from lethe_api import AssistantMemory, LetheError, World, reproduce, run_study
from lethe_api.game.players import PlayersWorld
from lethe_api.mcp.village_tools import village_tools
from tests.worlds import TRIO, world_of

NOT_WHOLE = [0.5, True, False, np.True_, float("nan"), float("inf"), "3", np.float32(1.5), [1]]
METHODS = (
    each for kind in (World, PlayersWorld, AssistantMemory) for each in inspect.getmembers(kind, inspect.isroutine)
)
COUNTS = [
    pytest.param(function, each.name, id=f"{function.__qualname__}-{each.name}")
    for function in (*(function for name, function in METHODS if not name.startswith("_")), run_study, reproduce)
    for each in inspect.signature(function).parameters.values()
    if str(each.annotation) in ("<class 'int'>", "int", "int | None")
]


@pytest.mark.parametrize(("function", "name"), COUNTS)
def test_every_count_is_checked_before_anything_is_done(function, name):
    for value in NOT_WHOLE:
        with pytest.raises(LetheError, match=f"`{name}` should be a whole number, not "):
            function(**{name: value})


def test_half_a_day_is_never_run_or_queued():
    world = world_of()
    for act in (
        lambda: world.run(0.5),
        lambda: world.whisper("Ann", "Hush.", tick=True),
        lambda: world.intervene({"kind": "scarcity", "resource": "bread", "days": True}),
        lambda: world.fork("other", params={"memory.capacity": True}),
        lambda: village_tools(lambda _: world)["village_run"].call({"ticks": True}),
        lambda: village_tools(lambda _: world)["village_run"].call({"ticks": 1.5}),
    ):
        with pytest.raises(LetheError, match=r"whole number|valid integer"):
            act()
    assert (world.tick, world.pending()) == (0, [])


@pytest.mark.parametrize("three", [3.0, np.int64(3), np.float64(3), np.uint8(3)])
def test_a_whole_number_of_any_type_will_do(three):
    world = World.create(None, TRIO, seed=three)
    assert world.run(three).digest == world_of(ticks=3, seed=3).digest
    assert type(world.show(at=three).tick) is int
