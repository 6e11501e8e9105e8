"""Small worlds for tests."""

import sys
import time
from pathlib import Path

from lethe_api import World

LETHE = [sys.executable, "-m", "lethe_api"]
SALTMARSH = Path(__file__).parent / "scenarios" / "saltmarsh.yaml"

QUIET = {"happenings.rate": 0, "generations.enabled": False}
"""Nothing happens but what a test brings about."""

ALONE = QUIET | {"social.meeting_frequency": 0}
"""And nobody talks."""

MEEK = {"lies.enabled": False, "inquiry.enabled": False}
"""Nobody lies, answers a charge or looks into anything."""

TRIO = {"villagers": ["Ann", "Ben", "Cy"], "places": ["the yard"], "matters": ["the bread"]}


def world_of(scenario=TRIO, ticks=0, seed=1, params=None, **keys):
    """A world in memory. `keys` are added to the scenario."""
    base = scenario if isinstance(scenario, dict) else {"extends": str(scenario)}
    world = World.create(None, base | keys if keys else scenario, seed=seed, params=params)
    world.run(ticks)
    return world


def logged(world, *types, **fields):
    """The events of these types whose fields have these values."""
    return [e for e in world.events(*types) if all(getattr(e, name) == value for name, value in fields.items())]


def belief(world, name, cause, polarity="affirm", at=None):
    """The villager's confidence that this cause is behind some trouble."""
    beliefs = world.villager(name, at=at).beliefs
    return max((b.confidence for b in beliefs if (b.claim.cause, b.claim.polarity) == (cause, polarity)), default=0)


def wait_for_tick(path, tick):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        if Path(path).exists():
            with World.open(path) as world:
                if world.tick >= tick:
                    return
        time.sleep(0.1)
    raise TimeoutError


def modelled(ticks=0, mind="openai/test", scenario="grain-thief", path=None, seed=1, **params):
    """A world whose mind is a model. Use it with the `server` fixture. `a__b=1` sets the parameter a.b.

    The model takes the routine too, unless told otherwise, so that every day makes calls.
    """
    changes = {name.replace("__", "."): value for name, value in params.items()}
    params = {"embedder": "hashed", "mind.routine": ""} | changes
    world = World.create(path, scenario, seed=seed, mind=mind, params=params)
    world.run(ticks)
    return world
