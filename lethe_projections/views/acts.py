"""Everything that the gods have tried, with what came to nothing."""

from lethe_core.history.branch import Branch
from lethe_core.village.events import Intervened, Lapsed, Reported
from lethe_projections.views.edits import words_of
from lethe_projections.views.meaning import describe
from lethe_projections.views.prose import Line, Prose


class ActView(Line, frozen=True, kw_only=True):
    lapsed: str | None
    """Why it could not be carried out."""


def acts(branch: Branch, tick: int, reported: bool = False) -> list[ActView]:
    """Oldest first. A game may report thousands of meetings and moves, so `reported` adds only the last day's."""
    today = (Intervened, Lapsed, Reported) if reported else (Intervened, Lapsed)
    events = [*(branch.events(0, tick - 1, Intervened, Lapsed) if tick else ()), *branch.events(tick, tick, *today)]
    say = Prose(branch.speech)
    return [_view(event, say, branch) for event in events if isinstance(event, Intervened | Lapsed | Reported)]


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
