"""Chains of superseded memories, where they meet erasing, moving, strict mode and periods."""

import pytest

from lethe_api import AssistantMemory


def homes(memory, *towns, tags=()):
    ids = []
    for town in towns:
        ids.append(memory.remember(f"I live in {town}", supersedes=ids[-1:], tags=[town, *tags]).id)
    return ids


def erase(memory, memory_id, tag, by_tag):
    if by_tag:
        memory.forget_tagged([tag], hard=True, confirm=memory.forget_tagged([tag], hard=True).confirm)
    else:
        memory.forget(memory_id, hard=True)


@pytest.mark.parametrize("by_tag", [False, True])
def test_a_chain_outlives_the_erasing_of_its_middle(memory, by_tag):
    oslo, rome, bern, lima = homes(memory, "Oslo", "Rome", "Bern", "Lima")
    memory.update(bern, tags=["Rome"])
    erase(memory, rome, "Rome", by_tag)
    memory.forget(bern, hard=True)
    assert [card.id for card in memory.recall("Oslo").memories] == [lima]
    assert [card.id for card in memory.history(lima).earlier] == [oslo]
    assert memory.remember("I live in Oslo").action == "unchanged"


def test_the_way_back_passes_over_a_forgotten_memory(memory):
    oslo, rome, lima = homes(memory, "Oslo", "Rome", "Lima")
    memory.forget(rome)
    assert [card.id for card in memory.get_context(lima).earlier] == [oslo]


@pytest.mark.parametrize("by_tag", [False, True])
def test_erasing_takes_the_duplicate_that_a_move_merged(memory, store, by_tag):
    memory.scope = "home"
    old = memory.remember("The safe opens with nothing").id
    kept = memory.remember("The safe opens with xyzzy", tags=["secret"], supersedes=[old]).id
    memory.remember("The safe opens with xyzzy", scope="work")
    assert memory.move("home", from_scope="work").merged == 1
    erase(memory, kept, "secret", by_tag)
    assert not any(b"xyzzy" in file.read_bytes() for file in store.parent.iterdir())
    assert memory.history(old).status == "superseded"


def test_strict_mode_hands_no_pin_to_a_shared_memory(memory, store):
    shared = memory.remember("The database is Postgres 14").id
    with AssistantMemory(store, embedder=False, scope="api", strict=True) as strict:
        own = strict.remember("The database is Postgres 16").id
        strict.pin(own)
        strict.settle(shared, own, "older")
        strict.restore(own)
        strict.remember("The database is Postgres 14", supersedes=[own])
    assert memory.active_context().pinned_count == 0


def test_a_past_period_is_answered_by_the_fact_that_held_then(memory, clock):
    oslo = memory.remember("I live in Oslo").id  # on 15 June 2025
    trip = memory.remember("I flew to Paris").id
    clock.wait(60)
    rome = memory.remember("I live in Rome", supersedes=[oslo]).id
    memory.remember("I flew to Lyon", supersedes=[trip])
    clock.wait(30)

    def found(query, **options):
        return [card.id for card in memory.recall(query, include_faded=True, **options).memories]

    assert found("Where did I live in June?") == found("Where did I live in July?") == [oslo, rome]
    assert found("Where do I live?", until="2025-07-31") == [oslo]
    assert found("Where did I live in August?") == found("Where do I live?", since="2025-01-01") == [rome]
    assert trip not in found("Who flew to Paris in June?", until="2025-07-31")


@pytest.mark.parametrize(
    ("old", "again", "action"),
    [
        ("My dentist is Dr Okafor.", "my dentist is Dr. Okafor", "unchanged"),
        ("I'm at St Mary's, part-time", "I am at “St. Mary’s” (part time).", "unchanged"),
        ("我住在北京。", "我住在北京", "unchanged"),
        ("The freezer is set to -4", "The freezer is set to 4", "created"),
        ("The dose is 2.5 mg", "The dose is 2,5 mg", "created"),
        ("The engine is in C++", "The engine is in C", "created"),
    ],
)
def test_an_old_text_is_known_again_whatever_its_punctuation_but_not_with_another_value(memory, old, again, action):
    memory.remember("That has changed", supersedes=memory.remember(old).id)
    assert memory.remember(again).action == action


def test_a_new_fact_keeps_its_own_spelling_though_an_old_one_was_much_the_same(memory):
    ids = []
    for name in ("heron", "Stork", "Heron!"):
        ids.append(memory.remember(f"The wifi is called {name}", supersedes=ids[-1:]).id)
    assert [card.summary for card in memory.recall("wifi").memories] == ["The wifi is called Heron!"]


def test_restoring_an_old_fact_names_the_current_one_that_it_now_stands_beside(memory):
    oslo, _, bern = homes(memory, "Oslo", "Rome", "Bern")
    assert f"{bern}, “I live in Bern”" in memory.restore(oslo).warning
    memory.forget(oslo)
    assert memory.restore(oslo).warning is None


def test_replacing_a_shared_fact_in_one_project_says_that_the_others_lose_it(memory):
    oslo, rome = (memory.remember(f"The office is in {town}").id for town in ("Oslo", "Rome"))
    assert "the others now have neither" in memory.remember("It shut", scope="a", supersedes=oslo).warning
    assert memory.remember("It was sold", supersedes=rome).warning is None
