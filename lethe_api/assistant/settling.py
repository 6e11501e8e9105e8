"""Listing the likely conflicts, and settling one as the user says."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Literal, get_args

import numpy as np
from msgspec.structs import replace

from lethe_api.assistant.changing import Changing
from lethe_api.assistant.comparing import ALSO_TRUE, Rivalry
from lethe_api.assistant.recalling import MOST_RESULTS, checked_limit
from lethe_api.assistant.views import Conflict, Conflicts, Settlement
from lethe_core.assistant import events as e
from lethe_core.errors import LetheError, name_key
from lethe_projections.search.arrays import best

Keep = Literal["newer", "older", "both"]

MOST_CHECKED = 2000
CHECKED_AT_ONCE = 50
"""Other threads get their turn at the store in between."""


class Settling(Changing):
    @cached_property
    def _unrivalled(self) -> Callable[[object], set[int]]:
        """For the latest state of the store, the memories found to outdate nothing. The dashboard polls."""
        return lru_cache(1)(lambda _state: set())

    def conflicts(self, *, scope: str | None = None, limit: int = 20) -> Conflicts:
        """Pairs in which one fact seems to have replaced another, the newest first. It changes nothing."""
        most, seen = checked_limit(limit, MOST_RESULTS), self._scope(scope)
        self._prepare_vectors()
        with self._store.reading():
            catalogue = self._index.now().catalogue
            numbers = np.flatnonzero(catalogue.having_status(e.ACTIVE) & self._index.narrowed(catalogue, seen))
            newest = best(numbers, catalogue.created[numbers], MOST_CHECKED).tolist()
            wordings = catalogue.wording[numbers]
            links = hash(tuple(self._graph.ends()))
            state = hash(wordings.tobytes()), len(self._index.vectors.lacking(wordings)), links
        unrivalled = self._unrivalled(state)
        newest = [number for number in newest if number not in unrivalled]
        found: list[Conflict] = []
        for start in range(0, len(newest), CHECKED_AT_ONCE):
            found += self._conflicts_among(newest[start : start + CHECKED_AT_ONCE], seen, unrivalled)
            if len(found) > most:
                break
        note = f"Only the newest {MOST_CHECKED:,} memories were compared with the rest."
        return Conflicts(
            conflicts=found[:most],
            cut=len(found) > most,
            note=note if len(found) <= most and len(numbers) > MOST_CHECKED else None,
        )

    def _conflicts_among(self, numbers: list[int], scope: str, unrivalled: set[int]) -> list[Conflict]:
        with self._store.reading():
            ranking = self._index.now()
            eligible = self._index.narrowed(ranking.catalogue, scope)
            found: list[Rivalry] = []
            for memory in self._graph.numbered(numbers):
                found += (rivalries := self._conflicts_with(ranking, memory, eligible, newer=False))
                if not rivalries:
                    unrivalled.add(memory.number)
            return [self._conflict(rivalry) for rivalry in found]

    def _conflict(self, rivalry: Rivalry) -> Conflict:
        older, newer = self._cards([rivalry.older, rivalry.newer], self._now())
        return Conflict(older=replace(older, outdated_by=newer.id), newer=replace(newer, outdates=(older.id,)))

    def settle(self, older_id: str, newer_id: str, keep: Keep) -> Settlement:
        """The one that is kept supersedes the other, which `restore` undoes. Both can be kept, and are then linked."""
        if keep not in get_args(Keep):
            raise LetheError(f"keep should be newer, older or both, not {str(keep)[:40]!r}.")
        with self._store.writing():
            now, older, newer = self._now(), self._find(older_id), self._find(newer_id)
            if older.number == newer.number:
                raise LetheError("The two ids are the same. A memory cannot conflict with itself.")
            kept = {"newer": [newer], "older": [older], "both": [older, newer]}[keep]
            for memory in (older, newer):
                if memory.status != e.ACTIVE and not self._leads_to(memory, older, newer):
                    raise LetheError(f"Memory '{memory.id}' is {memory.status}. Restore it first, or leave it so.")
            for memory in kept:
                if memory.status != e.ACTIVE:
                    self._refuse_shared(memory)
                    self._index.record(e.Restored(memory=memory.number, at=now))
            if keep == "both":
                self._link(older, newer, ALSO_TRUE, 0, now)
                return Settlement(kept=(older.id, newer.id))
            [winner], loser = kept, older if keep == "newer" else newer
            self._widen(winner, loser, now)
            self._supersede([loser], winner, now)
        return Settlement(kept=(winner.id,), superseded=loser.id)

    def _leads_to(self, memory: e.Memory, *pair: e.Memory) -> bool:
        """Whether the other of the pair superseded it, so that they are being settled again."""
        successors = {memory.successor, self._latest(memory, self._graph.memory).id} - {memory.id}
        return memory.status == e.SUPERSEDED and any(each.id in successors for each in pair)

    def _widen(self, winner: e.Memory, loser: e.Memory, now: int) -> None:
        """What replaces an unscoped fact is unscoped, or other scopes would be left with neither."""
        words, scope = self._log.words_at(winner.wording), self._log.words_at(loser.wording).scope
        if words.scope and scope and name_key(words.scope) != name_key(scope):
            raise LetheError(
                f"They are in different scopes, '{words.scope}' and '{scope}', so neither replaces the other."
            )
        if not scope:
            self._reword(winner, words, replace(words, scope=""), now)
