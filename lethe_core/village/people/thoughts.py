"""The end of a day: a thought, its pull on mood, and a night's recovery.

Mood biases recall and what is recalled moves mood (Bower 1981), so a low spirit can keep itself low.
"""

from functools import cache

from msgspec.structs import replace

from lethe_core.village.chance import luck_of
from lethe_core.village.day import Day
from lethe_core.village.events import Slept
from lethe_core.village.happenings import shortages_for
from lethe_core.village.memory.profiles import profile_of
from lethe_core.village.memory.recall import intrusion, score
from lethe_core.village.memory.recollection import bring_to_mind
from lethe_core.village.memory.retrieval import comes_to_mind
from lethe_core.village.mind import Speaker, Think
from lethe_core.village.people import mood, trauma
from lethe_core.village.people.manner import bearing, manner_of
from lethe_core.village.state import Memory, Mood, Thought, Villager, Why

Reverie = tuple[Villager, Memory | None, Thought]
"""Someone, the memory that they are thinking of as it came back to them, and the thought."""


def sleep(day: Day) -> None:
    villagers = day.villagers()
    if not day.params.plans.thoughts:
        for villager in villagers:
            _fall_asleep(day, villager, None, None, None)
        return
    chosen = [(villager, *_subject(day, villager)) for villager in villagers]
    recalled = bring_to_mind(day, [(villager, memory) for villager, memory, _ in chosen if memory], "thought")
    musings = [_muse(day, villager, memory and recalled[memory.id], why) for villager, memory, why in chosen]
    for (villager, subject, thought), answer in zip(musings, day.consult(musings, _request), strict=True):
        _fall_asleep(
            day, villager, subject, replace(thought, text=answer.text) if answer.text else thought, answer.mind
        )


def _fall_asleep(
    day: Day, villager: Villager, subject: Memory | None, thought: Thought | None, mind: str | None
) -> None:
    rested = _rested(day, villager, subject)
    day.log(
        Slept(
            id=day.id("e", "slept", villager.name),
            tick=day.tick,
            villager=villager.name,
            mood=rested,
            distress_days=villager.distress_days + 1 if rested.valence < day.of(villager).mood.distress else 0,
            thought=thought,
            mind=mind,
            brooded=subject is not None and _broods(day, villager, subject),
        )
    )
    if villager.dreads or villager.distress_days:
        trauma.weather(day, villager)


def _subject(day: Day, villager: Villager) -> tuple[Memory | None, Why]:
    if intruder := intrusion(day, villager, "thought"):
        return intruder, "intrusion"
    memory = _on_mind(day, villager)
    if memory is None or not comes_to_mind(day, villager, memory):
        return None, "goal"
    return memory, _why(day, villager, memory)


def _on_mind(day: Day, villager: Villager) -> Memory | None:
    """A few memories drift by, from those lately in mind or now and then from anywhere, until one takes hold."""
    held, params, lately = villager.memories, day.of(villager).recall, villager.lately
    yesterday, luck = villager.thought and villager.thought.memory, day.chance.luck("think", villager.name)
    for which, grip in _drifts(params.breadth) if held else ():
        place = luck_of(luck, which) * (len(lately) + 1)
        memory = held[lately[int(place)] if place < len(lately) else list(held)[int(place % 1.0 * len(held))]]
        if memory.id != yesterday and not memory.lie:
            relevance = memory.story.place == villager.place
            if luck_of(luck, grip) < score(params, day.tick, villager.mood, memory, relevance):
                return memory
    return None


@cache
def _drifts(count: int) -> list[tuple[str, str]]:
    return [(f"which {n}", f"grip {n}") for n in range(count)]


def _muse(day: Day, villager: Villager, memory: Memory | None, why: Why) -> Reverie:
    if memory is None:
        return villager, None, Thought("", why, manner=bearing(villager), goal=villager.goals[0])
    return villager, memory, Thought("", why, memory.id, manner_of(villager, memory, day.tick), memory.story.gist())


def _request(musing: Reverie) -> Think:
    villager, memory, thought = musing
    importance, text = (memory.importance, memory.text) if memory else (0.0, "")
    return Think(key=villager.name, speaker=Speaker.of(villager), importance=importance, thought=thought, text=text)


def _why(day: Day, villager: Villager, memory: Memory) -> Why:
    if memory.formed == day.tick:
        return "fresh"
    if memory.story.place == villager.place:
        return "reminded"
    if memory.valence < 0 and mood.in_distress(day.of(villager).mood, villager):
        return "mood"
    return "lingering"


def _broods(day: Day, villager: Villager, memory: Memory) -> bool:
    """Merely to think about a trouble hardens one's view of it (Tesser 1978). A plain mishap is let be."""
    story = memory.story
    if story.polarity is None or not profile_of(day.of(villager)).has_parts:
        return False
    natural = story.actor is not None and story.actor_kind == "ordinary" and not (story.omen or story.undated)
    if natural and memory.importance < day.params.reminders.grave:
        return False
    return day.chance.happens(day.of(villager).human.brooding, "brood", villager.name)


def _rested(day: Day, villager: Villager, thought_of: Memory | None) -> Mood:
    params = day.of(villager).mood
    feeling = villager.mood
    if thought_of:
        feeling = mood.stirred(params, feeling, thought_of, params.rumination)
    strain = day.of(villager).trauma.unease * trauma.dread_of(day, villager, villager.place) if villager.dreads else 0.0
    if day.village.shortages:
        strain += params.hardship * len(shortages_for(day, villager))
    if strain:
        feeling = mood.pushed(params, feeling, -strain, strain)
    return mood.drawn(feeling, mood.baseline(params, villager.traits), params.recovery)
