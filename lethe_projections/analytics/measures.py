"""What is measured of a village. `docs/model.md` defines each measure."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import chain
from math import fsum
from operator import attrgetter
from typing import Literal, NamedTuple

from msgspec import Struct

from lethe_core.village.chance import tick_of
from lethe_core.village.day import Moment
from lethe_core.village.faith.practice import faith_in
from lethe_core.village.faith.state import Custom
from lethe_core.village.state import Belief, Memory, Village, Villager
from lethe_core.village.story import Claim
from lethe_core.village.value import rounded
from lethe_projections.analytics.allegiance import faction_gap, secrets_of

Arc = Literal["isolation", "information cascade", "polarisation", "consensus", "fragmentation"]

SHARED_BY = 3
"""Holders that make a claim shared."""
CONSENSUS_SHARE = 2 / 3
FACTION_SHARE = 1 / 4
CASCADE_SHARE = 1 / 2
CASCADE_DAYS = 14
_SEQUELS = ("l", "s", "f", "v")
_CONFIDENCE = attrgetter("confidence")


class Measures(Struct, frozen=True, kw_only=True):
    tick: int
    population: int
    valence: float
    arousal: float
    trust: float
    memories: int
    core_memories: int
    distortion_rate: float
    accuracy: float
    rumour_reach: float
    rumour_depth: int
    structural_virality: float
    beliefs: int
    doctrines: int
    unexplained_share: float
    supernatural_share: float
    # Blind to lineage: a village with perfect memory and no god can score as high on these as any.
    shared_claims: int
    shared_supernatural_claims: int
    factions: int
    story_variants: float
    story_age: float

    emergence: float
    arc: Arc

    lies_told: int
    lies_caught: int
    lie_share: float
    secrets_kept: int
    open_inquiries: int
    convictions: int
    wrongful_convictions: int
    confessions: int
    goal_acts: int
    under_sentence: int
    faction_gap: float

    sects: int
    observance: float
    empty_rites: float
    taboos: int
    tenet_drift: float
    schisms: int
    mergers: int
    prophets: int
    failed_prophecies: int


def measure(village: Village) -> Measures:
    people, tick, held = village.villagers.values(), village.tick, village.params.belief.held
    living, population = village.villagers, len(people) or 1
    outlooks = [[b for b in villager.beliefs.values() if b.confidence >= held] for villager in people]
    beliefs = [*chain.from_iterable(outlooks)]
    holders = Counter([belief.claim for belief in beliefs])
    shared = {claim for claim, count in holders.items() if count >= SHARED_BY}

    memories = _census(people)
    rumours = {origin: versions for origin, versions in memories.by_origin.items() if origin in memories.passed_on}
    widest = max(rumours.values(), key=len, default={})
    began = {origin: day_begun(village, origin) for origin in rumours}
    news_reach = max((len(rumours[o]) for o, day in began.items() if tick - day <= CASCADE_DAYS), default=0)

    accuracy = mean(memories.accuracies, empty=1.0)
    unexplained = mean([belief.root.unexplained for belief in beliefs])
    sharing = _share(sum(holders[claim] for claim in shared), len(beliefs))
    devout = len({each.name for doctrine in village.doctrines.values() for each in doctrine.adherents})
    now, counts = Moment(village), village.counts
    keepers = [(villager, villager.practice) for villager in people if villager.practice]
    sectaries = [(practice, sect) for _, practice in keepers if (sect := village.sects.get(practice.rite))]
    return Measures(
        tick=tick,
        population=len(people),
        valence=mean([villager.mood.valence for villager in people]),
        arousal=mean([villager.mood.arousal for villager in people]),
        trust=mean([t.trust for v in people for name, t in v.ties.items() if name in living]),
        memories=len(memories.accuracies),
        core_memories=memories.core,
        distortion_rate=_share(memories.distorted, len(memories.accuracies)),
        accuracy=accuracy,
        rumour_reach=rounded(len(widest) / population),
        rumour_depth=memories.most_hops,
        structural_virality=structural_virality({memory.id: memory.parent for memory in widest.values()}),
        beliefs=len(beliefs),
        doctrines=len(village.doctrines),
        unexplained_share=unexplained,
        supernatural_share=_share(sum(count for claim, count in holders.items() if claim.supernatural), len(beliefs)),
        shared_claims=len(shared),
        shared_supernatural_claims=sum(claim.supernatural for claim in shared),
        factions=_factions(outlooks),
        story_variants=mean([_variants(versions.values()) for versions in rumours.values()]),
        story_age=mean([tick - day for day in began.values()]),
        emergence=mean([1 - accuracy, sharing, unexplained, devout / population]),
        arc=_arc(holders, shared, news_reach, population),
        lies_told=counts.lies,
        lies_caught=counts.liars_caught,
        lie_share=mean([belief.root.kind == "lie" for belief in beliefs]),
        secrets_kept=sum(1 for villager in people for _ in secrets_of(now, villager)),
        open_inquiries=sum(villager.inquiry is not None for villager in people),
        convictions=counts.convictions,
        wrongful_convictions=counts.wrongful_convictions,
        confessions=counts.confessions,
        goal_acts=counts.goal_acts,
        under_sentence=sum(villager.sentence is not None for villager in people),
        faction_gap=faction_gap(village),
        sects=len(village.sects),
        observance=rounded(len(keepers) / population),
        empty_rites=mean([faith_in(now, keeper, practice.custom) is None for keeper, practice in keepers]),
        taboos=sum(practice.custom.taboo is not None for _, practice in keepers),
        tenet_drift=mean([_has_drifted(practice.custom, sect.custom) for practice, sect in sectaries]),
        schisms=counts.schisms,
        mergers=counts.mergers,
        prophets=counts.prophets,
        failed_prophecies=counts.failed_prophecies,
    )


def day_begun(village: Village, origin: str) -> int:
    """A lie, a clue or a verdict is dated by its incident, but is news from its own day. Its id has its letter."""
    return _own_day(origin) or village.origins[origin].story.day


@lru_cache(maxsize=4096)
def _own_day(origin: str) -> int | None:
    return tick_of(origin) if origin.startswith(_SEQUELS) else None


class _Census(NamedTuple):
    by_origin: dict[str, dict[str, Memory]]
    """Each holder's memory. Someone whose story has split counts once, with the first, and its liar not at all."""
    passed_on: set[str]
    """The origins of the stories that someone has at second hand."""
    accuracies: list[float]
    core: int
    distorted: int
    most_hops: int


def _census(people: Iterable[Villager]) -> _Census:
    """In one pass: a village's memories do not fit in the processor's cache, so each pass fetches them all again."""
    by_origin: dict[str, dict[str, Memory]] = defaultdict(dict)
    passed_on, accuracies = set(), []
    core = distorted = most_hops = 0
    for villager in people:
        for memory in villager.memories.values():
            if memory.lie is None:
                by_origin[memory.origin].setdefault(villager.name, memory)
            accuracies.append(memory.accuracy)
            if memory.core:
                core += 1
            if memory.distortion:
                distorted += 1
            if hops := memory.hops:
                passed_on.add(memory.origin)
                if hops > most_hops:
                    most_hops = hops
    return _Census(by_origin, passed_on, accuracies, core, distorted, most_hops)


def mean(values: Collection[float], empty: float = 0.0) -> float:
    return rounded(fsum(values) / len(values)) if values else empty


def _share(part: int, whole: int) -> float:
    return rounded(part / whole) if whole else 0.0


def _has_drifted(custom: Custom, common: Custom) -> bool:
    return custom != common and bool(custom.differences(common))


def _variants(versions: Iterable[Memory]) -> int:
    """Versions differ when they disagree on who did what, to what or where. Details and dates do not count."""
    return len({((s := memory.story).actor, s.verb, s.thing, s.place) for memory in versions})


def structural_virality(parents: dict[str, str | None]) -> float:
    """The mean distance between two holders in a story's tree of tellings (Goel et al. 2016).

    Holders with no parent among them hang from the story's origin, which joins them but is not counted.
    """
    size = len(parents)
    if size < 2:
        return 0.0
    below = dict.fromkeys(parents, 0)
    for node in parents:
        above: str | None = node
        while above in parents:
            below[above] += 1
            above = parents[above]
    # Each edge lies on the path between every holder below it and every holder elsewhere.
    return rounded(sum(count * (size - count) for count in below.values()) / (size * (size - 1) / 2))


def _factions(outlooks: Iterable[list[Belief]]) -> int:
    """Groups of two or more whose firmest held belief is the same."""
    camps = Counter([max(held, key=_CONFIDENCE).claim for held in outlooks if held])
    return sum(size > 1 for size in camps.values())


def _arc(holders: Counter[Claim], shared: Iterable[Claim], news_reach: int, population: int) -> Arc:
    large = [claim for claim, count in holders.items() if count > 1 and count >= FACTION_SHARE * population]
    top = max(large, key=lambda claim: (holders[claim], claim.key), default=None)
    if top and any(top.rivals(other) for other in large):
        return "polarisation"
    if top and holders[top] >= CONSENSUS_SHARE * population:
        return "consensus"
    if news_reach >= CASCADE_SHARE * population:
        return "information cascade"
    return "fragmentation" if shared else "isolation"
