"""The end of a day: a thought, its pull on mood, and a night's recovery.

Mood biases recall and what is recalled moves mood (Bower 1981), so a low spirit can keep itself low.
"""

from msgspec import Struct

from lethe_core.village.day import Day
from lethe_core.village.events import Slept
from lethe_core.village.happenings import shortages_for
from lethe_core.village.memory.recall import intrusion, recall, recollection
from lethe_core.village.mind import Speaker, Think
from lethe_core.village.people import mood, trauma
from lethe_core.village.state import Memory, Mood, Thought, Villager, Why


class Musing(Struct, frozen=True):
    why: Why
    memory: Memory | None


def sleep(day: Day) -> None:
    villagers = day.villagers()
    musings = {v.name: _muse(day, v) for v in villagers} if day.params.plans.thoughts else {}
    requests = [_request(day, day.village.villagers[name], musing) for name, musing in musings.items()]
    answers = dict(zip(musings, day.ask(requests), strict=True))

    for villager in villagers:
        musing, answer = musings.get(villager.name), answers.get(villager.name)
        memory = musing.memory if musing else None
        rested = _rested(day, villager, memory)
        day.log(
            Slept(
                id=day.id("e", "slept", villager.name),
                tick=day.tick,
                villager=villager.name,
                mood=rested,
                distress_days=villager.distress_days + 1 if rested.valence < day.params.mood.distress else 0,
                thought=Thought(answer.text, musing.why, memory.id if memory else None) if musing and answer else None,
                mind=answer.mind if answer else None,
            )
        )
        trauma.weather(day, villager)


def _muse(day: Day, villager: Villager) -> Musing:
    if intruder := intrusion(day, villager, "thought"):
        return Musing("intrusion", intruder)
    yesterday = villager.thought and villager.thought.memory
    memories = [memory for memory in villager.memories.values() if memory.id != yesterday]
    recalled = recall(day, villager, villager.place, memories)
    # The goal competes as an untouched memory of no recency or relevance would.
    options: list[Memory | None] = [None, *(memory for _, memory in recalled)]
    weights = [day.params.recall.importance, *(score for score, _ in recalled)]
    memory = day.chance.weighted(options, weights, "think", villager.name)
    return Musing(_why(day, villager, memory), memory) if memory else Musing("goal", None)


def _why(day: Day, villager: Villager, memory: Memory) -> Why:
    if memory.formed == day.tick:
        return "fresh"
    if memory.story.place == villager.place:
        return "reminded"
    if memory.valence < 0 and mood.in_distress(day.params.mood, villager):
        return "mood"
    return "lingering"


def _request(day: Day, villager: Villager, musing: Musing) -> Think:
    memory = musing.memory
    return Think(
        key=villager.name,
        speaker=Speaker.of(villager),
        importance=memory.importance if memory else 0.0,
        why=musing.why,
        memory=recollection(memory, day.tick) if memory else None,
        goal=villager.goals[0].text,
    )


def _rested(day: Day, villager: Villager, thought_of: Memory | None) -> Mood:
    params = day.params.mood
    feeling = villager.mood
    if thought_of:
        feeling = mood.stirred(params, feeling, thought_of, params.rumination)
    strain = day.params.trauma.unease * trauma.dread_of(day, villager, villager.place)
    if strain := strain + params.hardship * len(shortages_for(day, villager)):
        feeling = mood.pushed(params, feeling, -strain, strain)
    return mood.drawn(feeling, mood.baseline(params, villager.traits), params.recovery)
