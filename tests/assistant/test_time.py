from datetime import datetime

import msgspec
import pytest

from lethe_api import AssistantMemory, LetheError


@pytest.fixture
def on(clock, memory, in_oslo):
    """Sets the clock to a local time."""

    def at(when):
        clock.seconds = datetime.fromisoformat(when).timestamp()
        return memory

    return at


def said(found):
    cards = sorted([*found.memories, *getattr(found, "faded", ())], key=lambda card: -(card.score or 0))
    return [card.summary for card in cards]


def test_a_day_as_until_lasts_to_local_midnight(on):
    on("2026-03-13T23:59").remember("tea before")
    on("2026-03-14T00:01").remember("tea early")
    on("2026-03-14T23:59").remember("tea late")
    memory = on("2026-03-15T00:01")
    memory.remember("tea after")
    listed = memory.list_recent(since="2026-03-14", until="2026-03-14")
    assert (said(listed), listed.period) == (["tea late", "tea early"], "2026-03-14")
    assert set(said(memory.recall("tea", since="yesterday", until="yesterday"))) == {"tea late", "tea early"}


def test_periods_go_by_the_date_given_then_the_date_stated_then_the_storing(on):
    memory = on("2026-06-10")
    memory.remember("We went to Porto in March", happened="2026-04-02")
    memory.remember("I sold the car in March")
    memory.remember("I like figs")
    found = [said(memory.list_recent(since=month, until=month)) for month in ("March", "April", "June")]
    assert found == [["I sold the car in March"], ["We went to Porto in March"], ["I like figs"]]
    assert len(said(memory.recall("What did I tell you today?"))) == 3


def test_a_date_to_come_is_found_in_its_time_and_is_not_recent(on):
    on("2026-06-10").remember("My passport expires in March")
    memory = on("2026-09-01")
    assert (memory.list_recent(since="last week").total, memory.list_recent(since="2027").total) == (0, 1)
    assert said(memory.recall("What is happening in March?")) == ["My passport expires in March"]


def test_a_period_in_a_query_favours_and_does_not_exclude(on):
    on("2026-03-05").remember("I bought a kettle and a long list of other things")
    memory = on("2026-04-20")
    memory.remember("I bought shoes")
    found = memory.recall("What did I buy in March?")
    assert said(found) == ["I bought a kettle and a long list of other things", "I bought shoes"]
    assert found.period == "2026-03-01 to 2026-03-31 (“in March”)"
    found = memory.recall("Which shoes did I buy in January?")
    assert said(found)[0] == "I bought shoes"
    assert "in that period" in found.note


def test_a_question_that_is_only_a_period_lists_all_of_it_faded_or_not(on):
    for day in range(1, 9):
        on(f"2026-03-0{day}").remember(f"Fact {day}")
    memory = on("2026-12-01")
    memory.remember("What did I do, indeed")
    found = memory.recall("What did I do in March?")
    assert ([card.summary for card in found.faded], found.memories) == ([f"Fact {n}" for n in range(8, 0, -1)], [])
    nothing = memory.recall("What did I do in May?")
    assert not nothing.answered
    assert "No memory falls in that period" in nothing.note


def test_a_short_period_is_shown_when_nothing_answers(on):
    on("2026-03-05T12:00").remember("Fixed the gate")
    found = on("2026-03-06T12:00").recall("Which chore got finished yesterday?")
    assert (said(found), found.answered) == (["Fixed the gate"], False)


def test_a_query_as_of_a_day_counts_back_from_that_day(on):
    on("2026-03-05T12:00").remember("Fixed the gate")
    found = on("2026-09-01").recall("What happened yesterday?", as_of=datetime(2026, 3, 6, 9))
    assert said(found) == ["Fixed the gate"]


def test_a_date_can_be_corrected_and_taken_away(on):
    memory = on("2026-06-10")
    gate = memory.remember("Fixed the gate", happened="yesterday")
    assert (gate.happened, memory.list_recent(until="yesterday").total) == ("2026-06-09", 1)
    assert memory.update(gate.id, summary="Fixed the fence").happened == "2026-06-09"
    with pytest.raises(LetheError, match="happened should be"):
        memory.update(gate.id, summary="Lost", happened="whenever")
    assert memory.update(gate.id, happened="").happened is None
    assert said(memory.list_recent(since="today")) == ["Fixed the fence"]


def test_the_same_words_on_two_dates_are_two_memories(memory):
    first, second, again = (
        memory.remember("Ran 5 km", happened=day) for day in ("2025-03-01", "2025-03-08", "2025-03-01")
    )
    assert first.id == again.id != second.id


def test_a_date_travels_in_an_export_and_goes_with_an_erasure(memory, store, tmp_path):
    wedding = memory.remember("The wedding", happened="1987-06-05")
    archive = memory.export()
    archive.nodes.append(msgspec.structs.replace(archive.nodes[0], id="x", attributes={"happened": "by chance"}))
    with AssistantMemory(tmp_path / "other.db", embedder=False) as other:
        other.import_(msgspec.json.encode(archive))
        assert [card.happened for card in other.list_recent(until="1990").memories] == ["1987-06-05"]
        assert other.export().nodes[1].attributes == {"happened": "by chance"}
    memory.forget(wedding.id, hard=True)
    assert not any(b"1987-06" in file.read_bytes() for file in store.parent.iterdir() if file.is_file())


def test_what_is_coming_up_is_listed_soonest_first(on):
    memory = on("2026-10-14T09:00")
    texts = ["The boiler service is in 3 days", "The MOT is on 20/10/2026", "The fair is 2-4 November"]
    for text in (*texts, "I like tea", "My passport expires in 2031"):
        memory.remember(text)
    assert said(memory.recall("What's coming up?")) == texts
    assert said(memory.list_recent(since="tomorrow", limit=2)) == texts[:2]


def test_a_date_that_reads_two_ways_is_said_to(on):
    memory, both = on("2026-10-14T09:00"), "3/4/2026 could be 2026-04-03 or 2026-03-04"
    memory.remember("I like tea")
    assert both in memory.recall("What happened on 3/4/2026?").note
    with pytest.raises(LetheError, match=both):
        memory.list_recent(since="3/4/2026")
