"""Everything that the gods have tried, with what came to nothing."""

from collections.abc import Sequence
from typing import TypeVar

from lethe_core.history.branch import Branch
from lethe_core.language.voicing import voiced
from lethe_core.village.events import Event, Intervened, Lapsed, Reported
from lethe_core.village.interventions import Played
from lethe_projections.views.edits import words_of
from lethe_projections.views.meaning import describe
from lethe_projections.views.prose import Line, Prose

E = TypeVar("E", bound=Event)

MOST_PLAY = 200


class ActView(Line, frozen=True, kw_only=True):
    lapsed: str | None
    """Why it could not be carried out."""


def acts(branch: Branch, tick: int, reported: bool = False) -> list[ActView]:
    """Oldest first. A game may report thousands of meetings and moves, so `reported` adds only the last day's."""
    today = (Intervened, Lapsed, Reported) if reported else (Intervened, Lapsed)
    events = [*(branch.logged(0, tick - 1, Intervened, Lapsed) if tick else ()), *branch.logged(tick, tick, *today)]
    say = Prose(branch.speech)
    shown = (voiced(event, say.speech) for event in with_latest_play(events, MOST_PLAY))
    return [_view(event, say, branch) for event in shown if isinstance(event, Intervened | Lapsed | Reported)]


def is_play(event: Event) -> bool:
    """Whether it is a saying, question, meeting or move, of which a game may report any number."""
    return isinstance(getattr(event, "intervention", None), Played)


def with_latest_play(events: Sequence[E], most: int) -> list[E]:
    """So that play does not drown the gods' acts."""
    earlier = {event.id for event in [*filter(is_play, events)][:-most]}
    return [event for event in events if event.id not in earlier]


def _view(event: Intervened | Lapsed | Reported, say: Prose, branch: Branch) -> ActView:
    text, quote = describe(event.intervention, say.speech, former=branch.format_at(event.tick) == 1)
    lapsed = event.reason if isinstance(event, Lapsed) else None
    return ActView(
        text=text,
        quote=quote or words_of(event, branch),
        tick=event.tick,
        day=say.day(event.tick),
        event=event.id,
        lapsed=lapsed,
    )
