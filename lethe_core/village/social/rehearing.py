"""Hearing a story that one knows. Repetition breeds belief (Hasher et al. 1977), and the two versions mingle."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from lethe_core.village.day import Day
from lethe_core.village.events import Overwritten
from lethe_core.village.memory.decay import rehearse
from lethe_core.village.memory.encoding import missed
from lethe_core.village.memory.matching import familiar, own_doing, same_story
from lethe_core.village.memory.parts import left_out
from lethe_core.village.memory.pinning import set_pin
from lethe_core.village.memory.revision import Revision
from lethe_core.village.memory.suggestion import suggested
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Root, Story


class Hearing(Struct, frozen=True):
    """A story as it reaches someone, in a telling or a god's rumour."""

    event: str
    hearer: Villager
    teller: str
    story: Story
    root: Root
    importance: float
    trust: float
    secrecy: float = 0
    seat: str = ""
    """What tells one hearer from another, where one event reaches several."""
    pinned: bool = False

    @property
    def key(self) -> str:
        return self.event + self.seat


class Suggestion(NamedTuple):
    revision: Revision
    heard: Hearing


def recognised(day: Day, heard: Hearing) -> tuple[Memory, Story] | None:
    """The memory that the hearer takes it for, and what that would become. None if it is to be a memory of its own.

    Another culprit for a small thing is shrugged off. In a grave matter, a rumour or a secret, both are remembered.
    """
    told = heard.story
    if heard.pinned:
        return _set_right(day, heard)
    if shaken := _overturned(day, heard):
        return shaken
    if (known := familiar(day.village, heard.hearer, told)) is None:
        return None
    if heard.secrecy and not known.secrecy and told.actor != known.story.actor:
        return None
    own = suggested(day, heard.hearer, known, told, heard.trust, heard.key)
    worth_it = told.undated or heard.importance >= day.params.reminders.grave
    rival = told.polarity == "affirm" and told.actor not in (None, own.actor)
    return None if worth_it and rival else (known, own)


def _set_right(day: Day, heard: Hearing) -> tuple[Memory, Story] | None:
    """A pinned story replaces an unpinned version that agrees on who did it, and is remembered beside any other."""
    told = heard.story
    if same := next((m for m in heard.hearer.memories.values() if m.pinned and m.story == told), None):
        return same, told
    known = familiar(day.village, heard.hearer, told)
    if known is None or known.lie or known.story.actor not in (None, told.actor):
        return None
    return known, known.story if known.pinned else told


def _overturned(day: Day, heard: Hearing) -> tuple[Memory, Story] | None:
    """Each hearing that it was someone else works on the memory of one's own deed, and not only the first."""
    hearer, told = heard.hearer, heard.story
    if told.polarity != "affirm" or not told.actor:
        return None
    for own in hearer.cued(hearer.name):
        if own_doing(hearer, own) and same_story(day.village, own.story, told):
            story = suggested(day, hearer, own, told, heard.trust, heard.event)
            return None if story.actor == hearer.name else (own, story)
    return None


def hear_again(day: Day, heard: Hearing, known: Memory, own: Story) -> Suggestion | None:
    """Strengthen what the two versions share, and return any change that is to come of it."""
    if own.actor == heard.story.actor:
        skipped = (
            [*left_out(day, own, heard.story), *missed(day, heard.hearer, heard.story, heard.key)]
            if known.curve.uses
            else []
        )
        assurance = day.of(heard.hearer).gossip.illusory_truth * heard.trust
        out = known.secrecy > heard.secrecy == 0 and own.actor == known.story.actor
        aired = out and day.params.secrets.enabled and not own_doing(heard.hearer, known)
        parts = dict.fromkeys(skipped)
        rehearse(day, heard.hearer, known, "heard", heard.event, skipped=parts, assurance=assurance, aired=aired)
    root = known.root if own.actor == known.story.actor else heard.root
    if heard.pinned and not known.pinned:
        if own != known.story:
            overwrite(day, [Suggestion(Revision(day.id("o", heard.key), heard.hearer, known, own, root), heard)])
        set_pin(day, heard.hearer, heard.hearer.memories[known.id], heard.event, pinned=True)
        return None
    if own == known.story:
        return None
    return Suggestion(Revision(day.id("o", heard.key), heard.hearer, known, own, root), heard)


def overwrite(day: Day, suggestions: Sequence[Suggestion]) -> None:
    """Of several versions heard in a day, the last one sticks."""
    if not suggestions:
        return
    last = list({suggestion.revision.memory.id: suggestion for suggestion in suggestions}.values())
    last = [each for each in last if not each.revision.villager.memories[each.revision.memory.id].pinned]
    requests = [revision.request("suggestion") for revision, _ in last]
    for (revision, heard), answer in zip(last, day.ask(requests), strict=True):
        causes = (revision.memory.version, heard.event)
        day.log(Overwritten(**revision.facts(day, answer), causes=causes, teller=heard.teller))
