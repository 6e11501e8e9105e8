"""Each villager's memories from day to day. One is put into words again only when it has changed."""

from math import floor
from typing import NamedTuple

from msgspec.structs import replace

from lethe_core.language.speech import Speech
from lethe_core.village.day import Moment
from lethe_core.village.memory.retrieval import comes_to_mind, credited, lapsed
from lethe_core.village.state import Memory, Villager
from lethe_core.village.value import rounded
from lethe_projections.views.memory import MemoryView, memory_view

_GRADES = 200


class _Held(NamedTuple):
    memory: Memory
    state: object
    view: MemoryView


class Memories:
    def __init__(self, speech: Speech) -> None:
        self._speech = speech
        self._held: dict[str, _Held] = {}
        self._yesterday: dict[str, _Held] = {}
        self._altered: list[str] = []

    def of(self, now: Moment, villager: Villager) -> list[MemoryView]:
        return [self._view(now, villager, memory) for memory in villager.memories.values()]

    def end_day(self) -> list[str]:
        """The ids of those that have come, gone or changed, by more than fading, since the day before."""
        altered = [*self._altered, *(key for key in self._yesterday if key not in self._held)]
        self._yesterday, self._held, self._altered = self._held, {}, []
        return altered

    def _view(self, now: Moment, villager: Villager, memory: Memory) -> MemoryView:
        today = credited(now, villager, memory)
        state = lapsed(now, villager, memory), comes_to_mind(now, villager, memory), today.source, today.teller
        before = self._yesterday.get(memory.id)
        if before and before.state == state and before.memory == memory:
            view = before.view
        else:
            view = memory_view(now, villager, memory, self._speech)
            view = replace(view, parts=(), curve={"kind": view.curve.kind})  # type: ignore[arg-type]
            self._altered.append(memory.id)
        fidelity = memory.curve.at(now.tick)
        view = replace(view, fidelity=_graded(fidelity), confidence=_graded(today.confidence_with(fidelity)))
        self._held[memory.id] = _Held(memory, state, view)
        return view


def _graded(share: float) -> float:
    """To the half of a percent, which packs far better, and still rounds to the same percent."""
    return min(1.0, floor(rounded(share) * _GRADES) / _GRADES + 0.0001)
