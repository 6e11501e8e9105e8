"""The step of a recall that brings its matches up to date: the newer of two rivals first, and both marked."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from lethe_api.assistant.changing import Changing
from lethe_api.assistant.comparing import Comparison, Rivalry, age_key
from lethe_api.assistant.hits import Hit, Matches, Search
from lethe_core.assistant import fold
from lethe_core.assistant.events import ACTIVE, SUPERSEDED, Memory
from lethe_projections.search.arrays import Mask
from lethe_projections.search.statements import Tense, tense_of
from lethe_projections.search.succession import POSSIBLE, in_common

MOST_COMPARED = 10
MOST_FOLLOWED = 5
CLOSE_SHARE = 0.6
"""The store is searched for the rivals of only those matches that score this share of the best."""
GUESSED_FOR = 3
"""Only so many of the best matches give way to a rival that is possible and not likely."""
MOST_GUESSES = 4
USUAL_SHARE, MOST_SHARE = 0.7, 1.2
"""A rival's cosine with the query, as a share of the match's own."""
QUERY_WEIGHT = 0.5
ON_THE_POINT = 0.1
BESIDE_IT = -0.3
NO_NEWS = -0.05
"""For a rival that neither tells of a change nor gives the attribute. To be on the same topic is not enough."""
NEWS_BAR = 0.15
"""What follows the news of a change is more often its sequel than another change."""
LONGEST_CHAIN = 4
MOST_NAMED = 5
SCORE_STEP = 0.0001


class Updating(Changing):
    def _up_to_date(self, search: Search, hits: list[Hit], eligible: Mask) -> list[Hit]:
        """A question about how things used to be has the older first, and one about an event is left in its order."""
        tense = tense_of(search.query)
        hits = self._succeeded(search, hits, eligible, tense)
        leading = [hit.memory for hit in hits[:MOST_COMPARED]]
        close = sum(hit.score >= CLOSE_SHARE * hits[0].score for hit in hits[:MOST_FOLLOWED])
        comparison = self._compare(
            search.ranking,
            search.memories,
            leading,
            eligible,
            newer=None if tense == "former" else True,
            fetching_for=close,
            in_scope=search.in_scope,
        )
        lineage = _Lineage(search, comparison, hits, tense)
        marked: list[Rivalry] = []
        for place, memory in enumerate(leading[:MOST_FOLLOWED]):
            for rivalry in lineage.onward(memory, guessing=place < GUESSED_FOR):
                behind, ahead = (rivalry.newer, rivalry.older) if tense == "former" else (rivalry.older, rivalry.newer)
                if tense != "past":
                    hits = self._put_ahead(search, hits, ahead, behind)
                if rivalry.is_likely:
                    marked.append(rivalry)
        for memory in leading[:1]:
            marked += [each for each in comparison.rivalries(memory, newer=tense == "former") if each.is_likely]
        return _falling([_marked(hit, marked) for hit in hits] if marked else hits)

    def _succeeded(self, search: Search, hits: list[Hit], eligible: Mask, tense: Tense) -> list[Hit]:
        """A superseded match gives its place to what replaced it, unless the past was asked for."""

        def find(memory_id: str) -> Memory | None:
            memory = self._graph.memory(memory_id)
            is_known = memory and memory.number < len(eligible) and search.ranking.catalogue.wording[memory.number]
            return search.memories([memory.number])[0] if memory and is_known else None

        own = {hit.memory.number: hit for hit in hits}
        found: dict[int, Hit] = {}
        for hit in hits:
            if hit.memory.status != SUPERSEDED or tense == "former":
                found.setdefault(hit.memory.number, hit)
            latest = self._latest(hit.memory, find)
            if hit.memory.status == SUPERSEDED and latest.status == ACTIVE and eligible[latest.number]:
                heir = found.get(latest.number) or replace(
                    own.get(latest.number) or self._hit(search, latest, hit), score=hit.score
                )
                replaces = (*heir.replaces, hit.memory.id)[:MOST_NAMED]
                found[latest.number] = replace(heir, replaces=replaces, answers=heir.answers or hit.answers)
        hits = list(found.values())
        if tense == "former":
            gone = np.flatnonzero(eligible & search.ranking.catalogue.having_status(SUPERSEDED)).tolist()
            for hit in hits[:GUESSED_FOR]:
                for older in search.memories(
                    [each.number for each in self._graph.replaced_by(hit.memory.id, gone)[:1]]
                ):
                    hits = self._put_ahead(search, hits, older, hit.memory)
        return hits

    def _put_ahead(self, search: Search, hits: list[Hit], ahead: Memory, behind: Memory) -> list[Hit]:
        places = {hit.memory.number: place for place, hit in enumerate(hits)}
        place, was = places[behind.number], places.get(ahead.number)
        rival = hits[place]
        own = self._hit(search, ahead, rival) if was is None else hits[was]
        own = replace(own, score=max(own.score, rival.score), answers=own.answers or rival.answers)
        others = [hit for hit in hits if hit.memory.number != ahead.number]
        place = place if was is None else min(place, was)
        return [*others[:place], own, *others[place:]]

    def _hit(self, search: Search, memory: Memory, through: Hit) -> Hit:
        return Hit(memory, through.score, fold.is_fading(memory, search.now, self._half_life_ms), through.answers)


@dataclass(frozen=True)
class _Lineage:
    """Follows a match to its newer rivals, or for a question about how things used to be, to its older ones."""

    search: Search
    comparison: Comparison
    hits: list[Hit]
    tense: Tense
    followed: set[int] = field(default_factory=set)

    def onward(self, memory: Memory, *, guessing: bool) -> Iterator[Rivalry]:
        """From a memory to its rivals, and on from the latest of those."""
        for _ in range(LONGEST_CHAIN if self.tense == "present" else 1):
            if memory.number in self.followed:
                return
            self.followed.add(memory.number)
            rivalries = self.comparison.rivalries(memory, newer=self.tense != "former")
            chosen = [each for each in rivalries if each.is_likely][:MOST_NAMED]
            if guessing and rivalries and not chosen:
                chosen = self._guesses(memory, rivalries)
            if not chosen:
                return
            ages = {age_key(each.other_than(memory)): each for each in chosen}
            yield from (ages[age] for age in sorted(ages, reverse=True))
            memory, guessing = ages[max(ages)].other_than(memory), guessing and ages[max(ages)].is_likely

    def _guesses(self, memory: Memory, rivalries: list[Rivalry]) -> list[Rivalry]:
        """The best guess, and any other good one that would be among the first few anyway."""
        rivalries = rivalries[:MOST_GUESSES]
        weights = {each: each.likelihood + self._support(each.other_than(memory), memory) for each in rivalries}
        bar = POSSIBLE + NEWS_BAR * self.comparison.statement(memory).is_news
        good = sorted((each for each in rivalries if weights[each] >= bar), key=lambda each: -weights[each])
        leading = [hit.memory for hit in self.hits[:GUESSED_FOR]]
        return good[:1] + [each for each in good[1:] if each.other_than(memory) in leading]

    def _support(self, rival: Memory, memory: Memory) -> float:
        """From the query: more if the rival bears on it as much as the match does, and less if hardly at all."""
        if self.search.vector is None:
            share = 1.0 if any(hit.memory == rival for hit in self.hits[:GUESSED_FOR]) else USUAL_SHARE
        else:
            wordings = np.array([rival.wording, memory.wording])
            near, usual = self.search.ranking.vectors.cosines(self.search.vector, wordings).tolist()
            share = min(near / max(usual, 0.1), MOST_SHARE)
        query, theirs, own = self.search.query, self.comparison.statement(rival), self.comparison.statement(memory)
        is_beside_it = not (theirs.ends or theirs.is_now) and theirs.lacks_what_finds(own, query)
        point = theirs.is_on(query) - (own.is_on(query) and not theirs.is_on(query))
        support = QUERY_WEIGHT * (share - USUAL_SHARE) + ON_THE_POINT * point + BESIDE_IT * is_beside_it
        if not theirs.is_news and not any(map(theirs.gives, own.topics)):
            support = min(support, 0) + NO_NEWS
        # The news of a change is often in words of its own, but then it names what it ends.
        return max(support, 0) if theirs.ends and in_common(own, theirs) else support


def _marked(hit: Hit, rivalries: list[Rivalry]) -> Hit:
    newer = [each.newer for each in rivalries if each.older.number == hit.memory.number]
    older = {each.older for each in rivalries if each.newer.number == hit.memory.number}
    if not (newer or older):
        return hit
    return replace(
        hit,
        outdated_by=max(newer, key=age_key).id if newer else None,
        outdates=tuple(each.id for each in sorted(older, key=age_key, reverse=True)[:MOST_NAMED]),
    )


def _falling(hits: list[Hit]) -> list[Hit]:
    """One that took another's score must still be ahead of it when the two are sorted by score."""
    for place in range(1, len(hits)):
        if hits[place].score > (most := max(hits[place - 1].score - SCORE_STEP, 0)):
            hits[place] = replace(hits[place], score=most)
    return hits


def superseded_among(search: Search, matches: Matches) -> Mask:
    mask: Mask = search.ranking.catalogue.having_status(SUPERSEDED)[matches.numbers]
    return mask


def recounted(search: Search, matches: Matches, hits: list[Hit]) -> Matches:
    """Without the superseded matches that are not shown, and with the hits that came by way of another."""
    listed = np.zeros(len(search.ranking.catalogue.wording), np.bool_)
    listed[[hit.memory.number for hit in hits]] = True
    kept = ~(superseded_among(search, matches) | listed[matches.numbers])
    return Matches(
        np.concatenate([matches.numbers[kept], np.array([hit.memory.number for hit in hits], np.intp)]),
        np.concatenate([matches.scores[kept], [hit.score for hit in hits]]),
        np.concatenate([matches.fading[kept], np.array([hit.fading for hit in hits], np.bool_)]),
    )
