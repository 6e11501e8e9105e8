import sqlite3
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lethe_api import AssistantMemory, LetheError
from lethe_projections.search import ranking

FACTS = [
    "My dog is called Rex",
    "I work at Acme as a backend engineer",
    "Sam is allergic to walnuts",
    "The quarterly report is due on Friday",
    "I prefer window seats on long flights",
]


def found(memory, query, **options):
    return [card.summary for card in memory.recall(query, **options).memories]


@pytest.mark.parametrize(
    ("content", "query"),
    [
        ("The repo's owner: Sam", "owner: Sam"),
        ('Kim said to say "hi"', 'say "hi'),
        ("Green tea, no sugar", "tea OR"),
        ("I write C++ at work", "C++"),
        ("I write C# at work", "c#"),
        ("Next is the launch", "what's next?"),
        ("Near the NEAR office", "NEAR("),
        ("Use snake_case names", "snake*"),
        ("我下周去北京开会", "北京"),
        ("我的猫叫小白", "猫"),
        ("来週、東京タワーへ行きます", "タワー"),
        ("다음 주에 서울에서 만나요", "서울"),
        ("ฉันชอบกินข้าวผัด", "ข้าวผัด"),
        ("मैं दिल्ली में रहता हूँ", "दिल्ली"),
        ("Я живу в Лондоне", "ЛОНДОНЕ"),
        ("Café in der Königstraße", "cafe konigstrasse"),
        ("Ｆｕｌｌ width", "full"),  # noqa: RUF001
        ("Fridays are for 🍕", "🍕"),
        ("She bought two bicycles", "buy a bicycle"),
        ("Will is my brother", "who is Will?"),
        ("Don is my boss", "Don birthday"),
        ("I work in IT", "IT job"),
        ("To be or not to be", "to be"),
    ],
)
def test_a_query_is_plain_words_in_any_language(memory, content, query):
    for other in ("Plan C was dropped", "我喜欢上海", "Rex is loud, and I don't mind"):
        memory.remember(other)
    memory.remember(content)
    assert found(memory, query) == [content]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(st.text(st.characters() | st.sampled_from("\"'*:()^-+#\0 "), min_size=1))
def test_any_text_is_stored_whole_and_can_be_asked_for_or_else_is_refused_in_words(memory, text):
    try:
        stored = memory.remember(text)
    except LetheError as refusal:
        assert "empty" in str(refusal) or "surrogate" in str(refusal)  # noqa: PT017
        return
    assert stored.action == "reinforced" or stored.summary == text.strip()
    assert all(card.id for card in memory.recall(text).memories)


def test_meaning_finds_what_shares_no_word_and_nothing_else(understanding):
    for fact in FACTS:
        understanding.remember(fact)
    understanding.remember("我下周去北京开会"), understanding.remember("我喜欢喝绿茶")

    assert found(understanding, "what pet do I have?") == [FACTS[0]]
    assert found(understanding, "nut intolerance") == [FACTS[2]]
    assert found(understanding, "quantum chromodynamics") == []
    assert found(understanding, "北京") == ["我下周去北京开会"]


def test_the_rough_pass_over_a_large_store_keeps_the_nearest(understanding, monkeypatch):
    monkeypatch.setattr(ranking, "SHORTLIST", 3)
    for fact in FACTS:
        understanding.remember(fact)
    assert found(understanding, "what pet do I have?") == [FACTS[0]]


def test_vectors_catch_up_with_what_was_stored_without_them(memory, understanding):
    memory.remember(FACTS[0])
    assert found(memory, "what pet?") == []
    assert found(understanding, "what pet do I have?") == [FACTS[0]]


def test_a_running_server_makes_the_vectors_again_after_a_rebuild(memory, understanding):
    understanding.remember(FACTS[0]), understanding.recall("dog")
    memory.rebuild()
    understanding.recall("dog")
    with closing(sqlite3.connect(memory.path)) as db:
        assert db.execute("SELECT count(*) FROM vectors").fetchone() == (1,)


def test_strong_memories_do_not_crowd_out_the_right_one(memory, clock):
    memory.remember("Sam's passport number is in the blue folder")
    clock.wait(90)
    for n in range(15):
        memory.remember(f"Sam went to meeting {n}")
    for _ in range(10):
        memory.recall("meeting", limit=50)
    assert found(memory, "Sam passport", limit=1) == ["Sam's passport number is in the blue folder"]


def test_strength_breaks_a_tie(memory, clock):
    memory.remember("Tea with Ann"), memory.recall("Ann")
    clock.wait(1)
    memory.remember("Tea with Bob")
    assert found(memory, "tea") == ["Tea with Ann", "Tea with Bob"]


@pytest.mark.parametrize("tie", ["link", "stored next"])
def test_association_lifts_a_match_above_its_equal(memory, clock, tie):
    best = memory.remember("The Apollo launch budget")
    clock.wait(0 if tie == "stored next" else 1)
    near = memory.remember("Ann holds one budget")
    if tie == "link":
        memory.link(best.id, near.id, "related_to")
    clock.wait(1)
    far = memory.remember("Bob holds one budget")
    assert [card.id for card in memory.recall("Apollo budget").memories] == [best.id, near.id, far.id]


def test_kinds_and_tags_narrow_a_search(memory):
    memory.remember("Tea is good", kind="Preference", tags=["Drinks", "home"])
    memory.remember("Tea cake", kind="recipe", tags=["home"])
    memory.remember("Tea party", kind="plan")

    assert found(memory, "tea", kind="preference") == found(memory, "tea", tags=["home", "drinks"]) == ["Tea is good"]
    assert found(memory, "tea", kind=" RECIPE ") == ["Tea cake"]
    assert len(found(memory, "tea", kind="custom")) == 2
    assert found(memory, "drinks") == ["Tea is good"]


def test_a_scope_sees_its_own_and_the_unscoped(memory, store, clock, monkeypatch):
    memory.remember("Use tabs everywhere")
    monkeypatch.setenv("LETHE_SCOPE", "apollo")
    with AssistantMemory(store, embedder=False, clock=clock) as apollo:
        own = apollo.remember("Use Rust")
        assert apollo.remember("Use tabs everywhere").action == "reinforced"
        assert memory.remember("Use Rust", scope="gemini").id != own.id

        assert {card.scope for card in apollo.recall("use").memories} == {None, "apollo"}
        assert {card.scope for card in apollo.active_context().memories} == {None, "apollo"}
    assert found(memory, "use") == ["Use tabs everywhere"]
    assert memory.recall("use", scope="*").total == 3


def test_a_reply_is_bounded_and_says_so(memory):
    long = memory.remember("tea " * 16_000)
    for n in range(60):
        memory.remember(f"tea {n}")
    reply = memory.recall("tea", limit=1000)

    assert (len(reply.memories), reply.total, reply.cut) == (50, 61, True)
    [card] = [card for card in memory.browse(limit=100).memories if card.id == long.id]
    assert card.cut
    assert len(card.summary) <= 600
    assert memory.get_context(long.id).nodes[0].body == ("tea " * 16_000).strip()
