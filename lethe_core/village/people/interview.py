"""Putting a question to a villager. Nothing is logged, and nothing is reinforced."""

from lethe_core.village.memory.recall import recollection, scores
from lethe_core.village.mind import Embedder, Interview, Speaker
from lethe_core.village.state import Belief, Memory, Village, Villager

MOST_MEMORIES = 2
MOST_BELIEFS = 2
NEARLY_AS_RELEVANT = 0.5
"""What is less relevant than this share of the best match is beside the point."""


def prepare(
    village: Village, villager: Villager, question: str, matter: str | None, trust: float, embedder: Embedder
) -> tuple[Interview, list[Memory]]:
    """The request for the mind, and the memories in it. Secrets beyond `trust` are kept back."""
    memories = [memory for memory in villager.memories.values() if memory.secrecy <= trust]
    beliefs = [belief for belief in villager.beliefs.values() if villager.secrecy_of(belief) <= trust]
    # Asked about the sacks, one thinks of the flour too, for both stand for the grain.
    cue = f"{question} {matter or ''}"
    nearness = embedder.relevance(cue, [f"{m.text} {m.story.matter or ''}" for m in memories])
    scored = scores(village.params.recall, village.tick, villager.mood, memories, nearness)
    relevant = [(scored[index] * nearness[index], memories[index]) for index in _to_the_point(nearness, embedder)]
    recalled = [memory for _, memory in sorted(relevant, key=lambda each: (-each[0], each[1].id))][:MOST_MEMORIES]

    nearness = embedder.relevance(cue, [f"{b.claim.cause} {b.claim.matter}" for b in beliefs])
    held = _firmest([beliefs[index] for index in _to_the_point(nearness, embedder)])
    thought = villager.thought
    on_mind = thought and villager.memories.get(thought.memory or "")
    request = Interview(
        key=f"{villager.name}|{question}",
        speaker=Speaker.of(villager),
        importance=1.0,
        question=question,
        memories=tuple(recollection(memory, village.tick) for memory in recalled),
        beliefs=tuple((belief.text, belief.confidence) for belief in held),
        convictions=tuple((belief.text, belief.confidence) for belief in _firmest(beliefs)),
        thought=thought.text if thought and not (on_mind and on_mind.secrecy > trust) else None,
        goal=villager.goals[0].text,
    )
    return request, recalled


def _to_the_point(nearness: list[float], embedder: Embedder) -> list[int]:
    bar = NEARLY_AS_RELEVANT * max(nearness, default=0.0)
    return [index for index, near in enumerate(nearness) if near > embedder.noise and near >= bar]


def _firmest(beliefs: list[Belief]) -> list[Belief]:
    """Of two that contradict each other, only the firmer is owned to."""
    owned = [
        b for b in beliefs if not any(o.claim.contradicts(b.claim) and o.confidence > b.confidence for o in beliefs)
    ]
    return sorted(owned, key=lambda belief: (-belief.confidence, belief.id))[:MOST_BELIEFS]
