"""A branch's whole history at a glance. It is the same size however long that is."""

from typing import Literal

from lethe_core.history.branch import Branch
from lethe_core.history.registers import landmarks
from lethe_core.history.snapshots import INTERVAL_TICKS
from lethe_core.language.voicing import voiced
from lethe_core.village.events import DoctrineDied, DoctrineNamed, Event, Intervened, Lapsed, Left
from lethe_core.village.faith.events import ProphetRose, SectNamed
from lethe_core.village.intent.events import Judged
from lethe_core.village.interventions import Say
from lethe_projections.analytics.measures import Measures
from lethe_projections.analytics.series import series
from lethe_projections.views.acts import is_play
from lethe_projections.views.news import line_of
from lethe_projections.views.view import View

MOST_MARKS_A_KIND = 60
MOST_SAMPLES = 250
MOST_EVENTS_REPLAYED = 100_000

Kind = Literal["intervention", "doctrine", "doctrine died", "retirement", "verdict", "rite", "schism", "prophet"]
_KINDS: dict[type[Event], Kind] = {
    Intervened: "intervention",
    Lapsed: "intervention",
    DoctrineNamed: "doctrine",
    DoctrineDied: "doctrine died",
    Left: "retirement",
    Judged: "verdict",
    SectNamed: "rite",
    ProphetRose: "prophet",
}


class Mark(View, frozen=True, kw_only=True):
    tick: int
    kind: Kind
    text: str
    event: str
    count: int
    """How many of its kind, from this one on, lie too close together to be marked apart."""


class Timeline(View, frozen=True, kw_only=True):
    branch: str
    tick: int
    marks: tuple[Mark, ...]
    measures: tuple[Measures, ...]
    """Of evenly spaced ticks, and the last."""


def timeline(branch: Branch, last: int) -> Timeline:
    span = last // MOST_MARKS_A_KIND + 1
    crowds: dict[tuple[Kind, int], list[Event]] = {}
    for event in landmarks(branch, last, *_KINDS):
        if _is_marked(event):
            kind = "schism" if isinstance(event, SectNamed) and event.sect.parent else _KINDS[type(event)]
            crowds.setdefault((kind, event.tick // span), []).append(event)
    marks = [
        Mark(tick=first.tick, kind=kind, text=_text(branch, first), event=first.id, count=1 + len(others))
        for (kind, _), (first, *others) in crowds.items()
    ]
    measures = tuple(series(branch, [*range(0, last, _step(branch, last)), last]))
    return Timeline(branch=branch.name, tick=last, marks=tuple(marks), measures=measures)


def _is_marked(event: Event) -> bool:
    """A departure that was a god's doing has the mark of that act. Of play, only a lie is a landmark."""
    if isinstance(event, Intervened) and isinstance(event.intervention, Say):
        return event.intervention.lie
    return not (is_play(event) or (isinstance(event, Left) and event.causes))


def _text(branch: Branch, event: Event) -> str:
    return branch.notes.once(
        (Mark, event.id, branch.speech), lambda: str(line_of(branch, voiced(event, branch.speech)))
    )


def _step(branch: Branch, last: int) -> int:
    """A large history is sampled where it has snapshots, whose measures are kept. Any others would take a replay."""
    step = last // MOST_SAMPLES + 1
    return step + -step % INTERVAL_TICKS if branch.seal(last).events > MOST_EVENTS_REPLAYED else step
