"""The events of some days that a game master would want to be told of."""

from lethe_core.history.branch import Branch
from lethe_core.history.registers import Register
from lethe_core.village import events as e
from lethe_core.village.catalogue import concerns
from lethe_core.village.faith import events as faith
from lethe_core.village.intent import events as intent
from lethe_projections.views.desk.record import is_scripted
from lethe_projections.views.news import line_of
from lethe_projections.views.prose import Line

_WEIGHTS: dict[type[e.Event], int] = {
    **dict.fromkeys((intent.Judged, intent.Confessed, e.Left), 9),
    **dict.fromkeys((e.DoctrineNamed, faith.SectNamed, faith.ProphetRose, intent.SentenceEnded), 7),
    **dict.fromkeys((intent.Caught, intent.Found, intent.Lied, intent.TracesRemoved, faith.RiteFounded), 5),
    **dict.fromkeys((intent.InquiryBegan, faith.Prophesied, faith.BrokeAway, faith.SectEnded, e.Lapsed), 4),
    **dict.fromkeys((intent.InquiryEnded, e.DoctrineDied), 2),
}
_ACTS = {"stranger": 8, "scarcity": 8, "say": 6, "rumour": 5, "whisper": 5}
_TOLD_BY_THEIR_OUTCOME = ("happening", "depart", "lie", "meet", "move")


def _weight(event: e.Event) -> int:
    match event:
        case e.Happened():
            return 8 if is_scripted(event.story) else 3 * bool(event.story.polarity)
        case e.Intervened(intervention=act):
            return 0 if act.kind in _TOLD_BY_THEIR_OUTCOME else _ACTS.get(act.kind, 3)
        case e.Left(how="retires"):
            return 4
        case intent.InquiryEnded(why="verdict") | intent.Lied(hearers=[_, *_]):
            return 0
    return _WEIGHTS[type(event)]


_KINDS: tuple[type[e.Event], ...] = (e.Happened, e.Intervened, *_WEIGHTS)
_NOTEWORTHY = Register(_KINDS, lambda event: "" if _weight(event) else None)


def turns(branch: Branch, since: int, tick: int, most: int | None, of: str | None) -> tuple[list[Line], int]:
    """The weightiest, and of those the latest, in the order of their days; and how many others there were."""
    events = [each for each in _NOTEWORTHY.at(branch, tick).under("", since) if of is None or of in _people(each)]
    order = sorted(range(len(events)), key=lambda place: (-_weight(events[place]), -place))[:most]
    return [line_of(branch, events[place]) for place in sorted(order)], len(events) - len(order)


def _people(event: e.Event) -> tuple[str | None, ...]:
    act = event.intervention if isinstance(event, e.Intervened) else None
    story = getattr(getattr(act, "tale", None) or event, "story", None)
    blamed = event.doctrine.claim.cause if isinstance(event, e.DoctrineNamed) else None
    return (
        *concerns(event),
        blamed,
        *(story.people if story else ()),
        *(getattr(act, role, None) for role in ("teller", "to")),
    )
