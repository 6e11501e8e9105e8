"""Which memories answer a query, and in what order.

A memory matches by a keyword or by meaning. Association and strength only reorder those that match: strength by
little, so that what is often recalled cannot crowd out what is asked for.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import log, sqrt

import numpy as np

from lethe_core.assistant.events import Link
from lethe_projections.search import terms
from lethe_projections.search.arrays import Mask, Numbers, Scores, best
from lethe_projections.search.catalogue import Catalogue
from lethe_projections.search.keywords import Keywords
from lethe_projections.search.vectors import Vector, Vectors

LARGE = 20_000
"""In a store of more memories than this, the search itself takes most of the time that a recall has."""
MOST_TERMS = 48
LENGTH_PENALTY = 0.02
"""BM25's k1·b / (k1 + 1). A term counts once in a memory, however often it is there."""
SHORTLIST = 1500
"""How many of the roughly nearest vectors are measured exactly."""
MATCHING_NEARNESS = 0.18
"""The nearness of a model's `matching` cosine."""
KEYWORD_WEIGHT = 0.6
FRAGMENT_FIT = 1.0
"""More than meaning can give, which is a poor guide when a word is unfinished."""
NEIGHBOUR_WEIGHTS = (0.4, 0.4)
"""What a memory gains from those stored just before or after it, and from the next but one."""
OUTSIDE_DIALOGUE = 0.25
"""Facts that were stored in a row say much less of each other than turns of talk do."""
SITTING_MS = 30 * 60_000
LINK_WEIGHT = 0.4
LINKED_AMONG = 200
STRENGTH_WEIGHT = 0.02
"""For each tenfold difference in strength."""
SIMILAR_OVERLAP = 0.5
SIMILAR_COSINE = 0.6
SIMILAR_SHORTLIST = 200


@dataclass(frozen=True)
class Floor:
    """How near a match by meaning alone must be."""

    nearness: float
    share_of_nearest: float


TO_BE_JUDGED = Floor(0.02, 0.25)
TO_BE_LISTED = Floor(0.13, 0.55)


@dataclass(frozen=True)
class Ranking:
    catalogue: Catalogue
    keywords: Keywords
    vectors: Vectors
    links_among: Callable[[list[int]], Iterable[Link]]

    @property
    def is_large(self) -> bool:
        return self.keywords.newest >= LARGE

    def matches(
        self, query: str, vector: Vector | None, eligible: Mask, floor: Floor = TO_BE_JUDGED
    ) -> tuple[Numbers, Scores]:
        """Each matching memory, and how well it matches by itself."""
        by_keyword = self._bm25(self.weighed(query), eligible)
        # Between a share of the whole query and a share of the best match: the best of a poor lot is still poor.
        by_keyword /= sqrt(by_keyword.max()) or 1
        by_meaning = self.nearness(self._cosines(vector, eligible, by_keyword, SHORTLIST))
        least = max(floor.nearness, floor.share_of_nearest * float(by_meaning.max()))
        numbers = np.flatnonzero((by_keyword > 0) | (by_meaning >= least))
        return numbers, KEYWORD_WEIGHT * by_keyword[numbers] + by_meaning[numbers]

    def weighed(self, query: str) -> dict[str, float]:
        """Each term to search by, with its share of the query by rarity."""
        total = self.keywords.newest
        counts = {term: len(self.keywords.having(term)) for term in _asked(query)}
        rarities = {term: log(1 + (max(total - count, 0) + 0.5) / (count + 0.5)) for term, count in counts.items()}
        return {term: rarity / sum(rarities.values()) for term, rarity in rarities.items()}

    def having(self, wanted: Iterable[str]) -> Mask:
        """The memories with any of these terms."""
        mask = np.zeros(len(self.keywords.lengths), np.bool_)
        for term in filter(None, wanted):
            mask[self.keywords.having(term)] = True
        return mask.take(self.catalogue.wording)

    def nearness(self, cosines: Scores) -> Scores:
        """How far each is above what the model gives to unrelated texts, on one scale for every model."""
        model = self.vectors.model
        above: Scores = np.maximum(cosines - model.unrelated, 0)
        return above * (MATCHING_NEARNESS / (model.matching - model.unrelated))

    def loose_matches(self, query: str, vector: Vector | None, eligible: Mask) -> tuple[Numbers, Scores]:
        """As `matches`, and also each memory that has all of the query's words inside its own."""
        containing = self.keywords.containing(terms.fragments(query)[:MOST_TERMS]).take(self.catalogue.wording)
        fits = FRAGMENT_FIT * (containing & eligible)
        whole, whole_fits = self.matches(query, vector, eligible, TO_BE_LISTED)
        fits[whole] += whole_fits
        numbers = np.flatnonzero(fits)
        return numbers, fits[numbers]

    def order(self, numbers: Numbers, fits: Scores, strengths: Scores, most: int) -> Numbers:
        gains = np.maximum(self.by_neighbours(numbers, fits) * OUTSIDE_DIALOGUE, self.by_links(numbers, fits))
        return best(numbers, standing(fits, gains, strengths), most)

    def similar(self, text: str, vector: Vector | None, eligible: Mask, most: int) -> Numbers:
        """Memories that say much the same, or the opposite."""
        asked = _asked(text)
        wordings, shared = self.catalogue.wording, np.zeros(len(self.keywords.lengths), np.uint8)
        for term in asked:
            shared[self.keywords.having(term)] += 1
        # Dice's coefficient cannot reach a half with fewer than a third of the terms.
        numbers = np.flatnonzero((shared.take(wordings) >= max(len(asked) / 3, 1)) & eligible)
        overlap = np.zeros(len(wordings), np.float32)
        overlap[numbers] = 2 * shared[wordings[numbers]] / (self.keywords.lengths[wordings[numbers]] + len(asked))
        cosines = self._cosines(vector, eligible, overlap, SIMILAR_SHORTLIST)
        numbers = np.flatnonzero((overlap >= SIMILAR_OVERLAP) | (cosines >= SIMILAR_COSINE))
        return best(numbers, overlap[numbers] + cosines[numbers], most)

    def _bm25(self, asked: dict[str, float], eligible: Mask) -> Scores:
        lengths, wordings = self.keywords.lengths, self.catalogue.wording
        scores = np.zeros(len(lengths), np.float32)
        total = self.keywords.newest
        for term, share in asked.items():
            scores[self.keywords.having(term)] += share
        usual = max(float(lengths.sum()), 1) / max(total, 1)
        scores /= 1 + LENGTH_PENALTY * (lengths / usual - 1)
        return scores.take(wordings) * eligible

    def _cosines(self, vector: Vector | None, eligible: Mask, by_keyword: Scores, shortlist: int) -> Scores:
        """Exact for the nearest and for the best by keyword, and zero for the rest."""
        wordings = self.catalogue.wording
        cosines = np.zeros(len(wordings), np.float32)
        if vector is None:
            return cosines
        if np.count_nonzero(eligible) <= shortlist:
            numbers = np.flatnonzero(eligible)
        else:
            agreement = self.vectors.rough(vector).take(wordings) * eligible
            least = max(np.partition(agreement, -shortlist)[-shortlist], 1)
            hits = np.flatnonzero(by_keyword > 0)
            numbers = np.concatenate([np.flatnonzero(agreement >= least), best(hits, by_keyword[hits], shortlist // 3)])
        cosines[numbers] = self.vectors.cosines(vector, wordings[numbers])
        return cosines

    def by_neighbours(self, numbers: Numbers, fits: Scores) -> Scores:
        """What each gains from the best-fitting memory that it was stored beside."""
        created, fit_of = self.catalogue.created, self._spread(numbers, fits)
        gains, stored = np.zeros(len(numbers), np.float32), created.take(numbers)
        for distance, weight in enumerate(NEIGHBOUR_WEIGHTS, 1):
            for others in (numbers - distance, numbers + distance):
                is_beside = np.abs(created.take(others, mode="clip") - stored) <= SITTING_MS
                is_beside &= (others >= 0) & (others < len(created))
                np.maximum(gains, np.float32(weight) * is_beside * fit_of.take(others, mode="clip"), out=gains)
        return gains

    def by_links(self, numbers: Numbers, fits: Scores) -> Scores:
        """What each gains from the best-fitting memory that it is linked to."""
        fit_of = self._spread(numbers, fits)
        gains = np.zeros_like(fit_of)
        for link in self.links_among(best(numbers, fits, LINKED_AMONG).tolist()):
            for near, far in ((link.source, link.target), (link.target, link.source)):
                gains[near] = max(gains[near], LINK_WEIGHT * min(link.weight, 1) * fit_of[far])
        return gains[numbers]

    def _spread(self, numbers: Numbers, fits: Scores) -> Scores:
        fit_of = np.zeros(len(self.catalogue.created), np.float32)
        fit_of[numbers] = fits
        return fit_of


def standing(fits: Scores, gains: Scores, strengths: Scores) -> Scores:
    """The best match by itself comes first, whatever company the others keep."""
    if not len(fits):
        return fits
    weights = 1 + STRENGTH_WEIGHT * np.log10(np.maximum(strengths, 0.01))
    scores: Scores = (fits + gains) * weights
    alone = fits * weights
    scores[alone == alone.max()] += scores.max()
    return scores


def _asked(text: str) -> list[str]:
    """Of too many terms, the longest are likely the rarest."""
    return sorted(terms.asked(text), key=len, reverse=True)[:MOST_TERMS]
