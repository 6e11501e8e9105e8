"""One villager as the observer sees them: with how each memory began, and the dread they cannot name."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import asdict, astuple, replace

from lethe_core.errors import LetheError, NotFoundError, resolve_person
from lethe_core.history.branch import Branch
from lethe_core.history.records import day_end, quoted
from lethe_core.history.registers import landmarks
from lethe_core.language.speech import Speech
from lethe_core.language.voicing import voiced_dread, voiced_thought
from lethe_core.village.day import Moment
from lethe_core.village.events import Left, Slept
from lethe_core.village.intent.state import EXILE, Penalty
from lethe_core.village.people import trauma
from lethe_core.village.people.personality import Coping, coping
from lethe_core.village.people.plans import EXILED
from lethe_core.village.social.ties import tie
from lethe_core.village.state import Dread, Mood, Traits, Village, Villager, Why
from lethe_core.village.tunable import Scalar
from lethe_projections.views import conduct
from lethe_projections.views.belief import BeliefView, belief_view
from lethe_projections.views.desk.verdicts import Judge
from lethe_projections.views.lies import LieView
from lethe_projections.views.memory import MemoryView as MemoryView
from lethe_projections.views.memory import memory_view
from lethe_projections.views.named import MoodView
from lethe_projections.views.personal import own_params
from lethe_projections.views.players import played
from lethe_projections.views.prose import Prose
from lethe_projections.views.view import View

RECENT_THOUGHTS = 5
_MOST_PHRASES = 4000
"""Titles, doings and feelings recur from day to day, and so many are kept."""


class ThoughtView(View, frozen=True, kw_only=True):
    tick: int
    text: str
    why: Why
    memory: str | None
    mind: str | None


class TieView(View, frozen=True, kw_only=True):
    toward: str
    trust: float
    affinity: float


class VillagerSummary(View, frozen=True, kw_only=True):
    id: str
    name: str
    role: str
    title: str
    """The name with the role."""
    neighbourhood: str
    place: str
    activity: str
    doing: str
    """The activity and the place, in words."""
    mood: MoodView
    feeling: str
    thought: str | None
    generation: int
    factions: tuple[str, ...]
    penalty: Penalty | None
    """What they are serving."""
    inquiring: bool


class VillagerView(VillagerSummary, frozen=True, kw_only=True):
    branch: str
    tick: int
    """For someone who has gone, their last full day."""
    arrived: int
    left: int | None
    predecessor: str | None
    voice: str
    traits: Traits
    goals: tuple[str, ...]
    coping: Coping
    distress_days: int
    thoughts: tuple[ThoughtView, ...]
    dreads: tuple[Dread, ...]
    """Each with the strength that it has today."""
    ties: tuple[TieView, ...]
    memories: tuple[MemoryView, ...]
    beliefs: tuple[BeliefView, ...]
    aims: tuple[conduct.GoalView, ...]
    """Their `goals`, with what they do about each."""
    secrets: tuple[conduct.SecretView, ...]
    lies: tuple[LieView, ...]
    """The latest that they have made up, newest first."""
    inquiry: conduct.InquiryView | None
    sentence: conduct.SentenceView | None
    rite: conduct.RiteView | None
    notes: dict[str, str]
    """The scenario's, for the game master."""
    player_ties: tuple[TieView, ...]
    """Toward each player, met or not."""
    params: dict[str, Scalar] = {}
    """Those that they have in place of the village's."""


_FEELINGS = [  # the least valence for each pair of words: when calm, and when aroused
    (0.3, "content", "elated"),
    (0.08, "at ease", "lively"),
    (-0.08, "calm", "restless"),
    (-0.3, "subdued", "uneasy"),
    (-1.0, "despondent", "distraught"),
]
_AROUSED = 0.45


def feeling(mood: Mood) -> str:
    calm, aroused = next(words for least, *words in _FEELINGS if mood.valence >= least)
    return aroused if mood.arousal >= _AROUSED else calm


def summary(branch: Branch, village: Village, villager: Villager) -> VillagerSummary:
    """Places stay as the scenario names them, so that they can be handed back to a god."""
    speech = branch.speech
    say = branch.notes.once(
        (summary, speech), lambda: lru_cache(_MOST_PHRASES)(Prose(speech)), lambda _: _MOST_PHRASES // 4
    )
    role = speech.role(villager.person.role, villager.name)
    activity, thought = speech.name(villager.activity), villager.thought
    doing = ("format 1", "doing") if branch.format_at(village.tick) == 1 else ("doing",)
    return VillagerSummary(
        id=villager.name,
        name=villager.name,
        role=role,
        title=say("who", name=villager.name, role=role),
        neighbourhood=villager.person.neighbourhood,
        place=villager.place,
        activity=activity,
        doing=activity
        if villager.place == EXILE and villager.activity == EXILED
        else say(*doing, activity=activity, place=speech.name(villager.place)),
        mood=MoodView(*astuple(villager.mood)),
        feeling=say("feelings", feeling(villager.mood)),
        thought=voiced_thought(thought, speech, villager.name, village.tick).text if thought else None,
        generation=villager.person.generation,
        factions=villager.person.factions,
        penalty=villager.sentence.penalty if villager.sentence else None,
        inquiring=villager.inquiry is not None,
    )


def tie_views(village: Village, villager: Villager) -> tuple[TieView, ...]:
    """Toward the living, the most trusted first."""
    ties = [
        TieView(toward=other, trust=held.trust, affinity=held.affinity)
        for other, held in villager.ties.items()
        if other in village.villagers
    ]
    return tuple(sorted(ties, key=lambda each: (-each.trust, each.toward)))


def find_villager(branch: Branch, village: Village, name: str) -> tuple[Village, Villager, int | None]:
    """The villager and the village around them: as it is, or as it was before the day or step in which they left."""
    gone = {event.villager: event for event in landmarks(branch, village.tick, Left)}
    known = name if name in village.villagers or name in gone else village.setting.ids.get(name, name)
    name = resolve_person(known, [*village.villagers, *gone], "villager")
    if name in village.villagers:
        return village, village.villagers[name], None
    before = _before(branch, left := gone[name])
    if name not in before.villagers:
        raise NotFoundError(f"{name} came and went on day {left.tick}, so there is nothing to show.")
    return before, before.villagers[name], left.tick


def present_villager(branch: Branch, village: Village, name: str) -> Villager:
    _, villager, left = find_villager(branch, village, name)
    if left is not None:
        advice = f" Ask at tick {left - 1} or before." if left > villager.arrived else ""
        raise LetheError(f"{villager.name} has been gone since day {left}.{advice}")
    return villager


def _before(branch: Branch, left: Left) -> Village:
    seals = [branch.day_seal(left.tick), *branch.steps(day_end(left.tick), branch.end(left.tick))]
    # The first seal after which the departure is no longer to come is the one that closed it.
    closed = bisect_left(seals, True, key=lambda seal: left not in branch.between(seal.end, seals[-1].end, Left))
    return branch.state_at(seals[closed - 1]) if closed else branch.village(max(left.tick - 1, 0))


def villager_view(branch: Branch, village: Village, name: str) -> VillagerView:
    village, villager, left = find_villager(branch, village, name)
    speech, now = branch.speech, Moment(village)
    judge = Judge(branch, village) if branch.format_at(village.tick) > 1 else None
    memories = [memory_view(now, villager, memory, speech, judge=judge) for memory in villager.memories.values()]
    return portrayed(branch, village, villager, memories, left)


def portrayed(
    branch: Branch, village: Village, villager: Villager, memories: Iterable[MemoryView], left: int | None = None
) -> VillagerView:
    """For whoever has the views of their memories already."""
    tick, speech, now = village.tick, branch.speech, Moment(village)
    beliefs = [belief_view(belief, speech) for belief in villager.beliefs.values()]
    return VillagerView(
        **asdict(summary(branch, village, villager)),
        branch=branch.name,
        tick=tick,
        arrived=villager.arrived,
        left=left,
        predecessor=villager.person.predecessor,
        voice=speech.name(villager.person.voice),
        traits=villager.traits,
        goals=tuple(speech.goal(goal) for goal in villager.goals),
        coping=coping(villager.traits),
        distress_days=villager.distress_days,
        thoughts=_recent_thoughts(branch, villager.name, tick),
        dreads=tuple(_dread(now, villager, dread, speech) for dread in villager.dreads.values()),
        ties=tie_views(village, villager),
        memories=tuple(sorted(memories, key=lambda m: (not m.comes_to_mind, -m.importance * m.fidelity, m.id))),
        beliefs=tuple(sorted(beliefs, key=lambda b: (-b.confidence, b.id))),
        aims=conduct.goal_views(villager, speech),
        secrets=conduct.secret_views(now, villager, speech) if branch.format_at(tick) > 1 else (),
        lies=conduct.lies_by(branch, village, villager),
        inquiry=conduct.inquiry_view(villager, speech),
        notes=village.setting.notes_on("person", villager.name),
        player_ties=tuple(_tie_view(now, villager, player) for player in played(branch, village.setting)),
        params=own_params(villager.personal),
        rite=conduct.rite_view(branch, now, villager),
        sentence=conduct.sentence_view(villager, speech),
    )


def _tie_view(now: Moment, villager: Villager, toward: str) -> TieView:
    held = tie(now, villager, toward)
    return TieView(toward=toward, trust=held.trust, affinity=held.affinity)


def _dread(now: Moment, villager: Villager, dread: Dread, speech: Speech) -> Dread:
    strength = trauma.strength(now.of(villager).trauma, dread, now.tick)
    return replace(voiced_dread(dread, speech), target=speech.name(dread.target), strength=strength, story=None)


def _recent_thoughts(branch: Branch, name: str, tick: int) -> tuple[ThoughtView, ...]:
    """Newest first."""
    nights = branch.events(tick - RECENT_THOUGHTS + 1, tick, Slept, mentioning=[quoted(name)])
    thoughts = [
        ThoughtView(tick=night.tick, text=thought.text, why=thought.why, memory=thought.memory, mind=night.mind)
        for night in nights
        if night.villager == name and (thought := night.thought)
    ]
    return tuple(reversed(thoughts))
