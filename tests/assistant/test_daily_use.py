"""Small things that a person meets in a day of use."""

import pytest

from lethe_api.assistant import hints
from lethe_api.assistant.lean import compact


@pytest.mark.parametrize("narrowing", [{"kind": "fact"}, {"tags": ["hom"]}, {"since": "yesterday"}])
def test_an_empty_recall_says_if_its_filter_hid_the_answer(memory, clock, narrowing):
    memory.remember("Had the boiler serviced.", tags=["home"])
    memory.remember("The gutter leaks.", scope="another")
    clock.wait(9)
    assert hints.FILTERED_OUT in memory.recall("boiler", **narrowing).note
    assert hints.FILTERED_OUT not in memory.recall("gutter", **narrowing).note
    assert memory.list_recent(scope="").memories[0].strength < 1


def test_the_fact_that_names_a_relative_is_shown_and_an_unread_language_is_owned_up_to(understanding):
    facts = ["Tilly can't have penicillin.", "Tilly is my daughter."]
    for fact in facts:
        understanding.remember(fact)
    assert [card.summary for card in understanding.recall("Which medicine must my daughter avoid?").memories] == facts
    assert hints.ENGLISH_ONLY in understanding.recall("Wo ist mein Schlüssel?").note
    assert hints.ENGLISH_ONLY not in understanding.recall("Where is my key?").note


@pytest.mark.parametrize(
    ("again", "action"), [("i code in c", "unchanged"), ("I code in C!", "unchanged"), ("I code in C++.", "created")]
)
def test_a_superseded_text_is_known_with_other_capitals_or_no_full_stop(memory, again, action):
    old = memory.remember("I code in C.")
    memory.remember("I code in Rust.", supersedes=[old.id])
    assert memory.remember(again).action == action


def test_a_model_reads_of_a_conflict_once(memory):
    old = memory.remember("I live in Leeds.")
    shown = compact(memory.remember("I live in York.").to_dict())
    assert set(shown) == {"id", "action", "summary", "conflicts", "warning"}
    assert shown["conflicts"][0]["id"] == old.id


def test_a_shell_can_pin_and_bring_back_and_its_lists_say_when_and_where(lethe, monkeypatch):
    monkeypatch.setenv("LETHE_MEMORY_EMBEDDER", "off")
    assert "no store at" in lethe("memory", "recall", "tea").err
    stored = lethe("memory", "remember", "I like tea", "--scope", "home", "--json").json["id"]
    for command, mark in [("pin", "pinned"), ("unpin", "strength"), ("forget", "none"), ("unforget", ", in home)")]:
        assert lethe("memory", command, stored).code == 0
        assert mark in lethe("memory", "recent").out
    assert ", stored 20" in lethe("memory", "recall", "tea", "--scope", "home", "--since", "today").out
