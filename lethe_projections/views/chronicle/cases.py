"""Which incidents a chronicle tells, and which origins are accounts of each.

This is the observer's sorting, by how each story really began. Villagers sort them by what they know.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lethe_core.village import events as e
from lethe_core.village import interventions as acts
from lethe_core.village.chance import tick_of
from lethe_core.village.intent.events import Judged, Lied, Sequel
from lethe_core.village.state import Memory, Village
from lethe_core.village.story import Story
from lethe_projections.views.affairs import Affair
from lethe_projections.views.chronicle.chronicler import Chronicler
from lethe_projections.views.memory import as_of_today, within_reach
from lethe_projections.views.planting import story_joined

MOST_CASES = 3
MOST_SOURCES = 9
RECENT_DAYS = 60
"""One of the cases is this young, if anything of note has happened so lately."""
NEWS_DAYS = 14
"""For so long after a happening, a rumour of the same trouble is taken to be about it."""
PLANTED_WEIGHT = 0.7
"""The share by which a god's hand adds to a case's gravity."""
TALK_WEIGHT = 0.15
HEARING_WEIGHT = 0.3
SHORTAGE_WEIGHT = 0.65
"""A shortage is felt by all, but has less of a story in it than a misdeed."""
WEIGHTY = 0.45
"""Anything slighter has a chapter only if it is going round: a god's at all, and another among half the village."""
GOING_ROUND = 3
"""The hearers that earn a chapter for a happening that no god brought about."""


class Source(NamedTuple):
    origin: str
    tick: int
    story: Story
    gravity: float
    real: bool
    """Whether it took place, and was not only said."""
    act: e.Intervened | None = None
    joined: str | None = None
    """The origin of the story that its hearer took it for, if it is a rumour that was no news."""

    @property
    def events(self) -> tuple[str, ...]:
        return (self.origin, self.act.id) if self.act else (self.origin,)

    @property
    def reveals(self) -> bool:
        """Whether it settles who did it."""
        story = self.story
        direct = story.frame is None or story.frame.stance in ("saw", "proves")
        return self.real and direct and story.actor is not None and story.polarity != "deny"


@dataclass(eq=False)
class Case:
    sources: list[Source]
    """The first is the one that names it."""
    final: bool = False
    held: list[tuple[str, Memory]] = field(default_factory=list)
    """Every memory of it that comes to mind today, with its holder. In a chosen case, less what has lapsed."""
    title: str = ""
    affair: Affair | None = None
    """The lies, inquiries and hearings that came of it."""

    @property
    def origins(self) -> list[str]:
        sequels = self.affair.all(Sequel) if self.affair else []
        return list(dict.fromkeys([*(source.origin for source in self.sources), *(each.id for each in sequels)]))

    @property
    def tried(self) -> bool:
        return bool(self.affair and self.affair.all(Judged))

    @property
    def lead(self) -> Source:
        return self.sources[0]

    @property
    def truth(self) -> Source | None:
        incident = self.lead.story.incident
        return next((each for each in self.sources if each.reveals and each.story.incident == incident), None)

    @property
    def secret(self) -> Source | None:
        """The truth, if it was done in secret."""
        truth = self.truth
        tale = truth and truth.act and acts.tale_of(truth.act.intervention)
        return truth if tale and tale.secrecy else None

    @property
    def told(self) -> list[Source]:
        """Those that its chapter has room for."""
        return self.sources[:MOST_SOURCES]

    @property
    def planted(self) -> bool:
        return any(source.act for source in self.sources)

    @property
    def hearers(self) -> int:
        return len({name for name, memory in self.held if memory.hops})

    @property
    def gravity(self) -> float:
        return max(source.gravity for source in self.sources)


def chief_cases(writer: Chronicler, landmarks: Sequence[e.Event]) -> list[Case]:
    """The gravest first, and a killing before all. A god's hand, and being talked of, each add to a case's weight."""
    village, since = writer.village, writer.since
    held: dict[str, list[tuple[str, Memory]]] = defaultdict(list)
    for name, villager in sorted(village.villagers.items()):
        for memory in within_reach(writer.now, villager):
            held[memory.origin].append((name, memory))
    cases = _gathered(village, sorted(_sources(writer, landmarks, held), key=lambda each: (each.tick, each.origin)))
    _assign(writer.affairs, cases)
    for case in cases:
        case.held = [holding for origin in case.origins for holding in held[origin]]

    def weight(case: Case) -> tuple[bool, float]:
        talk = TALK_WEIGHT * case.hearers / (len(village.villagers) or 1)
        return case.final, case.gravity * (1 + PLANTED_WEIGHT * case.planted) + talk + HEARING_WEIGHT * case.tried

    cases.sort(key=weight, reverse=True)
    alive = [case for case in cases if _is_alive(case, since)]
    stories = list(_varied([case for case in alive if _is_a_story(case, len(village.villagers))]))
    stories = stories or [case for case in alive if case.hearers][:1]
    chosen = list(dict.fromkeys([*_todays(writer, stories, cases), *stories]))[:MOST_CASES]
    chief = max(chosen, key=weight, default=None)
    if chief and chief.final and chief.affair:  # everyday troubles would only get in the way of its story
        chosen = [case for case in chosen if case.planted or case.final or case.tried]
    for case in chosen:
        case.title = writer.say.speech.title(case.lead.story)
        case.held = [(name, as_of_today(writer.now, village.villagers[name], memory)) for name, memory in case.held]
    return sorted(chosen, key=weight, reverse=True)


def _assign(affairs: Sequence[Affair], cases: Sequence[Case]) -> None:
    """An affair goes with the case of its deed, or if it had none, with a god's story of the same incident."""
    by_origin = {source.origin: case for case in cases for source in case.sources}
    planted = [case for case in cases if case.planted]
    for affair in sorted(affairs, key=lambda each: (not each.all(Judged), -len(each.events))):
        alike = (
            case
            for case in planted
            if affair.story.about
            if any(source.story.incident == affair.story.incident for source in case.sources)
            if case.final or 0 <= affair.tick - case.lead.tick <= RECENT_DAYS
        )
        host = by_origin.get(affair.scene.id if affair.scene else affair.events[0].id)
        host = host or (None if affair.scene else next(alike, None))
        if host and host.affair is None:
            host.affair = affair


def _todays(writer: Chronicler, stories: Sequence[Case], cases: Sequence[Case]) -> list[Case]:
    """The chief recent story. In a long history a recent trouble will do, however little it is talked of."""
    lately = writer.tick - RECENT_DAYS
    troubles = [case for case in cases if case.gravity >= WEIGHTY] if lately > writer.since else []
    recent = (
        case for case in (*stories, *sorted(troubles, key=lambda case: not case.hearers)) if case.lead.tick >= lately
    )
    return [case for case in recent if case.held][:1]


def _is_alive(case: Case, since: int) -> bool:
    if any(source.act and source.tick >= since for source in case.sources):
        return True
    return any(case.planted or (memory.hops and memory.fresh >= since) for _, memory in case.held)


def _is_a_story(case: Case, population: int) -> bool:
    if case.planted:
        return case.gravity >= WEIGHTY or case.hearers > 0
    return (
        case.final
        or case.tried
        or case.hearers >= (GOING_ROUND if case.gravity >= WEIGHTY else max(GOING_ROUND, population / 2))
    )


def _varied(ranked: Sequence[Case]) -> Iterator[Case]:
    """Of the everyday happenings, only one of a sort."""
    sorts: set[str | None] = set()
    for case in ranked:
        sort = case.lead.story.about or case.lead.story.verb
        if case.planted or case.final or sort not in sorts:
            yield case
        sorts.add(sort)


def _sources(
    writer: Chronicler, landmarks: Sequence[e.Event], held: dict[str, list[tuple[str, Memory]]]
) -> Iterator[Source]:
    """All that the gods planted, remembered or not, and every happening that someone remembers but a rite."""
    village = writer.village

    def source(origin: str, story: Story, importance: float, act: e.Intervened | None) -> Source:
        story = village.origins[origin].story if origin in village.origins else story
        deed = village.deeds.get(story.verb or "")
        real = act is None or isinstance(act.intervention, acts.Happening | acts.Depart | acts.Scarcity)
        gravity = deed.gravity if deed else importance / 2
        if act and isinstance(act.intervention, acts.Scarcity):
            gravity *= SHORTAGE_WEIGHT
        joined = story_joined(writer.branch, act) if act and isinstance(act.intervention, acts.Rumour) else None
        return Source(origin, tick_of(origin) or 0, story, gravity, real, act, joined)

    planted = _planted(writer, [event for event in landmarks if isinstance(event, e.Intervened)])
    for origin, event in planted.items():
        act = event.intervention
        news = act.news if isinstance(act, acts.Depart) and origin == event.id else None
        if tale := news or acts.tale_of(act):
            yield source(origin, tale.story, tale.importance, event)
    sequels = {event.id for affair in writer.affairs for event in affair.events}
    for origin, holdings in held.items():
        if origin not in planted and origin not in sequels and holdings[0][1].story.deed != "rite":
            yield source(origin, holdings[0][1].story, holdings[0][1].importance, None)


def _planted(writer: Chronicler, done: Iterable[e.Intervened]) -> dict[str, e.Intervened]:
    """By origin. That of a god's happening or lie is the event that it brought about, and a secret death has two."""
    by_id = {event.id: event for event in done}
    origins = {key: x for key, x in by_id.items() if not isinstance(x.intervention, acts.Happening | acts.Lie)}
    staged = {key for key, x in by_id.items() if isinstance(x.intervention, acts.Happening | acts.Lie | acts.Depart)}
    for tick in sorted({by_id[key].tick for key in staged}):
        for event in writer.branch.looked_up(tick, tick, e.Happened, Lied):
            for cause in staged.intersection(event.causes):
                origins[event.id] = by_id[cause]
    return origins


def _gathered(village: Village, sources: Sequence[Source]) -> list[Case]:
    """A rumour that was no news belongs with the story that it was taken for."""
    origins = {source.origin for source in sources}
    cases = _by_subject(village, [source for source in sources if source.joined not in origins])
    hosts = {source.origin: case for case in cases for source in case.sources}
    for source in sources:
        if source.joined in hosts:
            hosts[source.joined].sources.append(source)
    return cases


def _by_subject(village: Village, sources: Sequence[Source]) -> list[Case]:
    """What took place opens the cases, what was only said joins them, and then what merely bears on them does."""
    by_trouble: dict[tuple[str, str], list[Case]] = defaultdict(list)
    cases = []
    for source in sorted(sources, key=lambda each: (not each.reveals, not each.real)):
        if about := source.story.about:
            keys = [(about, part) for part in (source.story.other or source.story.thing, source.story.matter) if part]
            similar = [case for key in keys or [(about, "")] for case in by_trouble[key]]
            if case := _case_of(source, similar):
                case.sources.append(source)
                continue
            deed = village.deeds.get(source.story.verb or "")
            cases.append(case := Case([source], final=bool(deed and deed.final)))
            for key in {*keys, (about, "")}:
                by_trouble[key].append(case)
    cases = _with_preludes(cases)
    return cases + _attached([source for source in sources if not source.story.about], cases)


def _with_preludes(cases: Sequence[Case]) -> list[Case]:
    """A god's story of a threat or a blow belongs with the death or disappearance of its victim."""
    fates = [case for case in cases if case.final or case.lead.story.about == "abduct"]
    by_victim = {case.lead.story.other: case for case in fates if case.lead.story.other}
    apart = []
    for case in cases:
        host = by_victim.get(case.lead.story.other or "")
        if host and case.planted and case not in fates:
            host.sources += case.sources
        else:
            apart.append(case)
    return apart


def _case_of(source: Source, similar: Sequence[Case]) -> Case | None:
    def fits(case: Case) -> bool:
        if source.story.other not in (None, case.lead.story.other):
            return False
        if case.final:
            return True
        if source.reveals or not source.act:
            return False
        return case.planted or 0 <= source.tick - case.lead.tick <= NEWS_DAYS

    return min(
        filter(fits, similar), key=lambda case: (not case.planted, abs(source.tick - case.lead.tick)), default=None
    )


def _attached(sources: Sequence[Source], cases: Sequence[Case]) -> list[Case]:
    """A god's alibi, clue or omen joins the gravest case that it touches. The rest are cases of their own."""
    by_topic: dict[str | None, Case] = {}
    by_suspect: dict[str | None, Case] = {}
    for case in sorted((case for case in cases if case.planted), key=lambda case: case.gravity):
        for story in (source.story for source in case.sources):
            by_topic |= dict.fromkeys(filter(None, (story.matter, story.other, story.thing)), case)
            by_suspect |= dict.fromkeys(filter(None, [story.actor]), case)
    own: dict[object, Case] = {}
    for source in sources:
        story = source.story
        touched = [
            by_suspect.get(story.actor) if story.polarity else None,
            *map(by_topic.get, (story.matter, story.other)),
        ]
        host = next(filter(None, touched), None) if source.act else None
        likeness = (story.words if source.act else None) or source.origin
        if host := host or own.get(likeness):
            host.sources.append(source)
        else:
            own[likeness] = Case([source])
    return list(own.values())
