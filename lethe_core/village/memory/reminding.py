"""What is grave and unsolved does not stay put away: its place, its people and its anniversaries bring it back.

Unfinished business is recalled more readily (Zeigarnik 1927), and by the cues that it was learnt with (Tulving and
Thomson 1973). What comes back is worth telling again.
"""

from lethe_core.village.day import Day
from lethe_core.village.events import Cue
from lethe_core.village.memory.decay import rehearse
from lethe_core.village.memory.matching import Case, cases, own_doing
from lethe_core.village.memory.parts import left_out
from lethe_core.village.memory.recollection import bring_to_mind
from lethe_core.village.params import ReminderParams
from lethe_core.village.state import Memory, Villager


def remind(day: Day) -> None:
    least = day.params.reminders.grave
    cued: list[tuple[Villager, Memory, Cue]] = []
    for villager in day.villagers():
        if (grave := villager.troubles(least)) and day.of(villager).reminders.enabled:
            luck = day.chance.draw("remind", villager.name)
            if prompted := _prompted(day, villager, grave, luck):
                reminders = [_reminder(day, villager, case, luck) for case in prompted if _is_open(case)]
                cued += [(villager, *reminder) for reminder in reminders if reminder]
    recalled = bring_to_mind(day, [(villager, memory) for villager, memory, _ in cued], "reminder")
    for villager, memory, cue in cued:
        held = villager.memories[memory.id]
        skipped = left_out(day, held.story, recalled[memory.id].story)
        rehearse(day, villager, held, "reminded", held.version, skipped=skipped, cue=cue)


def _prompted(day: Day, villager: Villager, grave: list[Memory], luck: float) -> list[Case]:
    """The incidents that anything could bring back today. On most days there is no need to sort any out."""
    params, deeds = day.of(villager).reminders, set[str | None]()
    here = villager.place if luck < params.place else ""
    near = {other.name for other in day.company(villager)} if luck < params.person else None
    for memory in grave:
        story = memory.story
        if story.place == here or (near and not near.isdisjoint(story.people)) or _is_anniversary(day, params, memory):
            deeds.add(story.about)
    return cases(day.village, [m for m in grave if m.story.about in deeds or not m.story.about]) if deeds else []


def _is_anniversary(day: Day, params: ReminderParams, memory: Memory) -> bool:
    since = day.tick - memory.story.day
    return (since % params.anniversary_days == 0 or since % 365 == 0) and since != 0


def _is_open(case: Case) -> bool:
    """A plain natural cause closes it."""
    stories = [memory.story for memory in case.memories if memory.story.polarity == "affirm"]
    return bool(stories) and not any(story.actor and story.actor_kind == "ordinary" for story in stories)


def _reminder(day: Day, villager: Villager, case: Case, luck: float) -> tuple[Memory, Cue] | None:
    params, memory = day.of(villager).reminders, _version(day, villager, case)
    if day.tick - memory.fresh < params.rest_days or not (cue := _cue(day, villager, case, memory)):
        return None
    waning = params.waning_days / (params.waning_days + day.tick - memory.story.day)
    return (memory, cue) if luck < getattr(params, cue) * waning else None


def _version(day: Day, villager: Villager, case: Case) -> Memory:
    """Of rival accounts, the one that is believed comes back, and the rest are left to fade."""

    def credit(memory: Memory) -> tuple[bool, bool, float, bool, float]:
        claim = case.claim_of(memory.story)
        belief = claim and villager.belief_in(claim)
        affirms, believed = memory.story.polarity == "affirm", belief.confidence if belief else 0
        return own_doing(villager, memory), affirms, believed, not memory.story.indirect, memory.confidence_at(day.tick)

    return max(case.memories, key=credit) if case.memories[1:] else case.memories[0]


def _cue(day: Day, villager: Villager, case: Case, memory: Memory) -> Cue | None:
    if _is_anniversary(day, day.of(villager).reminders, memory):
        return "anniversary"
    if any(each.story.is_proof for each in case.memories):  # what is solved comes back only with its day
        return None
    if any(each.story.place == villager.place and not each.story.indirect for each in case.memories):
        return "place"
    people = {name for each in case.memories for name in each.story.people}
    return "person" if any(other.name in people for other in day.company(villager)) else None
