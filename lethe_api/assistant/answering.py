"""The steps of a recall that find its matches, read the best of them, and judge which answer."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

import numpy as np
import regex

from lethe_api.assistant.bridging import Bridging
from lethe_api.assistant.hits import Found, Hit, Matches, Search
from lethe_api.assistant.meaning import LONGEST_TEXT
from lethe_core.assistant.events import SUPERSEDED
from lethe_projections.search import evidence, questions, spelling
from lethe_projections.search.arrays import Mask, Numbers, Scores, best
from lethe_projections.search.ranking import OUTSIDE_DIALOGUE, standing
from lethe_projections.search.referents import Referent, referents
from lethe_projections.search.shortlist import Candidate, Reading, passage, signs_of
from lethe_projections.search.terms import asked

SHORTLIST = 40
"""How many of the best matches have their texts read."""
REORDERED_TURNS = 10
"""They are put in order of their odds, but only so many in a dialogue, where a turn's company counts for more."""
SUBJECT_WEIGHT = 0.25
"""For a memory that opens with a name in the question."""
REPLY_WEIGHT = 0.7
ASSOCIATION_ODDS = 2.0
NEAREST_FEW = 5
WORTH_SHOWING = 0.05
"""The nearness from which the first few are shown even behind a clear answer, since that may be outdated.

Not for a question with a name, which alone brings a fact so near.
"""
POOR_ODDS = -2.5
FAR_BEHIND = 3.5
"""A match whose odds are this far below the best one's does not answer, and needs another reason to be shown."""

_TURN = regex.compile(r"^[\p{L} .]{1,30}: |\?")


@dataclass(frozen=True)
class _Pool:
    """Every match, and all that is known of it without reading it."""

    numbers: Numbers
    readings: Numbers
    fits: Scores
    by_neighbours: Scores
    by_links: Scores
    strengths: Scores
    fading: Mask


@dataclass(frozen=True)
class Draft:
    """A search whose best matches have been read for signs, but not yet by the reranker."""

    search: Search
    meant: list[Referent]
    readings: list[Reading]
    matches: Matches
    candidates: list[Candidate]
    signs: list[evidence.Signs]
    odds: list[float]

    @property
    def is_english(self) -> bool:
        return self.search.vector is not None and spelling.is_english(self.search.query[:LONGEST_TEXT])

    @property
    def least(self) -> float:
        return max(self.odds, default=0) - FAR_BEHIND

    @cached_property
    def kept(self) -> list[int]:
        """The places of the candidates that are worth showing, in order of their odds."""
        candidates, signs, odds, least = self.candidates, self.signs, self.odds, self.least
        most = REORDERED_TURNS if any(each.is_turn for each in candidates) else SHORTLIST
        first = min(len(candidates), most) if self.is_english else 0
        order = sorted(range(first), key=lambda at: -odds[at] - ASSOCIATION_ODDS * candidates[at].gain)
        order += range(first, len(candidates))
        return [
            at
            for place, at in enumerate(order)
            if signs[at].words > 0
            or candidates[at].is_linked
            or candidates[at].is_turn
            or (odds[at] > least and (place < NEAREST_FEW or odds[at] > POOR_ODDS))
            or (place < NEAREST_FEW and signs[at].names is None and (signs[at].nearness or 0) > WORTH_SHOWING)
        ]

    @property
    def best_odds(self) -> float:
        return max((self.odds[at] for at in self.kept), default=-inf)


class Answering(Bridging):
    def _found(self, search: Search, eligible: Mask, most: int) -> Found:
        """Every match, and enough hits of the living and of the faded to fill a reply, together and best first."""
        draft = self._draft(search, eligible, most)
        return self._judged(draft, self._after_reading(draft))

    def _draft(self, search: Search, eligible: Mask, most: int, length: int = SHORTLIST) -> Draft:
        query = questions.plainly(search.query)
        meant = referents(query[:LONGEST_TEXT], self._bridges(search.ranking, search.in_scope))
        readings = self._readings(search, query, meant, eligible)
        pool = self._pool(search, readings)
        scores = standing(pool.fits, np.maximum(pool.by_neighbours, pool.by_links), pool.strengths)
        candidates = self._shortlist(search, readings, pool, scores, most, length)
        matches, signs = Matches(pool.numbers, scores, pool.fading), signs_of(search.ranking, readings, candidates)
        return Draft(search, meant, readings, matches, candidates, signs, [each.odds for each in signs])

    def _texts(self, search: Search, numbers: Numbers) -> list[str]:
        wordings = search.ranking.catalogue.wording[numbers].tolist()
        words = self._log.words(wordings)
        return [words[wording].prose for wording in wordings]

    def _readings(self, search: Search, query: str, meant: list[Referent], eligible: Mask) -> list[Reading]:
        """A memory that has a referent's name and not its role is held against the question with that name in it."""
        readings = []
        roles = frozenset(term for referent in meant for word in referent.role for term in asked(word)[-1:])
        for referent in meant:
            theirs = eligible & search.ranking.having(asked(referent.name)) & ~search.ranking.having(roles)
            vector = None if search.vector is None else self._meaning.of(referent.question)
            readings.append(Reading(referent.question, vector, theirs))
            eligible = eligible & ~theirs
        return [Reading(query, search.vector, eligible, roles), *readings]

    def _pool(self, search: Search, readings: list[Reading]) -> _Pool:
        ranking = search.ranking
        found = [ranking.matches(each.question, each.vector, each.eligible) for each in readings]
        numbers, fits = (np.concatenate(parts) for parts in zip(*found, strict=True))
        strengths = ranking.catalogue.strengths(numbers, search.now, self._half_life_ms)
        return _Pool(
            numbers,
            np.repeat(np.arange(len(found)), [len(each) for each, _ in found]),
            fits,
            ranking.by_neighbours(numbers, fits),
            ranking.by_links(numbers, fits),
            strengths,
            ranking.catalogue.fading(numbers, strengths),
        )

    def _shortlist(
        self, search: Search, readings: list[Reading], pool: _Pool, scores: Scores, most: int, length: int
    ) -> list[Candidate]:
        """Best first, by what their texts add: whose they are, and whether they are turns of a dialogue."""
        superseded = search.ranking.catalogue.having_status(SUPERSEDED)[pool.numbers]
        sides = [(np.ones_like(superseded), length), (~pool.fading & ~superseded, most), (~superseded, most)]
        places = np.unique(np.concatenate([best(np.flatnonzero(side), scores[side], count) for side, count in sides]))
        numbers = pool.numbers[places]
        texts = [
            passage(text, readings[reading].question)
            for text, reading in zip(self._texts(search, numbers), pool.readings[places], strict=True)
        ]
        is_dialogue = 2 * sum(bool(_TURN.search(text)) for text in texts) > len(texts)
        by_neighbours = pool.by_neighbours[places]
        gains = np.maximum(by_neighbours * (1 if is_dialogue else OUTSIDE_DIALOGUE), pool.by_links[places])
        if is_dialogue:
            gains = np.maximum(gains, (by_neighbours > 0) * _as_replies(numbers, texts, pool.fits[places]))
        subjects = {term for each in readings for term in asked(each.question[:LONGEST_TEXT])}
        weights = np.array([1 + SUBJECT_WEIGHT * (questions.subject_of(text) in subjects) for text in texts])
        standings = standing(pool.fits[places] * weights, gains * weights, pool.strengths[places])
        return [
            Candidate(
                int(numbers[at]),
                texts[at],
                int(pool.readings[places[at]]),
                float(gains[at]),
                bool(pool.by_links[places[at]]),
                is_dialogue and bool(by_neighbours[at]),
                bool(pool.fading[places[at]]),
            )
            for at in np.lexsort((numbers, standings))[::-1]
        ]

    def _after_reading(self, draft: Draft) -> list[float]:
        """The odds, once the reranker has read the best match. It knows only questions, and only English."""
        if not (draft.is_english and draft.kept):
            return draft.odds
        top = max(draft.kept, key=draft.odds.__getitem__)
        candidate, signs = draft.candidates[top], draft.signs[top]
        if signs.nearness is None or signs.is_topic or not spelling.is_english(candidate.text):
            return draft.odds
        verdict = self._judge.verdict(draft.readings[candidate.reading].question[:LONGEST_TEXT], candidate.text)
        return draft.odds if verdict is None else evidence.after_reading(draft.odds, top, signs, verdict)

    def _judged(self, draft: Draft, odds: list[float]) -> Found:
        candidates, kept, matches, least = draft.candidates, draft.kept, draft.matches, draft.least
        plausible = [each.has_all or own >= least for each, own in zip(draft.signs, draft.odds, strict=True)]
        # Scores must fall, so one that is ahead for its company takes the score of the best behind it.
        scores = np.maximum.accumulate([evidence.score(odds[at]) for at in reversed(kept)])[::-1].tolist()
        memories = draft.search.memories([candidates[at].number for at in kept])
        hits = [
            Hit(memory, score, candidates[at].fading, plausible[at] and odds[at] >= 0)
            for memory, score, at in zip(memories, scores, kept, strict=True)
        ]
        hits += self._dropped_bridges(draft.search, draft.meant, candidates, hits)
        counted = _counted(matches.numbers, candidates, hits)
        matches = Matches(matches.numbers[counted], matches.scores[counted], matches.fading[counted])
        return matches, _with_bridges(hits, draft.meant)

    def _judged_together(self, read: Draft, other: Draft) -> tuple[Found, Found]:
        """The reranker reads the best of only one. If that loses by it, the other's matches lose as much."""
        odds = self._after_reading(read)
        loss = max([0, *(before - after for before, after in zip(read.odds, odds, strict=True))])
        return self._judged(read, odds), self._judged(other, [each - loss for each in other.odds])


def _counted(numbers: Numbers, candidates: list[Candidate], hits: list[Hit]) -> Mask:
    """Not those that were read and left out, nor, if the shortlist's last was, those that were never read."""
    kept = {hit.memory.number for hit in hits}
    if candidates and candidates[:SHORTLIST][-1].number not in kept:
        return np.isin(numbers, list(kept))
    return ~np.isin(numbers, [each.number for each in candidates if each.number not in kept])


def _as_replies(numbers: Numbers, texts: list[str], fits: Scores) -> Scores:
    """What each turn gains from the one before it, if that asked something."""
    asking = {number: fit for number, text, fit in zip(numbers.tolist(), texts, fits, strict=True) if "?" in text}
    return np.array([REPLY_WEIGHT * asking.get(number - 1, 0) for number in numbers.tolist()])


def _with_bridges(hits: list[Hit], meant: list[Referent]) -> list[Hit]:
    """The fact that says who was meant comes after the best hit, which makes no sense without it."""
    bridges = {referent.bridge for referent in meant}
    lifted = [
        replace(hit, score=max(hit.score, hits[1].score), answers=hit.answers or hits[0].answers)
        for hit in hits[1:]
        if hit.memory.number in bridges
    ]
    return [*hits[:1], *lifted, *(hit for hit in hits[1:] if hit.memory.number not in bridges)]
