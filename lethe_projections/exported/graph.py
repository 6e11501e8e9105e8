"""Every trace on every day, as one graph of steps for the page to walk."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from lethe_core.village import events as e
from lethe_core.village.intent.events import Lied, Sequel
from lethe_core.village.state import Village
from lethe_projections.exported.openings import LIVING, Openings
from lethe_projections.exported.perusal import Perusal
from lethe_projections.exported.tracks import Tables, settled_tables
from lethe_projections.views.ancestry import CAN_HAVE_CAUSES, links
from lethe_projections.views.desk.verdicts import Judge
from lethe_projections.views.intrigue import is_speech, speech_of
from lethe_projections.views.life import Rewriting, rewriting
from lethe_projections.views.lineage import Beginning, Origin, Step, harvest, step_of
from lethe_projections.views.prose import Prose
from lethe_projections.views.provenance import Falsehood, falsehood
from lethe_projections.views.view import View

_Effects = dict[str, list[e.Event]]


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


def graph(branch: Perusal, end: Village, mentioned: Iterable[str]) -> Tables:
    """The nodes in the order of the log, and the openings that never change. What is `mentioned` may be linked to."""
    linked, kinds, say = set(mentioned), set(CAN_HAVE_CAUSES), Prose(branch.speech)
    effects: _Effects = defaultdict(list)
    for event in branch.history:
        for cause in event.causes if type(event) in kinds else ():
            effects[cause].append(event)
    nodes: dict[str, Node] = {}
    needed: set[str] = set()
    for event in reversed(branch.history):
        if type(event) in kinds or event.id in needed or event.id in linked:
            node = _node(branch, branch.said(event), effects, say, always=event.id in linked)
            if node.step or event.id in needed:
                nodes[event.id] = node
                needed.update(node.causes, node.line or (), node.detours)
    nodes, openings, judge = dict(reversed(nodes.items())), Openings(branch), Judge(branch, end)
    fixed = [key for key, node in nodes.items() if node.step and not isinstance(branch.by_id[key], (Beginning, LIVING))]
    return settled_tables({"nodes": nodes, "openings": {key: openings.of(judge, key) for key in fixed}})


def _node(branch: Perusal, event: e.Event, effects: _Effects, say: Prose, *, always: bool) -> Node:
    echoes = any(isinstance(branch.by_id.get(cause), Sequel) for cause in event.causes)
    step = step_of(branch, event, say, echoes=echoes)
    line = tuple(cause for cause, is_detour in links(event) if not is_detour)
    return Node(
        step=step or (step_of(branch, event, say, echoes=echoes, always=True) if always else None),
        minor=step is None,
        causes=event.causes,
        line=None if line == event.causes else line,
        detours=tuple(cause for cause, is_detour in links(event) if is_detour),
        speech=" ".join(speech_of(event)) if is_speech(event) else None,
        is_origin=isinstance(event, Origin),
        lie=falsehood(branch, event) if isinstance(event, Lied) else None,
        rewriting=rewriting(event) if isinstance(event, e.Revised) else None,
        harvest=_harvest(list(_descent(event, effects)), say) if isinstance(event, Beginning) else None,
    )


def _harvest(events: list[e.Event], say: Prose) -> Harvest:
    return Harvest(text=harvest(events, say), tick=max(event.tick for event in events))


def _descent(start: e.Event, effects: _Effects) -> Iterator[e.Event]:
    """The event first, and then all that it led to."""
    found, waiting = {start.id}, [start]
    while waiting:
        yield (event := waiting.pop())
        for effect in effects.get(event.id, ()):
            if effect.id not in found:
                found.add(effect.id)
                waiting.append(effect)
