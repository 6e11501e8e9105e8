"""What comes to mind: recency, importance and relevance (Park et al. 2023, after ACT-R), dimmed by decay."""

from collections.abc import Sequence
from math import inf, sqrt

from lethe_core.village.day import Day
from lethe_core.village.mind import Recollection
from lethe_core.village.params import RecallParams
from lethe_core.village.state import Memory, Mood, Villager
from lethe_core.village.value import rounded


def scores(
    params: RecallParams, tick: int, mood: Mood, memories: Sequence[Memory], relevances: Sequence[float]
) -> list[float]:
    daily = 0.5 ** (1 / params.recency_days)
    recency, importance, relevance = params.recency, params.importance, params.relevance
    congruence = params.mood_bias * mood.valence
    return [
        (recency * daily ** (tick - m.curve.anchor) + importance * m.importance + relevance * near)
        * sqrt(m.curve.at(tick))
        * (1 + congruence * m.valence)
        for m, near in zip(memories, relevances, strict=True)
    ]


def recall(day: Day, villager: Villager, cue: str, memories: Sequence[Memory]) -> list[tuple[float, Memory]]:
    """The few of `memories` that the cue brings up, best first, with their scores."""
    relevances = day.embedder.relevance(cue, [memory.story.label for memory in memories])
    scored = scores(day.params.recall, day.tick, villager.mood, memories, relevances)
    breadth = day.params.recall.breadth
    least = sorted(scored)[-breadth] if len(scored) > breadth else -inf
    best = [(score, memory.id, memory) for score, memory in zip(scored, memories, strict=True) if score >= least]
    best.sort(reverse=True)
    return [(score, memory) for score, _, memory in best[:breadth]]


def intrusion(day: Day, villager: Villager, occasion: str) -> Memory | None:
    """A core memory that forces itself on the villager, whatever the cue."""
    if villager.cores and day.chance.happens(day.params.trauma.intrusion, "intrusion", villager.name, occasion):
        return villager.memories[day.chance.pick(villager.cores, "intruder", villager.name, occasion)]
    return None


def recollection(memory: Memory, tick: int) -> Recollection:
    confidence = rounded(memory.confidence_at(tick))
    return Recollection(memory.text, memory.story, memory.source, memory.teller, confidence, memory.valence)
