"""An index of one villager's memories, so that a rule looks only at the few that could matter to it.

It is made when a rule first asks for it, and kept up from then on. It is never stored, and a reader never pays for it.
"""

from bisect import insort
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lethe_core.village.state import Memory


UNCANNY = ""
"""The cue to every odd sight."""


class Cues:
    """Kept up or made afresh, it is the same."""

    __slots__ = ("cores", "named", "troubles")

    def __init__(self, memories: Iterable["Memory"]) -> None:
        self.named: dict[str | None, list[str]] = {}
        """By each story's doer, verb, deed and matter, the oldest first. None stands for having no verb."""
        self.troubles: list[tuple[float, str]] = []
        """Importance and id, the slightest first."""
        self.cores: list[str] = []
        for memory in memories:
            self.add(memory)

    def add(self, memory: "Memory") -> None:
        for cue in cues_of(memory):
            self.named.setdefault(cue, []).append(memory.id)
        if memory.story.polarity:
            insort(self.troubles, (memory.importance, memory.id))
        if memory.core:
            self.cores.append(memory.id)

    def remove(self, memory: "Memory") -> None:
        for cue in cues_of(memory):
            self.named[cue].remove(memory.id)
            if not self.named[cue]:
                del self.named[cue]
        if memory.story.polarity:
            self.troubles.remove((memory.importance, memory.id))
        if memory.core:
            self.cores.remove(memory.id)


def cues_of(memory: "Memory") -> set[str | None]:
    story = memory.story
    verb = story.verb
    return {verb, story.actor or verb, story.about or verb, story.matter or verb, UNCANNY if story.motif else verb}
