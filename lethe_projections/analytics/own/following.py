"""One story, followed through the log by the causes that events name. `docs/measures.md` defines each measure."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from lethe_core.history.branch import Branch
from lethe_core.history.records import day_end, version_of
from lethe_core.history.registers import landmarks
from lethe_core.village import events as e
from lethe_core.village.day import Moment
from lethe_core.village.faith.events import BrokeAway, RiteFounded
from lethe_core.village.intent.events import Lied, Sequel
from lethe_core.village.interventions import Depart, Happening, Lie
from lethe_core.village.memory.retrieval import comes_to_mind, credited
from lethe_core.village.state import Memory, Village, Villager
from lethe_core.village.story import Claim, Story
from lethe_core.village.value import rounded
from lethe_projections.analytics.measures import mean
from lethe_projections.analytics.own.finding import RumourStart
from lethe_projections.views.facts import Facts

_KINDS: tuple[type[e.Event], ...] = (
    *(e.Intervened, e.Happened, Lied, e.Told, e.Remembered, e.Rehearsed, e.Distorted, e.Overwritten),
    *(e.BeliefFormed, e.BeliefConfirmed, RiteFounded, BrokeAway, e.Upgraded),
)


class RumourMeasures(Struct, frozen=True, kw_only=True):
    reach: float = 0.0
    believers: int = 0
    versions: int = 0
    drift: float | None = None
    holders: int = 0
    recallers: int = 0
    heard: int = 0
    claim_believers: int = 0
    tellings: int = 0
    depth: int = 0
    truth: float | None = None
    keepers: int = 0


COLUMNS = RumourMeasures.__struct_fields__
HEADLINE = COLUMNS[:4]


class Following:
    """Give it each event in order, from the rumour's first day on."""

    def __init__(self, branch: Branch, rumour: RumourStart) -> None:
        self._branch, self._starts = branch, {event.id for event in rumour.starts}
        self.origins: set[str] = set()
        self.memories: set[str] = set()
        """Those that are, or were to their end, a version of it."""
        self._beginnings: dict[str, Story] = {}
        self._first: e.Event | None = None
        self._first_claims: set[Claim] = set()
        self._claims: dict[str, Claim | None] = {}
        """What each version of those memories says, and of the beliefs that rest on them, by its event."""
        self._tellings: dict[str, str | None] = {}
        """Whom each telling or planting blames."""
        self._rites: set[str] = set()
        self._heard: set[str] = set()
        self._told = 0
        self._fact: list[Story | None] = []

    def take(self, events: Iterable[e.Event]) -> None:
        """A day's events, or any number of earlier days'."""
        self._told = 0
        for event in events if self._starts else ():
            if event.id in self._starts:
                self._begin(event)
            elif self._first is not None and isinstance(event, _KINDS):
                self._follow(event)

    def _begin(self, event: e.Event) -> None:
        if isinstance(event, e.Intervened):
            act = event.intervention
            if act.tale is None or isinstance(act, Happening | Lie):  # its story begins with the event that it causes
                self._first = self._first or event
                return
            story = replace(((act.news if isinstance(act, Depart) else None) or act.tale).story, day=event.tick)
        else:
            assert isinstance(event, e.Happened | Sequel | e.Distorted)
            story = event.story
        if not self._beginnings:
            self._first = event
        self._starts.add(event.id)
        self._beginnings[event.id], self._tellings[event.id] = story, story.actor
        self._first_claims.update(filter(None, [story.claim]))
        if isinstance(event, e.Distorted):
            self._join(event.memory, event.id, story, event.villager)
        else:
            self.origins.add(event.id)

    def _follow(self, event: e.Event) -> None:
        match event:
            case e.Remembered(memory=memory) if memory.origin in self.origins or memory.parent in self.memories:
                self._join(memory.id, event.id, memory.story, None if memory.lie else event.villager)
            case e.Rehearsed(how="heard") if event.causes[0] in self._beginnings:
                self._join(event.memory, event.memory, self._beginnings[event.causes[0]], event.villager)
            case e.Told() if event.memory in self.memories:
                self._tellings[event.id] = event.story.actor
                self._heard.add(event.hearer)
                self._told += 1
            case e.Revised():
                self._revised(event)
            case e.BeliefFormed(belief=belief) if belief.claim in map(self._claims.get, event.causes + belief.supports):
                self._claims[event.id] = belief.claim
            case e.BeliefConfirmed():
                held, *news = map(self._claims.get, event.causes + event.supports)
                if claim := held or next((each for each in news if each in self._first_claims), None):
                    self._claims[event.id] = claim
            case e.Happened() | Lied() if self._starts.intersection(event.causes):
                self._begin(event)
            case RiteFounded() if self._claims.get(event.causes[0], False) == event.practice.custom.reason:
                self._rites.add(event.rite)
            case BrokeAway() if event.parent in self._rites:
                self._rites.add(event.rite)
            case e.Upgraded():
                self._beginnings = {key: event.origins.get(key, story) for key, story in self._beginnings.items()}

    def _revised(self, event: e.Revised) -> None:
        """A memory that began otherwise is a version of whichever story last changed whom it blames."""
        if isinstance(event, e.Overwritten) and event.origin not in self.origins and "actor" in event.replaced:
            if event.causes[-1] in self._tellings and self._tellings[event.causes[-1]] == event.story.actor:
                self._join(event.memory, event.id, event.story, event.villager)
            else:
                self.memories.discard(event.memory)
        elif event.memory in self.memories:
            self._claims[event.id] = event.story.claim

    def _join(self, memory: str, version: str, story: Story, hearer: str | None) -> None:
        self.memories.add(memory)
        self._heard.update(filter(None, [hearer]))
        self._claims[version] = story.claim

    def drift_of(self, story: Story) -> float:
        """From the nearest of its plantings."""
        return rounded(1 - max(each.agreement(story) for each in self._beginnings.values()))

    def held(self, village: Village) -> Iterator[tuple[Villager, Memory]]:
        """Someone who has two versions counts once, with the older. A liar's own does not count."""
        for villager in village.villagers.values():
            if keys := self.memories.intersection(villager.memories):
                versions = (memory for key, memory in villager.memories.items() if key in keys and not memory.lie)
                if memory := next(versions, None):
                    yield villager, memory

    def read(self, village: Village) -> RumourMeasures:
        if not self._beginnings:
            return RumourMeasures()
        now, held, firm = Moment(village), list(self.held(village)), village.params.belief.held
        stories, people, fact = [memory.story for _, memory in held], village.villagers.values(), self._truth(village)
        beliefs = [(each.name, b) for each in people for b in each.beliefs.values() if b.confidence >= firm]
        believers = {name for name, belief in beliefs if self._claims.get(belief.version) == belief.claim}
        if not self._first_claims:
            sure = (v for v, memory in held if credited(now, v, memory).confidence_at(now.tick) >= firm)
            believers.update(each.name for each in sure)
        return RumourMeasures(
            reach=rounded(len(held) / (len(people) or 1)),
            believers=len(believers),
            versions=len({(s.actor, s.verb, s.other, s.thing, s.place, s.polarity) for s in stories}),
            drift=mean(list(map(self.drift_of, stories))) if stories else None,
            holders=len(held),
            recallers=sum(comes_to_mind(now, villager, memory) for villager, memory in held),
            heard=len(self._heard),
            claim_believers=len({name for name, belief in beliefs if belief.claim in self._first_claims}),
            tellings=self._told,
            depth=max((memory.hops for _, memory in held), default=0),
            truth=mean(list(map(fact.agreement, stories))) if fact and stories else None,
            keepers=sum(each.practice is not None and each.practice.rite in self._rites for each in people),
        )

    def _truth(self, village: Village) -> Story | None:
        """The happening that it tells of, if one had happened by the time that it began."""
        if not self._fact:
            first, story = self._first, next(iter(self._beginnings.values()))
            assert first
            if isinstance(first, e.Distorted):
                origin, happenings = first.origin, landmarks(self._branch, first.tick, e.Happened)
                first = next((each for each in happenings if each.id == origin), first)
            if not isinstance(first, e.Happened):
                first = Facts(self._branch, village, [story]).behind(story, first.tick)
            self._fact.append(first.story if first else None)
        return self._fact[0]


def followed(branch: Branch, rumour: RumourStart, tick: int) -> Following:
    """As far as the end of that day."""
    following = Following(branch, rumour)
    if (first := min((event.tick for event in rumour.starts), default=tick + 1)) <= tick:
        kinds = {*_KINDS, *map(type, rumour.starts)}
        dawn = max(day_end(tick - 1), version_of(first))
        following.take(branch.between(version_of(first), dawn, *kinds))
        following.take(branch.between(dawn, day_end(tick), *kinds))
    return following
