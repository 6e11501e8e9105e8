"""How each trace back opens and ends, and where its walk starts. For a memory, belief or doctrine, that changes."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from lethe_core.history.branch import Branch
from lethe_core.village import events as e
from lethe_core.village.day import Moment
from lethe_core.village.memory.retrieval import comes_to_mind
from lethe_projections.exported.tracks import Track
from lethe_projections.views.desk.verdicts import Judge
from lethe_projections.views.lineage import Autopsy, judged, outline
from lethe_projections.views.prose import Prose
from lethe_projections.views.provenance import finding
from lethe_projections.views.view import View

_BLANK = "\0"
"""On either side of the name of a figure that the page fills in."""
_OF_THE_DAY = ("held", "recalled", "out of reach", "kept", "believed", "given up")
_FIGURES = ("tick", "fidelity", "accuracy", "confidence")
LIVING = (e.Remembered, e.BeliefFormed, e.DoctrineNamed)
"""The events whose outlines change from day to day."""


class _Blanking(Prose):
    """Leaves blanks for the figures that would make a sentence new every day."""

    def __call__(self, *path: str, **slots: Any) -> str:
        if path[0] == "trace" and path[1] in _OF_THE_DAY:
            slots |= {name: f"{_BLANK}{name}{_BLANK}" for name in _FIGURES if name in slots}
        return super().__call__(*path, **slots)


class Opening(View, frozen=True, kw_only=True):
    title: str
    outcome: str
    autopsy: Autopsy | None
    root: str | None
    finding: str | None
    lie: str | None
    """The one at its root."""
    starts: tuple[str, ...]
    detours: int
    holder: str | None
    """Who has the memory or belief on the day. Its figures are theirs."""
    dim: int | None
    """The day since which a memory that is held has not come to mind."""


class Openings:
    def __init__(self, branch: Branch) -> None:
        self._branch, self._say = branch, _Blanking(branch.speech)
        self.tracks: dict[str, Track] = defaultdict(Track)
        self._beliefs: dict[str, object] = {}
        self._doctrines: list[str] = []
        self._dim: dict[str, int] = {}
        self._unread = 0

    def note(self, judge: Judge, altered: Iterable[str]) -> None:
        """`altered` are the memories that have gone since the day before, or that read differently."""
        branch, village = self._branch, judge.record.village
        day = village.tick
        new = list(branch.logged(self._unread, day, *LIVING))
        self._unread = day + 1
        self._doctrines += (event.id for event in new if isinstance(event, e.DoctrineNamed))
        heard = [event.memory for event in branch.logged(day, day, e.Rehearsed) if event.how == "heard"]
        beliefs = {key: belief.root for each in village.villagers.values() for key, belief in each.beliefs.items()}
        swayed = [key for key, root in self._beliefs.items() if beliefs.get(key) != root]
        self._beliefs = dict(beliefs)
        for key in dict.fromkeys([*(event.id for event in new), *altered, *heard, *swayed, *self._doctrines]):
            self.tracks[key].note(day, self.of(judge, key))

    def of(self, judge: Judge, key: str) -> Opening:
        village = judge.record.village
        branch, event = self._branch, self._branch.event(key, village.tick)
        title, outcome, autopsy, root, starts, detours = outline(branch, village, event, self._say)
        holder = village.villagers.get(event.villager) if isinstance(event, e.Remembered | e.BeliefFormed) else None
        memory = holder.memories.get(key) if holder else None
        if holder and memory and not comes_to_mind(Moment(village), holder, memory):
            self._dim.setdefault(key, village.tick)
        else:
            self._dim.pop(key, None)
        return Opening(
            title=title,
            outcome=outcome,
            autopsy=autopsy and replace(judged(judge, key, autopsy), fidelity=None),
            root=root.kind if root else None,
            finding=finding(branch, root, village.tick) if root else None,
            lie=root.event if root and root.kind == "lie" else None,
            starts=tuple(starts),
            detours=detours,
            holder=holder.name if holder and (memory or key in holder.beliefs) else None,
            dim=self._dim.get(key),
        )
