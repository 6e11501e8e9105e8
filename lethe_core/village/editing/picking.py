"""Which of a villager's stories an edit means. Unlike a villager, an author can go by where a story began."""

from msgspec.structs import replace

from lethe_core.village.day import Day
from lethe_core.village.editing.acts import Forget, MemoryEdit
from lethe_core.village.interventions import Topic
from lethe_core.village.memory.matching import same_incident, same_story
from lethe_core.village.memory.prompting import has_terms, is_quoted
from lethe_core.village.memory.recollection import recollected
from lethe_core.village.social.audience import reached
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Story


class Picker:
    """To forget takes in whatever bears on a story and every version of it. To pin takes only what says the same."""

    def __init__(self, day: Day, act: MemoryEdit) -> None:
        self._day, self._act, self._wide = day, act, isinstance(act, Forget)
        everyone = day.villagers()
        owner = act.memory and next((v for v in everyone if act.memory in v.memories or act.memory in v.beliefs), None)
        self._origins = {act.memory}
        self.claim = None
        """That of the belief whose id was given."""
        if owner and (belief := owner.beliefs.get(act.memory or "")):
            self.claim = belief.claim
            self._origins = {owner.memories[key].origin for key in belief.supports if key in owner.memories}
        elif owner:
            self._origins = {owner.memories[act.memory or ""].origin}
        self.holders = reached(day, act.audience, act.to) if act.to else [owner] if owner else list(everyone)

    def memories(self, villager: Villager) -> list[Memory]:
        return [memory for memory in villager.memories.values() if self._takes(villager, memory)]

    def _takes(self, villager: Villager, memory: Memory) -> bool:
        act, day = self._act, self._day
        if act.memory:
            return memory.origin in self._origins or memory.root.event == act.memory
        if self.means(memory.story):
            return True
        began_so = act.about and act.about.story and self.means(day.village.origins[memory.origin].story)
        return self._wide and bool(began_so or self.means(recollected(day, villager, memory).story))

    def means(self, story: Story) -> bool:
        if person := self._act.person:
            return names(story, person)
        return self._act.about is not None and self._fits(self._act.about, story)

    def _fits(self, topic: Topic, story: Story) -> bool:
        if topic.story is None:
            return has_terms(topic, story)
        asked, village = replace(topic.story, day=self._day.tick, undated=True), self._day.village
        if not self._wide and (asked.polarity == "deny") != (story.polarity == "deny"):
            return False
        if not self._wide and asked.frame != story.frame and not is_quoted(topic.text, story):
            return False
        if is_quoted(topic.text, story):
            return True
        version = asked.verb == story.verb or (asked.verb in village.deeds and same_story(village, story, asked))
        related = version or ((self._wide or not story.indirect) and same_incident(village, story, asked))
        if has_terms(topic, story):
            return related
        return self._wide and asked.actor is None and same_incident(village, story, asked)


def names(story: Story, person: str) -> bool:
    told = (story.actor, story.matter, *story.people)
    lent = (detail.story for detail in story.details if detail.story)
    return person in told or is_quoted(person, story) or any(names(each, person) for each in lent)
