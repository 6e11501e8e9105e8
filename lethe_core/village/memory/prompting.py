"""Free and cued recall (Tulving and Pearlstone 1966): what someone brings to mind when they are asked to.

A topic finds a story by what the story says, and never by where it began.
"""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from lethe_core.village.day import Moment
from lethe_core.village.interventions import Topic
from lethe_core.village.memory.matching import same_incident, same_story
from lethe_core.village.memory.recall import scores
from lethe_core.village.memory.recollection import recollected
from lethe_core.village.memory.retrieval import comes_to_mind
from lethe_core.village.state import Memory, Villager
from lethe_core.village.story import Story


def prompted(now: Moment, villager: Villager, topic: Topic | None) -> list[Memory]:
    """What comes to mind, best match first, and then the readiest. With no topic, mood is the only cue."""
    if topic:
        return [memory for memory in matching(now, villager, topic) if comes_to_mind(now, villager, memory)]
    congruence = now.of(villager).recall.mood_bias * villager.mood.valence
    return [m for m in _by_readiness(now, villager) if comes_to_mind(now, villager, m, 1 + congruence * m.valence)]


def matching(now: Moment, villager: Villager, topic: Topic) -> list[Memory]:
    """The memories that fit the topic, as they are held or as they would be reported, best first."""
    fits = [
        (max(_fit(now, topic, memory.story), _fit(now, topic, recollected(now, villager, memory).story)), memory)
        for memory in _by_readiness(now, villager)
    ]
    return [memory for fit, memory in sorted(fits, key=lambda each: each[0], reverse=True) if fit]


def _by_readiness(now: Moment, villager: Villager) -> list[Memory]:
    memories = list(villager.memories.values())
    readiness = scores(now.of(villager).recall, now.tick, villager.mood, memories, [0.0] * len(memories))
    return [memory for _, memory in sorted(zip(readiness, memories, strict=True), key=lambda each: -each[0])]


def _fit(now: Moment, topic: Topic, story: Story) -> tuple[float, ...]:
    """A version of the story comes before another story of its incident, and that before one with the same names.

    Of those that only have its words, one that has them in a row comes first. It is empty for any other story.
    """
    phrases = [keys_of(phrase) for phrase in _phrases(story)]
    said = {key for phrase in phrases for key in phrase}
    shared = sum(not said.isdisjoint(forms) for forms in topic.terms)
    village, named = now.village, shared == len(topic.terms)
    if topic.story is None or not shared:
        return (any(_has_run(phrase, keys_of(topic.text)) for phrase in phrases),) if named else ()
    asked = replace(topic.story, day=now.tick, undated=True)
    version = asked.verb in village.deeds and same_story(village, story, asked)
    incident = same_incident(village, story, asked)
    return (version, incident, shared, story.verb == asked.verb) if version or incident or named else ()


def has_terms(topic: Topic, story: Story) -> bool:
    said = {key for phrase in _phrases(story) for key in keys_of(phrase)}
    return bool(topic.terms) and all(not said.isdisjoint(forms) for forms in topic.terms)


def is_quoted(text: str, story: Story) -> bool:
    """Whether a user gave the story in words that have these in a row."""
    own = (story.words, story.whole and story.whole.text, *(each.text for each in story.details if each.verbatim))
    run = keys_of(text)
    return bool(run) and any(_has_run(keys_of(words), run) for words in own if words)


def _has_run(keys: list[str], run: list[str]) -> bool:
    return any(keys[start : start + len(run)] == run for start in range(len(keys)))


def keys_of(phrase: str) -> list[str]:
    """The pieces of an id or of a user's phrase, by which it can be found."""
    return re.findall(r"\w+", phrase.casefold())


def _phrases(story: Story) -> Iterator[str]:
    roles = (story.actor, story.thing, story.place, story.when, story.tool, story.why, *story.people)
    yield from filter(None, (*roles, story.matter, story.motif, story.verb, story.about, story.words))
    for detail in story.details:
        yield from _phrases(detail.story) if detail.story else (detail.text,)
