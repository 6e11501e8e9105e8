"""Facts that change, with and without `supersedes`."""

import json
from datetime import UTC, datetime

import msgspec
import pytest
from typer.testing import CliRunner

from lethe_api import AssistantMemory
from lethe_api.cli.memory import app
from lethe_api.mcp.memory_tools import memory_tools
from lethe_core.errors import LetheError


def said(memory, query, **options):
    return [card.summary for card in memory.recall(query, **options).memories]


def pairs(memory, **options):
    return [(pair.older.id, pair.newer.id) for pair in memory.conflicts(**options).conflicts]


@pytest.fixture
def moved(memory, clock):
    oslo = memory.remember("I live in Oslo")
    clock.wait(10)
    return oslo.id, memory.remember("We moved to Rome").id


@pytest.mark.parametrize(
    ("older", "newer", "question"),
    [
        ("My name is Ana", "My name is Berta", "What is my name?"),
        ("I live in Oslo", "We moved to Rome last month", "Where do I live?"),
        ("I drive a Golf", "Sold the Golf and bought a Kia", "What do I drive?"),
        ("The user likes olives", "The user doesn't like olives any more", "Do I like olives?"),
    ],
)
def test_the_newer_fact_leads_and_both_are_marked_and_kept(memory, older, newer, question):
    old, new = memory.remember(older), memory.remember(newer)
    assert [(card.id, card.outdated_by) for card in new.conflicts] == [(old.id, new.id)]
    assert old.id in new.warning

    found = memory.recall(question)
    first, second = found.memories
    assert (first.id, first.outdates, second.id, second.outdated_by) == (new.id, (old.id,), old.id, new.id)
    assert first.score > second.score
    assert (found.total, found.cut) == (2, False)
    assert said(memory, question, limit=1) == [newer]


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("Sam is allergic to walnuts", "Sam is allergic to penicillin"),
        ("Sam's birthday is 3 May", "Kim's birthday is 9 October"),
        ("Went to Lisbon in March", "Went to Vienna in September"),
        ("John: I live in Oslo. And you?", "Maria: I live in Rome!"),
        ("I live in Oslo", "My sister moved to Rome"),
        ("I live in Oslo", "I'm thinking of moving to Rome"),
    ],
)
def test_look_alikes_are_no_conflict(memory, older, newer):
    memory.remember(older)
    assert memory.remember(newer).conflicts == []
    assert pairs(memory) == []


def test_an_outdated_fact_is_marked_at_start_up_and_in_its_context(memory, moved):
    oslo, rome = moved
    memory.pin(oslo)
    assert [(card.id, card.outdated_by) for card in memory.active_context().memories] == [(oslo, rome), (rome, None)]
    assert memory.get_context(rome).nodes[0].outdates == (oslo,)


def test_the_last_of_several_changes_leads(memory, moved):
    memory.remember("We moved to Paris")
    assert said(memory, "Where do I live?") == ["We moved to Paris", "We moved to Rome", "I live in Oslo"]


def test_a_question_about_the_past_has_the_older_first_even_once_superseded(memory, moved):
    assert said(memory, "Where did I use to live?")[0] == "I live in Oslo"
    memory.settle(*moved, "newer")
    first, second = memory.recall("Where was I before Rome?").memories
    assert (first.id, first.status, second.id) == (moved[0], "superseded", moved[1])


def test_two_projects_do_not_conflict_and_a_filter_holds_for_the_newer_fact(memory):
    memory.remember("The database is Postgres", scope="one", tags=["old"])
    assert memory.remember("The database is MySQL", scope="two").conflicts == []
    assert pairs(memory, scope="*") == []
    memory.remember("The database is SQLite", scope="one")
    assert said(memory, "database", scope="one", tags=["old"]) == ["The database is Postgres"]


def test_a_superseded_match_leads_through_a_chain_and_history_leads_back(memory, clock):
    first = memory.remember("Vim").id
    second = memory.remember("Emacs", supersedes=first).id
    then = datetime.fromtimestamp(clock() + 1, UTC)
    clock.wait(1)
    third = memory.remember("Zed", supersedes=second).id

    found = memory.recall("vim")
    assert ([(card.id, card.replaces) for card in found.memories], found.total) == ([(third, (first,))], 1)
    assert said(memory, "vim", as_of=then) == ["Emacs"]
    for view in (memory.history(third), memory.get_context(third)):
        assert [card.id for card in view.earlier] == [second, first]
    memory.forget(third)
    assert (said(memory, "vim"), memory.recall("vim").total) == ([], 0)


def test_successors_that_were_imported_as_a_loop_lead_nowhere(memory):
    nodes = [
        {"id": one, "summary": "tea", "attributes": {"status": "superseded", "superseded_by": other}}
        for one, other in ("ab", "ba")
    ]
    memory.import_(json.dumps({"version": "1", "nodes": nodes}).encode())
    assert said(memory, "tea") == []
    assert [card.id for card in memory.history("a").earlier] == ["b"]


def test_superseded_words_come_back_only_by_superseding_what_replaced_them(memory, moved):
    oslo, rome = moved
    memory.settle(oslo, rome, "newer")
    again = memory.remember("I live in Oslo")
    assert (again.action, again.superseded_by) == ("unchanged", rome)
    assert "We moved to Rome" in again.warning
    assert said(memory, "live") == ["We moved to Rome"]

    assert memory.remember("I live in Oslo", supersedes=rome).id == oslo
    assert said(memory, "Rome") == ["I live in Oslo"]


def test_an_unsettled_fact_that_is_said_again_is_the_later_word(memory):
    ana, berta = memory.remember("My name is Ana").id, memory.remember("My name is Berta").id
    for text, outdated in (("My name is Ana", berta), ("My name is Berta", ana)):
        assert memory.remember(text).outdates == (outdated,)
        assert said(memory, "my name")[0] == text


def test_settling_can_be_changed_and_that_both_are_true_is_remembered(memory, moved, tmp_path):
    oslo, rome = moved
    assert pairs(memory) == [moved]
    for keep, left in (("newer", [rome]), ("older", [oslo]), ("both", [rome, oslo])):
        memory.settle(oslo, rome, keep)
        assert ([card.id for card in memory.list_recent().memories], pairs(memory)) == (left, [])
    assert [card.outdated_by for card in memory.recall("live in Oslo or Rome").memories] == [None, None]

    with AssistantMemory(tmp_path / "copy.db", embedder=False) as copy:
        copy.import_(msgspec.json.encode(memory.export()))
        assert pairs(copy) == []
    memory.unlink(memory.get_context(oslo).edges[0].edge_id)
    assert pairs(memory) == [moved]


def test_what_is_kept_takes_the_pin_and_is_seen_wherever_the_other_was(memory):
    oslo, rome = memory.remember("I live in Oslo").id, memory.remember("I live in Rome", scope="work").id
    memory.pin(oslo)
    memory.settle(oslo, rome, "newer")
    assert [(card.id, card.pinned) for card in memory.recall("live", scope="home").memories] == [(rome, True)]


def test_a_settling_that_makes_no_sense_is_refused(memory, moved):
    oslo, rome = moved
    memory.forget(rome)
    for arguments, cause in [
        ((oslo, rome, "neither"), "keep should be"),
        ((oslo, oslo, "both"), "same"),
        ((oslo, "0000", "older"), "0000"),
        ((oslo, rome, "newer"), "forgotten"),
    ]:
        with pytest.raises(LetheError, match=cause):
            memory.settle(*arguments)
    assert said(memory, "live") == ["I live in Oslo"]


def test_the_tools_and_the_commands_list_and_settle(memory, moved, monkeypatch):
    oslo, rome = moved
    monkeypatch.setenv("LETHE_MEMORY_DB", str(memory.path))
    monkeypatch.setenv("LETHE_MEMORY_EMBEDDER", "off")
    tools, run = memory_tools(lambda: memory), lambda *words: CliRunner().invoke(app, words).output

    assert tools["conflicts"].call({})["conflicts"][0]["older"]["outdated_by"] == rome
    assert "Older: I live in Oslo" in run("conflicts")
    run("settle", oslo, rome, "--keep", "newer")
    assert "Replaced: I live in Oslo" in run("history", rome)
    assert tools["settle"].call({"older_id": oslo, "newer_id": rome, "keep": "older"})["superseded"] == rome
