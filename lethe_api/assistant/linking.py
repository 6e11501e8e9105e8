"""Making and removing the links between memories."""

import secrets
from math import isfinite

from msgspec.structs import replace

from lethe_api.assistant.comparing import Comparing
from lethe_api.assistant.views import Edge, Outcome
from lethe_core.assistant import events as e
from lethe_core.assistant.events import Link, Memory
from lethe_core.assistant.words import LONGEST_LABEL, RELATIONS, Words, classify, opening
from lethe_core.errors import LetheError, NotFoundError, name_key


class Linking(Comparing):
    def link(self, from_id: str, to_id: str, relation: str, *, weight: float | None = None) -> Edge:
        """Making the same link again only sets its weight."""
        if not relation.strip():
            raise LetheError(f"relation is empty. Give your own word, or one of: {', '.join(RELATIONS[:-1])}.")
        if weight is not None and not (isfinite(weight) and weight >= 0):
            raise LetheError(f"weight should be a number from 0 up, not {weight}.")
        with self._store.writing():
            source, target = self._find(from_id), self._find(to_id)
            if source.number == target.number:
                raise LetheError("from_id and to_id are the same. A memory cannot be linked to itself.")
            return self._edges([self._link(source, target, relation, weight, self._now())], [source, target])[0]

    def _link(self, source: Memory, target: Memory, relation: str, weight: float | None, now: int) -> Link:
        self._refuse_shared(source, target)
        known, custom = classify(relation, RELATIONS)
        twins = (
            link
            for link in self._graph.between(source.number, target.number)
            if link.relation == known and name_key(self._log.words_at(link.wording).custom) == name_key(custom)
        )
        if twin := next(twins, None):
            link = twin if weight is None else replace(twin, weight=weight)
        else:
            wording = self._log.write_words(source.number, Words(custom=custom), target.number) if custom else None
            link = Link(
                new_id(), source.number, target.number, known, 1.0 if weight is None else weight, now, now, 0, wording
            )
        if link != twin:
            self._index.record(e.Linked(memory=source.number, at=now, link=link))
        return link

    def unlink(self, edge_id: str) -> Outcome:
        shown = opening(edge_id, LONGEST_LABEL).encode(errors="replace").decode().strip()
        with self._store.writing():
            link = self._graph.link(shown)
            ends = self._graph.numbered([link.source, link.target]) if link else []
            if link is None or not all(map(self._sees, ends)):
                raise NotFoundError(f"No link has the id '{shown}'. Ids of links come from link and get_context.")
            self._refuse_shared(*ends)
            self._index.record(e.Unlinked(memory=link.source, at=self._now(), link=link))
        return Outcome(id=link.id, action="unlinked")


def new_id() -> str:
    return secrets.token_hex(8)
