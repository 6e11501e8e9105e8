"""What really happened, for setting beside what is said of an incident."""

from collections.abc import Collection
from typing import Annotated, Literal

from msgspec import Meta

from lethe_core.history.branch import Branch
from lethe_core.history.records import quoted
from lethe_core.history.registers import Register
from lethe_core.village.events import Happened
from lethe_core.village.intent.events import SceneLeft
from lethe_core.village.intent.sequels import ELSEWHERE, NEAR
from lethe_core.village.memory.matching import same_incident
from lethe_core.village.state import Village
from lethe_core.village.story import Story
from lethe_projections.views.planting import is_intervention

Candour = Literal["true", "error", "lie", "repeated lie"]
"""An error is honest, and so is whoever repeats another's lie."""

FROM_A_LIE = '"origin":"l'
"""As it stands in the payload of any version of a story that began as one."""

AsItBegan = Annotated[str, Meta(description="The older name of `began_as`: how the story began, true or not.")]

TROUBLES = Register((Happened,), lambda event: event.story.about)
_SCENES = Register((SceneLeft,), lambda event: event.scene.id)


def began_as_lie(origin: str) -> bool:
    """An id's first letter is its kind."""
    return origin.startswith("l")


def was_planted(village: Village, origin: str) -> bool:
    """Whether the story began in a god's or a player's words, and not with anything that happened."""
    return is_intervention(origin) and village.origins[origin].story.deed not in ("departure", "shortage")


class Facts:
    """The troubles of some sorts, up to the village's tick."""

    def __init__(self, branch: Branch, village: Village, stories: Collection[Story]) -> None:
        self._branch, self._last = branch, village.tick
        self._then = Village(setting=village.setting, setup=village.setup, deeds=village.deeds)
        self.sorts = sorted({quoted(story.about) for story in stories if story.about})
        self._by_sort: dict[str | None, list[Happened]] = {}

    def same(self, a: Story, b: Story, tick: int) -> bool:
        """Whether a villager would have taken the two for one incident on that tick."""
        self._then.tick = tick
        return same_incident(self._then, a, b)

    def behind(self, story: Story, tick: int) -> Happened | None:
        """What a story that was told on this tick is about. None if nothing of the kind had happened."""
        alike = self._troubles(story)
        fitting = [each for each in alike if each.tick <= tick and self.same(each.story, story, tick)]
        return min(fitting, key=lambda each: (not each.story.actor, abs(each.story.day - story.day)), default=None)

    def happening(self, story: Story, event: str) -> Happened | None:
        return next((each for each in self._troubles(story) if each.id == event), None)

    def done_by(self, doer: str, story: Story, tick: int) -> Happened | None:
        """Their deed of this sort that the story fits, or else comes nearest to."""
        theirs = [e for e in self._troubles(story) if e.tick <= tick and e.story.actor == doer]
        return min(
            theirs, key=lambda e: (not self.same(e.story, story, tick), abs(e.story.day - story.day)), default=None
        )

    def whereabouts(self, happening: Happened | None, name: str | None) -> str | None:
        scenes = _SCENES.at(self._branch, self._last).under(happening.id) if happening else []
        return scenes[-1].scene.whereabouts.get(name or "") if scenes else None

    def candour(self, story: Story, happening: Happened | None) -> Candour | None:
        """Of a story that is sincerely told. None if it says nothing that the facts can settle."""
        if story.verb in (ELSEWHERE, NEAR):
            place = self.whereabouts(happening, story.actor)
            return None if place is None else "true" if place == story.place else "error"
        if story.indirect or not story.claim or (happening and not happening.story.actor):
            return None
        did_it = happening is not None and happening.story.actor == story.actor
        return "true" if did_it == (story.polarity == "affirm") else "error"

    def _troubles(self, story: Story) -> list[Happened]:
        """Of its sort."""
        if not story.about:
            return []
        if story.about not in self._by_sort:
            self._by_sort[story.about] = [
                event
                for event in TROUBLES.at(self._branch, self._last).under(story.about)
                if event.story.polarity == "affirm"
                if not event.story.frame or event.story.frame.stance in ("saw", "found")
            ]
        return self._by_sort[story.about]
