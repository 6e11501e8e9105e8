from random import Random

import pytest
from eventsourcing.persistence import StoredEvent

from lethe_api import World
from lethe_core.history import snapshots
from lethe_core.history.records import encode


@pytest.fixture
def village(monkeypatch):
    monkeypatch.setattr(snapshots, "_VILLAGERS_A_PART", 2)
    with World.create(None) as world:
        world.run(3)
        return world._branch.state(3)


def test_a_town_of_many_parts_comes_back_whole_and_in_order(village):
    stored = StoredEvent(*snapshots.take("b0", village))
    assert encode(snapshots.restore(stored)) == encode(village)
    assert snapshots.holds(stored, village)
    village.villagers.popitem()
    assert not snapshots.holds(stored, village)


def test_a_damaged_or_outdated_snapshot_is_never_misread(village):
    stream, tick, topic, state = snapshots.take("b0", village)
    assert snapshots.restore(StoredEvent(stream, tick, "village.1", state)) is None
    chance = Random(1)
    for at in [*range(20), *chance.sample(range(len(state)), 50)]:
        for spoilt in (state[:at], state[:at] + bytes([state[at] ^ 1 << chance.randrange(8)]) + state[at + 1 :]):
            stored = StoredEvent(stream, tick, topic, spoilt)
            assert snapshots.holds(stored, village) == (snapshots.restore(stored) is not None)
