from datetime import datetime

import pytest

from lethe_api import AssistantMemory

QUESTION, BRIDGE, ANSWER = "What does my sister do?", "Ines is my sister.", "Ines is a vet."


def listed(reply):
    return [card.summary for card in reply.memories + reply.faded]


@pytest.mark.parametrize(
    ("query", "narrowing"),
    [
        (QUESTION, {"tags": ["work"]}),
        (QUESTION, {"kind": "fact"}),
        (QUESTION, {"since": "7d"}),
        (QUESTION, {"until": "2020"}),
        (QUESTION, {"tags": ["work"], "as_of": datetime(2030, 1, 1)}),
    ],
)
def test_a_fact_that_is_filtered_out_still_says_who_is_meant_and_is_not_listed(memory, clock, query, narrowing):
    bridge = memory.remember(BRIDGE, kind="person", tags=["family"])
    clock.wait(30)
    memory.remember(ANSWER, kind="fact", tags=["work"], happened="2019" if "until" in narrowing else None)
    assert listed(memory.recall(query, **narrowing)) == [ANSWER]
    assert [entry.action for entry in memory.history(bridge.id).changes] == ["remembered"]


def test_a_period_in_the_query_is_searched_by_a_name_that_was_told_outside_it(memory, clock):
    memory.remember(BRIDGE)
    memory.remember("Ines bought a lamp.")
    clock.wait(30)
    memory.remember("Ines bought a kayak.")
    assert listed(memory.recall("What has my sister bought today?"))[0] == "Ines bought a kayak."


def test_a_change_is_seen_through_a_fact_that_is_filtered_out(memory, clock):
    memory.remember(BRIDGE)
    memory.remember("My sister lives in Porto.", tags=["homes"])
    clock.wait(30)
    newer = memory.remember("Ines lives in Braga.", tags=["homes"])
    cards = memory.recall("Where does my sister live?", tags=["homes"]).memories
    assert [card.outdated_by for card in cards] == [None, newer.id]


@pytest.mark.parametrize("strict", [False, True])
def test_neither_another_scope_nor_a_forgotten_fact_says_who_is_meant(memory, store, clock, strict):
    memory.remember(BRIDGE, scope="novel")
    memory.forget(memory.remember("My sister is Ines.").id)
    memory.remember(ANSWER, scope="home", tags=["work"])
    with AssistantMemory(store, embedder=False, clock=clock, scope="home", strict=strict) as home:
        assert listed(home.recall(QUESTION, tags=["work"])) == []
