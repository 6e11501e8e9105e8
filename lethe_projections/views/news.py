"""The chronicle as it happens: the few events of each day that someone watching would want to hear of."""

from collections.abc import Iterable
from itertools import groupby

from msgspec.structs import asdict, replace

from lethe_core.history.branch import Branch
from lethe_core.history.records import day_end
from lethe_core.language.voicing import voiced
from lethe_core.village import events as e
from lethe_core.village.intent import events as intent
from lethe_projections.views.changes import Passage, changed_words
from lethe_projections.views.faith import OBSERVANCES
from lethe_projections.views.intrigue import INTRIGUES, is_a_lie, is_speech, spoken_once
from lethe_projections.views.narration import narrate
from lethe_projections.views.planting import is_landing
from lethe_projections.views.prose import Line, Prose

ITEMS_A_DAY = 3
MOST_LANDMARKS_A_DAY = 12
MOST_REPORTED_ACTS = 8
MOST_REPORTED_EFFECTS = 5
_LANDMARK = 9

_REPORTED = (
    *(e.Intervened, e.Lapsed, e.GodsClashed, e.Configured, e.Upgraded, e.Left, e.DoctrineNamed, e.DoctrineDied),
    *(e.BeliefFormed, e.DreadFormed, e.Distorted, e.Overwritten, e.Told, e.Happened, e.Rehearsed),
    *INTRIGUES,
    *OBSERVANCES,
)
_WEIGHTS: dict[type[e.Event], int] = {
    **dict.fromkeys((intent.Lied, intent.Found, intent.Caught, intent.TracesRemoved, intent.InquiryBegan), 8),
    **dict.fromkeys((intent.Withheld, intent.InquiryEnded), 6),
    **dict.fromkeys((intent.Questioned, intent.Searched, intent.Testified), 3),
}


class Item(Line, frozen=True, kw_only=True):
    type: str
    changes: tuple[Passage, ...]
    """Empty unless a story's words changed."""
    lie: bool = False
    reported: bool = False
    """Whether it came of a report, after the day's own events."""


def news(branch: Branch, first: int, last: int) -> list[Item]:
    """Oldest first. Each day's is kept, since the page asks for all but one of them again at its next step."""
    speech = branch.speech
    keys = {tick: (Item, branch.end(tick), speech) for tick in range(first, branch.reached(last) + 1)}
    days: dict[int, list[Item] | None] = {tick: branch.notes.get(key) for tick, key in keys.items()}
    if unread := [tick for tick, items in days.items() if items is None]:
        events = groupby(branch.logged(unread[0], unread[-1], *_REPORTED), key=lambda event: event.tick)
        found = {tick: _with_reports(branch, tick, list(day)) for tick, day in events if days[tick] is None}
        for tick in unread:
            days[tick] = items = found.get(tick, [])
            branch.notes.put(keys[tick], items, len(items))
    return [item for items in days.values() for item in items or ()]


def _with_reports(branch: Branch, tick: int, events: list[e.Event]) -> list[Item]:
    """What is reported has room of its own, where the latest win, so that a full day still shows a new report."""
    own = len(events) - sum(1 for _ in branch.between(day_end(tick), branch.end(tick), *_REPORTED))
    later = [
        (weight, place, event) for place, event in enumerate(spoken_once(events[own:])) if (weight := _weight(event))
    ]
    later.sort(key=lambda each: each[:2])
    acts = [each for each in later if each[0] == _LANDMARK][-MOST_REPORTED_ACTS:]
    effects = [each for each in later if each[0] != _LANDMARK][-MOST_REPORTED_EFFECTS:]
    chosen = (voiced(event, branch.speech) for _, _, event in sorted(acts + effects, key=lambda each: each[1]))
    return [*_of_a_day(branch, events[:own]), *(replace(_item(branch, event), reported=True) for event in chosen)]


def _of_a_day(branch: Branch, events: Iterable[e.Event]) -> list[Item]:
    day = [(-weight, place, event) for place, event in enumerate(spoken_once(events)) if (weight := _weight(event))]
    day.sort(key=lambda each: each[:2])
    landmarks = min(sum(-weight == _LANDMARK for weight, _, _ in day), MOST_LANDMARKS_A_DAY)
    chosen = sorted(day[: max(landmarks, ITEMS_A_DAY)], key=lambda each: each[1])
    return [_item(branch, voiced(event, branch.speech)) for _, _, event in chosen]


def _weight(event: e.Event) -> int:
    if is_landing(event):
        return 8 if isinstance(event, e.Overwritten) else 7
    match event:
        case e.BeliefFormed():
            return 7 if event.belief.claim.supernatural else 5
        case e.DreadFormed():
            return 6
        case e.Rehearsed():
            return 3 * bool(event.cue)
        case e.Revised():
            return 6 if event.recast else isinstance(event, e.Distorted) * (bool(event.story.polarity) + 1)
        case e.Told() if not event.inherited and (event.insincere or event.confided or is_speech(event)):
            return 7 if is_speech(event) or not event.known else 2
        case e.Told():
            return 0 if event.inherited else 6 if "bent" in event.changes else 1 + 3 * (not event.known)
        case e.Happened():
            return 4 if event.story.polarity or event.story.motif else 2
        case e.Left() if event.successor:
            return 8
    return _WEIGHTS.get(type(event), _LANDMARK)


def line_of(branch: Branch, event: e.Event) -> Line:
    """Like `narrate`, for a line that must stand alone."""
    if isinstance(event, e.DoctrineDied):
        naming = branch.event(event.doctrine, event.tick)
        assert isinstance(naming, e.DoctrineNamed)
        say = Prose(branch.speech)
        return say.dated(event.tick, say("died", doctrine=naming.doctrine.name), event=naming.id)
    line = narrate(event, branch)
    assert line
    if isinstance(event, e.Told) and not line.quote:
        return replace(line, text=f"{line.text.removesuffix('.')}:", quote=event.text)
    return line


def _item(branch: Branch, event: e.Event) -> Item:
    changes = changed_words(event.was, event.text) if isinstance(event, e.Version) else ()
    changed = any(passage.change != "kept" for passage in changes)
    line = asdict(line_of(branch, event))
    return Item(**line, type=event.type, changes=changes if changed else (), lie=is_a_lie(event))
