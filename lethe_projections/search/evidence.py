"""Whether a memory answers a question, as the log of the odds: a logistic model of a few signs.

The weights were fitted to model-labelled lives, and rounded. See docs/performance.md.
"""

from dataclasses import dataclass
from math import exp, log

BASE = -3.5
NEARNESS = 13.0
LEAD = 5.5
NAMED = -3.4
"""A shared name alone makes a fact seem near, to both models, so a question with a name needs more."""
NAME_MISSING = -1.5
ABOUT_ANOTHER = -0.8
OTHER_KIN = -1.5
"""To both models, a brother is much like a father."""
ATTRIBUTES = 1.5
"""For touching on what is asked for, as "I drive a Golf" does on a car."""
ASPECT, READ_ASPECT = 9.0, 7.0
USUAL_SHARE = 0.6
"""For sharing more of the question's aspect than this, or less, as far as the question clearly has one."""
WRONG_SORT = -2.1
TOPIC = 1.5
"""A topic, unlike a question, has no one answer to miss."""
TURN = 1.0
"""In a dialogue an answer is spread over turns, none of which stands out."""
ALL_THE_WORDS = 0.5
"""The least that a memory gets for having every word of the query."""
BY_WORDS_ALONE = 6.0
ENOUGH_WORDS = 0.3

ONCE_READ = 0.8
VERDICT = 0.25
VERDICT_ON_THE_SUBJECT = 0.67
"""Where a name or a word is shared, nearness says little, and the reranker much."""
MOST_ODDS, MOST_VERDICT = 2.0, 3.0
"""Neither the signs nor the reranker can be so sure as to overrule a firm no from the other."""
SHARED_WORDS = -0.9
"""They make a memory seem near, though it is often only on the subject, and silent on the point."""
READ_OF_WRONG_SORT = -2.5
READ_ATTRIBUTES = 1.1
LABEL_MISSING = -2.1
"""What is asked for as "my tax number" is mostly stored under those words. To the reranker, any figure would do."""
LENGTH = 1.4
FEWEST_WORDS, USUAL_WORDS, MOST_WORDS = 4, 8, 16
"""A terse note is near to all that is on its subject, and a fact that says several things is near to none."""


@dataclass(frozen=True)
class Signs:
    nearness: float | None
    """In meaning. None if the query or the memory has no vector."""
    lead: float
    """How much nearer it is than the runners-up."""
    words: float
    """The share that it has of the query's words, names aside, by rarity."""
    terms: float
    """The same with its names, against the match that has most."""
    names: float | None
    """The share that it has of the query's names, if there are any."""
    has_all: bool
    """Every word of a query that says enough for that to count."""
    is_topic: bool
    is_turn: bool
    is_about_another: bool
    is_of_other_kin: bool
    has_attributes: bool
    """These two are read only for an English question that names nobody, and not in a dialogue."""
    aspect: float
    """How much of the question's aspect it shares."""
    sureness: float
    """That the question has one. 0 in a dialogue, and if it is not in English."""
    is_of_the_sort: bool
    is_label_asked: bool
    length: int
    """In words."""

    @property
    def by_aspect(self) -> float:
        """Another person's car gains nothing for being a car, and what has the very words asked for loses nothing."""
        gain = self.sureness * (self.aspect - USUAL_SHARE)
        if gain < 0:
            return 0 if self.has_all or self.is_topic else gain
        return gain if self.is_of_the_sort and not self.is_of_other_kin and self.names in (None, 1) else 0

    @property
    def odds(self) -> float:
        odds = self._by_words() if self.nearness is None else self._by_meaning(self.nearness)
        odds += TOPIC * self.is_topic + NAME_MISSING * (0 if self.names is None else 1 - self.names)
        odds = max(odds, ALL_THE_WORDS + odds / 100) if self.has_all else odds
        return odds + WRONG_SORT * (not self.is_of_the_sort) + ASPECT * self.by_aspect

    def _by_words(self) -> float:
        if self.is_topic:
            return BY_WORDS_ALONE * (self.terms - 2 * ENOUGH_WORDS)
        return BY_WORDS_ALONE * (self.words * (self.names != 0) - ENOUGH_WORDS)

    def _by_meaning(self, nearness: float) -> float:
        odds = BASE + NEARNESS * nearness + LEAD * self.lead + TURN * self.is_turn
        odds += ATTRIBUTES * self.has_attributes + OTHER_KIN * self.is_of_other_kin
        return odds + NAMED * (self.names is not None) + ABOUT_ANOTHER * self.is_about_another


def after_reading(odds: list[float], best: int, signs: Signs, verdict: float) -> list[float]:
    """Each one's odds, given the reranker's verdict on the best. If that loses by it, the rest lose as much."""
    weight = VERDICT_ON_THE_SUBJECT if signs.words > 0 or signs.names is not None else VERDICT
    read = ONCE_READ + min(odds[best] - ASPECT * signs.by_aspect, MOST_ODDS) + READ_ASPECT * signs.by_aspect
    read += weight * min(verdict, MOST_VERDICT)
    read += SHARED_WORDS * (signs.words > 0) + READ_OF_WRONG_SORT * (not signs.is_of_the_sort)
    read += READ_ATTRIBUTES * signs.has_attributes + LABEL_MISSING * signs.is_label_asked * (1 - signs.words)
    read += LENGTH * log(min(max(signs.length, FEWEST_WORDS), MOST_WORDS) / USUAL_WORDS)
    if signs.is_turn:  # the answer may be in the next turn, which was not read
        read = max(read, odds[best])
    loss = max(odds[best] - read, 0)
    return [read if at == best else each - loss for at, each in enumerate(odds)]


def score(odds: float) -> float:
    """From 0 to 1, and a half at even odds. Flatter than a probability, so that poor matches still differ."""
    return 1 / (1 + exp(-odds / 2))
