"""Arrays that are indexed by a row's number, and grow as rows are added."""

from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.intp]
Scores = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]

_Array = TypeVar("_Array", bound=NDArray[Any])


def with_room(array: _Array, length: int) -> _Array:
    """The array, or a copy padded with zeros to a good deal more than `length` rows."""
    if length <= len(array):
        return array
    larger = np.zeros_like(array, shape=(length + length // 4 + 64, *array.shape[1:]))
    larger[: len(array)] = array
    return cast(_Array, larger)


def products(rows: Scores, columns: Scores) -> Scores:
    """Row by row, since one large product would wake BLAS's threads, which costs more than it saves."""
    found: Scores = (rows[:, None] @ columns)[:, 0]
    return found


def best(numbers: Numbers, scores: NDArray[Any], most: int) -> Numbers:
    """The numbers with the highest scores, in order. Among equals the higher number, which is the newer, wins."""
    if len(numbers) > most:
        kept = scores >= np.partition(scores, -most)[-most]
        numbers, scores = numbers[kept], scores[kept]
    return numbers[np.lexsort((numbers, scores))[::-1][:most]]
