from datetime import UTC, datetime

import pytest

from lethe_api import AssistantMemory, LetheError


def strength(memory, stored):
    return memory.get_context(stored.id).nodes[0].strength


def found(memory, query, **options):
    return [card.summary for card in memory.recall(query, **options).memories]


def moment(clock):
    return datetime.fromtimestamp(clock(), UTC)


def test_strength_halves_in_thirty_days_however_often_it_is_looked_at(memory, clock):
    tea = memory.remember("Sam likes tea")
    for _ in range(30):
        clock.wait(1)
        memory.export(), memory.stats(), memory.list_recent(), memory.browse("tea"), memory.active_context()

    assert strength(memory, tea) == 0.5
    clock.wait(30)
    assert strength(memory, tea) == 0.25


def test_the_half_life_can_be_set(store, clock, monkeypatch):
    monkeypatch.setenv("LETHE_HALF_LIFE_DAYS", " 7 ")
    with AssistantMemory(store, embedder=False, clock=clock) as memory:
        tea = memory.remember("Sam likes tea")
        clock.wait(7)
        assert strength(memory, tea) == 0.5


@pytest.mark.parametrize("days", ["0", "-3", "soon", "nan", "inf"])
def test_a_half_life_that_is_not_a_positive_number_is_refused(store, monkeypatch, days):
    monkeypatch.setenv("LETHE_HALF_LIFE_DAYS", days)
    with pytest.raises(LetheError, match="LETHE_HALF_LIFE_DAYS"):
        AssistantMemory(store)
    assert not store.exists()


def test_retrieval_adds_one_up_to_ten_and_only_to_matches(memory, clock):
    tea, dog = memory.remember("Sam likes tea"), memory.remember("Rex is a dog")
    clock.wait(30)
    memory.recall("tea")
    assert (strength(memory, tea), strength(memory, dog)) == (1.5, 0.5)

    for _ in range(12):
        memory.recall("tea")
    assert strength(memory, tea) == 10


def test_a_pin_holds_and_decay_starts_afresh_when_it_is_lifted(memory, clock):
    nuts = memory.remember("Sam is allergic to walnuts")
    clock.wait(30)
    memory.pin(nuts.id)
    clock.wait(3000)
    assert strength(memory, nuts) == 0.5

    memory.unpin(nuts.id)
    clock.wait(30)
    assert strength(memory, nuts) == 0.25


def test_a_fading_memory_leaves_default_search_but_is_never_deleted(memory, clock):
    memory.remember("Sam likes tea")
    clock.wait(99)
    assert memory.stats().fading_count == 0
    clock.wait(1)

    assert memory.stats().fading_count == 1
    assert memory.active_context().memories == []
    missed = memory.recall("tea")
    assert (missed.memories, missed.total, missed.faded_matches) == ([], 0, 1)
    assert [(card.summary, card.status) for card in missed.faded] == [("Sam likes tea", "fading")]
    assert found(memory, "tea") == ["Sam likes tea"]

    clock.wait(200)
    assert found(memory, "tea", include_faded=True) == found(memory, "tea") == ["Sam likes tea"]


def test_pinning_brings_back_what_had_faded(memory, clock):
    tea = memory.remember("Sam likes tea")
    clock.wait(500)
    memory.pin(tea.id)
    assert found(memory, "tea") == ["Sam likes tea"]


def test_as_of_gives_the_store_as_it_then_was_and_reinforces_nothing(memory, clock):
    oslo, car = memory.remember("I live in Oslo"), memory.remember("My car is red", tags=["car"])
    gone = memory.remember("I live for skiing")
    clock.wait(30)
    then = moment(clock)
    clock.wait(1)
    memory.remember("I live in Rome", supersedes=oslo.id)
    memory.update(car.id, summary="My car is blue", tags=[])
    memory.forget(gone.id, hard=True)
    before = memory.export()

    [was] = memory.recall("live", as_of=then).memories
    assert (was.summary, was.strength, was.status) == ("I live in Oslo", 0.5, None)
    assert found(memory, "red", as_of=then, tags=["car"]) == ["My car is red"]
    assert found(memory, "blue Rome", as_of=then) == found(memory, "live", as_of=datetime(2001, 1, 1, tzinfo=UTC)) == []
    assert memory.export() == before
    assert found(memory, "live red") == ["I live in Rome"]


def test_a_clock_that_is_set_back_makes_nothing_stronger(memory, clock):
    tea = memory.remember("Sam likes tea")
    clock.wait(-300)
    assert strength(memory, tea) == 1
    memory.pin(tea.id)
    assert found(memory, "tea", as_of=moment(clock)) == []
