"""What a villager goes over at consolidation. With no news of any trouble, it is nothing."""

from collections.abc import Sequence

from msgspec import Struct

from lethe_core.village.day import Day
from lethe_core.village.memory.matching import same_incident
from lethe_core.village.memory.retrieval import comes_to_mind, has_lost_doer
from lethe_core.village.state import Memory, Villager


class Pondering(Struct, frozen=True):
    villager: Villager
    since: int
    """What has come up after this day is news."""
    memories: Sequence[Memory] = ()
    matters: Sequence[str] = ()
    """Those that are gone over as a whole."""

    def to_recall(self, day: Day) -> list[Memory]:
        """News is recalled part by part. An older account is taken as it stands, unless its doer has lapsed."""
        human = [memory for memory in self.memories if memory.curve.uses]
        return [m for m in human if m.stirred > self.since or has_lost_doer(day, self.villager, m)]


def pondering(day: Day, villager: Villager) -> Pondering:
    """What is new or unsolved sends the mind over its whole matter. A plain story met again raises only its incident."""
    since = villager.consolidated
    troubles = [memory for memory in villager.memories.values() if memory.story.polarity and not memory.lie]
    news = [memory for memory in troubles if memory.stirred > since and comes_to_mind(day, villager, memory)]
    if not (news and day.params.belief.enabled):
        return Pondering(villager, since)
    matters = {m.story.matter: None for m in news if m.story.matter and (m.fresh > since or _is_unsolved(m))}
    accused = {memory.story.actor for memory in news if memory.story.actor_kind == "person" and memory.fresh > since}
    raised = [
        memory
        for memory in troubles
        if memory.story.matter in matters or not memory.story.about or _bears_on(day, memory, news, accused)
    ]
    return Pondering(villager, since, [m for m in raised if comes_to_mind(day, villager, m)], tuple(matters))


def _is_unsolved(memory: Memory) -> bool:
    story = memory.story
    return story.actor is None or story.about is None or story.omen is not None or story.actor_kind == "unseen"


def _bears_on(day: Day, memory: Memory, news: Sequence[Memory], accused: set[str | None]) -> bool:
    """Whether it is another account of something in the news, or names someone who has just been accused."""
    story = memory.story
    for each in news:
        if each.story.about == story.about and same_incident(day.village, each.story, story):
            return True
    return story.actor is not None and story.actor in accused
