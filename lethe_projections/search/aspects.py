"""Which aspect of a life a text is about, such as the employer, the car or the database, and what kind of fact it is.

"I drive a Golf" and "Collected the Yaris" are far apart as vectors, but a linear classifier of a text's vector and its
stems finds the same aspect in both. It needs no pass of a model. `python -m benchmarks.aspects` fits its weights.
"""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import accumulate, chain

import numpy as np

from lethe_core.minds.sentence_models import SentenceModel
from lethe_projections.search.arrays import Scores, products
from lethe_projections.search.vectors import WIDTH

FILE = "aspects_{}.npz"
"""For each embedder, its `stems` and its `weights`.

There is a row for each part of a vector, for the bias and for each stem, and a column for each kind, for no aspect and
for each aspect.
"""
STEP = 0.1
"""The weights are stored as whole numbers of this."""
KINDS = ("states", "changes", "episodes")

_STEM = re.compile(r"([a-z]{1,5})[a-z]*")


class Aspects:
    """Of a few short texts. One whose vector is all zeros is about nothing."""

    def __init__(self, model: SentenceModel, texts: Sequence[str], vectors: Scores) -> None:
        weights, row_of = _fitted(model.name)
        rows = [[WIDTH, *(row_of[each] for each in stems(text) if each in row_of)] for text in texts]
        starts = [0, *accumulate(map(len, rows))][:-1]
        logits = products(vectors, weights[:WIDTH]) + np.add.reduceat(weights[list(chain(*rows))], starts)
        known = np.asarray(vectors.any(axis=1))
        self.vectors = vectors
        self.of_change = _softmax(logits[:, : len(KINDS)])[:, KINDS.index("changes")] * known
        """For each, the chance that it tells of a change, and not of a state or of an episode that changes nothing."""
        self._chances = _softmax(logits[:, len(KINDS) :])[:, 1:] * known[:, None]

    @property
    def sureness(self) -> Scores:
        """For each, the chance of its likeliest aspect."""
        chances: Scores = self._chances.max(axis=1)
        return chances

    def shared_with(self, others: "Aspects") -> Scores:
        """For each of these and each of those, from 0 to 1: the Bhattacharyya coefficient of their chances."""
        return products(np.sqrt(self._chances), np.sqrt(others._chances).T)


def stems(text: str) -> list[str]:
    """The first few letters of each word, once, which is far quicker than a stemmer. Stop words tell the kind."""
    return list(dict.fromkeys(_STEM.findall(text.lower())))


def _softmax(logits: Scores) -> Scores:
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    chances: Scores = odds / odds.sum(axis=1, keepdims=True)
    return chances


@cache
def _fitted(model: str) -> tuple[Scores, dict[str, int]]:
    """The weights, and the row of each stem."""
    with files(__package__).joinpath(FILE.format(model)).open("rb") as file, np.load(file) as arrays:
        rows = {each: row for row, each in enumerate(arrays["stems"].tolist(), WIDTH + 1)}
        return arrays["weights"] * np.float32(STEP), rows
