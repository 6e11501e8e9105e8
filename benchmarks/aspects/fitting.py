"""The examples in several voices, and a softmax regression from their vectors and stems to their aspects and kinds."""

import re
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax

from lethe_core.data import packaged
from lethe_core.minds.sentence_models import Encoder
from lethe_projections.search.arrays import Numbers, Scores
from lethe_projections.search.aspects import KINDS, STEP, stems

VOICES = 3
ASPECT_PENALTY, KIND_PENALTY = 0.02, 0.3
ASPECT_STEM, KIND_STEM, BIAS = 0.35, 0.5, 0.3
"""The size of a stem and of the bias, beside a vector of length 1. The smaller, the more its weights are held back."""
ITERATIONS = 80
BATCH = 64

_OPENING = re.compile(r"^(?:I'm|I've|I|My|We|Our|The) ")
_OWN = re.compile(r"\b(?:my|our)\b")


class Example(NamedTuple):
    text: str
    aspect: int
    """0 for none."""
    kind: str


def examples() -> Iterator[Example]:
    """Each sentence in full and as a terse note, and each question about somebody else too."""
    listed = packaged("benchmarks.aspects", "examples.yaml")
    names = cycle(listed["names"].split("; "))

    def voiced(text: str, kind: str, turn: int) -> str:
        if turn % VOICES == 1:
            return _OPENING.sub("", text).rstrip("?").lower()
        if kind != "questions":
            return f"{text}."
        return _OWN.sub(f"{next(names)}'s", text).replace("do I", f"does {next(names)}") if turn else text

    for episode in listed["episodes"].split("; "):
        yield from (Example(voiced(episode, "episodes", turn), 0, "episodes") for turn in range(VOICES))
    for number, aspect in enumerate(listed["aspects"].values(), 1):
        own = aspect["values"].split("; ") if "values" in aspect else []
        values = cycle(own) if own else names
        for kind in ("questions", "states", "changes"):
            for sentence in aspect[kind].split("; ") if kind in aspect else ():
                for turn in range(max(VOICES, len(own) // 4) if "*" in sentence else VOICES):
                    yield Example(voiced(sentence.replace("*", next(values)), kind, turn), number, kind)


def regression(vectors: Scores, words: csr_array, labels: Numbers, penalty: float, stem: float) -> Scores:
    """A column for each label, and a row for each part of a vector, for the bias and for each stem."""
    dense, sparse = np.column_stack([vectors, np.full(len(vectors), BIAS, np.float32)]), words * np.float32(stem)
    wanted, split = np.eye(labels.max() + 1, dtype=np.float32)[labels], dense.shape[1]
    shape = split + words.shape[1], wanted.shape[1]

    def loss(flat: Scores) -> tuple[float, Scores]:
        weights = flat.reshape(shape).astype(np.float32)
        logs = log_softmax(dense @ weights[:split] + sparse @ weights[split:], axis=1)
        errors = np.exp(logs) - wanted
        slope = np.vstack([dense.T @ errors, sparse.T @ errors]) + penalty * weights
        return float(penalty / 2 * (weights**2).sum() - (logs * wanted).sum()), slope.ravel().astype(np.float64)

    found = minimize(loss, np.zeros(shape).ravel(), jac=True, method="L-BFGS-B", options={"maxiter": ITERATIONS})
    weights: Scores = found.x.reshape(shape)
    weights[split - 1] *= BIAS
    weights[split:] *= stem
    return weights


def write(path: Path, encode: Encoder) -> None:
    texts, numbers, kinds = zip(*examples(), strict=True)
    vectors = np.array([vector for at in range(0, len(texts), BATCH) for vector in encode(texts[at : at + BATCH])])
    columns = {each: column for column, each in enumerate(sorted({each for text in texts for each in stems(text)}))}
    places = np.array([(row, columns[each]) for row, text in enumerate(texts) for each in stems(text)])
    words = csr_array((np.ones(len(places), np.float32), tuple(places.T)))
    facts = np.flatnonzero(np.isin(kinds, KINDS))
    of_kind = np.array([KINDS.index(kinds[at]) for at in facts])
    by_kind = regression(vectors[facts], words[facts], of_kind, KIND_PENALTY, KIND_STEM)
    by_aspect = regression(vectors, words, np.array(numbers), ASPECT_PENALTY, ASPECT_STEM)
    weights = np.round(np.hstack([by_kind, by_aspect]) / STEP).astype(np.int16)
    np.savez_compressed(path, stems=list(columns), weights=weights)
