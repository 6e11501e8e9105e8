"""The standing of every memory, in arrays indexed by its number, so that all can be weighed at once."""

from collections.abc import Collection
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lethe_core.assistant.events import ACTIVE, ERASED, FORGOTTEN, SUPERSEDED, Memory
from lethe_core.assistant.strength import FADING
from lethe_core.assistant.words import KINDS
from lethe_projections.search.arrays import Mask, Numbers, Scores, with_room

_STATUSES = {ERASED: 0, ACTIVE: 1, FORGOTTEN: 2, SUPERSEDED: 3}
"""A row that no memory has filled is as good as erased."""
_KINDS = {kind: code for code, kind in enumerate(KINDS)}


class Catalogue:
    def __init__(self) -> None:
        self.wording = np.zeros(1, np.intp)
        self.created = np.zeros(1, np.int64)
        self.pinned = np.zeros(1, np.bool_)
        self._level = np.zeros(1, np.float64)
        self._anchor = np.zeros(1, np.int64)
        self._kind = np.zeros(1, np.int8)
        self._status = np.zeros(1, np.int8)

    def update(self, memories: Collection[Memory]) -> None:
        if not memories:
            return
        numbers = np.array([memory.number for memory in memories])
        length = int(numbers.max()) + 1

        def filled(column: NDArray[Any], values: list[Any]) -> NDArray[Any]:
            column = with_room(column, length)
            column[numbers] = values
            return column

        self.wording = filled(self.wording, [m.wording * (m.status != ERASED) for m in memories])
        self.created = filled(self.created, [m.created for m in memories])
        self.pinned = filled(self.pinned, [m.pinned for m in memories])
        self._level = filled(self._level, [m.level for m in memories])
        self._anchor = filled(self._anchor, [m.anchor for m in memories])
        self._kind = filled(self._kind, [_KINDS[m.kind] for m in memories])
        self._status = filled(self._status, [_STATUSES[m.status] for m in memories])

    def having_status(self, status: str) -> Mask:
        mask: Mask = self._status == _STATUSES[status]
        return mask

    def of_kind(self, kind: str) -> Mask:
        mask: Mask = self._kind == _KINDS[kind]
        return mask

    def strengths(self, numbers: Numbers, now: int, half_life_ms: float) -> Scores:
        """As `fold.strength`, for many."""
        elapsed = np.maximum(now - self._anchor[numbers], 0) * ~self.pinned[numbers]
        strengths: Scores = self._level[numbers] * np.exp2(-elapsed / half_life_ms)
        return strengths

    def fading(self, numbers: Numbers, strengths: Scores) -> Mask:
        return (strengths < FADING) & ~self.pinned[numbers]
