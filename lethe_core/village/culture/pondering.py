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
    troubles = villager.troubles()[::-1] if day.params.belief.enabled else []
    news = [m for m in troubles if m.stirred > since and not m.lie and comes_to_mind(day, villager, m)]
    if not news:
        return Pondering(villager, since)
    matters: dict[str, None] = {}
    raised = {memory.id for memory in troubles if not memory.story.about}  # loose talk may be of any incident
    for memory in news:
        story, named = memory.story, villager.cues.named
        if story.matter and _is_unsolved(story):
            matters[story.matter] = None
            raised.update(named[story.matter])
        elif story.matter and memory.fresh > since:
            matters[story.matter] = None
            raised.update(named[story.actor])
        raised.update([m.id for m in villager.cued(story.about) if same_incident(day.village, m.story, story)])
    memories = [m for m in troubles if m.id in raised and not m.lie and comes_to_mind(day, villager, m)]
    return Pondering(villager, since, memories, tuple(matters))


def _is_unsolved(story: Story) -> bool:
    return story.actor is None or story.about is None or story.omen is not None or story.actor_kind == "unseen"
