"""Minds are made up: an answer to a grave question is seized on, and then frozen (Kruglanski and Webster 1996).

For the first days any account can win. After that little but a proof, a confession or one's own eyes gets through, so a
village ends with a few lasting versions and not with whichever was told most.
"""

from collections.abc import Iterable
from math import pow

from lethe_core.village.day import Moment
from lethe_core.village.state import Belief, Memory, Villager
from lethe_core.village.story import Claim, Frame, Incident


def conviction(day: Moment, villager: Villager, incident: Incident | None) -> Belief | None:
    """The villager's firmest answer to who was behind a grave incident."""
    if incident is None:
        return None
    grave, firmest = day.params.reminders.grave, None
    for belief in villager.beliefs.values():
        answers = belief.gravity >= grave and belief.claim.incident == incident and belief.claim.polarity == "affirm"
        if answers and (firmest is None or belief.confidence > firmest.confidence):
            firmest = belief
    return firmest if firmest and firmest.confidence >= day.params.belief.held else None


def openness(day: Moment, villager: Villager, claim: Claim) -> float:
    """From 1 down to `open_mind`: how much it still counts to be told a thing. An inquirer keeps an open mind."""
    belief = conviction(day, villager, claim.incident)
    if belief is None or not belief.claim.rivals(claim):
        return 1.0
    if villager.inquiry and villager.inquiry.story.incident == claim.incident:
        return 1.0
    params = day.of(villager).belief
    if any(is_fresh_sight(villager.memories[key]) for key in belief.supports if key in villager.memories):
        return params.open_mind
    return params.open_mind + (1 - params.open_mind) * pow(0.5, (day.tick - belief.formed) / params.settling_days)


def is_fresh_sight(memory: Memory) -> bool:
    """Whether the villager saw the thing itself, and has it still as they saw it."""
    frame = memory.story.frame
    changed = memory.revision or memory.hops if memory.curve.uses else memory.spent
    return memory.source == "seen" and not changed and not (frame and frame.by)


def known_doer(day: Moment, memories: Iterable[Memory]) -> str | None:
    """Whom one saw do a grave deed, or else was last there to hear own up to it. Little else then counts."""
    grave, confessed = day.params.reminders.grave, None
    for memory in memories:
        story = memory.story
        if memory.importance < grave or story.polarity != "affirm" or not story.actor or story.indirect:
            continue
        if memory.source == "seen" and not (memory.hops or story.frame or story.undated):
            return story.actor
        if story.frame == Frame("confesses", story.actor) and (memory.teller == story.actor or memory.source == "seen"):
            confessed = story.actor
    return confessed


def is_credited(day: Moment, villager: Villager, memory: Memory) -> bool:
    """Whether this is the account that the villager has settled on, whose culprit they will not mistake."""
    belief = conviction(day, villager, memory.story.incident)
    return belief is not None and belief.claim.cause == memory.story.actor
