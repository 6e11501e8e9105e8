"""The step of a recall that brings its matches up to date: the newer of two rivals first, and both marked."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from lethe_api.assistant.changing import Changing
from lethe_api.assistant.comparing import Comparison, Rivalry, age_key
from lethe_api.assistant.hits import Hit, Matches, Search
from lethe_api.assistant.meaning import LONGEST_TEXT
from lethe_core.assistant import fold
from lethe_core.assistant.events import ACTIVE, SUPERSEDED, Memory
from lethe_projections.search import overtaking
from lethe_projections.search.arrays import Mask
from lethe_projections.search.aspects import Aspects
from lethe_projections.search.overtaking import Contender, Surroundings
from lethe_projections.search.questions import plainly
from lethe_projections.search.statements import Tense, tense_of
from lethe_projections.search.succession import POSSIBLE

MOST_COMPARED = 10
MOST_FOLLOWED = 5
CLOSE_SHARE = 0.6
"""The store is searched for the rivals of only those matches that score this share of the best."""
MOST_FETCHED_WHEN_LARGE = 2
GUESSED_FOR = 3
"""Only so many of the best matches give way to a rival that is not a likely conflict."""
WORTH_A_GUESS = 0.45
"""The chance that a match is outdated. Less than even, since a wrong guess only puts the answer second."""
LEAST_FOR_A_GUESS = 0.3
"""Of that chance, what one rival must have. Several poor ones do not add up to a reason to put any first."""
WORTH_A_LOOK = 0.1
MOST_DOUBTFUL = 2
IN_VIEW = 5
"""So many rivals of the best match, with that chance or more, are shown among so many first hits."""
NO_ANSWER = 0.25
"""The most that such a rival scores, if it is no match itself."""
BESIDE_THE_POINT = 0.1
"""Below this chance, even a likely conflict is not about what was asked."""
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
        query, model = plainly(search.query), search.ranking.vectors.model
        wanted = None if search.vector is None else Aspects(model, [query[:LONGEST_TEXT]], search.vector[None])
        comparison = self._compare(
            search.ranking,
            search.memories,
            leading,
            eligible,
            newer=None if tense == "former" else True,
            fetching_for=min(close, MOST_FETCHED_WHEN_LARGE) if search.ranking.is_large else close,
            in_scope=search.in_scope,
            question=wanted,
        )
        if not comparison.statements:
            return _falling(hits)
        around = Surroundings(search.ranking, wanted, comparison.statements, comparison.alike)
        scores = {hit.memory.number: hit.score for hit in hits}
        lineage = _Lineage(query, comparison, around, scores, tense)
        marked: list[Rivalry] = []
        for place, memory in enumerate(leading[:MOST_FOLLOWED]):
            for rivalry in lineage.onward(memory, guessing=place < min(close, GUESSED_FOR)):
                behind, ahead = (rivalry.newer, rivalry.older) if tense == "former" else (rivalry.older, rivalry.newer)
                if tense != "past":
                    hits = self._put_ahead(search, hits, ahead, behind)
                if rivalry.is_likely:
                    marked.append(rivalry)
        for memory in leading[:1]:
            hits = self._put_in_view(search, hits, lineage.doubtful(memory), memory)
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

    def _put_in_view(self, search: Search, hits: list[Hit], rivals: list[Memory], match: Memory) -> list[Hit]:
        """Those that are not among the first few take the last places there, behind the match."""
        own = {hit.memory.number: hit for hit in hits}
        wanted = {each.number for each in [match, *rivals]}
        first = list(own)[:IN_VIEW]
        spare = [number for number in first[list(own).index(match.number) :] if number not in wanted]
        room = len(spare) + IN_VIEW - len(first)
        lifted = [each for each in rivals if each.number not in first][:room]
        first = [number for number in first if number not in spare[room - len(lifted) :]]
        poorest = replace(hits[-1], score=min(hits[-1].score, NO_ANSWER), answers=False)
        near = [own.pop(each.number, self._hit(search, each, poorest)) for each in lifted]
        ahead = [own.pop(number) for number in first]
        least = max((hit.score for hit in own.values()), default=0)
        return [*ahead, *(replace(hit, score=max(hit.score, least)) for hit in near), *own.values()]

    def _hit(self, search: Search, memory: Memory, through: Hit) -> Hit:
        return Hit(memory, through.score, fold.is_fading(memory, search.now, self._half_life_ms), through.answers)


@dataclass(frozen=True)
class _Lineage:
    """Follows a match to its newer rivals, or for a question about how things used to be, to its older ones."""

    query: str
    comparison: Comparison
    around: Surroundings
    scores: dict[int, float]
    tense: Tense
    followed: set[int] = field(default_factory=set)
    chances: dict[int, dict[Rivalry, float]] = field(default_factory=dict)
    """For each memory that was followed, that each of its rivals is the later word."""

    def onward(self, memory: Memory, *, guessing: bool) -> Iterator[Rivalry]:
        """From a memory to its rivals, and on from the latest of those."""
        score = self.scores[memory.number]
        for _ in range(LONGEST_CHAIN if self.tense == "present" else 1):
            if memory.number in self.followed:
                return
            self.followed.add(memory.number)
            if not (chosen := self._chosen(memory, score, guessing=guessing)):
                return
            ages = {age_key(each.other_than(memory)): each for each in chosen}
            yield from (ages[age] for age in sorted(ages, reverse=True))
            memory = ages[max(ages)].other_than(memory)

    def doubtful(self, memory: Memory) -> list[Memory]:
        """The rivals that may be the later word, though none of them is sure to be, the likeliest first."""
        chances = self.chances.get(memory.number, {})
        likeliest = sorted(chances, key=chances.__getitem__, reverse=True)[:MOST_DOUBTFUL]
        return [each.newer for each in likeliest if chances[each] >= WORTH_A_LOOK]

    def _chosen(self, memory: Memory, score: float, *, guessing: bool) -> list[Rivalry]:
        """The likely conflicts that bear on the query, and the best guess if it is good enough."""
        rivalries = self.comparison.rivalries(memory, newer=self.tense != "former", favour=self.around.on_aspect)
        likely = [each for each in rivalries if each.is_likely][:MOST_NAMED]
        if self.tense != "present":
            return likely or [each for each in rivalries[:1] if guessing and each.likelihood >= POSSIBLE]
        weighed = rivalries if guessing else likely
        chances = dict(zip(weighed, overtaking.chances([self._signs(each, score) for each in weighed]), strict=True))
        self.chances[memory.number] = chances
        chosen = [each for each in likely if chances[each] >= BESIDE_THE_POINT]
        if sum(chances.values()) >= WORTH_A_GUESS and max(chances.values()) >= LEAST_FOR_A_GUESS:
            chosen.append(max(weighed, key=chances.__getitem__))
        return chosen

    def _signs(self, rivalry: Rivalry, score: float) -> dict[str, float]:
        older, newer, facts = rivalry.older, rivalry.newer, self.comparison.statements
        match = Contender(facts[older.number], score)
        rival = Contender(facts[newer.number], self.scores.get(newer.number, 0), self.around.is_familiar(newer.number))
        by_words = overtaking.signs(self.query, match, rival, rivalry.likelihood, max(self.scores.values()))
        return by_words | self.around.signs(older.number, newer.number)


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
