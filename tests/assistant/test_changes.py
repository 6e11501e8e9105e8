import pytest

from lethe_api import LetheError, NotFoundError


def found(memory, query):
    return [card.id for card in memory.recall(query).memories]


@pytest.fixture(params=["memory", "understanding"])
def either(request):
    return request.getfixturevalue(request.param)


def test_content_that_is_only_alike_is_kept_and_pointed_out(either):
    either.remember("The quarterly report is due on Friday")
    dentist, vet = either.remember("Dr. Lee is my dentist"), either.remember("Dr. Patel is my vet")
    oslo, rome = either.remember("I live in Oslo"), either.remember("I live in Rome")

    assert len({dentist.id, vet.id, oslo.id, rome.id}) == 4
    assert [card.id for card in rome.similar] == [oslo.id]
    assert set(found(either, "live")) >= {oslo.id, rome.id}


def test_the_same_content_reinforces_and_loses_nothing_that_came_with_it(memory):
    sam = memory.remember("Sam", kind="person")
    first = memory.remember("Sam likes tea", tags=["a"])
    memory.forget(first.id)
    again = memory.remember("  Sam  likes tea\n", name="Sam's drink", tags=["A", "b"], related_to=["sam"])

    assert (again.id, again.action) == (first.id, "reinforced")
    card, neighbour = memory.get_context(first.id).nodes
    assert (card.strength, card.name, card.tags, card.status, neighbour.id) == (
        2,
        "Sam's drink",
        ("a", "b"),
        None,
        sam.id,
    )
    assert memory.remember("Sam likes tea", name="Another Sam").action == "created"


def test_superseding_and_forgetting_hide_a_memory_until_it_is_restored(memory):
    oslo = memory.remember("I live in Oslo")
    rome = memory.remember("I live in Rome", supersedes=oslo.id)
    assert rome.similar == []
    assert found(memory, "live") == [rome.id]
    assert memory.get_context(oslo.id).nodes[0].superseded_by == rome.id

    memory.forget(rome.id), memory.restore(oslo.id)
    assert [card.id for card in memory.recall("live", include_faded=True).memories] == [oslo.id]
    assert [card.id for card in memory.list_recent().memories] == [oslo.id]
    assert (memory.stats().total_nodes, memory.stats().forgotten_count) == (1, 1)


def test_what_supersedes_a_fact_is_seen_wherever_that_was_and_keeps_its_pin(memory):
    oslo = memory.remember("I live in Oslo")
    memory.pin(oslo.id)
    memory.scope = "work"
    memory.remember("I live in Rome", supersedes=oslo.id)
    assert [(card.summary, card.pinned) for card in memory.recall("live", scope="home").memories] == [
        ("I live in Rome", True)
    ]


def test_changing_half_of_a_long_memory_says_so_and_the_old_body_can_be_read_back(memory):
    text = "The code is 1234. " * 50
    long = memory.remember(text)
    assert memory.update(long.id, body="The code is 5678.").warning is None
    assert memory.history(long.id).changes[0].body == text.strip()
    assert "body" in memory.update(long.id, summary="The code is 9999.").warning


def test_an_update_is_searched_by_its_new_words_and_history_keeps_the_old(memory):
    car = memory.remember("My car is red", tags=["car"])
    assert memory.update(car.id, summary="My car is blue").name == "My car is blue"

    assert (found(memory, "red"), found(memory, "blue")) == ([], [car.id])
    assert memory.remember("My car is blue").id == car.id
    assert memory.remember("My car is red").id != car.id
    assert [(change.action, change.summary) for change in memory.history(car.id).changes[:2]] == [
        ("remembered", "My car is red"),
        ("updated", "My car is blue"),
    ]


def test_a_long_history_keeps_its_edits_and_says_that_it_was_cut(memory):
    tea = memory.remember("tea")
    memory.update(tea.id, tags=["drink"])
    for _ in range(70):
        memory.recall("tea")
    history = memory.history(tea.id)

    assert history.cut
    assert [change.action for change in history.changes[:3]] == ["remembered", "updated", "reinforced"]


def test_links_keep_a_word_of_the_users_own_and_are_not_doubled(memory):
    ann, bob, cy = (memory.remember(name).id for name in ("Ann", "Bob", "Cy"))
    known, own = memory.link(ann, bob, "Works At"), memory.link(bob, cy, "mentors", weight=0.5)

    assert (known.relation, own.relation, own.custom_relation) == ("works_at", "custom", "mentors")
    assert memory.link(bob, cy, "Mentors", weight=0.9).edge_id == own.edge_id
    assert [len(memory.get_context(ann, depth=depth).nodes) for depth in (0, 1, 2, 99)] == [1, 2, 3, 3]
    memory.unlink(known.edge_id)
    assert [(edge.custom_relation, edge.weight) for edge in memory.get_context(bob).edges] == [("mentors", 0.9)]


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda memory, _: memory.remember(" \n"), "content is empty"),
        (lambda memory, _: memory.remember("é" * 32_769), "64 KB"),
        (lambda memory, _: memory.remember("x", tags=map(str, range(65))), "64 tags"),
        (lambda memory, _: memory.remember("x", related_to=["Nobody"]), "related_to.*Nobody"),
        (lambda memory, _: memory.remember("x", supersedes="0000"), "supersedes.*0000"),
        (lambda memory, tea: memory.update(tea, body="x" * 65_537), "64 KB"),
        (lambda memory, tea: memory.update(tea, summary=""), "empty"),
        (lambda memory, tea: memory.link(tea, tea, "knows"), "itself"),
        (lambda memory, tea: memory.link(tea, "0000", "knows"), "0000"),
        (lambda memory, tea: memory.link(tea, tea, "knows", weight=-1), "weight"),
        (lambda memory, _: memory.unlink("0000"), "No link"),
        (lambda memory, _: memory.recall(""), "query is empty"),
        (lambda memory, _: memory.recall("tea", limit=0), "limit"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(memory, act, cause):
    tea = memory.remember("tea").id
    before = memory.export()
    with pytest.raises(LetheError, match=cause):
        act(memory, tea)
    assert memory.export() == before


def test_an_erased_memory_cannot_be_restored_or_changed(memory):
    tea = memory.remember("tea").id
    memory.forget(tea, hard=True)
    for act in (memory.restore, memory.pin, memory.update, memory.get_context, memory.forget):
        with pytest.raises(NotFoundError, match="erased"):
            act(tea)
