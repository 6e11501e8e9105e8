"""Storing memories, and all that can be done to them afterwards."""

import re
import secrets
import unicodedata
from collections.abc import Iterable, Sequence
from math import isfinite

from msgspec.structs import replace

from lethe_api.assistant.comparing import SAID_AFTER, Comparing, age_key
from lethe_api.assistant.hints import joined
from lethe_api.assistant.revising import revise
from lethe_api.assistant.views import Card, Edge, Outcome, Pin, Remembrance, Revision
from lethe_core.assistant import events as e
from lethe_core.assistant.events import Link, Memory
from lethe_core.assistant.strength import reinforced
from lethe_core.assistant.time.period import local
from lethe_core.assistant.time.reading import When, happening
from lethe_core.assistant.words import KINDS, LONGEST_LABEL, RELATIONS, Words, classify, opening, tidy
from lethe_core.errors import LetheError, NotFoundError, name_key
from lethe_projections.search.index import EVERY_SCOPE
from lethe_projections.search.questions import in_first_person

MOST_SIMILAR = 3
MOST_CONFLICTS = 3
MOST_RELATED = 100
UNPURGED = (
    "It is gone from the store, but another process is reading the file, so its old bytes could not be purged yet. "
    "Close that process and forget it again; Lethe also retries whenever a server starts."
)
REPLACED = (
    "These words were superseded by {id}, “{summary}”, so nothing was changed. "
    "If they are true again, remember them with supersedes {id}. If both are true, settle the two, keeping both."
)
CONFLICTING = (
    "This seems to replace {ids}. Both are kept, and recall puts this one first. "
    "Settle them: keep the newer, the older or both."
)
NARROWED = (
    "What this replaces was seen from every project, and this is only in '{scope}', so the others now have neither. "
    'If it holds for them too, move it to "".'
)
NOT_OURS = "It is shared by every project, so in strict mode it was strengthened, but given no new tag, name or date."
BESIDE = "It had been superseded by {id}, “{summary}”, and recall now gives both. If only one is true, settle the two."

_MARKS = re.compile(r"[,.;:!。、](?!\d)|[\"“”()–—]|(?<![\d\s])-(?!\d)| - ")
"""Punctuation that is no part of a value, as that of 3.5, -4 or C++ is."""
_SHORTENED = {"'m ": " am ", "'re ": " are ", "'ve ": " have ", "don't": "do not", "doesn't": "does not", "'": ""}


class Changing(Comparing):
    def remember(
        self,
        content: str,
        *,
        kind: str | None = None,
        name: str | None = None,
        tags: Iterable[str] = (),
        related_to: Iterable[str] = (),
        supersedes: Iterable[str] = (),
        scope: str | None = None,
        happened: When | None = None,
    ) -> Remembrance:
        """Store the content, or reinforce the memory that already has it. Others are given by id or name.

        `happened` is when the thing took place, or will: a date, a time, or words such as "last week".
        """
        self._refuse_writing_in(seen := self._scope(scope))
        known, custom = classify((kind or "").strip() or "note", KINDS)
        own_scope = "" if seen == EVERY_SCOPE else seen
        words = Words.of(content, name or "", tags=tidy(listed(tags)), scope=own_scope, custom=custom)
        words = self._dated(words, happened)
        related, outdated = listed(related_to), listed(supersedes)
        if len(related) + len(outdated) > MOST_RELATED:
            raise LetheError(f"One call can relate or supersede {MOST_RELATED} memories, and no more.")
        self._prepare_vectors()
        vector = self._meaning.of(words.prose)

        with self._store.writing():
            now, ranking = self._now(), self._index.now()
            others = ranking.catalogue.having_status(e.ACTIVE) & self._index.narrowed(ranking.catalogue, seen)
            neighbours = [self._refer(each, seen, "related_to") for each in related]
            replaced = [self._refer(each, seen, "supersedes") for each in outdated]
            if scope is None and any(not self._log.words_at(each.wording).scope for each in replaced):
                words = replace(words, scope="")  # or other scopes would lose the old fact, and not see the new
            is_news = any(each.status == e.ACTIVE for each in replaced)  # whose spelling may be the whole point
            twin = self._twin(words, words.scope) or (None if is_news else self._superseded_twin(words, words.scope))
            if twin and not is_news:
                latest = self._latest(twin, self._graph.memory)
                if twin.status != e.ACTIVE and others[latest.number]:
                    return _left_superseded(*self._cards([twin, latest], now))
            others[[memory.number for memory in (*replaced, twin) if memory]] = False
            similar = self._graph.numbered(ranking.similar(words.prose, vector, others, MOST_SIMILAR).tolist())

            memory = self._repeat(twin, words, now) if twin else self._create(known, words, now)
            if vector is not None and not twin:
                self._index.vectors.add(memory.wording, vector)
            for other in neighbours:
                if other.number != memory.number:
                    self._link(memory, other, "related_to", None, now)
            self._supersede(replaced, memory, now)
            card, *cards = self._cards([memory, *similar], now)
            shortfall = self._shortfall(words, memory, replaced)
        action = "reinforced" if twin else "created"
        conflicts = self._outdated_by(memory, seen, is_repeated=twin is not None)
        ids = tuple(each.id for each in conflicts)
        return Remembrance(
            id=card.id,
            name=card.name,
            kind=card.kind,
            action=action,
            summary=card.summary,
            scope=card.scope,
            happened=card.happened,
            similar=[replace(each, outdated_by=card.id) if each.id in ids else each for each in cards],
            conflicts=conflicts,
            outdates=ids,
            warning=joined(CONFLICTING.format(ids=", ".join(ids)) if ids else None, shortfall),
        )

    def _shortfall(self, asked: Words, memory: Memory, replaced: Sequence[Memory]) -> str | None:
        """What the scopes made of a call, where that is less than its caller would expect."""
        kept = self._log.words_at(memory.wording)
        if kept.scope and any(not self._log.words_at(each.wording).scope for each in replaced):
            return NARROWED.format(scope=kept.scope)
        return None if self._owns(kept) or _with_extras(kept, asked) == kept else NOT_OURS

    def _outdated_by(self, memory: Memory, scope: str, *, is_repeated: bool) -> list[Card]:
        """What it likely conflicts with. An old fact that is said again becomes the later word on those."""
        with self._store.writing() if is_repeated else self._store.reading():
            now, ranking = self._now(), self._index.now()
            eligible = self._index.narrowed(ranking.catalogue, scope)
            [memory] = self._graph.numbered([memory.number])
            rivalries = self._conflicts_with(ranking, memory, eligible, newer=None if is_repeated else False)
            is_later_word = is_repeated and self._owns(self._log.words_at(memory.wording))
            for overtaken in (each.newer for each in rivalries if is_later_word and each.older == memory):
                self._say_after(memory, overtaken, now)
            cards = self._cards([each.other_than(memory) for each in rivalries[:MOST_CONFLICTS]], now)
        return [replace(card, outdated_by=memory.id) for card in cards]

    def _say_after(self, memory: Memory, other: Memory, now: int) -> None:
        for link in self._graph.between(other.number, memory.number):
            if self._log.words_at(link.wording).custom == SAID_AFTER:
                self._index.record(e.Unlinked(memory=link.source, at=now, link=link))
        if age_key(memory) < age_key(other):
            self._link(memory, other, SAID_AFTER, 0, now)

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

    def _create(self, kind: str, words: Words, now: int) -> Memory:
        number = self._graph.next_number()
        wording = self._log.write_words(number, words)
        self._index.record(e.Remembered(memory=number, at=now, id=new_id(), kind=kind, wording=wording))
        return self._graph.numbered([number])[0]

    def _repeat(self, twin: Memory, words: Words, now: int) -> Memory:
        """It comes back if it was forgotten, and takes any new tags, and a name or date if it had none."""
        if twin.status != e.ACTIVE:
            self._index.record(e.Restored(memory=twin.number, at=now))
        self._reinforce(twin, now)
        old = self._log.words_at(twin.wording)
        if self._owns(old):
            self._reword(twin, old, _with_extras(old, words), now)
        return self._graph.numbered([twin.number])[0]

    def _reinforce(self, memory: Memory, now: int) -> None:
        self._index.record(e.Reinforced(memory=memory.number, at=now, level=reinforced(self._strength(memory, now))))

    def _reword(self, memory: Memory, old: Words, new: Words, now: int) -> None:
        if new != old:
            self._refuse_shared(memory)
            self._index.record(
                e.Updated(memory=memory.number, at=now, wording=self._log.write_words(memory.number, new))
            )

    def _twin(self, words: Words, scope: str) -> Memory | None:
        for memory, theirs in self._visible(self._log.saying(words), scope):
            if not words.is_told_apart_from(theirs) and (memory.status == e.ACTIVE or self._owns(theirs)):
                return memory
        return None

    def _superseded_twin(self, words: Words, scope: str) -> Memory | None:
        """An old text is seldom repeated to the letter, so here capitals and punctuation make no difference."""
        ranking = self._index.now()
        gone = ranking.catalogue.having_status(e.SUPERSEDED)
        if not gone.any():
            return None
        gone &= self._index.narrowed(ranking.catalogue, scope)
        for memory in self._graph.numbered(ranking.similar(words.prose, None, gone, MOST_SIMILAR).tolist()):
            theirs = self._log.words_at(memory.wording)
            is_same = _loosely(theirs.content) == _loosely(words.content) and not words.is_told_apart_from(theirs)
            if is_same and self._owns(theirs):
                return memory
        return None

    def _refer(self, reference: str, scope: str, argument: str) -> Memory:
        reference = reference.encode(errors="replace").decode().strip()
        if (known := self._graph.memory(reference)) and self._sees(known):
            return self._find(reference)
        named = [memory for memory, _ in self._visible(self._log.named(reference), scope) if memory.status == e.ACTIVE]
        if len(named) > 1 and argument == "supersedes":
            ids = ", ".join(memory.id for memory in named[:10])
            raise LetheError(f"supersedes: several memories have that name. Give one of their ids: {ids}.")
        if not named:
            raise NotFoundError(
                f"{argument}: no memory has the id or name '{opening(reference, LONGEST_LABEL)}', so nothing was "
                "stored. Remember that first, or call again without it."
            )
        return named[0]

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
            warning = _naming(BESIDE, self._cards([latest], self._now())[0]) if is_beside else None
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


def _with_extras(old: Words, again: Words) -> Words:
    name = again.name if again.is_named and not old.is_named else None
    return old.edited(name, None, None, (*old.tags, *again.tags)).dated(old.happened or again.happened)


def _loosely(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", in_first_person(text)).casefold()
    for short, long in _SHORTENED.items():
        text = text.replace(short, long)
    return _MARKS.sub(" ", text).split()


def _naming(template: str, card: Card) -> str:
    return template.format(id=card.id, summary=opening(card.summary or card.name, LONGEST_LABEL))


def _left_superseded(old: Card, latest: Card) -> Remembrance:
    return Remembrance(
        id=old.id,
        name=old.name,
        kind=old.kind,
        action="unchanged",
        summary=old.summary,
        similar=[latest],
        superseded_by=latest.id,
        warning=_naming(REPLACED, latest),
    )


def new_id() -> str:
    return secrets.token_hex(8)


def listed(labels: Iterable[str]) -> list[str]:
    """One string is one label, not a list of its letters."""
    return [label for label in ([labels] if isinstance(labels, str) else labels) if label.strip()]
