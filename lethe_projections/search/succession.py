"""Whether a newer fact takes the place of an older one, and where to look for one that might.

A change either gives the same attribute another value, or says in so many words that something has ended or begun.
"""

from collections.abc import Sequence

import numpy as np

from lethe_projections.search.arrays import Mask, Numbers, Scores, best
from lethe_projections.search.ranking import Ranking
from lethe_projections.search.statements import TERMS_OF, Statement
from lethe_projections.search.terms import asked

LIKELY = 0.8
"""From here a pair is marked as a conflict."""
POSSIBLE = 0.5
"""From here the newer only goes first, which costs little if it is wrong."""
UNSURE = LIKELY - 0.05

SHARED_WORD = 0.15
SHARED_VALUE = 0.1
SHARED_ATTRIBUTE = 0.2
GIVEN_ATTRIBUTE = 0.15
SHARED_SUBJECT = -0.2
"""A name in common brings two vectors near, whatever they say."""
ENDING = 0.15
EPISODE = -0.25

POOL = 300
MOST_TERMS = 12
CANDIDATES = 5
LEAST_LIKENESS = 0.1


def likelihood(older: Statement, newer: Statement, cosine: float) -> float:
    """From 0 to about 1, to be compared with LIKELY and POSSIBLE. `cosine` is 0 if either has no vector."""
    if newer.is_aside or not _have_one_subject(older, newer):
        return 0
    if newer.words <= older.words and (newer.denies, newer.ends) == (older.denies, older.ends):
        return 0
    given = max((older.gives(each) + newer.gives(each) for each in _attributes(older, newer)), default=0)
    cosine = cosine or 0.2 + 0.5 * _overlap(older.words, newer.words)
    return max(_restated(older, newer, given, cosine), _announced(older, newer, given, cosine))


def _attributes(older: Statement, newer: Statement) -> frozenset[str]:
    return older.attributes & newer.attributes


def _overlap(these: frozenset[str], those: frozenset[str]) -> float:
    return 2 * len(these & those) / (len(these) + len(those) or 1)


def _have_one_subject(older: Statement, newer: Statement) -> bool:
    if older.subject == newer.subject or older.subject & newer.subject:
        return True
    return bool(older.subject & newer.words or (newer.ends and newer.subject & older.words))


def _restated(older: Statement, newer: Statement, given: int, cosine: float) -> float:
    """The same attribute with another value."""
    if older.is_episode or newer.is_episode or bool(older.subject) != bool(newer.subject):
        return 0
    if older.words == newer.words:
        return float(older.denies != newer.denies)
    if older.words <= newer.words or (older.is_one_of_many and newer.is_one_of_many):
        return 0
    are_values_new = bool(older.values - newer.values and newer.values - older.values)
    if older.head and older.head == newer.head:
        if older.sort == newer.sort and (older.head != older.subject or older.sort == "figure"):
            is_brief = len((older.words | newer.words) - older.head) <= 4
            return 1 if older.sort != "plain" or (is_brief and "favo" in older.text) else UNSURE
    elif older.head - newer.words and newer.head - older.words:
        return POSSIBLE * (given == 2)
    frame = older.words - older.values
    if are_values_new and frame == newer.words - newer.values and frame - older.subject:
        has_two_changes = (
            older.figures != newer.figures and older.values - older.figures != newer.values - newer.figures
        )
        return 1 if given == 2 or (len(frame - older.subject) > 1 and not has_two_changes) else UNSURE
    if given == 2:
        return LIKELY if are_values_new and cosine > 0.4 else UNSURE
    if len(older.words ^ newer.words) == 2 and len(older.words) > 2 and "prefer" in older.words & newer.words:
        return LIKELY
    nearness = cosine + SHARED_SUBJECT * bool(older.subject) + SHARED_WORD * bool(_attributes(older, newer))
    return min(nearness - 0.15 + 0.1 * are_values_new, UNSURE)


def _announced(older: Statement, newer: Statement, given: int, cosine: float) -> float:
    """The newer tells of a change, in what the older is about."""
    if not (newer.ends or newer.begins or newer.denies):
        return 0
    subject = older.subject & newer.subject
    shared = (older.words & newer.words) - subject - older.figures
    score = (
        cosine
        + SHARED_SUBJECT * bool(subject)
        + SHARED_WORD * min(len(shared), 2)
        + SHARED_VALUE * bool(shared & (older.values | older.subject))
        + SHARED_ATTRIBUTE * bool(_attributes(older, newer))
        + GIVEN_ATTRIBUTE * (given == 2) * 2
        + (ENDING if newer.ends else -0.05)
        + EPISODE * (older.is_episode and not (older.ends or older.begins))
    )
    is_plain = newer.ends or given == 2 or " now" in newer.text
    are_both_episodes = older.is_episode and newer.is_episode and given < 2
    return score if is_plain and not are_both_episodes else min(score, UNSURE)


def cosines(ranking: Ranking, these: Sequence[int] | Numbers, those: Sequence[int] | Numbers) -> Scores:
    """Between each of these memories and each of those."""
    left, right = (ranking.vectors.of(ranking.catalogue.wording[np.asarray(each, np.intp)]) for each in (these, those))
    products: Scores = np.einsum("ik,jk->ij", left, right)
    return products


def candidates(ranking: Ranking, facts: dict[int, Statement], eligible: Mask, *, newer: bool | None) -> list[int]:
    """For each memory, the few that are most like it in words, attributes and meaning: newer, older or either.

    In a large store, only those that share the most words and the newest are measured by meaning.
    """
    if not facts:
        return []
    wordings, created = ranking.catalogue.wording, ranking.catalogue.created
    likenesses = [_likeness(ranking, statement) for statement in facts.values()]
    pool = np.flatnonzero(eligible)
    if len(pool) > 2 * POOL:
        together = np.sum(likenesses, axis=0).take(wordings)
        sharing = np.flatnonzero((together > 0) & eligible)
        pool = np.union1d(best(sharing, together[sharing], POOL), pool[-POOL // 3 :])
    found: list[int] = []
    for number, by_word, by_meaning in zip(facts, likenesses, cosines(ranking, list(facts), pool), strict=True):
        later = (created[pool] > created[number]) | ((created[pool] == created[number]) & (pool > number))
        scores = by_word[wordings[pool]] + by_meaning
        kept = ((later == newer) | (newer is None)) & (pool != number) & (scores > LEAST_LIKENESS)
        found += best(pool[kept], scores[kept], CANDIDATES).tolist()
    return list(dict.fromkeys(found))


def _likeness(ranking: Ranking, statement: Statement) -> Scores:
    """For each wording. A rare word counts for more than a common one."""
    keywords = ranking.keywords
    scores = np.zeros(len(keywords.lengths), np.float32)
    if touching := {term for name in sorted(statement.attributes)[:3] for term in TERMS_OF[name]}:
        scores[np.concatenate([keywords.having(term)[-POOL:] for term in touching])] = SHARED_ATTRIBUTE
    for having in map(keywords.having, asked(statement.text)[:MOST_TERMS]):
        scores[having[-POOL:]] += 0.3 / max(len(having), 1) ** 0.25
    return scores
