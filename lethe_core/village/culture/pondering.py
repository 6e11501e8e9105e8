"""What a villager goes over at consolidation. With no news of any trouble, it is nothing."""

from collections.abc import Sequence

from msgspec import Struct

from lethe_core.village.day import Day
from lethe_core.village.memory.matching import same_incident
from lethe_core.village.memory.retrieval import comes_to_mind
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Story


class Pondering(Struct, frozen=True):
    villager: Villager
    since: int
    """What has come up after this day is news."""
    memories: Sequence[Memory] = ()
    matters: Sequence[str] = ()
    """Those on which they may come to a general view."""


def pondering(day: Day, villager: Villager) -> Pondering:
    """A puzzle sends the mind over its whole matter. Plain news raises its incident, and what else its doer did."""
    since = villager.consolidated
    troubles = villager.troubles()[::-1] if day.of(villager).belief.enabled else []
    stirred = [memory for memory in troubles if memory.stirred > since and not memory.lie]
    news = [
        m for m in stirred if comes_to_mind(day, villager, m) and (m.fresh > since or not _is_sure(day, villager, m))
    ]
    if not news:
        return Pondering(villager, since)
    matters: dict[str, None] = {}
    named = villager.cues.named
    raised = {memory.id for memory in troubles if not memory.story.about}  # loose talk may be of any incident
    for memory in news:
        story = memory.story
        if story.matter and ((unsolved := _is_unsolved(story)) or memory.fresh > since):
            matters[story.matter] = None
            raised.update(named[story.matter if unsolved else story.actor])
        others = [villager.memories[key] for key in named.get(story.about, ()) if key not in raised]
        raised.update([other.id for other in others if same_incident(day.village, other.story, story)])
    memories = [m for m in troubles if m.id in raised and not m.lie and comes_to_mind(day, villager, m)]
    return Pondering(villager, since, memories, tuple(matters))


def _is_sure(day: Day, villager: Villager, memory: Memory) -> bool:
    """Whether it only says again what they firmly believe, or is a puzzle that they have a firm theory for."""
    story, sure = memory.story, day.of(villager).belief.sure
    if not _is_unsolved(story):
        belief = villager.belief_in(claim) if (claim := story.claim) else None
        return belief is not None and belief.confidence >= sure
    theories = [key for claim, key in villager.claims.items() if claim.matter == story.matter and not claim.incident]
    return any(villager.beliefs[key].confidence >= sure for key in theories)


def _is_unsolved(story: Story) -> bool:
    return story.actor is None or story.about is None or story.omen is not None or story.actor_kind == "unseen"
