"""The few best matches, whose texts are read for signs that they answer."""

from dataclasses import dataclass

import numpy as np

from lethe_projections.search import questions, statements
from lethe_projections.search.arrays import Mask, Numbers
from lethe_projections.search.aspects import Aspects
from lethe_projections.search.evidence import Signs
from lethe_projections.search.ranking import Ranking
from lethe_projections.search.spelling import is_english, respelt
from lethe_projections.search.terms import asked
from lethe_projections.search.vectors import Vector

PASSAGE = 320
"""About as many characters as the reranker reads."""
LONGEST_QUESTION = 1000
RUNNERS_UP = 5
STEM = 5
MOST_CLASSIFIED_WHEN_LARGE = 10
"""There is time to find the aspects of only so many of the best. The rest are taken to be of another."""


@dataclass(frozen=True)
class Reading:
    """One way to take the query, and the memories that are held against it."""

    question: str
    vector: Vector | None
    eligible: Mask
    roles: frozenset[str] = frozenset()
    """Terms, such as sister, that are known to stand for a name."""


@dataclass(frozen=True)
class Candidate:
    number: int
    text: str
    reading: int
    gain: float
    """From association."""
    is_linked: bool
    is_turn: bool
    """Whether it is linked to another match, and whether it is beside one in a dialogue."""
    fading: bool


def passage(text: str, question: str) -> str:
    """Respelt, in the first person. Of a long text, the part from the sentence with most of the question's words."""
    start = 0
    if len(text) > PASSAGE:
        stems = [term[:STEM] for term in asked(question[:LONGEST_QUESTION])]
        places = sorted(place for stem in stems if (place := text.lower().find(stem)) >= 0)
        densest = max(places, key=lambda place: sum(0 <= other - place < PASSAGE / 2 for other in places), default=0)
        earliest = max(densest - PASSAGE // 2, 0)
        start = max(earliest, *(text.rfind(stop, earliest, densest) + 1 for stop in ".!?\n")) if earliest else 0
    return questions.in_first_person(respelt(text[start : start + PASSAGE].strip()))


def signs_of(ranking: Ranking, readings: list[Reading], candidates: list[Candidate]) -> list[Signs]:
    wordings = ranking.catalogue.wording[[each.number for each in candidates]]
    texts = [each.text for each in candidates]
    read_as = np.array([each.reading for each in candidates], np.intp)
    nearness = np.full(len(candidates), np.nan)
    shared, sureness = np.zeros((2, len(candidates)))
    model, vectors = ranking.vectors.model, ranking.vectors.of(wordings)
    few = MOST_CLASSIFIED_WHEN_LARGE if ranking.is_large else len(candidates)
    given = Aspects(model, texts[:few], vectors[:few])
    for at, reading in enumerate(readings):
        if reading.vector is not None:
            known = (read_as == at) & vectors.any(axis=1)
            nearness[known] = ranking.nearness(vectors[known] @ reading.vector)
            wanted = Aspects(model, [reading.question[:LONGEST_QUESTION]], reading.vector[None])
            shared[:few] += wanted.shared_with(given)[0] * known[:few]
            sureness[known] = wanted.sureness
    runners_up = np.sort(np.nan_to_num(nearness))[::-1][1 : RUNNERS_UP + 1].sum() / RUNNERS_UP

    signs = {}
    for at, reading in enumerate(readings):
        question = reading.question[:LONGEST_QUESTION]
        in_english, is_topic = is_english(question), not questions.is_question(question)
        everyone = questions.names_in(question, texts) if in_english else set()
        shares = ranking.weighed(reading.question)
        has = {term: _having(ranking, term, wordings) for term in [*shares, *reading.roles]}
        names = [has[term] for term in shares if term in everyone]
        names += [np.any([has[term] for term in reading.roles], axis=0)] if reading.roles else []
        words = {term: share for term, share in shares.items() if term not in everyone and term not in reading.roles}
        held = sum((share * has[term] for term, share in shares.items()), np.zeros(len(wordings)))
        is_label_asked = questions.asks_by_label(question)
        says_enough = is_topic or (len(shares) > 1 and bool(words))
        for place in np.flatnonzero(read_as == at):
            has_all = all(has[term][place] for term in shares)
            share = sum(share for term, share in words.items() if has[term][place])
            is_known = not np.isnan(nearness[place])
            is_plain = in_english and not (names or is_topic or candidates[place].is_turn)
            signs[place] = Signs(
                nearness=float(nearness[place]) if is_known else None,
                lead=float(nearness[place] - runners_up) if is_known else 0,
                words=share / sum(words.values()) if words else float(any(name[place] for name in names)),
                terms=float(held[place] / (held.max() or 1)),
                names=sum(bool(name[place]) for name in names) / len(names) if names else None,
                has_all=has_all and says_enough,
                is_topic=is_topic and in_english,
                is_turn=candidates[place].is_turn,
                is_about_another=not names and questions.subject_of(texts[place]) in everyone,
                is_of_other_kin=is_plain and statements.is_of_other_kin(question, texts[place]),
                has_attributes=is_plain and statements.has_attributes_asked(question, texts[place]),
                aspect=float(shared[place]),
                sureness=float(sureness[place]) * (in_english and not candidates[place].is_turn),
                is_of_the_sort=questions.is_of_the_sort_asked(question, texts[place]) or not is_english(texts[place]),
                is_label_asked=is_label_asked,
                length=len(texts[place].split()),
            )
    return [signs[place] for place in sorted(signs)]


def _having(ranking: Ranking, term: str, wordings: Numbers) -> Mask:
    having = ranking.keywords.having(term)
    if not len(having):
        return np.zeros(len(wordings), np.bool_)
    mask: Mask = having.take(np.searchsorted(having, wordings), mode="clip") == wordings
    return mask
