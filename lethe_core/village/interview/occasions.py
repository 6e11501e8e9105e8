"""Telling like deeds apart. Whoever did or saw one knows that a story of a far-off day is of another."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from lethe_core.village.memory.matching import is_final
from lethe_core.village.state import Memory, Village, Villager
from lethe_core.village.story import Incident, Story

UNSEEN = ""
"""The occasion of every story that is far from all that the villager saw."""


class Glimpse(NamedTuple):
    doer: str
    first: int
    last: int
    """The span of the days that they have put it on."""

    def distance(self, day: int) -> int:
        return max(self.first - day, day - self.last, 0)


class Occasions:
    def __init__(self, village: Village, villager: Villager, sights: Iterable[Memory]) -> None:
        """`sights` are as they come back now, when a date may have slipped."""
        self._near = village.params.memory.same_days
        self._sights: dict[Incident | None, list[Glimpse]] = defaultdict(list)
        for memory in sights:
            story = memory.story
            if story.actor and story.incident and not (story.undated or is_final(village, story)):
                days = story.day, villager.memories[memory.id].story.day, memory.formed
                self._sights[story.incident].append(Glimpse(story.actor, min(days), max(days)))

    def are_two(self, story: Story, other: Story) -> bool:
        """A story with no date may be of any occasion, and one doer's deeds are owned or denied together."""
        sights = self._sights.get(story.incident) or self._sights.get(other.incident)
        if not sights or story.undated or other.undated or abs(story.day - other.day) <= self._near:
            return False
        return self._of(story, sights) != self._of(other, sights)

    def _of(self, story: Story, sights: list[Glimpse]) -> str:
        nearest = min(sights, key=lambda each: (each.distance(story.day), each.doer != story.actor))
        return nearest.doer if nearest.distance(story.day) <= 2 * self._near else UNSEEN
