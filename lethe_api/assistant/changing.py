"""What can be done to a memory once it is stored."""

from collections.abc import Iterable, Sequence

from lethe_api.assistant.linking import Linking
from lethe_api.assistant.revising import revise
from lethe_api.assistant.views import Card, Outcome, Pin, Revision
from lethe_core.assistant import events as e
from lethe_core.assistant.events import Memory
from lethe_core.assistant.strength import reinforced
from lethe_core.assistant.time.period import local
from lethe_core.assistant.time.reading import When, happening
from lethe_core.assistant.words import LONGEST_LABEL, Words, opening
from lethe_core.errors import name_key
from lethe_projections.search.index import EVERY_SCOPE

UNPURGED = (
    "It is gone from the store, but another process is reading the file, so its old bytes could not be purged yet. "
    "Close that process and forget it again; Lethe also retries whenever a server starts."
)
BESIDE = "It had been superseded by {id}, “{summary}”, and recall now gives both. If only one is true, settle the two."


class Changing(Linking):
    def update(
        self,
        memory_id: str,
        *,
        name: str | None = None,
        summary: str | None = None,
        body: str | None = None,
        tags: Iterable[str] | None = None,
        happened: When | None = None,
    ) -> Revision:
        """Change the parts given, and those that only repeated them. The earlier words stay in its history.

        A `happened` of "" takes the date away.
        """
        with self._store.writing():
            memory = self._find(memory_id)
            old = self._log.words_at(memory.wording)
            new, warning = revise(old, name, summary, body, None if tags is None else listed(tags))
            self._reword(memory, old, new := self._dated(new, happened), self._now())
        return Revision(
            id=memory.id, name=opening(new.name, LONGEST_LABEL), happened=new.happened or None, warning=warning
        )

    def forget(self, memory_id: str, *, hard: bool = False) -> Outcome:
        """Put it out of sight until it is restored; or, `hard`, erase its words from every file for good."""
        with self._store.writing():
            memory = self._find(memory_id, even_erased=hard)
            if memory.status != (e.ERASED if hard else e.FORGOTTEN):
                self._refuse_shared(memory)
                self._forget([memory], self._now(), hard=hard)
        if not hard:
            return Outcome(id=memory.id, action="forgotten")
        return Outcome(id=memory.id, action="erased", warning=None if self._finish_purge() else UNPURGED)

    def _forget(self, memories: Sequence[Memory], now: int, *, hard: bool) -> None:
        if not hard:
            self._index.record_all([e.Forgotten(memory=memory.number, at=now) for memory in memories])
            return
        replaced = self._graph.superseded()
        going = {memory.id: memory for memory in memories}
        waiting = [memory for memory in memories if memory.id in replaced]
        for kept in waiting:
            copies = [each for each in replaced.get(kept.id, ()) if each.id not in going and self._is_copy(each, kept)]
            going |= {each.id: each for each in copies}
            waiting += copies
        # A tombstone has no successor, so what led through one is led past it.
        mended = [
            e.Superseded(memory=older.number, at=now, by=heir)
            for memory in waiting
            if (heir := self._latest(memory, going.get).successor) and heir not in going
            for older in replaced.get(memory.id, ())
            if older.id not in going and older.id != heir
        ]
        self._index.record_all([*mended, *(e.Erased(memory=memory.number, at=now) for memory in going.values())])

    def _is_copy(self, older: Memory, kept: Memory) -> bool:
        """Whether it is a duplicate that a move merged into the other, and so holds the other's words."""
        words, versions = self._log.words_at(older.wording), self._log.words(self._log.wordings_of(kept.number))
        return name_key(words.scope) == name_key(self._log.words_at(kept.wording).scope) and any(
            words.fingerprint == each.fingerprint and not words.is_told_apart_from(each) for each in versions.values()
        )

    def restore(self, memory_id: str) -> Outcome:
        """Undo a soft forget, or a superseding."""
        with self._store.writing():
            memory = self._find(memory_id)
            if memory.status != e.ACTIVE:
                self._refuse_shared(memory)
                self._index.record(e.Restored(memory=memory.number, at=self._now()))
            latest = self._latest(memory, self._graph.memory)
            is_beside = memory.status == e.SUPERSEDED and latest.status == e.ACTIVE and self._sees(latest)
            warning = naming(BESIDE, self._cards([latest], self._now())[0]) if is_beside else None
        return Outcome(id=memory.id, action="unchanged" if memory.status == e.ACTIVE else "restored", warning=warning)

    def pin(self, memory_id: str) -> Pin:
        """Hold it at the strength that it has now. A pinned memory is never fading."""
        with self._store.writing():
            memory, now = self._find(memory_id), self._now()
            if not memory.pinned:
                self._refuse_shared(memory)
                self._index.record(e.Pinned(memory=memory.number, at=now, level=self._strength(memory, now)))
        return Pin(id=memory.id, pinned=True)

    def unpin(self, memory_id: str) -> Pin:
        with self._store.writing():
            memory = self._find(memory_id)
            if memory.pinned:
                self._refuse_shared(memory)
                self._index.record(e.Unpinned(memory=memory.number, at=self._now()))
        return Pin(id=memory.id, pinned=False)

    def _supersede(self, replaced: Sequence[Memory], memory: Memory, now: int) -> None:
        for other in replaced:
            self._refuse_shared(other)
            if other.number != memory.number and (other.status, other.successor) != (e.SUPERSEDED, memory.id):
                self._index.record(e.Superseded(memory=other.number, at=now, by=memory.id))
        is_ours = self._owns(self._log.words_at(memory.wording))  # a shared pin would start every project's context
        if is_ours and any(other.pinned for other in replaced) and not memory.pinned:
            self._index.record(e.Pinned(memory=memory.number, at=now, level=self._strength(memory, now)))

    def _dated(self, words: Words, happened: When | None) -> Words:
        return words if happened is None else words.dated(happening(happened, words.content, local(self._now())))

    def _reinforce(self, memory: Memory, now: int) -> None:
        self._index.record(e.Reinforced(memory=memory.number, at=now, level=reinforced(self._strength(memory, now))))

    def _reword(self, memory: Memory, old: Words, new: Words, now: int) -> None:
        if new != old:
            self._refuse_shared(memory)
            self._index.record(
                e.Updated(memory=memory.number, at=now, wording=self._log.write_words(memory.number, new))
            )

    def _visible(self, versions: Sequence[tuple[int, int]], scope: str) -> list[tuple[Memory, Words]]:
        """Those of the (memory, wording) pairs that are current and in view: the active first, and then the newest."""
        words = self._log.words(wording for _, wording in versions)
        memories = self._graph.numbered({number for number, _ in versions})
        return [
            (memory, theirs)
            for memory in sorted(memories, key=lambda memory: (memory.status != e.ACTIVE, -memory.number))
            if (theirs := words.get(memory.wording))
            and (scope == EVERY_SCOPE or name_key(theirs.scope) in ("", name_key(scope)))
        ]


def naming(template: str, card: Card) -> str:
    return template.format(id=card.id, summary=opening(card.summary or card.name, LONGEST_LABEL))


def listed(labels: Iterable[str]) -> list[str]:
    """One string is one label, not a list of its letters."""
    return [label for label in ([labels] if isinstance(labels, str) else labels) if label.strip()]
