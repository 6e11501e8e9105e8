"""Finding memories by a query, which strengthens them."""

from collections.abc import Iterable
from dataclasses import replace as replace_fields
from datetime import datetime

from msgspec.structs import replace

from lethe_api.assistant import hints, timing
from lethe_api.assistant.answering import SHORTLIST, Answering, Draft
from lethe_api.assistant.changing import listed
from lethe_api.assistant.hits import Found, Hit, Matches, Search
from lethe_api.assistant.timing import Timing
from lethe_api.assistant.updating import Updating, recounted
from lethe_api.assistant.views import Card, Recollection
from lethe_core.assistant.events import ACTIVE, SUPERSEDED, Memory
from lethe_core.assistant.time.period import local
from lethe_core.assistant.time.reading import When, ambiguity, asked, bounds
from lethe_core.assistant.words import MOST_TAGS, refuse_oversize
from lethe_core.errors import LetheError
from lethe_projections.search.arrays import Mask
from lethe_projections.search.catalogue import Catalogue
from lethe_projections.search.index import EVERY_SCOPE
from lethe_projections.search.questions import plainly
from lethe_projections.search.statements import read, tense_of
from lethe_projections.search.vectors import Vector

MOST_RESULTS = 50
MOST_FADED = 5
NOTHING_MATCHES = "No memory matches."
NOTHING_THEN = "No memory falls in that period."
OTHER_TIMES = "No match is dated in that period: check when these are from."
ONLY_THE_NEAREST = "No memory clearly answers this. These are only the nearest: use one only if it does answer."


class Recalling(Answering, Updating):
    def recall(
        self,
        query: str,
        *,
        kind: str | None = None,
        limit: int = 10,
        include_faded: bool = False,
        scope: str | None = None,
        tags: Iterable[str] = (),
        as_of: datetime | None = None,
        since: When | None = None,
        until: When | None = None,
    ) -> Recollection:
        """The best matches. Those that plausibly answer are reinforced, faded or not.

        `as_of` searches the store as it was, and changes nothing. `since` and `until` leave out all that is of
        other times. A period in the query only favours, unless it is all that is asked.
        """
        query, wanted = checked_query(query), tuple(listed(tags)[:MOST_TAGS])
        most = checked_limit(limit, MOST_RESULTS)
        seen, today = self._scope(scope), local(_milliseconds(as_of) if as_of else self._now())
        limits, named = bounds(since, until, today), asked(query, today)
        self._judge.start()
        self._prepare_vectors()
        self._judge.wait()
        vector = self._meaning.of(plainly(named.rest if named and not named.is_all else query))
        if limits or named:
            with self._store.reading():  # the first look at the dates is slow, and need not keep writers out
                self._index.spans(self._index.now().catalogue)
        when = Timing(limits, named)

        with self._store.reading() if as_of else self._store.writing():
            search = self._search(query, vector, as_of, seen)
            catalogue = search.ranking.catalogue
            anywhere = self._searchable(catalogue) & self._index.narrowed(catalogue, EVERY_SCOPE, kind, wanted)
            if limits:
                anywhere &= self._index.spans(catalogue).up_to(search.now, limits).within(limits)
            eligible = anywhere & search.in_scope
            matches, hits, remark = self._timed(search, when, eligible, most)
            living, faded = _shown(hits, most, include_faded, most if named and named.is_all else MOST_FADED)
            reply = self._reply(search, matches, living, faded, include_faded)
            reply = replace(
                reply, period=when.said_back, note=hints.joined(remark, reply.note) if hits else remark or reply.note
            )
            if not reply.answered:
                return self._with_hints(reply, search, when, eligible, anywhere & ~eligible)
            if not as_of:
                self._reinforce_answers(living + faded, search.now)
            return reply

    def _timed(self, search: Search, when: Timing, eligible: Mask, most: int) -> tuple[Matches, list[Hit], str | None]:
        """The matches and the hits, and a remark if the query's period has none of them."""
        inside = None
        if when.asked:
            spans = self._index.spans(search.ranking.catalogue)
            inside = eligible & timing.falling_in(when.asked, search, spans)
            kept = inside & search.ranking.catalogue.having_status(ACTIVE)
            if when.asked.is_all and kept.any():
                return *timing.everything(search, kept, spans, most, self._half_life_ms), None
        # In a large store, the searches inside the period and out share the time for one shortlist.
        length = SHORTLIST // 2 if when.asked and search.ranking.is_large else SHORTLIST
        draft = self._draft(search, eligible, most, length)
        remark, true_then, near = None, self._true_then(draft, when), None
        if when.asked and not when.asked.is_all and inside is not None:
            inside[true_then] = True
            undated = replace_fields(search, query=when.asked.rest)
            near = self._draft(undated, inside, most, length) if inside.any() else None
        (matches, hits), then = self._judged_once(draft, near)
        if when.asked and when.asked.is_all:
            hits, remark = timing.only_near(hits), NOTHING_THEN
        elif when.asked and inside is not None:
            if tense_of(search.query) == "past":
                hits = [hit if inside[hit.memory.number] else self._unless_episode(hit) for hit in hits]
                hits.sort(key=lambda hit: -hit.score)
            remark = None if (then and then[1]) or not hits else OTHER_TIMES
            matches, hits = timing.favoured((matches, hits), then) if then else (matches, hits)
            if 0 < kept.sum() <= most and not any(hit.answers for hit in hits):
                rest = timing.everything(search, kept, spans, most, self._half_life_ms)
                matches, hits = timing.padded((matches, hits), rest)
        old_answers = [hit for hit in hits if hit.answers and hit.memory.number in true_then]
        hits = timing.reinstated(self._up_to_date(search, hits, eligible), old_answers)
        return recounted(search, matches, hits), hits, remark

    def _judged_once(self, anywhere: Draft, near: Draft | None) -> tuple[Found, Found | None]:
        """There is time for the reranker to read only one match, inside the period or out."""
        if near is None:
            return self._judged(anywhere, self._after_reading(anywhere)), None
        if near.best_odds >= min(anywhere.best_odds - timing.HEAD_START, 0):
            return self._judged_together(near, anywhere)[::-1]
        return self._judged_together(anywhere, near)

    def _unless_episode(self, hit: Hit) -> Hit:
        """For a hit from outside the period: a state may have held then too, but an event is of its own time."""
        statement = read(self._log.words_at(hit.memory.wording).content) if hit.answers else None
        return timing.set_aside(hit) if statement and statement.is_episode else hit

    def _true_then(self, draft: Draft, when: Timing) -> list[int]:
        """The superseded matches that still held when the period ended. A corrected event was never true."""
        search = draft.search
        period = when.asked.period if when.asked and tense_of(search.query) != "present" else when.limits
        if period is None:
            return []
        starts, (_, end) = self._index.spans(search.ranking.catalogue).starts, period.milliseconds

        def held(memory: Memory) -> bool:
            heir = self._graph.memory(memory.successor) if memory.successor else None
            if not (heir and heir.number < len(starts) and starts[memory.number] < end <= starts[heir.number]):
                return False
            statement = read(self._log.words_at(memory.wording).content)
            return statement is not None and not statement.is_episode

        memories = search.memories([draft.candidates[at].number for at in draft.kept])
        return [memory.number for memory in memories if memory.status == SUPERSEDED and held(memory)]

    def _with_hints(self, reply: Recollection, search: Search, when: Timing, here: Mask, others: Mask) -> Recollection:
        widened = replace_fields(search, in_scope=self._searchable(search.ranking.catalogue))
        hits = self._timed(widened, when, others, hints.MOST_NAMED)[1] if others.any() and not self.strict else []
        scopes = tuple(dict.fromkeys(self._log.words_at(hit.memory.wording).scope for hit in hits if hit.answers))
        lacking = len(self._index.vectors.lacking(search.ranking.catalogue.wording[here]))
        by_keyword = hints.by_keyword(self._meaning, search.query, search.vector is not None, lacking)
        is_by_time = when.asked and when.asked.is_all
        may_look = not (is_by_time or search.ranking.is_large) and (search.in_scope & ~here).any()
        unfiltered = self._found(search, search.in_scope, 1)[1] if may_look else []
        hidden = hints.FILTERED_OUT if any(hit.answers and not here[hit.memory.number] for hit in unfiltered) else None
        note = hints.joined(
            reply.note, ambiguity(search.query), hidden, hints.elsewhere(scopes), None if is_by_time else by_keyword
        )
        return replace(reply, note=note, other_scopes=scopes)

    def _search(self, query: str, vector: Vector | None, as_of: datetime | None, scope: str) -> Search:
        def in_scope(catalogue: Catalogue) -> Mask:
            return self._searchable(catalogue) & self._in_view(catalogue, scope)

        if as_of is None:
            ranking = self._index.now()
            return Search(query, vector, self._now(), ranking, self._graph.numbered, in_scope(ranking.catalogue))
        ranking, past = self._index.as_of(then := _milliseconds(as_of))
        return Search(query, vector, then, ranking, lambda some: [past[n] for n in some], in_scope(ranking.catalogue))

    def _searchable(self, catalogue: Catalogue) -> Mask:
        return (catalogue.having_status(ACTIVE) | catalogue.having_status(SUPERSEDED)) & self._still_seen(catalogue)

    def _reinforce_answers(self, hits: list[Hit], now: int) -> None:
        for hit in hits:
            if hit.answers:
                self._reinforce(hit.memory, now)

    def _reply(
        self, search: Search, matches: Matches, living: list[Hit], faded: list[Hit], include_faded: bool
    ) -> Recollection:
        total = int((~matches.fading | include_faded).sum())
        answered = any(hit.answers for hit in living + faded)
        return Recollection(
            memories=self._scored_cards(living, search.now),
            total=total,
            cut=total > len(living),
            faded_matches=int(matches.fading.sum()),
            faded=self._scored_cards(faded, search.now),
            answered=answered,
            note=None if answered else ONLY_THE_NEAREST if living or faded else NOTHING_MATCHES,
        )

    def _scored_cards(self, hits: list[Hit], now: int) -> list[Card]:
        cards = self._cards([hit.memory for hit in hits], now)
        return [
            replace(
                card,
                score=round(hit.score, 4),
                outdated_by=hit.outdated_by,
                outdates=hit.outdates,
                replaces=hit.replaces,
            )
            for card, hit in zip(cards, hits, strict=True)
        ]


def _shown(hits: list[Hit], most: int, include_faded: bool, few: int) -> tuple[list[Hit], list[Hit]]:
    """For `memories` and for `faded`. A faded match is shown if it would have been among the first few."""
    if include_faded:
        return hits[:most], []
    return [hit for hit in hits if not hit.fading][:most], [hit for hit in hits[: min(most, few)] if hit.fading]


def _milliseconds(time: datetime) -> int:
    try:
        return round(time.timestamp() * 1000)
    except (ValueError, OverflowError, OSError):
        raise LetheError(f"as_of is out of range: {time.isoformat()}.") from None


def checked_query(query: str) -> str:
    if not query.strip():
        raise LetheError("query is empty. Give some words to look for, or use list_recent.")
    refuse_oversize(query)
    return query.encode(errors="replace").decode()


def checked_limit(limit: int, most: int) -> int:
    if limit < 1:
        raise LetheError(f"limit should be from 1 to {most}, not {limit}.")
    return min(limit, most)
