"""The lies, inquiries and verdicts of a history, sorted by the incident that each is about."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Self

from msgspec.structs import replace

from lethe_core.history.branch import Branch
from lethe_core.history.registers import landmarks
from lethe_core.village.events import Event
from lethe_core.village.intent import events as intent
from lethe_core.village.intent.state import Scene
from lethe_core.village.memory.matching import is_final, same_incident
from lethe_core.village.state import Village
from lethe_core.village.story import Story
from lethe_projections.views.dossier import Dossier
from lethe_projections.views.intrigue import INTRIGUES

SETTLED_DAYS = 120
"""By this age an inquiry has nearly always had any hearing that it will have. This bears only on speed."""


@dataclass(eq=False)
class Affair(Dossier):
    """Readers share one, so once it has been sorted it is never changed."""

    story: Story
    """The real deed, or if there was none, the first that was said of it."""
    tick: int
    scene: Scene | None = None
    events: list[Event] = field(default_factory=list)
    """In the order of the log. A verdict that found no deed to fit its charge is given this affair's culprit."""

    @property
    def culprit(self) -> str | None:
        return self.scene.story.actor if self.scene else None

    @property
    def conviction(self) -> intent.Judged | None:
        """The last, which undoes any before it."""
        return next((each for each in reversed(self.all(intent.Judged)) if each.guilty), None)

    @property
    def last(self) -> int:
        """The day of its last event but the end of a sentence."""
        for event in reversed(self.events):
            if not isinstance(event, intent.SentenceEnded):
                return event.tick
        return self.tick

    def confessions(self, verdict: intent.Judged) -> list[intent.Confessed]:
        """Those that the accused had made by then."""
        return [x for x in self.all(intent.Confessed) if x.villager == verdict.accused and x.tick <= verdict.tick]

    def gravity(self, village: Village) -> float:
        """Of the deed, with a death above all."""
        deed = village.deeds.get(self.story.verb or "") or village.deeds.get(self.story.about or "")
        return (deed.gravity if deed else 0.0) + is_final(village, self.story)


def affairs(branch: Branch, village: Village) -> list[Affair]:
    """Those that anybody has lied about or looked into, up to the village's day, oldest first."""
    counts = village.counts
    if not (counts.lies or counts.inquiries):
        return []
    events: list[Event] = landmarks(branch, village.tick, intent.SceneLeft, *INTRIGUES)
    culprits = _culprits(landmarks(branch, village.tick, intent.Accused, intent.Judged))
    kept: _Sorting | None = branch.notes.get(_Sorting)
    sorting = kept if kept and kept.holds_for(village, len(events), culprits) else _Sorting(village)
    settled = bisect_left(events, village.tick - SETTLED_DAYS, key=lambda event: event.tick)
    sorting = sorting.after(events[sorting.count : settled], culprits)
    if not (kept and kept.count > len(events)):  # a look at the past leaves the present as it is
        branch.notes.put(_Sorting, sorting, sorting.count // 8)
    return [affair for affair in sorting.after(events[sorting.count :], culprits).affairs if affair.events]


class _Sorting:
    """The first so many events of a history, sorted. A later verdict can change where an inquiry belongs."""

    def __init__(self, village: Village) -> None:
        self.count = 0
        self.affairs: list[Affair] = []
        self._then = Village(setting=village.setting, setup=village.setup, deeds=dict(village.deeds))
        self._then.params = village.params
        self._culprits: dict[str, str] = {}
        self._by_deed: dict[str | None, tuple[int, ...]] = {}
        self._by_event: dict[str, int] = {}

    def holds_for(self, village: Village, events: int, culprits: dict[str, str]) -> bool:
        """Whether sorting afresh, as of this village's day, would begin in the same way."""
        same_rules = (self._then.setup, self._then.deeds) == (village.setup, village.deeds)
        known = {inquiry: culprit for inquiry, culprit in culprits.items() if inquiry in self._by_event}
        return self.count <= events and same_rules and known == self._culprits

    def after(self, events: Sequence[Event], culprits: dict[str, str]) -> Self:
        """With these too. This one is left as it is."""
        later = copy(self)
        later.count, later.affairs, later._then = self.count + len(events), list(self.affairs), copy(self._then)
        later._by_deed, later._by_event = dict(self._by_deed), dict(self._by_event)
        later._then.params = self._then.params
        for event in events:
            place = later._place(event, culprits.get(event.id))
            affair = later.affairs[place]
            if place < len(self.affairs) and affair is self.affairs[place]:
                affair = later.affairs[place] = Affair(affair.story, affair.tick, affair.scene, list(affair.events))
            _add(affair, event)
            later._by_event[event.scene.id if isinstance(event, intent.SceneLeft) else event.id] = place
        later._culprits = {inquiry: culprit for inquiry, culprit in culprits.items() if inquiry in later._by_event}
        return later

    def _place(self, event: Event, culprit: str | None) -> int:
        """That of its affair, which is opened if need be."""
        for link in _links(event):
            if link in self._by_event:
                return self._by_event[link]
        self._then.tick, story = event.tick, _story_of(event)
        similar = {self.affairs[place]: place for place in self._by_deed.get(story.about, ())}
        if affair := _likeliest(self._then, similar, event, culprit):
            return similar[affair]
        self._by_deed[story.about] = (*similar.values(), len(self.affairs))
        self.affairs.append(Affair(story, event.tick))
        return len(self.affairs) - 1


def _add(affair: Affair, event: Event) -> None:
    if isinstance(event, intent.Judged) and event.culprit is None:  # the deed may be misdated, or its scene gone
        affair.events.append(replace(event, culprit=affair.culprit))
    elif not isinstance(event, intent.SceneLeft):
        affair.events.append(event)
    elif affair.culprit is None:
        affair.scene, affair.story = event.scene, event.scene.story


def _culprits(events: Sequence[Event]) -> dict[str, str]:
    """By the id of each inquiry that came to a hearing, who really did what was then judged, if anyone did."""
    inquiries = {each.id: each.causes[0] for each in events if isinstance(each, intent.Accused)}
    firsts = {inquiries[each.causes[0]]: each.culprit for each in reversed(events) if isinstance(each, intent.Judged)}
    return {inquiry: culprit for inquiry, culprit in firsts.items() if culprit}


def _story_of(event: Event) -> Story:
    match event:
        case intent.SceneLeft():
            return event.scene.story
        case intent.InquiryBegan():
            return event.inquiry.story
        case intent.InquiryEnded():
            return event.closed.story
        case intent.SentenceEnded():
            return event.sentence.story
    story: Story = event.story  # type: ignore[attr-defined]
    return story


def _links(event: Event) -> Iterator[str]:
    if isinstance(event, intent.Caught) and event.lie:
        yield event.lie
    if isinstance(event, intent.TracesRemoved | intent.Found):
        yield event.scene
    if isinstance(event, intent.SentenceEnded):
        yield event.sentence.verdict
    yield from event.causes


def _likeliest(then: Village, similar: Iterable[Affair], event: Event, culprit: str | None) -> Affair | None:
    """As the villagers would sort it on that day. Every real deed is an affair of its own, but nobody dies twice."""
    story, span = _story_of(event), 2 * then.params.inquiry.cold_days
    final = is_final(then, story)
    if isinstance(event, intent.SceneLeft) and not final:
        return None
    live = [each for each in similar if final or each.last + span >= then.tick]
    fitting = [each for each in live if culprit and each.culprit == culprit and not final]
    fitting = fitting or [each for each in live if same_incident(then, each.story, story)]
    return min(fitting, key=lambda each: (each.scene is None, abs(each.story.day - story.day)), default=None)
