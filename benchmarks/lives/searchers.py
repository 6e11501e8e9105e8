"""Three ways to answer a life's questions. The plain ones know nothing of time, and never say that nothing answers."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np

from benchmarks.lives.life import ASKED, FIRST, FIRST_DAY, Life, Reply
from lethe_api.assistant.memory import AssistantMemory
from lethe_core.minds.sentence_models import DEFAULT, SentenceModel


def by_lethe(life: Life, store: Path, embedder: SentenceModel = DEFAULT) -> list[Reply]:
    """As a user would: default arguments, and each question strengthens what it finds before the next is asked."""
    embedder.fetch()  # or the first facts would be stored while it is still being fetched
    now = FIRST_DAY.timestamp()
    with AssistantMemory(store, scope="", embedder=embedder.name, clock=lambda: now) as memory:
        facts = {}
        for fact in life.facts:
            now = max(now + 1, fact.told.timestamp())
            facts[memory.remember(fact.text).id] = fact.id
        now = ASKED.timestamp()
        replies = []
        for question in life.questions:
            now += 1
            found = memory.recall(question.text)
            cards = sorted([*found.memories, *found.faded], key=lambda card: -(card.score or 0))
            replies.append(Reply([facts[card.id] for card in cards], found.answered))
    return replies


def by_bm25(life: Life) -> list[Reply]:
    """SQLite's FTS5, with Porter's stemmer."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE VIRTUAL TABLE facts USING fts5(id UNINDEXED, text, tokenize='porter unicode61')")
        db.executemany("INSERT INTO facts VALUES (?, ?)", [(fact.id, fact.text) for fact in life.facts])

        def reply(text: str) -> Reply:
            query = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", text))
            rows = db.execute("SELECT id FROM facts WHERE facts MATCH ? ORDER BY rank LIMIT ?", (query, FIRST))
            return Reply([fact for (fact,) in rows])

        return [reply(question.text) for question in life.questions]


def by_cosine(life: Life, embedder: SentenceModel = DEFAULT) -> list[Reply]:
    encode = embedder.fetch()
    facts = np.array(encode([fact.text for fact in life.facts]))
    questions = encode([question.text for question in life.questions])
    return [Reply([life.facts[at].id for at in np.argsort(-(facts @ vector))[:FIRST]]) for vector in questions]
