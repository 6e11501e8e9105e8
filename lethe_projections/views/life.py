"""How one villager came to be as they are: each memory's forgetting curve, and each belief's rise and fall."""

from collections import defaultdict
from collections.abc import Sequence

from lethe_core.history.branch import Branch
from lethe_core.history.records import quoted
from lethe_core.language.speech import Speech
from lethe_core.language.voicing import voiced_belief
from lethe_core.village import events as e
from lethe_core.village.catalogue import concerns
from lethe_core.village.curve import Curve
from lethe_core.village.day import Moment
from lethe_core.village.faith import events as faith
from lethe_core.village.intent import events as intent
from lethe_core.village.memory.profiles import profile_of
from lethe_core.village.state import Belief, Memory, Village, Villager
from lethe_core.village.story import Claim
from lethe_core.village.value import rounded
from lethe_projections.views.intrigue import INTRIGUES
from lethe_projections.views.narration import narrate
from lethe_projections.views.prose import Line
from lethe_projections.views.view import View
from lethe_projections.views.villager import find_villager

MOST_DAYS = 365
MOST_CURVES = 120
MOST_DOINGS = 60

Point = tuple[int, float]

_READ = (
    *(e.Remembered, e.Rehearsed, e.Distorted, e.Overwritten),
    *(e.BeliefFormed, e.BeliefConfirmed, e.BeliefsShaken, e.Consolidated),
)
_OF_FAITH = (
    *(faith.RiteFounded, faith.RiteTakenUp, faith.RiteDropped, faith.TenetsChanged, faith.BrokeAway),
    *(faith.UnionUrged, faith.ProphetRose, faith.Prophesied),
)


class Rewriting(View, frozen=True, kw_only=True):
    id: str
    tick: int
    kind: str
    """A distortion, or `overwritten` by someone else's version."""
    fidelity: float
    occasion: e.Occasion | None = None
    """What had the villager remembering, if the memory is a human one."""


class Fading(View, frozen=True, kw_only=True):
    memory: str
    fidelity: tuple[Point, ...]
    rewrites: tuple[Rewriting, ...]


class Conviction(View, frozen=True, kw_only=True):
    id: str
    text: str
    claim: Claim
    confidence: tuple[Point, ...]
    """On each tick on which it changed. At 0 it was given up."""


class Life(View, frozen=True, kw_only=True):
    villager: str
    since: int
    tick: int
    thresholds: dict[str, float]
    """The fidelities below which a memory changes. Perfect memory has none, nor has human memory since format 1."""
    memories: tuple[Fading, ...]
    """Those still held; the most important, if there are very many."""
    beliefs: tuple[Conviction, ...]
    doings: tuple[Line, ...] = ()
    """Their lies, secrets, inquiries and rites, and what was said or decided of them. The latest, oldest first."""


def life(branch: Branch, village: Village, name: str) -> Life:
    village, villager, _ = find_villager(branch, village, name)
    since = max(villager.arrived, village.tick - MOST_DAYS)
    earlier = branch.village(since - 1).villagers[villager.name] if since > villager.arrived else None
    mentions = branch.logged(since, village.tick, *_READ, mentioning=[f'"villager":{quoted(villager.name)}'])
    events = [event for event in mentions if concerns(event) == (villager.name,)]
    return Life(
        villager=villager.name,
        since=since,
        tick=village.tick,
        thresholds=thresholds(village, villager),
        memories=_fadings(villager, earlier, events, range(since, village.tick + 1)),
        beliefs=_convictions(earlier, events, since, branch.speech),
        doings=doings(branch, villager.name, since, village.tick, MOST_DOINGS),
    )


def doings(branch: Branch, name: str, since: int, tick: int, most: int | None = None) -> tuple[Line, ...]:
    """An inquirer's every question and search would crowd out the rest."""

    def has_a_part(event: e.Event) -> bool:
        if isinstance(event, intent.Questioned):
            return event.witness == name
        named = isinstance(event, intent.Sequel) and event.story.actor == name
        return not isinstance(event, intent.Searched) and (named or name in concerns(event))

    events = list(filter(has_a_part, branch.logged(since, tick, *INTRIGUES, *_OF_FAITH, mentioning=[quoted(name)])))
    return tuple(filter(None, (narrate(event, branch) for event in events[-(most or len(events)) :])))


def thresholds(village: Village, villager: Villager | None = None) -> dict[str, float]:
    params = Moment(village).of(villager) if villager else village.params
    memory, distortion = params.memory, params.distortion
    levels = {
        "drift": distortion.drift,
        "source": memory.source_loss,
        "misattribution": distortion.misattribution,
        "conflation": distortion.conflation,
    }
    profile = profile_of(params)
    has_them = profile.fades if village.setup.format == 1 else profile.has_thresholds
    return levels if has_them else {}


def rewriting(event: e.Revised) -> Rewriting:
    kind, occasion = (event.kind, event.occasion) if isinstance(event, e.Distorted) else (event.type, None)
    return Rewriting(id=event.id, tick=event.tick, kind=kind, fidelity=event.fidelity, occasion=occasion)


def _fadings(
    villager: Villager, earlier: Villager | None, events: Sequence[e.Event], days: range
) -> tuple[Fading, ...]:
    curves: dict[str, dict[int, Curve]] = defaultdict(dict)
    rewrites: dict[str, list[Rewriting]] = defaultdict(list)
    for memory in earlier.memories.values() if earlier else ():
        curves[memory.id][days.start] = memory.curve
    for event in events:
        match event:
            case e.Remembered():
                curves[event.memory.id][event.tick] = event.memory.curve
            case e.Rehearsed():
                curves[event.memory][event.tick] = event.curve
            case e.Revised():
                rewrites[event.memory].append(rewriting(event))

    def fading(memory: Memory) -> Fading:
        anchors = curves[memory.id]
        curve, points = anchors[min(anchors)], []
        for tick in range(min(anchors), days.stop):
            curve = anchors.get(tick, curve)
            points.append((tick, rounded(curve.at(tick))))
        return Fading(memory=memory.id, fidelity=tuple(points), rewrites=tuple(rewrites[memory.id]))

    return tuple(map(fading, sorted(villager.memories.values(), key=lambda m: (-m.importance, m.id))[:MOST_CURVES]))


def _convictions(
    earlier: Villager | None, events: Sequence[e.Event], since: int, speech: Speech
) -> tuple[Conviction, ...]:
    beliefs: dict[str, Belief] = dict(earlier.beliefs) if earlier else {}
    levels = {key: {since: belief.confidence} for key, belief in beliefs.items()}
    for event in events:
        match event:
            case e.BeliefFormed():
                beliefs[event.belief.id] = event.belief
                levels[event.belief.id] = {event.tick: event.belief.confidence}
            case e.BeliefConfirmed():
                levels[event.belief][event.tick] = event.confidence
            case e.BeliefsShaken() | e.Consolidated():
                for key, confidence in event.confidences.items():
                    levels[key][event.tick] = confidence
    return tuple(
        Conviction(
            id=key, text=voiced_belief(belief, speech).text, claim=belief.claim, confidence=tuple(levels[key].items())
        )
        for key, belief in beliefs.items()
    )
