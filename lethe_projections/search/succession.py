"""Whether a newer fact takes the place of an older one, and where to look for one that might.

A change either gives the same attribute another value, or says in so many words that something has ended or begun.
"""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from lethe_projections.search.arrays import Mask, Numbers, Scores, best, products
from lethe_projections.search.ranking import Ranking
from lethe_projections.search.statements import KIN, TERMS_OF, Statement
from lethe_projections.search.terms import asked
from lethe_projections.search.vectors import Vector

LIKELY = 0.8
"""From here a pair is marked as a conflict."""
POSSIBLE = 0.5
"""From here the older goes first, for a question about how things used to be."""
UNSURE = LIKELY - 0.05

SHARED_WORD = 0.15
SHARED_VALUE = 0.1
SHARED_ATTRIBUTE = 0.2
GIVEN_ATTRIBUTE = 0.3
SHARED_SUBJECT = -0.2
"""A name in common brings two vectors near, whatever they say."""
ENDING = 0.15
BEGINNING = -0.08
EPISODE = -0.25

POOL = 200
MOST_TERMS = 8
CANDIDATES = 8
FURTHER_CANDIDATES = 3
"""For each match after the best."""
LEAST_LIKENESS = 0.1
QUESTION_WEIGHT = 0.7

Likeness = list[tuple[Numbers, float]]


def likelihood(older: Statement, newer: Statement, cosine: float) -> float:
    """From 0 to about 1, to be compared with LIKELY. `cosine` is 0 if either has no vector."""
    if newer.is_aside or not (most := _most_for_subjects(older, newer)):
        return 0
    if newer.words <= older.words and (newer.denies, newer.ends) == (older.denies, older.ends):
        return 0
    shared = older.attributes & newer.attributes
    given = any(older.gives(each) and newer.gives(each) for each in shared)
    shared = shared and shared & older.topics
    if older.theme and newer.theme and {*older.theme} - newer.words and {*newer.theme} - older.words:
        most = min(most, UNSURE)
    cosine = cosine or 0.25 + 0.5 * _overlap(older.words, newer.words)
    nearness = cosine + SHARED_SUBJECT * bool(_people(older, newer)) + SHARED_ATTRIBUTE * bool(shared)
    return min(max(_restated(older, newer, given, nearness), _announced(older, newer, given, nearness)), most)


def resemblance(one: Statement, other: Statement, cosine: float) -> float:
    """A quick guide to which pairs are worth weighing."""
    return (
        (cosine or _overlap(one.words, other.words))
        + SHARED_ATTRIBUTE * (not one.attributes.isdisjoint(other.attributes))
        + ENDING * (other.ends + (one.subject == other.subject))
        + SHARED_VALUE * bool(one.amounts and other.has_amount_like(one))
    )


def _in_common(older: Statement, newer: Statement) -> frozenset[str]:
    """The words of both that say what they are about."""
    shared = (older.words & newer.words) - older.figures - older.subject
    return shared - newer.change_words if shared and newer.ends else shared


def _overlap(these: frozenset[str], those: frozenset[str]) -> float:
    return 2 * len(these & those) / (len(these) + len(those) or 1)


def _people(older: Statement, newer: Statement) -> frozenset[str]:
    """The subject of either that both name."""
    return (older.subject | newer.subject) & older.words & newer.words


def _most_for_subjects(older: Statement, newer: Statement) -> float:
    """Facts about two people are no rivals, but one person may make a change in another's life."""
    if older.subject == newer.subject or older.subject & newer.subject:
        return 1
    if _people(older, newer):
        is_bystander = (older.is_own or newer.is_own or (older.subject and newer.subject)) and not newer.ends
        return UNSURE if is_bystander else 1
    if older.subject or (newer.subject & KIN):
        return 0
    is_their_own = any(map(newer.gives, older.attributes)) and newer.owned.isdisjoint(older.words)
    return UNSURE if (newer.involves_user or not older.involves_user) and not is_their_own else 0


def _restated(older: Statement, newer: Statement, given: bool, nearness: float) -> float:
    """The same attribute with another value."""
    if older.words == newer.words:
        return float(older.denies != newer.denies)
    if older.words <= newer.words or (older.is_episode and not older.is_news):
        return 0
    frame = older.words - older.values
    are_values_new = bool(older.values - newer.values and newer.values - older.values)
    is_refilled = are_values_new and frame == newer.words - newer.values
    are_figures_new, are_names_new = older.figures != newer.figures, older.names != newer.names
    if older.is_one_of_many and newer.is_one_of_many and not given:
        return UNSURE * (is_refilled and not are_names_new)
    if given:
        is_uncapitalised = newer.written.islower() and len(older.words ^ newer.words) == 2 and older.names - newer.words
        return LIKELY if (are_values_new or is_uncapitalised) and nearness > 0.45 else UNSURE
    if not (older.is_sentence and newer.is_sentence):
        return POSSIBLE * (is_refilled and len(frame) > 1 and not are_figures_new)
    if newer.is_episode:
        return min(nearness - 0.3, UNSURE)
    if older.head and older.head == newer.head:
        if older.sort == newer.sort and (older.head != older.subject or older.sort == "figure"):
            return 1 if older.sort != "plain" or "favo" in older.text else UNSURE
    elif older.head and newer.head and older.head - newer.words and newer.head - older.words:
        return min(nearness - 0.35, UNSURE)
    if is_refilled and frame - older.subject and not older.is_episode:
        return 1 if len(frame - older.subject) > 1 and not (are_figures_new and are_names_new) else UNSURE
    if len(older.words ^ newer.words) == 2 and len(older.words) > 2 and "prefer" in older.words & newer.words:
        return LIKELY
    return min(nearness - 0.2 + SHARED_VALUE * (are_figures_new and are_values_new), UNSURE)


def _announced(older: Statement, newer: Statement, given: bool, nearness: float) -> float:
    """The newer tells of a change, in what the older is about."""
    is_plain = newer.ends or newer.is_now
    if not (is_plain or newer.begins):
        return 0
    shared = _in_common(older, newer) - (frozenset() if newer.ends else newer.subject)
    score = (
        nearness
        + SHARED_WORD * min(len(shared), 2) * (1 if is_plain else 0.4)
        + SHARED_VALUE * bool(newer.ends and shared & older.names)
        + GIVEN_ATTRIBUTE * given
        + (ENDING if is_plain else BEGINNING)
        + EPISODE * (older.is_episode and not older.is_news)
    )
    are_both_episodes = older.is_episode and newer.is_episode
    is_of_another_thing = len(newer.theme) > 1 and newer.theme[-1] not in older.words and shared <= {*newer.theme}
    if is_of_another_thing and not given:
        return min(score - SHARED_WORD * len(shared) - SHARED_VALUE, UNSURE)
    return score if given or (is_plain and not are_both_episodes) else min(score, UNSURE)


def cosines(ranking: Ranking, these: Sequence[int] | Numbers, those: Sequence[int] | Numbers) -> Scores:
    """Between each of these memories and each of those."""
    left, right = (ranking.vectors.of(ranking.catalogue.wording[np.asarray(each, np.intp)]) for each in (these, those))
    return products(left, right.T)


def candidates(
    ranking: Ranking, facts: dict[int, Statement], eligible: Mask, question: Vector | None, *, newer: bool | None
) -> tuple[list[int], Numbers]:
    """For each memory, the few that are most like it in words, attributes and meaning: newer, older or either.

    Also all that were measured by meaning: in a large store, only the newest and those that share the most words.
    """
    if not facts:
        return [], np.zeros(0, np.intp)
    wordings, created = ranking.catalogue.wording, ranking.catalogue.created
    likenesses = [_likeness(ranking, statement) for statement in facts.values()]
    sums = np.zeros(len(ranking.keywords.lengths), np.float32)
    pool = np.flatnonzero(eligible)
    if len(pool) > 2 * POOL:
        for having, gain in chain(*likenesses):
            sums[having] += gain
        together = sums.take(wordings)
        sharing = np.flatnonzero((together > 0) & eligible)
        pool = np.union1d(best(sharing, together[sharing], POOL), pool[-POOL // 4 :])
    found: list[int] = []
    times = created[pool]
    by_question = 0 if question is None else QUESTION_WEIGHT * ranking.vectors.cosines(question, wordings[pool])
    for number, likeness, by_meaning in zip(facts, likenesses, cosines(ranking, list(facts), pool), strict=True):
        later = (times > created[number]) | ((times == created[number]) & (pool > number))
        sums[wordings[pool]] = by_meaning + by_question
        for having, gain in likeness:
            sums[having] += gain
        scores = sums[wordings[pool]]
        kept = ((later == newer) | (newer is None)) & (pool != number) & (scores > LEAST_LIKENESS)
        found += best(pool[kept], scores[kept], FURTHER_CANDIDATES if found else CANDIDATES).tolist()
    return list(dict.fromkeys(found)), pool


def _likeness(ranking: Ranking, statement: Statement) -> Likeness:
    """The newest wordings with its attributes or its words, and what each gains. A rare word counts for more."""
    keywords = ranking.keywords
    gains = [
        (keywords.having(*TERMS_OF[name])[-5 * POOL :], SHARED_ATTRIBUTE) for name in sorted(statement.attributes)[:2]
    ]
    postings = map(keywords.having, asked(statement.text)[:MOST_TERMS])
    return gains + [(having[-POOL:], 2 * SHARED_WORD / max(len(having), 1) ** 0.25) for having in postings]
