"""What every part of `AssistantMemory` stands on: the store, its index, the clock and the embedder."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Self

from lethe_api.assistant.judging import Judge
from lethe_api.assistant.meaning import Meaning
from lethe_api.assistant.scoped import Scoped
from lethe_api.assistant.views import Card, Edge, Embedding, timestamp
from lethe_core.assistant import fold
from lethe_core.assistant.events import ACTIVE, ERASED, Link, Memory
from lethe_core.assistant.settings import Settings, half_life
from lethe_core.assistant.store import Store
from lethe_core.assistant.strength import DAY_MS
from lethe_core.assistant.words import LONGEST_LABEL, SUMMARY_LENGTH, Words, opening
from lethe_core.errors import BusyError, NotFoundError
from lethe_core.files import Lock
from lethe_core.minds.sentence_models import named
from lethe_projections.search import TABLES
from lethe_projections.search.arrays import Numbers
from lethe_projections.search.index import Index

VECTORS_AT_ONCE = 32
MOST_TAGS_SHOWN = 12


class Base(Scoped):
    def __init__(
        self,
        path: str | os.PathLike[str] | None = None,
        *,
        scope: str | None = None,
        strict: bool | None = None,
        half_life_days: float | None = None,
        embedder: bool | str | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """Opens the store, making it if need be. What is left out is read from the environment.

        `scope` may be "auto", for the working folder's project. If `strict`, no other scope can be reached.
        `embedder` is a switch, or a name such as "multilingual". `clock` gives Unix seconds.
        """
        settings = Settings.from_environment()
        self.half_life_days = settings.half_life_days if half_life_days is None else half_life(half_life_days)
        super().__init__(settings.scope if scope is None else scope, settings.strict if strict is None else strict)
        self._half_life_ms, self._clock = self.half_life_days * DAY_MS, clock
        self._meaning = Meaning(settings.embedder if embedder is None else named(embedder))
        self._judge = Judge(enabled=self._meaning.enabled and settings.reranker)
        self._store = Store(settings.path if path is None else Path(path), TABLES)
        self._index = Index(self._store.db, self._meaning.model)
        self._log, self._graph = self._index.log, self._index.graph
        self._embedding = Lock(self.path, "vectors", 0, "Another process is working out the vectors.")

    @property
    def path(self) -> Path:
        return self._store.path

    def close(self) -> None:
        self._meaning.close()
        self._judge.close()
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def warm_up(self) -> None:
        """Load the embedder and the index, and finish any purge, so that the first call need not."""
        self._meaning.start(self._catch_up)
        self._judge.start()
        self._finish_purge()
        with self._store.reading():
            self._index.now()

    def rebuild(self) -> None:
        """Make the graph, the keyword index and the vectors again from the events and words."""
        with self._store.writing():
            self._index.rebuild()

    def _finish_purge(self) -> bool:
        return not self._store.needs_purge() or self._store.purge()

    def _now(self) -> int:
        return round(self._clock() * 1000)

    def _prepare_vectors(self) -> None:
        """Before a search: a few vectors that are missing are worked out now, and many are left to the background."""
        self._meaning.start(self._catch_up)
        if self._meaning.ready() and 0 < len(lacking := self._lacking()) <= VECTORS_AT_ONCE:
            self._embed(lacking)

    def _catch_up(self) -> bool:
        if not len(self._lacking()):  # before the lock, whose file would bring a deleted folder back
            return False
        try:
            with self._embedding:
                lacking = self._lacking()
                self._embed(lacking[-VECTORS_AT_ONCE:])
        except BusyError:
            return False
        return len(lacking) > VECTORS_AT_ONCE

    def _progress(self, wordings: Numbers) -> Embedding:
        """Call it while reading, once the index is up to date."""
        model, done = self._meaning.model, len(wordings) - len(self._index.vectors.lacking(wordings))
        if not self._meaning.enabled:
            return Embedding(model=None, status="off", done=0, total=len(wordings))
        status = "not fetched" if not model.is_cached() else "embedding" if done < len(wordings) else "ready"
        if done < len(wordings):  # or one who only watches would wait for ever
            self._meaning.start(self._catch_up)
        return Embedding(model=model.name, status=status, done=done, total=len(wordings))

    def _lacking(self) -> Numbers:
        with self._store.reading():
            return self._index.vectors.lacking(self._index.now().catalogue.wording)

    def _embed(self, wordings: Numbers) -> None:
        if not len(wordings):
            return
        with self._store.reading():
            words = self._log.words(wordings.tolist())
        vectors = self._meaning.of_each([each.prose for each in words.values()])
        with self._store.writing():
            for wording, vector in zip(words, vectors, strict=True):
                self._index.vectors.add(wording, vector)

    def _find(self, memory_id: str, *, even_erased: bool = False) -> Memory:
        shown = opening(memory_id, LONGEST_LABEL).encode(errors="replace").decode()
        memory = self._graph.memory(shown.strip())
        if memory is None or not self._sees(memory):
            raise NotFoundError(f"No memory has the id '{shown}'. Ids come from remember, recall and list_recent.")
        if memory.status == ERASED and not even_erased:
            raise NotFoundError(f"Memory '{shown}' was erased for good.")
        return memory

    def _if_seen(self, memory_id: str | None) -> str | None:
        memory = self._graph.memory(memory_id) if memory_id and self.strict else None
        return memory_id if memory is None or self._sees(memory) else None

    def _strength(self, memory: Memory, now: int) -> float:
        return fold.strength(memory, now, self._half_life_ms)

    def _cards(self, memories: Sequence[Memory], now: int) -> list[Card]:
        words = self._log.words(memory.wording for memory in memories)
        return [self._card(memory, words[memory.wording], now) for memory in memories]

    def _card(self, memory: Memory, words: Words, now: int, *, whole: bool = False) -> Card:
        if not self._is_visible(words.scope):
            raise NotFoundError("That memory is in another scope.")
        brief = (
            opening(words.name, LONGEST_LABEL),
            opening(words.summary or words.body, SUMMARY_LENGTH),
            words.tags[:MOST_TAGS_SHOWN],
        )
        name, summary, tags = (words.name, words.summary, words.tags) if whole else brief
        fading = fold.is_fading(memory, now, self._half_life_ms)
        return Card(
            id=memory.id,
            kind=memory.kind,
            name=name,
            summary=summary,
            strength=round(self._strength(memory, now), 4),
            tags=tags,
            pinned=bool(memory.pinned),
            created_at=timestamp(memory.created),
            custom_type=words.custom or None,
            scope=words.scope or None,
            status=memory.status if memory.status != ACTIVE else "fading" if fading else None,
            superseded_by=self._if_seen(memory.successor),
            happened=words.happened or None,
            body=(words.body or None) if whole else None,
            cut=not whole and (name, summary, tags) != (words.name, words.body or words.summary, words.tags),
        )

    def _edges(self, links: Sequence[Link], memories: Iterable[Memory]) -> list[Edge]:
        ids = {memory.number: memory.id for memory in memories}
        words = self._log.words(link.wording for link in links)
        return [
            Edge(
                edge_id=link.id,
                from_id=ids[link.source],
                to_id=ids[link.target],
                relation=link.relation,
                weight=link.weight,
                custom_relation=words.get(link.wording or 0, Words()).custom or None,
            )
            for link in links
        ]
