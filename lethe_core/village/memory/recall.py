"""What comes to mind: recency, importance and relevance (Park et al. 2023, after ACT-R), dimmed by decay."""

from collections.abc import Sequence
from math import inf, pow, sqrt

from lethe_core.village.day import Day
from lethe_core.village.mind import Recollection
from lethe_core.village.params import RecallParams
from lethe_core.village.state import Memory, Mood, Villager
from lethe_core.village.value import rounded


def score(params: RecallParams, tick: int, mood: Mood, memory: Memory, relevance: float) -> float:
    recency = pow(0.5, (tick - memory.curve.anchor) / params.recency_days)
    pull = params.recency * recency + params.importance * memory.importance + params.relevance * relevance
    return pull * sqrt(memory.curve.at(tick)) * (1.0 + params.mood_bias * mood.valence * memory.valence)


def scores(
    params: RecallParams, tick: int, mood: Mood, memories: Sequence[Memory], relevances: Sequence[float]
) -> list[float]:
    return [score(params, tick, mood, memory, near) for memory, near in zip(memories, relevances, strict=True)]


def recall(day: Day, villager: Villager, cue: str, memories: Sequence[Memory]) -> list[tuple[float, Memory]]:
    """The few of `memories` that the cue brings up, best first, with their scores."""
    relevances = day.embedder.relevance(cue, [memory.story.label for memory in memories])
    scored = scores(day.of(villager).recall, day.tick, villager.mood, memories, relevances)
    breadth = day.of(villager).recall.breadth
    least = sorted(scored)[-breadth] if len(scored) > breadth else -inf
    best = [(each, memory.id, memory) for each, memory in zip(scored, memories, strict=True) if each >= least]
    best.sort(reverse=True)
    return [(each, memory) for each, _, memory in best[:breadth]]


def intrusion(day: Day, villager: Villager, occasion: str) -> Memory | None:
    """A core memory that forces itself on the villager, whatever the cue."""
    cores = villager.cues.cores
    if cores and day.chance.happens(day.of(villager).trauma.intrusion, "intrusion", villager.name, occasion):
        return villager.memories[day.chance.pick(cores, "intruder", villager.name, occasion)]
    return None


def recollection(memory: Memory, tick: int) -> Recollection:
    confidence = rounded(memory.confidence_at(tick))
    return Recollection(memory.text, memory.story, memory.source, memory.teller, confidence, memory.valence)
