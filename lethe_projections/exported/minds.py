"""Each villager from day to day. A memory is put into words again only when it has changed."""

from collections import defaultdict
from math import floor
from typing import NamedTuple

from msgspec.structs import replace

from lethe_core.language.speech import Speech
from lethe_core.village.day import Moment
from lethe_core.village.memory.retrieval import comes_to_mind, credited, lapsed
from lethe_core.village.state import Memory, Village, Villager
from lethe_core.village.value import rounded
from lethe_projections.exported.openings import Openings
from lethe_projections.exported.perusal import Perusal
from lethe_projections.exported.tracks import Tables, Track, settled_tables
from lethe_projections.views.desk.verdicts import Judge
from lethe_projections.views.memory import MemoryView, memory_view
from lethe_projections.views.villager import portrayed

_GRADES = 200
_FORESIGHT_DAYS = 8


def minds(branch: Perusal, days: range) -> Tables:
    villagers: dict[str, Track] = defaultdict(Track)
    openings, before = Openings(branch), None
    for day in days:
        village = branch.village(day)
        judge = Judge(branch, village)
        memories = _Memories(village, branch.speech, judge if branch.format_at(day) > 1 else None, before)
        for name, villager in village.villagers.items():
            villagers[name].note(day, portrayed(branch, village, villager, memories.of(villager)))
        openings.note(judge, memories.altered())
        before = memories.held
    return settled_tables({"villagers": villagers, "openings": openings.tracks})


class _Held(NamedTuple):
    memory: Memory
    rules: object
    """What of the world it is recalled by."""
    gaps: list[str]
    steady: int
    """The last day on which the gaps are known to be the same."""
    standing: object
    view: MemoryView


class _Memories:
    """Those of one day."""

    def __init__(self, village: Village, speech: Speech, judge: Judge | None, before: dict[str, _Held] | None) -> None:
        self._now, self._later = Moment(village), Moment(village, village.tick + _FORESIGHT_DAYS)
        self._rules = village.params, village.setting
        self._speech, self._judge, self._before = speech, judge, before or {}
        self.held: dict[str, _Held] = {}

    def of(self, villager: Villager) -> list[MemoryView]:
        return [self._view(villager, memory) for memory in villager.memories.values()]

    def altered(self) -> list[str]:
        """Those that have gone since the day before, or that read differently."""
        return [key for key, was in self._before.items() if key not in self.held or _differ(was, self.held[key])]

    def _view(self, villager: Villager, memory: Memory) -> MemoryView:
        now, was, rules = self._now, self._before.get(memory.id), (self._rules, villager.personal)
        same = was if was and was.memory == memory and was.rules == rules else None
        if same and memory.curve.kind == "flat":
            self.held[memory.id] = same
            return same.view
        gaps, steady = (same.gaps, same.steady) if same and now.tick <= same.steady else self._gaps(villager, memory)
        today = credited(now, villager, memory)
        standing = comes_to_mind(now, villager, memory), today.source, today.teller
        if same and same.gaps == gaps and same.standing == standing:
            view = same.view
        else:
            view = memory_view(now, villager, memory, self._speech, judge=self._judge)
            view = replace(view, parts=(), curve={"kind": "history" if memory.curve.uses else view.curve.kind})
        fidelity = memory.curve.at(now.tick)
        view = replace(view, fidelity=_graded(fidelity), confidence=_graded(today.confidence_with(fidelity)))
        self.held[memory.id] = _Held(memory, rules, gaps, steady, standing, view)
        return view

    def _gaps(self, villager: Villager, memory: Memory) -> tuple[list[str], int]:
        """Left alone, a memory only loses parts. So if it lacks the same ones later, it does on the days between."""
        gaps, day = lapsed(self._now, villager, memory), self._now.tick
        is_quiet = day % (_FORESIGHT_DAYS // 2) == 0 and gaps == lapsed(self._later, villager, memory)
        return gaps, self._later.tick - 1 if is_quiet else day


def _differ(was: _Held, now: _Held) -> bool:
    def reading(held: _Held) -> object:
        return held.view.text, held.view.lapsed, held.view.comes_to_mind, held.memory.revision

    return was is not now and reading(was) != reading(now)


def _graded(share: float) -> float:
    """To the half of a percent, which packs far better, and still rounds to the same percent."""
    return min(1.0, floor(rounded(share) * _GRADES) / _GRADES + 0.0001)
