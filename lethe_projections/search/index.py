"""Keeps the projections in step with the log, in the same transaction as each event."""

import sqlite3
from collections.abc import Sequence

from lethe_core.assistant import events as e
from lethe_core.assistant.fold import fold
from lethe_core.assistant.log import Log
from lethe_core.assistant.words import CUSTOM, KINDS, classify
from lethe_core.minds.sentence_models import MINILM, SentenceModel
from lethe_projections.search.arrays import Mask
from lethe_projections.search.catalogue import Catalogue
from lethe_projections.search.dates import Dates, Spans
from lethe_projections.search.graph import Graph
from lethe_projections.search.keywords import Keywords
from lethe_projections.search.ranking import Ranking
from lethe_projections.search.vectors import Vectors

EVERY_SCOPE = "*"


class Index:
    def __init__(self, db: sqlite3.Connection, model: SentenceModel = MINILM) -> None:
        self.log, self.graph = Log(db), Graph(db)
        self.keywords, self.vectors = Keywords(db), Vectors(db, model)
        self._dates = Dates(db)
        self._catalogue, self._position = Catalogue(), 0

    def record(self, event: e.Event) -> None:
        self.record_all([event])

    def record_all(self, events: Sequence[e.Event]) -> None:
        """Erasing rewrites the whole keyword index, so it is done once for them all."""
        for event in events:
            self.log.append(event)
            self._project(event)
        if erased := [event.memory for event in events if isinstance(event, e.Erased)]:
            wordings = [wording for memory in erased for wording in self.log.wordings_of(memory)]
            self.keywords.erase(wordings)
            self.vectors.erase(wordings)
            for memory in erased:
                self.log.erase_words(memory)

    def _project(self, event: e.Event) -> None:
        self.graph.apply(event)
        if isinstance(event, e.Remembered | e.Updated | e.Imported):
            wording = event.state.wording if isinstance(event, e.Imported) else event.wording
            for words in self.log.words([wording]).values():
                self.keywords.add(wording, words)

    def rebuild(self) -> None:
        """Make the graph and the keyword index again from the log. The vectors are dropped, to be worked out anew."""
        for projection in (self.graph, self.keywords, self.vectors):
            projection.clear()
        for event in self.log.events():
            self._project(event)

    def now(self) -> Ranking:
        """Call it before a transaction has written: what it takes in cannot be rolled back."""
        if (position := self.log.position()) != self._position:
            self._catalogue.update(self.graph.changed_since(self._position))
            self.keywords.catch_up()
            self._position = position
        self.vectors.catch_up(self.keywords.newest)
        return Ranking(self._catalogue, self.keywords, self.vectors, self.graph.among)

    def as_of(self, time: int) -> tuple[Ranking, dict[int, e.Memory]]:
        """The store as it then was, but for what has since been erased."""
        gone = self.now().catalogue.having_status(e.ERASED)
        memories, links = fold(self.log.events(until=time))
        catalogue = Catalogue()
        catalogue.update([memory for memory in memories.values() if not gone[memory.number]])

        def among(numbers: list[int]) -> list[e.Link]:
            return [link for link in links.values() if link.source in numbers and link.target in numbers]

        return Ranking(catalogue, self.keywords, self.vectors, among), memories

    def spans(self, catalogue: Catalogue) -> Spans:
        """Call it before a transaction has written, as `now`."""
        return self._dates.spans(catalogue, self.keywords.newest)

    def narrowed(self, catalogue: Catalogue, scope: str, kind: str | None = None, tags: tuple[str, ...] = ()) -> Mask:
        """The memories in this scope or in none, of this kind, and with all of these tags."""
        mask = catalogue.wording > 0
        if scope != EVERY_SCOPE:
            mask &= self.keywords.marked("scope", *{scope, ""}).take(catalogue.wording)
        if kind and kind.strip():
            known, custom = classify(kind, KINDS)
            mask &= catalogue.of_kind(known)
            if known == CUSTOM and custom:
                mask &= self.keywords.marked("kind", custom)[catalogue.wording]
        for tag in tags:
            mask &= self.keywords.marked("tag", tag)[catalogue.wording]
        return mask
