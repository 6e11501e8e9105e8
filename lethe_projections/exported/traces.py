"""Every trace on every day, as one graph of steps for the page to walk, and an outline of where each walk starts."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from lethe_core.village import events as e
from lethe_core.village.day import Moment
from lethe_core.village.intent.events import Lied, Sequel
from lethe_core.village.memory.retrieval import comes_to_mind
from lethe_core.village.state import Village
from lethe_projections.exported.perusal import Perusal
from lethe_projections.exported.tracks import Track
from lethe_projections.views.ancestry import CAN_HAVE_CAUSES, links
from lethe_projections.views.intrigue import is_speech, speech_of
from lethe_projections.views.life import Rewriting, rewriting
from lethe_projections.views.lineage import Autopsy, Beginning, Origin, Step, harvest, outline, step_of
from lethe_projections.views.prose import Prose
from lethe_projections.views.provenance import Falsehood, falsehood, finding
from lethe_projections.views.view import View

_BLANK = "\0"
"""On either side of the name of a figure that the page fills in."""
_OF_THE_DAY = ("held", "recalled", "out of reach", "kept", "believed", "given up")
_FIGURES = ("tick", "fidelity", "accuracy", "confidence")
_LIVING = (e.Remembered, e.BeliefFormed, e.DoctrineNamed)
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


class Harvest(View, frozen=True, kw_only=True):
    text: str
    tick: int
    """Of the last thing that it counts."""


class Node(View, frozen=True, kw_only=True):
    step: Step | None
    """None for bookkeeping that only leads from one step to another."""
    minor: bool
    """Whether the step is shown only in a trace of its own."""
    causes: tuple[str, ...]
    line: tuple[str, ...] | None
    """What a trace always goes back to from here, if that is not all its causes."""
    detours: tuple[str, ...]
    speech: str | None
    """Shared by all the hops of one speech."""
    is_origin: bool
    lie: Falsehood | None
    rewriting: Rewriting | None
    harvest: Harvest | None
    """For an event that is traced forward, all that it had led to by the last day."""


class Traces:
    def __init__(self, branch: Perusal) -> None:
        self._branch, self._say = branch, _Blanking(branch.speech)
        self._openings: dict[str, Track] = defaultdict(Track)
        self._beliefs: dict[str, object] = {}
        self._doctrines: list[str] = []
        self._dim: dict[str, int] = {}
        self._unread = 0

    def note(self, village: Village, altered: Iterable[str]) -> None:
        """`altered` are the memories that have changed since the day before."""
        new = list(self._branch.logged(self._unread, village.tick, *_LIVING))
        self._unread = village.tick + 1
        self._doctrines += (event.id for event in new if isinstance(event, e.DoctrineNamed))
        beliefs = {key: belief.root for each in village.villagers.values() for key, belief in each.beliefs.items()}
        swayed = [key for key, root in self._beliefs.items() if beliefs.get(key) != root]
        self._beliefs = dict(beliefs)
        for key in dict.fromkeys([*(event.id for event in new), *altered, *swayed, *self._doctrines]):
            self._openings[key].note(village.tick, self._opening(village, key))

    def _opening(self, village: Village, key: str) -> Opening:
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
            autopsy=autopsy and replace(autopsy, fidelity=None),
            root=root.kind if root else None,
            finding=finding(branch, root, village.tick) if root else None,
            lie=root.event if root and root.kind == "lie" else None,
            starts=tuple(starts),
            detours=detours,
            holder=holder.name if holder and (memory or key in holder.beliefs) else None,
            dim=self._dim.get(key),
        )

    def graph(self, village: Village, linked: Collection[str]) -> tuple[dict[str, Node], dict[str, Track | Opening]]:
        """The nodes in the order of the log, and the openings. `linked` has every id that another view gives."""
        history, effects = self._branch.history, defaultdict(list)
        kinds = set(CAN_HAVE_CAUSES)
        for event in history:
            for cause in event.causes if type(event) in kinds else ():
                effects[cause].append(event)
        nodes: dict[str, Node] = {}
        needed = {start for track in self._openings.values() for start in track.latest.starts}
        for event in reversed(history):
            if type(event) not in kinds and event.id not in needed and event.id not in linked:
                continue
            node = self._node(event, effects, always=event.id in linked)
            if node.step or event.id in needed:
                nodes[event.id] = node
                needed.update(node.causes, node.line or (), node.detours)
        others = [key for key, node in nodes.items() if node.step and not node.harvest and key not in self._openings]
        openings = {**self._openings, **{key: self._opening(village, key) for key in reversed(others)}}
        return dict(reversed(nodes.items())), openings

    def _node(self, logged: e.Event, effects: dict[str, list[e.Event]], *, always: bool) -> Node:
        branch, event = self._branch, self._branch.said(logged)
        echoes = any(isinstance(branch.by_id.get(cause), Sequel) for cause in event.causes)
        step = step_of(branch, event, self._say, echoes=echoes)
        line = tuple(cause for cause, is_detour in links(event) if not is_detour)
        return Node(
            step=step or (step_of(branch, event, self._say, echoes=echoes, always=True) if always else None),
            minor=step is None,
            causes=event.causes,
            line=None if line == event.causes else line,
            detours=tuple(cause for cause, is_detour in links(event) if is_detour),
            speech=" ".join(speech_of(event)) if is_speech(event) else None,
            is_origin=isinstance(event, Origin),
            lie=falsehood(branch, event) if isinstance(event, Lied) else None,
            rewriting=rewriting(event) if isinstance(event, e.Revised) else None,
            harvest=self._harvest(list(_descent(logged, effects))) if isinstance(event, Beginning) else None,
        )

    def _harvest(self, events: list[e.Event]) -> Harvest:
        return Harvest(text=harvest(events, self._say), tick=max(event.tick for event in events))


def _descent(start: e.Event, effects: dict[str, list[e.Event]]) -> Iterator[e.Event]:
    """The event first, and then all that it led to."""
    found, waiting = {start.id}, [start]
    while waiting:
        yield (event := waiting.pop())
        for effect in effects.get(event.id, ()):
            if effect.id not in found:
                found.add(effect.id)
                waiting.append(effect)
