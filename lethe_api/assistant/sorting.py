"""Counting the scopes and tags, and moving memories from one scope to another."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from msgspec.structs import replace

from lethe_api.assistant.changing import Changing, listed
from lethe_api.assistant.views import Count, Move, Scopes, Tags
from lethe_core.assistant import events as e
from lethe_core.assistant.events import Memory
from lethe_core.assistant.projects import is_auto
from lethe_core.assistant.words import LONGEST_LABEL, Words, opening, tidy
from lethe_core.errors import LetheError, NotFoundError, name_key
from lethe_projections.search.arrays import Mask
from lethe_projections.search.index import EVERY_SCOPE

MOST_LABELS = 200
MOST_MERGES_SHOWN = 50


class Sorting(Changing):
    def list_scopes(self) -> Scopes:
        """Each scope that has memories, the fullest first. "" stands for those that have none."""
        with self._store.reading():
            catalogue = self._index.now().catalogue
            kept = catalogue.having_status(e.ACTIVE) & self._in_view(catalogue)
            counts = counted(self._log.scopes(catalogue.wording[kept].tolist()))
        return Scopes(
            current=self.scope, strict=self.strict, scopes=counts[:MOST_LABELS], cut=len(counts) > MOST_LABELS
        )

    def list_tags(self, *, scope: str | None = None) -> Tags:
        """The tags of the memories that recall would search in the scope, the commonest first."""
        with self._store.reading():
            catalogue = self._index.now().catalogue
            kept = catalogue.having_status(e.ACTIVE) & self._in_view(catalogue, self._scope(scope))
            counts = counted(self._log.tags(catalogue.wording[kept].tolist()))
        return Tags(tags=counts[:MOST_LABELS], cut=len(counts) > MOST_LABELS)

    def move(self, to: str, *, ids: Iterable[str] = (), tag: str | None = None, from_scope: str | None = None) -> Move:
        """Put memories in the scope `to`, or in none if it is "", with their ids, strengths, links and history.

        Give `ids`; or a `tag`, which is looked for in `from_scope` or else the current one; or `from_scope` alone,
        for all of it. One that `to` already has is superseded by the one there, which takes its tags, pin and links.
        """
        named, wanted, tag = self._named(to), listed(ids), (tag or "").strip()
        is_renaming = from_scope not in (None, to) and self._named(from_scope or "") == named and not is_auto(to)
        to = to.encode(errors="replace").decode().strip() if is_renaming else named  # from api@3f9a2c to plain api
        if to == EVERY_SCOPE:
            raise LetheError('to should be one scope, not "*". Give "" for a memory to be seen in every scope.')
        if bool(wanted) == bool(tag or from_scope is not None):
            raise LetheError("Say what to move: either ids, or a tag, a from_scope or both.")
        Words(scope=to).checked()
        self._refuse_if_strict("no memory can be moved between scopes")
        with self._store.writing():
            memories = [self._find(each) for each in wanted] or self._gathered(tag, self._scope(from_scope))
            now, memories = self._now(), self._with_predecessors(memories)
            moved = [memory for memory in memories if self._rescope(memory, to, now)]
            merged = {memory.id: twin.id for memory in moved if (twin := self._merge(memory, now))}
        shown = dict(list(merged.items())[:MOST_MERGES_SHOWN])
        return Move(to=to, moved=len(moved), unchanged=len(memories) - len(moved), merged=len(merged), into=shown)

    def _gathered(self, tag: str, scope: str) -> list[Memory]:
        """Of the scope itself, without what it only sees. The forgotten go too, to be restored in the right place."""
        catalogue = self._index.now().catalogue
        chosen: Mask = self._index.narrowed(catalogue, EVERY_SCOPE, tags=(tag,) * bool(tag))
        if scope != EVERY_SCOPE:
            chosen &= self._index.keywords.marked("scope", scope).take(catalogue.wording)
        if not chosen.any():
            place = {"": "with no scope", EVERY_SCOPE: "in any scope"}.get(scope, f"in the scope '{scope}'")
            what = f"{place} has the tag '{tag}'" if tag else f"is {place}"
            shown = opening(what, 2 * LONGEST_LABEL).encode(errors="replace").decode()
            raise NotFoundError(
                f"No memory {shown}, so nothing was moved. List the scopes and tags to see which there are."
            )
        return self._graph.numbered(np.flatnonzero(chosen).tolist())

    def _with_predecessors(self, memories: list[Memory]) -> list[Memory]:
        """What a memory replaced in its own scope goes with it, so that its past is not left in another project."""
        replaced = self._graph.superseded()
        found = {memory.number: memory for memory in memories}
        waiting = [memory for memory in found.values() if memory.id in replaced]
        while waiting:
            newer = waiting.pop()
            for older in replaced.pop(newer.id, ()):
                scopes = {name_key(self._log.words_at(each.wording).scope) for each in (older, newer)}
                if len(scopes) == 1 and older.number not in found:
                    found[older.number] = older
                    waiting.append(older)
        return list(found.values())

    def _rescope(self, memory: Memory, to: str, now: int) -> bool:
        old = self._log.words_at(memory.wording)
        if old.scope == to:
            return False
        wording = self._log.write_words(memory.number, replace(old, scope=to))
        self._index.record(e.Updated(memory=memory.number, at=now, wording=wording))
        self._index.vectors.copy(memory.wording, wording)
        return True

    def _merge(self, moved: Memory, now: int) -> Memory | None:
        [memory] = self._graph.numbered([moved.number])
        words = self._log.words_at(memory.wording)
        twins = [
            (twin, theirs)
            for twin, theirs in self._visible(self._log.saying(words), words.scope)
            if twin.status == memory.status == e.ACTIVE and twin.number != memory.number and _is_same(words, theirs)
        ]
        if not twins:
            return None
        twin, theirs = twins[0]
        joined = replace(theirs, tags=tidy((*theirs.tags, *words.tags))).dated(theirs.happened or words.happened)
        self._reword(twin, theirs, joined, now)
        self._index.record(e.Superseded(memory=memory.number, at=now, by=twin.id))
        if memory.pinned and not twin.pinned:
            self._index.record(e.Pinned(memory=twin.number, at=now, level=self._strength(twin, now)))
        if (strength := self._strength(memory, now)) > self._strength(twin, now):
            self._index.record(e.Reinforced(memory=twin.number, at=now, level=strength))
        for link in self._graph.touching([memory.number], -1):
            ends = [twin.number if end == memory.number else end for end in (link.source, link.target)]
            if ends[0] != ends[1]:
                source, target = self._graph.numbered(ends)
                self._link(source, target, self._log.words_at(link.wording).custom or link.relation, link.weight, now)
        return twin


def _is_same(one: Words, other: Words) -> bool:
    return name_key(one.scope) == name_key(other.scope) and not one.is_told_apart_from(other)


def counted(labels: Iterable[tuple[str, int]]) -> list[Count]:
    """Spellings of one label count together, under the commonest."""
    names: dict[str, str] = {}
    counts = Counter[str]()
    for label, count in sorted(labels, key=lambda each: (-each[1], each[0])):
        counts[names.setdefault(name_key(label), label)] += count
    return [Count(name=name, count=count) for name, count in counts.most_common()]
