"""Being asked. That someone has been asking is a story like any other, and the graver the subject the better a one."""

from msgspec.structs import replace

from lethe_core.village.day import Day
from lethe_core.village.deeds import Deed, Role
from lethe_core.village.events import Conversed, Happened
from lethe_core.village.interventions import Ask
from lethe_core.village.memory.decay import rehearse
from lethe_core.village.memory.encoding import remember
from lethe_core.village.memory.forgetting import forget
from lethe_core.village.memory.matching import own_doing, same_story
from lethe_core.village.social import courtesy, gossip
from lethe_core.village.state import Account, Memory, Villager
from lethe_core.village.story import ASK_ABOUT, ASK_AFTER, ASK_OF_KILLING, ASKING, Root, Story
from lethe_core.village.value import clamped, rounded

MOST_SUBJECTS = 5
"""How many of one caller's subjects a villager keeps in mind."""
GRAVE = 0.9
"""How a killing weighs with someone who had not heard of it."""
GUILT = 0.3
"""What it adds to a subject that the villager did it."""


def story_of(asker: str, verb: str, subject: str) -> Story:
    thing, other = (subject, None) if verb == ASK_ABOUT else (None, subject)
    return Story("asking", "person", asker, other, thing, by_hand=True, verb=verb)


def remember_asking(day: Day, event: str, act: Ask) -> None:
    """In a fork, the villager may never have had what they told."""
    villager, deeds = day.village.villagers[act.to], day.village.deeds
    told = tuple(key for key in act.told if key in villager.memories or key in villager.beliefs)
    verbs = dict.fromkeys(story.verb for story in act.subjects if story.verb not in deeds)
    talk = Conversed(
        id=day.id("e", "conversed", villager.name),
        tick=day.tick,
        causes=(event,),
        villager=villager.name,
        caller=act.teller,
        told=told,
        courtesies=act.courtesies,
        deeds=tuple(_deed(verb) for verb in verbs if verb),
    )
    before = caller.told if (caller := villager.callers.get(act.teller)) else ()
    courtesy.converse(day, talk)
    for key in told:
        if key not in before and key in villager.memories:
            _tell(day, event, villager, act.teller, villager.memories[key])
    for story in act.subjects:
        _note(day, event, villager, replace(story, day=day.tick))


def _deed(verb: str) -> Deed:
    needs: tuple[Role, ...] = ("thing",) if verb == ASK_ABOUT else ("other",)
    return Deed(name=verb, doer="person", needs=needs, gravity=0.2, valence=-0.1, arousal=0.3)


def _tell(day: Day, event: str, villager: Villager, asker: str, memory: Memory) -> None:
    """An asker who lives here has a memory of their own to take it in."""
    if hearer := day.village.villagers.get(asker):
        gossip.address(day, villager, [hearer], memory, event)
    else:
        rehearse(day, villager, memory, "told", event)


def _note(day: Day, event: str, villager: Villager, story: Story) -> None:
    held = [m for m in villager.cued(story.actor) if m.story.verb in ASKING and m.story.actor == story.actor]
    known = next((m for m in held if same_story(day.village, m.story, story)), None)
    if known and (known.pinned or not known.hops):
        if known.stirred < day.tick:
            rehearse(day, villager, known, "seen", event)
        return
    weight = _weight(villager, story)
    importance = rounded(0.15 + 0.65 * weight)
    if known:  # what was hearsay is now their own
        forget(day, villager, [known.id], "conflated")
    elif len(held) >= MOST_SUBJECTS:
        least = min(held, key=lambda memory: (memory.pinned, memory.importance, memory.formed))
        if least.pinned or least.importance > importance:
            return
        forget(day, villager, [least.id], "crowded")
    key = day.id("h", story.verb or "", story.label)
    day.log(Happened(id=key, tick=day.tick, causes=(event,), story=story, place=None, witnesses=(villager.name,)))
    account = Account(
        origin=key,
        story=story,
        root=Root("seen", key),
        importance=importance,
        valence=rounded(-0.6 * weight),
        arousal=rounded(0.15 + 0.7 * weight),
    )
    remember(day, villager, account, "seen", key)


def _weight(villager: Villager, story: Story) -> float:
    """From 0 to 1: that of the gravest trouble that the subject puts them in mind of. A mere name does so by half."""
    subject = story.thing or story.other

    def weight(memory: Memory) -> float:
        it = memory.story
        if subject not in (it.other, it.thing, it.matter, it.place, it.actor):
            return 0.0
        return memory.importance + GUILT * own_doing(villager, memory)

    gravest = max(map(weight, villager.troubles()), default=0.0)
    return clamped(max(gravest, GRAVE * (story.verb == ASK_OF_KILLING)) / (1 + (story.verb == ASK_AFTER)))
