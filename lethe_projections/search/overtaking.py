"""Whether a rival is a later word than a match on what a question asks: a logistic model of a few signs.

A match's rivals compete with each other and with there being none, as in a conditional logit. The weights were fitted
to model-labelled lives, and rounded. See docs/changing-facts.md.
"""

import re
from dataclasses import dataclass
from math import exp, log

import numpy as np

from lethe_core.language.words import stem
from lethe_projections.search.arrays import Numbers, products
from lethe_projections.search.aspects import Aspects
from lethe_projections.search.evidence import FEWEST_WORDS, MOST_WORDS
from lethe_projections.search.questions import is_of_the_sort_asked
from lethe_projections.search.ranking import Ranking
from lethe_projections.search.statements import KIN, Statement, content
from lethe_projections.search.succession import POSSIBLE, cosines
from lethe_projections.search.terms import terms

WEIGHTS = {
    "base": (-2.6, -2.7),
    "conflict": (1.3, 6.4),
    "answers": (0.3, 0.5),
    "match is behind": (0.0, -1.1),
    "match is news": (-1.5, -2.0),
    "match is an episode": (-1.7, -1.4),
    "match is one of many": (-0.4, -1.2),
    "ends": (0.0, -1.2),
    "no sign of change": (0.0, -0.1),
    "same person": (0.0, 0.8),
    "now": (0.4, -0.3),
    "news of what is asked": (0.0, 0.9),
    "names the old value": (1.2, 1.7),
    "old beside new": (0.3, 1.3),
    "another number": (0.7, 1.2),
    "like amount": (0.7, 0.0),
    "longer": (1.3, 0.0),
    "no other name": (-0.7, -0.9),
    "no other value": (-0.4, -0.9),
    "no place": (-0.5, -2.5),
    "wrong sort": (-1.5, -1.7),
    "mere mention": (-1.0, -0.1),
    "person missing": (0.0, -0.7),
    "another person's": (-8.0, -8.0),
    "old value still acts": (-5.0, -4.0),
    "another thing's": (0.0, -0.8),
    "reads as a change": (1.9, 0.0),
    "aside": (0.0, -0.2),
    "near the question": (2.8, 0.0),
    "nearer to a third": (-11.5, 0.0),
    "aspect of the question": (3.9, 0.0),
    "another's news": (-2.2, 0.0),
    "the user's instead": (-1.6, 0.0),
    "another aspect": (-2.2, 0.0),
}
"""For each sign, with vectors and without. Those from -4 to -8 are not fitted: they all but rule a rival out.

The base with vectors is 1.2 above its fit: an outdated fact in the lead misleads more than an answer in second place.
"""

USUAL_CLOSEST = 0.08
"""What stands in for the other memories, in a store that has few."""
POOR_SCORE = 0.1

_WHERE = re.compile(r"\W*where\b", re.IGNORECASE)
_WHO = re.compile(r"\W*who\b", re.IGNORECASE)
_PLACING = re.compile(r"\b(?:in|at|to|on|into|from|with|under|near|by|behind|inside)\b")
_DONE_TO_USER = re.compile(r"(?:\S+ ){2,4}(?:me|my|us|our)\b")
_USER_LATER = re.compile(r" (?:i|me|my|we|us|our)\b")
_POSSESSOR = re.compile(r"\w+'s ")


@dataclass(frozen=True)
class Contender:
    statement: Statement
    score: float
    """As a match for the question, or 0."""
    is_familiar: bool = False
    """Whether its subject was named before, and so is more likely another person than a new value."""


class Surroundings:
    """How near a few facts are, in meaning and in aspect, to the question and to the memories that are like them."""

    def __init__(self, ranking: Ranking, question: Aspects | None, facts: dict[int, Statement], alike: Numbers) -> None:
        self._ranking, self._facts = ranking, facts
        self._rows: dict[int, int] = {}
        self.on_aspect: dict[int, float] = {}
        """How much of the question's aspect each fact shares."""
        if question is None:
            return
        numbers = list(facts)
        vectors = ranking.vectors.of(ranking.catalogue.wording[numbers])
        self._aspects = Aspects(ranking.vectors.model, [each.text for each in facts.values()], vectors)
        self._rows = {number: row for row, number in enumerate(facts) if vectors[row].any()}
        self.on_aspect = dict(zip(facts, question.shared_with(self._aspects)[0].tolist(), strict=True))
        self._others = np.union1d(numbers, alike)
        self._asked = ranking.nearness(products(question.vectors, vectors.T)[0])
        self._near = ranking.nearness(cosines(ranking, numbers, self._others))

    def is_familiar(self, number: int) -> bool:
        """Whether an earlier memory names its subject."""
        fact, wording = self._facts[number], self._ranking.catalogue.wording[number]
        opening = terms(" ".join(fact.text.split()[:2])) if fact.subject else []
        having = (self._ranking.keywords.having(term) for term in opening if stem(term) in fact.subject)
        return any(len(each) and each[0] < wording for each in having)

    def signs(self, match: int, rival: int) -> dict[str, float]:
        """None at all if a vector is lacking."""
        if match not in self._rows or rival not in self._rows:
            return {}
        row = self._rows[rival]
        near = float(self._near[row, np.searchsorted(self._others, match)])
        earlier = self._near[row, : np.searchsorted(self._others, rival)]
        return {
            "near the question": float(self._asked[row]),
            "nearer to a third": max(float(earlier.max(initial=USUAL_CLOSEST)) - near, 0),
            "aspect of the question": self.on_aspect[rival],
            "another aspect": float(self._aspects.sureness[row]) * (1 - self.on_aspect[rival]),
            "reads as a change": float(self._aspects.of_change[row]),
        }


def signs(question: str, match: Contender, rival: Contender, likelihood: float, best: float) -> dict[str, float]:
    """`likelihood` is that of a conflict, whatever is asked, and `best` is the score of the best match."""
    own, theirs, asked = match.statement, rival.statement, content(question)
    whose = frozenset() if _WHO.match(question) else own.subject
    names = (own.names | own.subject) - whose - asked - KIN
    shared = (own.words & theirs.words) - asked - whose
    has_name = bool((theirs.names | theirs.subject) - own.words - asked)
    has_figure = bool(theirs.figures - own.figures)
    has_figures = has_figure and bool(own.figures - asked)
    is_a_relative_or_owner = bool(theirs.subject and (theirs.subject & KIN or _POSSESSOR.match(theirs.text)))
    is_of_another = bool(theirs.subject) and theirs.subject.isdisjoint(own.words | asked)
    is_unconnected = is_of_another and not (shared & names or _USER_LATER.search(theirs.text))
    return {
        "base": 1,
        "conflict": likelihood,
        "answers": _odds(rival.score),
        "match is behind": _odds(best) - _odds(match.score),
        "match is news": own.is_news,
        "match is an episode": own.is_episode and not own.is_news,
        "match is one of many": own.is_one_of_many,
        "ends": theirs.ends,
        "no sign of change": not (theirs.is_news or shared or (has_figure and own.figures)) and likelihood < POSSIBLE,
        "same person": bool(whose & theirs.words),
        "now": theirs.is_now,
        "news of what is asked": theirs.is_news and theirs.is_on(question),
        "names the old value": bool(shared & names),
        "old beside new": bool(shared) and (has_name or has_figure),
        "another number": own.has_number and theirs.has_number,
        "like amount": theirs.has_amount_like(own),
        "longer": log(_length(theirs) / _length(own)),
        "no other name": bool(names) and not has_name,
        "no other value": bool(names or own.figures - asked) and not (has_figures or (names and has_name)),
        "no place": bool(_WHERE.match(question)) and not _PLACING.search(theirs.text),
        "wrong sort": not is_of_the_sort_asked(question, theirs.written),
        "mere mention": bool(asked & theirs.words) and not (has_name or has_figure),
        "person missing": bool(whose - theirs.words),
        "another person's": is_a_relative_or_owner and is_unconnected and not theirs.is_news,
        "another thing's": bool(own.head - theirs.words and theirs.head - own.words) and not theirs.is_news,
        "old value still acts": bool(theirs.subject & names and _DONE_TO_USER.match(theirs.text)) and not has_name,
        "aside": theirs.is_aside,
        "another's news": is_unconnected and (is_a_relative_or_owner or rival.is_familiar) and not _WHO.match(question),
        "the user's instead": bool(whose - theirs.words) and theirs.is_own,
    }


def chances(rivals: list[dict[str, float]]) -> list[float]:
    """From the signs of each, that it is the later word. What is left of 1 is that the match still holds."""
    odds = [exp(_weighed(each)) for each in rivals]
    return [each / (1 + sum(odds)) for each in odds]


def _weighed(signs: dict[str, float]) -> float:
    column = 0 if "near the question" in signs else 1
    return sum(WEIGHTS[sign][column] * value for sign, value in signs.items())


def _length(statement: Statement) -> int:
    """In words. A longer text is less near to anything, which is not to count against it."""
    return min(max(len(statement.text.split()), FEWEST_WORDS), MOST_WORDS)


def _odds(score: float) -> float:
    score = min(max(score, POOR_SCORE), 0.98)
    return log(score / (1 - score))
