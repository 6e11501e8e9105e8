"""Storing a memory, or recognising one that is said again."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from lethe_api.assistant.changing import Changing, listed, naming
from lethe_api.assistant.comparing import SAID_AFTER, age_key
from lethe_api.assistant.hints import joined
from lethe_api.assistant.linking import new_id
from lethe_api.assistant.views import Card, Remembrance
from lethe_core.assistant import events as e
from lethe_core.assistant.events import Memory
from lethe_core.assistant.time.reading import When
from lethe_core.assistant.words import KINDS, LONGEST_LABEL, Words, classify, opening, tidy
from lethe_core.errors import LetheError, NotFoundError
from lethe_projections.search.index import EVERY_SCOPE
from lethe_projections.search.questions import in_first_person

MOST_SIMILAR = 3
MOST_CONFLICTS = 3
MOST_RELATED = 100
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

_MARKS = re.compile(r"[,.;:!。、](?!\d)|[\"“”()–—]|(?<![\d\s])-(?!\d)| - ")
"""Punctuation that is no part of a value, as that of 3.5, -4 or C++ is."""
_SHORTENED = {"'m ": " am ", "'re ": " are ", "'ve ": " have ", "don't": "do not", "doesn't": "does not", "'": ""}


class Remembering(Changing):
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


def _with_extras(old: Words, again: Words) -> Words:
    name = again.name if again.is_named and not old.is_named else None
    return old.edited(name, None, None, (*old.tags, *again.tags)).dated(old.happened or again.happened)


def _loosely(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", in_first_person(text)).casefold()
    for short, long in _SHORTENED.items():
        text = text.replace(short, long)
    return _MARKS.sub(" ", text).split()


def _left_superseded(old: Card, latest: Card) -> Remembrance:
    return Remembrance(
        id=old.id,
        name=old.name,
        kind=old.kind,
        action="unchanged",
        summary=old.summary,
        similar=[latest],
        superseded_by=latest.id,
        warning=naming(REPLACED, latest),
    )
