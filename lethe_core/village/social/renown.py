"""A player's good or bad name. What they are seen or said to have done moves how they are regarded, on the spot."""

from collections.abc import Collection

from lethe_core.village.day import Day, Moment
from lethe_core.village.events import Remembered
from lethe_core.village.intent.sequels import CONVICTIONS, LIED
from lethe_core.village.social import ties
from lethe_core.village.state import UNMET, Memory
from lethe_core.village.story import ASKING

VICTIM, WITNESS, HEARER = 3.0, 1.5, 0.75
"""How much a deed tells with each, against 1 for an everyday one between neighbours."""
KIND, WICKED = 0.2, -0.5
"""The valence from which a deed is a kindness, and that from which one of no known sort is a misdeed."""


def take_note(day: Day, players: Collection[str]) -> None:
    for event in day.logged(Remembered) if players else ():
        memory, villager = event.memory, day.village.villagers.get(event.villager)
        name = memory.story.actor
        if villager is None or name is None or name not in players or not (merit := merit_of(day, memory)):
            continue
        if memory.source == "seen" and memory.story.verb == LIED:
            continue  # whoever catches a liar has marked them down already
        suffered = memory.source == "seen" and memory.story.other == villager.name
        force = VICTIM if suffered else WITNESS if memory.source == "seen" else HEARER * memory.confidence
        met = day.tick if suffered else old.met if (old := villager.ties.get(name)) else UNMET
        ties.restate(day, villager, name, day.of(villager).social.deed_impact * merit * force, met, memory.id)


def merit_of(now: Moment, memory: Memory) -> float:
    """From -1 to 1: what the story says of its doer. Their own word for a kindness counts for nothing."""
    story = memory.story
    if story.indirect:
        return -memory.importance if story.verb == LIED or story.verb in CONVICTIONS else 0.0
    if story.verb in ASKING or story.polarity == "deny" or memory.lie or (story.frame and story.frame.stance == "asks"):
        return 0.0
    deed = now.village.deeds.get(story.verb or "")
    felt = (abs(memory.valence) + memory.importance) / 2
    is_unkind = deed.valence < 0 and memory.valence < 0 and story.other if deed else memory.valence <= WICKED
    if story.polarity or is_unkind:
        return -felt
    return felt if memory.valence >= KIND and memory.teller != story.actor else 0.0
